import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from orangecontrib.orngtext.core.histogram import Histogram
from orangecontrib.orngtext.core.selection import Step

counts = st.lists(st.integers(0, 10**7), min_size=1).map(np.array)


@given(counts | st.lists(st.integers(-9999, 9999)).map(lambda values: np.array(values) / 7))
def test_every_value_is_in_one_bin(values):
    histogram = Histogram.of(values)
    assert histogram.counts().sum() == len(values)
    assert np.all(np.diff(histogram.position(histogram.edges)) > 0)


@given(counts, st.booleans())
def test_the_line_stands_for_its_threshold_and_has_it_on_the_kept_side(values, keeps_high):
    histogram, threshold = Histogram.of(values), int(values[0])
    line = histogram.cut_position(threshold, keeps_high)
    assert histogram.threshold_at(line, keeps_high) == threshold
    assert (histogram.position(threshold) > line) == keeps_high


def test_a_share_moves_to_the_part_beyond_the_cut():
    values = np.array([1, 1, 2, 5])
    assert Step("TF", "MIN", 0.1, share=True).moved_to(2, values).threshold == 0.5
    assert Step("TF", "MAX", 0.1, share=True).moved_to(2, values).threshold == 0.25

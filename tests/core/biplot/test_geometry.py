from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.path import Path

from orangecontrib.orngtext.core.biplot.framing import home_extent
from orangecontrib.orngtext.core.biplot.labels import place_labels
from orangecontrib.orngtext.core.biplot.scene import (
    TERMS,
    AxisTitle,
    Cloud,
    Extent,
    Font,
    Marker,
    Scene,
    Theme,
)
from orangecontrib.orngtext.core.biplot.viewport import (
    Box,
    Viewport,
    inside_polygon,
    thinned,
    ticks,
)

HOME = Extent(-4, 4, -3, 3)
VIEW = Viewport.showing(HOME, Box(50, 20, 640, 480))
NO_DOTS = np.empty(0), np.empty(0)


def labels_of(xy, count, view=VIEW, dragged=None, dots=NO_DOTS):
    order, black = np.arange(len(xy)), (0, 0, 0)
    names = ["w" * (3 + i % 9) for i in order]
    marker = Marker("triangle", 5, black, black)
    cloud = Cloud(
        np.array(xy, float), order, [marker], 0 * order, [Font(black)], names, order, count
    )
    scene = Scene({TERMS: cloud}, AxisTitle(""), AxisTitle(""), [], HOME, Theme(), np.empty(0))
    return place_labels(scene, view, lambda text, _: 7 * len(text), dragged or {}, dots)


@settings(max_examples=25)
@given(st.integers(0, 1000), st.floats(0.01, 3), st.floats(0.5, 20))
def test_labels_never_overlap_or_leave_the_plot(seed, spread, zoom):
    random = np.random.default_rng(seed)
    dragged = {(TERMS, i): tuple(random.uniform(-30, 30, 2)) for i in range(4)}
    labels = labels_of(random.normal(0, spread, (300, 2)), 80, VIEW.zoomed(zoom, 370, 260), dragged)
    boxes = [(b.left, b.top, b.left + b.width, b.top + b.height) for b in (x.box for x in labels)]
    assert all(a >= 50 and b >= 20 and c <= 690.001 and d <= 500.001 for a, b, c, d in boxes)
    for one, other in combinations(boxes, 2):
        across = min(one[2], other[2]) - max(one[0], other[0])
        assert min(across, min(one[3], other[3]) - max(one[1], other[1])) <= 0


def test_the_most_deserving_are_labelled_and_zooming_labels_more():
    xy = np.random.default_rng(0).uniform(-2.5, 2.5, (2000, 2))
    assert [label.point[1] for label in labels_of(xy, 10)] == list(range(10))
    assert len(labels_of(xy, 10, VIEW.zoomed(4, 370, 260))) == 20


def test_a_label_that_finds_no_room_passes_to_another_part_of_the_plot():
    labelled = [label.point[1] for label in labels_of([(0, 0)] * 60 + [(3, 2)], 50)]
    assert 60 in labelled
    assert 49 not in labelled


@pytest.mark.parametrize("seed", range(5))
def test_no_leader_runs_through_a_label(seed):
    labels = labels_of(np.random.default_rng(seed).normal(0, 0.3, (60, 2)), 60)
    leaders = [np.linspace(x.leader[:2], x.leader[2:], 50) for x in labels if x.leader]
    assert len(leaders) > 5
    for box in (label.box for label in labels):
        letters = Box(box.left + 3, box.top + 3, box.width - 6, box.height - 6)
        assert not any(letters.holds(*point) for point in np.vstack(leaders))


def test_the_frame_takes_in_the_terms_at_the_end_of_an_arm():
    arm = np.column_stack([np.zeros(10), np.linspace(1, 1.8, 10)])
    rows = np.vstack([np.random.default_rng(0).uniform(-1, 1, (1000, 2)), arm])
    assert home_extent(rows, np.array([[0, 2]]), 1, [], [rows]).top > 2.1


def test_a_label_keeps_off_the_dots():
    assert labels_of([(0, 0)], 1)[0].box.left > 370
    assert labels_of([(0, 0)], 1, dots=(np.array([385.0]), np.array([260.0])))[0].box.right < 370


def test_panning_keeps_labels_in_place():
    xy = np.random.default_rng(0).normal(0, 0.4, (40, 2))
    before, after = labels_of(xy, 40), labels_of(xy, 40, VIEW.panned(13, -7))
    assert [a.box.left - 13 for a in after] == pytest.approx([b.box.left for b in before])


def test_both_axes_have_one_scale_and_zoom_keeps_the_pointer_still():
    view = Viewport.showing(Extent(0, 10, 0, 1), Box(0, 0, 100, 100))
    x, y = view.pixels(np.array([[0, 0], [1, 1]]))
    assert (x.tolist(), y.tolist()) == ([0, 10], [55, 45])
    x, y = view.zoomed(3, 10, 45).pixels(np.array([[1, 1], [2, 1]]))
    assert (x.tolist(), y.tolist()) == ([10, 40], [45, 45])


def test_ticks_are_round():
    assert [text for _, text in ticks(-0.25, 0.45, 0.15)] == ["−0.2", "0", "0.2", "0.4"]


@given(st.integers(0, 1000))
def test_the_lasso_agrees_with_matplotlib(seed):
    random = np.random.default_rng(seed)
    corners, points = random.random((9, 2)), random.random((200, 2))
    assert (inside_polygon(*points.T, corners) == Path(corners).contains_points(points)).all()


def test_thinning_keeps_lone_points_and_accounts_for_all():
    crowd = np.random.default_rng(0).normal(0, 0.4, (50_000, 2))
    kept, counts = thinned(*VIEW.pixels(np.vstack([[[3.9, 2.9]], crowd])), VIEW, 2000)
    assert kept[0] == 0
    assert len(kept) <= 2400
    assert counts.sum() == 50_001


def test_a_far_stray_does_not_squeeze_a_crowd_but_a_small_table_is_all_in_view():
    rows = np.vstack([np.random.default_rng(0).uniform(-1, 1, (1000, 2)), [[80, 0]]])
    assert 1 < home_extent(rows, rows[-1:], 1, [], [rows]).right < 1.5
    assert home_extent(rows[-20:], rows[:1], 1, [], [rows[-20:]]).right > 80

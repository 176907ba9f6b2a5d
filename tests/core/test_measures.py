import numpy as np
import pytest
from nltk.metrics import TrigramAssocMeasures

from orangecontrib.orngtext.core.measures import MEASURES, Joint


@pytest.mark.parametrize(
    ("measure", "expected"),
    [
        ("FREQ", 3),
        ("MI", 1.5850),
        ("MI'", 3.1699),
        ("DICE", 0.6667),
        ("logDice", 13.4150),
        ("t-score", 1.1547),
        ("CHI", 6.6667),
        ("LL", 5.9381),
    ],
)
def test_worked_example(measure, expected):
    joint = Joint.of_pair([3], [4], [5], 20)
    assert MEASURES[measure](joint) == pytest.approx([expected], abs=1e-4)


@pytest.mark.parametrize(("ours", "theirs"), [("CHI", "chi_sq"), ("LL", "likelihood_ratio")])
def test_three_parts_agree_with_nltk(ours, theirs):
    pairs = {(0, 1): 7, (0, 2): 5, (1, 2): 9}
    joint = Joint(np.array([4.0]), np.array([[20.0, 30, 25]]), 500, lambda chosen: [pairs[chosen]])
    expected = getattr(TrigramAssocMeasures, theirs)(4, (7, 5, 9), (20, 30, 25), 500)
    assert MEASURES[ours](joint) == pytest.approx([expected])


@pytest.mark.parametrize("measure", MEASURES)
def test_scores_are_finite_when_one_word_is_all_there_is(measure):
    assert np.isfinite(MEASURES[measure](Joint.of_pair([2, 4], [6, 5], [6, 5], 6))).all()

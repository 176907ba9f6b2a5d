import numpy as np
import pytest

from orangecontrib.orngtext.core.views import rank_views
from orangecontrib.orngtext.errors import TextError


def noise(rows, axes):
    return np.random.default_rng(0).normal(size=(rows, axes))


def test_the_pair_that_separates_comes_first_and_noise_scores_nothing():
    labels, points = np.arange(400) % 4, noise(400, 5)
    points[:, 1] += 20 * (labels % 2)
    points[:, 4] += 20 * (labels // 2)
    views = rank_views(points, labels)
    assert len(views) == 10
    assert (views[0].axes, views[0].separation) == ((2, 5), 1)
    assert {view.axes: view.separation for view in views}[1, 3] == pytest.approx(0, abs=0.03)


def test_small_categories_weigh_as_much_as_large_ones():
    """Axis 1 tells two large categories apart, and axis 2 three small ones."""
    labels = np.repeat([0, 1, 2, 3, 4], [3000, 3000, 12, 12, 12])
    points = noise(len(labels), 3)
    points[:, 0] += 20 * (labels == 1)
    points[:, 1] += 20 * np.maximum(labels - 1, 0)
    assert [view.axes for view in rank_views(points, labels)] == [(1, 2), (2, 3), (1, 3)]


def test_identical_points_do_not_separate_because_of_their_order():
    [view] = rank_views(np.zeros((200, 2)), np.repeat([0, 1], 100))
    assert view.separation == pytest.approx(0, abs=0.02)


def test_unlabelled_and_lone_points_are_left_out():
    points = np.array([[0, 0], [0, 1], [9, 0], [9, 1], [0, 0.5], [9, 0.5]])
    assert rank_views(points, np.array([0, 0, 1, 1, -1, 2]))[0].separation == 1


@pytest.mark.parametrize("labels", [[0, 0, 0], [0, 1, 2], [-1, -1, -1]])
def test_fewer_than_two_categories_are_refused(labels):
    with pytest.raises(TextError, match="two categories"):
        rank_views(noise(3, 2), np.array(labels))

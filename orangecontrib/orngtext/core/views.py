"""How well a pair of axes separates categories.

Each point's nearest neighbours vote, with weights that give every category the same total. A
category's purity is the mean share of the vote that its points get for it. Separation is the
mean purity, rescaled so that chance is 0 and perfect is 1.
"""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.spatial import KDTree

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, parallel_map, silent

NEIGHBOURS = 10
SAMPLE = 2000
"""About how many points are scored. The large categories are thinned to get there."""

_FEWEST_KEPT = 20


@dataclass(frozen=True)
class View:
    """A pair of axes, counted from 1, and its separation: 0 by chance, 1 if perfect."""

    axes: tuple[int, int]
    separation: float


def rank_views(coordinates: Floats, labels: Ints, progress: Progress = silent) -> list[View]:
    """Every pair of axes, best first. A point labelled −1 or alone in its category is left out."""
    if coordinates.shape[1] < 2:
        raise TextError("The analysis has one axis, so there are no views to compare.")
    sample = _balanced_sample(labels)
    sizes, labels = _renumbered(labels[sample])
    if len(sizes) < 2:
        raise TextError(
            "Finding views needs two categories with two or more points each. "
            "Choose another variable, or make documents the rows."
        )
    points = coordinates[sample]
    pairs = list(combinations(range(points.shape[1]), 2))
    scores = parallel_map(lambda pair: _separation(points[:, pair], labels, sizes), pairs, progress)
    views = [View((x + 1, y + 1), score) for (x, y), score in zip(pairs, scores, strict=True)]
    return sorted(views, key=lambda view: -round(view.separation, 9))


def _renumbered(labels: Ints) -> tuple[Ints, Ints]:
    _, numbers, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    return sizes, numbers


def _balanced_sample(labels: Ints) -> Ints:
    # Shuffled, so that the table's order does not decide between equally near neighbours.
    order = np.random.default_rng(0).permutation(np.flatnonzero(labels >= 0))
    sizes, numbers = _renumbered(labels[order])
    caps = np.arange(_FEWEST_KEPT, SAMPLE + 1)
    fitting = np.minimum(sizes, caps[:, None]).sum(axis=1) <= SAMPLE
    cap = caps[fitting].max(initial=_FEWEST_KEPT)
    by_category = np.argsort(numbers, kind="stable")
    ranks = np.empty(len(order), int)
    ranks[by_category] = np.arange(len(order)) - np.repeat(sizes.cumsum() - sizes, sizes)
    return order[(ranks < cap) & (sizes[numbers] > 1)]


def _separation(points: Floats, labels: Ints, sizes: Ints) -> float:
    count = min(NEIGHBOURS, len(points) // len(sizes) - 1)
    near = KDTree(points, balanced_tree=False).query(points, count + 1)[1]
    own = labels[near] == labels[:, None]
    votes = (near != np.arange(len(points))[:, None]) / (sizes[labels[near]] - own)
    purities = np.bincount(labels, (votes * own).sum(axis=1) / votes.sum(axis=1)) / sizes
    chance = 1 / len(sizes)
    return float((purities.mean() - chance) / (1 - chance))

"""Starting partitions by k-means, and the mixtures of every family and size that grow from them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.clusters.mixture import Mixture, best_mixture, fit_mixture
from orangecontrib.orngtext.progress import Progress, silent

POINTS_FITTED = 1500
"""Mixtures are compared on a sample of this size."""

_STARTS = 5
_K_MEANS_STEPS = 20
_EM_STEPS = 100


def k_means(points: Floats, number: int, weights: Floats | None = None) -> Ints | None:
    """The tightest partition of a few seeded starts; none if too few points differ."""
    weights = np.ones(len(points)) if weights is None else weights
    random = np.random.default_rng(0)
    best, best_score = None, -np.inf
    for _ in range(_STARTS):
        labels = _spread_out(points, number, weights, random)
        if labels is None:
            return None
        for _ in range(_K_MEANS_STEPS):
            members = np.zeros((number, len(points)))
            members[labels, np.arange(len(points))] = weights
            masses = members.sum(axis=1)
            centres = members @ points / masses[:, None]
            squares = np.square(centres).sum(axis=1)
            nearest = (points @ centres.T - squares / 2).argmax(axis=1)
            if is_settled(labels, nearest, number):
                break
            labels = nearest
        if masses @ squares > best_score:
            best, best_score = labels, masses @ squares
    return best


def is_settled(labels: Ints, following: Ints, number: int) -> bool:
    """Whether a step of reassignment would change next to nothing, or leave a cluster empty."""
    moved = np.count_nonzero(labels != following)
    return bool(moved <= len(labels) // 500 or not np.bincount(following, minlength=number).all())


def _spread_out(
    points: Floats, number: int, weights: Floats, random: np.random.Generator
) -> Ints | None:
    """The partition around the seeds of k-means++ (Arthur and Vassilvitskii, 2007)."""
    labels, gaps = np.zeros(len(points), np.intp), np.full(len(points), np.inf)
    chances, negligible = weights, 1e-10 * np.square(points).sum(axis=1).mean()
    for label in range(number):
        if not chances.any():
            return None
        ladder = chances.cumsum()
        offsets = points - points[(ladder / ladder[-1]).searchsorted(random.random(), "right")]
        distances = np.einsum("ij,ij->i", offsets, offsets)
        labels[distances < gaps] = label
        gaps = np.minimum(gaps, distances)
        chances = weights * gaps * (gaps > negligible)
    return labels


@dataclass(frozen=True, eq=False)
class Comparison:
    """The BIC of each family by the number of clusters, where it can be fitted, and the winner."""

    bic: dict[str, dict[int, float]]
    best: Mixture | None


def compare_mixtures(
    points: Floats, numbers: Sequence[int], families: Sequence[str], progress: Progress = silent
) -> Comparison:
    bic: dict[str, dict[int, float]] = {family: {} for family in families}
    best = None
    for step, number in enumerate(numbers):
        if (start := k_means(points, number)) is None:
            break
        for done, family in enumerate(families):
            progress((step + done / len(families)) / len(numbers))
            mixture = fit_mixture(points, start, family, steps=_EM_STEPS)
            if mixture and np.bincount(mixture.labels, minlength=number).all():
                bic[family][number] = mixture.bic
                best = best_mixture([best, mixture])
    return Comparison(bic, best)

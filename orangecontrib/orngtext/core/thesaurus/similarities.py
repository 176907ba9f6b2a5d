"""Measures: how alike two words' weights are."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats

Combine = Callable[[Floats, Floats], Floats]


@dataclass(frozen=True)
class Similarity:
    """`formula` of the sum of `combine` over all contexts, and of each word's sum of `size`.

    `formula` gives a numerator and a denominator.
    """

    combine: Combine
    size: Callable[[Floats], Floats]
    formula: Callable[[Floats, Floats, Floats], tuple[Floats, Floats]]

    def shared(self, u: Floats, v: Floats, signed: bool) -> Floats:
        """What a context adds by being shared. A negative weight may count even when it is not."""
        both = self.combine(u, v)
        return both - self.alone(u) - self.alone(v) if signed else both

    def alone(self, weights: Floats) -> Floats:
        return self.combine(weights, np.zeros_like(weights))

    def of(self, overlap: Floats, left: Floats, right: Floats) -> Floats:
        """The similarity; 0 where the denominator is not positive."""
        above, below = self.formula(overlap, left, right)
        return np.divide(above, below, out=np.zeros_like(above), where=below > 0)


def _is_positive(weights: Floats) -> Floats:
    return (weights > 0).astype(weights.dtype)


def _both(u: Floats, v: Floats) -> Floats:
    return _is_positive(np.minimum(u, v))


def _sum_if_both(u: Floats, v: Floats) -> Floats:
    return (u + v) * _both(u, v)


def _cosine(overlap: Floats, left: Floats, right: Floats) -> tuple[Floats, Floats]:
    return overlap, np.sqrt(left) * np.sqrt(right)


def _share(overlap: Floats, left: Floats, right: Floats) -> tuple[Floats, Floats]:
    return overlap, left + right


def _dice(overlap: Floats, left: Floats, right: Floats) -> tuple[Floats, Floats]:
    return 2 * overlap, left + right


def _jaccard(overlap: Floats, left: Floats, right: Floats) -> tuple[Floats, Floats]:
    return overlap, left + right - overlap


def _jaccard_of_norms(overlap: Floats, left: Floats, right: Floats) -> tuple[Floats, Floats]:
    return _jaccard(overlap, np.sqrt(left), np.sqrt(right))


SIMILARITIES = {
    "JACCARD": Similarity(np.minimum, np.positive, _jaccard),
    "JACCARD†": Similarity(np.multiply, np.square, _jaccard_of_norms),
    "DICE": Similarity(np.multiply, np.positive, _dice),
    "DICE†": Similarity(np.minimum, np.positive, _dice),
    "COSINE": Similarity(np.multiply, np.square, _cosine),
    "LIN": Similarity(_sum_if_both, np.positive, _share),
    "SETCOSINE": Similarity(_both, _is_positive, _cosine),
    "SETDICE": Similarity(_both, _is_positive, _dice),
    "SETJACCARD": Similarity(_both, _is_positive, _jaccard),
}

"""How well a ranking puts known collocations before known non-collocations."""

from dataclasses import dataclass

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask

RECALLS = np.arange(5, 101, 5)
"""The levels of recall at which precision is recorded, in per cent."""

_COMPARED_AT = RECALLS.tolist().index(95)


@dataclass(frozen=True, eq=False)
class Curve:
    """At each of `RECALLS`: the precision, and the share of all candidates ranked down to there."""

    precisions: Floats
    depths: Floats

    @property
    def precision(self) -> float:
        """At 95% recall."""
        return float(self.precisions[_COMPARED_AT])

    @property
    def beta(self) -> float:
        """The depth at 95% recall."""
        return float(self.depths[_COMPARED_AT])

    @property
    def rank_key(self) -> tuple[float, float, float]:
        """Sorts the better curve first."""
        return -self.precision, self.beta, -float(self.precisions[-1])


def curve(scores: Floats, members: Ints, is_collocation: Mask, seed: int = 0) -> Curve:
    """Walk down the ranking of all candidates, of which only the sample's `members` count.

    Ties are in seeded random order, and a score of NaN comes last.
    """
    shuffled = np.random.default_rng(seed).permutation(len(scores))
    ranks = np.empty(len(scores), int)
    ranks[shuffled[np.argsort(-scores[shuffled], kind="stable")]] = np.arange(1, len(scores) + 1)
    met = np.argsort(ranks[members])
    hits = np.flatnonzero(is_collocation[met])
    needed = -(-RECALLS * len(hits) // 100)
    last = hits[needed - 1]
    return Curve(needed / (last + 1), ranks[members][met][last] / len(scores))

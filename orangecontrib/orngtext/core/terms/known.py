"""A ranking beside a list of terms that are known to be right."""

from dataclasses import dataclass

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Mask


@dataclass(frozen=True)
class Agreement:
    """`matched` of the `kept` terms are known. `present` of the `listed` ones are in the corpus."""

    matched: int
    kept: int
    present: int
    listed: int

    @property
    def precision(self) -> float:
        return self.matched / max(self.kept, 1)

    @property
    def recall(self) -> float:
        return self.matched / max(self.present, 1)


def threshold(scores: Floats, is_known: Mask) -> float:
    """The least score, of some that are best first, at which precision × recall is highest.

    A list that has only a share of the true terms scales that product alike at every cut, so it
    points to the same one as a full list. The best F1 would move up as the list gets shorter.
    """
    if not is_known.any():
        return -np.inf
    cuts = np.flatnonzero(np.diff(scores, append=-np.inf))
    matched = np.cumsum(is_known).take(cuts)
    return float(scores[cuts[np.argmax(matched**2 / (cuts + 1))]])

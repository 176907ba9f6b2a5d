"""Association measures: how much more often some parts occur together than by chance."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.special import rel_entr

from orangecontrib.orngtext.core.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class Joint:
    """The frequencies of some wholes and of their parts, among `total` tokens.

    `parts` has a column for each part. With more than two parts, CHI and LL also ask `together`
    how often a choice of them, such as (0, 2), occurs in place.
    """

    whole: Floats
    parts: Floats
    total: float
    together: Callable[[tuple[int, ...]], Floats | Ints] | None = None

    @classmethod
    def of_pair(
        cls, whole: Floats | Ints, left: Floats | Ints, right: Floats | Ints, total: float
    ) -> "Joint":
        return cls(np.asarray(whole, float), np.array([left, right], float).T, total)

    def expected(self) -> Floats:
        """The frequency of each whole if its parts were independent."""
        return self.total * np.prod(self.parts / self.total, axis=1)

    def cells(self) -> Iterator[tuple[Floats, Floats]]:
        """The observed and expected count of each cell, leaving out cells that cannot occur."""
        k = self.parts.shape[1]
        sets = [chosen for size in range(k + 1) for chosen in combinations(range(k), size)]
        observed = {chosen: self._matching(chosen) for chosen in sets}
        # Inclusion-exclusion, one part at a time: "these match" becomes "only these match".
        for part in range(k):
            for chosen in sets:
                if part not in chosen:
                    observed[chosen] = observed[chosen] - observed[tuple(sorted((*chosen, part)))]
        shares = self.parts.T / self.total
        for chosen in sets:
            chances = [shares[i] if i in chosen else 1 - shares[i] for i in range(k)]
            expected = self.total * np.prod(chances, axis=0)
            possible = expected > 0
            yield np.where(possible, observed[chosen].clip(0), 1), np.where(possible, expected, 1)

    def _matching(self, chosen: tuple[int, ...]) -> Floats:
        if not chosen:
            return np.full(len(self.whole), float(self.total))
        if len(chosen) == 1:
            return self.parts[:, chosen[0]]
        if len(chosen) == self.parts.shape[1]:
            return self.whole
        assert self.together is not None
        return np.asarray(self.together(chosen), float)


def frequency(joint: Joint) -> Floats:
    return joint.whole


def mutual_information(joint: Joint) -> Floats:
    return np.log2(joint.whole / joint.expected())


def weighted_mutual_information(joint: Joint) -> Floats:
    return mutual_information(joint) + np.log2(joint.whole)


def dice(joint: Joint) -> Floats:
    return joint.parts.shape[1] * joint.whole / joint.parts.sum(axis=1)


def log_dice(joint: Joint) -> Floats:
    return 14 + np.log2(dice(joint))


def t_score(joint: Joint) -> Floats:
    return (joint.whole - joint.expected()) / np.sqrt(joint.whole)


def chi_square(joint: Joint) -> Floats:
    return np.sum([(seen - chance) ** 2 / chance for seen, chance in joint.cells()], axis=0)


def log_likelihood(joint: Joint) -> Floats:
    return 2 * np.sum([rel_entr(seen, chance) for seen, chance in joint.cells()], axis=0)


Measure = Callable[[Joint], Floats]

MEASURES: dict[str, Measure] = {
    "FREQ": frequency,
    "MI": mutual_information,
    "MI'": weighted_mutual_information,
    "DICE": dice,
    "logDice": log_dice,
    "t-score": t_score,
    "CHI": chi_square,
    "LL": log_likelihood,
}

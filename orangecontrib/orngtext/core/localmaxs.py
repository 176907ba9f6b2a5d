"""LocalMaxs (Silva and Lopes, 1999): n-grams that hold together better than their neighbours."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask
from orangecontrib.orngtext.core.measures import Joint, dice, log_likelihood
from orangecontrib.orngtext.core.ngrams import NgramCounter, Ngrams
from orangecontrib.orngtext.core.tokens import BOUNDARY, Tokens
from orangecontrib.orngtext.errors import TextError, choose
from orangecontrib.orngtext.progress import Progress, parallel_map, silent, stage

MAX_LENGTH = 20
_POSITIONS_AT_ONCE = 100_000


@dataclass(frozen=True, eq=False)
class Cuts:
    """The frequency of some n-grams, and means over the ways to cut each in two.

    `left` and `right` are the mean frequencies of the two sides, `product` that of their product.
    """

    whole: Floats
    left: Floats
    right: Floats
    product: Floats
    total: float

    def as_pair(self) -> Joint:
        return Joint.of_pair(self.whole, self.left, self.right, self.total)


def symmetric_conditional_probability(cuts: Cuts) -> Floats:
    return cuts.whole**2 / cuts.product


def phi_square(cuts: Cuts) -> Floats:
    spread = cuts.product * (cuts.total - cuts.left) * (cuts.total - cuts.right)
    excess = cuts.total * cuts.whole - cuts.product
    return np.divide(excess**2, spread, np.zeros(len(spread)), where=spread > 0)


def specific_information(cuts: Cuts) -> Floats:
    return np.log2(cuts.total * cuts.whole / cuts.product)


Glue = Callable[[Cuts], Floats]

GLUES: dict[str, Glue] = {
    "SCP": symmetric_conditional_probability,
    "PHI2": phi_square,
    "SI": specific_information,
    "DICE": lambda cuts: dice(cuts.as_pair()),
    "LL": lambda cuts: log_likelihood(cuts.as_pair()),
}


def _exceeds(first: Floats, second: Floats) -> Mask:
    # Equal glues of different lengths are reached by different roundings.
    return first - second > 1e-12 * np.abs(first)


def original_rule(glue: Floats, inside: Floats, around: Floats) -> Mask:
    return ~_exceeds(inside, glue) & _exceeds(glue, around)


def improved_rule(glue: Floats, inside: Floats, around: Floats) -> Mask:
    return _exceeds(glue, (inside + around) / 2)


RULES = {"original": original_rule, "improved": improved_rule}


@dataclass(frozen=True, eq=False)
class Elected:
    """The relevant expressions of one length, and their glues."""

    ngrams: Ngrams
    glues: Floats

    def take(self, chosen: Ints | Mask) -> "Elected":
        return Elected(self.ngrams.take(chosen), self.glues[chosen])


@dataclass(frozen=True)
class LocalMaxs:
    """Which glue and rule elect expressions, of 2 to `max_length` units."""

    glue: str = "SCP"
    rule: str = "original"
    max_length: int = 7
    min_count: int = 2

    def __post_init__(self) -> None:
        choose("glue", self.glue, GLUES)
        choose("rule", self.rule, RULES)
        if self.max_length not in range(2, MAX_LENGTH + 1):
            raise TextError(
                f"The longest expression can have 2 to {MAX_LENGTH} units, not {self.max_length!r}."
            )

    def elects(self, glue: Floats, inside: Floats | None, around: Floats) -> Mask:
        """The verdict, given the best glue one unit shorter (pairs have none) and one longer."""
        if inside is None:
            return _exceeds(glue, around)
        return choose("rule", self.rule, RULES)(glue, inside, around)

    def find(self, tokens: Tokens, progress: Progress = silent) -> list[Elected]:
        """The expressions of each length, shortest first."""
        # What the counter leaves out occurs exactly once, so every frequency is known.
        counter = NgramCounter(tokens, 2)
        lengths = range(2, int(self.max_length) + 2)
        glues, found = {}, []
        for step, n in enumerate(lengths):
            report = stage(progress, step / len(lengths), (step + 1) / len(lengths))
            ngrams = counter.ngrams(n, stage(report, 0, 0.5))
            counter.indices(n)
            glues[n] = self._glues_at(counter, ngrams.first, n, stage(report, 0.5, 0.7))
            if n > 2:
                found.append(self._elect(counter, glues, n - 1, stage(report, 0.7, 1)))
        return found

    def _elect(
        self, counter: NgramCounter, glues: dict[int, Floats], n: int, progress: Progress
    ) -> Elected:
        ngrams, longer = counter.ngrams(n), counter.ngrams(n + 1)
        inside = None
        if n > 2:
            halves = (counter.indices(n - 1).take(ngrams.first + shift) for shift in (0, 1))
            inside = np.maximum(*(glues[n - 1].take(half) for half in halves))
        around = np.full(len(ngrams), -np.inf)
        for shift in (0, 1):
            np.maximum.at(around, counter.indices(n).take(longer.first + shift), glues[n + 1])
        # Longer n-grams that occur once are many, so they are tried only on what is still standing.
        standing = self.elects(glues[n], inside, around) & (ngrams.counts >= self.min_count)
        positions = ngrams.take(standing).positions
        for side, (shift, added) in enumerate([(-1, -1), (0, n)]):
            is_single = counter.indices(n + 1).take(positions + shift) < 0
            own = positions[is_single & (counter.tokens.ids.take(positions + added) != BOUNDARY)]
            report = stage(progress, side / 2, (side + 1) / 2)
            single_glues = self._glues_at(counter, own + shift, n + 1, report)
            np.maximum.at(around, counter.indices(n).take(own), single_glues)
        around[np.isneginf(around)] = 0
        return Elected(ngrams, glues[n]).take(standing & self.elects(glues[n], inside, around))

    def _glues_at(
        self, counter: NgramCounter, positions: Ints, n: int, progress: Progress
    ) -> Floats:
        glue = choose("glue", self.glue, GLUES)
        counts = {k: np.append(counter.ngrams(k).counts, 1.0) for k in range(2, n + 1)}

        def frequency(starts: Ints, length: int) -> Floats:
            if length == 1:
                return counter.counts_at(starts, 1).astype(float)
            return counts[length].take(counter.indices(length).take(starts))

        def measure(first: int) -> Floats:
            starts = positions[first : first + _POSITIONS_AT_ONCE].astype(np.intp)
            sums = np.zeros((3, len(starts)))
            for cut in range(1, n):
                left, right = frequency(starts, cut), frequency(starts + cut, n - cut)
                sums += left, right, left * right
            mean_left, mean_right, product = sums / (n - 1)
            return glue(Cuts(frequency(starts, n), mean_left, mean_right, product, counter.total))

        parts = parallel_map(measure, range(0, len(positions), _POSITIONS_AT_ONCE), progress)
        return np.concatenate([np.empty(0), *parts])

"""Scoring n-grams with a measure and a pattern."""

from collections.abc import Sequence

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask
from orangecontrib.orngtext.core.measures import Joint, Measure, chi_square, log_likelihood
from orangecontrib.orngtext.core.ngrams import NgramCounter, Ngrams
from orangecontrib.orngtext.core.patterns import Heuristic, Places, Split, words
from orangecontrib.orngtext.progress import Progress, silent, stage

TWO_SIDED = chi_square, log_likelihood
"""The measures that are also high for words that avoid each other."""

_PHRASES_AT_ONCE = 50_000


class Windows:
    """The n-grams at some positions. How often any choice of their words occurs is counted once."""

    def __init__(self, counter: NgramCounter, n: int, positions: Ints, counts: Ints) -> None:
        self.counter, self.n, self.positions = counter, n, positions
        self.whole = tuple(range(n))
        self._counts: dict[Places, Ints] = {self.whole: counts}
        self._cases: list[tuple[Ints, Windows]] | None = None

    def __len__(self) -> int:
        return len(self.positions)

    def counts(self, places: Places, progress: Progress = silent) -> Ints:
        """How often the words at these places occur at these distances from one another."""
        if places not in self._counts:
            if places[-1] - places[0] < len(places):
                counts = self.counter.counts_at(self.positions + places[0], len(places))
            else:
                # Among four words there is room for only one gap.
                left = next(i for i, place in enumerate(places) if place != places[0] + i)
                sizes = left, places[left] - places[left - 1] - 1, len(places) - left
                counts = self.counter.gapped_counts_at(self.positions + places[0], *sizes, progress)
            self._counts[places] = counts.astype(np.int32)
        return self._counts[places]

    def cases(self, is_stop: Mask) -> list[tuple[Ints, "Windows"]]:
        """The rows and windows of each case of a heuristic pattern."""
        if self._cases is None:
            ids, inner = self.counter.tokens.ids, range(self.n - 2)
            case = sum(is_stop.take(ids.take(self.positions + 1 + i)) << i for i in inner)
            groups = [np.flatnonzero(case == each) for each in range(2 ** len(inner))]
            counts = self.counts(self.whole)
            self._cases = [
                (rows, Windows(self.counter, self.n, self.positions[rows], counts[rows]))
                for rows in groups
            ]
        return self._cases

    def scores(
        self, measure: Measure, splits: Sequence[Split], progress: Progress = silent
    ) -> Floats:
        """The measure's mean over the splits, or NaN where it only shows that words avoid each
        other: the phrase is rarer than by chance, given its words or given every split."""
        scores = np.empty(len(self))
        for start in range(0, len(self), _PHRASES_AT_ONCE):
            rows = slice(start, start + _PHRASES_AT_ONCE)
            report = stage(progress, start / len(self), start / len(self))
            report(0)
            joints = [self._joint(split, rows, report) for split in splits]
            scores[rows] = np.mean([measure(joint) for joint in joints], axis=0)
            if measure in TWO_SIDED:
                avoided = np.all([_is_rare(joint) for joint in joints], axis=0)
                scores[rows][avoided | _is_rare(self._joint(words(self.n), rows, report))] = np.nan
        return scores

    def _joint(self, split: Split, rows: slice, progress: Progress) -> Joint:
        def together(chosen: Sequence[int]) -> Floats:
            places = tuple(sorted({place for part in chosen for place in split.parts[part]}))
            return self.counts(places, progress)[rows].astype(float)

        every = range(len(split.parts))
        whole = together(every) if split.own_count else self.counts(self.whole)[rows].astype(float)
        parts = np.array([together([part]) for part in every]).T
        return Joint(whole, parts, self.counter.total, together)


def _is_rare(joint: Joint) -> Mask:
    return joint.whole < joint.expected()


def has_content_ends(ngrams: Ngrams, is_stop: Mask) -> Mask:
    """Which n-grams neither start nor end with a stop word."""
    first, ids = ngrams.first, ngrams.tokens.ids
    return ~(is_stop.take(ids.take(first)) | is_stop.take(ids.take(first + (ngrams.n - 1))))


def scaled_scores(
    everything: Windows,
    measure: Measure,
    pattern: Heuristic,
    is_stop: Mask,
    progress: Progress = silent,
) -> Floats:
    """Scores under a heuristic pattern: each case is divided by its highest, if positive."""
    scores, splits = np.empty(len(everything)), pattern.splits(everything.n)
    for case, (rows, windows) in enumerate(everything.cases(is_stop)):
        report = stage(progress, case / len(splits), (case + 1) / len(splits))
        plain = windows.scores(measure, [splits[case]], report)
        scores[rows] = plain / (np.fmax.reduce(plain, initial=0) or 1)
    return scores

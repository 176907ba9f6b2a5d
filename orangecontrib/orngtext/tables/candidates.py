"""The candidate phrases of a corpus, counted once and ranked in any number of ways."""

from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Real

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats
from orangecontrib.orngtext.core.association import Windows, has_content_ends, scaled_scores
from orangecontrib.orngtext.core.measures import MEASURES
from orangecontrib.orngtext.core.ngrams import NgramCounter
from orangecontrib.orngtext.core.patterns import PATTERNS, Heuristic, pattern_name
from orangecontrib.orngtext.errors import TextError, choose
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.corpus import Corpus
from orangecontrib.orngtext.tables.phrases import Phrases
from orangecontrib.orngtext.tables.pos_filter import PosFilter, patterns_of

PosPatterns = bool | str | Iterable[str]


@dataclass(frozen=True)
class Filter:
    """Which n-grams are candidates. `pos` is True for the language's patterns, or patterns."""

    n: int = 2
    min_count: float = 1
    min_documents: float = 1
    pos: bool | tuple[str, ...] = False
    drop_fragments: bool = False

    @classmethod
    def of(
        cls,
        n: int | str,
        min_count: float,
        min_documents: float,
        pos: PosPatterns | None,
        drop_fragments: bool | None = None,
    ) -> "Filter":
        """The filter for a user's options, checked. Fragments go with `pos` unless told."""
        if n not in PATTERNS:
            raise TextError(
                f"A phrase can have 2, 3 or 4 words, not {n!r}. For other lengths, use "
                "bag_of_words, relevant_expressions or named_entities."
            )
        checked = patterns_of(pos, int(n)) if isinstance(pos, Iterable) else bool(pos)
        counts = as_number("min_count", min_count), as_number("min_documents", min_documents)
        drops = bool(checked if drop_fragments is None else drop_fragments)
        return cls(int(n), *counts, checked, drops)


@dataclass(frozen=True)
class Scoring:
    """A key of `MEASURES`, and one of `PATTERNS[n]`."""

    n: int
    measure: str
    pattern: str

    @classmethod
    def of(cls, n: int, measure: str, pattern: str | None = None) -> "Scoring":
        measure = choose("measure", measure, {name: name for name in MEASURES})
        return cls(n, measure, pattern_name(n, measure, pattern))

    def __str__(self) -> str:
        return self.measure if self.n == 2 else f"{self.measure}, {self.pattern}"

    @property
    def is_heuristic(self) -> bool:
        return isinstance(PATTERNS[self.n][self.pattern], Heuristic)


def as_number(name: str, value: float) -> float:
    if not isinstance(value, Real) or value != value:
        raise TextError(f"{name} must be a number, not {value!r}.")
    return value


class Collocator:
    """Finds and scores a corpus's phrases. It keeps its counts, and its last candidates.

    N-grams rarer than `floor` are not counted. Heuristic patterns need them all.
    """

    def __init__(self, corpus: Corpus, floor: float = 1) -> None:
        self.corpus = corpus
        self.pos_filter = PosFilter(corpus)
        self._counter = NgramCounter(corpus.words.tokens, int(min(max(floor, 1), 2**31 - 1)))
        self._chosen: dict[Filter, tuple[Phrases, Windows]] = {}
        self._everything: dict[int, Windows] = {}

    def candidates(self, wanted: Filter, progress: Progress = silent) -> Phrases:
        """The phrases that pass the filter, in no order."""
        return self._choose(wanted, progress)[0]

    def scores(self, wanted: Filter, scoring: Scoring, progress: Progress = silent) -> Floats:
        """The score of each candidate; NaN if CHI or LL finds that its words avoid each other."""
        _, windows = self._choose(wanted, stage(progress, 0, 0))
        measure, pattern = MEASURES[scoring.measure], PATTERNS[wanted.n][scoring.pattern]
        if not isinstance(pattern, Heuristic):
            return windows.scores(measure, pattern.splits(wanted.n), progress)
        # The scale comes from the phrases before any filter, so that no filter changes a score.
        words, everything = self.corpus.words, self._all_windows(wanted.n)
        is_chosen = np.zeros(len(words.written.ids), bool)
        is_chosen[windows.positions] = True
        scores = scaled_scores(everything, measure, pattern, words.is_stop, progress)
        return scores[is_chosen[everything.positions]]

    def _choose(self, wanted: Filter, progress: Progress) -> tuple[Phrases, Windows]:
        if known := self._chosen.get(wanted):
            return known
        words, n = self.corpus.words, wanted.n
        ngrams = self._counter.ngrams(n, stage(progress, 0, 0.4))
        ngrams = ngrams.take(
            has_content_ends(ngrams, words.is_stop) & (ngrams.counts >= wanted.min_count)
        )
        if wanted.min_documents > 1:
            ngrams = ngrams.take(ngrams.document_counts() >= wanted.min_documents)
        usual = ngrams.usual_positions(words.written, stage(progress, 0.5, 0.6))
        if wanted.pos:
            own = self.pos_filter.language.phrase_patterns
            passed = self.pos_filter.passes(usual, n, own if wanted.pos is True else wanted.pos)
            ngrams, usual = ngrams.take(passed), usual[passed]
        if wanted.drop_fragments:
            whole = ~self.pos_filter.fragments(ngrams, stage(progress, 0.7, 0.8))
            ngrams, usual = ngrams.take(whole), usual[whole]
        phrases = Phrases.of(self.corpus, [ngrams], stage(progress, 0.8, 1), [usual])
        chosen = phrases, Windows(self._counter, n, ngrams.first, ngrams.counts)
        self._chosen = {wanted: chosen}
        return chosen

    def _all_windows(self, n: int) -> Windows:
        assert self._counter.min_count == 1
        if (windows := self._everything.get(n)) is None:
            ngrams = self._counter.ngrams(n)
            kept = has_content_ends(ngrams, self.corpus.words.is_stop)
            windows = Windows(self._counter, n, ngrams.first[kept], ngrams.counts[kept])
            self._everything = {n: windows}
        return windows

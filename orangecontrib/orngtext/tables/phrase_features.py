"""Phrases as features that carry over to new documents."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

import numpy as np
from Orange.data import Table

from orangecontrib.orngtext.core.arrays import Ints, spread
from orangecontrib.orngtext.core.counts import TermCounts, count_words
from orangecontrib.orngtext.core.phrase_counts import Matches, match, side_by_side
from orangecontrib.orngtext.core.tokens import BOUNDARY
from orangecontrib.orngtext.core.weighting import Weighting
from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.errors import choose
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.columns import keep_attributes
from orangecontrib.orngtext.tables.phrases import Phrases
from orangecontrib.orngtext.tables.recipe import Recipe, digest_of
from orangecontrib.orngtext.tables.vectoriser import add_terms, term_value

MODES = {
    "alone": "phrases alone",
    "beside": "phrases beside the words",
    "merged": "phrases in place of their words",
}


@dataclass(frozen=True, eq=False, repr=False)
class PhraseExtractor:
    """Counts a fixed list of phrases, best first.

    `ids` holds the words of each in turn, as indices into `words`: terms with their stop flags.
    """

    kind: ClassVar[str] = "phrases"
    recipe: Recipe
    mode: str
    names: tuple[str, ...]
    lengths: Ints
    ids: Ints
    words: tuple[tuple[str, bool], ...]

    def __repr__(self) -> str:
        return f"PhraseExtractor({self.digest})"

    def __str__(self) -> str:
        return MODES[self.mode]

    @cached_property
    def digest(self) -> str:
        arrays = self.lengths.tolist(), self.ids.tolist()
        return digest_of(self.recipe, self.mode, self.names, self.words, *arrays)

    def count(self, texts: Sequence[str], progress: Progress = silent) -> TermCounts:
        words = self.recipe.words(texts, stage(progress, 0, 0.5))
        own = np.array([words.term_ids.get(word, BOUNDARY) for word in self.words], np.int32)
        matches = match(words.tokens, own.take(self.ids), self.lengths, stage(progress, 0.5, 0.7))
        return self.counts_of(words, matches, stage(progress, 0.7, 1))

    def counts_of(self, words: Words, matches: Matches, progress: Progress = silent) -> TermCounts:
        if self.mode == "merged":
            matches = matches.without_overlaps(stage(progress, 0, 0.5))
            words = replace(words, written=matches.blanked(words.written))
        counts = matches.counts(words.written, self.names)
        if self.mode == "alone":
            return counts
        return side_by_side(counts, count_words(words, stage(progress, 0.5, 1)))


def add_phrases(
    phrases: Phrases,
    mode: str = "alone",
    weighting: Weighting | None = None,
    progress: Progress = silent,
) -> Table:
    """The phrases' own table of documents, with a column for each phrase; see `MODES`.

    If the table has word columns already, those are the words: "beside" leaves them as they are,
    and "merged" counts them anew. A word or phrase that merging uses up gets no column.
    """
    mode = choose("mode", mode, {name: name for name in MODES})
    corpus, table, phrases = phrases.corpus, phrases.corpus.table, phrases.readings()
    word_columns = _word_columns(table)
    if mode == "beside":
        phrases = phrases.take(phrases.lengths > 1)
        mode = "alone" if word_columns else mode
    extractor = _extractor(phrases, mode)
    owners = np.repeat(np.arange(len(phrases)), phrases.frequencies)
    matches = Matches(phrases.all_positions(), phrases.lengths.take(owners), owners)
    counts = extractor.counts_of(corpus.words, matches, stage(progress, 0, 0.7))
    if mode == "merged":
        kept = counts.document_frequencies() > 0
        if word_columns:
            wanted = {*word_columns.values(), *extractor.names}
            kept &= np.array([term in wanted for term in counts.terms], bool)
            others = [i for i in range(len(table.domain.attributes)) if i not in word_columns]
            table = keep_attributes(table, np.array(others, int))
        counts = counts.keep(kept)
    progress(0.7)
    return add_terms(table, corpus.source, extractor, counts, weighting or Weighting())


def _extractor(phrases: Phrases, mode: str) -> PhraseExtractor:
    words = phrases.corpus.words
    places = spread(phrases.positions.take(phrases.starts), phrases.lengths)
    used, ids = np.unique(words.tokens.ids.take(places), return_inverse=True)
    keys = zip([words.terms[i] for i in used.tolist()], words.is_stop[used].tolist(), strict=True)
    names = tuple(phrases.names.tolist())
    return PhraseExtractor(phrases.corpus.recipe, mode, names, phrases.lengths, ids, tuple(keys))


def _word_columns(table: Table) -> dict[int, str]:
    """The term of each column that Bag of Words made, by its index."""
    origins = enumerate(map(term_value, table.domain.attributes))
    return {
        index: origin.compute_shared.terms[origin.index]
        for index, origin in origins
        if origin and origin.compute_shared.extractor.kind == "words"
    }

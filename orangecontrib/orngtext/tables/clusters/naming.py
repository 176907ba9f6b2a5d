"""The words and expressions of a corpus, as candidates for the names of its clusters."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Ints, Mask, index_in
from orangecontrib.orngtext.core.clusters.division import Documents
from orangecontrib.orngtext.core.clusters.topics import Candidates, Topic
from orangecontrib.orngtext.core.counts import TermCounts
from orangecontrib.orngtext.core.localmaxs import Elected
from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.languages import detect_language, get_language
from orangecontrib.orngtext.progress import Progress
from orangecontrib.orngtext.tables.phrases import Phrases

_TEXTS_SAMPLED = 20
_CHARACTERS_SAMPLED = 200
_INSEPARABLE = 0.6
"""The SCP of a pair whose words seldom stand apart, such as "per cent"."""


@dataclass(frozen=True, eq=False)
class Namer:
    """Finds the topics of sibling clusters.

    `ends` has the first and last word of each candidate, as indices into `words`. No topic ends in
    a number or, if the language of its cluster's `texts` is known, in a stop word. `fragments`
    are the candidates that are half of an inseparable pair.
    """

    candidates: Candidates
    as_printed: bool
    words: list[str]
    ends: Ints
    texts: Sequence[str] = ()
    fragments: Sequence[int] = ()
    _allowed: dict[str | None, Mask] = field(default_factory=dict, repr=False)

    @classmethod
    def of_columns(cls, names: list[str], documents: Documents) -> "Namer":
        own = np.arange(len(names))
        return cls(Candidates(names, documents, np.empty(0)), False, names, np.c_[own, own])

    @classmethod
    def of_text(
        cls,
        phrases: Phrases,
        pairs: Elected,
        expressions: Documents,
        counts: TermCounts,
        words: Documents,
        as_printed: bool,
    ) -> "Namer":
        """`expressions` has a column for each of the phrases, and `words` for each counted term."""
        corpus = phrases.corpus
        column_of = index_in(corpus.words.terms, counts.terms)
        firsts = phrases.positions.take(phrases.starts)
        places = np.c_[firsts, firsts + phrases.lengths - 1]
        own = np.arange(len(counts.terms))
        ends = np.vstack([column_of.take(corpus.words.tokens.ids.take(places)), np.c_[own, own]])
        spellings = _usual_spellings(corpus.words, column_of, len(own))
        both = Documents(
            sp.hstack([expressions.counts, words.counts], "csr"),
            np.concatenate([expressions.lengths, words.lengths]),
        )
        candidates = Candidates([*phrases.names, *spellings], both, phrases.scores)
        halves = column_of.take(pairs.ngrams.words[pairs.glues >= _INSEPARABLE])
        fragments = (len(phrases) + halves[halves >= 0]).tolist()
        folded = [spelling.casefold() for spelling in spellings]
        return cls(candidates, as_printed, folded, ends, corpus.texts, fragments)

    def __call__(self, groups: Sequence[Ints], progress: Progress) -> list[tuple[Topic, ...]]:
        progress(0)
        languages = [self._language_of(rows) for rows in groups]
        # A cluster of tables or headlines may be too terse to tell.
        common = None if all(languages) else self._language_of(np.concatenate(groups))
        allowed = [self._allowed_in(language or common) for language in languages]
        return self.candidates.topics(groups, allowed, self.as_printed, progress)

    def _language_of(self, rows: Ints) -> str | None:
        if not self.texts:
            return None
        texts = (self.texts[row] for row in rows[:: len(rows) // _TEXTS_SAMPLED + 1])
        return detect_language([text[len(text) // 4 :][:_CHARACTERS_SAMPLED] for text in texts])

    def _allowed_in(self, language: str | None) -> Mask:
        if language not in self._allowed:
            lengths = self.candidates.documents.lengths[len(self.candidates.glues) :]
            is_stop = index_in(self.words, sorted(get_language(language).stopwords)) >= 0
            is_content = (lengths > 0) & ~is_stop
            self._allowed[language] = is_content[self.ends[:, 0]] & is_content[self.ends[:, 1]]
            self._allowed[language][list(self.fragments)] = False
        return self._allowed[language]


def _usual_spellings(words: Words, column_of: Ints, width: int) -> list[str]:
    """The commonest written form of the term in each column."""
    columns = np.where(words.is_content, column_of, -1).take(words.term_of)
    # Capitals are often just those of a sentence's first word.
    votes = words.written.frequencies() * np.where(words.written.types_like(r"\p{Lu}"), 1, 4)
    order = np.lexsort((-votes, columns))
    usual = order.take(np.searchsorted(columns.take(order), np.arange(width)))
    return [words.written.types[i] for i in usual.tolist()]

"""Ranked terms, with their spellings and their match with known terms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from itertools import pairwise

import numpy as np

from orangecontrib.orngtext.core.arrays import (
    Ints,
    Mask,
    first_positions,
    index_in,
    number,
    number_strings,
    offsets_of,
    run_starts,
    spread,
)
from orangecontrib.orngtext.core.concordance import Concordance
from orangecontrib.orngtext.core.phrase_counts import match
from orangecontrib.orngtext.core.tokens import BOUNDARY
from orangecontrib.orngtext.core.words import Words, join_words
from orangecontrib.orngtext.tables.concordance import occurrences_at
from orangecontrib.orngtext.tables.phrases import Phrases


@dataclass(frozen=True, eq=False, kw_only=True)
class Terms(Phrases):
    """Phrases of which no two are spelled alike. `spans` has the length at each of `positions`.

    The segmenter cuts the same Chinese characters differently in different places, so one term
    can be one token here and two there.
    """

    spans: Ints

    @classmethod
    def merged(cls, phrases: Phrases) -> "Terms":
        """Ranked phrases, each with the occurrences of any later one of the same spelling."""
        term_of, distinct = number_strings([name.lower() for name in phrases.names.tolist()])
        kept = phrases.take(first_positions(term_of, len(distinct)))
        grouped = phrases.take(np.argsort(term_of, kind="stable"))
        positions = grouped.all_positions()
        frequencies = np.bincount(term_of, phrases.frequencies).astype(int)
        starts, documents = offsets_of(frequencies)[:-1], kept.documents.copy()
        for row in np.flatnonzero(frequencies > kept.frequencies).tolist():
            own = positions[starts[row] :][: frequencies[row]]
            documents[row] = len(np.unique(phrases.corpus.words.written.documents_at(own)))
        kept = replace(
            kept, positions=positions, starts=starts, frequencies=frequencies, documents=documents
        )
        return cls(**_fields_of(kept), spans=np.repeat(grouped.lengths, grouped.frequencies))

    def occurrences(self) -> Concordance:
        places = spread(self.starts, self.frequencies)
        return occurrences_at(self.corpus, self.positions.take(places), self.spans.take(places))

    def readings(self) -> Phrases:
        """Plain phrases: one for each run of tokens that spells a term, under that term's name."""
        owners, positions, spans, runs = self._runs(self.corpus.words.term_of)
        firsts = run_starts(np.sort(runs))
        order = np.argsort(runs, kind="stable")
        return replace(
            Phrases(**_fields_of(self.take(owners[order[firsts]]))),
            positions=positions.take(order),
            starts=firsts,
            lengths=spans[order[firsts]],
            frequencies=np.diff(firsts, append=len(order)),
        )

    def variants(self) -> list[list[str]]:
        """The ways in which each term is written, capitals aside, the commonest first."""
        words = self.corpus.words
        owners, positions, spans, runs = self._runs(np.arange(len(words.term_of)))
        counts = np.bincount(runs)
        firsts = first_positions(runs, len(counts)).take(np.argsort(-counts, kind="stable"))
        spellings = [{name.lower(): name} for name in self.names.tolist()]
        for n in np.unique(spans).tolist():
            rows = firsts[spans.take(firsts) == n]
            written = words.written_at(positions.take(rows), n)
            for owner, spelling in zip(owners.take(rows).tolist(), written, strict=True):
                spellings[owner].setdefault(spelling.lower(), spelling)
        return [list(own.values()) for own in spellings]

    def known(self, listed: Iterable[str]) -> tuple[Mask, int, int]:
        """Which terms are in a list, in any inflection; then how many different ones the list has
        that occur in the corpus, and in all."""
        recipe, words, texts = self.corpus.recipe, self.corpus.words, list(listed)
        theirs = recipe.analyse(recipe.split(texts), texts)
        ids, offsets = theirs.tokens.ids.tolist(), theirs.tokens.offsets.tolist()
        rows = [[i for i in ids[start:end] if i != BOUNDARY] for start, end in pairwise(offsets)]
        row_of = {_key(theirs, row): row for row in rows if row}
        found = index_in([_key(words, row) for row in self.term_ids()], list(row_of))
        own_id = np.array([words.term_ids.get(word, BOUNDARY) for word in theirs.term_ids])
        wanted = own_id.take(np.array([i for row in row_of.values() for i in row], int))
        lengths = np.array([len(row) for row in row_of.values()], int)
        present = np.union1d(match(words.tokens, wanted, lengths).phrases, found[found >= 0])
        return found >= 0, len(present), len(row_of)

    def _runs(self, form_of: Ints) -> tuple[Ints, Ints, Ints, Ints]:
        """Each occurrence's term, position and length, and a number for its run of forms."""
        places, ids = spread(self.starts, self.frequencies), self.corpus.words.written.ids
        positions, spans = self.positions.take(places), self.spans.take(places)
        runs = owners = np.repeat(np.arange(len(self)), self.frequencies)
        for place in range(spans.max(initial=0)):
            forms = form_of.take(ids.take(positions + place, mode="clip")) * (place < spans)
            runs, _ = number(runs.astype(np.int64) * len(form_of) + forms)
        return owners, positions, spans, runs


def _fields_of(phrases: Phrases) -> dict:
    return {field.name: getattr(phrases, field.name) for field in fields(Phrases)}


def _key(words: Words, ids: Sequence[int]) -> str:
    return join_words([words.terms[i] for i in ids])

"""A list of phrases found in a corpus: what collocations, LocalMaxs and terms all come to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray
from Orange.data import ContinuousVariable, Domain, StringVariable, Table

from orangecontrib.orngtext.core.arrays import (
    Floats,
    Ints,
    Mask,
    alphabetical,
    index_in,
    joined,
    offsets_of,
    spread,
)
from orangecontrib.orngtext.core.concordance import Concordance
from orangecontrib.orngtext.core.ngrams import Ngrams
from orangecontrib.orngtext.progress import Progress, silent
from orangecontrib.orngtext.tables.concordance import occurrences_at
from orangecontrib.orngtext.tables.corpus import Corpus
from orangecontrib.orngtext.tables.export import defused

_NAMES_AT_ONCE = 100_000


@dataclass(frozen=True, eq=False)
class Phrases:
    """Runs of one or more terms. Every array but `positions` has an item for each phrase.

    `names` are the phrases as they are usually written. Phrase `i` starts at the token positions
    `positions[starts[i]:][:frequencies[i]]`. `columns` are further scores, by their titles.
    """

    corpus: Corpus
    positions: Ints
    starts: Ints
    lengths: Ints
    names: NDArray[np.object_]
    frequencies: Ints
    documents: Ints
    scores: Floats
    columns: Mapping[str, Floats] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        corpus: Corpus,
        groups: Sequence[Ngrams],
        progress: Progress = silent,
        spelled_at: Sequence[Ints] = (),
    ) -> "Phrases":
        """The n-grams of each group in turn, scored by frequency and not yet `ranked`.

        `spelled_at` are the groups' `usual_positions`, if they are known already.
        """
        words, names = corpus.words, []
        for done, group in enumerate(groups):
            progress(done / len(groups))
            usual = spelled_at[done] if spelled_at else group.usual_positions(words.written)
            for start in range(0, len(usual), _NAMES_AT_ONCE):
                progress((done + start / len(usual)) / len(groups))
                names += words.written_at(usual[start : start + _NAMES_AT_ONCE], group.n)
        frequencies = joined([group.counts for group in groups])
        return cls(
            corpus,
            joined([group.positions for group in groups]),
            offsets_of(frequencies)[:-1],
            joined([np.full(len(group), group.n) for group in groups]),
            np.array(names, object),
            frequencies,
            joined([group.document_counts() for group in groups]),
            frequencies.astype(float),
        )

    def __len__(self) -> int:
        return len(self.starts)

    def ranked(self, scores: Floats, columns: Mapping[str, Floats] | None = None) -> Self:
        """With these scores, best first; ties go by frequency, then by spelling.

        A phrase whose score is NaN is left out.
        """
        order = alphabetical(self.names.tolist())
        order = order[~np.isnan(scores[order])]
        order = order[np.lexsort((-self.frequencies[order], -scores[order]))]
        return replace(self, scores=scores, columns=dict(columns or {})).take(order)

    def take(self, chosen: Ints | Mask | slice) -> Self:
        """The chosen phrases, in the order given."""
        arrays = "starts", "lengths", "names", "frequencies", "documents", "scores"
        columns = {title: values[chosen] for title, values in self.columns.items()}
        return replace(self, columns=columns, **{a: getattr(self, a)[chosen] for a in arrays})

    def chosen(self, choices: Mapping[str, bool]) -> tuple[Mask, Mask]:
        """Which of these phrases `choices` name, and which of those they keep."""
        found = index_in(self.names.tolist(), list(choices)) if choices else np.full(len(self), -1)
        return found >= 0, np.array([*choices.values(), False]).take(found)

    def rows_of(self, phrases: Sequence[str]) -> Ints:
        """Where each phrase is in this list, in any form that has the same terms; or -1."""
        words, recipe = self.corpus.words, self.corpus.recipe
        own = recipe.analyse(recipe.split(phrases), phrases)
        keys = zip(own.terms, own.is_stop.tolist(), strict=True)
        ids = np.array([words.term_ids.get(key, -1) for key in keys]).take(own.tokens.ids)
        near = np.flatnonzero(np.isin(words.tokens.ids[self.positions[self.starts]], ids))
        row_of = dict(zip(self.take(near).term_ids(), near.tolist(), strict=True))
        spans, terms = pairwise(own.tokens.offsets.tolist()), ids.tolist()
        by_terms = [row_of.get(tuple(terms[start : end - 1]), -1) for start, end in spans]
        by_name = index_in(list(phrases), self.names.tolist())
        return np.where(by_name >= 0, by_name, np.array(by_terms, int))

    def term_ids(self) -> list[tuple[int, ...]]:
        """The words of each phrase, as indices into `corpus.words.terms`."""
        firsts = self.positions.take(self.starts)
        ids = self.corpus.words.tokens.ids.take(spread(firsts, self.lengths)).tolist()
        ends = np.cumsum(self.lengths).tolist()
        return [tuple(ids[e - n : e]) for e, n in zip(ends, self.lengths.tolist(), strict=True)]

    def readings(self) -> "Phrases":
        """The phrases so that each is one run of terms wherever it occurs, as these already are."""
        return self

    def all_positions(self) -> Ints:
        """Where each phrase in turn occurs."""
        return self.positions.take(spread(self.starts, self.frequencies))

    def occurrences(self) -> Concordance:
        """All these phrases in context: a line for each count of their frequencies."""
        lengths = np.repeat(self.lengths, self.frequencies)
        return occurrences_at(self.corpus, self.all_positions(), lengths)

    def in_documents(self) -> Mask:
        """Which of the corpus's documents have any of these phrases."""
        written = self.corpus.words.written
        return np.bincount(written.documents_at(self.all_positions()), minlength=len(written)) > 0

    def table(self, name: str = "Phrases") -> Table:
        """The meta `phrase` and the columns `score`, `frequency`, `documents`, then the others."""
        counts = {"frequency": self.frequencies, "documents": self.documents}
        columns = {"score": self.scores, **counts, **self.columns}
        variables = [ContinuousVariable(title, 0 if title in counts else 3) for title in columns]
        domain = Domain(variables, None, [StringVariable("phrase")])
        values = np.array(list(columns.values()), float).T.copy()
        names = defused(self.names.tolist()).to_numpy(zero_copy_only=False)
        table = Table.from_numpy(domain, values, None, names[:, None].copy())
        table.name = name
        return table

"""The terms by which documents are clustered, and the same terms of new documents."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from Orange.data import Table

from orangecontrib.orngtext.core.arrays import Floats, index_in
from orangecontrib.orngtext.core.clusters.division import Documents
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress
from orangecontrib.orngtext.tables.builders import WordExtractor
from orangecontrib.orngtext.tables.features import Features
from orangecontrib.orngtext.tables.tokens_column import Reading


class Terms(Protocol):
    def __str__(self) -> str:
        """The terms in a few words, for a report."""

    def of(self, table: Table, progress: Progress) -> Documents: ...


@dataclass(frozen=True, eq=False)
class WordTerms:
    """The words of the text."""

    reading: Reading
    terms: list[str]
    lengths: Floats

    def __str__(self) -> str:
        return f"{len(self.terms):,} words ({self.reading.recipe})"

    def of(self, table: Table, progress: Progress) -> Documents:
        counts = WordExtractor(self.reading.recipe).count(
            self.reading.source.texts(table), progress
        )
        progress(1)
        # Words that the clusters have never seen are the best sign of a stranger.
        unseen = [counts.terms[i] for i in np.flatnonzero(index_in(counts.terms, self.terms) < 0)]
        lengths = np.concatenate([self.lengths, word_lengths(unseen)])
        return Documents(counts.over(self.terms + unseen), lengths)


@dataclass(frozen=True, eq=False)
class ColumnTerms:
    """The table's own columns: as counts if they can be counted again, else as they are."""

    features: Features
    lengths: Floats
    are_counted: bool

    @classmethod
    def fit(cls, features: Features) -> "ColumnTerms":
        sources = [vectoriser.source for vectoriser in features.vectorisers]
        are_counted = bool(sources) and all(source.is_in(features.table) for source in sources)
        lengths = word_lengths(features.terms) if sources else np.ones(len(features))
        return cls(features, lengths, are_counted)

    def __str__(self) -> str:
        return f"{len(self.features):,} columns: {self.features}"

    def of(self, table: Table, progress: Progress) -> Documents:
        features = self.features
        if table is features.table:
            values = features.counts(progress) if self.are_counted else features.values
        else:
            values = (features.counts_in if self.are_counted else features.values_in)(
                table, progress
            )
        if not (np.isfinite(values.data).all() and (values.data >= 0).all()):
            raise TextError(
                "The columns have negative or infinite values, so they are not counts of terms. "
                "Cluster such data with k-Means, or bring the documents' text."
            )
        return Documents(values.astype(float), self.lengths)


def word_lengths(terms: Sequence[str], digits: bool = False) -> Floats:
    """The mean number of letters in each term's words. Digits count if asked, or if alone."""
    array = pa.array(terms, pa.large_string())
    dropped = " " if digits else r"[^\pL\pM]+"
    letters = pc.utf8_length(pc.replace_substring_regex(array, dropped, "")).to_numpy()
    if not digits and not letters.any():
        return word_lengths(terms, True)
    return letters / (pc.count_substring(array, " ").to_numpy() + 1)

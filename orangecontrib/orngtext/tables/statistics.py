"""How common each of a table's terms is."""

from dataclasses import dataclass

import numpy as np
import scipy.sparse as sp
from Orange.data import ContinuousVariable, Domain, StringVariable, Table

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.weighting import Weighting
from orangecontrib.orngtext.progress import Progress, silent
from orangecontrib.orngtext.tables.export import defused
from orangecontrib.orngtext.tables.features import Features, features_of


def term_statistics(table: Table, *, progress: Progress = silent) -> Table:
    """A row for each feature, the commonest first.

    The string metas are `term` and `kind` (words, letters or phrases). The columns are `frequency`
    (occurrences), `documents` (that have the term), `idf`, and `weight` (the sum of its column).
    As in `export_matrix`, a term that a spreadsheet would run gets an apostrophe in front.
    """
    features = features_of(table)
    return TermStatistics.of(features, features.counts(progress)).as_table()


@dataclass(frozen=True, eq=False)
class TermStatistics:
    """Arrays with an entry for each term, the commonest first. `columns` are places in `X`."""

    columns: Ints
    terms: np.ndarray
    kinds: np.ndarray
    frequency: Floats
    documents: Ints
    idf: Floats
    weight: Floats

    @classmethod
    def of(cls, features: Features, counts: sp.csr_matrix) -> "TermStatistics":
        kinds = [origin.compute_shared.extractor.kind for origin in features.origins]
        frequency = counts.sum(axis=0).A1
        arrays = (
            features.columns,
            np.array(features.terms, object),
            np.array(kinds or [""] * len(features), object),
            frequency,
            counts.getnnz(axis=0),
            Weighting(tfidf=True).idf(counts),
            features.values.sum(axis=0).A1,
        )
        order = np.argsort(-frequency, kind="stable")
        return cls(*(np.take(array, order) for array in arrays))  # type: ignore[arg-type]

    def __len__(self) -> int:
        return len(self.terms)

    @property
    def occurrences(self) -> int:
        return round(self.frequency.sum())

    def from_column(self, first: int) -> "TermStatistics":
        """Only the terms that were appended to a table with `first` attributes."""
        kept = self.columns >= first
        return TermStatistics(*(array[kept] for array in vars(self).values()))

    def as_table(self) -> Table:
        decimals = {"frequency": 0, "documents": 0, "idf": 3, "weight": 3}
        domain = Domain(
            [ContinuousVariable(name, places) for name, places in decimals.items()],
            None,
            [StringVariable("term"), StringVariable("kind")],
        )
        terms = defused(self.terms.tolist()).to_numpy(zero_copy_only=False)
        values = np.column_stack([getattr(self, name) for name in decimals]).astype(float)
        table = Table.from_numpy(domain, values, None, np.column_stack([terms, self.kinds]))
        table.name = "Terms"
        return table

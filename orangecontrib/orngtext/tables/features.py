"""Reading the features of a table, whoever made them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy.sparse as sp
from Orange.data import Domain, Table, Variable

from orangecontrib.orngtext.core.arrays import Ints
from orangecontrib.orngtext.core.weighting import Weighting
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.columns import domain_of, keep_attributes
from orangecontrib.orngtext.tables.recipe import digest_of
from orangecontrib.orngtext.tables.vectoriser import TermValue, Vectoriser, term_value

_NUMBER = re.compile(r"( \(\d+\))+$")
HISTORY = "Steps that made the terms"
"""The key, in a table's `attributes`, of the `Refit` that widgets leave there."""


@dataclass(frozen=True, eq=False)
class Features:
    """Some numeric attributes of a table. `origins` is empty unless they are our term columns."""

    table: Table
    columns: Ints
    origins: list[TermValue]

    def __len__(self) -> int:
        return len(self.columns)

    def __str__(self) -> str:
        """How the features were made, for a report."""
        return "; ".join(map(str, self.vectorisers)) or "the table's numeric columns"

    @cached_property
    def variables(self) -> list[Variable]:
        attributes = self.table.domain.attributes
        return [attributes[i] for i in self.columns.tolist()]

    @cached_property
    def terms(self) -> list[str]:
        """The features' names, without the number that a clash of column names added."""
        if not self.origins:
            return [variable.name for variable in self.variables]
        terms = (origin.compute_shared.terms[origin.index] for origin in self.origins)
        return [
            term if v.name == term or _NUMBER.sub("", v.name) == term else v.name
            for v, term in zip(self.variables, terms, strict=True)
        ]

    @cached_property
    def vectorisers(self) -> list[Vectoriser]:
        distinct = {id(origin.compute_shared): origin.compute_shared for origin in self.origins}
        return list(dict.fromkeys(distinct.values()))

    @cached_property
    def values(self) -> sp.csr_matrix:
        """The table's values, with 0 for a missing one. They may be the table's own: read only."""
        whole = len(self) == self.table.X.shape[1]
        return _without_missing(self.table.X if whole else self.table.X[:, self.columns])

    def counts(self, progress: Progress = silent) -> sp.csr_matrix:
        """The counts behind the values. Weighted terms are counted again from the text."""
        if all(vectoriser.weighting == Weighting() for vectoriser in self.vectorisers):
            return self.values
        return self.counts_in(self.table, progress)

    def counts_in(self, table: Table, progress: Progress = silent) -> sp.csr_matrix:
        """The counts of our terms in any documents."""
        return self._gathered(Vectoriser.counts, table, progress)

    def values_in(self, table: Table, progress: Progress = silent) -> sp.csr_matrix:
        """The same features of other documents, which may be raw text."""
        if self.origins:
            return self._gathered(Vectoriser.values, table, progress)
        own = {variable.name: variable for variable in table.domain.attributes}
        for variable in self.variables:
            if variable.name not in own and variable.compute_value is None:
                raise TextError(f"The new data has no column '{variable.name}'.")
        return _without_missing(table.transform(Domain(self.variables)).X)

    def _gathered(
        self,
        compute: Callable[[Vectoriser, Table, Progress], sp.csr_matrix],
        table: Table,
        progress: Progress,
    ) -> sp.csr_matrix:
        blocks: list[sp.csr_matrix] = []
        starts, share = {}, 1 / len(self.vectorisers)
        for step, vectoriser in enumerate(self.vectorisers):
            starts[vectoriser.digest] = sum(block.shape[1] for block in blocks)
            report = stage(progress, step * share, (step + 1) * share)
            blocks.append(compute(vectoriser, table, report))
        columns = [starts[o.compute_shared.digest] + o.index for o in self.origins]
        return sp.hstack(blocks, "csr")[:, columns]


def features_of(table: Table) -> Features:
    """Our term columns, or else all numeric attributes. A table with neither is an error."""
    attributes = domain_of(table).attributes
    origins = _without_repeats([term_value(variable) for variable in attributes])
    columns = [i for i, origin in enumerate(origins) if origin] or [
        i
        for i, variable in enumerate(attributes)
        if variable.is_continuous and not variable.is_time
    ]
    if not columns:
        raise TextError(
            "The data has no features. Make some with Bag of Words, Letter N-grams or Word N-grams."
        )
    return Features(table, np.array(columns), [origin for origin in origins if origin])


def without_terms(table: Table) -> Table:
    """The table without our term columns, which most widgets are too slow to show."""
    attributes = table.domain.attributes
    others = [i for i, variable in enumerate(attributes) if term_value(variable) is None]
    result = keep_attributes(table, np.array(others, int))
    result.attributes.pop(HISTORY, None)
    return result


def has_terms(table: Table) -> bool:
    return any(map(term_value, table.domain.attributes))


def _without_repeats(origins: list[TermValue | None]) -> list[TermValue | None]:
    """Only the last of the columns that count a term in the same way, as after Concatenate."""
    made = {id(origin.compute_shared): origin.compute_shared for origin in origins if origin}
    ways = {key: digest_of(str(v.source), v.extractor, v.weighting) for key, v in made.items()}
    if len(set(ways.values())) == len(ways):
        return origins
    keys = [o and (ways[id(o.compute_shared)], o.compute_shared.terms[o.index]) for o in origins]
    last = {key: place for place, key in enumerate(keys)}
    return [origins[place] if last[key] == place else None for place, key in enumerate(keys)]


def _without_missing(values: np.ndarray | sp.spmatrix) -> sp.csr_matrix:
    matrix = sp.csr_matrix(values)
    if np.isnan(matrix.data).any() or not matrix.data.all() or not matrix.has_canonical_format:
        matrix = matrix.copy()
        matrix.data[np.isnan(matrix.data)] = 0
        matrix.sum_duplicates()
        matrix.eliminate_zeros()
    return matrix

"""Correspondence analysis of an Orange table."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from numbers import Integral
from typing import Any

import numpy as np
import scipy.sparse as sp
from Orange.data import Table, Variable

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask
from orangecontrib.orngtext.core.correspondence import Points, Solution, analyse
from orangecontrib.orngtext.core.odd_rows import analyse_without_odd_rows
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, silent
from orangecontrib.orngtext.tables.columns import column
from orangecontrib.orngtext.tables.features import Features, features_of
from orangecontrib.orngtext.tables.source import document_names, strings, text_columns

MOST_AXES = 200

Choice = Iterable[Any] | Mask
"""Some rows or terms: their names, their places (from 0), or a mask."""


@dataclass(frozen=True, eq=False, repr=False)
class Analysis(Solution):
    """A correspondence analysis, and the table that it is of.

    `rows` are the table's rows or, with `group_by`, that variable's values; `columns` are `terms`.
    """

    features: Features
    group_by: Variable | None
    odd: Mask
    """The rows that were set aside because a few of them would capture an axis."""
    rows_aside: Mask
    """The rows that the user set aside."""
    terms_aside: Mask

    def __repr__(self) -> str:
        size = f"{len(self.rows):,} {self.row_noun}s and {len(self.columns):,} {self.term_noun}s"
        return f"<Correspondence analysis of {size} on {len(self.inertias)} axes>"

    @property
    def table(self) -> Table:
        return self.features.table

    @property
    def terms(self) -> list[str]:
        return self.features.terms

    @cached_property
    def row_names(self) -> list[str]:
        return names_of_points(self.features, self.group_by)

    @cached_property
    def document_names(self) -> list[str]:
        """The names of the table's own rows."""
        return self.row_names if self.group_by is None else names_of_rows(self.table, self.is_text)

    @cached_property
    def texts(self) -> tuple[str, ...]:
        """The texts that the terms come from; empty ones if the table does not have them."""
        return texts_behind(self.features, self.table)

    @property
    def is_text(self) -> bool:
        """Whether the features are terms made from text, and not just any numbers."""
        return bool(self.features.origins)

    @property
    def row_noun(self) -> str:
        return "group" if self.group_by is not None else "document" if self.is_text else "row"

    @property
    def term_noun(self) -> str:
        return "term" if self.is_text else "column"

    @cached_property
    def row_of_document(self) -> Ints:
        """For each row of the table, its place in `rows`; −1 if it is in no group."""
        if self.group_by is None:
            return np.arange(len(self.table))
        return category_codes(self.table, self.group_by)

    @cached_property
    def documents(self) -> Points:
        """The table's own rows: `rows`, or supplementary points if those are groups."""
        return self.rows if self.group_by is None else self.project_rows(self.features.values)

    @cached_property
    def term_masses(self) -> Floats:
        """The terms' masses; for one that is set aside, the mass that it would have."""
        active = np.append(self.rows.active, False)[self.row_of_document]
        return self.features.values.T @ active / self.total

    @cached_property
    def counts(self) -> sp.csr_matrix:
        """The documents' counts of the terms, before any weighting."""
        return self.features.counts()

    @cached_property
    def other_variables(self) -> list[Variable]:
        """The table's variables that are not analysed."""
        domain = self.table.domain
        others = np.delete(np.arange(len(domain.attributes)), self.features.columns)
        return [*domain.class_vars, *domain.metas, *(domain.attributes[i] for i in others)]

    def project(self, table: Table, progress: Progress = silent) -> Points:
        """New documents, which may be raw text, as supplementary points."""
        values = self.features.values_in(table, progress)
        _require_non_negative(values, self.features)
        return self.project_rows(values)

    def plane(self, axes: tuple[int, int]) -> list[int]:
        """The columns of the arrays that hold a pair of axes, which are counted from 1."""
        count = len(self.inertias)
        if count == 1 and tuple(axes) == (1, 2):
            return [0]
        if len(set(axes)) != 2 or len(axes) != 2 or not set(axes) <= set(range(1, count + 1)):
            raise TextError(f"Choose two different axes from 1 to {count}, not {axes!r}.")
        return [int(axis) - 1 for axis in axes]


def correspondence_analysis(
    table: Table,
    axes: int = 20,
    *,
    group_by: str | Variable | None = None,
    set_aside_odd: bool = False,
    rows_aside: Choice = (),
    terms_aside: Choice = (),
    progress: Progress = silent,
) -> Analysis:
    """The first `axes` axes of a table's terms, or else of its numeric columns.

    Parameters
    ----------
    group_by
        A categorical variable. Its values become the rows, each the sum of its documents.
    set_aside_odd
        Make supplementary the few documents that would capture whole axes. Groups are never odd.
    rows_aside, terms_aside
        Rows and terms to make supplementary: their names, their places (from 0), or a mask.
    """
    if not isinstance(axes, Integral) or not 1 <= axes <= MOST_AXES:
        raise TextError(f"The number of axes is from 1 to {MOST_AXES}, not {axes!r}.")
    features = features_of(table)
    values = features.values
    _require_non_negative(values, features)
    grouping = None if group_by is None else categorical(table, group_by)
    if grouping is not None:
        values = _summed(values, category_codes(table, grouping), len(grouping.values))
    height, width = values.shape
    rows, terms, odd = np.zeros(height, bool), np.zeros(width, bool), np.zeros(height, bool)
    if rows_aside := _listed(rows_aside):
        rows = mask_of(rows_aside, names_of_points(features, grouping), "row")
    if terms_aside := _listed(terms_aside):
        terms = mask_of(terms_aside, features.terms, "term")
    if features.origins and grouping is None:
        _require_two_documents(values)
    if set_aside_odd and grouping is None:
        solution, odd = analyse_without_odd_rows(values, axes, rows, terms, progress)
    else:
        solution = analyse(values, axes, rows_aside=rows, columns_aside=terms, progress=progress)
    inherited = {field.name: getattr(solution, field.name) for field in fields(solution)}
    return Analysis(
        **inherited,
        features=features,
        group_by=grouping,
        odd=odd,
        rows_aside=rows,
        terms_aside=terms,
    )


def variable_of(table: Table, name: str | Variable) -> Variable:
    """The table's variable with this name, found without indexing a wide domain."""
    name, domain = getattr(name, "name", name), table.domain
    for variables in domain.class_vars, domain.metas, domain.attributes:
        for variable in variables:
            if variable.name == name:
                return variable
    raise TextError(f"The data has no column '{name}'.")


def categorical(table: Table, name: str | Variable) -> Variable:
    variable = variable_of(table, name)
    if not variable.is_discrete:
        raise TextError(f"The column '{variable.name}' is not categorical. Choose one that is.")
    return variable


def category_codes(table: Table, variable: Variable) -> Ints:
    """Each row's place among the variable's values; −1 if it is missing."""
    return np.nan_to_num(column(table, variable), nan=-1).astype(int)


def mask_of(choice: Choice, names: list[str], kind: str) -> Mask:
    """Which of the named things are chosen. A name stands for all that bear it."""
    items = _listed(choice)
    mask = np.zeros(len(names), bool)
    if items and all(isinstance(item, str) for item in items):
        if unknown := (wanted := set(items)).difference(names):
            raise TextError(f"There is no {kind} named '{min(unknown)}'.")
        return np.array([name in wanted for name in names])
    try:
        mask[items] = True
    except IndexError:
        raise TextError(
            f"Choose {kind}s by name, by place (0 to {len(names) - 1:,}), "
            f"or with a mask of {len(names):,} values."
        ) from None
    return mask


def _listed(choice: Choice) -> list[Any]:
    if isinstance(choice, np.ndarray):
        return list(choice.tolist())
    return [choice] if isinstance(choice, str | Integral) else list(choice)


def texts_behind(features: Features, table: Table) -> tuple[str, ...]:
    sources = (vectoriser.source for vectoriser in features.vectorisers)
    source = next((source for source in sources if source.is_in(table)), None)
    return ("",) * len(table) if source is None else source.texts(table)


def names_of_points(features: Features, group_by: Variable | None) -> list[str]:
    if group_by is not None:
        return list(group_by.values)
    return names_of_rows(features.table, bool(features.origins))


def names_of_rows(table: Table, is_text: bool) -> list[str]:
    """Documents' names; in a table of numbers, the first column that tells the rows apart."""
    if is_text:
        return document_names(table)
    for variable in text_columns(table):
        names = strings(table, variable)
        if variable.is_string or len(set(names)) == len(names):
            return [name or f"Row {row}" for row, name in enumerate(names, 1)]
    return [f"Row {row}" for row in range(1, len(table) + 1)]


def _summed(values: sp.csr_matrix, groups: Ints, count: int) -> sp.csr_matrix:
    members = np.flatnonzero(groups >= 0)
    shape = count, values.shape[0]
    return sp.csr_matrix((np.ones(len(members)), (groups[members], members)), shape) @ values


def _require_non_negative(values: sp.csr_matrix, features: Features) -> None:
    if values.nnz and values.data.min() < 0:
        name = features.terms[values.indices[values.data.argmin()]]
        raise TextError(
            f"The column '{name}' has negative values, but correspondence analysis needs counts or "
            "other amounts. Remove that column, or any step that standardises the data."
        )


def _require_two_documents(values: sp.csr_matrix) -> None:
    filled = np.count_nonzero(np.diff(values.indptr))
    if filled < 2 <= values.shape[0]:
        raise TextError(
            f"Only {filled} of {values.shape[0]:,} documents has any features, and correspondence "
            "analysis needs two. Lower the threshold in Text Feature Selection."
        )

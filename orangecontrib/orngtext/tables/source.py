"""Where a table keeps its documents' texts and names."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from Orange.data import DiscreteVariable, Table, Variable
from Orange.data.table import DomainTransformationError

from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.tables.columns import column, domain_of, original

_ROWS_SAMPLED = 500


class MissingTextError(TextError, DomainTransformationError):
    """New documents lack the column that the features were made from."""


@dataclass(frozen=True)
class Source:
    """The columns that make up a document's text. Several are joined as paragraphs."""

    columns: tuple[Variable, ...]

    def __str__(self) -> str:
        return ", ".join(variable.name for variable in self.columns)

    def is_in(self, table: Table) -> bool:
        return all(_counterpart(table, variable) is not None for variable in self.columns)

    def texts(self, table: Table) -> tuple[str, ...]:
        """Each row's text; a missing one is empty. The table may be another than the first."""
        columns = [self._strings(table, variable) for variable in self.columns]
        if len(columns) == 1:
            return tuple(columns[0])
        return tuple("\n\n".join(filter(None, parts)) for parts in zip(*columns, strict=True))

    def _strings(self, table: Table, variable: Variable) -> list[str]:
        if (own := _counterpart(table, variable)) is not None:
            return strings(table, own)
        if original(variable).compute_value is not None:
            return _as_strings(variable, original(variable).compute_value(table))
        raise MissingTextError(
            f"The data has no text column '{variable.name}', which the features are made from. "
            "Keep that column, or give the text column this name."
        )


def text_columns(table: Table) -> list[Variable]:
    """The columns that may hold text: strings, then categorical ones."""
    domain = domain_of(table)
    others = (*domain.metas, *domain.class_vars, *domain.attributes)
    return [
        *(variable for variable in domain.metas if variable.is_string),
        *(variable for variable in others if type(variable) is DiscreteVariable),
    ]


def find_source(table: Table, name: str | None = None) -> Source:
    """The column with this name; by default the one that is declared or seems to be the text."""
    columns = text_columns(table)
    if name is not None:
        if not (chosen := _named(columns, name)):
            raise TextError(f"The data has no text column '{name}'.")
        return Source((chosen[0],))
    declared = (
        getattr(table, "text_features", None)
        or _named(columns, "text")[:1]
        or [
            variable for variable in columns if variable.attributes.get("include") in (True, "True")
        ]
    )
    if declared:
        return Source(tuple(declared))
    candidates = [variable for variable in columns if variable.is_string]
    # Orange's File widget reads repeated answers as categories.
    candidates = candidates or [v for v in columns if any(" " in value for value in v.values)]
    if not candidates:
        raise TextError(
            "The data has no text column. Load documents with Text File, "
            "or change a column's type to Text."
        )
    step = len(table) // _ROWS_SAMPLED + 1
    return Source((max(candidates, key=lambda v: sum(map(len, strings(table, v)[::step]))),))


def document_names(table: Table) -> list[str]:
    """A label for each row: its name or title, else its number."""
    columns = text_columns(table)
    named = [
        *(variable for variable in columns if variable.attributes.get("title")),
        *_named(columns, "name"),
        *_named(columns, "title"),
    ]
    names = strings(table, named[0]) if named else [""] * len(table)
    return [name or f"Document {row}" for row, name in enumerate(names, 1)]


def strings(table: Table, variable: Variable) -> list[str]:
    """A string or categorical column as strings; a missing value is empty."""
    return _as_strings(variable, column(table, variable))


def _as_strings(variable: Variable, values: np.ndarray) -> list[str]:
    if variable.is_discrete:
        labels = np.array([*variable.values, ""], object)
        return labels[np.nan_to_num(values, nan=-1).astype(int)].tolist()
    return [
        value if type(value) is str else "" if value is None or value != value else str(value)
        for value in values.tolist()
    ]


def _named(columns: Sequence[Variable], name: str) -> list[Variable]:
    """The columns with this name, now or before renaming; the closest match first."""
    return [
        *(variable for variable in columns if variable.name == name),
        *(variable for variable in columns if original(variable).name == name),
        *(variable for variable in columns if variable.name.strip().casefold() == name.casefold()),
    ]


def _counterpart(table: Table, variable: Variable) -> Variable | None:
    columns = text_columns(table)
    same = [other for other in columns if original(other) == original(variable)]
    return next(iter(same or _named(columns, variable.name)), None)

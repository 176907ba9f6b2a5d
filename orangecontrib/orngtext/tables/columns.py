"""Adding and dropping columns. Orange's own conversion takes seconds on a wide table."""

from collections.abc import Collection, Sequence
from itertools import chain, count
from typing import Any

import numpy as np
import scipy.sparse as sp
from Orange.data import Domain, Table, Variable
from Orange.data.util import SharedComputeValue
from Orange.preprocess.transformation import Identity

from orangecontrib.orngtext.core.arrays import Ints
from orangecontrib.orngtext.errors import TextError


def domain_of(table: Table) -> Domain:
    """The domain of what a script passed as its table."""
    if not isinstance(table, Table):
        raise TextError(
            f"This needs an Orange Table, not {type(table).__name__}. Get one from "
            "orngtext.load(path), or from Orange.data.table_from_frame(frame)."
        )
    return table.domain


def original(variable: Variable) -> Variable:
    """The variable before any renaming, as by Edit Domain."""
    while isinstance(variable.compute_value, Identity):
        variable = variable.compute_value.variable
    return variable


def column_names(table: Table) -> set[str]:
    return {variable.name for variable in chain(table.domain.variables, table.domain.metas)}


def free_name(name: str, taken: Collection[str]) -> str:
    """The name, or else the first of `name (2)`, `name (3)`... that is not taken."""
    numbered = (f"{name} ({number})" for number in count(2))
    return next(option for option in chain([name], numbered) if option not in taken)


def column(table: Table, variable: Variable) -> np.ndarray:
    """The values of one of the table's own variables."""
    for array, variables in (
        (table.metas, table.domain.metas),
        (table.Y if table.Y.ndim == 2 else table.Y[:, None], table.domain.class_vars),
        (table.X, table.domain.attributes),
    ):
        for index, other in enumerate(variables):
            if other is variable:
                values = _dense(array[:, index]).ravel()
                return values.astype(float) if variable.is_primitive() else values
    return table.get_column(variable)


def with_attributes(table: Table, attributes: Sequence[Variable], values: Any) -> Table:
    """A plain table with the same rows, class and metas, and these attributes."""
    return _rebuilt(table, attributes, values, table.domain.metas, table.metas.copy())


def keep_attributes(table: Table, indices: Ints) -> Table:
    attributes = table.domain.attributes
    values = table.X[:, indices] if len(indices) else np.empty((len(table), 0))
    return with_attributes(table, [attributes[i] for i in indices.tolist()], values)


def with_metas(
    table: Table, added: Sequence[tuple[Variable, Any]], dropped: Collection[Variable] = ()
) -> Table:
    """The table with further metas, given with their values.

    A name in use gets a number, unless it is a term's: then the term's column gets one.
    """
    kept = [i for i, variable in enumerate(table.domain.metas) if variable not in dropped]
    variables = [table.domain.metas[i] for i in kept]
    metas = np.empty((len(table), len(kept) + len(added)), object)
    metas[:, : len(kept)] = _dense(table.metas)[:, kept]
    taken = column_names(table) - {variable.name for variable in dropped}
    attributes = list(table.domain.attributes)
    for variable, values in added:
        name = free_name(variable.name, taken)
        taken.add(name)
        if name != variable.name and (index := _term_named(attributes, variable.name)) is not None:
            attributes[index], name = attributes[index].copy(name=name), variable.name
        metas[:, len(variables)] = values
        variables.append(variable if name == variable.name else variable.copy(name=name))
    return _rebuilt(table, attributes, table.X.copy(), variables, metas)


def _term_named(attributes: Sequence[Variable], name: str) -> int | None:
    named = (index for index, variable in enumerate(attributes) if variable.name == name)
    return next(
        (i for i in named if isinstance(attributes[i].compute_value, SharedComputeValue)), None
    )


def _rebuilt(
    table: Table, attributes: Sequence[Variable], values: Any, metas: Sequence[Variable], cells: Any
) -> Table:
    # The constructor would check every attribute in Python. Callers keep the names distinct.
    domain = Domain([], table.domain.class_vars, metas)
    domain.attributes = tuple(attributes)
    domain._variables = domain.attributes + domain.class_vars
    if sp.issparse(values) and np.shape(base := values.data.base) == values.data.shape:
        # SciPy keeps a view of the whole array, and Orange would copy it for being a view.
        values.data = base if base.dtype == values.dtype else values.data
    result = Table.from_numpy(
        domain,
        values,
        table.Y.copy(),
        cells,
        table.W.copy(),
        dict(table.attributes),
        table.ids.copy(),
    )
    result.name = table.name
    return result


def _dense(array: Any) -> np.ndarray:
    return array.toarray() if sp.issparse(array) else array

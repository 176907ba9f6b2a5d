"""The widget's outputs. A table is only built when another widget asks for it."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from Orange.data import Table
from orangewidget.utils.signals import LazyValue

from orangecontrib.orngtext.tables.biplot import results
from orangecontrib.orngtext.widgets.biplot.exploration import Exploration
from orangecontrib.orngtext.widgets.biplot.selection import Selection


def outputs(exploration: Exploration, selection: Selection) -> dict[str, Any]:
    """What to send, by the name of the output."""
    analysis, new, new_table = exploration.analysis, exploration.new, exploration.new_table
    documents = selection.documents(analysis)
    tables = {
        "documents": _lazy(len(documents), results.documents_table, analysis, documents),
        "terms": _lazy(len(selection.terms), results.terms_table, analysis, selection.terms),
        "inertia": results.inertia_table(analysis),
        "selected": None,
        "groups": None,
        "new_documents": None,
    }
    if count := int(np.count_nonzero(documents)):
        tables["selected"] = _lazy(count, results.selected_table, analysis, documents)
    if analysis.group_by is not None:
        tables["groups"] = _lazy(
            len(selection.rows), results.groups_table, analysis, selection.rows
        )
    if new is not None:
        tables["new_documents"] = _lazy(
            len(new.points), results.projected_table, new_table, new.points
        )
    return tables


def _lazy(length: int, build: Callable[..., Table], *arguments: Any) -> Any:
    return LazyValue[Table](partial(build, *arguments), length=length)

"""The widget's outputs. Large tables take seconds, so only those that are wanted get built."""

from collections.abc import Callable, Collection
from functools import cache, partial
from typing import Any

import numpy as np
from Orange.data import Table
from Orange.widgets.widget import Output, OWWidget
from orangewidget.utils import getmembers
from orangewidget.utils.signals import LazyValue

from orangecontrib.orngtext.core.arrays import Ints
from orangecontrib.orngtext.core.biplot.scene import NEW, ROWS, TERMS
from orangecontrib.orngtext.progress import Progress
from orangecontrib.orngtext.tables.biplot import results
from orangecontrib.orngtext.widgets.biplot.selection import Selection


class OutputTables:
    """The tables of one selection, by the names of their outputs."""

    def __init__(self, selection: Selection) -> None:
        self._tables: dict[str, tuple[Callable[[], Table], int]] = {}
        analysis, new = selection.exploration.analysis, selection.exploration.new
        documents, groups = selection.documents, selection.groups

        def offer(name: str, build: Callable[..., Table], own: Ints, length: int = 0) -> None:
            self._tables[name] = cache(partial(build, own)), length or len(own)

        if count := int(np.count_nonzero(documents)):
            offer("Selected Documents", partial(results.selected_table, analysis), documents, count)
        offer("Documents", partial(results.documents_table, analysis), documents)
        offer("Terms", partial(results.terms_table, analysis), groups[TERMS])
        if analysis.group_by is not None:
            offer("Groups", partial(results.groups_table, analysis), groups[ROWS])
        if new is not None:
            offer(
                "New Documents",
                partial(results.projected_table, new.table, new.points),
                groups[NEW],
            )
        self._tables["Inertia"] = partial(results.inertia_table, analysis), len(analysis.inertias)

    def build(self, names: Collection[str], progress: Progress) -> None:
        """In a worker, so that the canvas finds these tables ready."""
        for done, name in enumerate(self._tables.keys() & names):
            progress(done / len(names))
            self._tables[name][0]()

    def send(self, widget: OWWidget) -> None:
        for _, output in getmembers(widget.Outputs, Output):
            build, length = self._tables.get(output.name, (None, 0))
            output.send(build and LazyValue[Table](build, length=length))


def workflow_of(widget: OWWidget) -> Any:
    """None outside a canvas."""
    return getattr(widget.signalManager, "workflow", lambda: None)()


def linked_outputs(widget: OWWidget) -> set[str]:
    if (workflow := workflow_of(widget)) is None:
        return set()
    node = workflow.node_for_widget(widget)
    return {link.source_channel.name for link in workflow.links if link.source_node is node}

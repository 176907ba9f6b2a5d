"""The Text Correspondence Analysis widget."""

from functools import partial
from os import PathLike
from typing import Any

import numpy as np
from AnyQt.QtCore import QSize, Qt
from AnyQt.QtWidgets import QApplication
from Orange.data import Table
from Orange.widgets import gui
from Orange.widgets.settings import Setting
from Orange.widgets.widget import Input, Msg, Output, OWWidget
from orangewidget.utils.saveplot import save_plot

from orangecontrib.orngtext.core.arrays import Ints
from orangecontrib.orngtext.core.biplot.picking import Hits
from orangecontrib.orngtext.core.biplot.scene import ROWS, TERMS
from orangecontrib.orngtext.tables.biplot.options import AUTOMATIC, BiplotOptions
from orangecontrib.orngtext.tables.correspondence import Analysis
from orangecontrib.orngtext.widgets import resource
from orangecontrib.orngtext.widgets.base import TextWidget
from orangecontrib.orngtext.widgets.biplot import texts
from orangecontrib.orngtext.widgets.biplot.controls import Controls
from orangecontrib.orngtext.widgets.biplot.exploration import (
    Exploration,
    Request,
    explore,
    with_new,
)
from orangecontrib.orngtext.widgets.biplot.explorer import Explorer
from orangecontrib.orngtext.widgets.biplot.export import WRITERS
from orangecontrib.orngtext.widgets.biplot.outputs import OutputTables, linked_outputs, workflow_of
from orangecontrib.orngtext.widgets.biplot.report import report
from orangecontrib.orngtext.widgets.biplot.selection import Saved, Selection

_NO_DATA = "Connect documents with terms, as from Bag of Words, or any table of counts."


class OWCorrespondenceAnalysis(TextWidget):
    name = "Text Correspondence Analysis"
    description = "Explore documents and their terms together, in a biplot."
    icon = resource("icons", "CorrespondenceAnalysis.svg")
    priority = 80
    keywords = "text correspondence analysis, biplot, ca, map, key terms, contingency table"

    class Inputs:
        documents = Input("Documents", Table, default=True)
        new_documents = Input("New Documents", Table)
        subset = Input("Document Subset", Table)

    class Outputs:
        selected = Output("Selected Documents", Table, default=True, dynamic=False)
        documents = Output("Documents", Table, dynamic=False)
        terms = Output("Terms", Table, dynamic=False)
        groups = Output("Groups", Table, dynamic=False)
        new_documents = Output("New Documents", Table, dynamic=False)
        inertia = Output("Inertia", Table, dynamic=False)

    class Warning(TextWidget.Warning):
        new_documents = Msg("The new documents cannot be shown. {}")
        subset_elsewhere = Msg("The subset has documents that are not in the data.")

    class Information(OWWidget.Information):
        missing = Msg("Missing values count as 0.")
        unplaced = Msg("{} cannot be drawn: empty, or with no term in common with the rest.")

    axes_count: int = Setting(20)
    set_aside_odd: bool = Setting(True)
    scaling: str = Setting("symmetric")
    documents_shown: int = Setting(100, schema_only=True)
    terms_shown: int = Setting(BiplotOptions.terms)
    labels_shown: int = Setting(BiplotOptions.labels)
    symbol_size: int = Setting(100)
    centroids: bool = Setting(True)
    greyscale: bool = Setting(False)
    auto_commit: bool = Setting(True)

    group_by: str = Setting("", schema_only=True)
    attr_colour: str = Setting(AUTOMATIC, schema_only=True)
    attr_shape: str = Setting("", schema_only=True)
    attr_size: str = Setting("", schema_only=True)
    attr_label: str = Setting(AUTOMATIC, schema_only=True)
    chosen_axes: tuple[int, int] = Setting((1, 2), schema_only=True)
    views_category: str = Setting("", schema_only=True)
    saved_selection: Saved = Setting([], schema_only=True)
    rows_aside: list[int] = Setting([], schema_only=True)
    terms_aside: list[str] = Setting([], schema_only=True)
    moved_labels: dict[str, list[tuple[str, str, float, float]]] = Setting({}, schema_only=True)

    graph_name = "plot"
    mainArea_width_height_ratio = None

    def __init__(self) -> None:
        super().__init__()
        self.data: Table | None = None
        self.new_data: Table | None = None
        self.subset_ids: Ints | None = None
        self.selection: Selection | None = None
        self._tables: OutputTables | None = None
        self._subset_rows: Ints | None = None
        self._data_changed = self._new_data_changed = self._is_analysing = False

        self.panel = Controls(self)
        gui.auto_send(self.buttonsArea, self, "auto_commit")
        self.explorer = explorer = Explorer(self.mainArea)
        self.mainArea.layout().addWidget(explorer)
        self.plot, self.side = explorer.plot, explorer.side
        self.plot.picked.connect(self.select)
        self.plot.labels_moved.connect(self._save_labels)
        explorer.axis_stepped.connect(self.panel.scree.step)
        explorer.pair_stepped.connect(self.panel.scree.step_pair)
        explorer.set_aside_requested.connect(self.panel.ask_what_to_set_aside)
        explorer.summary.linkActivated.connect(self._on_link)
        self.side.views.view_chosen.connect(self.set_axes)
        self.side.views.category_chosen.connect(self._set_category)
        if (workflow := workflow_of(self)) is not None:
            workflow.link_added.connect(self._on_new_link)
        self.panel.offer_variables(None)
        self._clear(_NO_DATA)

    def sizeHint(self) -> QSize:
        return QSize(1320, 690)

    @property
    def analysis(self) -> Analysis | None:
        return None if self.selection is None else self.selection.exploration.analysis

    @property
    def axes(self) -> tuple[int, int]:
        """The chosen axes if the analysis has them."""
        x, y = self.chosen_axes
        fits = self.analysis is None or max(x, y) <= len(self.analysis.inertias)
        return (x, y) if fits else (1, 2)

    @Inputs.documents
    def set_documents(self, table: Table | None) -> None:
        self.data, self._data_changed = table, True
        self.panel.offer_variables(table)

    @Inputs.new_documents
    def set_new_documents(self, table: Table | None) -> None:
        self.new_data, self._new_data_changed = table, True

    @Inputs.subset
    def set_subset(self, table: Table | None) -> None:
        self.subset_ids = None if table is None else table.ids

    def handleNewSignals(self) -> None:
        data, new = self._data_changed, self._new_data_changed
        self._data_changed = self._new_data_changed = False
        if data:
            self._clear("Analysing…")
        if data or (new and (self.selection is None or self._is_analysing)):
            self.analyse()
        elif new and self.selection is not None:
            self._is_analysing = True
            self.run(partial(with_new, self.selection.exploration, self.new_data), self._show)
        else:
            self._find_subset()
            self.redraw()

    def analyse(self) -> None:
        if self.data is None:
            self.reset()
            return
        request = Request(
            self.data,
            self.axes_count,
            self.panel.chosen("group_by"),
            self.set_aside_odd,
            tuple(self.rows_aside),
            tuple(self.terms_aside),
        )
        self._is_analysing = True
        self.run(partial(explore, request, self.new_data), self._show)

    def reset(self) -> None:
        super().reset()
        self._clear(_NO_DATA if self.data is None else "")

    def stop_or_resume(self) -> None:
        # Whichever work was cancelled, the analysis went with it.
        if self.task is None:
            self.analyse()
        else:
            super().stop_or_resume()

    def fail(self, message: object) -> None:
        super().fail(message)
        self.plot.show_scene(None, str(message))

    def _clear(self, placeholder: str) -> None:
        self.selection = self._subset_rows = self._tables = None
        self._is_analysing = False
        self.explorer.explore(None, "", placeholder)
        self.panel.show_axes(None, self.axes)
        self.panel.set_aside.setEnabled(False)
        self.panel.restore.setEnabled(bool(self.rows_aside or self.terms_aside))
        self.Information.clear()
        self.Warning.new_documents.clear()
        self.Warning.subset_elsewhere.clear()

    def _show(self, exploration: Exploration) -> None:
        analysis, new = exploration.analysis, exploration.new
        is_refit = analysis is not self.analysis
        self._is_analysing = False
        self.explorer.explore(exploration, texts.summary(analysis, not self.set_aside_odd))
        self.selection = Selection.restored(self.saved_selection, exploration)
        self.Warning.new_documents(exploration.new_problem, shown=bool(exploration.new_problem))
        unplaced = texts.unplaced(analysis, new)
        self.Information.unplaced(unplaced, shown=bool(unplaced))
        self.Information.missing(
            shown=not analysis.is_text and analysis.table.has_missing_attribute()
        )
        self.panel.restore.setEnabled(bool(analysis.rows_aside.any() or analysis.terms_aside.any()))
        self._find_subset()
        if is_refit:
            self.plot.go_home()
        self.panel.show_axes(analysis, self.axes)
        self.redraw()
        self.commit.now()

    def _find_subset(self) -> None:
        analysis, ids = self.analysis, self.subset_ids
        self._subset_rows = None
        self.Warning.subset_elsewhere.clear()
        if analysis is not None and ids is not None:
            rows = analysis.row_of_document[np.isin(analysis.table.ids, ids)]
            self._subset_rows = rows[rows >= 0]
            self.Warning.subset_elsewhere(shown=not np.isin(ids, analysis.table.ids).all())

    # The view

    def redraw(self) -> None:
        if self.selection is None:
            return
        analysis, groups = self.selection.exploration.analysis, self.selection.groups
        self.explorer.draw(self.selection, self.panel.options(), self._subset_rows)
        self.plot.restore_labels(self.moved_labels.get(self._view_name(), []))
        self.side.views.offer(analysis, self.panel.categories(analysis), self.category)
        self.panel.set_aside.setEnabled(bool(groups[ROWS].any() or groups[TERMS].any()))

    def on_new_view(self) -> None:
        self.panel.show_axes(self.analysis, self.axes)
        self.plot.go_home()
        self.redraw()

    def set_axes(self, x: int, y: int) -> None:
        self.chosen_axes = x, y
        self.on_new_view()

    def find_views(self) -> None:
        self.side.views.search()
        self.explorer.open_tab(self.side.views)

    def _set_category(self, category: str) -> None:
        self.views_category = category
        self.redraw()

    def _view_name(self) -> str:
        return "{} {} {} {}".format(self.panel.chosen("group_by"), self.scaling, *self.axes)

    def _save_labels(self) -> None:
        self.moved_labels = {**self.moved_labels, self._view_name(): self.plot.saved_labels()}

    # Selection and outputs

    def select(self, hits: Hits, modifiers: Any = Qt.NoModifier) -> None:
        if self.selection is not None:
            self.selection = self.selection.changed(hits, modifiers)
            self.saved_selection = self.selection.saved()
            self.redraw()
            self.commit.deferred()

    def set_aside(self, keys: list[int], terms: list[str]) -> None:
        self.rows_aside = sorted({*self.rows_aside, *keys})
        self.terms_aside = sorted({*self.terms_aside, *terms})
        self.saved_selection = []
        self.analyse()

    def restore(self) -> None:
        self.rows_aside, self.terms_aside = [], []
        self.analyse()

    def _on_link(self, link: str) -> None:
        if link == "odd":
            self.panel.odd.click()
        else:
            self.restore()

    @gui.deferred
    def commit(self) -> None:
        # An analysis in progress will send its own tables.
        if self.selection is None or self._is_analysing:
            return
        self._tables = tables = OutputTables(self.selection)
        if (linked := linked_outputs(self)) or self.task is not None:
            self.run(partial(tables.build, linked), lambda _: tables.send(self))
        else:
            tables.send(self)

    def _on_new_link(self, link: Any) -> None:
        """The canvas holds a signal back while its widget is at work."""
        if self._tables is None or self.task is not None:
            return
        if link.source_node is workflow_of(self).node_for_widget(self):
            self.run(partial(self._tables.build, {link.source_channel.name}), lambda _: None)

    # Pictures and the report

    def save_figure(self, path: str | PathLike[str]) -> None:
        """Write the plot to a .png, .svg or .pdf file."""
        self.explorer.picture().save(path)

    def save_graph(self) -> None:
        if self.analysis is not None:
            save_plot(self.explorer.picture(), WRITERS)

    def copy_to_clipboard(self) -> None:
        if self.analysis is not None:
            QApplication.clipboard().setImage(self.explorer.picture().render(2)[0])

    def send_report(self) -> None:
        if self.analysis is not None:
            picture = self.explorer.picture()
            self.report_raw(report(self.analysis, self.panel.options(), picture, self.side))

    def onDeleteWidget(self) -> None:
        self._clear("")
        super().onDeleteWidget()

"""The Text Distance widget."""

from functools import partial

from AnyQt.QtCore import QSize, Qt
from AnyQt.QtWidgets import QLabel, QSplitter, QTableView
from Orange.data import Table
from Orange.misc import DistMatrix
from Orange.widgets import gui
from Orange.widgets.settings import Setting
from Orange.widgets.widget import Input, Msg, Output

from orangecontrib.orngtext.core.histogram import Histogram
from orangecontrib.orngtext.tables.neighbours import SAMPLE, Neighbours, find_neighbours
from orangecontrib.orngtext.widgets import resource
from orangecontrib.orngtext.widgets.base import TextWidget, counted, plain_label
from orangecontrib.orngtext.widgets.features import form_box
from orangecontrib.orngtext.widgets.panes.histogram import HistogramPane
from orangecontrib.orngtext.widgets.panes.table import Column, TablePane
from orangecontrib.orngtext.widgets.panes.texts import TextPair, as_html, beginning


class OWTextDistance(TextWidget):
    name = "Text Distance"
    description = "Cosine distances between documents, and their near-duplicates."
    icon = resource("icons", "TextDistance.svg")
    priority = 70
    keywords = "cosine, similarity, duplicates, nearest neighbours, distance matrix"

    class Inputs:
        documents = Input("Documents", Table)

    class Outputs:
        distances = Output("Distances", DistMatrix, default=True, dynamic=False)
        # Otherwise the canvas would link this one to MDS.
        duplicates = Output("Near-Duplicates", Table, explicit=True, dynamic=False)

    class Warning(TextWidget.Warning):
        empty = Msg("{} without terms: at distance 1 from every other.")

    limit: float = Setting(0.1)

    def __init__(self) -> None:
        super().__init__()
        self.found: Neighbours | None = None
        self.summary = plain_label(gui.vBox(self.controlArea, "Distances (1 − cosine)"))
        _, form = form_box(self.controlArea, "Near-duplicates")
        spin = gui.doubleSpin(
            None, self, "limit", 0, 1, 0.01, callback=self._on_limit, keyboardTracking=False
        )
        spin.setAlignment(Qt.AlignRight)
        spin.setToolTip("Documents at most so far apart are near-duplicates. 0: the same terms.")
        form.addRow("Max. distance:", spin)
        self.duplicates_label = QLabel(wordWrap=True)
        form.addRow(self.duplicates_label)
        gui.rubber(self.controlArea)

        splitter = QSplitter(Qt.Vertical, self, childrenCollapsible=False)
        plots = QSplitter(Qt.Horizontal, splitter, childrenCollapsible=False)
        self.pairs_plot, self.nearest_plot = HistogramPane(plots), HistogramPane(plots)
        self.nearest_plot.dragged.connect(self._show_limit)
        self.nearest_plot.dropped.connect(self._on_drop)
        self.table = TablePane(splitter, "Search the closest pairs…")
        self.table.view.setSelectionMode(QTableView.SingleSelection)
        self.table.selection_changed.connect(self._show_texts)
        self.texts = TextPair(splitter)
        splitter.setSizes([200, 220, 180])
        self.mainArea.layout().addWidget(splitter)
        self._show(None)

    def sizeHint(self) -> QSize:
        return QSize(1000, 660)

    @Inputs.documents
    def set_documents(self, data: Table | None) -> None:
        # The old matrix may take gigabytes, so it goes before the new one is made.
        self.reset()
        if data is not None:
            self.run(partial(find_neighbours, data), self._finish)

    def _finish(self, found: Neighbours) -> None:
        self._show(found)
        self.Outputs.distances.send(found.matrix)
        self._on_limit()

    def reset(self) -> None:
        super().reset()
        self._show(None)

    def _show(self, found: Neighbours | None) -> None:
        self.found = found
        self.Warning.empty.clear()
        if found is None:
            self.summary.setText("No distances.")
            for part in (self.duplicates_label, self.table, self.texts):
                part.clear()
            for plot in (self.pairs_plot, self.nearest_plot):
                plot.show_histogram(None)
            return
        size = len(found.matrix)
        self.Warning.empty(counted(found.empty, "document"), shown=found.empty > 0)
        self.summary.setText(
            f"{counted(size, 'document')}\n{counted(size * (size - 1) // 2, 'pair')}\n"
            f"Median: {'about ' * (size > SAMPLE)}{found.median:.3f}"
        )
        among = f"among {SAMPLE:,} of the" if size > SAMPLE else "between all"
        self.pairs_plot.show_histogram(
            Histogram.of(found.sampled, (0, 1)), f"Distances {among} documents", "Pairs"
        )
        self.nearest_plot.show_histogram(
            Histogram.of(found.to_nearest, (0, 1)), "Distance to the nearest document", "Documents"
        )
        self.table.set_columns(
            [
                Column("Document", found.pair_names[:, 0]),
                Column("Close to", found.pair_names[:, 1]),
                Column("Distance", found.pair_distances, ".3f", bar=True),
            ]
        )
        self.table.select([0])
        self._show_texts()

    def _show_texts(self) -> None:
        if self.found is None or not self.found.texts or not self.table.selected:
            self.texts.clear()
            return
        pair = self.table.selected[0]
        shown = (beginning(self.found.texts[row]) for row in self.found.pairs[pair])
        bodies = (f"<p>{as_html(text)}</p>{ending}" for text, ending in shown)
        self.texts.show_pair(self.found.pair_names[pair], bodies)

    def _show_limit(self, limit: float) -> None:
        if found := self.found:
            self.nearest_plot.show_cut(limit, False, found.to_nearest <= limit)
            documents = counted(found.documents_within(limit), "document")
            self.duplicates_label.setText(f"{documents} within {limit:.2f} of another")

    def _on_drop(self, limit: float) -> None:
        self.limit = min(limit, 1.0)
        self._on_limit()

    def _on_limit(self) -> None:
        self._show_limit(self.limit)
        if self.found:
            self.Outputs.duplicates.send(self.found.table_within(self.limit))

    def send_report(self) -> None:
        if self.found is None:
            return
        facts = {
            "Distance": "1 − cosine",
            "Features": self.found.features,
            "Result": "; ".join(self.summary.text().lower().splitlines()),
            "Near-duplicates": self.duplicates_label.text(),
        }
        self.report_facts("", facts.items())
        self.report_plot("Distribution", self.pairs_plot.getPlotItem())
        self.report_raw("Closest pairs", self.table.as_html(10))

"""The tab that ranks the measures on a labelled sample, and plots their curves."""

import numpy as np
import pyqtgraph as pg
from AnyQt.QtCore import Qt
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtGui import QColor, QPalette
from AnyQt.QtWidgets import QHBoxLayout, QPushButton, QSplitter, QVBoxLayout, QWidget
from Orange.widgets.visualize.utils.plotutils import PlotWidget

from orangecontrib.orngtext.core.evaluation import RECALLS
from orangecontrib.orngtext.tables.candidates import Scoring
from orangecontrib.orngtext.tables.evaluation import Evaluation
from orangecontrib.orngtext.widgets.base import plain_label
from orangecontrib.orngtext.widgets.panes.table import Column, TablePane

# Mid tones, which show on a light and on a dark background.
_COLOURS = "#2a9fe0", "#e8483c", "#3fae49", "#f0901e", "#b065d6", "#18b5ac", "#e667ac", "#a08a5a"
# Measures often tie, and a dashed curve lets the one below it show.
_STYLES = Qt.SolidLine, Qt.DashLine, Qt.DotLine


class EvaluationPane(QWidget):
    """Plots the selected rows; with none selected, each measure with its best pattern."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.evaluation: Evaluation | None = None
        layout = QVBoxLayout(self)
        head = QWidget(self)
        QHBoxLayout(head).setContentsMargins(0, 0, 0, 0)
        self.caption = plain_label(head)
        head.layout().setStretch(0, 1)
        self.use_button = QPushButton("Use Measure", head, autoDefault=False)
        self.use_button.setToolTip("Rank the phrases by the selected row, or else by the best")
        head.layout().addWidget(self.use_button)
        layout.addWidget(head)

        splitter = QSplitter(Qt.Vertical, self, childrenCollapsible=False)
        self.plot = PlotWidget(splitter, enableMenu=False)
        self.plot.setMouseEnabled(False, False)
        self.plot.hideButtons()
        self.plot.setLabels(bottom="Recall (%)", left="Precision (%)")
        self.plot.addItem(pg.InfiniteLine(95, pen=pg.mkPen(QColor("gray"), style=Qt.DotLine)))
        self.legend = self.plot.addLegend(offset=(10, -10), colCount=2)
        self.table = TablePane(splitter, "")
        splitter.setSizes([560, 440])
        layout.addWidget(splitter, 1)

        self.table.selection_changed.connect(self._draw)
        self.table.view.doubleClicked.connect(self._choose)
        self.use_button.clicked.connect(self._choose)

    def show_message(self, message: str) -> None:
        self.evaluation = None
        self.caption.setText(message)
        self.table.clear()
        self._draw()

    def show_evaluation(self, evaluation: Evaluation) -> None:
        self.evaluation = evaluation
        self.caption.setText(str(evaluation))
        curves = evaluation.curves.values()

        def shares(title: str, values: list[float], tip: str) -> Column:
            return Column(title, np.array(values), ".1%", bar=True, tip=tip)

        precision = "The share of collocations among the sample's phrases met by this recall"
        depth = "The share of all candidates that must be read for 95% recall. Less is better"
        self.table.set_columns(
            [
                Column("Measure", [str(scoring) for scoring in evaluation.curves]),
                shares("Precision at 95%", [each.precision for each in curves], precision),
                shares("β", [each.beta for each in curves], depth),
                shares("Precision at 100%", [each.precisions[-1] for each in curves], precision),
            ]
        )
        self._draw()

    def _scorings(self) -> list[Scoring]:
        ranked = list(self.evaluation.curves) if self.evaluation else []
        if self.table.selected:
            return [ranked[row] for row in self.table.selected[: len(_COLOURS)]]
        best = {scoring.measure: scoring for scoring in reversed(ranked)}
        return sorted(best.values(), key=ranked.index)

    def _draw(self) -> None:
        for item in self.plot.listDataItems()[:]:
            self.plot.removeItem(item)
        self.use_button.setEnabled(self.evaluation is not None)
        self.legend.setLabelTextColor(self.palette().color(QPalette.Text))
        lowest = 90.0
        for index, scoring in enumerate(self._scorings()):
            assert self.evaluation is not None
            precisions = 100 * self.evaluation.curves[scoring].precisions
            pen = pg.mkPen(_COLOURS[index], width=2, style=_STYLES[index % len(_STYLES)])
            self.plot.plot(RECALLS, precisions, pen=pen, name=str(scoring), antialias=True)
            lowest = min(lowest, precisions.min())
        # The room below the curves is the legend's.
        self.plot.setRange(xRange=(0, 100), yRange=(max(1.3 * lowest - 30, 0), 100), padding=0.03)

    def _choose(self) -> None:
        self.chosen.emit(self._scorings()[0])

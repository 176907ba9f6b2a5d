"""A histogram with a threshold that can be dragged."""

import numpy as np
import pyqtgraph as pg
from AnyQt.QtCore import QSize, Qt
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtGui import QColor
from AnyQt.QtWidgets import QWidget
from Orange.widgets.visualize.utils.plotutils import PlotWidget

from orangecontrib.orngtext.core.arrays import Ints, Mask
from orangecontrib.orngtext.core.histogram import Histogram, log_position, log_ticks
from orangecontrib.orngtext.widgets.panes.table import POSITIVE

_OTHERS, _LINE = QColor(150, 150, 150, 110), QColor(240, 120, 30)


class HistogramPane(PlotWidget):
    """Heights are logarithmic. The signals carry the threshold, during a drag and at its end."""

    dragged = Signal(float)
    dropped = Signal(float)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, enableMenu=False)
        self.histogram: Histogram | None = None
        self._keeps_high = True
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.getAxis("bottom").setStyle(maxTickLevel=0)
        self.getAxis("bottom").enableAutoSIPrefix(False)
        self.getPlotItem().setContentsMargins(6, 10, 12, 6)
        self.setMinimumSize(200, 140)
        self.all_bars, self.marked_bars = (
            pg.BarGraphItem(x0=[], x1=[], height=[], brush=colour, pen=pg.mkPen(None))
            for colour in (_OTHERS, POSITIVE)
        )
        self.line = pg.InfiniteLine(
            movable=True, pen=pg.mkPen(_LINE, width=2), hoverPen=pg.mkPen(_LINE, width=4)
        )
        self.line.addMarker("<|>", 0.9, 11)
        self.line.setCursor(Qt.SizeHorCursor)
        self.line.setToolTip("Drag to change the threshold")
        self.line.sigDragged.connect(lambda: self._tell(self.dragged))
        self.line.sigPositionChangeFinished.connect(lambda: self._tell(self.dropped))
        for item in (self.all_bars, self.marked_bars, self.line):
            self.addItem(item)
        self.show_histogram(None)

    def sizeHint(self) -> QSize:
        return QSize(400, 240)

    def show_histogram(self, histogram: Histogram | None, across: str = "", up: str = "") -> None:
        """Draw the bars, all marked, without a line. The titles are read as HTML."""
        self.histogram = histogram
        self.line.hide()
        for item in (self.all_bars, self.marked_bars):
            item.setVisible(histogram is not None)
        for side, title in (("bottom", across), ("left", up)):
            self.setLabel(side, title)
            self.showAxis(side, histogram is not None)
        if histogram is None:
            return
        counts, edges = histogram.counts(), histogram.position(histogram.edges)
        self._draw(self.all_bars, counts)
        self._draw(self.marked_bars, counts)
        tallest = max(counts.max(), 1)
        self.getAxis("left").setTicks([[(log_position(n), f"{n:,}") for n in log_ticks(tallest)]])
        self.getAxis("bottom").setTicks(_whole_ticks(histogram) if histogram.is_whole else None)
        self.setXRange(edges[0], edges[-1], padding=0.02)
        self.setYRange(0, 1.08 * float(log_position(tallest)), padding=0)
        self.line.setBounds((edges[0], edges[-1]))

    def show_cut(self, threshold: float, keeps_high: bool, marked: Mask) -> None:
        """Place the line, and colour only the marked values."""
        if self.histogram is None:
            return
        self._keeps_high = keeps_high
        self._draw(self.marked_bars, self.histogram.counts(marked))
        if not self.line.moving:
            self.line.setValue(self.histogram.cut_position(threshold, keeps_high))
        self.line.show()

    def _draw(self, bars: pg.BarGraphItem, counts: Ints) -> None:
        assert self.histogram is not None
        edges = self.histogram.position(self.histogram.edges)
        gap, filled = 0.08 * np.diff(edges).min(), counts > 0
        starts, ends = edges[:-1][filled] + gap, edges[1:][filled] - gap
        bars.setOpts(x0=starts, x1=ends, height=log_position(counts[filled]))

    def _tell(self, signal: Signal) -> None:
        if self.histogram is not None:
            signal.emit(self.histogram.threshold_at(self.line.value(), self._keeps_high))


def _whole_ticks(histogram: Histogram) -> list[list[tuple[float, str]]]:
    low, high = int(histogram.edges[0] + 0.5), int(histogram.edges[-1] - 0.5)
    if histogram.is_log:
        values = [n for n in (0, *log_ticks(high, roomy=True)) if n >= low]
        values = values if len(values) > 1 else [low, high]
    else:
        stride = 1 if high - low < 16 else 5
        values = [n for n in range(low, high + 1) if n % stride == 0]
    return [[(float(histogram.position(n)), f"{n:,}") for n in values]]

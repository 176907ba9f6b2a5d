"""The plots of one division: its documents, the scores of its number, and its normality."""

from collections.abc import Collection, Sequence

import pyqtgraph as pg
from AnyQt.QtCore import QSignalBlocker, Qt
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtGui import QColor, QPalette
from AnyQt.QtWidgets import QComboBox, QHBoxLayout, QLabel, QVBoxLayout, QWidget
from Orange.widgets.visualize.utils.plotutils import PlotWidget

from orangecontrib.orngtext.core.arrays import Floats
from orangecontrib.orngtext.core.clusters.diagnostics import Cloud
from orangecontrib.orngtext.core.clusters.division import Curves, Division
from orangecontrib.orngtext.core.clusters.mixture import FAMILIES
from orangecontrib.orngtext.widgets.base import plain_tooltip
from orangecontrib.orngtext.widgets.clusters.tree import colours_of

_GREY = QColor(140, 140, 140)
_CURVE_STYLES = (
    ("#46befa", "o"),
    ("#ed462f", "s"),
    ("#3cb44b", "t"),
    ("#f59e22", "d"),
    ("#a070e0", "t1"),
    ("#b08968", "p"),
)
_LONGEST_LABEL = 26
_MOST_LABELS = 20


class _Page(QWidget):
    """Plots side by side, over a row with a caption and any controls."""

    def __init__(self, *titles: tuple[str, str]) -> None:
        super().__init__()
        self.plots = [_plot(self, across, up) for across, up in titles]
        self.caption = QLabel(self, textFormat=Qt.PlainText, wordWrap=True)
        above, self.below = QHBoxLayout(), QHBoxLayout()
        for plot in self.plots:
            above.addWidget(plot, 1)
        self.below.addWidget(self.caption, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.addLayout(above, 1)
        layout.addLayout(self.below)
        self.choosers: list[QComboBox] = []

    def clear(self) -> None:
        self.caption.clear()
        for plot in self.plots:
            plot.getPlotItem().clear()
            plot.enableAutoRange()

    def _add_chooser(self, title: str, tip: str) -> QComboBox:
        chooser = QComboBox(self, toolTip=tip, sizeAdjustPolicy=QComboBox.AdjustToContents)
        self.below.addWidget(QLabel(title, self))
        self.below.addWidget(chooser)
        self.choosers.append(chooser)
        return chooser

    def _offer_components(self, count: int) -> None:
        for default, chooser in enumerate(self.choosers):
            if chooser.count() != count:
                with QSignalBlocker(chooser):
                    chooser.clear()
                    chooser.addItems([str(number) for number in range(1, count + 1)])
                    chooser.setCurrentIndex(min(default, count - 1))


class DocumentsPage(_Page):
    """Sibling clusters on two components. A click on a document gives its cluster's name."""

    clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__(("", ""))
        self._shown: tuple[Sequence[Cloud], Collection[str], Sequence[str]] = (), (), ()
        for title, way in (("x:", "across"), ("y:", "up")):
            chooser = self._add_chooser(title, f"The component that runs {way}")
            chooser.activated.connect(lambda: self.show_clouds(*self._shown))
        self.plots[0].setMouseEnabled(True, True)
        self.plots[0].showButtons()

    def clear(self) -> None:
        super().clear()
        self._shown = (), (), ()

    def show_clouds(
        self, clouds: Sequence[Cloud], chosen: Collection[str], names: Sequence[str]
    ) -> None:
        """With any `chosen`, the other clusters fade. `names` are those of all documents."""
        self.clear()
        if not clouds:
            return
        self._shown, [plot] = (clouds, chosen, names), self.plots
        self._offer_components(clouds[0].points.shape[1])
        plane = [chooser.currentIndex() for chooser in self.choosers]
        for side, component in zip(("bottom", "left"), plane, strict=True):
            plot.setLabel(side, f"Component {component + 1}")
        shown = sum(len(cloud.rows) for cloud in clouds)
        for cloud, colour in zip(clouds, colours_of([c.cluster for c in clouds]), strict=True):
            is_faded = bool(chosen) and cloud.cluster.name not in chosen
            dots = pg.ScatterPlotItem(
                pos=cloud.plane(*plane),
                data=cloud.rows,
                size=8 if shown < 600 else 5,
                pen=pg.mkPen(None),
                brush=_with_alpha(colour, 60 if is_faded else 190),
                hoverable=True,
                tip=lambda data, **_: plain_tooltip(names[data]),
            )
            dots.sigClicked.connect(lambda *_, name=cloud.cluster.name: self.clicked.emit(name))
            dots.setZValue(-is_faded)
            plot.addItem(dots)
            pen = pg.mkPen(_with_alpha(colour, 70 if is_faded else 255), width=1.2)
            outline = pg.PlotCurveItem(*cloud.outline(*plane).T, pen=pen, antialias=True)
            plot.addItem(outline, ignoreBounds=True)
            if len(clouds) <= _MOST_LABELS or (chosen and not is_faded):
                # Full labels would hide one another where there are many.
                in_full = not is_faded if chosen else len(clouds) <= 5
                text = cloud.cluster.label if in_full else cloud.cluster.name
                self._add_label(text, cloud.centre(*plane), in_full)
        total = sum(len(cloud.cluster.rows) for cloud in clouds)
        parent = clouds[0].cluster.parent_name
        where = f"The parts of cluster {parent}" if parent else "The first level"
        self.caption.setText(where + (f", {shown:,} of {total:,} documents" * (shown < total)))

    def _add_label(self, text: str, place: Floats, is_on_top: bool) -> None:
        text = text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "…"
        palette = self.palette()
        fill = _with_alpha(palette.color(QPalette.Base), 190)
        label = pg.TextItem(text, palette.color(QPalette.Text), anchor=(0.5, 0.5), fill=fill)
        label.textItem.document().setDocumentMargin(1)
        label.setPos(*place)
        label.setZValue(10 + is_on_top)
        label.setAcceptedMouseButtons(Qt.NoButton)
        self.plots[0].addItem(label, ignoreBounds=True)


class NumberPage(_Page):
    """The scores of each number of clusters: BIC, and beside it any other that decided."""

    def __init__(self) -> None:
        super().__init__(("Clusters", "Modularity"), ("Clusters", "BIC"))
        self.legend = pg.LegendItem(offset=(-4, -4), colCount=2, verSpacing=-6)
        self.legend.setParentItem(self.plots[1].getViewBox())
        self.legend.setToolTip("\n".join(f"{n}: {f.description}" for n, f in FAMILIES.items()))

    def clear(self) -> None:
        super().clear()
        self.legend.clear()

    def show_scores(self, division: Division, bic: Curves | None) -> None:
        self.clear()
        gaussians, by_bic = division.classifier.gaussians, division.criterion == "BIC"
        self.plots[0].setHidden(by_bic)
        self.legend.setLabelTextColor(self.palette().color(QPalette.Text))
        if not by_bic:
            _draw_curves(self.plots[0], division.curves, len(gaussians))
        for name, item in _draw_curves(self.plots[1], bic or {}, len(gaussians)).items():
            self.legend.addItem(item, name)
        how = f"{division.criterion} chose" if division.was_chosen else "The number is"
        family = f"{gaussians.family} ({FAMILIES[gaussians.family].description})"
        self.caption.setText(f"{how} {len(gaussians)}. The family is {family}. Higher is better.")


class NormalityPage(_Page):
    """Quantile plots of one cluster. The points of a Gaussian lie on the line."""

    def __init__(self) -> None:
        super().__init__(
            ("Normal quantiles", "Component, standardised"), ("χ² quantiles", "Squared distances")
        )
        self._shown: tuple[Cloud, QColor] | None = None
        chooser = self._add_chooser("Component:", "The component of the normal plot")
        chooser.activated.connect(lambda: self._shown and self.show_cloud(*self._shown))

    def clear(self) -> None:
        super().clear()
        self._shown = None

    def show_cloud(self, cloud: Cloud, colour: QColor) -> None:
        self.clear()
        self._shown = cloud, colour
        self._offer_components(cloud.points.shape[1])
        pairs = cloud.normal_plot(self.choosers[0].currentIndex()), cloud.chi_square_plot()
        for plot, (expected, observed) in zip(self.plots, pairs, strict=True):
            plot.addItem(pg.InfiniteLine((0, 0), 45, pg.mkPen(_GREY, style=Qt.DashLine)))
            plot.addItem(pg.ScatterPlotItem(expected, observed, size=6, pen=None, brush=colour))
        self.caption.setText(f"Cluster {cloud.cluster.name}. A Gaussian would follow the lines.")


def _plot(parent: QWidget, across: str, up: str) -> PlotWidget:
    plot = PlotWidget(parent, enableMenu=False)
    plot.setMouseEnabled(False, False)
    plot.hideButtons()
    plot.setMinimumSize(160, 160)
    plot.getPlotItem().setContentsMargins(2, 8, 8, 2)
    for side, title in (("bottom", across), ("left", up)):
        plot.setLabel(side, title)
        plot.getAxis(side).enableAutoSIPrefix(False)
        plot.getAxis(side).setStyle(maxTickLevel=1, maxTextLevel=0)
    return plot


def _draw_curves(plot: PlotWidget, curves: Curves, chosen: int) -> dict[str, pg.PlotDataItem]:
    items = {}
    for (name, curve), (colour, symbol) in zip(curves.items(), _CURVE_STYLES, strict=False):
        if curve:
            items[name] = pg.PlotDataItem(
                list(curve),
                list(curve.values()),
                pen=pg.mkPen(colour, width=1.5),
                symbol=symbol,
                symbolSize=6,
                symbolPen=None,
                symbolBrush=colour,
                antialias=True,
            )
            plot.addItem(items[name])
    plot.addItem(pg.InfiniteLine(chosen, pen=pg.mkPen(_GREY, style=Qt.DashLine)))
    numbers = sorted({chosen}.union(*curves.values()))
    plot.getAxis("bottom").setTicks([[(n, str(n)) for n in numbers[:: len(numbers) // 12 + 1]]])
    return items


def _with_alpha(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)

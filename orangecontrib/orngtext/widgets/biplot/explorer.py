"""The widget's main area: the tools, the plot, the line below it and the side panel."""

from collections.abc import Callable
from functools import partial

from AnyQt.QtCore import Qt
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtGui import QKeySequence
from AnyQt.QtWidgets import QLabel, QShortcut, QSplitter, QVBoxLayout, QWidget

from orangecontrib.orngtext.core.biplot.picking import Hits
from orangecontrib.orngtext.core.biplot.scene import TERMS
from orangecontrib.orngtext.widgets.biplot import texts
from orangecontrib.orngtext.widgets.biplot.exploration import Exploration
from orangecontrib.orngtext.widgets.biplot.plot import BiplotView
from orangecontrib.orngtext.widgets.biplot.side_panel import SidePanel
from orangecontrib.orngtext.widgets.biplot.toolbar import Toolbar


class Explorer(QSplitter):
    found = Signal(list)
    """Points to mark, from the search box or the list of terms."""
    axis_stepped = Signal(int, int)
    pair_stepped = Signal(int)
    set_aside_requested = Signal()

    def __init__(self, parent: QWidget, describe: Callable[[Hits], str]) -> None:
        super().__init__(Qt.Horizontal, parent)
        left = QWidget(self)
        self.toolbar = Toolbar(left)
        self.plot = BiplotView(left, describe)
        self.summary = QLabel(left, wordWrap=True, textFormat=Qt.RichText)
        self.side = SidePanel(self)
        layout = QVBoxLayout(left)
        layout.setContentsMargins(0, 0, 2, 0)
        layout.setSpacing(4)
        layout.addWidget(self.toolbar)
        layout.addWidget(self.plot, 1)
        layout.addWidget(self.summary)
        self.setCollapsible(0, False)
        self.setStretchFactor(0, 1)

        self.toolbar.buttons["select"].setChecked(True)
        self.toolbar.tool_chosen.connect(self.plot.set_tool)
        self.toolbar.home_clicked.connect(self.plot.go_home)
        self.toolbar.found.connect(self._on_search)
        self.side.term_chosen.connect(lambda term: self.found.emit([(TERMS, term)]))
        self._bind_keys()
        self.plot.setFocus()

    def _bind_keys(self) -> None:
        buttons = self.toolbar.buttons
        self.plot.keys = {
            Qt.Key_Right: partial(self.axis_stepped.emit, 0, 1),
            Qt.Key_Left: partial(self.axis_stepped.emit, 0, -1),
            Qt.Key_Up: partial(self.axis_stepped.emit, 1, 1),
            Qt.Key_Down: partial(self.axis_stepped.emit, 1, -1),
            Qt.Key_PageDown: partial(self.pair_stepped.emit, 1),
            Qt.Key_PageUp: partial(self.pair_stepped.emit, -1),
            Qt.Key_Plus: partial(self.plot.zoom, 1),
            Qt.Key_Equal: partial(self.plot.zoom, 1),
            Qt.Key_Minus: partial(self.plot.zoom, -1),
            Qt.Key_Home: self.plot.go_home,
            Qt.Key_Escape: partial(self.plot.picked.emit, {}, Qt.NoModifier),
            Qt.Key_Delete: self.set_aside_requested.emit,
            Qt.Key_Backspace: self.set_aside_requested.emit,
            Qt.Key_S: buttons["select"].click,
            Qt.Key_L: buttons["lasso"].click,
            Qt.Key_P: buttons["pan"].click,
        }
        QShortcut(QKeySequence.Find, self).activated.connect(self.toolbar.search.setFocus)

    def explore(self, exploration: Exploration | None, summary: str, placeholder: str = "") -> None:
        self.toolbar.search.clear()
        self.toolbar.exploration = exploration
        self.toolbar.size_label.setText(texts.size(exploration.analysis) if exploration else "")
        self.summary.setText(summary)
        self.summary.setVisible(bool(summary))
        if exploration is None:
            self.plot.show_scene(None, placeholder)
            self.side.forget()
            self.side.views.offer(None, None, "")

    def open_tab(self, page: QWidget) -> None:
        self.side.setCurrentWidget(page)
        if not self.sizes()[1]:
            width = self.side.sizeHint().width()
            self.setSizes([self.width() - width, width])

    def _on_search(self, points: list[tuple[str, int]]) -> None:
        self.found.emit(points)
        if points and points[0][0] == TERMS:
            self.side.show_term(points[0][1])

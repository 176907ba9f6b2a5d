"""The widget's main area: the tools, the plot, the line below it and the side panel."""

from functools import partial

from AnyQt.QtCore import Qt
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtGui import QKeySequence
from AnyQt.QtWidgets import QLabel, QShortcut, QSplitter, QVBoxLayout, QWidget

from orangecontrib.orngtext.core.arrays import Ints
from orangecontrib.orngtext.core.biplot.labels import Point
from orangecontrib.orngtext.core.biplot.picking import Hits
from orangecontrib.orngtext.core.biplot.scene import NEW, ROWS, TERMS, Scene, Theme
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.tables.biplot.emphasis import Emphasis
from orangecontrib.orngtext.tables.biplot.options import BiplotOptions
from orangecontrib.orngtext.tables.biplot.scene import build_scene
from orangecontrib.orngtext.widgets.biplot import texts
from orangecontrib.orngtext.widgets.biplot.exploration import Exploration
from orangecontrib.orngtext.widgets.biplot.export import Picture
from orangecontrib.orngtext.widgets.biplot.plot import BiplotView
from orangecontrib.orngtext.widgets.biplot.selection import Selection
from orangecontrib.orngtext.widgets.biplot.side_panel import SidePanel
from orangecontrib.orngtext.widgets.biplot.toolbar import Toolbar


class Explorer(QSplitter):
    axis_stepped = Signal(int, int)
    pair_stepped = Signal(int)
    set_aside_requested = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Horizontal, parent)
        self._selection: Selection | None = None
        self._options = BiplotOptions()
        self._subset: Ints | None = None
        self._found: list[Point] = []
        left = QWidget(self)
        self.toolbar = Toolbar(left)
        self.plot = BiplotView(left, self._tooltip)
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
        self.side.term_chosen.connect(lambda term: self._mark([(TERMS, term)]))
        self.side.document_chosen.connect(self._mark_document)
        self.plot.theme_changed.connect(self._redraw)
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
        self._selection = None
        self.toolbar.search.clear()
        self.toolbar.exploration = exploration
        self.toolbar.size_label.setText(texts.size(exploration.analysis) if exploration else "")
        self.summary.setText(summary)
        self.summary.setVisible(bool(summary))
        if exploration is None:
            self.plot.show_scene(None, placeholder)
            self.side.forget()
            self.side.views.offer(None, None, "")

    def draw(self, selection: Selection, options: BiplotOptions, subset: Ints | None) -> None:
        """`subset` holds places of rows."""
        if selection is not self._selection:
            self._found = []
        if selection is not self._selection or options.axes != self._options.axes:
            self.side.follow(selection, options.axes)
        self._selection, self._options, self._subset = selection, options, subset
        self._redraw()

    def picture(self) -> Picture:
        """The plot as it is, on white paper whatever the theme."""
        if self._selection is None:
            raise TextError("There is no biplot to save. Connect documents with terms first.")
        return self.plot.picture(self._scene(self._selection, Theme()))

    def open_tab(self, page: QWidget) -> None:
        self.side.setCurrentWidget(page)
        if not self.sizes()[1]:
            width = self.side.sizeHint().width()
            self.setSizes([self.width() - width, width])

    def _scene(self, selection: Selection, theme: Theme) -> Scene:
        analysis, new = selection.exploration.analysis, selection.exploration.new
        emphasis = Emphasis(selection.groups, self._subset, self._found)
        return build_scene(analysis, self._options, new, emphasis, theme)

    def _redraw(self) -> None:
        if self._selection is not None:
            self.plot.show_scene(self._scene(self._selection, self.plot.theme))

    def _tooltip(self, hits: Hits) -> str:
        assert self._selection is not None and self.plot.scene is not None
        return texts.tooltip(self._selection.exploration, self.plot.scene, self._options.axes, hits)

    def _mark(self, points: list[Point]) -> None:
        if self._selection is not None:
            self._found = points
            self._redraw()
            for point in points[:1]:
                self.plot.reveal(point)

    def _mark_document(self, document: int) -> None:
        assert self._selection is not None
        rows = self._selection.exploration.analysis.row_of_document
        if document >= len(rows):
            self._mark([(NEW, document - len(rows))])
        elif rows[document] >= 0:
            self._mark([(ROWS, int(rows[document]))])

    def _on_search(self, points: list[Point]) -> None:
        self._mark(points)
        if points and points[0][0] == TERMS:
            self.side.show_term(points[0][1])

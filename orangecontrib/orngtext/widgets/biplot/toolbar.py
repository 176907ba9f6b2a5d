"""The tools above the plot, and its search box."""

from AnyQt.QtCore import QEvent, QModelIndex, QPointF, QRectF, QSize, QStringListModel, Qt
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtGui import QColor, QIcon, QPainter, QPainterPath, QPalette, QPen, QPixmap
from AnyQt.QtWidgets import (
    QButtonGroup,
    QCompleter,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QToolButton,
    QWidget,
)

from orangecontrib.orngtext.core.biplot.labels import Point, shortened
from orangecontrib.orngtext.core.biplot.scene import ROWS, TERMS
from orangecontrib.orngtext.widgets.biplot.exploration import Exploration

_GROUPS = "\nCtrl: add to the group. Shift: a new group. Alt: remove."
TOOLS = {
    "select": f"Select in a rectangle (S).{_GROUPS}",
    "lasso": f"Select with a lasso (L).{_GROUPS}",
    "pan": "Pan (P). The right button pans with any tool, and the wheel zooms.",
}
_HOME = "Show the whole plot (Home)"
_MATCHES = 6


class Toolbar(QWidget):
    tool_chosen = Signal(str)
    home_clicked = Signal()
    found = Signal(list)
    """The points that match the search."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.exploration: Exploration | None = None
        self._matches: list[Point] = []
        layout, group = QHBoxLayout(self), QButtonGroup(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        self.buttons = {}
        for name, tip in (*TOOLS.items(), ("home", _HOME)):
            button = QToolButton(self, toolTip=tip, autoRaise=True, accessibleName=name)
            button.setIconSize(QSize(20, 20))
            button.setFocusPolicy(Qt.NoFocus)
            self.buttons[name] = button
            layout.addWidget(button)
        for name in TOOLS:
            self.buttons[name].setCheckable(True)
            self.buttons[name].clicked.connect(lambda _, name=name: self.tool_chosen.emit(name))
            group.addButton(self.buttons[name])
        self.buttons["home"].clicked.connect(self.home_clicked)

        self.search = QLineEdit(self, clearButtonEnabled=True, maximumWidth=300)
        self.search.setPlaceholderText("Find a term or document…")
        self.search.setToolTip("Documents are found by their names and first words (Ctrl+F)")
        self.size_label = QLabel(self, indent=8)
        layout.addWidget(self.size_label)
        layout.addStretch(1)
        layout.addWidget(self.search, 3)
        self.suggestions = QStringListModel(self)
        self.completer = QCompleter(self.suggestions, self, maxVisibleItems=2 * _MATCHES)
        self.completer.setCompletionMode(QCompleter.UnfilteredPopupCompletion)
        self.completer.setWidget(self.search)
        self.completer.highlighted[QModelIndex].connect(self._on_suggestion)
        self.completer.activated[QModelIndex].connect(self._on_suggestion)
        self.search.textChanged.connect(self._on_text)
        self._follow_theme()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.PaletteChange:
            self._follow_theme()

    def _follow_theme(self) -> None:
        # Orange's dark palette leaves placeholders black.
        faint, palette = self.palette().color(QPalette.Text), QPalette()
        faint.setAlpha(130)
        palette.setColor(QPalette.PlaceholderText, faint)
        self.search.setPalette(palette)
        for name, button in self.buttons.items():
            button.setIcon(_icon(name, self.palette().color(QPalette.WindowText)))

    def _on_text(self, query: str) -> None:
        self._matches, lines = [], []
        if self.exploration is not None and query.strip():
            finder, analysis = self.exploration.finder, self.exploration.analysis
            terms, rows = finder.terms(query, _MATCHES), finder.rows(query, _MATCHES)
            self._matches = [(TERMS, term) for term in terms] + [(ROWS, row) for row in rows]
            lines = [analysis.terms[term] for term in terms]
            for row in rows:
                text = analysis.texts[row][:80] if analysis.group_by is None else ""
                lines.append(shortened(f"● {analysis.row_names[row]}{': ' * bool(text)}{text}", 70))
            lines = lines or ["Nothing found"]
        self.suggestions.setStringList(lines)
        if lines and self.search.hasFocus():
            self.completer.complete()
        else:
            self.completer.popup().hide()
        self.found.emit([point for point in self._matches if point[0] == self._matches[0][0]])

    def _on_suggestion(self, index: QModelIndex) -> None:
        if 0 <= index.row() < len(self._matches):
            self.found.emit([self._matches[index.row()]])


def _icon(name: str, colour: QColor) -> QIcon:
    """Drawn in the theme's own colour, on a square of side 20."""
    path, pen = QPainterPath(), QPen(colour, 1.3, Qt.SolidLine, Qt.RoundCap, Qt.RoundJoin)
    if name == "select":
        path.addRect(QRectF(3, 4.5, 14, 11))
        pen.setDashPattern([1.6, 2.2])
    elif name == "lasso":
        path.addEllipse(QRectF(2.5, 3, 15, 9.5))
        path.addEllipse(QPointF(6, 12.2), 1.7, 1.5)
        path.moveTo(6, 13.7)
        path.quadTo(8.5, 16.5, 5, 18)
    else:
        strokes = [(0j, 7.5 + 0j), (5.2 - 2.2j, 7.5 + 0j, 5.2 + 2.2j)]
        if name == "home":
            strokes = [(3 + 6.5j, 6.5 + 6.5j, 6.5 + 3j), (1.2 + 0j, 1.2j)]
        for quarter in range(4):
            for stroke in strokes:
                first, *rest = (10 + 10j + corner * 1j**quarter for corner in stroke)
                path.moveTo(first.real, first.imag)
                for corner in rest:
                    path.lineTo(corner.real, corner.imag)
    pixmap = QPixmap(60, 60)
    pixmap.fill(Qt.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.Antialiasing)
        painter.scale(3, 3)
        painter.strokePath(path, pen)
    return QIcon(pixmap)

"""The pane that shows a word or phrase in context."""

from collections.abc import Sequence
from html import escape
from typing import Any

import numpy as np
from AnyQt.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from AnyQt.QtGui import QFont
from AnyQt.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from orangecontrib.orngtext.core.arrays import Ints, run_starts
from orangecontrib.orngtext.core.concordance import Concordance, Line
from orangecontrib.orngtext.widgets.base import counted, plain_label
from orangecontrib.orngtext.widgets.panes.table import list_view

_DOCUMENT, _LEFT, _MATCH, _RIGHT = range(4)
_TITLES = "Document", "Left", "Match", "Right"
_TIPS = (
    "Click to sort by document",
    "Click to sort by the word to the left",
    "Click to sort by spelling",
    "Click to sort by the word to the right",
)
_ALIGNMENTS = Qt.AlignLeft, Qt.AlignRight, Qt.AlignHCenter, Qt.AlignLeft
_PAGE = 50
_WIDTH, _TOOLTIP_WIDTH = 100, 300
_ROOT = QModelIndex()


class ConcordancePane(QWidget):
    """Shows what `tables.concordance.occurrences` found."""

    def __init__(
        self, parent: QWidget | None = None, hint: str = "Select a row to see it in context."
    ) -> None:
        super().__init__(parent)
        self._hint = hint
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        self.caption = plain_label(self, hint)
        self.model = _LinesModel(self)
        self.view = list_view(self)
        self.view.setModel(self.model)
        self.view.setItemDelegateForColumn(_LEFT, _ElideLeft(self))
        layout.addWidget(self.view)
        header = self.view.horizontalHeader()
        header.setSectionResizeMode(_LEFT, QHeaderView.Stretch)
        header.setSectionResizeMode(_RIGHT, QHeaderView.Stretch)
        header.sortIndicatorChanged.connect(lambda: self.show_lines(*self.model.shown))

    def show_lines(self, found: Concordance | None, names: Sequence[str] = ()) -> None:
        """Show the occurrences, or nothing. `names` are those of all the corpus's documents."""
        header = self.view.horizontalHeader()
        by = header.sortIndicatorSection()
        order: Ints = np.arange(len(found or ()))
        if found and by in (_LEFT, _MATCH, _RIGHT):
            order = found.order(_TITLES[by].lower())
        is_reversed = by >= 0 and header.sortIndicatorOrder() == Qt.DescendingOrder
        self.model.set_lines(found, names, order[::-1] if is_reversed else order)
        if found is None:
            self.caption.setText(self._hint)
            return
        documents = counted(len(run_starts(found.documents)), "document")
        self.caption.setText(f"{counted(len(found), 'occurrence')} in {documents}")
        first = (self.model.line(row).match for row in range(min(len(found), _PAGE)))
        widest = max((self.fontMetrics().horizontalAdvance(match) for match in first), default=0)
        header.resizeSection(_MATCH, min(max(int(1.2 * widest) + 12, 60), 280))

    def clear(self) -> None:
        self.show_lines(None)


class _LinesModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.set_lines(None, (), np.empty(0, int))

    def set_lines(self, found: Concordance | None, names: Sequence[str], order: Ints) -> None:
        self.beginResetModel()
        self.shown = found, names
        self._order = order
        self._pages: dict[int, list[Line]] = {}
        self.endResetModel()

    def line(self, row: int) -> Line:
        page, within = divmod(row, _PAGE)
        if page not in self._pages:
            self._pages[page] = self._lines(self._order[page * _PAGE :][:_PAGE], _WIDTH)
        return self._pages[page][within]

    def rowCount(self, parent: QModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._order)

    def columnCount(self, parent: QModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(_TITLES)

    def headerData(self, section: int, orientation: Any, role: int = Qt.DisplayRole) -> Any:
        if orientation != Qt.Horizontal:
            return None
        return {
            Qt.DisplayRole: _TITLES[section],
            Qt.ToolTipRole: _TIPS[section],
            Qt.TextAlignmentRole: _ALIGNMENTS[section] | Qt.AlignVCenter,
        }.get(role)

    def data(self, index: QModelIndex, role: int = Qt.DisplayRole) -> Any:
        names = self.shown[1]
        if role == Qt.DisplayRole:
            line = self.line(index.row())
            return (names[line.document], line.left, line.match, line.right)[index.column()]
        if role == Qt.TextAlignmentRole:
            return _ALIGNMENTS[index.column()] | Qt.AlignVCenter
        if role == Qt.FontRole and index.column() == _MATCH:
            font = QFont()
            font.setBold(True)
            return font
        if role == Qt.ToolTipRole:
            [line] = self._lines(self._order[[index.row()]], _TOOLTIP_WIDTH)
            parts = map(escape, (names[line.document], line.left, line.match, line.right))
            return "<p><i>{}</i></p><p>{} <b>{}</b> {}</p>".format(*parts)
        return None

    def _lines(self, rows: Ints, width: int) -> list[Line]:
        found = self.shown[0]
        assert found is not None
        return found.lines(rows, width)


class _ElideLeft(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: QModelIndex) -> None:
        super().initStyleOption(option, index)
        option.textElideMode = Qt.ElideLeft

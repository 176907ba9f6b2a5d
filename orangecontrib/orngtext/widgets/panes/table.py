"""The sortable, searchable table of terms, phrases or anything else."""

from collections.abc import Iterable, Sequence
from html import escape

import numpy as np
from AnyQt.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QPoint, QRectF, Qt
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtGui import QColor, QPainter
from AnyQt.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from orangecontrib.orngtext.core.arrays import Ints, Mask, run_starts
from orangecontrib.orngtext.widgets.panes.columns_model import BAR_ROLE, Column, ColumnsModel

POSITIVE, NEGATIVE = QColor(70, 190, 250), QColor(250, 150, 70)


def list_view(parent: QWidget) -> QTableView:
    """A view that selects whole rows, and looks like Orange's."""
    view = QTableView(parent, showGrid=False, wordWrap=False, alternatingRowColors=True)
    view.setSelectionBehavior(QTableView.SelectRows)
    view.setTabKeyNavigation(False)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(view.fontMetrics().height() + 8)
    header = view.horizontalHeader()
    header.setHighlightSections(False)
    header.setSectionsClickable(True)
    header.setSortIndicatorShown(True)
    header.setSortIndicator(-1, Qt.AscendingOrder)
    return view


class TablePane(QWidget):
    """Rows are always named by their index in the columns given, however they are shown."""

    selection_changed = Signal()
    ticks_changed = Signal()

    def __init__(self, parent: QWidget | None = None, search_hint: str = "Search…") -> None:
        """With an empty hint there is no search box."""
        super().__init__(parent)
        self.selected: list[int] = []
        self._arranging = False
        self.model = ColumnsModel(self)
        self.search = QLineEdit(self, placeholderText=search_hint, clearButtonEnabled=True)
        self.search.setHidden(not search_hint)
        self.view = list_view(self)
        self.view.setModel(self.model)
        # A header that knows the selection asks about each selected row whenever it is painted.
        self.view.horizontalHeader().setSelectionModel(QItemSelectionModel(self.model, self))
        self.view.setItemDelegate(_BarDelegate(self))
        self.view.setContextMenuPolicy(Qt.CustomContextMenu)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.search)
        layout.addWidget(self.view)

        self._sorted_by = -1
        self.search.textChanged.connect(lambda: self._arrange(self.model.columns))
        self.view.horizontalHeader().sortIndicatorChanged.connect(self._on_sort)
        self.view.selectionModel().selectionChanged.connect(self._on_selection)
        self.view.customContextMenuRequested.connect(self._show_menu)
        self.model.ticks_changed.connect(self.view.viewport().update)
        self.model.ticks_changed.connect(self.ticks_changed)

    @property
    def ticked(self) -> Mask | None:
        return self.model.ticked

    def set_columns(
        self, columns: Sequence[Column], ticked: Mask | None = None, dimmed: Mask | None = None
    ) -> None:
        """Show new data, with nothing selected. With `ticked`, rows have check boxes."""
        self.selected = []
        self.model.ticked = None if ticked is None else ticked.copy()
        self.model.dimmed = dimmed
        self._arrange(list(columns))
        header = self.view.horizontalHeader()
        for index, column in enumerate(columns):
            header.setSectionResizeMode(
                index, QHeaderView.Interactive if column.is_numeric else QHeaderView.Stretch
            )
            if column.is_numeric:
                widest = self.fontMetrics().horizontalAdvance(
                    format(-column.largest, column.format)
                )
                width = max(header.sectionSizeHint(index), widest + 16, 100 * column.bar)
                header.resizeSection(index, width)

    def clear(self) -> None:
        self.set_columns([])

    def set_dimmed(self, dimmed: Mask | None) -> None:
        """Grey out some rows, such as those that a threshold drops."""
        self.model.dimmed = dimmed
        self.view.viewport().update()

    def select(self, rows: Iterable[int]) -> None:
        """Select these rows, without a signal."""
        self.selected = [int(row) for row in rows]
        shown = np.flatnonzero(np.isin(self.model.rows, self.selected))
        selection = QItemSelection()
        for run in np.split(shown, run_starts(shown - np.arange(len(shown))))[1:]:
            last = self.model.index(int(run[-1]), self.model.columnCount() - 1)
            selection.select(self.model.index(int(run[0]), 0), last)
        self._arranging = True
        self.view.selectionModel().select(selection, QItemSelectionModel.ClearAndSelect)
        self._arranging = False

    def as_html(self, limit: int = 30, ticked_only: bool = True) -> str:
        """The first rows as they are shown, for `report_raw`."""
        columns = self.model.columns
        rows = (
            self.model.rows
            if self.ticked is None or not ticked_only
            else self.model.rows[self.ticked[self.model.rows]]
        )

        def line(tag: str, texts: Iterable[str]) -> str:
            sides = ("right" if column.is_numeric else "left" for column in columns)
            cells = zip(sides, map(escape, texts), strict=True)
            return "".join(f'<{tag} align="{side}">{text}</{tag}>' for side, text in cells)

        lines = [line("th", (column.title for column in columns))]
        lines += [line("td", (c.text(row) for c in columns)) for row in rows[:limit].tolist()]
        more = f"<p>and {len(rows) - limit:,} more</p>" if len(rows) > limit else ""
        return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>{more}"

    def _arrange(self, columns: list[Column]) -> None:
        descending = self.view.horizontalHeader().sortIndicatorOrder() == Qt.DescendingOrder
        self._arranging = True
        self.model.arrange(columns, self.search.text().strip(), self._sorted_by, descending)
        self.select(self.selected)

    def _on_sort(self, by: int, order: Qt.SortOrder) -> None:
        is_new, self._sorted_by = by != self._sorted_by, by
        columns = self.model.columns
        is_numeric = 0 <= by < len(columns) and columns[by].is_numeric
        if is_new and is_numeric and order == Qt.AscendingOrder:
            self.view.horizontalHeader().setSortIndicator(by, Qt.DescendingOrder)
        else:
            self._arrange(columns)

    def _on_selection(self) -> None:
        if not self._arranging:
            ranges = self.view.selectionModel().selection()
            shown = {row for part in ranges for row in range(part.top(), part.bottom() + 1)}
            self.selected = self.model.rows[sorted(shown)].tolist()
            self.selection_changed.emit()

    def _show_menu(self, point: QPoint) -> None:
        if self.ticked is None:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WA_DeleteOnClose)
        groups: dict[str, Ints] = {"Selected": np.array(self.selected, int), "All": self.model.rows}
        for name, rows in groups.items():
            for verb, on in (("Tick", True), ("Untick", False)):
                action = menu.addAction(f"{verb} {name}")
                action.setEnabled(len(rows) > 0)
                action.triggered.connect(lambda _, rows=rows, on=on: self.model.tick(rows, on))
        menu.popup(self.view.viewport().mapToGlobal(point))


class _BarDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex) -> None:
        super().paint(painter, option, index)
        if share := index.data(BAR_ROLE):
            room = QRectF(option.rect).adjusted(4, 0, -4, 0)
            width = max(room.width() * min(abs(share), 1), 1)
            bar = QRectF(room.right() - width, room.bottom() - 4, width, 3)
            painter.fillRect(bar, POSITIVE if share > 0 else NEGATIVE)

"""A Qt model over whole columns, which sorts and searches a million rows without a proxy."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from AnyQt.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtGui import QPalette

from orangecontrib.orngtext.core.arrays import Ints, Mask
from orangecontrib.orngtext.widgets.base import plain_tooltip

BAR_ROLE = Qt.UserRole + 1
_ROOT = QModelIndex()


@dataclass(frozen=True, eq=False)
class Column:
    """Strings, or an array of numbers with their format. `bar` draws each number's size."""

    title: str
    values: Sequence[str] | np.ndarray
    format: str = ",.0f"
    bar: bool = False
    tip: str = ""

    @cached_property
    def is_numeric(self) -> bool:
        return isinstance(self.values, np.ndarray) and self.values.dtype.kind in "iufb"

    @cached_property
    def folded(self) -> pa.Array:
        return pc.utf8_lower(pa.array(self.values, pa.large_string()))

    @cached_property
    def largest(self) -> float:
        sizes = np.abs(np.asarray(self.values, float))
        return float(sizes.max(initial=0, where=np.isfinite(sizes))) or 1.0

    def text(self, row: int) -> str:
        value = self.values[row]
        if not self.is_numeric:
            return str(value)
        return "" if value != value else format(value, self.format)

    def order(self, descending: bool) -> Ints:
        values = pa.array(self.values) if self.is_numeric else self.folded
        direction = "descending" if descending else "ascending"
        return pc.array_sort_indices(values, order=direction).to_numpy().astype(np.intp)


class ColumnsModel(QAbstractTableModel):
    """`rows` are the data's rows that are shown, in order. `ticked` and `dimmed` cover all."""

    ticks_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.columns: list[Column] = []
        self.rows: Ints = np.empty(0, int)
        self.ticked: Mask | None = None
        self.dimmed: Mask | None = None

    def arrange(self, columns: list[Column], search: str, by: int, descending: bool) -> None:
        """Show the rows with `search` in a text column, sorted by column `by` unless that is -1."""
        rows: Ints = np.arange(len(columns[0].values) if columns else 0)
        if 0 <= by < len(columns):
            rows = columns[by].order(descending)
        if search:
            found = np.zeros(len(rows), bool)
            for column in columns:
                if not column.is_numeric:
                    found |= np.asarray(pc.match_substring(column.folded, search.lower()))
            rows = rows[found[rows]]
        self.beginResetModel()
        self.columns, self.rows = columns, rows
        self.endResetModel()

    def tick(self, rows: Ints, on: bool) -> None:
        if self.ticked is not None:
            self.ticked[rows] = on
            self.ticks_changed.emit()

    def rowCount(self, parent: QModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: QModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Any, role: int = Qt.DisplayRole) -> Any:
        if orientation != Qt.Horizontal or section >= len(self.columns):
            return None
        column = self.columns[section]
        return {
            Qt.DisplayRole: column.title,
            Qt.ToolTipRole: column.tip or None,
            Qt.TextAlignmentRole: _alignment(column),
        }.get(role)

    def flags(self, index: QModelIndex) -> Any:
        flags = Qt.ItemIsEnabled | Qt.ItemIsSelectable
        return flags | Qt.ItemIsUserCheckable if self._has_tick(index) else flags

    def data(self, index: QModelIndex, role: int = Qt.DisplayRole) -> Any:
        column, row = self.columns[index.column()], int(self.rows[index.row()])
        if role == Qt.DisplayRole:
            return column.text(row)
        if role == Qt.TextAlignmentRole:
            return _alignment(column)
        if role == Qt.ToolTipRole and not column.is_numeric:
            return plain_tooltip(column.text(row)[:1000])
        if role == Qt.CheckStateRole and self.ticked is not None and self._has_tick(index):
            return Qt.Checked if self.ticked[row] else Qt.Unchecked
        if role == Qt.ForegroundRole and self.dimmed is not None and self.dimmed[row]:
            return self.parent().palette().brush(QPalette.Disabled, QPalette.Text)
        if role == BAR_ROLE and column.bar:
            return float(np.nan_to_num(float(column.values[row]) / column.largest))
        return None

    def setData(self, index: QModelIndex, value: Any, role: int = Qt.EditRole) -> bool:
        if role != Qt.CheckStateRole or not self._has_tick(index):
            return False
        self.tick(self.rows[[index.row()]], Qt.CheckState(value) == Qt.Checked)
        return True

    def _has_tick(self, index: QModelIndex) -> bool:
        return self.ticked is not None and index.column() == 0


def _alignment(column: Column) -> Any:
    return (Qt.AlignRight if column.is_numeric else Qt.AlignLeft) | Qt.AlignVCenter

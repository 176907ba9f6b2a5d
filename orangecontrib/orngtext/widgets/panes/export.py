"""The button that saves a table's matrix, beside the widget's other work."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtWidgets import QFileDialog, QMessageBox, QPushButton, QWidget
from Orange.data import Table
from Orange.widgets.utils.concurrent import FutureWatcher

from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.tables.export import FORMATS, export_matrix
from orangecontrib.orngtext.widgets.base import Cancelled

_FILTERS = {
    "Long CSV, a line for each value (*.csv)": ".csv",
    "Matrix Market, with row and column names (*.mtx)": ".mtx",
}
_CAPTION = "Export Matrix…"


class ExportButton(QPushButton):
    """Saves the table that it had when clicked, whatever arrives later. A second click cancels."""

    started = Signal()
    saved = Signal(str)
    failed = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(_CAPTION, parent, autoDefault=False, enabled=False)
        self.setToolTip("Save the documents' terms in a file that R and Python read")
        self._table: Table | None = None
        self._last = Path.home() / "matrix.csv"
        self._watcher: FutureWatcher | None = None
        self._stop = threading.Event()
        self.clicked.connect(lambda: self._stop.set() if self.is_busy else self._ask())

    @property
    def is_busy(self) -> bool:
        return self._watcher is not None

    def set_table(self, table: Table | None) -> None:
        self._table = table
        self.setEnabled(table is not None or self.is_busy)
        self.setText("Cancel Export" if self.is_busy else _CAPTION)

    def export(self, table: Table, path: Path) -> None:
        self._last = path
        self._stop = stop = threading.Event()

        def progress(_share: float) -> None:
            if stop.is_set():
                raise Cancelled

        pool = ThreadPoolExecutor(1)
        self._watcher = FutureWatcher(pool.submit(export_matrix, table, path, progress=progress))
        self._watcher.done.connect(self._finish)
        pool.shutdown(wait=False)
        self.set_table(self._table)
        self.started.emit()

    def _ask(self) -> None:
        table = self._table
        usual = next(name for name, end in _FILTERS.items() if self._last.suffix.lower() == end)
        name, chosen = QFileDialog.getSaveFileName(
            self, "Export Matrix", str(self._last.with_suffix("")), ";;".join(_FILTERS), usual
        )
        if not name or table is None:
            return
        path = Path(name)
        if path.suffix.lower() not in FORMATS:
            path = Path(name + _FILTERS[chosen])
            # The dialog has only asked about the name without its ending.
            question = "A file of this name exists. Replace it?"
            if path.exists() and QMessageBox.question(self, path.name, question) != QMessageBox.Yes:
                return
        self.export(table, path)

    def _finish(self, future: Future[list[Path]]) -> None:
        self._watcher = None
        self.set_table(self._table)
        try:
            self.saved.emit(", ".join(path.name for path in future.result()))
        except TextError as error:
            self.failed.emit(str(error))
        except Cancelled:
            pass

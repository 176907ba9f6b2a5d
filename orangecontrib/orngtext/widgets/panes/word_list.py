"""A list of words that is typed, or read from a file."""

from pathlib import Path

from AnyQt.QtCore import Qt, QTimer
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtWidgets import QFileDialog, QHBoxLayout, QPlainTextEdit, QStyle, QToolButton, QWidget

from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.readers.text import read_word_list

MAX_BYTES = 1_000_000
_PAUSE_MILLISECONDS = 600
_LINES = 3


class WordListEditor(QWidget):
    """`changed` comes with every key, and `settled` when the typing pauses."""

    changed = Signal(str)
    settled = Signal()
    failed = Signal(str)

    def __init__(self, parent: QWidget, text: str, hint: str, tip: str) -> None:
        super().__init__(parent)
        self.edit = QPlainTextEdit(text, self, placeholderText=hint, toolTip=tip)
        self.edit.setTabChangesFocus(True)
        self.edit.setFixedHeight(_LINES * self.fontMetrics().lineSpacing() + 12)
        self.button = QToolButton(self, icon=self.style().standardIcon(QStyle.SP_DirOpenIcon))
        self.button.setToolTip("Add the lines of a file. They are stored in the workflow.")
        self.button.setAccessibleName("Add from a file")
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.edit)
        layout.addWidget(self.button, alignment=Qt.AlignTop)

        self.pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self.pause.timeout.connect(self.settled)
        self.edit.textChanged.connect(self._on_edit)
        self.button.clicked.connect(self._ask)

    def add_file(self, path: Path) -> None:
        try:
            if path.is_file() and path.stat().st_size > MAX_BYTES:
                raise TextError(f"{path.name} is over {MAX_BYTES / 1e6:g} MB: too long for a list.")
            lines = read_word_list(path)
        except TextError as error:
            self.failed.emit(str(error))
            return
        present = set(self.edit.toPlainText().splitlines())
        if new := [line for line in lines if line not in present]:
            self.edit.appendPlainText("\n".join(new))
        self.pause.stop()
        self.settled.emit()

    def _ask(self) -> None:
        kinds = "Word lists (*.txt *.csv *.tsv);;All files (*)"
        if name := QFileDialog.getOpenFileName(self, "Add Words from a File", "", kinds)[0]:
            self.add_file(Path(name))

    def _on_edit(self) -> None:
        self.pause.start()
        self.changed.emit(self.edit.toPlainText())

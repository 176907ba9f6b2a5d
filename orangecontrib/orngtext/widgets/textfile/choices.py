"""The controls that show how a file was read, and change it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from AnyQt.QtCore import QObject
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtWidgets import QComboBox, QFormLayout, QWidget

from orangecontrib.orngtext.readers.documents import Layout
from orangecontrib.orngtext.readers.formats import FORMATS, TITLES
from orangecontrib.orngtext.tables.loading import Loaded
from orangecontrib.orngtext.widgets.features import form_box

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1250": "Windows-1250, Central European",
    "cp1251": "Windows-1251, Cyrillic",
    "cp1252": "Windows-1252, Western",
    "cp1253": "Windows-1253, Greek",
    "cp1254": "Windows-1254, Turkish",
    "iso8859-2": "ISO 8859-2, Central European",
    "iso8859-15": "ISO 8859-15, Western",
    "cp852": "DOS 852, Central European",
    "mac-roman": "Mac Roman",
    "gb18030": "GB18030, Simplified Chinese",
    "big5": "Big5, Traditional Chinese",
}
_SPLITS = {None: "Whole file", "paragraph": "Paragraph", "line": "Line"}
_HEADERS = {True: "Column names", False: "A document"}
_READING = {
    "format": (
        "Format:",
        "How the file is read. In a folder, files of other formats are left out.",
    ),
    "encoding": ("Encoding:", "Choose another if accented letters look wrong in the preview."),
    "split": ("Document:", "What counts as one document. A blank line ends a paragraph."),
}
_COLUMNS = {
    "sheet": ("Sheet:", "By default, the sheet with the most text."),
    "header": ("First row:", "Whether the table starts with the names of its columns."),
    "text_column": ("Text:", "The column that holds the documents."),
    "name_column": ("Name:", "The column that names each document in plots and lists."),
    "category_column": ("Category:", "The column that becomes the class."),
}


class Choices(QObject):
    """A combo box for each of `load`'s options. `changed` gives the option and its new value."""

    changed = Signal(str, object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.combos: dict[str, QComboBox] = {}
        self._forms: dict[str, QFormLayout] = {}
        self._values: dict[str, list[Any]] = {}
        self._add_box(parent, "Reading", _READING)
        self._table_box = self._add_box(parent, "Columns", _COLUMNS)

    def _add_box(self, parent: QWidget, title: str, rows: Mapping[str, tuple[str, str]]) -> QWidget:
        box, form = form_box(parent, title)
        for option, (label, tip) in rows.items():
            combo = QComboBox(box, toolTip=tip, minimumContentsLength=22, maxVisibleItems=20)
            combo.setSizeAdjustPolicy(QComboBox.AdjustToMinimumContentsLengthWithIcon)
            combo.activated.connect(partial(self._on_activated, option))
            form.addRow(label, combo)
            self.combos[option], self._forms[option] = combo, form
        return box

    def _on_activated(self, option: str, index: int) -> None:
        self.changed.emit(option, self._values[option][index])

    def show_options(self, options: Mapping[str, Any], loaded: Loaded | None) -> None:
        """After a failure, whatever was chosen stays in sight, so that it can be taken back."""
        fill = partial(self._fill, options)
        formats, encodings = (loaded.formats, loaded.encodings) if loaded else ((), ())
        fill("format", TITLES, ", ".join(TITLES[name] for name in formats))
        fill("encoding", ENCODINGS, ", ".join(dict.fromkeys(map(encoding_name, encodings))))
        fill("split", _SPLITS, "")
        has_texts = any(FORMATS[name].holds == "text" for name in formats if name in FORMATS)
        self._show_row("split", has_texts or (not loaded and not options.keys() & _COLUMNS.keys()))
        self.combos["encoding"].setEnabled(bool(encodings) or not loaded)

        found = loaded.layout if loaded else None
        layout = found or Layout((), "", "", "")
        columns = {name: name for name in layout.columns}
        fill("sheet", {name: name for name in layout.sheets}, layout.sheet)
        fill("header", _HEADERS, _HEADERS[layout.header] if found else "")
        fill("text_column", columns, layout.text_column)
        fill("name_column", {"": "(row numbers)", **columns}, layout.name_column or "row numbers")
        fill("category_column", {"": "(none)", **columns}, layout.category_column or "none")
        self._show_row("sheet", len(layout.sheets) > 1 or "sheet" in options)
        self._show_row("header", formats != ("json",))
        self._table_box.setVisible(bool(found or (not loaded and options.keys() & _COLUMNS.keys())))

    def _fill(
        self, options: Mapping[str, Any], option: str, items: Mapping[Any, str], detected: str
    ) -> None:
        chosen = options.get(option)
        automatic = f"Automatic: {detected}" if detected and chosen is None else "Automatic"
        shown = {None: automatic, **items}
        shown.setdefault(chosen, str(chosen))
        self._values[option] = list(shown)
        combo = self.combos[option]
        combo.clear()
        combo.addItems(list(shown.values()))
        combo.setCurrentIndex(self._values[option].index(chosen))

    def _show_row(self, option: str, shown: bool) -> None:
        self.combos[option].setVisible(shown)
        self._forms[option].labelForField(self.combos[option]).setVisible(shown)

    def facts(self) -> list[tuple[str, str]]:
        """The labels and values that are in sight, for the report."""
        rows = _READING if self._table_box.isHidden() else _READING | _COLUMNS
        return [
            (label.rstrip(":"), combo.currentText().removeprefix("Automatic: "))
            for option, (label, _) in rows.items()
            if (combo := self.combos[option]).isEnabled() and not combo.isHidden()
        ]


def encoding_name(codec: str) -> str:
    return ENCODINGS.get(codec.removesuffix("-sig"), codec.upper()).partition(",")[0]

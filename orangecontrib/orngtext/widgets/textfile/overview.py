"""What was loaded: the documents, a count by category, and the files that were left out."""

from dataclasses import dataclass

import numpy as np
from AnyQt.QtCore import Qt
from AnyQt.QtWidgets import QHeaderView, QSplitter, QTableView, QTextBrowser, QWidget

from orangecontrib.orngtext import datasets
from orangecontrib.orngtext.progress import Progress
from orangecontrib.orngtext.readers.documents import Options
from orangecontrib.orngtext.tables.loading import Loaded, load_with_details
from orangecontrib.orngtext.widgets.panes.table import Column, TablePane
from orangecontrib.orngtext.widgets.panes.texts import as_html, beginning

_OPENING = 160


@dataclass(frozen=True)
class Preview:
    loaded: Loaded
    documents: list[Column]


def load_preview(source: list[str] | str, options: Options, progress: Progress) -> Preview:
    """The widget's background work, on paths or on the name of a sample."""
    paths = [datasets.sample(source)] if isinstance(source, str) else source
    loaded = load_with_details(paths, options, progress)
    table = loaded.table
    texts = table.get_column("text")
    columns = [Column("Name", table.get_column("name"))]
    if table.domain.class_var:
        columns.append(Column("Categories", table.get_column("categories")))
    columns.append(Column("Text", [text[:_OPENING].replace("\n", " ") for text in texts]))
    columns.append(Column("Characters", np.fromiter(map(len, texts), int, len(texts))))
    return Preview(loaded, columns)


class Overview(QSplitter):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Vertical, parent, childrenCollapsible=False)
        self._texts: np.ndarray | None = None
        self.documents = TablePane(self, "")
        self.documents.view.setSelectionMode(QTableView.SingleSelection)
        self.documents.selection_changed.connect(self._show_text)
        below = QSplitter(Qt.Horizontal, self, childrenCollapsible=False)
        self.text = QTextBrowser(below, openLinks=False)
        self.text.setPlaceholderText("Open a file or folder, or drop it here.")
        self.categories, self.skipped = TablePane(below, ""), TablePane(self, "")
        self.categories.view.setSelectionMode(QTableView.NoSelection)
        below.setSizes([440, 240])
        self.setSizes([340, 220, 130])

    def show_preview(self, preview: Preview | None) -> None:
        loaded = preview.loaded if preview else None
        self._texts = loaded.table.get_column("text") if loaded else None
        counts = loaded.category_counts if loaded and loaded.table.domain.class_var else {}
        self.categories.set_columns(
            [
                Column("Category", [name or "(none)" for name in counts]),
                Column("Documents", np.array(list(counts.values()), int), bar=True),
            ]
        )
        self.categories.setVisible(bool(counts))
        skipped = loaded.skipped if loaded else ()
        self.skipped.set_columns(
            [
                Column("Left out", [file.name for file in skipped]),
                Column("Reason", [file.reason[:1].upper() + file.reason[1:] for file in skipped]),
            ]
        )
        self.skipped.setVisible(bool(skipped))
        self.documents.set_columns(preview.documents if preview else [])
        _narrow(self.skipped, [26])
        if preview:
            _narrow(self.documents, [22, 14][: len(preview.documents) - 2])
            self.documents.select(self.documents.model.rows[:1])
        self._show_text()

    def _show_text(self) -> None:
        if self._texts is None or not self.documents.selected:
            self.text.clear()
            return
        text, ending = beginning(self._texts[self.documents.selected[0]])
        self.text.setHtml(f"<p>{as_html(text) or '<i>This document is empty.</i>'}</p>{ending}")


def _narrow(pane: TablePane, letters: list[int]) -> None:
    """Fit the first columns to their content, up to so many letters: the next needs the room."""
    header, letter = pane.view.horizontalHeader(), pane.fontMetrics().averageCharWidth()
    for index, most in enumerate(letters):
        column = pane.model.columns[index]
        longest = max(map(len, [column.title, *column.values[:100]]))
        header.setSectionResizeMode(index, QHeaderView.Interactive)
        header.resizeSection(index, (min(longest, most) + 5) * letter)

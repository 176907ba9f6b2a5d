"""The Text File widget."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from AnyQt.QtCore import QSize, Qt
from AnyQt.QtGui import QDragEnterEvent, QDropEvent
from AnyQt.QtWidgets import QComboBox, QFileDialog, QStyle
from Orange.data import Table
from Orange.widgets import gui
from Orange.widgets.settings import Setting
from Orange.widgets.widget import Msg, Output
from orangewidget.workflow.drophandler import FilesDropHandler

from orangecontrib.orngtext.readers.documents import Options
from orangecontrib.orngtext.readers.formats import FORMATS, SUFFIXES
from orangecontrib.orngtext.readers.source import PathLike
from orangecontrib.orngtext.tables.loading import Loaded
from orangecontrib.orngtext.widgets import resource
from orangecontrib.orngtext.widgets.base import TextWidget, counted, plain_label, plain_tooltip
from orangecontrib.orngtext.widgets.textfile import places
from orangecontrib.orngtext.widgets.textfile.choices import Choices
from orangecontrib.orngtext.widgets.textfile.overview import Overview, Preview, load_preview

MOST_RECENT = 10

_COLUMN_CHOICES = ("text_column", "name_column", "category_column")
# A choice on the left changes which columns there are, so the choices on the right go with it.
_DEPENDENT = {
    "format": ("sheet", "header", "split", *_COLUMN_CHOICES),
    "sheet": ("header", *_COLUMN_CHOICES),
    "header": _COLUMN_CHOICES,
}


class OWTextFile(TextWidget):
    name = "Text File"
    description = "Load documents from a file, a folder or a zip archive."
    icon = resource("icons", "TextFile.svg")
    priority = 10
    keywords = "load, open, import, corpus, documents, folder, csv, excel, word, pdf, xml"

    class Outputs:
        documents = Output("Documents", Table, dynamic=False)

    class Warning(TextWidget.Warning):
        skipped = Msg("{} left out. The list gives the reasons.")

    sample: str = Setting("news-en", schema_only=True)
    """The bundled sample that is open while there are no paths."""
    paths: list[str] = Setting([], schema_only=True)
    relative_paths: list[str] = Setting([], schema_only=True)
    options: dict[str, Any] = Setting({}, schema_only=True)
    """The keywords of `load` that the user has set."""
    recent: list[dict[str, Any]] = Setting([])
    """The `paths` and `options` of what was opened last."""

    def __init__(self) -> None:
        super().__init__()
        self.loaded: Loaded | None = None
        box = gui.vBox(self.controlArea, "Source")
        self.source_combo = QComboBox(box, minimumContentsLength=24, maxVisibleItems=20)
        self.source_combo.setSizeAdjustPolicy(QComboBox.AdjustToMinimumContentsLengthWithIcon)
        self.source_combo.activated.connect(self._on_source)
        box.layout().addWidget(self.source_combo)
        row = gui.hBox(box)
        for label, icon, action, tip in (
            ("File…", QStyle.SP_FileIcon, self.browse_files, "Open one file or several"),
            ("Folder…", QStyle.SP_DirIcon, self.browse_folder, "Sub-folders become categories"),
            ("Reload", QStyle.SP_BrowserReload, self.load, "Read the files again"),
        ):
            button = gui.button(row, self, label, action, autoDefault=False, tooltip=tip)
            button.setIcon(self.style().standardIcon(icon))
        self.choices = Choices(self.controlArea)
        self.choices.changed.connect(self.set_option)
        self.summary = plain_label(gui.vBox(self.controlArea, "Info"))
        gui.rubber(self.controlArea)
        self.overview = Overview(self)
        self.mainArea.layout().addWidget(self.overview)
        self.setAcceptDrops(True)

        self.paths = places.located(self.paths, self.relative_paths, self._workflow_folder)
        self._update_relative_paths()
        self.load()

    def sizeHint(self) -> QSize:
        return QSize(1060, 620)

    def open_path(self, path: PathLike) -> None:
        """Load a file or folder, with the options that it had if it is a recent one."""
        self.open_paths([path])

    def open_paths(self, paths: Sequence[PathLike]) -> None:
        self.paths = [os.path.abspath(path) for path in paths]  # noqa: PTH100
        self.options = next((dict(r["options"]) for r in self.recent if self._is_open(r)), {})
        self.relative_paths = places.relative_to(self.paths, self._workflow_folder)
        self.load()

    def open_sample(self, name: str) -> None:
        self.sample, self.paths, self.relative_paths, self.options = name, [], [], {}
        self.load()

    def set_option(self, option: str, value: object) -> None:
        """Set a keyword of `load`. None leaves it to detection."""
        if value == self.options.get(option):
            return
        dropped = (option, *_DEPENDENT.get(option, ()))
        kept = {name: old for name, old in self.options.items() if name not in dropped}
        self.options = kept if value is None else {**kept, option: value}
        self.load()

    def browse_files(self) -> None:
        kinds = {"Documents": SUFFIXES, **{kind.title: kind.suffixes for kind in FORMATS.values()}}
        filters = [f"{title} (*{' *'.join(suffixes)})" for title, suffixes in kinds.items()]
        paths, _ = QFileDialog.getOpenFileNames(
            self, "Open Documents", self._start_folder(), ";;".join([*filters, "All files (*)"])
        )
        if paths:
            self.open_paths(paths)

    def browse_folder(self) -> None:
        if path := QFileDialog.getExistingDirectory(self, "Open Folder", self._start_folder()):
            self.open_path(path)

    def _start_folder(self) -> str:
        if self.recent:
            return str(Path(self.recent[0]["paths"][0]).parent)
        return self._workflow_folder or str(Path.home())

    def load(self) -> None:
        if self.paths:
            others = [entry for entry in self.recent if not self._is_open(entry)]
            opened = {"paths": list(self.paths), "options": dict(self.options)}
            self.recent = [opened, *others][:MOST_RECENT]
        self._show_sources()
        self._show(None)
        self.summary.setText("Loading…")
        source = list(self.paths) or self.sample
        self.run(partial(load_preview, source, Options(**self.options)), self._finish)

    def _is_open(self, entry: dict[str, Any]) -> bool:
        return entry["paths"] == self.paths

    def _show_sources(self) -> None:
        combo = self.source_combo
        combo.clear()
        for index, entry in enumerate(self.recent):
            combo.addItem(places.caption(entry["paths"]))
            combo.setItemData(index, plain_tooltip("\n".join(entry["paths"][:20])), Qt.ToolTipRole)
        for name, title in places.SAMPLES.items():
            combo.addItem(title, name)
        combo.setCurrentIndex(0 if self.paths else combo.findData(self.sample))
        combo.setToolTip(combo.currentData(Qt.ToolTipRole) or "Recent files, and bundled samples")

    def _on_source(self, index: int) -> None:
        if index < len(self.recent):
            self.open_paths(self.recent[index]["paths"])
        else:
            self.open_sample(self.source_combo.itemData(index))

    def _finish(self, preview: Preview) -> None:
        self._show(preview)
        self.Outputs.documents.send(preview.loaded.table)

    def reset(self) -> None:
        super().reset()
        self._show(None)

    def _show(self, preview: Preview | None) -> None:
        self.loaded = loaded = preview.loaded if preview else None
        self.choices.show_options(self.options, loaded)
        self.overview.show_preview(preview)
        self.summary.setText("\n".join(self._describe(loaded)) if loaded else "No documents.")
        skipped = len(loaded.skipped) if loaded else 0
        noun = "file or sheet" if loaded and "excel" in loaded.formats else "file"
        plural = noun.replace(" or", "s or") + "s"
        self.Warning.skipped(counted(skipped, noun, plural), shown=skipped > 0)

    def _describe(self, loaded: Loaded) -> list[str]:
        lines = [counted(len(loaded.table), "document")]
        if loaded.empty_texts:
            lines[0] += f", {loaded.empty_texts:,} empty"
        if category := loaded.table.domain.class_var:
            lines.append(counted(len(category.values), "category", "categories"))
            if without := loaded.category_counts.get(""):
                lines.append(f"{counted(without, 'document')} without a category")
        if loaded.layout and loaded.layout.title_rows:
            lines.append(f"{counted(loaded.layout.title_rows, 'row')} above the header left out")
        if not self.paths:
            lines.append("The sample is model-written fiction.")
        return lines

    @property
    def _workflow_folder(self) -> str | None:
        return self.workflowEnv().get("basedir")

    def workflowEnvChanged(self, key: str, value: object, oldvalue: object) -> None:
        super().workflowEnvChanged(key, value, oldvalue)
        if key == "basedir":
            self._update_relative_paths()

    def _update_relative_paths(self) -> None:
        # The way to files that are missing just now is worth keeping.
        if self._workflow_folder and places.all_exist(self.paths):
            self.relative_paths = places.relative_to(self.paths, self._workflow_folder)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if places.dropped_paths(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := places.dropped_paths(event.mimeData()):
            event.acceptProposedAction()
            self.open_paths(paths)

    def send_report(self) -> None:
        if self.loaded is None:
            return
        source = places.caption(self.paths) if self.paths else places.SAMPLES.get(self.sample)
        result = "; ".join(self.summary.text().splitlines())
        self.report_facts("", [("Source", source), *self.choices.facts(), ("Result", result)])
        if self.loaded.table.domain.class_var:
            self.report_raw("Categories", self.overview.categories.as_html(20))
        if self.loaded.skipped:
            self.report_raw("Left out", self.overview.skipped.as_html())


class TextFileDropHandler(FilesDropHandler):
    """Where another widget takes the file too, as File does tables, the canvas asks which."""

    WIDGET = OWTextFile

    def canDropFiles(self, paths: Sequence[str]) -> bool:
        return places.can_open(paths)

    def parametersFromFiles(self, paths: Sequence[str]) -> dict[str, Any]:
        return {"paths": [os.path.normpath(path) for path in paths]}

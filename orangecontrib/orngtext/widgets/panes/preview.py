"""Documents before and after preprocessing."""

from html import escape

from AnyQt.QtCore import Qt
from AnyQt.QtWidgets import QSplitter, QTableView, QWidget

from orangecontrib.orngtext.tables.preview import Preprocessed, traced
from orangecontrib.orngtext.widgets.panes.table import Column, TablePane
from orangecontrib.orngtext.widgets.panes.texts import TextPair, as_html, beginning

_REMOVED = '<s style="color: #909090">{}</s>'
_CHANGED = '<span style="background-color: rgba(70, 190, 250, 0.3)">{}</span>'


class PreviewPane(QSplitter):
    """A list of the documents, and the selected one's words as they were and as they are."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(Qt.Vertical, parent, childrenCollapsible=False)
        self._result: Preprocessed | None = None
        self.table = TablePane(self, "Search names and first words…")
        self.table.view.setSelectionMode(QTableView.SingleSelection)
        self.table.selection_changed.connect(self._show_document)
        self.texts = TextPair(self)
        self.texts.setToolTip("Removed words are struck out.\nLemmas and merged words are marked.")
        self.setSizes([200, 340])

    def show_result(self, result: Preprocessed | None) -> None:
        """The selected document stays, so that an option's effect on it can be seen."""
        self._result, selected = result, self.table.selected
        if result is None or not result.names:
            self.table.clear()
            self.texts.clear()
            return
        self.table.set_columns(
            [
                Column("Document", result.names),
                Column("Begins with", result.openings),
                Column("Words before", result.before.lengths, bar=True),
                Column("Words after", result.after.lengths, bar=True),
            ]
        )
        self.table.select([row for row in selected if row < len(result.names)] or [0])
        self._show_document()

    def _show_document(self) -> None:
        if self._result is None or not self.table.selected:
            self.texts.clear()
            return
        text, ending = beginning(self._result.texts[self.table.selected[0]])
        before, after, done = [], [], 0
        for start, end, term in traced(text, self._result.recipe):
            word = text[start:end]
            style = _REMOVED if term is None else "{}" if term.lower() == word.lower() else _CHANGED
            before += [as_html(text[done:start]), style.format(escape(word))]
            if term is not None:
                after.append(style.format(escape(term)))
            done = end
        bodies = "".join(before) + as_html(text[done:]), " ".join(after)
        self.texts.show_pair(("Before", "After"), (f"<p>{body}</p>{ending}" for body in bodies))

"""The pane that explores a thesaurus: words, their neighbours, the reasons, and the text."""

from collections.abc import Iterable, Sequence

import numpy as np
from AnyQt.QtCore import Qt
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QLineEdit,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from orangecontrib.orngtext.core.arrays import Ints
from orangecontrib.orngtext.tables.thesaurus import SharedContexts, Thesaurus
from orangecontrib.orngtext.tables.vocabulary import UnknownWordError, tag_names
from orangecontrib.orngtext.widgets.base import plain_label
from orangecontrib.orngtext.widgets.panes.concordance import ConcordancePane
from orangecontrib.orngtext.widgets.panes.table import Column, TablePane

_CONTEXTS_SHOWN = 100
_LONGEST_TITLE = 12
_CONTEXT_TIP = "___ is the word, · is any word, # is any number and ¶ is the edge of a paragraph"


class NeighboursPane(QSplitter):
    """`selection` are the chosen words; the first one's neighbours are shown.

    `merges` maps each ticked neighbour to the word that stands for it.
    """

    selection_changed = Signal()
    merges_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Vertical, parent, childrenCollapsible=False)
        self.thesaurus: Thesaurus | None = None
        self.selection: list[str] = []
        self.merges: dict[str, str] = {}
        self._names: Sequence[str] = ()
        self._n = 0
        self._listed: Ints = np.empty(0, int)
        self._neighbours: list[str] = []
        self._shared: SharedContexts | None = None

        lists = QSplitter(Qt.Horizontal, self, childrenCollapsible=False)
        self.search = QLineEdit(placeholderText="Search for a word…", clearButtonEnabled=True)
        self.search.setToolTip("Type a word in any form, or a part of one")
        left, middle, right = (_column(lists) for _ in range(3))
        left.layout().addWidget(self.search)
        self.notice = plain_label(left)
        self.neighbours_caption, self.contexts_caption = plain_label(middle), plain_label(right)
        self.words, self.neighbours, self.contexts = (_table(x) for x in (left, middle, right))
        for caption in self.neighbours_caption, self.contexts_caption:
            caption.setMinimumHeight(self.search.sizeHint().height())
        self.words.view.setToolTip("Select several words to output their neighbours and distances")
        self.neighbours.view.setSelectionMode(QAbstractItemView.SingleSelection)
        self.lines = ConcordancePane(self, ""), ConcordancePane(self, "")
        lists.setSizes([2000, 3200, 3800])
        self.setSizes([3400, 1600, 1600])

        self.search.textChanged.connect(self._on_search)
        self.words.selection_changed.connect(self._on_words)
        self.neighbours.selection_changed.connect(self._show_contexts)
        self.neighbours.ticks_changed.connect(self._on_ticks)
        self.neighbours.view.doubleClicked.connect(self._follow_neighbour)
        self.contexts.selection_changed.connect(self._show_lines)
        self.show_thesaurus(None)

    def show_thesaurus(
        self, thesaurus: Thesaurus | None, names: Sequence[str] = (), selection: Iterable[str] = ()
    ) -> None:
        """Show those of the words in `selection` that it has, or else its commonest word."""
        self.thesaurus, self._names, self.selection = thesaurus, names, []
        if thesaurus is not None:
            rows = (thesaurus.vocabulary.find(word) for word in selection)
            found = dict.fromkeys(thesaurus.words[row] for row in rows if row is not None)
            self.selection = list(found) or [thesaurus.words[0]]
        self._list_words()
        self._show_neighbours()

    def set_count(self, n: int) -> None:
        """Show so many neighbours."""
        if n != self._n:
            self._n = n
            self._show_neighbours()

    def set_merges(self, merges: dict[str, str]) -> None:
        self.merges = dict(merges)
        if self.neighbours.ticked is not None:
            self.neighbours.ticked[:] = self._ticks()
            self.neighbours.view.viewport().update()

    def _list_words(self) -> None:
        self.notice.hide()
        if self.thesaurus is None:
            self.words.clear()
            return
        vocabulary, typed = self.thesaurus.vocabulary, self.search.text()
        self._listed = vocabulary.search(typed)
        if not len(self._listed):
            try:
                vocabulary.row(typed)
            except UnknownWordError as error:
                self._listed = np.array([vocabulary.row(word) for word in error.suggestions], int)
                self.notice.setText(error.reason + " Did you mean:" * bool(error.suggestions))
                self.notice.show()
        words = [vocabulary.words[row] for row in self._listed.tolist()]
        frequencies = vocabulary.frequencies[self._listed]
        self.words.set_columns([Column("Word", words), Column("Frequency", frequencies)])
        chosen = set(self.selection)
        self.words.select(index for index, word in enumerate(words) if word in chosen)
        if shown := self.words.view.selectionModel().selection():
            self.words.view.scrollTo(self.words.model.index(shown[0].top(), 0))

    def _on_search(self) -> None:
        if self.thesaurus is None:
            return
        row = self.thesaurus.vocabulary.find(self.search.text())
        if row is not None:
            self._choose([self.thesaurus.words[row]])
        self._list_words()

    def _on_words(self) -> None:
        """Words that the search hides stay chosen while Ctrl adds others to them."""
        assert self.thesaurus is not None
        words = self.thesaurus.words
        chosen = [words[row] for row in self._listed[self.words.selected].tolist()]
        if QApplication.keyboardModifiers() & Qt.ControlModifier:
            dropped = {words[row] for row in self._listed.tolist()}.difference(chosen)
            chosen = [word for word in self.selection if word not in dropped] + chosen
        self._choose(list(dict.fromkeys(chosen)))

    def _choose(self, words: list[str]) -> None:
        earlier, self.selection = self.selection, words
        if words[:1] != earlier[:1]:
            self._show_neighbours()
        if words != earlier:
            self.selection_changed.emit()

    def _follow_neighbour(self) -> None:
        if self.neighbours.selected:
            self.search.setText(self._neighbours[self.neighbours.selected[0]])

    def _show_neighbours(self) -> None:
        self._neighbours = []
        self.neighbours.clear()
        self.neighbours_caption.setText("")
        if self.thesaurus is not None and self.selection:
            vocabulary, word = self.thesaurus.vocabulary, self.selection[0]
            found = dict(self.thesaurus.synonyms(word, self._n))
            self._neighbours = list(found)
            frequencies = vocabulary.frequencies[[vocabulary.row(other) for other in found]]
            tip = "Tick to merge it into the word; double-click to see its own neighbours"
            columns = [
                Column("Neighbour", self._neighbours, tip=tip),
                Column("Similarity", np.array([*found.values()]), ".3f", bar=True),
                Column("Frequency", frequencies),
            ]
            self.neighbours.set_columns(columns, np.array(self._ticks(), bool))
            self.neighbours.select(range(len(found))[:1])
            self.neighbours.view.scrollToTop()
            tags = tag_names(int(vocabulary.tags[vocabulary.row(word)]))
            title = f"{'Neighbours' if found else 'No neighbours'} of “{word}”"
            self.neighbours_caption.setText(f"{title} ({tags})" if tags else title)
        self._show_contexts()

    def _pair(self) -> list[str]:
        return self.selection[:1] + [self._neighbours[row] for row in self.neighbours.selected]

    def _show_contexts(self) -> None:
        self._shared, pair = None, self._pair()
        self.contexts.clear()
        self.contexts_caption.setText("")
        if self.thesaurus is not None and len(pair) == 2:
            self._shared = shared = self.thesaurus.shared_contexts(
                pair[0], pair[1], _CONTEXTS_SHOWN
            )
            tip = "The context's part in the overlap of the two words"
            counts = (
                Column(_shortened(word), own, tip="How often the word has this context")
                for word, own in zip(pair, shared.counts.T, strict=True)
            )
            self.contexts.set_columns(
                [
                    Column("Context", shared.names, tip=_CONTEXT_TIP),
                    Column("Share", shared.shares, ".1%", tip=tip),
                    *counts,
                ]
            )
            self.contexts.view.scrollToTop()
            self.contexts_caption.setText(f"Contexts shared with “{pair[1]}”")
        self._show_lines()

    def _show_lines(self) -> None:
        chosen = self.contexts.selected
        ids = self._shared.ids[chosen] if self._shared and chosen else None
        for pane, word in zip(self.lines, [*self._pair(), None, None], strict=False):
            if self.thesaurus is None or word is None:
                pane.clear()
                continue
            pane.show_lines(self.thesaurus.occurrences(word, ids), self._names)
            where = "" if ids is None else " in the selected contexts"
            pane.caption.setText(f"“{word}”{where}: {pane.caption.text()}")

    def _ticks(self) -> list[bool]:
        return [self.merges.get(other) == self.selection[0] for other in self._neighbours]

    def _on_ticks(self) -> None:
        assert self.neighbours.ticked is not None
        word = self.selection[0]
        for other, ticked in zip(self._neighbours, self.neighbours.ticked, strict=True):
            if ticked:
                self.merges[other] = word
                if self.merges.get(word) == other:  # The later choice of direction holds.
                    del self.merges[word]
            elif self.merges.get(other) == word:
                del self.merges[other]
        self.merges_changed.emit()


def _column(parent: QWidget) -> QWidget:
    column = QWidget(parent)
    layout = QVBoxLayout(column)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(4)
    return column


def _table(column: QWidget) -> TablePane:
    table = TablePane(column, "")
    column.layout().addWidget(table, 1)
    return table


def _shortened(word: str) -> str:
    return word if len(word) <= _LONGEST_TITLE else word[: _LONGEST_TITLE - 1] + "…"

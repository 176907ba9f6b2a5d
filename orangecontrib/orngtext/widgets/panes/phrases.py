"""The pane that lists ranked phrases with ticks, and shows the selected ones in context."""

from collections.abc import Mapping, Sequence

import numpy as np
from AnyQt.QtCore import Qt
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtWidgets import QSplitter, QVBoxLayout, QWidget
from Orange.data import Table

from orangecontrib.orngtext.core.arrays import Floats, Mask, index_in
from orangecontrib.orngtext.tables.phrases import Phrases
from orangecontrib.orngtext.widgets.base import counted, plain_label
from orangecontrib.orngtext.widgets.panes.concordance import ConcordancePane
from orangecontrib.orngtext.widgets.panes.table import Column, TablePane


class PhrasesPane(QSplitter):
    """A phrase is ticked if it makes the cut, unless the user says otherwise.

    `choices` (each phrase that was ticked or unticked by hand) and `selection` go by the phrases'
    names, so a widget can save them as settings and pass them to `show_phrases` again.
    """

    ticks_changed = Signal()
    selection_changed = Signal()

    def __init__(self, parent: QWidget | None = None, noun: str = "phrase") -> None:
        super().__init__(Qt.Vertical, parent, childrenCollapsible=False, handleWidth=10)
        self.noun = noun
        self.phrases: Phrases | None = None
        self.choices: dict[str, bool] = {}
        self.selection: list[str] = []
        self._cut = self._ticked = self._by_hand = np.zeros(0, bool)

        top = QWidget(self)
        layout = QVBoxLayout(top)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        self.table = TablePane(top)
        layout.addWidget(self.table)
        self.summary = plain_label(top)
        self.concordance = ConcordancePane(self, f"Select a {noun} to see it in context.")
        self.setSizes([600, 400])
        self.table.ticks_changed.connect(self._on_ticks)
        self.table.selection_changed.connect(self._on_selection)

    def show_phrases(
        self,
        phrases: Phrases,
        cut: Mask,
        choices: Mapping[str, bool],
        selection: Sequence[str],
        score_title: str = "Score",
        tips: Mapping[str, str] | None = None,
    ) -> None:
        """Show a new list, without a signal. `tips` are the columns' tooltips, by their titles."""
        self.phrases, self.choices, self.selection = phrases, dict(choices), list(selection)
        tips = tips or {}

        def scores(title: str, values: Floats, bar: bool = False) -> Column:
            return Column(title, values, _format_for(values), bar, tips.get(title, ""))

        columns = [
            Column(self.noun.capitalize(), phrases.names, tip="As it is usually written"),
            scores(score_title, phrases.scores, bar=True),
            Column("Frequency", phrases.frequencies, tip="Occurrences in all documents"),
            Column("Documents", phrases.documents, tip=f"Documents that have the {self.noun}"),
            *(scores(title[:1].upper() + title[1:], v) for title, v in phrases.columns.items()),
        ]
        self._by_hand, self._ticked = phrases.chosen(choices)
        self.table.set_columns(columns, cut)
        if self.selection:
            self.table.select(np.flatnonzero(index_in(phrases.names.tolist(), self.selection) >= 0))
        self.set_cut(cut)
        self._show_context()

    def set_cut(self, cut: Mask) -> None:
        """Tick these phrases and grey out the others, without a signal."""
        self._cut = cut
        self.table.model.ticked = np.where(self._by_hand, self._ticked, cut)
        self._show_ticks()

    def forget_choices(self) -> None:
        """Undo all ticking by hand."""
        self.choices, self._by_hand = {}, np.zeros_like(self._by_hand)
        if self.phrases is not None:
            self.set_cut(self._cut)
        self.ticks_changed.emit()

    def clear(self) -> None:
        self.phrases = None
        self.table.clear()
        self.summary.clear()
        self.concordance.clear()

    def kept(self) -> Phrases:
        """The ticked phrases, best first."""
        assert self.phrases is not None
        return self.phrases.take(self._ticked)

    def selected(self) -> Phrases | None:
        if self.phrases is None or not self.table.selected:
            return None
        return self.phrases.take(np.array(self.table.selected))

    def selected_documents(self) -> Table | None:
        """The documents that have any of the selected phrases."""
        chosen = self.selected()
        return chosen and chosen.corpus.table[np.flatnonzero(chosen.in_documents())]

    def _on_ticks(self) -> None:
        assert self.phrases is not None and self.table.ticked is not None
        names, ticked = self.phrases.names, self.table.ticked
        changed, differs = ticked != self._ticked, ticked != self._cut
        self._by_hand = np.where(changed, differs, self._by_hand)
        for name in names[changed & ~differs].tolist():
            self.choices.pop(name, None)
        new = changed & differs
        self.choices.update(zip(names[new].tolist(), ticked[new].tolist(), strict=True))
        self._show_ticks()
        self.ticks_changed.emit()

    def _show_ticks(self) -> None:
        assert self.table.ticked is not None
        self._ticked = self.table.ticked.copy()
        self.table.set_dimmed(~self._ticked)
        kept = self.kept()
        has_any = kept.in_documents()
        by_hand = np.count_nonzero(self._ticked != self._cut)
        without = len(has_any) - np.count_nonzero(has_any)
        self.summary.setText(
            f"{len(kept):,} of {counted(len(self._cut), self.noun)} kept"
            + (f" ({by_hand:,} changed by hand). " if by_hand else ". ")
            + f"{without:,} of {counted(len(has_any), 'document')} "
            + ("has none." if without == 1 else "have none.")
        )

    def _on_selection(self) -> None:
        chosen = self.selected()
        self.selection = chosen.names.tolist() if chosen else []
        self._show_context()
        self.selection_changed.emit()

    def _show_context(self) -> None:
        if chosen := self.selected():
            self.concordance.show_lines(chosen.occurrences(), chosen.corpus.names)
            what = chosen.names[0] if len(chosen) == 1 else counted(len(chosen), self.noun)
            self.concordance.caption.setText(f"{what}: {self.concordance.caption.text()}")
        else:
            self.concordance.clear()


def _format_for(values: Floats) -> str:
    """As many decimals as tell the values apart."""
    if np.array_equal(values, np.round(values), equal_nan=True):
        return ",.0f"
    largest = np.fmax.reduce(np.abs(values))
    return ",.1f" if largest >= 100 else ".3f" if largest > 1 else ".4f"

"""The panel that explains a selection: its terms, their context and its documents."""

from functools import partial

import numpy as np
from AnyQt.QtCore import QSize
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtWidgets import QHeaderView, QTabWidget, QVBoxLayout, QWidget

from orangecontrib.orngtext.core.biplot.scene import NEW, TERMS
from orangecontrib.orngtext.core.concordance import Concordance
from orangecontrib.orngtext.tables.biplot.context import term_in_context
from orangecontrib.orngtext.tables.biplot.key_terms import Digest, digest, term_statistics
from orangecontrib.orngtext.tables.correspondence import Analysis
from orangecontrib.orngtext.widgets.base import counted, plain_label
from orangecontrib.orngtext.widgets.biplot.documents_pane import DocumentsPane
from orangecontrib.orngtext.widgets.biplot.job import Job
from orangecontrib.orngtext.widgets.biplot.selection import Selection
from orangecontrib.orngtext.widgets.biplot.views_pane import ViewsPane
from orangecontrib.orngtext.widgets.panes.columns_model import Column
from orangecontrib.orngtext.widgets.panes.concordance import ConcordancePane
from orangecontrib.orngtext.widgets.panes.table import TablePane

_WORDS_WIDTH = 150


class SidePanel(QTabWidget):
    term_chosen = Signal(int)
    document_chosen = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.digest: Digest | None = None
        self.term: int | None = None
        self._analysis: Analysis | None = None
        self._axes = 1, 2
        self._selected_terms = 0
        self._context_is_stale = False
        self.digest_job, self.context_job = Job(self), Job(self)

        page = self._page("Terms")
        self.terms_caption = plain_label(page)
        self.terms = TablePane(page, search_hint="")
        self.terms.view.setSelectionMode(self.terms.view.SelectionMode.SingleSelection)
        self.terms.view.horizontalHeader().setSortIndicatorShown(False)
        page.layout().addWidget(self.terms)

        self._context_page = page = self._page("Context")
        self.context_caption = plain_label(page)
        self.context = ConcordancePane(page, hint="")
        self.context.view.hideColumn(0)  # the names are in the tooltips: there is little room
        page.layout().addWidget(self.context)

        page = self._page("Documents")
        self.documents_caption = plain_label(page)
        self.documents = DocumentsPane(page)
        page.layout().addWidget(self.documents)

        self.views = ViewsPane(self)
        self.addTab(self.views, "Views")

        self.terms.selection_changed.connect(self._on_term_row)
        self.terms.view.doubleClicked.connect(lambda: self.setCurrentWidget(self._context_page))
        self.documents.document_chosen.connect(self.document_chosen)
        self.currentChanged.connect(self._update_context)
        self.digest_job.failed.connect(self.terms_caption.setText)
        self.context_job.failed.connect(self.context_caption.setText)

    def sizeHint(self) -> QSize:
        return QSize(370, 500)

    def _page(self, title: str) -> QWidget:
        page = QWidget(self)
        QVBoxLayout(page).setContentsMargins(4, 6, 4, 4)
        self.addTab(page, title)
        return page

    def forget(self) -> None:
        self.digest_job.cancel()
        self.context_job.cancel()
        self._analysis = self.digest = self.term = None
        for part in self.terms, self.context, self.documents:
            part.clear()
        for caption in self.terms_caption, self.context_caption, self.documents_caption:
            caption.clear()

    def follow(self, selection: Selection, axes: tuple[int, int]) -> None:
        """Describe the selected documents and terms, in the background."""
        analysis, new = selection.exploration.analysis, selection.exploration.new
        rows = np.concatenate([selection.documents, selection.groups[NEW]]) > 0
        terms = selection.groups[TERMS] > 0
        if analysis is not self._analysis:
            self.forget()
        self._analysis, self._axes, self._selected_terms = analysis, axes, int(terms.sum())
        for tab in 1, 2:
            self.setTabVisible(tab, analysis.is_text)
        self.setTabText(0, f"{analysis.term_noun.title()}s")
        self.digest_job.start(partial(digest, analysis, axes, rows, terms, new=new), self._show)

    def show_term(self, term: int | None) -> None:
        """Put a term in context, as soon as that tab is looked at."""
        self.term, self._context_is_stale = term, True
        self._update_context()

    def _show(self, found: Digest) -> None:
        assert self._analysis is not None
        self.digest = found
        self._show_terms(self._analysis, found)
        self._show_documents(found)
        self.show_term(int(found.terms[0]) if len(found.terms) else None)

    def _show_terms(self, analysis: Analysis, found: Digest) -> None:
        terms, scores = found.terms, found.scores
        contributions, cos2 = term_statistics(analysis, self._axes, terms)
        inside, outside = scores.inside[terms], scores.outside[terms]
        form = ",.0f" if not np.any((inside + outside) % 1) else ",.1f"
        columns = [Column(analysis.term_noun.title(), [analysis.terms[term] for term in terms])]
        if found.words:
            columns.append(Column("Words", found.words, tip="The commonest words that have it"))
        if compared := found.compared:
            noun = "document" if analysis.is_text else "row"
            caption = f"What sets apart the {counted(compared, f'selected {noun}')}"
            tip = "Log-likelihood; negative if rarer in the selection than outside it"
            columns += [
                Column("In", inside, form, tip="Count in the selection"),
                Column("Out", outside, form, tip="Count outside the selection"),
                Column(
                    "LL",
                    scores.log_likelihood[terms],
                    ",.0f" if analysis.is_text else ".2f",
                    True,
                    tip,
                ),
            ]
        else:
            caption = f"The {analysis.term_noun}s that contribute most to this view"
            if self._selected_terms:
                caption = counted(self._selected_terms, f"selected {analysis.term_noun}")
            columns.append(Column("Count", inside + outside, form))
        columns += [
            Column(
                "Ctr %", 100 * contributions, ".2f", not compared, "Contribution to the two axes"
            ),
            Column("cos²", cos2, ".2f", tip="How much of its profile the two axes show, up to 1"),
        ]
        self.terms_caption.setText(caption)
        self.terms.set_columns(columns)
        self._fit(columns)

    def _fit(self, columns: list[Column]) -> None:
        """Give the numbers no more room than they need: the panel is narrow."""
        header, metrics = self.terms.view.horizontalHeader(), self.fontMetrics()
        for index, column in enumerate(columns):
            if column.is_numeric:
                texts = column.title, *map(column.text, range(len(column.values)))
                header.resizeSection(index, metrics.horizontalAdvance(max(texts, key=len)) + 11)
        if len(columns) > 1 and not columns[1].is_numeric:
            header.setSectionResizeMode(QHeaderView.Interactive)
            header.resizeSection(1, _WORDS_WIDTH)
            longest = max(columns[0].title, *columns[0].values, key=len)
            header.resizeSection(0, min(metrics.horizontalAdvance(longest) + 14, 90))

    def _show_documents(self, found: Digest) -> None:
        total, shown = len(found.documents), len(found.excerpts)
        caption = counted(total, "selected document")
        if found.selected is None and not found.compared:
            caption = f"{counted(total, 'document')} with the selected terms"
        order = ", the most typical first" if total == shown else f"; the {shown} most typical"
        hint = "Select documents or terms to read the most typical documents."
        self.documents_caption.setText(caption + order * (total > 1) if total else hint)
        self.documents.show_excerpts(found.excerpts)

    def _on_term_row(self) -> None:
        if self.digest is not None and self.terms.selected:
            term = int(self.digest.terms[self.terms.selected[0]])
            self.show_term(term)
            self.term_chosen.emit(term)

    def _update_context(self) -> None:
        analysis, term = self._analysis, self.term
        if self.currentWidget() is not self._context_page or not self._context_is_stale:
            return
        self._context_is_stale = False
        self.context.clear()
        self.context_job.cancel()
        if analysis is None or term is None or not analysis.is_text:
            return
        rows = None
        # A term that the selection lacks is still worth reading.
        if self.digest is not None and self.digest.scores.inside[term]:
            rows = self.digest.selected
        where = "all documents" if rows is None else "the selected documents"
        self.context_caption.setText(f"“{analysis.terms[term]}” in {where}")

        def show(found: Concordance) -> None:
            self.context.show_lines(found, analysis.document_names)

        self.context_job.start(lambda step: term_in_context(analysis, term, rows, step), show)

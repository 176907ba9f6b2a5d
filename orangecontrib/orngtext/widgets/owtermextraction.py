"""The Term Extraction widget."""

from functools import partial

from AnyQt.QtCore import QSize
from Orange.data import Table
from Orange.widgets.settings import Setting
from Orange.widgets.widget import Input, Msg, Output

from orangecontrib.orngtext.languages import get_language
from orangecontrib.orngtext.tables.refit import Built
from orangecontrib.orngtext.tables.term_features import TermChoice, build_term_features
from orangecontrib.orngtext.tables.terms import Glossary, find_terms
from orangecontrib.orngtext.widgets import resource
from orangecontrib.orngtext.widgets.base import counted, plain_label
from orangecontrib.orngtext.widgets.panes.phrases import PhrasesPane
from orangecontrib.orngtext.widgets.term_options import COLUMN_TIPS, TermOptions

_FORMS_SHOWN = 12


class OWTermExtraction(TermOptions):
    name = "Term Extraction"
    description = "Make the glossary of a specialised corpus."
    icon = resource("icons", "TermExtraction.svg")
    priority = 100
    keywords = "terminology, glossary, keywords, domain, c-value, key phrases"

    class Inputs:
        documents = Input("Documents", Table, default=True)
        reference = Input("Reference Documents", Table)
        known = Input("Known Terms", Table)

    class Outputs(TermOptions.Outputs):
        selected = Output("Selected Documents", Table, dynamic=False)

    class Warning(TermOptions.Warning):
        doubtful = Msg("{}")
        no_candidates = Msg("No terms were found. Add documents, or lower the least frequency.")
        none_kept = Msg("No term is kept. Lower the thresholds, or tick some terms.")

    choices: dict[str, bool] = Setting({}, schema_only=True)
    selection: list[str] = Setting([], schema_only=True)

    def __init__(self) -> None:
        super().__init__()
        self.data: Table | None = None
        self.reference: Table | None = None
        self.known: Table | None = None
        self.glossary: Glossary | None = None
        self.summary = plain_label(self.mainArea)
        self.pane = PhrasesPane(self, "term")
        self.mainArea.layout().addWidget(self.pane, 1)
        self.forms = plain_label(self.pane.concordance)
        self.pane.ticks_changed.connect(self._on_ticks)
        self.pane.selection_changed.connect(self._on_selection)
        self.undo_button.clicked.connect(self.pane.forget_choices)
        self.reset()

    def sizeHint(self) -> QSize:
        return QSize(1220, 660)

    @Inputs.documents
    def set_documents(self, data: Table | None) -> None:
        self.data = data

    @Inputs.reference
    def set_reference(self, data: Table | None) -> None:
        self.reference = data

    @Inputs.known
    def set_known(self, data: Table | None) -> None:
        self.known = data

    def handleNewSignals(self) -> None:
        self.search()

    def search(self) -> None:
        if self.data is None:
            self.reset()
            return
        self._clear_view()
        work = partial(find_terms, self.data, self.options, self.reference, self.known)
        self.run(work, self._show)

    def recut(self) -> None:
        self.enable_controls()
        if self.glossary is not None:
            self.pane.set_cut(self.glossary.cut(self.thresholds))
        self.rebuild()

    def rebuild(self) -> None:
        if self.glossary is None:
            # A search that is under way goes on to this step by itself.
            if self.task is None:
                self.search()
            return
        assert self.pane.table.ticked is not None
        kept = self.glossary.take(self.pane.table.ticked)
        self._describe(kept)
        choice = TermChoice(
            self.options, self.reference, self.known, self.thresholds, dict(self.choices)
        )
        self.run(partial(build_term_features, kept, choice, self.weighting), self._send)

    def reset(self) -> None:
        super().reset()
        self._clear_view()
        self.summary.setText("No documents." if self.data is None else "No terms.")

    def _clear_view(self) -> None:
        self.glossary, self.has_known = None, False
        self.pane.clear()
        self.forms.hide()
        self.summary.setText("Looking for terms…")
        self.controls.language.setItemText(0, "Automatic")
        for message in self.Warning.doubtful, self.Warning.no_candidates, self.Warning.none_kept:
            message.clear()
        self.enable_controls()

    def _show(self, glossary: Glossary) -> None:
        if not len(glossary.terms):
            self.reset()
            self.Warning.no_candidates()
            return
        self.glossary = glossary
        self.has_known = glossary.is_known is not None and bool(glossary.is_known.any())
        if not self.language:
            self.controls.language.setItemText(0, f"Automatic: {self._language_name(glossary)}")
        self.Warning.doubtful(" ".join(glossary.doubts), shown=bool(glossary.doubts))
        terms, cut = glossary.marked(), glossary.cut(self.thresholds)
        self.pane.show_phrases(terms, cut, self.choices, self.selection, tips=COLUMN_TIPS)
        self.enable_controls()
        self._show_selection()
        self.rebuild()

    def _send(self, built: Built | None) -> None:
        if self.glossary is None:  # Cancelled and resumed, so the list has to come back too.
            self.search()
            return
        self.Warning.none_kept(shown=built is None)
        if built is not None:
            self.send_features(built)
            return
        self._keep(None)
        for output in self.Outputs.documents, self.Outputs.terms, self.Outputs.preprocessor:
            output.send(None)

    def _describe(self, kept: Glossary) -> None:
        against = "general word frequencies"
        if self.reference is not None:
            against = counted(len(self.reference), "reference document")
        documents = counted(len(kept.terms.corpus.table), "document")
        lines = [f"{documents} in {self._language_name(kept)}, compared with {against}."]
        if kept.min_count > 1:
            lines[0] += f" Terms occur at least {kept.min_count:,} times."
        if known := kept.agreement():
            lines.append(
                f"Precision {known.precision:.0%}, recall {known.recall:.0%}: "
                f"{known.matched:,} of the {known.kept:,} kept are known. The documents have "
                f"{known.present:,} of {counted(known.listed, 'known term')}."
            )
        self.summary.setText("\n".join(lines))

    @staticmethod
    def _language_name(glossary: Glossary) -> str:
        return get_language(glossary.terms.corpus.recipe.language).name

    def enable_controls(self) -> None:
        super().enable_controls()
        self.undo_button.setEnabled(bool(self.choices) and self.glossary is not None)

    def _on_ticks(self) -> None:
        self.choices = dict(self.pane.choices)
        self.enable_controls()
        self.rebuild()

    def _on_selection(self) -> None:
        self.selection = list(self.pane.selection)
        self._show_selection()

    def _show_selection(self) -> None:
        self.Outputs.selected.send(self.pane.selected_documents())
        rows, forms = self.pane.table.selected, []
        if self.glossary is not None and len(rows) == 1:
            [forms] = self.glossary.terms.take(slice(rows[0], rows[0] + 1)).variants()
        more = ", …" if len(forms) > _FORMS_SHOWN else ""
        self.forms.setText(f"Forms: {', '.join(forms[:_FORMS_SHOWN])}{more}")
        self.forms.setVisible(len(forms) > 1)

    def send_report(self) -> None:
        if self.glossary is None:
            return
        facts = {
            "Corpus": self.summary.text().replace("\n", " "),
            **self.option_facts(),
            "Result": self.pane.summary.text(),
        }
        self.report_facts("", facts.items())
        self.report_raw("Glossary", self.pane.table.as_html(50))

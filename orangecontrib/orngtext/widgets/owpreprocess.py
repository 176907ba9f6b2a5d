"""The Text Preprocess widget."""

from functools import partial

from AnyQt.QtCore import QSize
from Orange.data import Table
from Orange.widgets import gui
from Orange.widgets.widget import Input, Msg, Output, OWWidget

from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.languages import LANGUAGES, get_language
from orangecontrib.orngtext.tables.preprocess import Preprocess
from orangecontrib.orngtext.tables.preview import Preprocessed, Proposal, preprocessed, propose
from orangecontrib.orngtext.tables.source import text_columns
from orangecontrib.orngtext.tables.tokens_column import NAME as TOKENS
from orangecontrib.orngtext.tables.word_lists import table_merges, typed_merges
from orangecontrib.orngtext.widgets import resource
from orangecontrib.orngtext.widgets.base import counted, plain_label
from orangecontrib.orngtext.widgets.panes.preview import PreviewPane
from orangecontrib.orngtext.widgets.preprocess_steps import AUTOMATIC, OTHER, StepsWidget


class OWPreprocess(StepsWidget):
    name = "Text Preprocess"
    description = "Turn texts into terms: lower case, stop words, lemmas and merged variants."
    icon = resource("icons", "Preprocess.svg")
    priority = 20
    keywords = "tokenize, tokenise, stop words, lemmatize, stem, language, part of speech"

    class Inputs:
        documents = Input("Documents", Table, default=True)
        merge_list = Input("Merge List", Table)

    class Outputs:
        documents = Output("Documents", Table, dynamic=False)

    class Warning(StepsWidget.Warning):
        unsure = Msg("The language is not clear, so no stop list or lemmas are used. Choose it.")
        other_language = Msg("The texts seem to be in {}, but are read as {}.")
        missing_column = Msg("The data has no column '{}', so '{}' is read.")
        skipped = Msg("The merge list takes two single words a line. Skipped: {}")
        emptied = Msg("No words are left in {} of {}.")

    class Information(OWWidget.Information):
        merge_off = Msg("The merge list on the input is not used: tick 'Merge variants'.")
        lacking = Msg("There is no built-in {} for {}.")

    def __init__(self) -> None:
        super().__init__()
        self.data: Table | None = None
        self.merge_table: Table | None = None
        self.proposal: Proposal | None = None
        self.outcome: Preprocessed | None = None
        self.column_combo.activated.connect(self._on_column)
        self.summary = plain_label(self.mainArea)
        self.preview = PreviewPane(self)
        self.mainArea.layout().addWidget(self.preview, 1)
        self.handleNewSignals()

    def sizeHint(self) -> QSize:
        return QSize(980, 620)

    @Inputs.documents
    def set_documents(self, data: Table | None) -> None:
        self.data, self.proposal = data, None

    @Inputs.merge_list
    def set_merge_list(self, table: Table | None) -> None:
        self.merge_table = table

    def handleNewSignals(self) -> None:
        self.column_combo.clear()
        self.column_combo.addItem("Automatic", AUTOMATIC)
        for variable in [] if self.data is None else text_columns(self.data):
            if variable.name != TOKENS:
                self.column_combo.addItem(gui.attributeIconDict[variable], *[variable.name] * 2)
        self.column_combo.setCurrentIndex(max(self.column_combo.findData(self.text_column), 0))
        self.apply()

    def _on_column(self) -> None:
        self.text_column, self.proposal = self.column_combo.currentData(), None
        self.apply()

    def apply(self) -> None:
        self.clear_messages()
        self._show_proposal()
        data, column = self.data, self.column_combo.currentData() or None
        if data is None:
            self.reset()
        elif self.proposal is None:
            self.run(lambda _: propose(data, column), self._take_proposal)
        else:
            try:
                preprocess = self._preprocess(self.language or self.proposal.language, column)
            except TextError as error:
                self.fail(error)
            else:
                self.run(lambda progress: preprocessed(data, preprocess(), progress), self._finish)

    def _take_proposal(self, proposal: Proposal) -> None:
        self.proposal = proposal
        self.apply()

    def _show_proposal(self) -> None:
        column = language = "Automatic"
        if proposal := self.proposal:
            found = proposal.language and get_language(proposal.language).name
            language += f": {found or 'not clear'}"
            self.Warning.unsure(shown=not (self.language or found))
            if found and self.language not in (AUTOMATIC, OTHER, proposal.language):
                self.Warning.other_language(found, get_language(self.language).name)
            if self.column_combo.currentData() == AUTOMATIC:
                column += f": {proposal.column}"
                self.Warning.missing_column(
                    self.text_column, proposal.column, shown=bool(self.text_column)
                )
        self.column_combo.setItemText(0, column)
        self.language_combo.setItemText(0, language)

    def _preprocess(self, code: str | None, column: str | None) -> partial[Preprocess]:
        """What the ticked options amount to. A long list is only folded in the worker."""
        if self.filter_pos and not self.keep_pos:
            raise TextError("Tick at least one part of speech to keep.")
        merges = typed_merges(self.own_merges if self.merge else "")
        if self.merge_table is not None and self.merge:
            merges = table_merges(self.merge_table) + merges
        self.Information.merge_off(shown=self.merge_table is not None and not self.merge)
        if merges.skipped:
            more = f" and {len(merges.skipped) - 1:,} more" if len(merges.skipped) > 1 else ""
            self.Warning.skipped(f"'{merges.skipped[0][:60]}'{more}")
        uses_list = self.remove_stopwords and self.builtin_stopwords
        lemmatizer = self.lemmatizer if self.lemmatize else None
        if code in LANGUAGES:
            lacks = {
                "stop list": uses_list and not LANGUAGES[code].stopwords,
                "lemmatiser": lemmatizer == "lemmas" and not LANGUAGES[code].has_lemmas,
            }
            lacking = " or ".join(name for name, is_lacking in lacks.items() if is_lacking)
            self.Information.lacking(lacking, LANGUAGES[code].name, shown=bool(lacking))
        return partial(
            Preprocess,
            code or OTHER,
            lowercase=self.lowercase,
            stopwords=uses_list,
            extra_stopwords=self.extra_stopwords,
            remove_numbers=self.remove_numbers,
            lemmatizer=lemmatizer,
            merge=merges.pairs,
            keep_pos=tuple(self.keep_pos) if self.filter_pos else (),
            text_column=column,
        )

    def _finish(self, outcome: Preprocessed) -> None:
        self._show(outcome)
        if empty := outcome.after.empty:
            self.Warning.emptied(f"{empty:,}", counted(len(outcome.names), "document"))
        self.Outputs.documents.send(outcome.table)

    def reset(self) -> None:
        super().reset()
        self._show(None)

    def _show(self, outcome: Preprocessed | None) -> None:
        self.outcome = outcome
        self.preview.show_result(outcome)
        self.summary.setText(_summary(outcome) if outcome else "No documents.")

    def send_report(self) -> None:
        if self.outcome is None or self.proposal is None:
            return
        merged = [f"{variant} → {word}" for variant, word in self.outcome.recipe.merge]
        facts = {
            "Text column": self.proposal.column,
            "Language": self.language_combo.currentText(),
            "Steps": self.outcome.recipe,
            "Own stop words": _first(self.extra_stopwords),
            "Merged": _first(merged),
            "Result": _summary(self.outcome),
        }
        self.report_facts("", facts.items())


def _summary(outcome: Preprocessed) -> str:
    before, after = outcome.before, outcome.after
    return (
        f"{counted(len(outcome.names), 'document')}: "
        f"{counted(before.total, 'word')} ({before.different:,} different) before, "
        f"{after.total:,} ({after.different:,} different) after"
    )


def _first(entries: list[str], limit: int = 100) -> str:
    more = f" and {len(entries) - limit:,} more" if len(entries) > limit else ""
    return ", ".join(entries[:limit]) + more

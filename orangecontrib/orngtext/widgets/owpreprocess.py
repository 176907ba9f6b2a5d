"""The Text Preprocess widget."""

from functools import partial

from AnyQt.QtCore import QSize
from AnyQt.QtWidgets import QCheckBox, QComboBox, QGridLayout, QWidget
from Orange.data import Table
from Orange.widgets import gui
from Orange.widgets.settings import Setting
from Orange.widgets.widget import Input, Msg, Output, OWWidget

from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.languages import LANGUAGES, get_language
from orangecontrib.orngtext.tables.preprocess import Preprocess
from orangecontrib.orngtext.tables.preview import Preprocessed, Proposal, preprocessed, propose
from orangecontrib.orngtext.tables.source import text_columns
from orangecontrib.orngtext.tables.tokens_column import NAME as TOKENS
from orangecontrib.orngtext.tables.word_lists import table_merges, typed_merges, typed_words
from orangecontrib.orngtext.widgets import resource
from orangecontrib.orngtext.widgets.base import TextWidget, counted, plain_label
from orangecontrib.orngtext.widgets.features import form_box
from orangecontrib.orngtext.widgets.panes.preview import PreviewPane
from orangecontrib.orngtext.widgets.panes.word_list import WordListEditor

AUTOMATIC, OTHER = "", "other"
FORMS = "lemmas", "stems"
PARTS_OF_SPEECH = {"N": "Nouns", "A": "Adjectives", "V": "Verbs", "other": "Others"}


class OWPreprocess(TextWidget):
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

    class Error(TextWidget.Error):
        unread_list = Msg("{}")

    class Warning(TextWidget.Warning):
        unsure = Msg("The language is not clear, so no stop list or lemmas are used. Choose it.")
        other_language = Msg("The texts seem to be in {}, but are read as {}.")
        missing_column = Msg("The data has no column '{}', so '{}' is read.")
        skipped = Msg("The merge list takes two single words a line. Skipped: {}")
        emptied = Msg("No words are left in {} of {}.")

    class Information(OWWidget.Information):
        merge_off = Msg("The merge list on the input is not used: tick 'Merge variants'.")
        lacking = Msg("There is no built-in {} for {}.")

    # What belongs to one corpus is `schema_only`, or Orange would make it the next one's default.
    text_column: str = Setting(AUTOMATIC, schema_only=True)
    language: str = Setting(AUTOMATIC, schema_only=True)
    lowercase: bool = Setting(True)
    remove_numbers: bool = Setting(True)
    remove_stopwords: bool = Setting(True)
    builtin_stopwords: bool = Setting(True, schema_only=True)
    own_stopwords: str = Setting("", schema_only=True)
    lemmatize: bool = Setting(True)
    lemmatizer: str = Setting("lemmas")
    merge: bool = Setting(True)
    own_merges: str = Setting("", schema_only=True)
    filter_pos: bool = Setting(False)
    keep_pos: list[str] = Setting(["N", "A"])

    def __init__(self) -> None:
        super().__init__()
        self.data: Table | None = None
        self.merge_table: Table | None = None
        self.proposal: Proposal | None = None
        self.outcome: Preprocessed | None = None
        self._add_text_box()
        self._add_steps_box()
        gui.rubber(self.controlArea)
        self.summary = plain_label(self.mainArea)
        self.preview = PreviewPane(self)
        self.mainArea.layout().addWidget(self.preview, 1)
        self.handleNewSignals()

    def sizeHint(self) -> QSize:
        return QSize(980, 620)

    def _add_text_box(self) -> None:
        _, form = form_box(self.controlArea, "Text")
        self.column_combo, self.language_combo = (
            QComboBox(self, minimumContentsLength=18, toolTip=tip)
            for tip in ("The column that holds the text", "Decides the stop words and lemmas")
        )
        self.column_combo.setSizeAdjustPolicy(QComboBox.AdjustToMinimumContentsLengthWithIcon)
        self.language_combo.addItem("Automatic", AUTOMATIC)
        for language in sorted(LANGUAGES.values(), key=lambda language: language.name):
            self.language_combo.addItem(language.name, language.code)
        self.language_combo.addItem("Other", OTHER)
        self.language_combo.setCurrentIndex(max(self.language_combo.findData(self.language), 0))
        self.language = self.language_combo.currentData()
        self.column_combo.activated.connect(self._on_column)
        self.language_combo.activated.connect(self._on_language)
        form.addRow("Column:", self.column_combo)
        form.addRow("Language:", self.language_combo)

    def _add_steps_box(self) -> None:
        box = gui.vBox(self.controlArea, "Steps")

        def check(parent: QWidget, setting: str, label: str, tip: str = "") -> QCheckBox:
            return gui.checkBox(parent, self, setting, label, callback=self.apply, tooltip=tip)

        def under(switch: QCheckBox, part: QWidget | None = None) -> QWidget:
            part = part or gui.indentedBox(box, gui.checkButtonOffsetHint(switch))
            part.setEnabled(switch.isChecked())
            switch.toggled.connect(part.setEnabled)
            return part

        check(box, "lowercase", "Lower case")
        check(box, "remove_numbers", "Remove numbers", "Words that have digits and no letter")
        part = under(check(box, "remove_stopwords", "Remove stop words"))
        tip = "Function words, such as 'the' and 'of'. Untick to use only your own list."
        check(part, "builtin_stopwords", "Use the language's list", tip)
        tip = "Separated by spaces, commas or lines. List each form as written: say, says, said."
        self.stopwords_editor = self._add_list(part, "own_stopwords", "Your own stop words", tip)

        row = gui.hBox(box)
        switch = check(row, "lemmatize", "Reduce words to")
        forms = gui.comboBox(
            row, self, "lemmatizer", items=FORMS, sendSelectedValue=True, callback=self.apply
        )
        forms.setToolTip("Lemmas are dictionary forms: studies → study\nStems are cut: studi")
        under(switch, forms)

        part = under(check(box, "merge", "Merge variants", "Count spellings or synonyms as one"))
        tip = "A line for each variant, followed by the word that stands for it"
        self.merges_editor = self._add_list(part, "own_merges", "colour = color", tip)

        tip = "A word stays if it can be one of these, whatever its context"
        part = under(check(box, "filter_pos", "Keep only some parts of speech", tip))
        grid = QGridLayout()
        part.layout().addLayout(grid)
        self.pos_checks = {code: QCheckBox(label) for code, label in PARTS_OF_SPEECH.items()}
        for place, (code, button) in enumerate(self.pos_checks.items()):
            button.setChecked(code in self.keep_pos)
            button.toggled.connect(self._on_pos)
            grid.addWidget(button, *divmod(place, 2))

    def _add_list(self, parent: QWidget, setting: str, hint: str, tip: str) -> WordListEditor:
        editor = WordListEditor(parent, getattr(self, setting), hint, tip)
        editor.changed.connect(partial(setattr, self, setting))
        editor.settled.connect(self.apply)
        editor.failed.connect(lambda reason: self.Error.unread_list(reason))
        parent.layout().addWidget(editor)
        return editor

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

    def _on_language(self) -> None:
        self.language = self.language_combo.currentData()
        self.apply()

    def _on_pos(self) -> None:
        self.keep_pos = [code for code, button in self.pos_checks.items() if button.isChecked()]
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
            language += f" ({found or 'not clear'})"
            self.Warning.unsure(shown=not (self.language or found))
            if found and self.language not in (AUTOMATIC, OTHER, proposal.language):
                self.Warning.other_language(found, get_language(self.language).name)
            if self.column_combo.currentData() == AUTOMATIC:
                column += f" ({proposal.column})"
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
            extra_stopwords=typed_words(self.own_stopwords if self.remove_stopwords else ""),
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

    def onDeleteWidget(self) -> None:
        for editor in (self.stopwords_editor, self.merges_editor):
            editor.pause.stop()
        super().onDeleteWidget()

    def send_report(self) -> None:
        if self.outcome is None or self.proposal is None:
            return
        own = typed_words(self.own_stopwords if self.remove_stopwords else "")
        merged = [f"{variant} → {word}" for variant, word in self.outcome.recipe.merge]
        facts = {
            "Text column": self.proposal.column,
            "Language": self.language_combo.currentText(),
            "Steps": self.outcome.recipe,
            "Own stop words": _first(own),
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

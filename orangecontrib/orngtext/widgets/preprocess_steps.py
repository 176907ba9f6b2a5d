"""The settings and controls of Text Preprocess."""

from functools import partial

from AnyQt.QtWidgets import QCheckBox, QComboBox, QGridLayout, QWidget
from Orange.widgets import gui
from Orange.widgets.settings import Setting
from Orange.widgets.widget import Msg

from orangecontrib.orngtext.tables.word_lists import typed_words
from orangecontrib.orngtext.widgets.base import TextWidget, choice_combo
from orangecontrib.orngtext.widgets.features import form_box
from orangecontrib.orngtext.widgets.form import LANGUAGE_TITLES
from orangecontrib.orngtext.widgets.panes.word_list import WordListEditor

AUTOMATIC, OTHER = "", "other"
FORMS = "lemmas", "stems"
PARTS_OF_SPEECH = {"N": "Nouns", "A": "Adjectives", "V": "Verbs", "other": "Others"}


class StepsWidget(TextWidget, openclass=True):  # type: ignore[call-arg]
    """Every change of a step calls `apply`. A subclass fills and connects `column_combo`."""

    class Error(TextWidget.Error):
        unread_list = Msg("{}")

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
        self._add_text_box()
        self._add_steps_box()
        gui.rubber(self.controlArea)

    @property
    def extra_stopwords(self) -> list[str]:
        return typed_words(self.own_stopwords if self.remove_stopwords else "")

    def apply(self) -> None:
        raise NotImplementedError

    def onDeleteWidget(self) -> None:
        for editor in (self.stopwords_editor, self.merges_editor):
            editor.pause.stop()
        super().onDeleteWidget()

    def _add_text_box(self) -> None:
        _, form = form_box(self.controlArea, "Text")
        self.column_combo = QComboBox(self, minimumContentsLength=18)
        self.column_combo.setToolTip("The column that holds the text")
        self.column_combo.setSizeAdjustPolicy(QComboBox.AdjustToMinimumContentsLengthWithIcon)
        self.language_combo = choice_combo(self, "language", LANGUAGE_TITLES, self.apply)
        self.language_combo.setToolTip("Decides the stop words and lemmas")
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

    def _on_pos(self) -> None:
        self.keep_pos = [code for code, button in self.pos_checks.items() if button.isChecked()]
        self.apply()

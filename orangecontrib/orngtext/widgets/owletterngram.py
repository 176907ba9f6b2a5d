"""The Letter N-grams widget."""

from functools import partial

from AnyQt.QtWidgets import QFormLayout
from Orange.widgets import gui
from Orange.widgets.settings import Setting
from Orange.widgets.widget import Msg

from orangecontrib.orngtext.core.letters import MAX_LENGTH, SPACE
from orangecontrib.orngtext.tables.builders import extract_letter_ngram
from orangecontrib.orngtext.tables.recipe import Recipe
from orangecontrib.orngtext.tables.refit import Builder, Built
from orangecontrib.orngtext.widgets import resource
from orangecontrib.orngtext.widgets.counting import CountingWidget

SWITCHES = {
    "letters_only": ("Letters only", "Leave out n-grams with a digit or punctuation"),
    "within_words": ("Stay within words", "Leave out n-grams that reach outside a word"),
    "pad": (
        "Pad with spaces",
        "Put a space at each end of the text.\n"
        f"Within words, {SPACE} then marks a word's start and end.",
    ),
}


class OWLetterNgram(CountingWidget):
    name = "Letter N-grams"
    description = "Add a column for each run of a few characters."
    icon = resource("icons", "LetterNgram.svg")
    priority = 40
    keywords = "character n-grams, ngram, bigram, trigram, stylometry, export"
    noun = "n-gram"

    class Information(CountingWidget.Information):
        preprocessed = Msg("The n-grams are taken from the preprocessed words.")

    n: int = Setting(2)
    letters_only: bool = Setting(False)
    within_words: bool = Setting(False)
    pad: bool = Setting(False)

    def add_options(self, form: QFormLayout) -> None:
        tip = f"Characters in an n-gram. A space shows as {SPACE}."
        self.add_spin(form, "Length:", "n", MAX_LENGTH, tip)
        for setting, (label, tip) in SWITCHES.items():
            form.addRow(
                gui.checkBox(None, self, setting, label, callback=self.rebuild, tooltip=tip)
            )

    def builder(self) -> Builder:
        switches = {setting: getattr(self, setting) for setting in SWITCHES}
        return partial(extract_letter_ngram, n=self.n, **switches)

    def send_features(self, built: Built) -> None:
        super().send_features(built)
        self.Information.preprocessed(shown=built.vectoriser.extractor.recipe != Recipe())

    def reset(self) -> None:
        super().reset()
        self.Information.preprocessed.clear()

    def option_facts(self) -> dict[str, str]:
        ticked = (label for setting, (label, _) in SWITCHES.items() if getattr(self, setting))
        return {"Options": ", ".join(ticked).lower()}

"""The settings and controls of Thesaurus."""

from typing import Any

from AnyQt.QtWidgets import QLineEdit
from Orange.widgets.settings import Setting

from orangecontrib.orngtext.core.thesaurus.similarities import SIMILARITIES
from orangecontrib.orngtext.core.thesaurus.weights import WEIGHTS
from orangecontrib.orngtext.tables.thesaurus_builder import MAX_WINDOW
from orangecontrib.orngtext.widgets.base import TextWidget
from orangecontrib.orngtext.widgets.form import LANGUAGE_TITLES, Form

CONTEXTS = {
    "window": "Window of words",
    "plain": "Plain window",
    "grammar": "Grammatical relations",
}
SWITCHES = {
    "same_pos": "Same part of speech",
    "spelling": "Favour like spelling",
    "refine": "Prune and balance contexts",
    "approximate": "Approximate",
}
_CANONICAL = 100
TIPS = {
    "language": "Decides stop words, lemmas and parts of speech, unless Text Preprocess has",
    "contexts": "Window of words: adjacent words, pairs of words and the nearest content words\n"
    "Plain window: each word with its place\n"
    "Grammatical relations: subjects, objects and modifiers, from CoNLL-U files or spaCy",
    "window_width": "How many words on each side are context",
    "parser": "An installed spaCy model, such as en_core_web_sm. CoNLL-U files need none",
    "weight": "How much a context says about a word. The ± forms keep negative weights",
    "measure": "How two words' contexts are compared",
    "min_count": "Rarer words are left out. Automatic: 30, or less in a small corpus",
    "same_pos": "A neighbour must share a part of speech with the word",
    "spelling": "A like beginning counts too, as in rumor and rumour",
    "refine": "A context keeps only its strongest words, and neighbours are alike on both sides",
    "approximate": f"Compare two words only if they share one of their {_CANONICAL} most telling "
    "contexts.\nThis loses some neighbours, and seldom saves time",
    "n_neighbours": "How many neighbours of a word are shown and sent",
    "output_all": "Send all words' neighbours, not the selection's",
}


class ThesaurusOptions(TextWidget, openclass=True):  # type: ignore[call-arg]
    """A change of `options` or `model` calls `rebuild`, and any other calls `commit`."""

    language: str = Setting("")
    contexts: str = Setting("window")
    window_width: int = Setting(3)
    parser: str = Setting("")
    weight: str = Setting("TTEST")
    measure: str = Setting("JACCARD")
    min_count: int = Setting(0)
    same_pos: bool = Setting(True)
    spelling: bool = Setting(True)
    refine: bool = Setting(True)
    approximate: bool = Setting(False)
    n_neighbours: int = Setting(20)
    output_all: bool = Setting(False)

    def __init__(self) -> None:
        super().__init__()
        form = Form(self, "Contexts", TIPS, self.rebuild)
        form.combo("Language:", "language", LANGUAGE_TITLES)
        form.combo("From:", "contexts", CONTEXTS)
        form.spin("Width:", "window_width", 1, MAX_WINDOW)
        self.parser_edit = QLineEdit(self.parser, placeholderText="None: use CoNLL-U")
        self.parser_edit.editingFinished.connect(self._on_parser)
        form.add("spaCy model:", "parser", self.parser_edit)

        form = Form(self, "Neighbours", TIPS, self.rebuild)
        form.combo("Weight:", "weight", {name: name for name in WEIGHTS})
        form.combo("Measure:", "measure", {name: name for name in SIMILARITIES})
        form.spin("Min. frequency:", "min_count", 0, 1_000_000).setSpecialValueText("Automatic")
        for setting, label in SWITCHES.items():
            form.check(label, setting)
        form.changed = self.commit
        form.spin("For each word:", "n_neighbours", 1, 200)
        form.check("Output the whole thesaurus", "output_all")

    def rebuild(self) -> None:
        """Make the thesaurus again, if there are documents."""
        raise NotImplementedError

    def commit(self) -> None:
        """Send the neighbours and distances. A build that is under way comes here by itself."""
        raise NotImplementedError

    @property
    def model(self) -> str:
        """The spaCy model that is to parse the texts, if any."""
        return self.parser if self.contexts == "grammar" else ""

    @property
    def options(self) -> dict[str, Any]:
        """The keywords of `thesaurus`."""
        same_name = "contexts", "weight", "measure", "same_pos", "spelling"
        return {name: getattr(self, name) for name in same_name} | {
            "language": self.language or None,
            "window": self.window_width,
            "min_count": self.min_count or None,
            "balance": self.refine,
            "prune": self.refine,
            "canonical": _CANONICAL if self.approximate else None,
        }

    def enable_controls(self, is_preprocessed: bool) -> None:
        self.controls.language.setEnabled(not is_preprocessed)
        self.controls.window_width.setEnabled(self.contexts != "grammar")
        self.parser_edit.setEnabled(self.contexts == "grammar")

    def option_facts(self) -> dict[str, object]:
        return {
            "Contexts": CONTEXTS[self.contexts],
            "Width": None if self.contexts == "grammar" else self.window_width,
            "spaCy model": self.model,
            "Weight": self.weight,
            "Measure": self.measure,
            "Options": "; ".join(label for name, label in SWITCHES.items() if getattr(self, name)),
        }

    def _on_parser(self) -> None:
        if (model := self.parser_edit.text().strip()) != self.parser:
            self.parser = model
            self.rebuild()

"""The Thesaurus widget."""

from functools import partial
from html import escape
from itertools import compress
from typing import Any

import numpy as np
from AnyQt.QtCore import QSize, Qt
from AnyQt.QtWidgets import QComboBox, QFormLayout, QLineEdit, QSizePolicy
from Orange.data import Table
from Orange.misc import DistMatrix
from Orange.widgets import gui
from Orange.widgets.settings import Setting
from Orange.widgets.widget import Input, Msg, Output

from orangecontrib.orngtext.core.thesaurus.similarities import SIMILARITIES
from orangecontrib.orngtext.core.thesaurus.weights import WEIGHTS
from orangecontrib.orngtext.languages import LANGUAGES, get_language
from orangecontrib.orngtext.progress import Progress, stage
from orangecontrib.orngtext.tables.parses import parse
from orangecontrib.orngtext.tables.source import document_names
from orangecontrib.orngtext.tables.thesaurus import MAX_DISTANCES, Thesaurus, merge_list
from orangecontrib.orngtext.tables.thesaurus_builder import MAX_WINDOW, thesaurus
from orangecontrib.orngtext.tables.tokens_column import preprocessing_of
from orangecontrib.orngtext.widgets import resource
from orangecontrib.orngtext.widgets.base import TextWidget, choice_combo, counted, plain_label
from orangecontrib.orngtext.widgets.features import form_box
from orangecontrib.orngtext.widgets.panes.neighbours import NeighboursPane
from orangecontrib.orngtext.widgets.panes.table import Column, TablePane

CONTEXTS = {
    "window": "Window of words",
    "plain": "Plain window",
    "grammar": "Grammatical relations",
}
SWITCHES = {
    "same_pos": ("Same part of speech", "A neighbour can be of the word's part of speech"),
    "spelling": ("Favour like spelling", "A like beginning counts too, as in rumor and rumour"),
    "refine": (
        "Prune and balance contexts",
        "A context keeps only its strongest words, and neighbours are alike on both sides",
    ),
    "approximate": (
        "Approximate",
        "Compare two words only if they share one of their 100 most telling contexts.\n"
        "This loses some neighbours, and seldom saves time",
    ),
}
TIPS = {
    "language": "Decides stop words, lemmas and parts of speech, unless Text Preprocess has",
    "contexts": (
        "Window of words: adjacent words, pairs of words and the nearest content words\n"
        "Plain window: each word with its place\n"
        "Grammatical relations: subjects, objects and modifiers, from CoNLL-U files or spaCy"
    ),
    "window_width": "How many words on each side are context",
    "parser": "An installed spaCy model, such as en_core_web_sm. CoNLL-U files need none",
    "weight": "How much a context says about a word. The ± forms keep negative weights",
    "measure": "How two words' contexts are compared",
    "min_count": "Rarer words are left out. Automatic: 30, or less in a small corpus",
    "n_neighbours": "How many neighbours of a word are shown and sent",
}
_CANONICAL = 100


def make_outputs(
    found: Thesaurus, words: list[str], n: int, whole: bool, progress: Progress
) -> tuple[Table | None, DistMatrix | None]:
    """The neighbours, and the distances between the words; one word brings its neighbours."""
    table = None
    if whole or words:
        table = found.table(None if whole else words, n, progress=stage(progress, 0, 0.5))
    if len(words) == 1:
        words = [*words, *dict(found.synonyms(words[0], n))]
    if not 2 <= len(words) <= MAX_DISTANCES:
        return table, None
    return table, found.distances(words, progress=stage(progress, 0.5, 1))


class OWThesaurus(TextWidget):
    name = "Thesaurus"
    description = "Find words of like meaning from the contexts that they share."
    icon = resource("icons", "Thesaurus.svg")
    priority = 110
    keywords = "synonyms, similar words, neighbours, distributional, word2vec, merge"

    class Inputs:
        documents = Input("Documents", Table)

    class Outputs:
        neighbours = Output("Neighbours", Table, default=True, dynamic=False)
        distances = Output("Distances", DistMatrix, dynamic=False)
        merge_list = Output("Merge List", Table, dynamic=False)

    class Warning(TextWidget.Warning):
        too_many = Msg(f"There are no distances for over {MAX_DISTANCES:,} words. Select fewer.")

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
    selection: list[str] = Setting([], schema_only=True)
    merges: dict[str, str] = Setting({}, schema_only=True)

    def __init__(self) -> None:
        super().__init__()
        self.data: Table | None = None
        self.parsed: dict[str, Table] = {}
        self.combos: dict[str, QComboBox] = {}
        self._add_contexts_box()
        self._add_neighbours_box()
        box = gui.vBox(self.controlArea, "Merge List")
        self.merge_hint = plain_label(box, "Tick a neighbour to merge it into the word.")
        self.merge_hint.setAlignment(Qt.AlignTop)
        self.merge_table = TablePane(box, "")
        self.merge_table.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Ignored)
        box.layout().addWidget(self.merge_table, 1)
        self.controlArea.layout().setStretchFactor(box, 1)

        self.summary = plain_label(self.mainArea)
        self.pane = NeighboursPane(self)
        self.mainArea.layout().addWidget(self.pane, 1)
        self.pane.set_count(self.n_neighbours)
        self.pane.selection_changed.connect(self._on_selection)
        self.pane.merges_changed.connect(lambda: self._set_merges(self.pane.merges))
        self.merge_table.ticks_changed.connect(self._on_unticked)
        self._set_merges(self.merges)
        self.rebuild()

    def sizeHint(self) -> QSize:
        return QSize(1200, 680)

    def _add_contexts_box(self) -> None:
        _, form = form_box(self.controlArea, "Contexts")
        names = dict(sorted(((code, x.name) for code, x in LANGUAGES.items()), key=lambda x: x[1]))
        self._add_combo(form, "Language:", "language", {"": "Automatic", **names, "other": "Other"})
        self._add_combo(form, "From:", "contexts", CONTEXTS)
        self._add_spin(form, "Width:", "window_width", 1, MAX_WINDOW, self.rebuild)
        self.parser_edit = QLineEdit(self.parser, toolTip=TIPS["parser"])
        self.parser_edit.setPlaceholderText("None: use CoNLL-U")
        self.parser_edit.editingFinished.connect(self._on_parser)
        form.addRow("spaCy model:", self.parser_edit)

    def _add_neighbours_box(self) -> None:
        _, form = form_box(self.controlArea, "Neighbours")
        self._add_combo(form, "Weight:", "weight", {name: name for name in WEIGHTS})
        self._add_combo(form, "Measure:", "measure", {name: name for name in SIMILARITIES})
        self._add_spin(form, "Min. frequency:", "min_count", 0, 1_000_000, self.rebuild)
        self.controls.min_count.setSpecialValueText("Automatic")
        self._add_spin(form, "For each word:", "n_neighbours", 1, 200, self._on_count)
        for setting, (label, tip) in SWITCHES.items():
            form.addRow(
                gui.checkBox(None, self, setting, label, callback=self.rebuild, tooltip=tip)
            )
        label, tip = "Output the whole thesaurus", "Send all words' neighbours, not the selection's"
        form.addRow(
            gui.checkBox(None, self, "output_all", label, callback=self.commit, tooltip=tip)
        )

    def _add_combo(
        self, form: QFormLayout, label: str, setting: str, items: dict[str, str]
    ) -> None:
        self.combos[setting] = combo = choice_combo(self, setting, items, self.rebuild)
        combo.setToolTip(TIPS[setting])
        form.addRow(label, combo)

    def _add_spin(
        self, form: QFormLayout, label: str, setting: str, least: int, most: int, callback: Any
    ) -> None:
        spin = gui.spin(None, self, setting, least, most, callback=callback, keyboardTracking=False)
        spin.setAlignment(Qt.AlignRight)
        spin.setToolTip(TIPS[setting])
        form.addRow(label, spin)

    @Inputs.documents
    def set_documents(self, data: Table | None) -> None:
        self.data, self.parsed = data, {}
        self.rebuild()

    def rebuild(self) -> None:
        is_grammar = self.contexts == "grammar"
        self.controls.window_width.setEnabled(not is_grammar)
        self.parser_edit.setEnabled(is_grammar)
        self.combos["language"].setEnabled(self.data is None or not preprocessing_of(self.data))
        if self.data is None:
            self.reset()
            return
        self.pane.show_thesaurus(None)
        model = self.parser if is_grammar else ""
        if model and model not in self.parsed:
            self.summary.setText("Parsing…")
            self.run(partial(_parse, self.data, model), partial(self._on_parsed, model))
            return
        self.summary.setText("Counting contexts…")
        build = partial(
            thesaurus,
            self.parsed.get(model, self.data),
            self.language or None,
            contexts=self.contexts,
            window=self.window_width,
            weight=self.weight,
            measure=self.measure,
            min_count=self.min_count or None,
            same_pos=self.same_pos,
            spelling=self.spelling,
            balance=self.refine,
            prune=self.refine,
            canonical=_CANONICAL if self.approximate else None,
        )
        self.run(lambda progress: build(progress=progress), self._show)

    def commit(self) -> None:
        """Send the neighbours and distances. A build that is under way comes here by itself."""
        found, words = self.pane.thesaurus, list(self.pane.selection)
        if found is not None:
            self.Warning.too_many(shown=len(words) > MAX_DISTANCES)
            work = partial(make_outputs, found, words, self.n_neighbours, self.output_all)
            self.run(work, self._send)

    def reset(self) -> None:
        super().reset()
        self.Warning.too_many.clear()
        self.pane.show_thesaurus(None)
        self.summary.setText("No documents." if self.data is None else "No thesaurus.")

    def stop_or_resume(self) -> None:
        if self.task is None:  # Cancelling dropped the thesaurus, whichever step it stopped.
            self.rebuild()
        else:
            super().stop_or_resume()

    def _on_parser(self) -> None:
        if (model := self.parser_edit.text().strip()) != self.parser:
            self.parser = model
            self.rebuild()

    def _on_parsed(self, model: str, table: Table) -> None:
        """Parsing is slow, so its result outlasts changes of the other options."""
        self.parsed = {model: table}
        self.rebuild()

    def _show(self, found: Thesaurus) -> None:
        assert self.data is not None
        self.pane.show_thesaurus(found, document_names(self.data), self.selection)
        language = get_language(found.recipe.language)
        self.summary.setText(
            f"{counted(len(found), 'word')} with a frequency of {found.min_count:,} or more, "
            f"in {counted(len(self.data), 'document')}"
            + f" in {language.name}" * (language.code in LANGUAGES)
            + f", compared by {counted(len(found.space.vectors.keys), 'context')}."
        )
        self._set_merges(self.merges)
        self.commit()

    def _send(self, outputs: tuple[Table | None, DistMatrix | None]) -> None:
        self.Outputs.neighbours.send(outputs[0])
        self.Outputs.distances.send(outputs[1])

    def _on_selection(self) -> None:
        self.selection = list(self.pane.selection)
        self.commit()

    def _on_count(self) -> None:
        self.pane.set_count(self.n_neighbours)
        self.commit()

    def _on_unticked(self) -> None:
        ticks = self.merge_table.ticked
        assert ticks is not None
        self._set_merges(dict(compress(self.merges.items(), ticks)))

    def _set_merges(self, merges: dict[str, str]) -> None:
        self.merges = dict(merges)
        self.pane.set_merges(merges)
        columns = [
            Column("Variant", list(merges), tip="Untick to take it off the list"),
            Column("Word", list(merges.values()), tip="The word that stands for the variant"),
        ]
        self.merge_table.set_columns(columns, np.ones(len(merges), bool))
        self.merge_table.setVisible(bool(merges))
        self.merge_hint.setVisible(not merges)
        self.Outputs.merge_list.send(merge_list(merges) if merges and self.data else None)

    def send_report(self) -> None:
        if (found := self.pane.thesaurus) is None:
            return
        is_grammar = self.contexts == "grammar"
        facts = {
            "Result": self.summary.text(),
            "Preprocessing": found.recipe,
            "Contexts": CONTEXTS[self.contexts],
            "Width": None if is_grammar else self.window_width,
            "spaCy model": self.parser if is_grammar else None,
            "Weight": self.weight,
            "Measure": self.measure,
            "Options": "; ".join(x for name, (x, _) in SWITCHES.items() if getattr(self, name)),
        }
        self.report_facts("", facts.items())
        for title, table in (
            (self.pane.neighbours_caption.text(), self.pane.neighbours),
            (self.pane.contexts_caption.text(), self.pane.contexts),
            ("Merge List" * bool(self.merges), self.merge_table),
        ):
            if title:
                self.report_raw(escape(title), table.as_html(ticked_only=False))


def _parse(table: Table, model: str, progress: Progress) -> Table:
    return parse(table, model, progress=progress)

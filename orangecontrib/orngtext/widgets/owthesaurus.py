"""The Thesaurus widget."""

from functools import partial
from html import escape
from itertools import compress

import numpy as np
from AnyQt.QtCore import QSize, Qt
from AnyQt.QtWidgets import QSizePolicy
from Orange.data import Table
from Orange.misc import DistMatrix
from Orange.widgets import gui
from Orange.widgets.settings import Setting
from Orange.widgets.widget import Input, Msg, Output

from orangecontrib.orngtext.languages import LANGUAGES, get_language
from orangecontrib.orngtext.progress import Progress, stage
from orangecontrib.orngtext.tables.parses import parse
from orangecontrib.orngtext.tables.source import document_names
from orangecontrib.orngtext.tables.thesaurus import MAX_DISTANCES, Thesaurus, merge_list
from orangecontrib.orngtext.tables.thesaurus_builder import thesaurus
from orangecontrib.orngtext.tables.tokens_column import preprocessing_of
from orangecontrib.orngtext.widgets import resource
from orangecontrib.orngtext.widgets.base import counted, plain_label
from orangecontrib.orngtext.widgets.panes.neighbours import NeighboursPane
from orangecontrib.orngtext.widgets.panes.table import Column, TablePane
from orangecontrib.orngtext.widgets.thesaurus_options import ThesaurusOptions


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


class OWThesaurus(ThesaurusOptions):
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

    class Warning(ThesaurusOptions.Warning):
        too_many = Msg(f"There are no distances for over {MAX_DISTANCES:,} words. Select fewer.")

    selection: list[str] = Setting([], schema_only=True)
    merges: dict[str, str] = Setting({}, schema_only=True)

    def __init__(self) -> None:
        super().__init__()
        self.data: Table | None = None
        self.parsed: dict[str, Table] = {}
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

    @Inputs.documents
    def set_documents(self, data: Table | None) -> None:
        self.data, self.parsed = data, {}
        self.rebuild()

    def rebuild(self) -> None:
        self.enable_controls(self.data is not None and bool(preprocessing_of(self.data)))
        if self.data is None:
            self.reset()
            return
        self.pane.show_thesaurus(None)
        data, model = self.data, self.model
        if model and model not in self.parsed:
            self.summary.setText("Parsing…")
            done = partial(self._on_parsed, model)
            self.run(lambda progress: parse(data, model, progress=progress), done)
            return
        self.summary.setText("Counting contexts…")
        build = partial(thesaurus, self.parsed.get(model, data), **self.options)
        self.run(lambda progress: build(progress=progress), self._show)

    def commit(self) -> None:
        self.pane.set_count(self.n_neighbours)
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
        facts = {"Result": self.summary.text(), "Preprocessing": found.recipe}
        self.report_facts("", (facts | self.option_facts()).items())
        for title, table in (
            (self.pane.neighbours_caption.text(), self.pane.neighbours),
            (self.pane.contexts_caption.text(), self.pane.contexts),
            ("Merge List" * bool(self.merges), self.merge_table),
        ):
            if title:
                self.report_raw(escape(title), table.as_html(ticked_only=False))

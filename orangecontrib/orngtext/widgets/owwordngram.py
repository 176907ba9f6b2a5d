"""The Word N-grams widget."""

from dataclasses import dataclass

from AnyQt.QtCore import QSize
from AnyQt.QtWidgets import QTabWidget
from Orange.data import Table
from Orange.widgets import gui
from Orange.widgets.settings import Setting
from Orange.widgets.widget import Input, Msg, Output

from orangecontrib.orngtext.core.patterns import pattern_name
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.languages import Language
from orangecontrib.orngtext.progress import Progress, stage
from orangecontrib.orngtext.tables.candidates import Collocator, Filter, Scoring
from orangecontrib.orngtext.tables.corpus import read_corpus
from orangecontrib.orngtext.tables.evaluation import Evaluation, evaluate
from orangecontrib.orngtext.tables.phrase_choice import build_phrase_features
from orangecontrib.orngtext.tables.phrases import Phrases
from orangecontrib.orngtext.tables.recipe import Recipe
from orangecontrib.orngtext.tables.refit import Built
from orangecontrib.orngtext.tables.searches import AnyLength, FixedLength, Search
from orangecontrib.orngtext.widgets import resource
from orangecontrib.orngtext.widgets.panes.phrases import PhrasesPane
from orangecontrib.orngtext.widgets.word_ngram.evaluation import EvaluationPane
from orangecontrib.orngtext.widgets.word_ngram.options import LENGTHS, MODES, OptionsWidget

_NO_SAMPLE = "To compare the measures, connect a table of phrases labelled yes or no."


@dataclass(frozen=True, eq=False)
class _Ranking:
    search: Search
    collocator: Collocator
    phrases: Phrases
    language: Language


class OWWordNgram(OptionsWidget):
    name = "Word N-grams"
    description = "Find collocations and names, read them in context, and make them features."
    icon = resource("icons", "WordNgram.svg")
    priority = 50
    keywords = "collocations, phrases, bigrams, trigrams, named entities, concordance, localmaxs"

    class Inputs:
        documents = Input("Documents", Table, default=True)
        sample = Input("Labelled Phrases", Table, explicit=True)

    class Outputs(OptionsWidget.Outputs):
        phrases = Output("Phrases", Table, dynamic=False)
        selected = Output("Selected Documents", Table, dynamic=False)

    class Warning(OptionsWidget.Warning):
        none_found = Msg("No phrases are found. Lower the minimum counts, or switch off a filter.")
        none_kept = Msg("No phrase is kept. Lower the threshold, or tick some.")
        not_evaluated = Msg("{}")

    class Information(OptionsWidget.Information):
        raw = Msg("Words are counted as written. Text Preprocess gives stop words and lemmas.")
        one_pair = Msg(
            "Under G4 one strong pair lifts a phrase. G2 gives a cleaner top of the list."
        )
        untagged = Msg(
            "Parts of speech are not known for this language, so that filter does little."
        )

    choices: dict[str, bool] = Setting({}, schema_only=True)
    selection: list[str] = Setting([], schema_only=True)

    def __init__(self) -> None:
        super().__init__()
        self.data: Table | None = None
        self.sample: Table | None = None
        self._collocator: Collocator | None = None
        self._ranking: _Ranking | None = None
        self._evaluated: Filter | None = None

        self.pane = PhrasesPane(self)
        self.pane.setContentsMargins(6, 6, 6, 6)
        self.pane.ticks_changed.connect(self._on_ticks)
        self.pane.selection_changed.connect(self._on_selection)
        self.evaluation_pane = EvaluationPane(self)
        self.evaluation_pane.chosen.connect(self._use_scoring)
        self.evaluation_pane.show_message(_NO_SAMPLE)
        self.tabs = QTabWidget(self)
        self.tabs.addTab(self.pane, "Phrases")
        self.tabs.addTab(self.evaluation_pane, "Evaluation")
        self.mainArea.layout().addWidget(self.tabs)
        self.reset_button = gui.button(
            self.buttonsArea, self, "Reset Ticks", self.pane.forget_choices, autoDefault=False
        )
        self.reset_button.setToolTip("Undo all ticking and unticking by hand")
        self.reset_button.setEnabled(bool(self.choices))

    def sizeHint(self) -> QSize:
        return QSize(1040, 660)

    @Inputs.documents
    def set_documents(self, data: Table | None) -> None:
        self.data, self._collocator = data, None
        self._clear_views()

    @Inputs.sample
    def set_sample(self, sample: Table | None) -> None:
        self.sample, self._evaluated = sample, None

    def handleNewSignals(self) -> None:
        self.rebuild()

    def rebuild(self) -> None:
        if (data := self.data) is None:
            self.reset()
            return
        try:
            search = self.search
        except TextError as error:
            self.fail(error)
            return
        cut, options = self.cut, (self.choices, self.mode, self.weighting)
        counted, known = self._collocator, self._ranking
        if known and known.search == search:
            self.pane.set_cut(cut.of(known.phrases))
        else:
            known = None

        def rank(progress: Progress) -> _Ranking:
            collocator = counted or Collocator(read_corpus(data, progress=stage(progress, 0, 0.5)))
            phrases = search.using(collocator, stage(progress, 0.5, 1))
            return _Ranking(search, collocator, phrases, collocator.pos_filter.language)

        def work(progress: Progress) -> tuple[_Ranking, Built | None]:
            ranking = known or rank(stage(progress, 0, 0.8))
            report = stage(progress, 0.8, 1)
            return ranking, build_phrase_features(ranking.phrases, search, cut, *options, report)

        self.run(work, lambda result: self._finish(*result))

    def _finish(self, ranking: _Ranking, built: Built | None) -> None:
        phrases, search = ranking.phrases, ranking.search
        if ranking is not self._ranking:
            self._ranking, self._collocator = ranking, ranking.collocator
            self.language_patterns = ranking.language.phrase_patterns
            self.show_options()
            cut = self.cut.of(phrases)
            self.pane.show_phrases(phrases, cut, self.choices, self.selection, search.score_name)
            self.Outputs.selected.send(self.pane.selected_documents())
        is_filtered = isinstance(search, FixedLength) and bool(search.wanted.pos)
        self.Information.untagged(shown=is_filtered and not ranking.language.has_tags)
        self.Information.one_pair(shown=search.score_name == "LL, G4")
        self.Information.raw(shown=phrases.corpus.recipe == Recipe())
        self.Warning.none_found(shown=not phrases)
        self.Warning.none_kept(shown=bool(phrases) and built is None)
        self.Outputs.phrases.send(self.pane.kept().table())
        if built:
            self.send_features(built)
        else:
            self._keep(None)
            self.Outputs.documents.send(self.data)
            self.Outputs.terms.send(None)
            self.Outputs.preprocessor.send(None)
        self._evaluate(ranking)

    def _evaluate(self, ranking: _Ranking) -> None:
        sample, search = self.sample, ranking.search
        wanted = search.wanted if isinstance(search, FixedLength) else None
        if wanted is not None and wanted == self._evaluated:
            return
        self._evaluated = None
        self.Warning.not_evaluated.clear()
        if sample is None or wanted is None:
            fixed = "Measures are compared on phrases of 2, 3 or 4 words."
            self.evaluation_pane.show_message(_NO_SAMPLE if sample is None else fixed)
            return

        def work(progress: Progress) -> Evaluation | str:
            # A sample that cannot be used must not take the phrases with it.
            try:
                return evaluate(ranking.collocator, wanted, sample, progress=progress)
            except TextError as error:
                return str(error)

        def done(result: Evaluation | str) -> None:
            self._evaluated = wanted
            if isinstance(result, str):
                self.Warning.not_evaluated(result)
                self.evaluation_pane.show_message(result)
            else:
                self.evaluation_pane.show_evaluation(result)

        self.evaluation_pane.show_message("Comparing the measures…")
        self.run(work, done)

    def _use_scoring(self, scoring: Scoring) -> None:
        is_default = scoring.pattern == pattern_name(scoring.n, scoring.measure)
        self.set_options(measure=scoring.measure, pattern="" if is_default else scoring.pattern)
        self.tabs.setCurrentWidget(self.pane)

    def _on_ticks(self) -> None:
        self.choices = dict(self.pane.choices)
        self.reset_button.setEnabled(bool(self.choices))
        self.rebuild()

    def _on_selection(self) -> None:
        self.selection = self.pane.selection
        self.Outputs.selected.send(self.pane.selected_documents())

    def reset(self) -> None:
        super().reset()
        self._clear_views()

    def _clear_views(self) -> None:
        self._ranking = self._evaluated = None
        self.pane.clear()
        self.evaluation_pane.show_message(_NO_SAMPLE if self.sample is None else "No phrases.")
        self.Warning.clear()
        self.Information.clear()

    def send_report(self) -> None:
        if self._ranking is None:
            return
        search = self._ranking.search
        facts: dict[str, object] = {
            "Phrases": LENGTHS[self.length],
            "Preprocessing": self._ranking.phrases.corpus.recipe,
            "Score": search.score_name,
            "Min. frequency": self.min_count,
            "Min. documents": self.min_documents,
        }
        if isinstance(search, FixedLength):
            facts["Parts of speech"] = (
                self.fields["pos_patterns"].text() if self.pos_filter else "any"
            )
            facts["Fragments"] = "dropped" if self.drop_fragments else "kept"
        if isinstance(search, AnyLength):
            facts |= {"Rule": self.rule, "Longest": self.max_length}
        facts |= {"Keep": self.cut, "Columns": MODES[self.mode], "Values": self.weighting}
        self.report_facts("", [*facts.items(), ("Result", self.pane.summary.text())])
        self.report_raw("Phrases", self.pane.table.as_html(20))
        if evaluation := self.evaluation_pane.evaluation:
            self.report_facts("Evaluation", [("Sample", evaluation)])
            self.report_plot(self.evaluation_pane.plot.getPlotItem())
            self.report_raw(self.evaluation_pane.table.as_html(10))

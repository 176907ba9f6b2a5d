"""The Bag of Words widget."""

from AnyQt.QtCore import QSize
from AnyQt.QtWidgets import QTableView
from Orange.data import Table
from Orange.widgets.widget import Msg

from orangecontrib.orngtext.progress import Progress, stage
from orangecontrib.orngtext.tables.builders import bag_of_words
from orangecontrib.orngtext.tables.concordance import occurrences
from orangecontrib.orngtext.tables.corpus import Corpus, read_corpus
from orangecontrib.orngtext.tables.recipe import Recipe
from orangecontrib.orngtext.tables.refit import Builder, Built, build_features
from orangecontrib.orngtext.widgets import resource
from orangecontrib.orngtext.widgets.counting import CountingWidget
from orangecontrib.orngtext.widgets.panes.concordance import ConcordancePane


class OWBagOfWords(CountingWidget):
    name = "Bag of Words"
    description = "Add a column for each word: its count, presence or TF-IDF in each document."
    icon = resource("icons", "BagOfWords.svg")
    priority = 30
    keywords = "bow, tf-idf, tfidf, document-term matrix, word frequency, concordance, export"
    noun = "word"

    class Information(CountingWidget.Information):
        raw = Msg("Words are counted as written. Text Preprocess gives stop words and lemmas.")

    def __init__(self) -> None:
        super().__init__()
        self.corpus: Corpus | None = None
        self.concordance = ConcordancePane(self.splitter, "Select a word to see it in context.")
        self.splitter.setSizes([340, 220])
        self.table.view.setSelectionMode(QTableView.SingleSelection)
        self.table.selection_changed.connect(self._show_occurrences)

    def sizeHint(self) -> QSize:
        return QSize(980, 600)

    def builder(self) -> Builder:
        return bag_of_words

    def count(self, data: Table, builder: Builder) -> None:
        def work(progress: Progress) -> tuple[Corpus, Built]:
            corpus = read_corpus(data, progress=stage(progress, 0, 0.5))
            built = build_features(data, builder, stage(progress, 0.5, 1))
            # The first look-up builds the corpus's indexes, which is too slow for a click.
            occurrences(corpus, built.statistics.terms[-1:], as_terms=True)
            return corpus, built

        self.run(work, lambda result: self._finish(*result))

    def _finish(self, corpus: Corpus, built: Built) -> None:
        self.corpus = corpus
        self.Information.raw(shown=corpus.recipe == Recipe())
        self.send_features(built)
        self._show_occurrences()

    def _show_occurrences(self) -> None:
        if self.corpus is None or self.built is None or not self.table.selected:
            self.concordance.clear()
            return
        terms = self.built.statistics.terms[self.table.selected]
        found = occurrences(self.corpus, terms, as_terms=True)
        self.concordance.show_lines(found, self.corpus.names)

    def reset(self) -> None:
        super().reset()
        self.corpus = None
        self.concordance.clear()
        self.Information.raw.clear()

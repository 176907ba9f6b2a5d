"""With Orange3-Text installed too."""

import importlib
from importlib.util import find_spec

import pytest
from Orange.data import Domain, StringVariable, Table

from benchmarks.harness import orange3_text
from orangecontrib.orngtext.widgets.owbagofwords import OWBagOfWords
from orangecontrib.orngtext.widgets.owletterngram import OWLetterNgram
from orangecontrib.orngtext.widgets.owpreprocess import OWPreprocess
from orangecontrib.orngtext.widgets.owtextdistance import OWTextDistance
from tests.canvas import CanvasTest
from tests.helpers import documents, names, row
from tests.workflows.given import given

pytestmark = pytest.mark.skipif(not find_spec("orangecontrib.text"), reason="needs Orange3-Text")


class TestBesideOrange3Text(CanvasTest):
    def setUp(self):
        super().setUp()
        self.peer = orange3_text("corpus")

    def theirs(self, module, name):
        module = importlib.import_module(f"orangecontrib.text.widgets.{module}")
        return self.flow.add(getattr(module, name))

    def corpus(self, language):
        columns = [StringVariable(name) for name in ("headline", "body", "notes")]
        rows = [["Chevaux", "Maisons", "a much longer column that is not declared as text"]]
        table = Table.from_list(Domain([], None, columns), rows)
        corpus = self.peer.Corpus.from_table(table.domain, table)
        corpus.set_text_features(columns[:2])
        corpus.attributes["language"] = language
        return corpus

    def test_a_corpus_is_read_by_its_text_features_and_language(self):
        preprocess, words = self.flow.add(OWPreprocess), self.flow.add(OWBagOfWords)
        table = self.chain(given(self.flow, self.corpus("fr")), preprocess, words)
        assert row(table) == {"cheval": 1, "maison": 1}
        assert preprocess.column_combo.currentText() == "Automatic: headline, body"

    def test_builders_in_a_row_keep_to_the_declared_text(self):
        source, letters = given(self.flow, self.corpus("fr")), self.flow.add(OWLetterNgram, n=7)
        table = self.chain(source, self.flow.add(OWBagOfWords), letters)
        assert {"Chevaux", "Chevaux (2)", "Maisons"} < set(names(table))
        assert "declare" not in names(table)

    def test_their_bag_of_words_and_ours_agree_and_both_give_distances(self):
        table = documents("red wine red", "green tea", "red tea")
        source = given(self.flow, self.peer.Corpus.from_table(table.domain, table))
        self.flow.output(source).set_text_features([table.domain["text"]])
        theirs, ours = self.theirs("owbagofwords", "OWTBagOfWords"), self.flow.add(OWBagOfWords)
        first, second = (
            self.chain(source, w, self.flow.add(OWTextDistance)) for w in (theirs, ours)
        )
        assert row(self.flow.output(theirs)) == row(self.flow.output(ours)) == {"red": 2, "wine": 1}
        assert first.tolist() == second.tolist()

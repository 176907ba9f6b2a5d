import numpy as np
from AnyQt.QtCore import Qt
from orangewidget.tests.base import GuiTest

from orangecontrib.orngtext.core.ngrams import NgramCounter
from orangecontrib.orngtext.tables.corpus import read_corpus
from orangecontrib.orngtext.tables.phrases import Phrases
from orangecontrib.orngtext.widgets.panes.phrases import PhrasesPane
from tests.helpers import documents


class TestPhrasesPane(GuiTest):
    def setUp(self):
        corpus = read_corpus(documents("a b. a b. c d", "a b. c d", "e f", "g"))
        found = Phrases.of(corpus, [NgramCounter(corpus.words.tokens).ngrams(2)])
        self.phrases, self.cut = found.ranked(found.scores), np.array([True, True, False])
        self.pane = PhrasesPane()
        self.pane.show_phrases(self.phrases, self.cut, {}, [])

    def click_tick(self, row, state):
        model = self.pane.table.model
        model.setData(model.index(row, 0), state, Qt.CheckStateRole)

    def test_says_what_is_kept(self):
        assert self.pane.kept().names.tolist() == ["a b", "c d"]
        assert self.pane.summary.text() == "2 of 3 phrases kept. 2 of 4 documents have none."

    def test_ticks_override_the_cut_and_outlast_it(self):
        self.click_tick(0, Qt.Unchecked)
        self.click_tick(2, Qt.Checked)
        assert self.pane.choices == {"a b": False, "e f": True}
        assert "(2 changed by hand). 1 of 4 documents has none" in self.pane.summary.text()
        self.pane.set_cut(np.array([True, False, False]))
        assert self.pane.kept().names.tolist() == ["e f"]
        self.click_tick(0, Qt.Checked)
        assert self.pane.choices == {"e f": True}
        self.pane.forget_choices()
        assert self.pane.kept().names.tolist() == ["a b"]

    def test_all_rows_are_ticked_and_unticked_at_once(self):
        model = self.pane.table.model
        model.tick(model.rows, True)
        assert self.pane.choices == {"e f": True}
        model.tick(model.rows, False)
        assert self.pane.choices == {"a b": False, "c d": False}
        self.pane.set_cut(np.ones(3, bool))
        assert self.pane.kept().names.tolist() == ["e f"]

    def test_saved_choices_find_their_phrases_in_another_order(self):
        reverse = self.phrases.take(slice(None, None, -1))
        self.pane.show_phrases(reverse, self.cut, {"c d": False, "gone": True}, ["a b"])
        assert self.pane.kept().names.tolist() == ["e f"]
        assert self.pane.table.selected == [2]

    def test_a_selection_has_a_line_for_each_occurrence(self):
        assert self.pane.selected_documents() is None
        self.pane.table.view.selectRow(0)
        assert self.pane.selection == ["a b"]
        assert self.pane.concordance.model.rowCount() == 3
        assert self.pane.selected_documents().get_column("name").tolist() == ["d0", "d1"]

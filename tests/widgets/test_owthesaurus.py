from unittest.mock import patch

from AnyQt.QtCore import Qt
from AnyQt.QtTest import QTest
from Orange.widgets.tests.base import WidgetTest
from Orange.widgets.tests.utils import simulate
from Orange.widgets.unsupervised.owhierarchicalclustering import OWHierarchicalClustering
from Orange.widgets.unsupervised.owmds import OWMDS

from orangecontrib import orngtext
from orangecontrib.orngtext.widgets import owthesaurus
from orangecontrib.orngtext.widgets.owpreprocess import OWPreprocess
from orangecontrib.orngtext.widgets.owthesaurus import OWThesaurus
from tests.helpers import documents, numbers

NEWS = orngtext.load(orngtext.sample("news-en"))
OUTPUTS = "Neighbours", "Distances", "Merge List"


def shown(table):
    return [table.model.columns[0].values[row] for row in table.model.rows]


class TestThesaurus(WidgetTest):
    def setUp(self):
        self.open()

    def open(self, table=NEWS, **settings):
        self.widget = self.create_widget(OWThesaurus, stored_settings=settings)
        self.pane = self.widget.pane
        self.send(table)

    def send(self, table):
        self.send_signal("Documents", table, widget=self.widget)
        self.output()

    def output(self, name="Neighbours"):
        self.process_events(lambda: self.widget.task is None, timeout=60_000)
        return self.get_output(name, widget=self.widget)

    def tick(self, word, neighbour):
        self.pane.search.setText(word)
        self.pane.neighbours.model.tick([shown(self.pane.neighbours).index(neighbour)], True)

    def test_the_commonest_word_is_shown_as_data_arrives(self):
        expected = orngtext.thesaurus(NEWS)
        neighbours = list(dict(expected.synonyms(expected.words[0], 20)))
        assert self.output().get_column("neighbour").tolist() == neighbours
        assert shown(self.pane.neighbours) == neighbours
        assert self.output("Distances").shape == (21, 21)
        assert self.output("Merge List") is None
        assert "152 documents in English" in self.widget.summary.text()

    def test_a_typed_word_shows_its_neighbours_reasons_and_lines(self):
        self.pane.search.setText("Scientists")
        assert set(self.output().get_column("word")) == {"scientist"}
        assert shown(self.pane.neighbours)[0] == "researcher"
        first, second = (pane.model for pane in self.pane.lines)
        assert first.line(0).match.lower().startswith("scientist")
        assert second.line(0).match.lower().startswith("researcher")
        everywhere = first.rowCount()
        self.pane.contexts.view.selectRow(0)
        assert first.rowCount() == self.pane.contexts.model.columns[2].values[0] < everywhere

    def test_a_misspelled_word_lists_near_spellings(self):
        self.pane.search.setText("scientsit")
        assert "not in the documents" in self.pane.notice.text()
        self.pane.words.view.selectRow(0)
        assert set(self.output().get_column("word")) == {"scientist"}

    def test_ctrl_adds_a_word_to_those_that_the_search_hides(self):
        self.pane.search.setText("film")
        self.pane.search.setText("movi")
        view = self.pane.words.view
        place = view.visualRect(view.model().index(0, 0)).center()
        QTest.mouseClick(view.viewport(), Qt.LeftButton, Qt.ControlModifier, place)
        QTest.mouseClick(self.widget.summary, Qt.LeftButton)
        assert self.output("Distances").row_items.metas.ravel().tolist() == ["film", "movie"]

    def test_ticked_pairs_are_merged_by_text_preprocess(self):
        self.tick("scientist", "researcher")
        self.tick("film", "movie")
        merges = self.output("Merge List")
        assert [variable.name for variable in merges.domain.metas] == ["variant", "word"]
        assert merges.metas.tolist() == [["researcher", "scientist"], ["movie", "film"]]
        preprocess = self.create_widget(OWPreprocess)
        self.send_signal("Merge List", merges, widget=preprocess)
        self.send_signal("Documents", documents("The movies and the film"), widget=preprocess)
        self.process_events(lambda: preprocess.task is None, timeout=60_000)
        assert self.get_output("Documents", preprocess).get_column("tokens")[0] == "film film"

    def test_a_pair_is_reversed_by_a_later_tick_and_removed_from_the_list(self):
        self.tick("film", "movie")
        self.tick("movie", "film")
        assert self.output("Merge List").metas.tolist() == [["film", "movie"]]
        self.widget.merge_table.model.tick([0], False)
        assert self.output("Merge List") is None and not self.pane.neighbours.ticked.any()

    def test_the_selection_and_ticks_are_saved_with_the_workflow(self):
        self.tick("film", "movie")
        self.open(**self.widget.settingsHandler.pack_data(self.widget))
        assert set(self.output().get_column("word")) == {"film"}
        assert self.pane.neighbours.ticked.sum() == len(self.output("Merge List")) == 1

    def test_core_widgets_take_the_distances(self):
        distances = self.output("Distances")
        for kind in OWHierarchicalClustering, OWMDS:
            widget = self.create_widget(kind)
            self.send_signal("Distances", distances, widget=widget, wait=5000)
            assert len(self.get_output("Data", widget=widget)) == 21

    def test_options_reach_the_whole_thesaurus(self):
        simulate.combobox_activate_item(self.widget.controls.weight, "MI")
        self.widget.controls.min_count.setValue(10)
        self.widget.controls.n_neighbours.setValue(2)
        self.widget.controls.output_all.click()
        expected = orngtext.thesaurus(NEWS, weight="MI", min_count=10).table(n=2)
        assert self.output().metas.tolist() == expected.metas.tolist()

    def test_grammar_without_parses_says_how_to_get_them(self):
        simulate.combobox_activate_item(self.widget.controls.contexts, "Grammatical relations")
        assert self.output() is None
        assert "[parse]" in str(self.widget.Error.failed)

    def test_texts_are_parsed_once_for_all_options(self):
        words = "1\t{0}\t{0}\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\tran\trun\tVERB\t_\t_\t0\troot\t_\t_"
        parses = [words.format(noun) for noun in ("cat", "dog")]
        with patch("orangecontrib.orngtext.tables.parses.parse_texts", return_value=parses) as mock:
            self.open(documents("cat ran", "dog ran"), contexts="grammar", parser="a_model")
            simulate.combobox_activate_item(self.widget.controls.measure, "LIN")
            self.output()
            self.pane.search.setText("dog")
            assert self.output().metas.tolist() == [["dog", "cat"]]
        assert mock.call_count == 1

    def test_too_many_words_get_no_distances(self):
        with patch.object(owthesaurus, "MAX_DISTANCES", 50):
            self.pane.words.view.selectAll()
            assert self.output("Distances") is None and self.widget.Warning.too_many.is_shown()

    def test_disconnecting_in_mid_run_clears_everything_but_the_ticks(self):
        self.tick("film", "movie")
        self.widget.rebuild()
        self.send(None)
        assert [self.output(name) for name in OUTPUTS] == [None] * 3
        assert not shown(self.pane.words) and not self.pane.lines[0].model.rowCount()
        self.send(NEWS)
        assert len(self.output("Merge List")) == 1

    def test_cancelled_work_is_resumed(self):
        self.widget.commit()
        self.widget.stop_or_resume()
        assert self.output() is None
        self.widget.stop_or_resume()
        assert len(self.output()) == 20

    def test_unusable_input_gets_a_message(self):
        for table in NEWS[:0], documents("the of", ""), numbers([[1]]):
            self.send(table)
            assert self.output() is None and self.widget.Error.failed.is_shown()
        self.send(documents("red wine"))
        assert not self.widget.Error.failed.is_shown()
        self.widget.send_report()

    def test_the_report_shows_words_as_typed(self):
        table = documents("a <b> c", "a &amp; c", "x y z")
        self.send(orngtext.Preprocess("other", tokenize=str.split)(table))
        self.tick("<b>", "&amp;")
        self.widget.send_report()
        assert "<b>" not in self.widget.report_html.split("Neighbours of")[1]
        assert "&lt;b&gt;" in self.widget.report_html and "&amp;amp;" in self.widget.report_html

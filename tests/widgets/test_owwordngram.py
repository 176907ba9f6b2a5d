import pickle
from unittest.mock import patch

import pytest
from AnyQt.QtCore import Qt
from Orange.data import Table
from Orange.widgets.tests.base import WidgetTest
from Orange.widgets.tests.utils import simulate

from orangecontrib import orngtext
from orangecontrib.orngtext.core.ngrams import NgramCounter
from orangecontrib.orngtext.widgets.owwordngram import OWWordNgram
from tests.helpers import documents, names, numbers, row


def phrases_of(table):
    return table.get_column("phrase").tolist()


class TestWordNgram(WidgetTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.news = orngtext.Preprocess()(orngtext.load(orngtext.sample("news-en")))
        cls.sample = Table(str(orngtext.sample("collocations-en")))

    def setUp(self):
        self.open(self.news)

    def open(self, data, settings=None):
        self.widget = self.create_widget(OWWordNgram, stored_settings=settings)
        self.send_signal(self.widget.Inputs.documents, data, widget=self.widget)
        self.settle()

    def settle(self):
        self.process_events(lambda: self.widget.task is None, timeout=30_000)

    def sent(self, name):
        self.settle()
        return self.get_output(getattr(self.widget.Outputs, name), widget=self.widget)

    def pick(self, field, key):
        combo = self.widget.fields[field]
        simulate.combobox_activate_index(combo, combo.findData(key))
        self.settle()

    def type_patterns(self, text):
        self.widget.fields["pos_patterns"].setText(text)
        self.widget.fields["pos_patterns"].editingFinished.emit()
        self.settle()

    def untick(self, index):
        model = self.widget.pane.table.model
        model.setData(model.index(index, 0), Qt.Unchecked, Qt.CheckStateRole)

    def test_defaults_give_what_the_script_gives(self):
        expected = orngtext.collocations(self.news, min_count=3)
        assert self.sent("phrases").X.tolist() == expected.X.tolist()
        assert names(self.sent("documents")) == phrases_of(expected)
        assert "interest rates" in phrases_of(expected)[:5]
        assert self.widget.pane.summary.text().startswith(f"{len(expected)} of {len(expected)} ")

    def test_each_length_gives_what_its_function_gives(self):
        self.widget.fields["min_count"].setValue(2)
        for length, expected in {
            "3": orngtext.collocations(self.news, n=3, min_count=2),
            "4": orngtext.collocations(self.news, n=4, min_count=2),
            "any": orngtext.relevant_expressions(self.news)[:500],
            "entities": orngtext.named_entities(self.news, min_count=2),
        }.items():
            self.pick("length", length)
            assert phrases_of(self.sent("phrases")) == phrases_of(expected) != []
            assert self.widget.fields["glue"].isHidden() == (length != "any")

    def test_a_pattern_for_another_length_gives_way_to_the_default(self):
        self.pick("length", "4")
        self.pick("pattern", "H3")
        assert str(self.widget.scoring) == "LL, H3"
        self.pick("length", "3")
        assert self.widget.fields["pattern"].currentText() == "Default (G4)"
        assert str(self.widget.scoring) == "LL, G4"

    def test_other_measures_and_cuts_do_not_count_again(self):
        self.pick("length", "3")
        with patch.object(NgramCounter, "_count") as count:
            self.pick("measure", "MI")
            self.widget.fields["min_count"].setValue(1)
            self.widget.fields["best"].setValue(7)
            assert len(self.sent("phrases")) == 7
        count.assert_not_called()

    def test_each_measure_has_its_threshold_which_counts_only_when_chosen(self):
        everything = self.sent("phrases").get_column("score")
        self.widget.by_score.click()
        self.widget.fields["threshold"].setValue(60)
        assert 0 < len(self.sent("phrases")) == (everything > 60).sum() < len(everything)
        self.pick("measure", "DICE")
        assert self.widget.fields["threshold"].value() == pytest.approx(0.1)
        self.pick("measure", "LL")
        assert self.widget.fields["threshold"].value() == 60
        self.widget.by_rank.click()
        assert len(self.sent("phrases")) == len(everything)

    def test_ticks_and_selection_are_saved_by_phrase(self):
        first, second = phrases_of(self.sent("phrases"))[:2]
        self.untick(0)
        self.widget.pane.table.view.selectRow(1)
        assert first not in names(self.sent("documents"))
        settings = self.widget.settingsHandler.pack_data(self.widget) | {"measure": "MI"}
        self.open(self.news, settings)
        assert first not in phrases_of(self.sent("phrases"))
        assert self.widget.pane.selected().names.tolist() == [second]
        assert self.sent("selected") is not None
        self.widget.reset_button.click()
        assert first in names(self.sent("documents"))

    def test_a_selected_phrase_shows_its_occurrences_and_sends_its_documents(self):
        assert self.sent("selected") is None
        self.widget.pane.table.view.selectRow(0)
        best = self.sent("phrases")[0]
        assert self.widget.pane.concordance.model.rowCount() == best["frequency"]
        assert len(self.sent("selected")) == best["documents"]

    def test_patterns_are_edited_and_a_bad_one_is_named(self):
        assert self.widget.fields["pos_patterns"].text() == "AN NN"
        self.type_patterns("nn")
        assert "economic growth" not in phrases_of(self.sent("phrases"))
        self.type_patterns("N?")
        assert "'N?'" in str(self.widget.Error.failed)
        assert self.sent("documents") is None
        self.widget.controls.pos_filter.click()
        assert "economic growth" in phrases_of(self.sent("phrases"))
        self.widget.controls.pos_filter.click()
        self.type_patterns("")
        assert self.widget.fields["pos_patterns"].text() == "AN NN"

    def test_phrases_replace_their_words(self):
        self.open(documents(*["red wine, red"] * 3), {"mode": "merged", "norm": "L1"})
        assert row(self.sent("documents")) == {"red wine": 0.5, "red": 0.5}

    def test_the_preprocessor_chooses_from_the_training_documents_and_heeds_ticks(self):
        texts = ["red wines. red wines"] * 3 + ["red wine. green tea"] * 3 + ["black coffee"] * 3
        self.open(orngtext.Preprocess()(documents(*texts)), {"choices": {"red wines": False}})
        refit = pickle.loads(pickle.dumps(self.sent("preprocessor")))
        assert names(refit(self.sent("documents")[3:6])) == ["green tea"]

    def test_a_sample_ranks_the_measures_and_the_best_can_be_used(self):
        self.widget.controls.pos_filter.click()
        self.send_signal(self.widget.Inputs.sample, self.sample)
        self.settle()
        pane = self.widget.evaluation_pane
        options = {"min_count": 3, "pos_filter": False, "drop_fragments": True}
        expected = orngtext.evaluate_measures(self.news, self.sample, **options)
        assert pane.table.model.columns[0].values == expected.get_column("measure").tolist()
        assert len(pane.plot.listDataItems()) == 8
        pane.table.view.selectRow(7)
        assert len(pane.plot.listDataItems()) == 1
        self.widget.create_report_html()
        assert "Precision at 95%" in self.widget.report_html
        pane.use_button.click()
        assert self.widget.measure == expected[7]["measure"]
        self.send_signal(self.widget.Inputs.sample, None)
        self.settle()
        assert pane.plot.listDataItems() == []

    def test_a_bad_sample_leaves_the_phrases(self):
        self.send_signal(self.widget.Inputs.sample, documents("a b"))
        assert len(self.sent("phrases")) > 50
        assert "no column of labels" in str(self.widget.Warning.not_evaluated)

    def test_documents_without_phrases_pass_through(self):
        for table in documents(), documents("", "?!"), documents("red wine"):
            for length in "2", "4", "any", "entities":
                self.open(table, {"length": length})
                assert self.sent("documents") is table
                assert self.widget.Warning.none_found.is_shown()
                self.widget.create_report_html()

    def test_data_without_text_is_an_error(self):
        self.open(numbers([[1, 2]]))
        assert "no text column" in str(self.widget.Error.failed)

    def test_disconnecting_clears_everything_even_in_mid_run(self):
        self.widget.pane.table.view.selectRow(0)
        self.widget.set_options(length="4")
        self.send_signal(self.widget.Inputs.documents, None)
        for name in "documents", "terms", "preprocessor", "phrases", "selected":
            assert self.sent(name) is None
        assert self.widget.pane.table.model.rowCount() == 0
        assert self.widget.pane.concordance.model.rowCount() == 0

    def test_report_shows_text_as_typed(self):
        table = orngtext.Preprocess(tokenize=str.split)(documents(*["<b>x =y"] * 3))
        self.open(table, {"pos_filter": False})
        self.widget.create_report_html()
        assert "&lt;b&gt;x =y" in self.widget.report_html

    def test_fits_a_small_screen(self):
        self.pick("length", "4")
        assert self.widget.controlArea.sizeHint().height() < 620

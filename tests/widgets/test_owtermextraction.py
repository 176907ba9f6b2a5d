from unittest.mock import patch

import numpy as np
from AnyQt.QtCore import Qt
from Orange.widgets.tests.base import WidgetTest
from Orange.widgets.tests.utils import simulate

from orangecontrib import orngtext
from orangecontrib.orngtext.widgets.owtermextraction import OWTermExtraction
from tests.helpers import documents, names, numbers

NEWS = orngtext.load(orngtext.sample("news-en"))
IS_ECONOMY = NEWS.domain.class_var.values.index("economy") == NEWS.Y
ECONOMY, OTHERS = NEWS[IS_ECONOMY], NEWS[~IS_ECONOMY]


def phrases(glossary):
    return glossary.get_column("phrase").tolist()


class TestTermExtraction(WidgetTest):
    def setUp(self):
        self.widget = self.create_widget(OWTermExtraction)

    def send(self, name, table):
        self.send_signal(name, table, widget=self.widget)

    def output(self, name="Terms"):
        self.process_events(lambda: self.widget.task is None, timeout=60_000)
        return self.get_output(name, widget=self.widget)

    def row_of(self, term):
        return self.widget.glossary.terms.names.tolist().index(term)

    def test_defaults_give_the_likely_terms_and_their_features(self):
        self.send("Documents", ECONOMY)
        expected = phrases(orngtext.extract_terms(ECONOMY, min_score=0))
        assert phrases(self.output()) == expected
        assert "variants" in self.output().domain
        features = self.output("Documents")
        assert names(features) == expected
        assert features.ids.tolist() == ECONOMY.ids.tolist()
        totals = np.ravel(features.X.sum(axis=0))
        assert totals.tolist() == self.output().get_column("frequency").tolist()

    def test_a_reference_and_a_measure_rank_as_in_scripts(self):
        self.send("Documents", ECONOMY)
        self.send("Reference Documents", OTHERS)
        simulate.combobox_activate_item(self.widget.controls.measure, "Relevancy")
        self.widget.controls.top.setValue(20)
        expected = orngtext.extract_terms(ECONOMY, "en", OTHERS, measure="relevancy", top=20)
        assert phrases(self.output()) == phrases(expected)
        assert "114 reference documents" in self.widget.summary.text()

    def test_an_unticked_threshold_has_no_effect(self):
        self.send("Documents", ECONOMY)
        before = len(self.output())
        self.widget.controls.min_consensus.setValue(2)
        assert len(self.output()) == before
        self.widget.controls.use_min_consensus.click()
        assert self.output().get_column("consensus").min() >= 2

    def test_known_terms_set_the_threshold_and_show_precision_and_recall(self):
        path = orngtext.sample("terms-en")
        self.send("Documents", ECONOMY)
        self.send("Known Terms", orngtext.load(path))
        expected = orngtext.extract_terms(ECONOMY, known=path)
        assert phrases(self.output()) == phrases(expected)
        text = "Precision {precision:.0%}, recall {recall:.0%}".format(**expected.attributes)
        assert text in self.widget.summary.text()
        assert not self.widget.controls.top.isEnabled()
        self.widget.controls.follow_known.click()
        assert len(self.output()) == len(orngtext.extract_terms(ECONOMY, min_score=0))

    def test_unticked_terms_leave_the_outputs_and_are_saved(self):
        self.send("Documents", ECONOMY)
        self.output()
        model = self.widget.pane.table.model
        model.setData(model.index(self.row_of("inflation"), 0), Qt.Unchecked, Qt.CheckStateRole)
        assert "inflation" not in phrases(self.output()) + names(self.output("Documents"))
        saved = self.widget.settingsHandler.pack_data(self.widget)
        self.widget = self.create_widget(OWTermExtraction, stored_settings=saved)
        self.send("Documents", ECONOMY)
        assert "inflation" not in phrases(self.output())
        self.widget.undo_button.click()
        assert "inflation" in phrases(self.output())

    def test_a_selected_term_shows_its_context_forms_and_documents(self):
        self.send("Documents", ECONOMY)
        self.output()
        self.widget.pane.table.view.selectRow(self.row_of("interest rates"))
        having = sum("interest rate" in text.lower() for text in ECONOMY.get_column("text"))
        assert len(self.output("Selected Documents")) == having
        assert f"in {having} documents" in self.widget.pane.concordance.caption.text()
        assert self.widget.forms.text() == "Forms: interest rates, interest rate"

    def test_disconnecting_in_mid_run_clears_everything(self):
        self.send("Documents", ECONOMY)
        self.output()
        self.send("Documents", NEWS)
        self.send("Documents", None)
        for name in "Documents", "Terms", "Preprocessor", "Selected Documents":
            assert self.output(name) is None
        assert self.widget.pane.table.model.rowCount() == 0

    def test_cancelled_work_can_be_resumed(self):
        self.send("Documents", ECONOMY)
        self.output()
        self.widget.controls.top.setValue(5)
        self.widget.stop_or_resume()
        assert self.output() is None
        self.widget.stop_or_resume()
        assert len(self.output()) == 5
        assert self.widget.pane.table.model.rowCount() > 5

    def test_nothing_to_find_or_keep_is_said(self):
        self.send("Documents", documents("", "?!"))
        assert self.output() is None
        assert self.widget.Warning.no_candidates.is_shown()
        self.send("Documents", numbers([[1]]))
        assert self.output() is None
        assert "no text column" in str(self.widget.Error.failed)
        self.send("Documents", ECONOMY)
        self.widget.controls.min_score.setValue(99)
        assert self.output() is None
        assert self.widget.Warning.none_kept.is_shown()
        assert self.widget.pane.table.model.rowCount() > 0

    def test_the_report_lists_the_glossary(self):
        self.send("Documents", ECONOMY)
        self.output()
        with patch.object(self.widget, "report_raw") as report:
            self.widget.send_report()
        assert "central bank" in report.call_args.args[1]
        assert "Min. score: 0" in self.widget.report_html

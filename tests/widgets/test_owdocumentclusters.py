import ast

import numpy as np
from Orange.widgets.tests.base import WidgetTest
from orangewidget.tests.utils import simulate

from orangecontrib import orngtext
from orangecontrib.orngtext.widgets.owdocumentclusters import OWDocumentClusters
from tests.helpers import documents, numbers

SPORT = "The coach praised the players after the match, their first win of the season."


class TestDocumentClusters(WidgetTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.news = orngtext.load(orngtext.sample("news-en"))

    def setUp(self):
        self.widget = self.create_widget(OWDocumentClusters)
        self.views = self.widget.views

    def settle(self):
        self.process_events(lambda: self.widget.task is None, timeout=20_000)

    def send(self, table, to="documents"):
        self.send_signal(getattr(self.widget.Inputs, to), table, widget=self.widget)
        self.settle()

    def output(self, name="documents"):
        self.settle()
        return self.get_output(getattr(self.widget.Outputs, name), widget=self.widget)

    def select(self, *names):
        self.views.tree.select(names)
        self.views.tree.itemSelectionChanged.emit()
        self.settle()

    def click(self, button):
        button.click()
        self.settle()

    def first_level(self):
        return [value.split(":")[0] for value in self.output().domain["cluster"].values]

    def show_every_tab(self):
        for index in (1, 2, 0):
            self.views.tabs.setCurrentIndex(index)
            self.settle()
            self.widget.grab()
            self.widget.send_report()

    def test_defaults_give_what_a_script_gives(self):
        self.send(self.news)
        expected = orngtext.cluster_documents(self.news)
        assert self.output().metas.tolist() == expected.table.metas.tolist()
        assert self.output("topics").metas.tolist() == expected.topics.metas.tolist()
        assert self.output("selected") is self.output("classified") is None
        assert set(self.views.tree.items_by_name) == {c.name for c in expected.clusters}
        assert "152 documents\n4 clusters" in self.widget.summary.text()

    def test_a_selected_cluster_is_sent_and_its_first_topic_is_in_context(self):
        self.send(self.news)
        before = self.output()
        self.select("2")
        assert set(self.output("selected").get_column("cluster")) == {1}
        assert len(self.output("selected")) == 38
        assert self.output() is before
        assert self.views.context.model.line(0).match.lower() == self.views.phrases[0].lower()
        self.views.topics.view.selectRow(1)
        self.settle()
        topic = self.widget.state.focus.topics[1].phrase
        assert self.views.context.model.line(0).match.lower() == topic.lower()

    def test_a_click_on_a_document_selects_its_cluster(self):
        self.send(self.news)
        self.views.documents.clicked.emit("3")
        self.process_events()
        assert set(self.output("selected").get_column("cluster")) == {2}

    def test_options_take_effect(self):
        self.send(self.news)
        self.widget.controls.clusters.setValue(3)
        self.widget.controls.levels.setValue(1)
        simulate.combobox_activate_item(self.widget.family_combo, "VII")
        assert self.first_level() == ["1", "2", "3"]
        assert "subcluster" not in self.output().domain
        simulate.combobox_activate_index(self.widget.method_combo, 1)
        self.settle()
        assert "of the variance" in self.widget.summary.text()
        self.show_every_tab()
        assert "The number is 3. The family is VII" in self.views.number.caption.text()

    def test_bic_is_drawn_for_six_families_when_it_is_looked_at(self):
        self.send(self.news)
        self.views.tabs.setCurrentWidget(self.views.number)
        self.settle()
        assert len(self.views.number.plots[1].listDataItems()) == 6
        assert "Modularity chose 4" in self.views.number.caption.text()

    def test_splits_and_merges_are_undone_and_saved(self):
        self.send(self.news)
        self.select("1", "2.1")
        assert not self.widget.merge_button.isEnabled()
        self.select("1", "2")
        self.click(self.widget.merge_button)
        assert self.first_level() == ["1", "3", "4"]
        self.widget.parts_spin.setValue(2)
        self.click(self.widget.split_button)
        assert [len(c.rows) for c in self.widget.state.focus.children] == [38, 38]
        edited = self.output().metas.tolist()

        settings = ast.literal_eval(repr(self.widget.settingsHandler.pack_data(self.widget)))
        self.widget = self.create_widget(OWDocumentClusters, stored_settings=settings)
        self.send(self.news)
        assert self.output().metas.tolist() == edited
        assert len(self.output("selected")) == 76
        self.click(self.widget.undo_button)
        self.click(self.widget.undo_button)
        assert self.first_level() == ["1", "2", "3", "4"]
        assert not self.widget.undo_button.isEnabled()

    def test_edits_do_not_carry_over_to_another_tree(self):
        self.send(self.news)
        self.select("1", "2")
        self.click(self.widget.merge_button)
        self.send(orngtext.load(orngtext.sample("news-hr")))
        assert self.first_level() == ["1", "2", "3", "4"]
        assert self.widget.Information.edits_dropped.is_shown()

    def test_a_split_that_cannot_be_made_keeps_the_tree(self):
        self.send(self.news)
        self.select("2.1")
        self.widget.parts_spin.setValue(90)
        self.click(self.widget.split_button)
        assert self.widget.Warning.not_edited.is_shown()
        assert self.widget.edits == []
        assert len(self.output()) == 152

    def test_new_documents_are_filed_without_clustering_again(self):
        self.send(self.news)
        before = self.output()
        self.send(documents(SPORT, "qqq"), "new_documents")
        assert np.isnan(self.output("classified").get_column("cluster")).tolist() == [False, True]
        assert "2 new documents, 1 rejected" in self.widget.summary.text()
        self.send(numbers([[1]]), "new_documents")
        assert self.widget.Error.not_classified.is_shown()
        assert self.output("classified") is None
        self.send(None, "new_documents")
        assert not self.widget.Error.active
        assert self.output() is before

    def test_disconnecting_in_mid_run_clears_everything(self):
        self.send(self.news)
        self.select("1")
        self.widget.controls.clusters.setValue(9)
        self.send(None)
        for name in ("documents", "selected", "topics", "classified"):
            assert self.output(name) is None
        assert self.views.tree.topLevelItemCount() == self.views.context.model.rowCount() == 0
        assert self.views.documents.plots[0].getPlotItem().items == []
        self.show_every_tab()

    def test_cancelled_work_can_be_resumed(self):
        self.send(self.news)
        for start in (self.widget.refresh, lambda: self.views.tabs.setCurrentIndex(1)):
            start()
            self.widget.stop_or_resume()
            assert self.output() is None
            self.widget.stop_or_resume()
            assert len(self.output()) == 152

    def test_tiny_input_gives_a_result_or_a_message(self):
        for table in (documents(), documents("", "?!")):
            self.send(table)
            assert self.widget.Error.failed.is_shown()
            assert self.output() is None
        for table in (documents("red wine"), documents("red wine", ""), numbers([[1, 2], [2, 1]])):
            self.send(table)
            assert self.widget.Information.no_clusters.is_shown()
            assert len(self.output()) == len(table)
            self.show_every_tab()

    def test_markup_in_a_term_stays_text(self):
        table = orngtext.Preprocess(tokenize=str.split)(documents("<b>x</b> y", "<b>x</b> z"))
        self.send(table)
        assert "&lt;b&gt;x" in self.views.tree.items_by_name["1"].toolTip(3)
        self.widget.report_html = ""
        self.widget.send_report()
        assert "&lt;b&gt;x" in self.widget.report_html
        assert "<b>x" not in self.widget.report_html

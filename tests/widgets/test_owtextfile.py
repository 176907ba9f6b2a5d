import shutil
import tempfile
from pathlib import Path
from unittest.mock import Mock, patch

from AnyQt.QtCore import QMimeData, QPointF, Qt, QUrl
from AnyQt.QtGui import QDropEvent
from AnyQt.QtWidgets import QFileDialog
from Orange.widgets.data.owfile import OWFileDropHandler

from orangecontrib.orngtext.widgets.owtextfile import OWTextFile, TextFileDropHandler
from tests.canvas import CanvasTest
from tests.files import records, texts, workbook, write, write_all

SURVEY = "id,party,answer,note\nr1,red,We shall build roads,late\nr2,red,No,loud\nr3,blue,Yes,\n"


def drag(*paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    return data


def cells(pane):
    model = pane.model
    return [[column.text(row) for column in model.columns] for row in model.rows]


class TestTextFile(CanvasTest):
    def setUp(self):
        super().setUp()
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.widget = self.flow.add(OWTextFile, recent=[])

    def output(self):
        return self.flow.output(self.widget)

    def load(self, name, content, encoding="utf-8"):
        self.widget.open_path(write(self.folder / name, content, encoding))
        return self.output()

    def pick(self, combo, start):
        combo = self.widget.choices.combos.get(combo, combo)
        index = combo.findText(start, Qt.MatchStartsWith)
        assert index >= 0
        combo.setCurrentIndex(index)
        combo.activated.emit(index)
        return self.output()

    def chosen(self, option):
        return self.widget.choices.combos[option].currentText()

    def test_it_opens_on_the_sample_and_counts_its_categories(self):
        assert len(self.output()) == 152
        assert self.widget.summary.text().startswith("152 documents\n4 categories")
        assert ["sport", "38"] in cells(self.widget.overview.categories)
        assert self.widget.overview.text.toPlainText() == texts(self.output())[0]

    def test_a_sample_is_saved_by_name(self):
        self.pick(self.widget.source_combo, "Sample: news in Croatian")
        self.flow.save(self.folder / "a.ows")
        assert ".xml" not in (self.folder / "a.ows").read_text()
        flow = self.open(self.folder / "a.ows")
        assert len(flow.output(flow.find(OWTextFile))) == 60

    def test_a_workflow_moves_with_its_files_and_choices(self):
        self.load("old/data/a.csv", SURVEY)
        expected = records(self.pick("text_column", "note"))
        self.flow.save(self.folder / "old" / "a.ows")
        assert 'format="pickle"' not in (self.folder / "old" / "a.ows").read_text()
        shutil.copytree(self.folder / "old", self.folder / "new")
        write(self.folder / "old/data/a.csv", "note\nthe old place")
        flow = self.open(self.folder / "new" / "a.ows")
        assert records(flow.output(flow.find(OWTextFile))) == expected

    def test_a_workflow_that_moves_alone_finds_its_files_where_they_were(self):
        self.load("a.txt", "tea")
        self.flow.save(self.folder / "a.ows")
        flow = self.open(write(self.folder / "x" / "a.ows", (self.folder / "a.ows").read_bytes()))
        assert texts(flow.output(flow.find(OWTextFile))) == ["tea"]

    def test_the_encoding_is_shown_and_can_be_overridden(self):
        self.load("a.txt", "Igrači će jučer piti čaj i kavu", "cp1250")
        assert self.chosen("encoding") == "Automatic: Windows-1250"
        assert texts(self.pick("encoding", "Windows-1252"))[0].endswith("èaj i kavu")
        assert self.pick("encoding", "UTF-8") is None
        assert "not valid utf-8" in self.flow.messages("Error")[0]
        assert texts(self.pick("encoding", "Automatic"))[0].endswith("čaj i kavu")
        assert not self.flow.messages("Error")

    def test_columns_are_proposed_and_can_be_changed(self):
        self.load("a.csv", SURVEY)
        assert self.chosen("text_column") == "Automatic: answer"
        assert self.chosen("category_column") == "Automatic: party"
        self.pick("name_column", "note")
        assert records(self.pick("category_column", "(none)"))[1] == ("loud", None, "No")

    def test_a_column_that_is_gone_can_be_taken_back(self):
        self.load("a.csv", SURVEY)
        self.pick("text_column", "note")
        assert self.load("a.csv", "text\ntea") is None
        assert self.widget.choices.combos["text_column"].isVisibleTo(self.widget)
        assert texts(self.pick("text_column", "Automatic")) == ["tea"]

    def test_another_sheet_drops_the_choice_of_columns(self):
        self.load("a.xlsx", workbook(one=[["body"], ["red wine"]], two=[["text"], ["tea"]]))
        self.pick("text_column", "body")
        assert texts(self.pick("sheet", "two")) == ["tea"]

    def test_a_recent_file_keeps_its_choices_and_a_new_one_has_none(self):
        self.load("a.txt", "one\ntwo")
        assert len(self.pick("split", "Line")) == 2
        assert len(self.load("b.txt", "one\ntwo")) == 1
        assert len(self.pick(self.widget.source_combo, "a.txt")) == 2

    def test_unreadable_files_are_listed_and_text_stays_text(self):
        write_all(self.folder, {"&amp;/a.txt": "<b>tea</b> &amp;", "&lt;.pdf": "broken"})
        with patch.object(QFileDialog, "getExistingDirectory", return_value=str(self.folder)):
            self.widget.browse_folder()
        assert len(self.output()) == 1
        assert "1 file left out" in self.flow.messages("Warning")[0]
        [[name, reason]] = cells(self.widget.overview.skipped)
        assert name == "&lt;.pdf" and "damaged" in reason
        assert self.widget.overview.text.toPlainText() == "<b>tea</b> &amp;"
        self.widget.create_report_html()
        assert "&amp;lt;.pdf" in self.widget.report_html
        assert "&amp;amp;" in self.widget.report_html

    def test_a_missing_file_clears_the_output_and_the_view(self):
        assert self.output() is not None
        self.widget.open_path(self.folder / "gone.csv")
        assert self.output() is None
        assert "gone.csv: does not exist" in self.flow.messages("Error")[0]
        assert not cells(self.widget.overview.documents)

    def test_an_unknown_sample_is_an_error_message(self):
        self.widget.open_sample("gone")
        assert self.output() is None
        assert "Unknown sample" in self.flow.messages("Error")[0]

    def test_only_the_last_of_quick_choices_is_sent(self):
        for number in range(5):
            self.widget.open_path(write(self.folder / f"{number}.txt", f"text {number}"))
        assert texts(self.output()) == ["text 4"]

    def test_cancelling_leaves_no_output(self):
        self.output()
        self.widget.open_path(write(self.folder / "a.txt", "tea"))
        self.widget.stop_or_resume()
        assert self.output() is None
        self.widget.stop_or_resume()
        assert texts(self.output()) == ["tea"]

    def test_files_dropped_on_the_widget_open(self):
        data = drag(write(self.folder / "b.txt", "b"), write(self.folder / "a.md", "a"))
        event = QDropEvent(QPointF(), Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier)
        self.widget.dropEvent(event)
        assert texts(self.output()) == ["a", "b"]
        assert self.widget.source_combo.currentText() == "b.txt and 1 more"

    def test_files_dropped_on_the_canvas_open(self):
        handler, canvas = TextFileDropHandler(), Mock()
        write(self.folder / "tea" / "a.txt", "green")
        assert handler.canDropMimeData(canvas, drag(self.folder))
        settings = handler.parametersFromMimeData(canvas, drag(self.folder))
        table = self.flow.output(self.flow.add(OWTextFile, **settings))
        assert records(table) == [("a", "tea", "green")]
        for name in ("a.ows", "a.pkcls", "a.py", "a.png"):
            assert not handler.canDropMimeData(canvas, drag(self.folder / name))

    def test_a_dropped_table_is_offered_to_oranges_file_widget_too(self):
        data = drag(write(self.folder / "a.csv", SURVEY))
        assert TextFileDropHandler().canDropMimeData(Mock(), data)
        assert OWFileDropHandler().canDropMimeData(Mock(), data)

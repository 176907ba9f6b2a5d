import numpy as np
from AnyQt.QtCore import QPoint, Qt
from AnyQt.QtTest import QSignalSpy, QTest
from orangewidget.tests.base import GuiTest

from orangecontrib.orngtext.tables.concordance import occurrences
from orangecontrib.orngtext.tables.corpus import read_corpus
from orangecontrib.orngtext.widgets.panes.concordance import ConcordancePane
from orangecontrib.orngtext.widgets.panes.table import Column, TablePane
from tests.helpers import documents


def shown(pane, column):
    return [pane.model.index(row, column).data() for row in range(pane.model.rowCount())]


def click_header(pane, column):
    header = pane.view.horizontalHeader()
    point = QPoint(header.sectionViewportPosition(column) + 20, 8)
    QTest.mouseClick(header.viewport(), Qt.LeftButton, pos=point)


class TestTablePane(GuiTest):
    def setUp(self):
        self.pane = TablePane()
        scores = Column("Score", np.array([1.0, 3000, np.nan]), ",.1f", bar=True)
        self.pane.set_columns([Column("Term", ["tea", "<b>", "Teapot"]), scores], np.ones(3, bool))
        self.pane.show()

    def tearDown(self):
        self.pane.close()

    def test_numbers_sort_largest_first_and_text_alphabetically(self):
        click_header(self.pane, 1)
        assert shown(self.pane, 1) == ["3,000.0", "1.0", ""]
        click_header(self.pane, 0)
        assert shown(self.pane, 0) == ["<b>", "tea", "Teapot"]

    def test_the_selection_outlasts_searching_and_sorting(self):
        changes = QSignalSpy(self.pane.selection_changed)
        self.pane.search.setText("TEA")
        assert shown(self.pane, 0) == ["tea", "Teapot"]
        self.pane.view.selectRow(1)
        self.pane.search.clear()
        click_header(self.pane, 1)
        assert (self.pane.selected, len(changes)) == ([2], 1)
        assert self.pane.view.selectionModel().isRowSelected(2)

    def test_a_click_unticks_a_row(self):
        click_header(self.pane, 1)
        cell = self.pane.view.visualRect(self.pane.model.index(0, 0))
        point = QPoint(cell.left() + 10, cell.center().y())
        QTest.mouseClick(self.pane.view.viewport(), Qt.LeftButton, pos=point)
        assert self.pane.ticked.tolist() == [True, False, True]

    def test_text_stays_text(self):
        assert "&lt;b&gt;" in self.pane.model.index(1, 0).data(Qt.ToolTipRole)
        assert "&lt;b&gt;" in self.pane.as_html()
        assert "and 2 more" in self.pane.as_html(1)


class TestConcordancePane(GuiTest):
    def test_lines_sort_by_either_side_and_clear(self):
        corpus = read_corpus(documents("b x a. c x <i>", "a x c"))
        pane = ConcordancePane()
        pane.show()
        pane.show_lines(occurrences(corpus, ["x"]), corpus.names)
        assert pane.caption.text() == "3 occurrences in 2 documents"
        assert "&lt;i&gt;" in pane.model.index(0, 0).data(Qt.ToolTipRole)
        click_header(pane, 1)
        assert shown(pane, 1) == ["a", "b", "b x a. c"]
        click_header(pane, 3)
        assert shown(pane, 3) == ["a. c x <i>", "c", "<i>"]
        pane.clear()
        assert shown(pane, 0) == []
        pane.close()

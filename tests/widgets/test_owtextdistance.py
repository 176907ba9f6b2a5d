import pytest

from orangecontrib.orngtext import bag_of_words
from orangecontrib.orngtext.widgets.owtextdistance import OWTextDistance
from tests.helpers import documents, numbers
from tests.widgets.driver import Driver, cells

WORDS = bag_of_words(documents("<b>", "tea", "b tea", "tea b b tea", "?"))


class TestOWTextDistance(Driver):
    def setUp(self):
        self.widget = self.create_widget(OWTextDistance)

    def test_distances_and_the_empty_document(self):
        assert self.send(WORDS)[0].tolist() == pytest.approx([0, 1, 0.2929, 0.2929, 1], abs=1e-4)
        assert self.messages("Warning")[0].startswith("1 document without terms")

    def test_the_closest_pairs_come_first_with_their_texts(self):
        self.send(WORDS)
        assert cells(self.widget.table)[:2] == [["d2", "d3", "0.000"], ["d0", "d2", "0.293"]]
        self.widget.table.view.selectRow(1)
        assert [view.toPlainText() for view in self.widget.texts.views] == ["<b>", "b tea"]
        assert "2 documents within 0.10" in self.report()

    def test_the_limit_decides_the_near_duplicates(self):
        self.send(WORDS)
        self.widget.controls.limit.setValue(0)
        assert self.output("Near-Duplicates").X.tolist() == [[0, 3, 4]]
        self.drag_line(self.widget.nearest_plot, 0.5)
        assert self.widget.controls.limit.value() == pytest.approx(0.5, abs=0.02)
        assert len(self.output("Near-Duplicates")) == 3

    def test_plain_numbers_will_do(self):
        assert self.send(numbers([[1, 0], [-1, 0]]))[0, 1] == 2

    def test_too_little_input_is_told(self):
        for table, message in ((WORDS[:1], "at least 2"), (documents("a", "b"), "no features")):
            self.send(WORDS)
            assert self.send(table) is None
            assert message in self.messages("Error")[0]
            assert cells(self.widget.table) == self.messages("Warning") == []

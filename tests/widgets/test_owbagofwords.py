import threading
from math import log
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
from AnyQt.QtWidgets import QFileDialog, QMessageBox

from orangecontrib.orngtext import Preprocess, export_matrix
from orangecontrib.orngtext.widgets.owbagofwords import OWBagOfWords
from tests.helpers import documents, names, numbers, row
from tests.widgets.driver import Driver, cells, pick

TEXTS = "tea milk milk milk", "tea sugar"


class TestOWBagOfWords(Driver):
    def setUp(self):
        self.widget = self.create_widget(OWBagOfWords)

    def export(self, name, kind="Long CSV, a line for each value (*.csv)"):
        with patch.object(QFileDialog, "getSaveFileName", return_value=(str(name), kind)):
            self.widget.export_button.click()
        self.process_events(lambda: not self.widget.export_button.is_busy)

    def test_words_are_counted_and_listed(self):
        assert row(self.send(documents(*TEXTS))) == {"tea": 1, "milk": 3}
        assert cells(self.widget.table) == [
            ["milk", "3", "1"],
            ["tea", "2", "2"],
            ["sugar", "1", "1"],
        ]
        assert self.widget.summary.text() == "2 documents\n3 words\n6 occurrences"
        assert self.output("Terms").get_column("term").tolist() == ["milk", "tea", "sugar"]
        assert "milk" in self.report()

    def test_options_apply_and_are_saved(self):
        self.send(documents(*TEXTS))
        pick(self.widget.controls.term_values, "TF-IDF")
        assert row(self.output()) == pytest.approx({"milk": 0.75 * log(2)})
        pick(self.widget.controls.term_values, "Presence")
        pick(self.widget.controls.norm, "L1")
        self.reopen()
        assert row(self.send(documents(*TEXTS))) == {"tea": 0.5, "milk": 0.5}
        self.widget.controls.min_documents.setValue(2)
        assert names(self.output()) == ["tea"]

    def test_a_lemma_is_shown_in_context_as_written(self):
        self.send(Preprocess()(documents("Two Cats", "a cat")))
        self.widget.table.view.selectRow(0)
        assert [line[2] for line in cells(self.widget.concordance)] == ["Cats", "cat"]
        assert self.messages("Information") == []

    def test_bad_input_clears_everything_and_says_why(self):
        cases = (
            (numbers([[1]]), "no text"),
            (documents(), "no documents"),
            (documents(""), "No terms"),
        )
        for table, message in cases:
            self.send(documents(*TEXTS))
            assert self.send(table) is None
            assert message in self.messages("Error")[0]
            assert self.output("Terms") is self.output("Preprocessor") is None
            assert cells(self.widget.table) == []
            assert not self.widget.export_button.isEnabled()

    def test_export_adds_the_ending_and_asks_before_it_replaces(self):
        folder = Path(self.enterContext(TemporaryDirectory()))
        self.send(documents(*TEXTS))
        self.export(folder / "v1.2")
        assert '1,"d0","milk",3' in (folder / "v1.2.csv").read_text()
        assert "Saved v1.2.csv" in self.messages("Information")
        self.send(documents("other"))
        with patch.object(QMessageBox, "question", return_value=QMessageBox.No):
            self.export(folder / "v1.2")
        assert "milk" in (folder / "v1.2.csv").read_text()

    def test_a_failed_export_is_told_and_keeps_the_output(self):
        self.send(documents(*TEXTS))
        self.export(Path(self.enterContext(TemporaryDirectory()), "missing", "m.mtx"))
        assert "cannot be written" in self.messages("Error")[0]
        assert self.output() is not None

    def test_a_second_click_cancels_the_export(self):
        folder = Path(self.enterContext(TemporaryDirectory()))
        button, clicked = self.widget.export_button, threading.Event()

        def late(*args, **options):
            clicked.wait(10)
            return export_matrix(*args, **options)

        with patch("orangecontrib.orngtext.widgets.panes.export.export_matrix", late):
            button.export(self.send(documents(*TEXTS)), folder / "m.csv")
        button.click()
        clicked.set()
        self.process_events(lambda: not button.is_busy)
        assert list(folder.iterdir()) == self.messages("Error") == []

    def test_an_outdated_table_cannot_be_exported(self):
        self.send(documents(*TEXTS))
        pick(self.widget.controls.norm, "L2")
        assert not self.widget.export_button.isEnabled()
        self.output()
        assert self.widget.export_button.isEnabled()

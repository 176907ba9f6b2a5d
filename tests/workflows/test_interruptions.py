"""Cancelling, deleting, disconnecting and changing the data while a widget is at work."""

import gc
import sys
import tempfile
import threading
import weakref
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np
from AnyQt.QtTest import QTest
from Orange.data import Table

from orangecontrib import orngtext
from orangecontrib.orngtext.widgets.owbagofwords import OWBagOfWords
from orangecontrib.orngtext.widgets.owcorrespondenceanalysis import OWCorrespondenceAnalysis
from orangecontrib.orngtext.widgets.owdocumentclusters import OWDocumentClusters
from orangecontrib.orngtext.widgets.owfeatureselection import OWFeatureSelection
from orangecontrib.orngtext.widgets.owletterngram import OWLetterNgram
from orangecontrib.orngtext.widgets.owpreprocess import OWPreprocess
from orangecontrib.orngtext.widgets.owtermextraction import OWTermExtraction
from orangecontrib.orngtext.widgets.owtextdistance import OWTextDistance
from orangecontrib.orngtext.widgets.owtextfile import OWTextFile
from orangecontrib.orngtext.widgets.owthesaurus import OWThesaurus
from orangecontrib.orngtext.widgets.owwordngram import OWWordNgram
from orangecontrib.orngtext.widgets.panes.table import TablePane
from tests.canvas import CanvasTest
from tests.files import texts, write
from tests.workflows.given import given

NEWS = orngtext.load(orngtext.sample("news-en"))
WORDS = orngtext.bag_of_words(NEWS)
KINDS = OWPreprocess, OWBagOfWords, OWLetterNgram, OWFeatureSelection, OWTextDistance
OTHERS = OWWordNgram, OWTermExtraction, OWThesaurus, OWDocumentClusters, OWCorrespondenceAnalysis


def _digest(output):
    return str(output.metas[:, :2].tolist()) if isinstance(output, Table) else str(np.shape(output))


class TestInterruptions(CanvasTest):
    def setUp(self):
        super().setUp()
        self.crashes = self.enterContext(patch.object(sys, "excepthook"))

    def tearDown(self):
        self.crashes.assert_not_called()
        super().tearDown()

    @contextmanager
    def in_mid_run(self, kind):
        """A widget that has sent 40 documents, and whose work on 30 others cannot end yet."""
        source, widget = given(self.flow, WORDS[:40]), self.flow.add(kind)
        self.link = self.flow.link(source, widget)
        self.first = self.outputs(widget)
        assert any(self.first)
        with self.held(widget, lambda: source.send_table(WORDS[40:70])):
            yield source, widget

    @contextmanager
    def loading(self):
        """Text File, which has sent the English sample and cannot finish the Croatian one yet."""
        widget, sink = self.flow.add(OWTextFile, recent=[]), self.flow.add(OWBagOfWords)
        assert len(self.chain(widget, sink)) == len(NEWS)
        with self.held(widget, lambda: widget.open_sample("news-hr")):
            yield widget, sink

    @contextmanager
    def held(self, widget, start):
        started, release, run = threading.Event(), threading.Event(), widget.run

        def run_held(work, done):
            def wait_then_work(progress):
                started.set()
                while not release.wait(0.005):
                    progress(0)
                return work(progress)

            run(wait_then_work, done)

        widget.run = run_held
        start()
        try:
            while not started.is_set():
                QTest.qWait(5)
            yield
        finally:
            release.set()

    def outputs(self, widget):
        """Enough of each output to tell it from another; None for one that is None."""
        outputs = (self.flow.output(widget, out.name) for out in widget.get_signals("outputs"))
        return [None if out is None else _digest(out) for out in outputs]

    def undisturbed(self, kind, table):
        widget = self.flow.add(kind)
        self.flow.link(given(self.flow, table), widget)
        return self.outputs(widget)

    def test_cancel_leaves_no_output_and_resume_finishes(self):
        for kind in KINDS + OTHERS:
            with self.subTest(kind.name):
                with self.in_mid_run(kind) as (_, widget):
                    widget.stop_or_resume()
                assert set(self.outputs(widget)) == {None}
                widget.stop_or_resume()
                assert self.outputs(widget) == self.undisturbed(kind, WORDS[40:70]) != self.first

    def test_disconnecting_clears_the_outputs_and_the_view(self):
        for kind in KINDS + OTHERS:
            with self.subTest(kind.name), self.in_mid_run(kind) as (_, widget):
                self.flow.scheme.remove_link(self.link)
                assert set(self.outputs(widget)) == {None}
                assert not any(pane.model.rowCount() for pane in widget.findChildren(TablePane))

    def test_deleting_stops_the_work(self):
        for kind in KINDS + OTHERS:
            with self.subTest(kind.name), self.in_mid_run(kind) as (_, widget):
                future = widget.task.future
                self.flow.scheme.remove_node(self.flow.node(widget))
                self.flow.wait()
                assert future.done()

    def test_new_data_replaces_the_work(self):
        for kind in KINDS + OTHERS:
            with self.subTest(kind.name):
                with self.in_mid_run(kind) as (source, widget):
                    source.send_table(WORDS[:20])
                    QTest.qWait(20)
                assert self.outputs(widget) == self.undisturbed(kind, WORDS[:20]) != self.first

    def test_cancelled_loading_clears_the_next_widget_too_and_resumes(self):
        with self.loading() as (widget, sink):
            widget.stop_or_resume()
        assert set(self.outputs(widget) + self.outputs(sink)) == {None}
        assert not any(pane.model.rowCount() for pane in widget.findChildren(TablePane))
        widget.stop_or_resume()
        assert len(self.flow.output(sink)) == len(orngtext.load(orngtext.sample("news-hr")))

    def test_deleting_text_file_stops_the_loading(self):
        with self.loading() as (widget, sink):
            future = widget.task.future
            self.flow.scheme.remove_node(self.flow.node(widget))
            assert set(self.outputs(sink)) == {None}
            assert future.done()

    def test_another_file_replaces_the_one_that_is_loading(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        with self.loading() as (widget, sink):
            widget.open_path(write(folder / "a.txt", "tea"))
            QTest.qWait(20)
        assert texts(self.flow.output(sink)) == ["tea"]

    def test_a_chain_ends_with_the_last_of_many_quick_changes(self):
        source, widgets = given(self.flow, None), [self.flow.add(kind) for kind in KINDS]
        self.chain(source, *widgets)
        random = np.random.default_rng(0)
        for size in random.integers(0, 60, 40).tolist():
            source.send_table(NEWS[: size - 5] if size >= 5 else None)
            QTest.qWait(int(random.integers(0, 60)))
        source.send_table(NEWS[100:125])
        assert self.flow.output(widgets[-1]).row_items.ids.tolist() == NEWS.ids[100:125].tolist()
        assert self.flow.messages("Error") == []

    def test_old_results_are_freed_without_a_full_collection(self):
        source, widget = given(self.flow, WORDS), self.flow.add(OWTextDistance)
        gc.disable()
        self.addCleanup(gc.enable)
        matrix = weakref.ref(self.chain(source, widget))
        source.send_table(None)
        self.flow.wait()
        assert matrix() is None

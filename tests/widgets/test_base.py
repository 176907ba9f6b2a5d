import threading

from Orange.data import Table
from Orange.widgets.tests.base import WidgetTest
from Orange.widgets.widget import Output

from orangecontrib.orngtext import TextError
from orangecontrib.orngtext.widgets.base import TextWidget
from tests.helpers import documents


class Sender(TextWidget):
    name = "Sender"

    class Outputs:
        documents = Output("Documents", Table)

    def send_later(self, text, gate=None):
        def work(progress):
            while gate and not gate.wait(0.01):
                progress(0.5)
            if not text:
                raise TextError("There is no <b>text</b>.")
            return documents(text)

        self.run(work, self.Outputs.documents.send)


class TestTextWidget(WidgetTest):
    def setUp(self):
        self.widget = self.create_widget(Sender)

    def sent(self):
        self.wait_until_finished()
        output = self.get_output(self.widget.Outputs.documents)
        return output and output.metas[0, 1]

    def test_new_work_replaces_the_old(self):
        self.widget.send_later("old", threading.Event())
        self.widget.send_later("new")
        assert self.sent() == "new"

    def test_an_error_clears_the_output_until_work_succeeds(self):
        self.widget.send_later("first")
        assert self.sent() == "first"
        self.widget.send_later("")
        assert self.sent() is None
        assert str(self.widget.Error.failed) == "There is no <b>text</b>."
        self.widget.send_later("again")
        assert self.sent() == "again"
        assert not self.widget.Error.failed.is_shown()

    def test_cancel_leaves_no_stale_output_and_resume_finishes(self):
        self.widget.send_later("first")
        assert self.sent() == "first"
        gate = threading.Event()
        self.widget.send_later("second", gate)
        self.widget.stop_or_resume()
        assert self.sent() is None
        assert self.widget.Warning.cancelled.is_shown()
        gate.set()
        self.widget.stop_or_resume()
        assert self.sent() == "second"

    def test_finished_work_may_start_more(self):
        self.widget.run(lambda progress: "chained", self.widget.send_later)
        self.wait_until_finished()
        assert self.sent() == "chained"

    def test_deleting_in_mid_run_stops_the_work(self):
        self.widget.send_later("never", threading.Event())
        future = self.widget.task.future
        self.widget.onDeleteWidget()
        assert future.done()

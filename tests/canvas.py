"""Real workflows in tests."""

from itertools import pairwise

from orangewidget.tests.base import GuiTest

from orangecontrib.orngtext.widgets.app.workflow import Workflow


class CanvasTest(GuiTest):
    """`self.flow` is an empty workflow, and `open` loads a saved one."""

    def setUp(self):
        super().setUp()
        self.flow = self.open(None)

    def open(self, path):
        return self.enterContext(Workflow(path, pickle_fallback=True))

    def chain(self, *widgets):
        """Links each widget to the next, and gives the last one's output."""
        for source, sink in pairwise(widgets):
            self.flow.link(source, sink)
        return self.flow.output(widgets[-1])

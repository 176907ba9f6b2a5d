"""Real workflows in tests."""

from itertools import pairwise
from unittest.mock import patch

from orangewidget.settings import SettingsHandler
from orangewidget.tests.base import GuiTest

from orangecontrib.orngtext.widgets.app.workflow import Workflow
from orangecontrib.orngtext.widgets.base import TextWidget


def _subclasses(base):
    for kind in base.__subclasses__():
        if kind.name:
            yield kind
        yield from _subclasses(kind)


class CanvasTest(GuiTest):
    """`self.flow` is an empty workflow, and `open` loads a saved one."""

    def setUp(self):
        super().setUp()
        # Orange makes a widget's last settings the next one's defaults, even across tests.
        for method in ("fast_save", "read_defaults", "update_defaults"):
            self.enterContext(patch.object(SettingsHandler, method, lambda *_: None))
        for kind in _subclasses(TextWidget):
            kind.settingsHandler.bind(kind)
        self.flow = self.open(None)

    def open(self, path):
        return self.enterContext(Workflow(path, pickle_fallback=True))

    def chain(self, *widgets):
        """Links each widget to the next, and gives the last one's output."""
        for source, sink in pairwise(widgets):
            self.flow.link(source, sink)
        return self.flow.output(widgets[-1])

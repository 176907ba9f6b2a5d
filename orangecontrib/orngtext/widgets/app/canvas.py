"""Orange's canvas, opened on a workflow with its biplot in front."""

from pathlib import Path
from unittest.mock import patch

from AnyQt.QtCore import QTimer
from Orange.canvas import __main__ as orange

from orangecontrib.orngtext.widgets.owcorrespondenceanalysis import OWCorrespondenceAnalysis
from orangecontrib.orngtext.widgets.owtextfile import OWTextFile

_WIDTH_NEEDED = 1200


def _nothing() -> None:
    pass


class Canvas(orange.OMain):
    def __init__(self, workflow: Path, documents: Path | None) -> None:
        super().__init__()
        self._workflow, self._documents = workflow, documents

    def setup_application(self) -> None:
        # Orange would ask its servers for news, and only a lasting setting stops that.
        with patch.multiple(orange, check_for_updates=_nothing, pull_notifications=_nothing):
            super().setup_application()

    def show_welcome_screen(self, _parent: object) -> None:
        QTimer.singleShot(0, self._open_workflow)

    def _open_workflow(self) -> None:
        if self.window.width() < _WIDTH_NEEDED:
            self.window.showMaximized()
        # As an example it has no path, so Save asks for one and spares the installed file.
        self.window.open_example_scheme(str(self._workflow))
        scheme = self.window.current_document().scheme()
        for node in scheme.nodes:
            widget = scheme.widget_for_node(node)
            if isinstance(widget, OWTextFile) and self._documents:
                widget.open_path(self._documents)
            if isinstance(widget, OWCorrespondenceAnalysis):
                widget.show()

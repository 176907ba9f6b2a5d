"""Opens the real canvas, and checks the installed add-on: widgets, icons, help and examples."""

import os
import sys
import tempfile
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# The user's own settings and caches stay out of it.
SCRATCH = tempfile.TemporaryDirectory()
os.environ.update({f"XDG_{kind}_HOME": SCRATCH.name for kind in ("CACHE", "CONFIG", "DATA")})

from AnyQt.QtCore import QTimer  # noqa: E402
from orangecanvas.application.examples import workflows  # noqa: E402

from orangecontrib.orngtext.widgets.app.canvas import Canvas  # noqa: E402
from orangecontrib.orngtext.widgets.app.command import WORKFLOW  # noqa: E402

SECONDS = 120


class CheckedCanvas(Canvas):
    faults = ["The workflow drew no biplot"]

    def show_welcome_screen(self, parent: object) -> None:
        super().show_welcome_screen(parent)
        self.poll = QTimer(interval=200, timeout=self.check_when_drawn)
        self.poll.start()
        QTimer.singleShot(1000 * SECONDS, self.application.exit)

    def check_when_drawn(self) -> None:
        scheme = self.window.current_document().scheme()
        if scheme.nodes and scheme.widget_for_node(scheme.nodes[-1]).analysis is not None:
            self.poll.stop()
            self.faults = self.missing_parts()
            self.application.exit()

    def missing_parts(self) -> list[str]:
        widgets, faults = self.registry.widgets("Text"), []
        for widget in widgets:
            page = Path(self.window.help.search({"id": widget.qualified_name}).toLocalFile())
            if f">{widget.name}</h1>" not in page.read_text(encoding="utf-8"):
                faults.append(f"{page} is not the page of {widget.name}")
            if not Path(widget.icon).is_file():
                faults.append(f"{widget.icon} is missing")
        examples = [one for one in workflows(self.config) if "orngtext" in one.abspath()]
        print(f"{len(widgets)} widgets with icons and help, {len(examples)} examples")
        return faults if len(widgets) == 11 and len(examples) >= 6 else ["Some are missing"]


if __name__ == "__main__":
    canvas = CheckedCanvas(WORKFLOW, None)
    canvas.run(["orange-canvas", "--no-splash"])
    sys.exit("\n".join(canvas.faults) or 0)

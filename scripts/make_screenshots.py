"""Takes the manual's pictures from the example workflows: python -m scripts.make_screenshots"""

import argparse
from pathlib import Path

import pyqtgraph
from AnyQt.QtGui import QFont, QPalette
from AnyQt.QtTest import QTest
from orangecanvas import styles

from orangecontrib.orngtext import workflows
from orangecontrib.orngtext.widgets.app.workflow import Workflow, offscreen_application

IMAGES = Path(__file__).resolve().parents[1] / "doc" / "images"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--folder", type=Path, default=IMAGES)
    options = parser.parse_args()
    application = offscreen_application()
    application.setStyle("Fusion")
    application.setFont(QFont("DejaVu Sans", 9))
    palette = styles.breeze_dark() if options.dark else styles.breeze_light()
    application.setPalette(palette)
    pyqtgraph.setConfigOptions(
        background=palette.color(QPalette.Base), foreground=palette.color(QPalette.WindowText)
    )
    taken = set()
    for path in sorted(Path(workflows.__file__).parent.glob("*.ows")):
        with Workflow(path) as flow:
            flow.wait()
            for widget in flow.widgets:
                if widget.name in taken or not widget.__module__.startswith("orangecontrib."):
                    continue
                taken.add(widget.name)
                widget.resize(widget.sizeHint())
                widget.show()
                flow.wait()
                QTest.qWait(600)
                name = widget.name.lower().replace(" ", "-")
                widget.grab().save(str(options.folder / f"{name}.png"))


if __name__ == "__main__":
    main()

"""Takes the manual's pictures from the example workflows: python -m scripts.make_screenshots"""

import argparse
from pathlib import Path

import pyqtgraph
from AnyQt.QtGui import QFont, QPalette
from AnyQt.QtTest import QTest
from orangecanvas import styles
from orangecanvas.document.schemeedit import SchemeEditWidget
from orangecanvas.registry import CategoryDescription, WidgetRegistry
from orangecanvas.scheme import Scheme

from orangecontrib.orngtext import workflows
from orangecontrib.orngtext.widgets import BACKGROUND
from orangecontrib.orngtext.widgets.app.workflow import Workflow, offscreen_application

IMAGES = Path(__file__).resolve().parents[1] / "doc" / "images"


def draw_workflow(flow: Workflow, path: Path) -> None:
    registry, editor = WidgetRegistry(), SchemeEditWidget()
    category = flow.scheme.nodes[0].description.category
    registry.register_category(CategoryDescription(category, background=BACKGROUND))
    editor.setRegistry(registry)
    editor.setScheme(flow.scheme)
    editor.resize(1200, 600)
    editor.show()
    editor.scene().clearSelection()
    QTest.qWait(600)
    view = editor.view()
    view.viewport().grab(view.mapFromScene(0, 10, 900, 200).boundingRect()).save(str(path))
    editor.setScheme(Scheme())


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
            if not taken:
                draw_workflow(flow, options.folder / "workflow.png")
            for widget in flow.widgets:
                if widget.name in taken or not widget.__module__.startswith("orangecontrib."):
                    continue
                taken.add(widget.name)
                widget.resize(widget.sizeHint())
                widget.show()
                flow.wait()
                if widget.name == "Bag of Words":
                    widget.table.view.selectRow(2)
                QTest.qWait(600)
                name = widget.name.lower().replace(" ", "-")
                widget.grab().save(str(options.folder / f"{name}.png"))


if __name__ == "__main__":
    main()

"""Checks that Orange finds the installed add-on: its widgets, icons, help pages and examples."""

import os
import sys
from importlib.metadata import distribution
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from Orange.canvas.config import Config
from orangecanvas.application.examples import workflows
from orangecanvas.help import HelpManager
from orangecanvas.registry import WidgetRegistry
from orangecanvas.registry.qt import QtWidgetRegistry

from orangecontrib.orngtext.widgets.app.workflow import offscreen_application

PROJECT = "Orange3-OrngText"


def main() -> None:
    offscreen_application()
    config, registry, help_pages = Config(), WidgetRegistry(), HelpManager()
    entry_points = distribution(PROJECT).entry_points
    config.widget_discovery(registry).run(entry_points.select(group="orange.widgets"))
    help_pages.set_registry(registry)
    widgets = QtWidgetRegistry(registry).widgets("Text")
    for widget in widgets:
        page = Path(help_pages.search({"id": widget.qualified_name}).toLocalFile())
        if f">{widget.name}</h1>" not in page.read_text(encoding="utf-8"):
            sys.exit(f"{page} is not the page of {widget.name}")
        if not Path(widget.icon).is_file():
            sys.exit(f"{widget.icon} is missing")
    ours = entry_points.select(group="orange.widgets.tutorials")
    config.examples_entry_points = lambda: ours
    examples = workflows(config)
    print(f"{len(widgets)} widgets with icons and help, {len(examples)} examples")
    if len(widgets) != 11 or len(examples) < 6:
        sys.exit("Some are missing")


if __name__ == "__main__":
    main()

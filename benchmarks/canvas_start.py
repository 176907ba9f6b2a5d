"""What the add-on adds to the canvas's start: `python -m benchmarks.canvas_start`."""

import time
from importlib.metadata import distribution


def main() -> None:
    from Orange.canvas.config import Config
    from orangecanvas.registry import WidgetRegistry

    discovery = Config().widget_discovery(WidgetRegistry())
    for project in "Orange3", "Orange3-OrngText":
        start = time.perf_counter()
        discovery.run(distribution(project).entry_points.select(group="orange.widgets"))
        print(f"Finding the widgets of {project}: {time.perf_counter() - start:.2f} s")


if __name__ == "__main__":
    main()

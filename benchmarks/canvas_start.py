"""What the add-on adds to the canvas's start: `python -m benchmarks.canvas_start`."""

import compileall
import time
from importlib.metadata import distribution
from importlib.util import find_spec


def main() -> None:
    # pip compiles what it installs, but a checkout may not have been compiled yet.
    for package in "orangecontrib.orngtext", "regex":
        compileall.compile_dir(find_spec(package).submodule_search_locations[0], quiet=1)

    from Orange.canvas.config import Config
    from orangecanvas.registry import WidgetRegistry

    discovery = Config().widget_discovery(WidgetRegistry())
    for project in "Orange3", "Orange3-OrngText":
        start = time.perf_counter()
        discovery.run(distribution(project).entry_points.select(group="orange.widgets"))
        print(f"Finding the widgets of {project}: {time.perf_counter() - start:.2f} s")


if __name__ == "__main__":
    main()

"""The `orngtext` command: from documents to a biplot, on the canvas or as a picture."""

import argparse
import os
import sys
from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path

from orangecontrib.orngtext.errors import TextError

WORKFLOW = Path(__file__).resolve().parents[2] / "workflows" / "10-biplot.ows"
PICTURES = ".png", ".svg", ".pdf"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("orngtext", description="Open a biplot of some documents.")
    parser.add_argument(
        "path", nargs="?", type=Path, help="a file or folder of documents (default: the sample)"
    )
    parser.add_argument(
        "--save",
        type=Path,
        metavar="PICTURE",
        help="write the biplot to a .png, .svg or .pdf file and open no window "
        "(without a display, biplot.png is written)",
    )
    options = parser.parse_args(arguments)
    if options.path and not options.path.exists():
        parser.error(f"{options.path} does not exist")
    if options.save and options.save.suffix.lower() not in PICTURES:
        parser.error(f"the picture's name must end in one of {', '.join(PICTURES)}")
    try:
        import AnyQt.QtWidgets  # noqa: F401
    except ImportError as error:
        parser.exit(1, f"Qt does not load ({error}). Try: pip install PyQt6 PyQt6-WebEngine\n")
    if options.save is None and _has_display():
        return _open_canvas(options.path)
    try:
        _save_picture(options.path, options.save or _unused(Path("biplot.png")))
    except (TextError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _has_display() -> bool:
    if os.environ.get("QT_QPA_PLATFORM") == "offscreen":
        return False
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def _unused(path: Path) -> Path:
    """A default name must not replace a picture that the user kept."""
    options = chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2)))
    return next(option for option in options if not option.exists())


def _save_picture(path: Path | None, picture: Path) -> None:
    from orangecontrib.orngtext.widgets.app.workflow import Workflow, offscreen_application
    from orangecontrib.orngtext.widgets.owcorrespondenceanalysis import OWCorrespondenceAnalysis
    from orangecontrib.orngtext.widgets.owtextfile import OWTextFile

    offscreen_application()
    with Workflow(WORKFLOW) as workflow:
        if path:
            workflow.find(OWTextFile).open_path(path.resolve())
        workflow.wait(float("inf"))
        for warning in workflow.messages("Warning"):
            print(warning, file=sys.stderr)
        if errors := workflow.messages("Error"):
            raise TextError("\n".join(errors))
        workflow.find(OWCorrespondenceAnalysis).save_figure(picture)
    print(f"Saved the biplot as {picture}")


def _open_canvas(path: Path | None) -> int:
    from orangecontrib.orngtext.widgets.app.canvas import Canvas

    Canvas(WORKFLOW, path and path.resolve()).run(["orange-canvas", "--no-splash"])
    return 0

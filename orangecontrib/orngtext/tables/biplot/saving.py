"""The biplot as a file."""

from os import PathLike
from pathlib import Path
from typing import Any

from Orange.data import Table

from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.tables.biplot.new_documents import NewDocuments
from orangecontrib.orngtext.tables.biplot.options import BiplotOptions
from orangecontrib.orngtext.tables.biplot.scene import build_scene
from orangecontrib.orngtext.tables.correspondence import Analysis

FORMATS = {
    ".png": "Portable Network Graphics",
    ".svg": "Scalable Vector Graphics",
    ".pdf": "Portable Document Format",
}
DPI = 300
FIGURE_SIZE = 900, 680


def save_biplot(
    analysis: Analysis,
    path: str | PathLike[str],
    *,
    new_documents: Table | None = None,
    width: int = FIGURE_SIZE[0],
    height: int = FIGURE_SIZE[1],
    **options: Any,
) -> None:
    """Draw the biplot as the widget does, into a .png, .svg or .pdf file.

    `width` and `height` are in screen pixels, 96 to the inch; a PNG has 300 dots to the inch.
    `options` are the fields of `BiplotOptions`, such as `axes=(2, 3)` or `greyscale=True`.
    """
    # matplotlib is slow to import, and most scripts never need it.
    from orangecontrib.orngtext.tables.biplot.figure import write_figure

    picture_format(path)
    if not 200 <= min(width, height) <= max(width, height) <= 4000:
        raise TextError(f"A figure's sides are 200 to 4,000 pixels, not {width} by {height}.")
    new = None if new_documents is None else NewDocuments.of(new_documents, analysis)
    write_figure(build_scene(analysis, BiplotOptions(**options), new), path, (width, height), DPI)


def picture_format(path: str | PathLike[str]) -> str:
    """The suffix of a picture that can be written at `path`."""
    path = Path(path)
    if path.suffix.lower() not in FORMATS:
        raise TextError(f"{path.name}: a picture's name ends in one of {', '.join(FORMATS)}.")
    if not path.parent.is_dir():
        raise TextError(f"{path}: the folder {path.parent} does not exist.")
    return path.suffix.lower()

"""Where documents come from, and how a workflow remembers it."""

import os
from collections.abc import Sequence
from pathlib import Path

from AnyQt.QtCore import QMimeData

from orangecontrib.orngtext.readers.formats import SUFFIXES
from orangecontrib.orngtext.readers.source import split_name

SAMPLES = {"news-en": "Sample: news in English", "news-hr": "Sample: news in Croatian"}


def relative_to(paths: Sequence[str], folder: str | None) -> list[str]:
    """The paths as seen from the workflow's folder; none if it has none or is on another drive."""
    try:
        return [Path(os.path.relpath(path, folder)).as_posix() for path in paths if folder]
    except ValueError:
        return []


def located(paths: Sequence[str], relative: Sequence[str], folder: str | None) -> list[str]:
    """The files that moved with the workflow if they are there, or else those at the old place."""
    beside = [os.path.normpath(Path(folder, path)) for path in relative if folder]
    return beside if beside and (all_exist(beside) or not all_exist(paths)) else list(paths)


def all_exist(paths: Sequence[str]) -> bool:
    return bool(paths) and all(map(os.path.exists, paths))


def caption(paths: Sequence[str]) -> str:
    first = Path(paths[0]).name or paths[0]
    return f"{first} and {len(paths) - 1:,} more" if len(paths) > 1 else first


def can_open(paths: Sequence[str]) -> bool:
    return any(split_name(path)[1] in SUFFIXES or os.path.isdir(path) for path in paths)  # noqa: PTH112


def dropped_paths(data: QMimeData) -> list[str]:
    """The paths in a drag, if all are on this computer."""
    urls = data.urls()
    return [url.toLocalFile() for url in urls] if all(url.isLocalFile() for url in urls) else []

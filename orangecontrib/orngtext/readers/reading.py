"""From a path to its documents: which files are read, and by which reader."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

from ..errors import TextError, choose
from ..progress import Progress, silent, stage
from . import headings
from .collection import Entry, archive_entries, folder_entries, picked_entries, read_entries
from .documents import Documents, Options
from .formats import BY_SUFFIX, FORMATS, LIST, OTHER_PROGRAMS, TITLES, format_of
from .listing import list_entries, looks_like_list
from .plain import check_size
from .source import FileError, PathLike, Source, on_disk, system_errors_reported
from .text import decode

Paths = PathLike | Sequence[PathLike]

_REASONS_SHOWN = 5
_OPENING = 10_000
_TITLE_LINES = 5


def as_paths(paths: Paths) -> list[Path]:
    listed = [paths] if isinstance(paths, str | os.PathLike) else list(paths)
    if not listed or "" in listed:
        raise TextError("The path is empty. Give a file or a folder.")
    return [Path(os.path.expanduser(path)) for path in listed]  # noqa: PTH111


def read_paths(paths: Paths, options: Options, progress: Progress = silent) -> Documents:
    """The documents of a file, a folder or several of them. There is at least one."""
    if options.format is not None:
        options = replace(options, format=choose("format", options.format, {f: f for f in TITLES}))
    path, *more = listed = as_paths(paths)
    with system_errors_reported(str(path)):
        is_folder = path.is_dir()
    alive = stage(progress, 0, 0)
    if more:
        documents = _read_files(picked_entries(listed, alive), options, progress)
    elif is_folder:
        documents = _read_files(folder_entries(path, alive), options, progress)
    else:
        documents = _read_alone(on_disk(path), options, progress)
    if not len(documents):
        shown = documents.skipped[:_REASONS_SHOWN]
        reasons = "".join(f"\n{file.name}: {file.reason}" for file in shown)
        name = "The selection" if more else path.name or str(path)
        raise FileError(name, f"has no documents that can be read.{reasons}")
    return documents


def _read_alone(source: Source, options: Options, progress: Progress) -> Documents:
    if not source.size:
        raise FileError(source.name, "is empty.")
    if source.suffix == ".zip":
        return _read_files(archive_entries(source), options, progress)
    format = options.format or _format(source)
    if format == "text" and not (options.format or options.split):
        source = replace(source, read=cache(source.read))  # Unpacking twice would count twice.
        format = "csv" if options.text_column else _format_of_text(source, options.encoding)
    if format == LIST:
        entries = list_entries(source, options.encoding, frozenset(BY_SUFFIX))
        documents = read_entries(entries, _read_listed, options, progress)
        return replace(documents, formats=(LIST, *documents.formats))
    documents = _read(format, source, options, progress)
    if FORMATS[format].holds == "text" and not any(documents.texts):
        raise FileError(source.name, "is empty.")
    return documents


def _format_of_text(source: Source, encoding: str | None) -> str:
    """Lists of files are saved as .txt too, and so are tables."""
    check_size(source.name, source.size)
    start = decode(source, encoding).text[:_OPENING].lstrip().split("\n")
    for index, line in enumerate(start[:_TITLE_LINES]):
        if _is_header(line, titled=index > 0):
            return "csv"
    return LIST if looks_like_list(source, start) else "text"


def _is_header(line: str, titled: bool) -> bool:
    cells = [cell.strip('"') for cell in re.split("[\t;,|]", line)]
    # Prose has commas and such words too, but with spaces between them.
    known = sum(headings.is_known(cell) for cell in cells if cell == cell.strip())
    is_row = len(cells) > 1 and (known > 1 or ("\t" in line and not titled))
    return is_row and bool(headings.find(headings.WRITING, cells))


def _format(source: Source, default: str | None = "text") -> str:
    if better := OTHER_PROGRAMS.get(source.suffix):
        raise FileError(source.name, f"{source.suffix} files are not read. Save it as {better}.")
    if format := format_of(source.name) or default:
        return format
    raise FileError(source.name, f"{source.suffix} is not a known suffix. Choose a format.")


def _read(format: str, source: Source, options: Options, progress: Progress) -> Documents:
    documents = FORMATS[format].read(source, options, progress)
    check_size(source.name, max(map(len, documents.texts), default=0))
    return replace(documents, formats=(format,))


def _read_listed(source: Source, options: Options, progress: Progress) -> Documents:
    format = _format(source)
    return _read("text" if format == LIST else format, source, options, progress)


def _read_files(entries: Sequence[Entry], options: Options, progress: Progress) -> Documents:
    """The files of a folder or archive. With a chosen format, only files that may be of it."""
    chosen = options.format
    if chosen == LIST:
        raise TextError("A list of files is a single text file. Open that, not its folder.")
    present = {chosen} if chosen else {format_of(entry.path) for entry in entries}
    companions = [p for name, kind in FORMATS.items() if name in present for p in kind.companions]
    entries = [e for e in entries if not any(fnmatch(_base(e), p) for p in companions)]
    has_texts = not chosen and any(map(_is_text, entries))

    def read(source: Source, options: Options, progress: Progress) -> Documents:
        format = _format(source, chosen)
        if chosen and format == "text" and FORMATS[chosen].holds != "set":
            format = chosen
        if chosen and format != chosen:
            raise FileError(source.name, f"is not of the chosen format, {TITLES[chosen]}.")
        # Among texts, a table describes them far more often than it holds more of them.
        if format == LIST or (FORMATS[format].holds == "table" and has_texts):
            raise FileError(source.name, "is a table or list among texts. Open it by itself.")
        return _read(format, source, options, progress)

    return read_entries(entries, read, options, progress)


def _is_text(entry: Entry) -> bool:
    kind = FORMATS.get(format_of(entry.path) or "")
    return bool(kind and kind.holds == "text") and not _base(entry).startswith(("readme", "licen"))


def _base(entry: Entry) -> str:
    return entry.path.rpartition("/")[2].lower()

"""Many files as one set of documents: a folder, a zip archive, or a list of paths."""

import os
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from ..progress import Progress, stage
from . import limits
from .documents import Documents, Options, Skipped, concatenate
from .source import FileError, Source, members, on_disk, split_name, system_errors_reported
from .values import natural_order

Reader = Callable[[Source, Options, Progress], Documents]

_CLUTTER = frozenset(("__macosx", "thumbs.db", "desktop.ini"))
_NOTICE = re.compile(r"(read_?me|licen[cs]e)(\.txt|\.md)?", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    """A file of a collection, or the reason why it cannot be opened."""

    path: str
    source: Source | FileError
    categories: tuple[str, ...] = ()


def folder_entries(folder: Path, progress: Progress) -> list[Entry]:
    """Every file under a folder, in a fixed order, with its top sub-folder as its category."""
    return _as_corpus(_arranged(list(_walk(folder, "", progress))))


def picked_entries(paths: Sequence[Path], progress: Progress) -> list[Entry]:
    """The same for several files and folders, as if they were all that one folder holds."""
    return _arranged([entry for path in paths for entry in _walk(path, _shown(path), progress)])


def archive_entries(source: Source) -> list[Entry]:
    """The same for an archive, which may hold the folder itself or only what is in it."""
    return _as_corpus(_arranged(list(_unpack(source, "", 1))))


def read_entries(
    entries: Sequence[Entry], read: Reader, options: Options, progress: Progress
) -> Documents:
    """The documents of the entries that can be read. The others are listed as skipped."""
    parts, skipped = [], []
    for index, entry in enumerate(entries):
        step = stage(progress, index / len(entries), (index + 1) / len(entries))
        step(0)
        try:
            if isinstance(entry.source, FileError):
                raise entry.source
            part = read(entry.source, options, step)
        except FileError as error:
            line = f"line {error.line}: " if error.line else ""
            skipped.append(Skipped(entry.path, line + error.reason))
            continue
        categories = [own or entry.categories for own in part.categories]
        columns = {"path": [entry.path] * len(part), **part.columns}
        parts.append(replace(part, categories=categories, columns=columns))
    documents = concatenate(parts, skipped)
    return replace(documents, kinds={"path": "text", **documents.kinds})


def _arranged(entries: list[Entry]) -> list[Entry]:
    order = cache(natural_order)
    entries.sort(key=lambda entry: list(map(order, entry.path.split("/"))))
    return [Entry(e.path, e.source, tuple(e.path.split("/")[:-1][:1])) for e in entries]


def _as_corpus(entries: list[Entry]) -> list[Entry]:
    """Without what comes along when a corpus is downloaded, unpacked or saved from a browser."""
    pages = (e.path.rpartition(".")[0] for e in entries if e.path.endswith((".html", ".htm")))
    if parts_of_pages := {f"{page}_files" for page in pages}:
        entries = [e for e in entries if e.path.rpartition("/")[0] not in parts_of_pages]
    folders = {tuple(e.path.split("/")[:-1]) for e in entries if not _is_notice(e)}
    if not folders:
        return entries
    # Folders that wrap all the categories are none themselves.
    depth = 0
    while all(len(f) > depth + 1 for f in folders) and len({f[depth] for f in folders}) == 1:
        depth += 1

    def placed(entry: Entry) -> Entry:
        categories = tuple(entry.path.split("/")[:-1][depth : depth + 1])
        if not categories and _is_notice(entry):
            reason = "describes the collection. Rename it if it is a document."
            return Entry(entry.path, FileError(entry.path, reason))
        return Entry(entry.path, entry.source, categories)

    return list(map(placed, entries))


def _is_notice(entry: Entry) -> bool:
    return bool(_NOTICE.fullmatch(entry.path.rpartition("/")[2]))


def _is_clutter(name: str) -> bool:
    """Hidden files, Office's lock files and workflows, which nobody means as documents."""
    return name.startswith((".", "~$")) or name.endswith(".ows") or name.lower() in _CLUTTER


def _shown(path: Path | os.DirEntry[str]) -> str:
    return path.name.encode(errors="replace").decode()


def _walk(root: Path, root_name: str, progress: Progress) -> Iterator[Entry]:
    seen: set[Path] = set()
    pending = deque([(root, root_name, os.path.isdir(root))])  # noqa: PTH112
    while pending:
        progress(0)
        path, name, is_folder = pending.pop()
        try:
            if not is_folder:
                yield from _expanded(on_disk(path, name), name, 0)
            elif (real := path.resolve()) not in seen:  # Links can lead in a circle.
                seen.add(real)
                with system_errors_reported(name or str(path)), os.scandir(path) as listing:
                    children = [child for child in listing if not _is_clutter(child.name)]
                for child in sorted(children, key=_shown):
                    found = path / child.name, f"{name}/{_shown(child)}".lstrip("/")
                    if child.is_symlink():  # It waits, so that a folder keeps its own name.
                        pending.appendleft((*found, os.path.isdir(child)))  # noqa: PTH112
                    else:
                        pending.append((*found, child.is_dir()))
        except FileError as error:
            if not name:
                raise
            yield Entry(name, error)


def _expanded(source: Source, path: str, depth: int) -> Iterator[Entry]:
    """The file itself, or its files if it is an archive, which then counts as a folder."""
    if source.suffix != ".zip":
        yield Entry(path, source)
        return
    try:
        yield from _unpack(
            source, f"{path[: path.rfind('/') + 1]}{split_name(path)[0]}/", depth + 1
        )
    except FileError as error:
        yield Entry(path, error)


def _unpack(source: Source, prefix: str, depth: int) -> Iterator[Entry]:
    if depth > limits.ARCHIVE_NESTING:
        reason = f"archives are nested over {limits.ARCHIVE_NESTING} deep. Unpack them first."
        raise FileError(source.name, reason)
    files = [
        ([part for part in path.split("/") if part.strip(".")] or ["unnamed"], member)
        for path, member in members(source).items()
    ]
    files = [(parts, member) for parts, member in files if not any(map(_is_clutter, parts))]
    wrapped = len({parts[0] for parts, _ in files}) == 1 and all(len(p) > 1 for p, _ in files)
    for parts, member in files:
        yield from _expanded(member, prefix + "/".join(parts[wrapped:]), depth)

"""Many files as one set of documents: a folder, a zip archive, or a list of paths."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..progress import Progress, stage
from . import limits
from .documents import Documents, Options, Skipped, concatenate
from .source import FileError, Source, members, on_disk, split_name, system_errors_reported
from .values import natural_order

Reader = Callable[[Source, Options, Progress], Documents]

_CLUTTER = frozenset(("__macosx", "thumbs.db", "desktop.ini"))


@dataclass(frozen=True)
class Entry:
    """A file of a collection, or the reason why it cannot be opened."""

    path: str
    source: Source | FileError
    categories: tuple[str, ...] = ()


def folder_entries(folder: Path, progress: Progress) -> list[Entry]:
    """Every file under a folder, in a fixed order, with its top sub-folder as its category."""
    return _arranged(list(_walk(folder, "", progress)))


def picked_entries(paths: Sequence[Path], progress: Progress) -> list[Entry]:
    """The same for several files and folders, as if they were all that one folder holds."""
    return _arranged([entry for path in paths for entry in _walk(path, _shown(path), progress)])


def archive_entries(source: Source) -> list[Entry]:
    """The same for an archive, which may hold the folder itself or only what is in it."""
    return _arranged(list(_unpack(source, "", 1)))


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
    entries.sort(key=lambda entry: [natural_order(part) for part in entry.path.split("/")])
    return [replace(e, categories=tuple(e.path.split("/")[:-1][:1])) for e in entries]


def _is_clutter(name: str) -> bool:
    """Hidden files, Office's lock files and workflows, which nobody means as documents."""
    return name.startswith((".", "~$")) or name.endswith(".ows") or name.lower() in _CLUTTER


def _shown(path: Path) -> str:
    return path.name.encode(errors="replace").decode()


def _walk(root: Path, root_name: str, progress: Progress) -> Iterator[Entry]:
    seen: set[Path] = set()
    pending = deque([(root, root_name)])
    while pending:
        progress(0)
        path, name = pending.pop()
        try:
            with system_errors_reported(name or str(path)):
                children = sorted(path.iterdir()) if path.is_dir() else None
            if children is None:
                yield from _expanded(on_disk(path, name), name, 0)
            elif (real := path.resolve()) not in seen:  # Links can lead in a circle.
                seen.add(real)
                for child in children:
                    if not _is_clutter(child.name):
                        # Links wait, so that a folder is found under its own name first.
                        add = pending.appendleft if os.path.islink(child) else pending.append  # noqa: PTH114
                        add((child, f"{name}/{_shown(child)}".lstrip("/")))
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

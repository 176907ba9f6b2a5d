"""A list file: for each document a line with its path, then a line with its categories."""

from pathlib import Path, PureWindowsPath

from .collection import Entry
from .source import FileError, Source, on_disk, split_name
from .text import decode

_LONGEST_PATH = 1000


def list_entries(source: Source, encoding: str | None, suffixes: frozenset[str]) -> list[Entry]:
    """The files that a list names. `suffixes` tell a path from a line of categories."""
    folder = _Folder(source.path.parent if source.path else Path())
    lines = [line.strip() for line in decode(source, encoding).text.split("\n")]
    entries, index = [], 0
    while index < len(lines):
        written, index = lines[index].strip('"'), index + 1
        if not written:
            continue
        following = lines[index] if index < len(lines) else ""
        # People leave out the blank line of a document that has no category.
        if split_name(following.strip('"'))[1] in suffixes:
            following = ""
        else:
            index += 1
        name = written.replace("\\", "/")
        file: Source | FileError
        try:
            if not (path := folder.locate(written)):
                raise FileError(name, "does not exist. Paths start from the list's folder.")
            file = on_disk(path, path.name)
        except FileError as error:
            file = error
        entries.append(Entry(name, file, tuple(dict.fromkeys(following.split()))))
    return entries


def looks_like_list(source: Source, opening: list[str]) -> bool:
    """Whether a text file's first lines are paths of files in or under its own folder."""
    if source.path is None:
        return False
    lines = opening[:6]
    if any(len(line) > _LONGEST_PATH for line in lines):
        return False
    folder = _Folder(source.path.parent)
    paths = [folder.locate(line.strip().strip('"')) for line in lines[::2] if line.strip()]
    home = folder.path.resolve()
    found = [p for p in paths if p and p != source.path and p.resolve().is_relative_to(home)]
    return 2 * len(found) >= len(paths) > 0


class _Folder:
    """Finds the files of a list that was written on another computer."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._listings: dict[Path, dict[str, Path]] = {}

    def locate(self, written: str) -> Path | None:
        windows = PureWindowsPath(written)
        if written.startswith(("\\\\", "//")):  # Even asking after it would use the network.
            return self._moved(windows.parts[1:])
        try:
            if (path := self.path / written.replace("\\", "/")).is_file():
                return path
        except OSError:
            return None
        return self._moved(windows.parts[1:]) if windows.anchor else self._find(windows.parts)

    def _moved(self, parts: tuple[str, ...]) -> Path | None:
        """The longest end of an absolute path that exists beside the list."""
        return next(filter(None, (self._find(parts[i:]) for i in range(len(parts)))), None)

    def _find(self, parts: tuple[str, ...]) -> Path | None:
        """The file in any letter case, as Windows would find it."""
        path = self.path
        for part in parts:
            if path not in self._listings:
                try:
                    self._listings[path] = {x.name.casefold(): x for x in sorted(path.iterdir())}
                except OSError:
                    return None
            child = path / ".." if part == ".." else self._listings[path].get(part.casefold())
            if child is None:
                return None
            path = child
        return path if path.is_file() else None

"""A file to read, on disk, compressed or in an archive, and the limits on its size."""

import bz2
import gzip
import io
import lzma
import os
import stat
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from ..errors import TextError
from . import limits

PathLike = str | os.PathLike[str]

COMPRESSIONS: dict[str, Callable] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_UTF8_NAME = 0x800
_NAME_ENCODINGS = ("utf-8", "cp850", "cp852", "cp866", "gb18030")


class FileError(TextError):
    """A file cannot be read. The message is its name, the line if known, and the reason."""

    def __init__(self, name: str, reason: str, line: int | None = None) -> None:
        super().__init__(name, reason, line)
        self.name, self.reason, self.line = name, reason, line

    def __str__(self) -> str:
        return f"{self.name}{f', line {self.line}' if self.line else ''}: {self.reason}"


@contextmanager
def damage_reported(name: str, kind: str) -> Iterator[None]:
    """Around a library's parser, which may raise anything on a damaged file."""
    try:
        yield
    except (TextError, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # Parsers written in Rust panic with a BaseException.
        reason = f"is damaged, protected by a password, or not {kind}. Save it again."
        raise FileError(name, reason) from error


class Allowance:
    """What a file on disk may still unpack to. Archives within archives share it."""

    def __init__(self, packed: int) -> None:
        self.total = min(max(packed * limits.EXPANSION, limits.FREE_EXPANSION), limits.FILE_SIZE)
        self.left = self.total

    def spend(self, size: int, name: str) -> None:
        if size > self.left:
            raise FileError(
                name,
                f"unpacks to more than {self.total // limits.MB:,} MB, the limit for its size. "
                "If you trust it, unpack it or save its text, and open that.",
            )
        self.left -= size


@dataclass(frozen=True)
class Source:
    """A file. `name` is for messages, with / between folders; `path` is set if it is on disk."""

    name: str
    size: int
    read: Callable[[], bytes]
    allowance: Allowance
    path: Path | None = None

    @property
    def stem(self) -> str:
        return split_name(self.name)[0]

    @property
    def suffix(self) -> str:
        return split_name(self.name)[1]


def split_name(name: str) -> tuple[str, str]:
    """The stem and lower-case suffix of a file, whether it is compressed or not."""
    base = name.rpartition("/")[2]
    stem, dot, suffix = base.rpartition(".")
    if not stem or not suffix[:1].isalpha() or not suffix.isalnum():
        return base, ""
    suffix = dot + suffix.lower()
    return split_name(stem) if suffix in COMPRESSIONS else (stem, suffix)


def on_disk(path: PathLike, name: str | None = None) -> Source:
    """The file at `path`, which is not read yet."""
    file = path if isinstance(path, Path) else Path(path)
    # A name that is not valid Unicode could be neither shown nor saved.
    shown = (name or file.name or str(file)).encode(errors="replace").decode()
    with system_errors_reported(name or str(file)):
        status = file.stat()
    if not stat.S_ISREG(status.st_mode):
        raise FileError(shown, "is a folder." if file.is_dir() else "is not an ordinary file.")
    if status.st_size > limits.FILE_SIZE:
        reason = f"is larger than {limits.FILE_SIZE // limits.MB:,} MB. Split it into parts."
        raise FileError(shown, reason)

    def read() -> bytes:
        with system_errors_reported(shown):
            return file.read_bytes()

    return _decompressed(Source(shown, status.st_size, read, Allowance(status.st_size), file))


@contextmanager
def system_errors_reported(name: str) -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, ValueError) as error:
        raise FileError(name, "does not exist. Check the path.") from error
    except OSError as error:
        raise FileError(name, f"cannot be opened ({error.strerror}).") from error


def members(source: Source, kind: str = "a zip archive") -> dict[str, Source]:
    """The files in a zip archive, by their path in it."""
    data = source.read()
    with damage_reported(source.name, kind):
        archive = zipfile.ZipFile(io.BytesIO(data))
    entries = [entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))]
    source.allowance.spend(sum(entry.file_size for entry in entries), source.name)
    found: dict[str, Source] = {}
    for entry, name in zip(entries, _names(entries), strict=True):
        path = name.replace("\\", "/")
        while path in found:  # Appending to an archive can repeat a name.
            stem, suffix = split_name(path)
            path = f"{path[: path.rfind('/') + 1]}{stem} ({len(found)}){suffix}"
        found[path] = _member(source, archive, entry, f"{source.name}/{path}")
    return found


def _names(entries: list[zipfile.ZipInfo]) -> list[str]:
    """Windows and macOS do not say which encoding their names are in, and zipfile takes cp437."""
    names = [entry.filename for entry in entries]
    unmarked = {
        entry.filename: entry.filename.encode("cp437", "replace")
        for entry in entries
        if not (entry.flag_bits & _UTF8_NAME or entry.filename.isascii())
    }
    if not unmarked:
        return names
    import chardet

    encoding = chardet.detect(
        b"\n".join(unmarked.values()), include_encodings=_NAME_ENCODINGS, no_match_encoding="cp850"
    )["encoding"]
    return [
        unmarked[name].decode(encoding or "cp437", "replace") if name in unmarked else name
        for name in names
    ]


def _member(source: Source, archive: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str) -> Source:
    def read() -> bytes:
        # zipfile cannot bound what the other methods unpack to.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FileError(name, "is packed by an unusual method. Unpack the archive first.")
        with damage_reported(name, "packed properly"), archive.open(entry) as stream:
            return stream.read(entry.file_size + 1)

    return _decompressed(Source(name, entry.file_size, read, source.allowance))


def _decompressed(source: Source) -> Source:
    opener = COMPRESSIONS.get("." + source.name.rpartition(".")[2].lower())
    if opener is None:
        return source

    def read() -> bytes:
        packed, blocks = io.BytesIO(source.read()), []
        with damage_reported(source.name, "a compressed file"), opener(packed) as stream:
            while block := stream.read(limits.MB):
                source.allowance.spend(len(block), source.name)
                blocks.append(block)
        return b"".join(blocks)

    return Source(source.name, source.size, read, source.allowance, source.path)

"""Bytes to text, and users' lists of words."""

import codecs
import re
from dataclasses import dataclass

from ..errors import TextError
from .source import FileError, PathLike, Source, on_disk

_CONTROLS = bytes(set(range(32)) - set(b"\t\n\r"))
_CHARACTERS = _CONTROLS.decode()
_CONTROL = re.compile(f"[{re.escape(_CHARACTERS)}]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# One pasted control character is enough to make a short file look binary.
_STRAY_CONTROL = re.compile(b"[%s](?<=[\t\n\r -~]{2}.)" % re.escape(_CONTROLS))
_SHORT = 4096
# A long run of ASCII, of which the ends are kept, or whatever lies before the next one.
_RUN = re.compile(rb"([\1-\x7f]{30})[\1-\x7f]*([\1-\x7f]{30})|([\1-\x7f]*[^\1-\x7f]*)")
_RUNS = 1000
_DECLARATION = 1024  # Bytes within which HTML and XML may name their encoding.
_EVIDENCE = 20_000
# Each further candidate makes short files harder to tell, so the rare ones are left to be chosen.
_DETECTED = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{page}" for page in (874, 932, 949, *range(1250, 1258))),
    *("iso8859-1", "iso8859-2", "koi8-r", "mac-roman", "gb18030", "big5", "euc-jp"),
)


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str


def decode(source: Source, encoding: str | None = None) -> Decoded:
    """A file's text, `cleaned`, and the encoding that it was read in."""
    data = source.read()
    encoding = encoding or _detect(data)
    if encoding is None:
        raise FileError(source.name, "is not a text file. If it is one, choose its encoding.")
    try:
        text = data.decode(encoding)
    except LookupError:
        raise TextError(f"Unknown encoding {encoding!r}. Try utf-8 or cp1252.") from None
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        reason = f"is not valid {encoding}. Choose another encoding, or correct that line."
        raise FileError(source.name, reason, line) from None
    # Plain ASCII is valid in many encodings, and to name one of them would mislead.
    name = "ascii" if len(text) == len(data) and text.isascii() else codecs.lookup(encoding).name
    # Files that were joined end to end have a byte-order mark each.
    return Decoded(cleaned(text.lstrip("\ufeff")).replace("\n\ufeff", "\n"), name)


def cleaned(text: str) -> str:
    """The text with \\n for every line end and a space for every control character."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    # In a long text, 29 searches for a character are many times faster than one for a set.
    if _CONTROL.search(text) if len(text) < 200 else any(map(text.__contains__, _CHARACTERS)):
        text = _CONTROL.sub(" ", _TERMINAL_COLOUR.sub("", text))
    return text


def _detect(data: bytes) -> str | None:
    import chardet

    return chardet.detect(
        _evidence(data), max_bytes=_EVIDENCE, prefer_superset=True, include_encodings=_DETECTED
    )["encoding"]


def _evidence(data: bytes) -> bytes:
    """The bytes without long runs of ASCII, since chardet weighs only the first 16 kB."""
    head = _DECLARATION if b"<" in data[:10] else 0
    data = data[:head] + _RUN.sub(rb"\1\2\3", data[head:], count=_RUNS)
    return _STRAY_CONTROL.sub(b" ", data) if len(data) < _SHORT else data


def read_text(path: PathLike, encoding: str | None = None) -> str:
    """The text of a file, which may be compressed. Its encoding is detected unless given."""
    return decode(on_disk(path), encoding).text


def read_word_list(path: PathLike, encoding: str | None = None) -> list[str]:
    """The lines of a user's list, in order, without outer spaces and blank lines."""
    return list(filter(None, map(str.strip, read_text(path, encoding).split("\n"))))

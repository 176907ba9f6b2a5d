"""Bytes to text, and users' lists of words."""

import codecs
import re
from dataclasses import dataclass

from ..errors import TextError
from .source import FileError, PathLike, Source, on_disk

_CONTROLS = bytes(set(range(32)) - set(b"\t\n\r"))
_CONTROL = re.compile(f"[{re.escape(_CONTROLS.decode())}]")
# One pasted control character is enough to make a short file look binary.
_STRAY_CONTROL = re.compile(b"(?<=[\t\n\r -~]{2})[%s]" % re.escape(_CONTROLS))
_SHORT = 4096


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str


def decode(source: Source, encoding: str | None = None) -> Decoded:
    """A file's text, with \\n for every line end and a space for every control character."""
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
        reason = f"is not valid {encoding}. Choose another encoding."
        raise FileError(source.name, reason, line) from None
    text = text.lstrip("\ufeff")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if any(chr(control) in text for control in _CONTROLS):
        text = _CONTROL.sub(" ", text)
    return Decoded(text, codecs.lookup(encoding).name)


def _detect(data: bytes) -> str | None:
    import chardet

    return chardet.detect(
        _STRAY_CONTROL.sub(b" ", data[:_SHORT]) + data[_SHORT:],
        max_bytes=len(data) + 1,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=["utf-7", "hz"],
    )["encoding"]


def read_text(path: PathLike, encoding: str | None = None) -> str:
    """The text of a file, which may be compressed. Its encoding is detected unless given."""
    return decode(on_disk(path), encoding).text


def read_word_list(path: PathLike, encoding: str | None = None) -> list[str]:
    """The lines of a user's list, in order, without outer spaces and blank lines."""
    lines = (line.strip().lstrip("\ufeff") for line in read_text(path, encoding).split("\n"))
    return [line for line in lines if line]

"""A text file as one document, or as one for each line or paragraph."""

import re

from ..errors import choose
from ..progress import Progress
from . import limits
from .documents import Documents, Options
from .source import FileError, Source
from .text import decode

SPLITS = {"line": re.compile("\n"), "paragraph": re.compile(r"\n\s*\n")}


def read_plain(source: Source, options: Options, _progress: Progress) -> Documents:
    if not options.split:
        check_size(source.name, source.size)
    decoded = decode(source, options.encoding)
    return from_text(source, decoded.text, options, decoded.encoding)


def from_text(source: Source, text: str, options: Options, encoding: str = "") -> Documents:
    """The documents of a file that holds nothing but running text."""
    names, texts = [source.stem], [text.strip()]
    if options.split and texts[0]:
        check_lines(source.name, text)
        parts = choose("split", options.split, SPLITS).split(text)
        texts = list(filter(None, map(str.strip, parts)))
        names = [f"{names[0]} {number}" for number in range(1, len(texts) + 1)]
    return Documents(names, texts, [()] * len(texts), encodings=(encoding,) if encoding else ())


def check_lines(name: str, text: str) -> None:
    if len(text) > limits.LINES and text.count("\n") > limits.LINES:
        raise FileError(name, f"has over {limits.LINES:,} lines. Split it into several files.")


def check_size(name: str, size: int) -> None:
    if size > limits.DOCUMENT_SIZE:
        raise FileError(
            name,
            f"has a document of over {limits.DOCUMENT_SIZE // limits.MB} million characters. "
            "Split it by line or paragraph.",
        )

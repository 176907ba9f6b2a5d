"""How much memory an .xlsx file will take, found out before it is read.

Calamine fills the whole rectangle that a sheet's cells span, copies a shared string into every
cell that uses it, and ends the process if memory runs out.
"""

import re
from collections.abc import Mapping

from ..progress import Progress
from . import limits
from .grid import check_shape
from .source import FileError, Source

_ROW_OR_CELL = re.compile(rb"<(?:\w+:)?(row|c)\b([^<>]*)>(?:<(?:\w+:)?v>(\d{1,9})<)?")
_PLACE = re.compile(rb"""\sr=["']([A-Za-z]{0,9})(\d{1,18})""")
_STRING_END = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si/>")
_STRING_COUNT = re.compile(rb"""uniqueCount=["'](\d{1,30})""")


def check_workbook(source: Source, parts: Mapping[str, Source], progress: Progress) -> None:
    """Refuse a workbook past the limits. `parts` are its files, by their path in lower case."""
    strings = parts["xl/sharedstrings.xml"].read() if "xl/sharedstrings.xml" in parts else b""
    count = _STRING_COUNT.search(strings)
    if count and int(count[1]) > len(strings):
        raise FileError(source.name, "is damaged. Save it again.")
    ends = [match.end() for match in _STRING_END.finditer(strings)]
    lengths = [end - start for start, end in zip([0, *ends], ends, strict=False)]
    for path, part in parts.items():
        if "sharedstrings" not in path and b"sheetData" in (markup := part.read()):
            _check_sheet(source, markup, lengths, progress)


def _check_sheet(source: Source, markup: bytes, lengths: list[int], progress: Progress) -> None:
    row = column = rows = columns = filled = characters = 0
    for match in _ROW_OR_CELL.finditer(markup):
        tag, attributes, value = match.groups()
        place = _PLACE.search(attributes)
        if tag == b"row":
            row, column = int(place[2]) if place else row + 1, 0
            if row % 5000 == 0:
                progress(match.start() / len(markup))
            continue
        column = _column_number(place[1]) if place else column + 1
        if not attributes.endswith(b"/"):
            filled += 1
            rows, columns = max(rows, int(place[2]) if place else row), max(columns, column)
            if value and b't="s"' in attributes and int(value) < len(lengths):
                characters += lengths[int(value)]
    check_shape(source, rows, columns, filled)
    if characters > max(source.allowance.total, limits.DOCUMENT_SIZE):
        raise FileError(source.name, "repeats too much text for its size. Save it as .csv.")


def _column_number(letters: bytes) -> int:
    number = 0
    for code in letters.upper():
        number = 26 * number + code - 64
    return number

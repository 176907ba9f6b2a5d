"""Where a table's header is, whether it has one, and what Orange's headers state."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from statistics import median

from . import headings
from .values import typed

Row = list[str]

HEAD = 50
"""How many rows are looked at to find the header."""

_KINDS = {
    **dict.fromkeys(("c", "continuous", "numeric", "n"), "number"),
    **dict.fromkeys(("d", "discrete", "categorical"), "category"),
    **dict.fromkeys(("s", "string", "text"), "text"),
    **dict.fromkeys(("t", "time"), "time"),
}
_FLAGS = re.compile(
    r"(?:(?:class|meta|ignore|weight|[cmiw]|(?:\\ |[^= ])++=(?:\\ |\S)*+)(?: +|$))*"
)
_PREFIX = re.compile(r"([cmi]?[CDST]|[CDST]?[cmi])#(.+)")


@dataclass(frozen=True)
class Heading:
    """A column's name, with the kind (see `values`) and role that Orange's header gives it."""

    name: str
    kind: str = ""
    role: str = ""


def header_row(rows: Sequence[Row]) -> int:
    """The index of the first row that is not a title or a note above the table."""
    counts = [sum(map(bool, row)) for row in rows]
    widths = Counter(count for count in counts if count > 1)
    usual = max(widths, key=lambda width: (widths[width], width), default=1)
    for index, (row, count) in enumerate(zip(rows, counts, strict=True)):
        known = sum(map(headings.is_known, row))
        if count == 1:
            # The heading of the only column, or of the one beside pandas' unnamed index.
            alone = usual == 1 and index < 3 and bool(headings.find(headings.WRITING, row))
            is_header = alone or (known > 0 and not row[0])
        else:
            is_header = known > 1 or count >= usual - bool(known or not row[0])
        if is_header:
            # Rows above it may be data with gaps, unless it is plainly a header.
            return index if index == 0 or looks_like_header(rows[index:]) else 0
    return 0


def looks_like_header(rows: Sequence[Row]) -> bool:
    """Whether the first row names the columns, rather than being like the rows below it."""
    first, *rest = rows
    if _orange_rows(rest):
        return True
    columns = [
        (cell, below)
        for cell, *cells in zip_longest(first, *rest, fillvalue="")
        if cell and (below := list(filter(None, cells)))
    ]
    repeated = {cell for cell, below in columns if cell in below and first not in rest}
    if any(headings.is_known(cell) and cell not in repeated for cell in first):
        return True
    for cell, below in columns:
        if (kind := typed(below).kind) in ("number", "time"):
            return typed([cell, *below]).kind != kind
    return not repeated and not any(_is_prose(cell, below) for cell, below in columns)


def _is_prose(cell: str, below: list[str]) -> bool:
    if "?" in cell or "？" in cell or cell.endswith(":"):  # A survey's question.
        return False
    is_long = cell.count(" ") > 1 or len(cell) > 30
    return cell.endswith((".", "!", "。")) or (is_long and 2 * len(cell) >= median(map(len, below)))


def read_header(names: Row, body: list[Row]) -> tuple[list[Heading], list[Row]]:
    """The headings, and the body without the further rows of Orange's and Qualtrics' headers."""
    if len(body) > 1 and body[1][0].startswith('{"ImportId"'):
        return list(map(Heading, names)), body[2:]
    if extra := _orange_rows(body):
        cells = zip_longest(names, body[0], body[1] if extra > 1 else [], fillvalue="")
        return [_heading(name, kind, flags.split()) for name, kind, flags in cells], body[extra:]
    return list(map(_prefixed, names)), body


def _prefixed(name: str) -> Heading:
    if match := _PREFIX.fullmatch(name):
        return _heading(match[2], match[1].strip("cmi").lower(), [match[1].strip("CDST")])
    return Heading(name)


def _heading(name: str, kind: str, flags: list[str]) -> Heading:
    kind = kind and _KINDS.get(kind, "category")  # Anything else lists the values.
    if {"class", "c"} & set(flags) and kind in ("", "category"):
        return Heading(name, kind, "category")
    return Heading(name, kind, "text" if "include=True" in flags else "")


def _orange_rows(body: Sequence[Row]) -> int:
    """How many rows are Orange's types and flags. A row of flags that was empty is gone."""
    if not body or not any(kind in _KINDS for kind in body[0]):
        return 0
    flags = body[1] if len(body) > 1 else []
    if any(len(cell) > 1 and _FLAGS.fullmatch(cell) for cell in flags) and "string" in body[0]:
        return 2
    kinds = list(filter(None, body[0]))
    if len(kinds) < 2 or not ("string" in kinds or all(kind in _KINDS for kind in kinds)):
        return 0
    return 1 + (bool(flags) and all(map(_FLAGS.fullmatch, flags)))

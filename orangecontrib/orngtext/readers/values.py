"""What a column of cells holds: numbers, times, categories or text.

A column is converted only if every cell can be, and in only one way. Otherwise it stays as typed.
"""

import math
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

# What stands for no value among numbers and times. Among words, only an empty cell does.
_MISSING = re.compile(r"[-?.]|n/?a|nan|null|none|#n/a|#[a-z/0]+[!?]", re.IGNORECASE)
_LONGEST_MISSING = 7
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MOST_CATEGORIES = 100
_LONGEST_CATEGORY = 50
_FULL_WIDTH = str.maketrans("０１２３４５６７８９．－", "0123456789.-")
_SPACES = " \xa0\u202f'’"
_SAMPLE = 200
_EPOCH = datetime(1970, 1, 1)


@dataclass(frozen=True)
class Column:
    """`kind` is number, time, category or text. A category's values are indices of `labels`."""

    kind: str
    values: NDArray
    labels: tuple[str, ...] = ()


def typed(cells: Sequence[str], kind: str | None = None, decimal: str = "") -> Column:
    """The column as the kind that its format states, or else as the kind that it looks like.

    `decimal` is the table's `decimal_mark`, which settles numbers such as 1.200.
    """
    if kind == "text":
        return Column("text", np.array(cells, object))
    distinct = dict.fromkeys(filter(None, cells))
    if kind != "category":
        present = _present(distinct)
        numbers = _numbers(present, "." if kind == "number" else decimal)
        if values := numbers or _times(present, stated=kind == "time"):
            is_whole = len(present) == len(cells)
            array = np.array(values) if is_whole else _looked_up(cells, present, values)
            return Column("number" if numbers else "time", array)
    if kind == "category" or _are_labels(distinct, len(cells)):
        labels = tuple(sorted(distinct, key=natural_order))
        return Column("category", _looked_up(cells, labels, range(len(labels))), labels)
    return typed(cells, "text")


def decimal_mark(columns: Iterable[Sequence[str]]) -> str:
    """The mark of all the columns that can be read with only one, or "" if they do not tell."""
    samples = (_present(islice(filter(None, cells), _SAMPLE)) for cells in columns)
    marks = {mark for found in map(_by_mark, samples) if len(found) == 1 for mark in found}
    return marks.pop() if len(marks) == 1 else ""


def natural_order(name: str) -> tuple[list[str], str]:
    """The sort key that ignores letter case and puts 2 before 10."""
    parts = re.split("([0-9]+)", name.casefold())
    parts[1::2] = [digits.zfill(20) for digits in parts[1::2]]
    return parts, name


def _present(cells: Iterable[str]) -> list[str]:
    return [cell for cell in cells if len(cell) > _LONGEST_MISSING or not _MISSING.fullmatch(cell)]


def _looked_up(cells: Sequence[str], keys: Iterable[str], values: Iterable[float]) -> NDArray:
    value_of = dict(zip(keys, values, strict=True)).get
    return np.fromiter(map(value_of, cells, repeat(math.nan)), float, len(cells))


def _are_labels(distinct: Collection[str], rows: int) -> bool:
    few = 0 < len(distinct) <= min(_MOST_CATEGORIES, rows * 2 / 3)
    return few and max(map(len, distinct)) <= _LONGEST_CATEGORY


def _numbers(cells: list[str], decimal: str) -> list[float]:
    readings = _by_mark(cells)
    if decimal in readings or len(readings) == 1:
        return readings.get(decimal) or readings.popitem()[1]
    if not readings or any("," in cell for cell in cells):
        return []
    # A program that writes 1.200 for 1.2 would write 35.000 for 35.
    dotted = [cell for cell in cells if "." in cell]
    is_grouped = len(dotted) < len(cells) and any(cell.endswith("0") for cell in dotted)
    return [] if is_grouped else readings["."]


def _by_mark(cells: list[str]) -> dict[str, list[float]]:
    """The numbers that the cells are with a decimal point, and those with a decimal comma."""
    if not cells or not cells[0][-1].isdigit():
        return {}
    lines = "\n".join(cells) + "\n"
    lines = lines if lines.isascii() else lines.translate(_FULL_WIDTH)
    readings = {}
    for decimal, (pattern, plain) in _NUMBERS.items():
        if pattern.fullmatch(lines):
            values = list(map(float, lines.translate(plain).split()))
            if len(values) == len(cells) and all(map(math.isfinite, values)):
                readings[decimal] = values
    return readings


def _number(decimal: str, thousands: str) -> tuple[re.Pattern[str], dict[int, Any]]:
    """The pattern of lines that each hold a number, and what makes them Python's numbers."""
    # Leading zeros and over 15 digits mark a code, which a float would damage.
    whole = rf"0|[1-9][0-9]{{0,14}}|[1-9][0-9]{{0,2}}(?:[{thousands}][0-9]{{3}}){{1,4}}"
    fraction = rf"[{decimal}][0-9]+"
    number = rf"[-+−]?(?:(?:{whole})(?:{fraction})?|{fraction})(?:[eE][-+]?[0-9]+)?"
    plain = str.maketrans({**dict.fromkeys(thousands), decimal: ".", "−": "-"})
    return re.compile(rf"(?:{number}\n)*+"), plain


Notation = Callable[[str], float]
"""Reads one way of writing times, and raises ValueError for any other."""


def _times(cells: list[str], stated: bool) -> list[float]:
    readings = []
    for notation in _TIMES:
        try:
            readings.append(list(map(notation, cells)))
        except (ValueError, OverflowError):
            continue
        if stated or notation is _iso_time:
            break
    return readings[0] if readings and all(other == readings[0] for other in readings) else []


def _seconds(moment: datetime) -> float:
    return moment.timestamp() if moment.tzinfo else (moment - _EPOCH).total_seconds()


def _iso_time(cell: str) -> float:
    if cell[4:5] != "-":
        raise ValueError(cell)
    return _seconds(datetime.fromisoformat(cell))


def _time(date: str) -> Notation:
    """`date` is a pattern in which D, M, N and Y are the day, month, month's name and year."""
    fields = {"D": r"(?P<day>\d\d?)", "M": r"(?P<month>\d\d?)", "Y": r"(?P<year>\d{4})"}
    fields["N"] = rf"(?P<month>(?i:{'|'.join(_MONTHS)}))[a-z]*\.?"
    clock = r"(?:,? (?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d))?(?: ?(?P<half>[AP])M)?)?"
    pattern = re.compile("".join(fields.get(letter, letter) for letter in date) + clock)

    def read(cell: str) -> float:
        if not (match := pattern.fullmatch(cell)):
            raise ValueError(cell)
        year, day, hour, minute, second = (
            int(match[name] or 0) for name in ("year", "day", "hour", "minute", "second")
        )
        written = match["month"].lower()
        month = int(written) if written.isdigit() else _MONTHS.index(written) + 1
        if match["half"]:
            hour = hour % 12 + 12 * (match["half"] == "P")
        return _seconds(datetime(year, month, day, hour, minute, second))

    return read


_NUMBERS = {".": _number(".", "," + _SPACES), ",": _number(",", "." + _SPACES)}
_TIMES = (
    _iso_time,
    *map(_time, ("Y[/.-]M[/.-]D", r"D\. ?M\. ?Y\.?", "D[/-]M[/-]Y", "M[/-]D[/-]Y")),
    *map(_time, ("D[ -]N[ -]Y", "N D,? Y")),
)

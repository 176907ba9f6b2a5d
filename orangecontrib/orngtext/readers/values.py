"""What a column of cells holds: numbers, times, categories or text.

A column is converted only if every cell can be, and in only one way. Otherwise it stays as typed.
"""

import math
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np
from numpy.typing import NDArray

# What stands for no value among numbers and times. Among words, only an empty cell does.
_MISSING = re.compile(r"[-?.]|n/?a|nan|null|none|#n/a|#[a-z/0]+[!?]", re.IGNORECASE)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MOST_CATEGORIES = 100
_LONGEST_CATEGORY = 50
_FULL_WIDTH = str.maketrans("０１２３４５６７８９．－", "0123456789.-")
_SPACES = " \xa0\u202f'’"


@dataclass(frozen=True)
class Column:
    """`kind` is number, time, category or text. A category's values are indices of `labels`."""

    kind: str
    values: NDArray
    labels: tuple[str, ...] = ()


def typed(cells: Sequence[str], kind: str | None = None) -> Column:
    """The column as the kind that its format states, or else as the kind that it looks like."""
    if kind == "text":
        return Column("text", np.array(cells, object))
    distinct = set(cells) - {""}
    if kind != "category":
        present = [cell for cell in distinct if not _MISSING.fullmatch(cell)]
        for name, notations in _NOTATIONS.items():
            if present and (parsed := _parse(present, notations, stated=name == kind)):
                return Column(name, _looked_up(cells, parsed))
    if kind == "category" or _are_labels(distinct, len(cells)):
        labels = tuple(sorted(distinct, key=natural_order))
        return Column("category", _looked_up(cells, {x: i for i, x in enumerate(labels)}), labels)
    return typed(cells, "text")


def natural_order(name: str) -> tuple[list[str], str]:
    """The sort key that ignores letter case and puts 2 before 10."""
    parts = re.split("([0-9]+)", name.casefold())
    parts[1::2] = [digits.zfill(20) for digits in parts[1::2]]
    return parts, name


def _looked_up(cells: Sequence[str], values: dict) -> NDArray:
    return np.array([values.get(cell, math.nan) for cell in cells], float)


def _are_labels(distinct: Collection[str], rows: int) -> bool:
    few = 0 < len(distinct) <= min(_MOST_CATEGORIES, rows * 2 / 3)
    return few and max(map(len, distinct)) <= _LONGEST_CATEGORY


Notation = Callable[[str], float]
"""Reads one way of writing values, and raises ValueError for any other."""


def _parse(cells: list[str], notations: Sequence[Notation], stated: bool) -> dict[str, float]:
    readings = []
    for notation in notations:
        try:
            readings.append([notation(cell) for cell in cells])
        except (ValueError, OverflowError):
            continue
        if stated or notation in _STANDARD:
            break
    if not readings or any(reading != readings[0] for reading in readings):
        return {}
    return dict(zip(cells, readings[0], strict=True))


def _number(decimal: str, thousands: str) -> Notation:
    # Leading zeros and over 15 digits mark a code, which a float would damage.
    whole = rf"0|[1-9][0-9]{{0,14}}|[1-9][0-9]{{0,2}}(?:[{thousands}][0-9]{{3}}){{1,4}}"
    fraction = rf"[{decimal}][0-9]+"
    pattern = re.compile(rf"[-+−]?(?:(?:{whole})(?:{fraction})?|{fraction})(?:[eE][-+]?[0-9]+)?")
    plain = str.maketrans({**dict.fromkeys(thousands), decimal: ".", "−": "-"})

    def read(cell: str) -> float:
        cell = cell if cell.isascii() else cell.translate(_FULL_WIDTH)
        if not pattern.fullmatch(cell) or not math.isfinite(value := float(cell.translate(plain))):
            raise ValueError(cell)
        return value

    return read


def _seconds(moment: datetime) -> float:
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()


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


_plain_number = _number(".", _SPACES)
_STANDARD = (_plain_number, _iso_time)
_NOTATIONS: dict[str, Sequence[Notation]] = {
    "number": (_plain_number, _number(".", ","), _number(",", "." + _SPACES)),
    "time": (
        _iso_time,
        *map(_time, ("Y[/.-]M[/.-]D", r"D\. ?M\. ?Y\.?", "D[/-]M[/-]Y", "M[/-]D[/-]Y")),
        *map(_time, ("D[ -]N[ -]Y", "N D,? Y")),
    ),
}

"""Stop words and merge lists as users type them or connect them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from Orange.data import Table

from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.tables.source import strings, text_columns

_HEADER = ("variant", "word")
_QUOTES = '"“” \ufeff'
# A comma between digits belongs to a number.
_COMMA = r"(?<!\d),|,(?!\d)|[;，、；]"
_BETWEEN_WORDS = re.compile(rf"{_COMMA}|\s")
_BETWEEN_CELLS = re.compile(rf"{_COMMA}|[-=]+>|[=→\t]")


@dataclass(frozen=True)
class MergeList:
    """Variants with the words that stand for them, and the entries that are no such pair."""

    pairs: tuple[tuple[str, str], ...] = ()
    skipped: tuple[str, ...] = ()

    def __add__(self, other: "MergeList") -> "MergeList":
        return MergeList(self.pairs + other.pairs, self.skipped + other.skipped)


def typed_words(text: str) -> list[str]:
    """The words of a list, which are separated by white space, commas or semicolons."""
    return _filled(_BETWEEN_WORDS.split(text))


def typed_merges(text: str) -> MergeList:
    """A pair a line: `colour = color`, or with an arrow, comma, semicolon, tab or space."""
    rows = [_filled(_BETWEEN_CELLS.split(line)) for line in text.splitlines()]
    rows = [cells[0].split() if len(cells) == 1 else cells for cells in rows]
    return _merge_list(row for row in rows if tuple(map(str.casefold, row)) != _HEADER)


def table_merges(table: Table) -> MergeList:
    """The pairs in the columns `variant` and `word`, or else in the first two text columns."""
    columns = text_columns(table)
    by_name = {variable.name.strip().casefold(): variable for variable in columns}
    if by_name.keys() >= set(_HEADER):
        columns = [by_name[name] for name in _HEADER]
    if len(columns) < 2:
        raise TextError("The merge list needs two text columns, 'variant' and 'word'.")
    rows = zip(strings(table, columns[0]), strings(table, columns[1]), strict=True)
    return _merge_list(map(_filled, rows))


def _filled(cells: Iterable[str]) -> list[str]:
    return [word for cell in cells if (word := cell.strip().strip(_QUOTES))]


def _merge_list(rows: Iterable[list[str]]) -> MergeList:
    pairs, skipped = [], []
    for cells in filter(None, rows):
        if [len(cell.split()) for cell in cells] == [1, 1]:
            pairs.append((cells[0], cells[1]))
        else:
            skipped.append(" ".join(cells))
    return MergeList(tuple(pairs), tuple(skipped))

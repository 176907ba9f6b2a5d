"""CSV, TSV and Orange's .tab files."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, repeat
from operator import add
from typing import Any

from ..progress import Progress
from . import headings, limits
from .documents import Documents, Options
from .grid import from_rows
from .header import HEAD, Row, header_row
from .plain import check_lines
from .source import FileError, Source
from .text import decode

_DELIMITERS = "\t;,|"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[;,\t]*')
_QUOTED = r'"[^"]*+(?:""[^"]*+)*+"'
_LINES_A_REPORT = 2000

# The module's own limit, which is for the whole process, is shorter than many documents.
csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_SIZE))


def read_delimited(source: Source, options: Options, progress: Progress) -> Documents:
    decoded = decode(source, options.encoding)
    check_lines(source.name, decoded.text)
    lines = decoded.text.split("\n")
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        delimiter, lines[0] = hint[1], ""
    else:
        delimiter = _delimiter(lines)
    if len(decoded.text) > limits.CELLS and decoded.text.count(delimiter) > 2 * limits.CELLS:
        reason = f"has over {limits.CELLS:,} cells. Delete the columns that you do not need."
        raise FileError(source.name, reason)
    rows, starts = _rows(source, lines, delimiter, progress)

    def too_long(row: Row, width: int) -> FileError:
        reason = (
            f"has {len(row)} cells, but the header has {width}. "
            f"Put quotation marks around any text that holds {delimiter!r}."
        )
        return FileError(source.name, reason, starts[rows.index(row)])

    return replace(from_rows(source, rows, options, too_long), encodings=(decoded.encoding,))


def _delimiter(lines: list[str]) -> str:
    """The character that parts the first rows best; a tab if there is only one column."""
    head = list(islice(filter(str.strip, lines), 40 * HEAD))

    def evidence(delimiter: str) -> tuple[int, float]:
        rows = (list(map(str.strip, row)) for row in islice(_reader(head, delimiter), HEAD))
        if not (sample := [row for row in rows if any(row)]):
            return 0, 0
        header = sample[header_row(sample)]
        known = sum(map(headings.is_known, header))
        if len(header) == 1:
            return (known, 0) if delimiter == "\t" else (0, 0)
        even = sum(1 < len(row) <= len(header) for row in sample) / len(sample)
        if delimiter == "\t":
            return known, even * 2
        # Prose has commas too, but unevenly and with a space after them.
        bare = any(f'"{delimiter}"' in x or delimiter.join(header[:2]) in x for x in head[:HEAD])
        return (known, even + bare) if known > 1 or even > (0.4 if bare else 0.9) else (0, 0)

    return max(_DELIMITERS, key=evidence)


def _reader(lines: Iterable[str], delimiter: str, strict: bool = False) -> Any:
    ended = map(add, lines, repeat("\n"))
    return csv.reader(ended, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=strict)


def _rows(
    source: Source, lines: list[str], delimiter: str, progress: Progress
) -> tuple[list[Row], list[int]]:
    """The rows, and the line on which each starts. A `"` quotes a cell only where it can."""

    def literal() -> tuple[list[Row], list[int]]:
        split = (line.split(delimiter) for line in _reported(lines, progress))
        return [list(map(str.strip, row)) for row in split], list(range(1, len(lines) + 1))

    def quoted(strict: bool) -> tuple[list[Row], list[int]]:
        reader, rows, starts = _reader(_reported(lines, progress), delimiter, strict), [], [1]
        for row in reader:
            rows.append(list(map(str.strip, row)))
            starts.append(reader.line_num + 1)
        return rows, starts

    if not any('"' in line for line in lines):
        return literal()
    if delimiter == "\t" and _has_a_row_a_line(lines, delimiter):
        # A program that quotes cells leaves no quotation mark outside them.
        cells = (cell.strip() for line in lines for cell in line.split("\t") if '"' in cell)
        if not all(map(re.compile(_QUOTED).fullmatch, cells)):
            return literal()
    with suppress(csv.Error):
        return quoted(strict=True)
    line = _misquoted_line("\n".join(lines) + "\n", delimiter)
    if line is None:
        return quoted(strict=False)
    if _has_a_row_a_line(lines, delimiter) or not any(delimiter in line for line in lines):
        return literal()
    reason = 'a quoted cell is not closed. End it with ", and write any " within it as "".'
    raise FileError(source.name, reason, line)


def _misquoted_line(text: str, delimiter: str) -> int | None:
    """Where quoting first goes wrong. Spaces around a quoted cell do no harm."""
    ends = re.escape(delimiter) + "\n"
    cells = re.match(rf'(?: *+(?:{_QUOTED} *+|(?!")[^{ends}]*+)[{ends}])*+', text)
    end = cells.end() if cells else 0
    return None if end == len(text) else text.count("\n", 0, end) + 1


def _has_a_row_a_line(lines: list[str], delimiter: str) -> bool:
    """Whether each line below the title has as many delimiters, quotation marks or not."""
    counts = [line.count(delimiter) for line in lines if line.strip(delimiter + " ")]
    start = next((index for index, count in enumerate(counts) if count), len(counts))
    return len(set(counts[start:])) == 1


def _reported(lines: list[str], progress: Progress) -> Iterator[str]:
    def block(start: int) -> list[str]:
        progress(start / len(lines))
        return lines[start : start + _LINES_A_REPORT]

    return chain.from_iterable(map(block, range(0, len(lines), _LINES_A_REPORT)))

"""CSV, TSV and Orange's .tab files."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from ..progress import Progress, silent
from . import headings, limits
from .documents import Documents, Options
from .grid import HEAD, Row, from_rows, header_row
from .source import FileError, Source
from .text import decode

_DELIMITERS = "\t;,|"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[;,\t]*')
_QUOTED = re.compile(r'"[^"]*+(?:""[^"]*+)*+"')
_LINES_A_REPORT = 5000

# The module's own limit, which is for the whole process, is shorter than many documents.
csv.field_size_limit(max(csv.field_size_limit(), limits.DOCUMENT_SIZE))


def read_delimited(source: Source, options: Options, progress: Progress) -> Documents:
    decoded = decode(source, options.encoding)
    lines = decoded.text.split("\n")
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        delimiter, lines[0] = hint[1], ""
    else:
        delimiter = _delimiter(lines, source.suffix)
    rows, starts = _rows(source, lines, delimiter, progress)

    def too_long(row: Row, width: int) -> FileError:
        reason = (
            f"has {len(row)} cells, but the header has {width}. "
            f"Put quotation marks around any text that holds {delimiter!r}."
        )
        return FileError(source.name, reason, starts[rows.index(row)])

    return replace(from_rows(source, rows, options, too_long), encodings=(decoded.encoding,))


def _delimiter(lines: list[str], suffix: str) -> str:
    """The character that parts the first rows most evenly; a tab for a single column."""
    head = list(islice(filter(str.strip, lines), 20 * HEAD))
    tabbed = suffix in (".tsv", ".tab")

    def evidence(delimiter: str) -> tuple[int, float]:
        sample: list[Row] = []
        with suppress(csv.Error):
            for row in islice(_reader(head, delimiter, strict=False), HEAD):
                sample.append([cell.strip() for cell in row])
        sample = [row for row in sample if any(row)]
        if not sample:
            return 0, 0
        header, *body = sample[header_row(sample) :]
        known = sum(map(headings.is_known, header))
        if len(header) == 1:
            return (known, 0.5) if delimiter == "\t" else (0, 0)
        even = (1 + sum(len(row) == len(header) for row in body)) / (1 + len(body))
        # Prose has commas too, but with a space after them.
        bare = any(re.search(rf"[{delimiter}](?! )", line) for line in head[:HEAD])
        if delimiter == "\t":
            return known, even + tabbed
        return known, even * (even > 0.8) * (bare or known > 0 or len(body) == len(sample) - 1)

    return max(_DELIMITERS, key=evidence)


def _reader(lines: Iterable[str], delimiter: str, strict: bool) -> Iterator[Row]:
    ended = (line + "\n" for line in lines)
    return csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _rows(
    source: Source, lines: list[str], delimiter: str, progress: Progress = silent
) -> tuple[list[Row], list[int]]:
    """The rows, and the line on which each starts."""
    numbers = list(range(1, len(lines) + 1))
    if not any('"' in line for line in lines):
        return _split(lines, delimiter, progress), numbers
    one_a_line = _has_a_row_a_line(lines, delimiter)
    if delimiter == "\t" and one_a_line:
        rows = _split(lines, delimiter, progress)
        # A program that quotes cells leaves no quotation mark outside them.
        if not all(_QUOTED.fullmatch(cell) for row in rows for cell in row if '"' in cell):
            return rows, numbers
    rows, starts = [], [1]
    reader = _reader(
        (
            line.rstrip(" ") if line.endswith('" ') and not line.count('"') % 2 else line
            for line in _reported(lines, progress)
        ),
        delimiter,
        strict=True,
    )
    try:
        for row in reader:
            rows.append([cell.strip() for cell in row])
            starts.append(reader.line_num + 1)  # type: ignore[attr-defined]
    except csv.Error as error:
        if one_a_line or (
            delimiter == "\t"
            and not any(x.startswith('"') for x in lines[:1])
            and len(rows) == starts[-1] - 1
            and not any("\t" in x for x in lines)
        ):
            return _split(lines, delimiter, progress), numbers
        reason = 'a quoted cell is not closed. End it with ", and write any " within it as "".'
        if "field limit" in str(error):
            reason = f"a cell has over {limits.DOCUMENT_SIZE // limits.MB} million characters."
        raise FileError(source.name, reason, starts[-1]) from None
    return rows, starts


def _has_a_row_a_line(lines: list[str], delimiter: str) -> bool:
    """Whether each line below the title has as many delimiters, quotation marks or not."""
    counts = [line.count(delimiter) for line in lines if line.strip(delimiter + " ")]
    start = next((index for index, count in enumerate(counts) if count), len(counts))
    return len(Counter(counts[start:])) == 1


def _split(lines: list[str], delimiter: str, progress: Progress) -> list[Row]:
    return [list(map(str.strip, line.split(delimiter))) for line in _reported(lines, progress)]


def _reported(lines: list[str], progress: Progress) -> Iterator[str]:
    for start in range(0, len(lines), _LINES_A_REPORT):
        progress(start / len(lines))
        yield from lines[start : start + _LINES_A_REPORT]

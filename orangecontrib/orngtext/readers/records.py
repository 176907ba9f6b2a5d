"""JSON Lines, and JSON files that hold a table."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from ..progress import Progress
from . import headings
from .documents import Documents, Options
from .grid import Grid, check_shape, from_grid, unique
from .source import FileError, Source
from .text import cleaned, decode

# Numbers stay as they are written, so that a long id keeps its digits.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
_ALWAYS_FITS = 20  # Columns. Counting the cells of narrower tables would only slow them.
_BETWEEN = re.compile(r"(?:[\s,]+|(?:```|#|//).*)*+")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")
_ESCAPED_ODDITY = re.compile(r"\\(?:[bfr]|u00[01]|u[dD][89a-fA-F])")


def read_records(source: Source, options: Options, progress: Progress) -> Documents:
    """A document for each record. Nested fields become columns such as `user.name`."""
    decoded = decode(source, options.encoding)
    try:
        values = list(_values(decoded.text, progress))
        records = _records(values[0]) if len(values) == 1 else values
        columns = _columns(source, records, progress)
    except json.JSONDecodeError as error:
        reason = f"is not valid JSON ({error.msg.removesuffix(' at').lower()})."
        raise FileError(source.name, reason, error.lineno) from None
    except RecursionError:
        raise FileError(source.name, "is nested too deeply. Save flat records.") from None
    if not columns:
        raise FileError(source.name, "is empty.")
    titles = unique(map(_repaired, columns))
    if _ESCAPED_ODDITY.search(decoded.text):
        columns = {key: list(map(_repaired, cells)) for key, cells in columns.items()}
    documents = from_grid(source, Grid(dict(zip(titles, columns.values(), strict=True))), options)
    return replace(documents, encodings=(decoded.encoding,))


def _repaired(text: str) -> str:
    # Programs that cut texts short cut emoji in two.
    return _HALF_CHARACTER.sub("\ufffd", cleaned(text)).strip()


def _values(text: str, progress: Progress) -> Iterator[Any]:
    position = reported = 0
    while (gap := _BETWEEN.match(text, position)) and gap.end() < len(text):
        if position >= reported:
            progress(position / len(text) / 2)
            reported += 1_000_000
        value, position = _DECODER.raw_decode(text, gap.end())
        yield value


def _records(value: Any) -> list[Any]:
    """The records of a file with one value, in any of the shapes that programs give a table."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    if isinstance(value.get(headings.find(headings.TEXT, value)), str):
        return [value]
    if lists := _lists_of_records(value):
        # Beside "train" there may be "test", but also "errors".
        keys = max(lists, key=len)[0].keys()
        return [r for found in lists if 2 * len(keys & found[0].keys()) >= len(keys) for r in found]
    if value.keys() >= {"columns", "data"} and _all(list, [value["columns"], value["data"]]):
        names, rows = list(map(_cell, value["columns"])), value["data"]
        return [dict(zip(names, row, strict=False)) if _all(list, [row]) else row for row in rows]
    parts = list(value.values())
    if _all(list, parts) and len(set(map(len, parts))) == 1:
        return [dict(zip(value, row, strict=True)) for row in zip(*parts, strict=True)]
    if not _all(dict, parts) or not any(parts):
        return [value]
    is_by_column = headings.find(headings.WRITING, value) or all(map(str.isdigit, parts[0]))
    if is_by_column and all(part.keys() == parts[0].keys() for part in parts):
        return [{key: column[row] for key, column in value.items()} for row in parts[0]]
    return [{"id": key, **record} for key, record in value.items()]


def _all(kind: type, values: list[Any]) -> bool:
    return all(isinstance(value, kind) for value in values)


def _lists_of_records(value: dict[str, Any]) -> list[list[Any]]:
    """Those in the object itself, or else those in the objects that it wraps."""
    lists = [v for v in value.values() if isinstance(v, list) and v and isinstance(v[0], dict)]
    inner = (
        v for v in value.values() if isinstance(v, dict) and not headings.find(headings.WRITING, v)
    )
    return lists or [found for part in inner for found in _lists_of_records(part)]


def _columns(source: Source, records: list[Any], progress: Progress) -> dict[str, list[str]]:
    columns: dict[str, list[str]] = {}

    def fill(record: dict[str, Any], prefix: str, row: int) -> None:
        for key, value in record.items():
            if isinstance(value, dict):
                fill(value, f"{prefix}{key}.", row)
                continue
            # Records that were typed differ in the letter case of their keys.
            if (column := spellings.get(heading := prefix + key)) is None:
                if len(columns) >= _ALWAYS_FITS:
                    check_shape(source, len(records), len(columns) + 1, filled())
                first = firsts.setdefault(headings.key(heading), heading)
                first = heading if first.removeprefix(prefix) in record else first
                column = spellings[heading] = columns.setdefault(first, [""] * len(records))
            cell = value.strip() if isinstance(value, str) else _cell(value)
            column[row] = f"{column[row]}\n\n{cell}" if column[row] else cell

    filled = cache(lambda: sum(map(_size, records)))
    spellings: dict[str, list[str]] = {}
    firsts: dict[str, str] = {}
    for row, record in enumerate(records):
        if row % 10_000 == 0:
            progress(0.5 + row / len(records) / 2)
        fill(record if isinstance(record, dict) else {"text": record}, "", row)
    return columns


def _size(value: Any) -> int:
    return sum(map(_size, value.values())) if isinstance(value, dict) else 1


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    if value is None or isinstance(value, str):
        return (value or "").strip()
    return json.dumps(value, ensure_ascii=False)

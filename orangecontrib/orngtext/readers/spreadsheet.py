"""Excel and OpenDocument workbooks."""

import io
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ..errors import choose
from ..progress import Progress, stage
from . import limits
from .documents import Documents, Options, Skipped
from .grid import Row, check_shape, from_rows
from .source import FileError, Source, damage_reported, members

_KIND = "an Excel workbook"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s(?:[^>]*?\s)?r=["']([A-Za-z]+)(\d+)["'][^>]*(?<!/)>""")
_STRING_COUNT = re.compile(rb"""uniqueCount=["'](\d{1,30})""")

Sheets = dict[str, Callable[[], list[list[Any]]]]


def read_spreadsheet(source: Source, options: Options, progress: Progress) -> Documents:
    """The sheet that was chosen, or else the one with the most writing."""
    data = source.read()
    if not data.startswith(_OLD_EXCEL):
        _check_extent(replace(source, read=lambda: data))
    with damage_reported(source.name, _KIND):
        sheets = _old_sheets(data) if data.startswith(_OLD_EXCEL) else _sheets(data)
    names = list(sheets)
    if options.sheet:
        names = [choose("sheet", options.sheet, {name: name for name in names})]
    sizes: dict[str, int] = {}
    best, rows = "", []
    for index, name in enumerate(names):
        step = stage(progress, index / len(names), (index + 1) / len(names))
        step(0)
        with damage_reported(source.name, _KIND):
            values = sheets[name]()
        cells = _as_text(values, step)
        sizes[name] = sum(sum(map(len, row)) for row in cells)
        if sizes[name] > sizes.get(best, 0):
            best, rows = name, cells
    if sizes.get(best, 0) > limits.FILE_SIZE:
        raise FileError(source.name, "repeats too much text. Split it into parts.")
    documents = from_rows(source, rows, options)
    reason = f"only the sheet '{best}' was read. Choose a sheet."
    return replace(
        documents,
        layout=documents.layout and replace(documents.layout, sheet=best, sheets=tuple(sheets)),
        skipped=tuple(
            Skipped(f"{source.name}, sheet '{name}'", reason)
            for name, size in sizes.items()
            if size and name != best
        ),
    )


def _check_extent(source: Source) -> None:
    """Calamine fills the whole rectangle that the cells span, and aborts if memory runs out."""
    for path, member in members(source, _KIND).items():
        if path.lower().endswith(".bin") and "workbook" in path.lower():
            raise FileError(source.name, "is a binary workbook. Save it as .xlsx.")
        if not path.lower().endswith(".xml"):
            continue
        markup = member.read()
        count = _STRING_COUNT.search(markup, 0, 2000)
        if count and int(count[1]) > len(markup):
            raise FileError(source.name, "is damaged. Save it again.")
        if cells := _FILLED_CELL.findall(markup):
            letters, numbers = zip(*cells, strict=True)
            rows = int(max(numbers, key=lambda number: (len(number), number))[:18])
            check_shape(source, rows, max(map(_column_number, set(letters))))


def _column_number(letters: bytes) -> int:
    return sum(26**place * (code - 64) for place, code in enumerate(letters[:9].upper()[::-1]))


def _sheets(data: bytes) -> Sheets:
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))

    def values(name: str) -> list[list[Any]]:
        return book.get_sheet_by_name(name).to_python()

    return {
        sheet.name: partial(values, sheet.name)
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet
    }


def _old_sheets(data: bytes) -> Sheets:
    """Through xlrd, which raises on a damaged .xls file where Calamine may abort."""
    import xlrd

    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True)

    def value(cell: Any) -> Any:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        return "" if cell.ctype == xlrd.XL_CELL_ERROR else cell.value

    def values(sheet: Any) -> list[list[Any]]:
        return [list(map(value, row)) for row in sheet.get_rows()]

    return {sheet.name: partial(values, sheet) for sheet in book.sheets()}


def _as_text(values: list[list[Any]], progress: Progress) -> list[Row]:
    rows = []
    for index, row in enumerate(values):
        if index % 5000 == 0:
            progress(index / len(values))
        if row.count("") < len(row):
            rows.append(list(map(_cell, row)))
    return rows


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value.replace("\r\n", "\n").strip()
    if isinstance(value, float):
        return format(value, ".15g")
    return str(value).upper() if isinstance(value, bool) else str(value)

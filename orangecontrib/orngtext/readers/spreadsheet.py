"""Excel workbooks."""

import io
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ..progress import Progress, stage
from .documents import Documents, Options, Skipped
from .grid import from_rows
from .header import Row
from .sheet_size import check_workbook
from .source import FileError, Source, damage_reported, members
from .text import cleaned

_KIND = "an Excel workbook"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class _Sheet:
    values: Callable[[], list[list[Any]]]
    is_visible: bool


Sheets = dict[str, _Sheet]


def read_spreadsheet(source: Source, options: Options, progress: Progress) -> Documents:
    """The sheet that was chosen, or else the visible one with the most writing."""
    data = source.read()
    if not data.startswith(_OLD_EXCEL):
        parts = members(replace(source, read=lambda: data), _KIND)
        parts = {path.lower(): part for path, part in parts.items()}
        if "xl/workbook.xml" not in parts:
            raise FileError(source.name, f"is not {_KIND}. Save it as .xlsx.")
        check_workbook(source, parts, stage(progress, 0, 0.3))
    with damage_reported(source.name, _KIND):
        sheets = _old_sheets(data) if data.startswith(_OLD_EXCEL) else _sheets(data)
    names = [x for x in sheets if not options.sheet or x.casefold() == options.sheet.casefold()]
    if options.sheet and not names:
        reason = f"has no sheet '{options.sheet}'. Choose one of {', '.join(sheets)}."
        raise FileError(source.name, reason)
    progress = stage(progress, 0.3, 1)
    ranks: dict[str, tuple[bool, int]] = {}
    best, rows = "", []
    for index, name in enumerate(names):
        step = stage(progress, index / len(names), (index + 1) / len(names))
        step(0)
        with damage_reported(source.name, _KIND):
            values = sheets[name].values()
        if cells := _as_text(values, step):
            writing = sum(len(cell) for row in values for cell in row if type(cell) is str)
            ranks[name] = sheets[name].is_visible, writing
            if not best or ranks[name] > ranks[best]:
                best, rows = name, cells
    documents = from_rows(source, rows, options)
    reason = f"only the sheet '{best}' was read. Choose a sheet."
    return replace(
        documents,
        layout=documents.layout and replace(documents.layout, sheet=best, sheets=tuple(sheets)),
        skipped=tuple(
            Skipped(f"{source.name}, sheet '{name}'", reason) for name in ranks if name != best
        ),
    )


def _sheets(data: bytes) -> Sheets:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))

    def values(name: str) -> list[list[Any]]:
        return book.get_sheet_by_name(name, load_merged_cells=False).to_python()

    return {
        sheet.name: _Sheet(partial(values, sheet.name), sheet.visible == SheetVisibleEnum.Visible)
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

    return {
        sheet.name: _Sheet(partial(values, sheet), not sheet.visibility) for sheet in book.sheets()
    }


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
        return cleaned(value).strip()
    if isinstance(value, float):
        return format(value, ".15g")
    return str(value).upper() if isinstance(value, bool) else str(value)

"""Rows of cells to documents: what CSV files, spreadsheets and JSON records share."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from . import headings, limits
from .documents import Documents, Layout, Options
from .source import FileError, Source
from .values import typed

Row = list[str]

HEAD = 50
"""How many rows are looked at to find the header."""

_ORANGE_KINDS = {
    **dict.fromkeys(("c", "continuous", "numeric", "n"), "number"),
    **dict.fromkeys(("d", "discrete", "categorical"), "category"),
    **dict.fromkeys(("s", "string", "text"), "text"),
    **dict.fromkeys(("t", "time"), "time"),
}
_ORANGE_FLAG = re.compile(r"class|meta|ignore|weight|[cmiw]|[^=]+=.*")
_ORANGE_PREFIX = re.compile(r"([cmi]?[CDST]|[CDST]?[cmi])#(.+)")


@dataclass(frozen=True)
class Grid:
    """A table's columns by heading, with the kinds and roles that the file itself states."""

    columns: Mapping[str, Sequence[str]]
    kinds: Mapping[str, str] = field(default_factory=dict)
    roles: Mapping[str, str] = field(default_factory=dict)
    header: bool = True
    title_rows: int = 0


def from_rows(
    source: Source,
    rows: Iterable[Row],
    options: Options,
    too_long: Callable[[Row, int], FileError] | None = None,
) -> Documents:
    """The documents in rows of stripped cells. `too_long` refuses a row wider than the header."""
    filled = [row for row in rows if any(row)]
    if not filled:
        raise FileError(source.name, "is empty.")
    check_shape(source, len(filled), max(map(len, filled)))
    start = header_row(filled[:HEAD])
    header = _is_header(filled[start : start + HEAD]) if options.header is None else options.header
    if not header:
        grid = Grid(_columns([], filled), header=False)
        return from_grid(source, grid, options)
    names, body = filled[start], [row for row in filled[start + 1 :] if row != filled[start]]
    if too_long:
        for row in body:
            if len(row) > len(names) and any(row[len(names) :]):
                raise too_long(row, len(names))
    if not body:
        raise FileError(source.name, "has a header but no documents.")
    return from_grid(source, replace(_headed(names, body), title_rows=start), options)


def check_shape(source: Source, rows: int, columns: int) -> None:
    if columns > limits.COLUMNS or rows * columns > limits.CELLS:
        raise FileError(
            source.name,
            f"has {rows:,} rows and {columns:,} columns; the limits are {limits.COLUMNS:,} columns "
            f"and {limits.CELLS:,} cells. Delete the columns and stray cells that you do not need.",
        )


def header_row(rows: Sequence[Row]) -> int:
    """The index of the first row that is not a title or a note above the table."""
    counts = [sum(map(bool, row)) for row in rows]
    widths = Counter(count for count in counts if count > 1)
    usual = max(widths, key=lambda width: (widths[width], width), default=1)
    for index, (row, count) in enumerate(zip(rows, counts, strict=True)):
        known = sum(map(headings.is_known, row))
        if count > 1 and (count >= usual or known > 1 or (known and count == usual - 1)):
            return index
        if count == 1 and headings.find(headings.TEXT, row):
            return index
    if usual > 1:
        return 0
    return next((i for i, row in enumerate(rows[:5]) if any(map(headings.is_known, row))), 0)


def _is_header(rows: Sequence[Row]) -> bool:
    first, *rest = rows
    if any(map(headings.is_known, first)) or _has_orange_header(rest):
        return True
    for cell, *below in zip_longest(first, *rest, fillvalue=""):
        is_prose = len(cell) > 300 or (cell.endswith((".", "!", "。")) and cell.count(" ") > 1)
        is_value = typed([cell]).kind != "text" and typed(below).kind == typed([cell]).kind
        if cell and (cell in below or is_value or (is_prose and "?" not in cell)):
            return False
    return True


def _has_orange_header(body: Sequence[Row]) -> bool:
    """Whether Orange's row of types comes first. Its row of flags is gone if it was empty."""
    if not body:
        return False
    kinds = list(filter(None, body[0]))
    if all(kind in _ORANGE_KINDS for kind in kinds) and max(map(len, kinds)) > 1:
        return True
    typed_or_listed = all(kind in _ORANGE_KINDS or " " in kind for kind in kinds)
    if len(body) > 1 and _are_flags(body[1]):
        return typed_or_listed or "string" in kinds
    return False


def _are_flags(row: Row) -> bool:
    return all(_ORANGE_FLAG.fullmatch(cell.split(" ")[0]) for cell in row if cell)


def _headed(names: Row, body: list[Row]) -> Grid:
    kinds, flags = [""] * len(names), [""] * len(names)
    if _has_orange_header(body):
        kinds, *body = body
        if body and _are_flags(body[0]):
            flags, *body = body
    else:
        names = list(names)
        for index, name in enumerate(names):
            if match := _ORANGE_PREFIX.fullmatch(name):
                kinds[index] = match[1].strip("cmi").lower()
                flags[index], names[index] = match[1].strip("CDST"), match[2]
    columns = _columns(names, body)
    titles = unique(names)
    stated = {
        title: _ORANGE_KINDS.get(kind, "category")
        for title, kind in zip(titles, kinds, strict=False)
        if kind
    }
    roles: dict[str, str] = {}
    for title, flag in zip(titles, flags, strict=False):
        if {"class", "c"} & set(flag.split()) and stated.get(title, "category") == "category":
            roles.setdefault("category", title)
        if "include=True" in flag and title in columns:
            roles.setdefault("text", title)
        if stated.get(title) == "category" and title in columns:
            columns[title] = ["" if cell == "?" else cell for cell in columns[title]]
    return Grid(columns, stated, roles)


def _columns(names: Row, body: Sequence[Row]) -> dict[str, Sequence[str]]:
    columns = [column for column in zip_longest(names, *body, fillvalue="")]  # noqa: C416
    titles = unique([column[0] for column in columns])
    return {title: column[1:] for title, column in zip(titles, columns, strict=True) if any(column)}


def unique(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """The names on one line each, with a number for those that are empty or repeated."""
    used, result = set(taken), []
    repeats: Counter[str] = Counter()
    for position, name in enumerate(names, 1):
        name = title = " ".join(name.split()) or f"column {position}"
        while title in used:
            repeats[name] += 1
            title = f"{name} ({repeats[name] + 1})"
        used.add(title)
        result.append(title)
    return result


def from_grid(source: Source, grid: Grid, options: Options) -> Documents:
    """A document for each row, from the columns that were chosen or else proposed."""
    asked = {
        "text": options.text_column or None,
        "name": options.name_column,
        "category": options.category_column,
    }
    chosen = {role: _column(source, grid, name) for role, name in asked.items() if name is not None}
    for role, propose in _PROPOSERS.items():
        if role not in chosen:
            free = {h: cells for h, cells in grid.columns.items() if h not in chosen.values()}
            stated = grid.roles.get(role, "")
            chosen[role] = stated if stated in free else propose(free)
    text, name, category = chosen["text"], chosen["name"], chosen["category"]
    if not text:
        listed = ", ".join(list(grid.columns)[:20])
        raise FileError(source.name, f"has no column of text. Its columns are {listed}.")

    texts = grid.columns[text]
    blank = [""] * len(texts)
    stem = source.stem
    names = [cell or f"{stem} {i}" for i, cell in enumerate(grid.columns.get(name, blank), 1)]
    # A column such as "party" stays under its own heading too, where users will look for it.
    used = {text, headings.find(["name"], [name]), headings.find(headings.CATEGORY[:2], [category])}
    if not grid.header:
        used |= {name, category}
    categories = _categories(grid.columns.get(category, blank), category)
    if headings.key(category) == "category" and (
        every := headings.find(["categories"], grid.columns)
    ):
        more = _categories(grid.columns[every], every)
        if all(first == rest[:1] for first, rest in zip(categories, more, strict=True)):
            categories = more
            used.add(every)
    others = {heading: cells for heading, cells in grid.columns.items() if heading not in used}
    layout = Layout(tuple(grid.columns), text, name, category, grid.header, grid.title_rows)
    return Documents(names, texts, categories, others, grid.kinds, layout=layout)


_PROPOSERS = {
    "text": headings.propose_text,
    "category": headings.propose_category,
    "name": headings.propose_name,
}


def _column(source: Source, grid: Grid, name: str) -> str:
    if not name or name in grid.columns:
        return name
    if heading := headings.find([headings.key(name)], grid.columns):
        return heading
    listed = ", ".join(list(grid.columns)[:20])
    raise FileError(source.name, f"has no column '{name}'. Choose one of {listed}.")


def _categories(cells: Sequence[str], heading: str) -> list[tuple[str, ...]]:
    several = headings.key(heading) == "categories"
    parsed = {
        cell: tuple(filter(None, map(str.strip, re.split("[,;|]", cell) if several else [cell])))
        for cell in set(cells)
    }
    return [parsed[cell] for cell in cells]

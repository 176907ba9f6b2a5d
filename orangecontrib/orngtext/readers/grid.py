"""Rows of cells to documents: what CSV files, spreadsheets and JSON records share."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from . import headings, limits
from .documents import Documents, Layout, Options
from .header import HEAD, Heading, Row, header_row, looks_like_header, read_header
from .source import FileError, Source
from .values import typed

_TOTALS = ("total", "totals", "sum", "ukupno", "skupaj", "summe", "gesamt", "合计")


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
    filled = list(filter(any, rows))
    if filled and _is_footer(filled[-1]):
        filled.pop()
    if not filled:
        raise FileError(source.name, "is empty.")
    check_shape(source, len(filled), max(map(len, filled)), sum(map(len, filled)))
    start = header_row(filled[:HEAD])
    header = options.header
    if not (looks_like_header(filled[start : start + HEAD]) if header is None else header):
        return from_grid(source, replace(_grid([], filled), header=False), options)
    names = filled[start]
    # Files that were joined end to end repeat their header.
    body = [row for row in filled[start + 1 :] if row != names or len(row) == 1]
    stated, body = read_header(names, body)
    if too_long:
        for row in body:
            if len(row) > len(names) and any(row[len(names) :]):
                raise too_long(row, len(names))
    if not body:
        raise FileError(source.name, "has a header but no documents.")
    return from_grid(source, replace(_grid(stated, body), title_rows=start), options)


def _is_footer(row: Row) -> bool:
    """A spreadsheet's sums, or the end of the fence around a table that was copied from a chat."""
    label, *numbers = filter(None, row)
    if not numbers:
        return label == "```"
    is_total = label.casefold().rstrip(":") in _TOTALS and not all(row)
    return is_total and typed(numbers).kind == "number"


def check_shape(source: Source, rows: int, columns: int, filled: int) -> None:
    """Refuse a table that is too large, or so empty that a small file would fill the memory."""
    cells, shape = rows * columns, f"{rows:,} rows and {columns:,} columns"
    if cells > max(limits.SPARSE_CELLS, 100 * filled):
        problem = f"has only {filled:,} cells in {shape}"
    elif columns > limits.COLUMNS or cells > limits.CELLS:
        problem = f"has {shape}, past {limits.COLUMNS:,} columns or {limits.CELLS:,} cells"
    else:
        return
    raise FileError(source.name, f"{problem}. Delete the columns and stray cells you do not need.")


def _grid(stated: Sequence[Heading], body: Sequence[Row]) -> Grid:
    whole = list(zip_longest([heading.name for heading in stated], *body, fillvalue=""))
    titles = unique(column[0] for column in whole)
    columns: dict[str, Sequence[str]] = {
        title: column[1:] for title, column in zip(titles, whole, strict=True) if any(column)
    }
    kinds, roles = {}, {}
    for title, heading in reversed(list(zip(titles, stated, strict=False))):
        if heading.kind:
            kinds[title] = heading.kind
        if heading.role:
            roles[heading.role] = title
        if heading.kind == "category" and title in columns:
            columns[title] = ["" if cell == "?" else cell for cell in columns[title]]
    return Grid(columns, kinds, roles)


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
    """Each cell's categories. A label that was typed in several ways gets its commonest form."""
    several = headings.key(heading) == "categories"
    commonest: dict[str, str] = {}
    parsed = {}
    for cell, _ in Counter(cells).most_common():
        labels = filter(None, map(str.strip, re.split("[,;|]", cell) if several else [cell]))
        parsed[cell] = tuple(commonest.setdefault(_label_key(label), label) for label in labels)
    return [parsed[cell] for cell in cells]


def _label_key(label: str) -> str:
    plain = " ".join(unicodedata.normalize("NFKC", label).split())
    # Short labels are codes, in which A and a may well differ.
    return plain.casefold().removesuffix(".") if len(plain) > 2 else plain

"""Files and folders to tables of documents."""

import os
import warnings
from collections import Counter
from collections.abc import Collection, Mapping
from contextlib import nullcontext
from dataclasses import dataclass

import numpy as np
from Orange.data import (
    ContinuousVariable,
    DiscreteVariable,
    Domain,
    StringVariable,
    Table,
    TimeVariable,
    Variable,
)

from ..errors import TextWarning
from ..progress import Progress, silent, stage
from ..readers.documents import Documents, Layout, Options, Skipped
from ..readers.grid import unique
from ..readers.reading import Paths, as_paths, read_paths
from ..readers.source import FileError, PathLike, split_name
from ..readers.values import Column, decimal_mark, typed
from .collector import collector_paused

_FILES_IN_A_WARNING = 20
_SECONDS_A_DAY = 86_400


@dataclass(frozen=True)
class Loaded:
    """A table of documents, and how it was read."""

    table: Table
    formats: tuple[str, ...]
    encodings: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    layout: Layout | None
    category_counts: Mapping[str, int]
    """Documents by first category, commonest first. Those with none count under ""."""
    empty_texts: int


def load(
    path: Paths,
    *,
    format: str | None = None,
    encoding: str | None = None,
    split: str | None = None,
    text_column: str | None = None,
    name_column: str | None = None,
    category_column: str | None = None,
    header: bool | None = None,
    sheet: str | None = None,
    progress: Progress = silent,
) -> Table:
    """The documents of a file, a folder or a zip archive. What is not given is detected.

    Args:
        path: What to read, or a list of paths. Sub-folders, also in an archive, are categories.
        format: A name in `readers.formats.TITLES`, where a file's suffix misleads.
        encoding: The encoding of text files, such as "cp1250".
        split: "line" or "paragraph", to make several documents of each text.
        text_column: The column of a table that holds the text.
        name_column: The column that names the documents, or "" for none.
        category_column: The column of categories, or "" for none.
        header: Whether a table has a row of column names.
        sheet: The sheet of a workbook.
        progress: Is told the share of the work that is done, and may raise to cancel it.

    Returns:
        A table with the string metas `name` and `text`. Where any category is known it has the
        class `category` (a document's first) and the meta `categories` (all, parted by ", ").
        Other columns are metas. A `TextWarning` lists the files that could not be read.
    """
    columns = text_column, name_column, category_column
    return _load(path, Options(encoding, split, *columns, header, sheet, format), progress)


def load_from_xml(
    path: PathLike,
    tags: Mapping[str, str] | None = None,
    do_not_parse: Collection[str] = (),
    *,
    encoding: str | None = None,
    progress: Progress = silent,
) -> Table:
    """The documents of a DocumentSet XML file.

    `tags` renames standard tags, as in `{"document": "doc"}`. The elements in `do_not_parse` are
    left out with all that they hold.
    """
    return _load(
        path, Options(encoding, format="xml", tags=tags, do_not_parse=do_not_parse), progress
    )


def load_reuters(
    directory: PathLike, *, encoding: str | None = None, progress: Progress = silent
) -> Table:
    """The stories of a folder of Reuters-21578 .sgm files, or of one such file.

    Topics are the categories, and `split` is train, test or unused, by the ModApte split.
    """
    return _load(directory, Options(encoding, format="reuters"), progress)


def load_from_list_with_categories(
    path: PathLike, *, encoding: str | None = None, progress: Progress = silent
) -> Table:
    """The documents that a list names.

    Each has two lines: its path, relative to the list, and its categories, parted by spaces.
    """
    return _load(path, Options(encoding, format="list"), progress)


def load_with_details(path: Paths, options: Options, progress: Progress = silent) -> Loaded:
    """As `load`, for callers that show what was detected and what was left out."""
    first, *more = as_paths(path)
    # A table makes objects for every row. Many files take too long to go without the collector.
    is_many = more or os.path.isdir(first) or first.suffix.lower() == ".zip"  # noqa: PTH112
    try:
        with nullcontext() if is_many else collector_paused():
            documents = read_paths(path, options, stage(progress, 0, 0.8))
            table = to_table(documents, stage(progress, 0.8, 1))
    except MemoryError:
        raise FileError(first.name, "does not fit in memory. Load a part at a time.") from None
    table.name = split_name((first.parent if more else first).name)[0] or "documents"
    progress(1)
    return Loaded(
        table,
        documents.formats,
        documents.encodings,
        documents.skipped,
        documents.layout,
        dict(Counter(_first_categories(documents)).most_common()),
        empty_texts=documents.texts.count(""),
    )


def _load(path: Paths, options: Options, progress: Progress) -> Table:
    loaded = load_with_details(path, options, progress)
    if skipped := loaded.skipped:
        lines = [f"{file.name}: {file.reason}" for file in skipped[:_FILES_IN_A_WARNING]]
        if len(skipped) > len(lines):
            lines.append(f"and {len(skipped) - len(lines):,} more.")
        warnings.warn("\n".join(["Left out:", *lines]), TextWarning, stacklevel=3)
    return loaded.table


def to_table(documents: Documents, progress: Progress = silent) -> Table:
    """The table of these documents. It has no features: every other column is a meta."""
    columns = {"name": typed(documents.names, "text"), "text": typed(documents.texts, "text")}
    class_var = classes = None
    if any(documents.categories):
        category = typed(_first_categories(documents), "category")
        class_var, classes = _variable("category", category), category.values
        columns["categories"] = typed([", ".join(own) for own in documents.categories], "text")
    taken = [*columns, "category"] if class_var else columns
    titles = unique(documents.columns, taken)
    decimal = decimal_mark(documents.columns.values())
    for title, (heading, cells) in zip(titles, documents.columns.items(), strict=True):
        progress(len(columns) / (len(titles) + 3))
        columns[title] = typed(cells, documents.kinds.get(heading), decimal)
    metas = np.empty((len(documents), len(columns)), object)
    for index, column in enumerate(columns.values()):
        metas[:, index] = column.values
    domain = Domain([], class_var, [_variable(title, column) for title, column in columns.items()])
    return Table.from_numpy(domain, np.empty((len(documents), 0)), classes, metas)


def _first_categories(documents: Documents) -> list[str]:
    return [own[0] if own else "" for own in documents.categories]


def _variable(name: str, column: Column) -> Variable:
    if column.kind == "category":
        return DiscreteVariable(name, column.labels)
    if column.kind == "time":
        has_clock = np.nan_to_num(column.values % _SECONDS_A_DAY).any()
        return TimeVariable(name, have_date=1, have_time=int(has_clock))
    return ContinuousVariable(name) if column.kind == "number" else StringVariable(name)

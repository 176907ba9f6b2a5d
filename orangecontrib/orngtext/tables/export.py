"""The document-by-term matrix as files that R and Python read."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from Orange.data import Table

from orangecontrib.orngtext.errors import TextError, choose
from orangecontrib.orngtext.progress import Progress, silent
from orangecontrib.orngtext.tables.features import Features, features_of
from orangecontrib.orngtext.tables.source import document_names, strings

# Leading apostrophes are matched too, so that taking one off always gives the text back.
_FORMULA = r"^('*(?:[=+\-@\t\r]|\{=))"
_LINES_AT_ONCE = 200_000


def export_matrix(
    table: Table, path: str | PathLike[str], *, progress: Progress = silent
) -> list[Path]:
    """Write the table's features, and return the files written. A failure changes no file.

    `x.csv` gets a line for each value that is not 0: `document` (the row, from 1), `name`,
    `category` if there is one, `term` and `value`. `x.mtx` is a Matrix Market file, with the
    documents in `x.mtx.rows.csv` and the terms in `x.mtx.columns.csv`.

    Text that a spreadsheet would run as a formula gets an apostrophe in front.
    """
    path = Path(path).expanduser()
    write = choose("file ending", path.suffix, FORMATS)
    try:
        return write(features_of(table), path, progress)
    except OSError as error:
        raise TextError(f"{path} cannot be written: {error.strerror or error}.") from error


def defused(texts: Sequence[str]) -> pa.Array:
    """The texts, with an apostrophe before each that a spreadsheet would take for a formula."""
    return pc.replace_substring_regex(pa.array(texts, pa.large_string()), _FORMULA, r"'\1")


def _write_long_csv(features: Features, path: Path, progress: Progress) -> list[Path]:
    from pyarrow.csv import CSVWriter

    documents, terms = _documents(features.table), _terms(features)
    cells = features.values.tocoo()

    def lines(part: slice) -> pa.Table:
        named = documents.take(cells.row[part]).append_column("term", terms.take(cells.col[part]))
        return named.append_column("value", pa.array(cells.data[part]))

    with _drafts([path]) as [draft], draft.open("wb") as file:
        with CSVWriter(file, lines(slice(0)).schema) as writer:
            for start in range(0, cells.nnz, _LINES_AT_ONCE):
                progress(start / cells.nnz)
                writer.write(lines(slice(start, start + _LINES_AT_ONCE)))
        progress(1)
    return [path]


def _write_matrix_market(features: Features, path: Path, progress: Progress) -> list[Path]:
    from pyarrow.csv import write_csv
    from scipy.io import mmwrite

    names = {"rows": _documents(features.table), "columns": pa.table({"term": _terms(features)})}
    paths = [*(path.with_name(f"{path.name}.{side}.csv") for side in names), path]
    with _drafts(paths) as (*lists, matrix):
        for draft, table in zip(lists, names.values(), strict=True):
            with draft.open("wb") as file:
                write_csv(table, file)
        progress(0.2)
        with matrix.open("wb") as file:
            mmwrite(file, features.values, field="real", symmetry="general")
        progress(1)
    return [path, *paths[:-1]]


FORMATS: dict[str, Callable[[Features, Path, Progress], list[Path]]] = {
    ".csv": _write_long_csv,
    ".mtx": _write_matrix_market,
}


def _documents(table: Table) -> pa.Table:
    columns = {"document": np.arange(1, len(table) + 1), "name": defused(document_names(table))}
    if table.domain.has_discrete_class:
        columns["category"] = defused(strings(table, table.domain.class_var))
    return pa.table(columns)


def _terms(features: Features) -> pa.Array:
    """The terms. Where two builders made the same one, the columns' names tell them apart."""
    uses = Counter(features.terms)
    pairs = zip(features.terms, features.variables, strict=True)
    return defused([term if uses[term] == 1 else variable.name for term, variable in pairs])


@contextmanager
def _drafts(paths: Sequence[Path]) -> Iterator[list[Path]]:
    """Files to write, which take the places of `paths` once all of them are complete."""
    drafts = [path.with_name(f".{secrets.token_hex(8)}.part") for path in paths]
    try:
        yield drafts
        for draft, path in zip(drafts, paths, strict=True):
            draft.replace(path)
    finally:
        for draft in drafts:
            draft.unlink(missing_ok=True)

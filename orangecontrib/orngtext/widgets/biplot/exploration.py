"""An analysis with all that exploring it needs, made off the canvas's thread."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from hashlib import blake2b

import numpy as np
from Orange.data import Table

from orangecontrib.orngtext.core.arrays import Ints
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, stage
from orangecontrib.orngtext.tables.biplot.finder import Finder
from orangecontrib.orngtext.tables.biplot.new_documents import NewDocuments
from orangecontrib.orngtext.tables.correspondence import (
    Analysis,
    categorical,
    correspondence_analysis,
    names_of_points,
    texts_behind,
)
from orangecontrib.orngtext.tables.features import Features, features_of

_CHARACTERS_KEYED = 200


@dataclass(frozen=True)
class Request:
    table: Table
    axes: int
    group_by: str
    set_aside_odd: bool
    rows_aside: tuple[int, ...]
    """Keys, as in `Exploration.row_keys`."""
    terms_aside: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Exploration:
    analysis: Analysis
    row_keys: Ints
    """What a workflow knows each row by. A key outlasts new features, filtering and sorting."""
    finder: Finder
    new: NewDocuments | None = None
    new_keys: Ints = field(default_factory=lambda: np.empty(0, np.int64))
    new_problem: str = ""


def explore(request: Request, new_table: Table | None, progress: Progress) -> Exploration:
    features, wanted = features_of(request.table), set(request.terms_aside)
    keys = _row_keys(features, request.group_by)
    analysis = correspondence_analysis(
        request.table,
        request.axes,
        group_by=request.group_by or None,
        set_aside_odd=request.set_aside_odd and bool(features.origins),
        rows_aside=np.flatnonzero(np.isin(keys, request.rows_aside)),
        terms_aside=wanted.intersection(features.terms),
        progress=stage(progress, 0.02, 0.9),
    )
    # These are cached, and would otherwise be computed in the middle of a frame.
    _ = analysis.row_names, analysis.document_names, analysis.terms, analysis.other_variables
    _ = analysis.documents, analysis.term_masses
    exploration = Exploration(analysis, keys, Finder(analysis))
    return with_new(exploration, new_table, stage(progress, 0.9, 1))


def with_new(exploration: Exploration, table: Table | None, progress: Progress) -> Exploration:
    """Unusable new documents cost only their own points, not the plot."""
    plain = Exploration(exploration.analysis, exploration.row_keys, exploration.finder)
    if table is None:
        return plain
    try:
        new = NewDocuments.of(table, plain.analysis, progress)
    except TextError as error:
        return replace(plain, new_problem=str(error))
    # The same document may be on both inputs, and is selected on each by itself.
    return replace(plain, new=new, new_keys=~_keys(new.names, new.texts))


def _row_keys(features: Features, group_by: str) -> Ints:
    table = features.table
    names = names_of_points(features, categorical(table, group_by) if group_by else None)
    if group_by:
        contents = [group_by] * len(names)
    elif features.origins:
        contents = list(texts_behind(features, table))
    else:
        contents = list(map(str, (features.values @ np.ones(len(features))).tolist()))
    return _keys(names, contents)


def _keys(names: Iterable[str], contents: Iterable[str]) -> Ints:
    seen: Counter[tuple[str, str]] = Counter()
    digests = []
    for name, content in zip(names, contents, strict=True):
        row = name, content[:_CHARACTERS_KEYED]
        seen[row] += 1
        digests.append(blake2b(ascii((row, seen[row])).encode(), digest_size=8).digest())
    return np.frombuffer(b"".join(digests), "<i8")

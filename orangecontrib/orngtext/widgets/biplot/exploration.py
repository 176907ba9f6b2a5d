"""An analysis with all that exploring it needs, made off the canvas's thread."""

from collections import Counter
from dataclasses import dataclass, replace
from hashlib import blake2b

import numpy as np
from Orange.data import Table

from orangecontrib.orngtext.core.arrays import Ints
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, stage
from orangecontrib.orngtext.tables.biplot.finder import Finder
from orangecontrib.orngtext.tables.biplot.options import NewDocuments
from orangecontrib.orngtext.tables.biplot.saving import project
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
    new_table: Table | None = None
    new: NewDocuments | None = None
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
    try:
        new, problem = None if table is None else project(exploration.analysis, table, progress), ""
    except TextError as error:
        new, problem = None, str(error)
    return replace(exploration, new_table=table, new=new, new_problem=problem)


def _row_keys(features: Features, group_by: str) -> Ints:
    table = features.table
    names = names_of_points(features, categorical(table, group_by) if group_by else None)
    if group_by:
        contents = [group_by] * len(names)
    elif features.origins:
        contents = [text[:_CHARACTERS_KEYED] for text in texts_behind(features, table)]
    else:
        contents = list(map(str, (features.values @ np.ones(len(features))).tolist()))
    seen: Counter[tuple[str, str]] = Counter()
    digests = []
    for row in zip(names, contents, strict=True):
        seen[row] += 1
        digests.append(blake2b(ascii((row, seen[row])).encode(), digest_size=8).digest())
    return np.frombuffer(b"".join(digests), "<i8")

"""An analysis as Orange tables and as a paragraph on its method."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from Orange.data import (
    ContinuousVariable,
    DiscreteVariable,
    Domain,
    StringVariable,
    Table,
    Variable,
)

from orangecontrib.orngtext.core.arrays import Ints, Mask
from orangecontrib.orngtext.core.correspondence import Points
from orangecontrib.orngtext.core.odd_rows import fewest_carriers
from orangecontrib.orngtext.tables.biplot.options import BiplotOptions
from orangecontrib.orngtext.tables.columns import with_metas
from orangecontrib.orngtext.tables.correspondence import Analysis
from orangecontrib.orngtext.tables.selection import removals

Column = tuple[Variable, Any]

STATUSES = ("active", "supplementary", "odd", "set aside", "empty")
_NAMES_LISTED = 10


def documents_table(analysis: Analysis, selection: Ints | None = None) -> Table:
    """The analysed table with each document's status, coordinates and statistics as metas."""
    return with_metas(analysis.table, _document_columns(analysis) + _selection(selection))


def selected_table(analysis: Analysis, selection: Ints) -> Table:
    """The selected rows of `documents_table`, with their selection groups."""
    rows = np.flatnonzero(selection)
    columns = [(variable, values[rows]) for variable, values in _document_columns(analysis)]
    group = DiscreteVariable("Group", _group_names(selection))
    return with_metas(analysis.table[rows], [*columns, (group, selection[rows] - 1.0)])


def projected_table(table: Table, points: Points, selection: Ints | None = None) -> Table:
    """New documents with their coordinates and cos²."""
    columns = [_status(points), *_statistics(points, shaping=False), *_selection(selection)]
    return with_metas(table, columns)


def terms_table(analysis: Analysis, selection: Ints | None = None) -> Table:
    """A row for each term, with its coordinates and statistics."""
    status = _status(analysis.columns, analysis.terms_aside)
    metas = [(StringVariable("term"), analysis.terms), status, *_selection(selection)]
    return _table("Terms", _statistics(analysis.columns), metas)


def groups_table(analysis: Analysis, selection: Ints | None = None) -> Table:
    """A row for each row of the analysis: for each group, if the documents are grouped."""
    status = _status(analysis.rows, analysis.rows_aside, analysis.odd)
    metas = [(StringVariable("name"), analysis.row_names), status, *_selection(selection)]
    return _table("Groups", _statistics(analysis.rows), metas)


def inertia_table(analysis: Analysis) -> Table:
    """A row for each axis; the shares are of the inertia of all axes, computed or not."""
    numbers = [
        (ContinuousVariable("axis", 0), np.arange(1.0, len(analysis.inertias) + 1)),
        (ContinuousVariable("singular value"), np.sqrt(analysis.inertias)),
        (ContinuousVariable("inertia"), analysis.inertias),
        (ContinuousVariable("share"), analysis.shares),
        (ContinuousVariable("cumulative share"), analysis.shares.cumsum()),
    ]
    return _table("Inertia", numbers, [])


def _table(name: str, numbers: list[Column], metas: list[Column]) -> Table:
    values = np.column_stack([values for _, values in numbers])
    table = Table.from_numpy(Domain([variable for variable, _ in numbers]), values)
    table.name = name
    return with_metas(table, metas)


def _document_columns(analysis: Analysis) -> list[Column]:
    points = analysis.documents
    if analysis.group_by is not None:
        return [_status(points), *_statistics(points, shaping=False)]
    return [_status(points, analysis.rows_aside, analysis.odd), *_statistics(points)]


def _statistics(points: Points, shaping: bool = True) -> list[Column]:
    """`shaping` adds what only points that shape the axes have."""
    arrays = {"Axis": points.coordinates, "Contribution": points.contributions, "cos²": points.cos2}
    columns = [
        (ContinuousVariable(f"{name} {axis}"), values)
        for name, array in arrays.items()
        if shaping or name != "Contribution"
        for axis, values in enumerate(array.T, 1)
    ]
    return columns + [(ContinuousVariable("Mass"), points.masses)] * shaping


def _status(points: Points, aside: Mask | None = None, odd: Mask | None = None) -> Column:
    none = np.zeros(len(points), bool)
    tests = {
        "active": points.active,
        "set aside": none if aside is None else aside,
        "odd": none if odd is None else odd,
        "supplementary": points.placed,
    }
    codes = [float(STATUSES.index(name)) for name in tests]
    values = np.select(list(tests.values()), codes, STATUSES.index("empty"))
    return DiscreteVariable("Status", STATUSES), values


def _group_names(selection: Ints) -> list[str]:
    return [f"G{group}" for group in range(1, int(selection.max()) + 1)]


def _selection(selection: Ints | None) -> list[Column]:
    """The column that Orange's plots add for their selection."""
    if selection is None:
        return []
    if selection.max(initial=0) <= 1:
        return [(DiscreteVariable("Selected", ("No", "Yes")), selection.astype(float))]
    variable = DiscreteVariable("Selected", [*_group_names(selection), "Unselected"])
    return [(variable, np.where(selection > 0, selection - 1.0, selection.max()))]


def caption(analysis: Analysis, options: BiplotOptions) -> str:
    """What a biplot with these options shows."""
    plane = analysis.plane(options.axes)
    axes = " and ".join(str(axis + 1) for axis in plane)
    text = (
        f"{'Axes' if len(plane) > 1 else 'Axis'} {axes} "
        f"({analysis.shares[plane].sum():.1%} of the inertia), in {options.scaling} scaling."
    )
    if options.documents < 1:
        share = f"{options.documents:.0%} of the {analysis.row_noun}s"
        text += f" Only the {share} that contribute most are shown."
    if options.terms < len(analysis.columns):
        text += f" Only the {options.terms:,} {analysis.term_noun}s that contribute most are shown."
    if analysis.is_text and analysis.group_by is None:
        text += " Any terms in grey describe the documents that those in black do not."
    return text


def methods_paragraph(analysis: Analysis) -> str:
    """What was analysed and how, in a few sentences for a paper."""
    rows, terms = f"{analysis.row_noun}s", f"{analysis.term_noun}s"
    size = f"{len(analysis.rows):,} {rows} by {len(analysis.columns):,} {terms}"
    sentences = [f"Correspondence analysis was run on a table of {size}."]
    if analysis.group_by is not None:
        grouped = np.count_nonzero(analysis.row_of_document >= 0)
        sentences.append(
            f"Each group sums the rows with one value of “{analysis.group_by.name}” "
            f"({grouped:,} of {len(analysis.table):,} have one)."
        )
    if analysis.is_text:
        sentences.append(f"The terms are {analysis.features}.")
    sentences += _feature_selection(analysis)
    if odd := int(analysis.odd.sum()):
        fewest = fewest_carriers(odd + int(analysis.rows.active.sum()))
        sentences.append(
            f"Of the {rows}, {odd:,} {_was(odd)} made supplementary for dominating an axis that "
            f"rested on an effective number (1/Σu⁴) of fewer than {fewest:,.0f} {rows}."
        )
    kinds = (
        (rows, analysis.rows, analysis.rows_aside, analysis.row_names, analysis.odd),
        (terms, analysis.columns, analysis.terms_aside, analysis.terms, False),
    )
    for noun, points, aside, names, odd_ones in kinds:
        if count := int(aside.sum()):
            listed = _listed([names[place] for place in np.flatnonzero(aside)])
            sentences.append(f"Of the {noun}, {count:,} {_was(count)} set aside: {listed}.")
        if count := int((~points.placed & ~aside & ~np.asarray(odd_ones)).sum()):
            sentences.append(
                f"Of the {noun}, {count:,} had no counts in the analysed part of the table, "
                "and so no coordinates."
            )
    axes = len(analysis.inertias)
    first = "the one axis carries" if axes == 1 else f"the first {axes} axes carry"
    sentences.append(
        f"The total inertia is {analysis.total_inertia:,.4g}, "
        f"of which {first} {analysis.shares.sum():.1%}."
    )
    return " ".join(sentences)


def _feature_selection(analysis: Analysis) -> list[str]:
    steps = removals(analysis.features)
    sentences = [f"Feature selection removed {'; then '.join(steps)}."] if steps else []
    if not analysis.is_text:
        return sentences
    # Builders have thresholds too, and Select Columns leaves no record.
    made = sum(len(vectoriser.terms) for vectoriser in analysis.features.vectorisers)
    if made > len(analysis.columns):
        sentences.append(f"In all, {len(analysis.columns):,} of {made:,} terms were kept.")
    if (fewest := analysis.counts.getnnz(axis=0).min()) > 1:
        sentences.append(f"Each term is in at least {fewest:,} documents.")
    return sentences or ["No feature selection was applied."]


def _was(count: int) -> str:
    return "was" if count == 1 else "were"


def _listed(names: Sequence[str]) -> str:
    more = len(names) - _NAMES_LISTED
    return ", ".join(names[:_NAMES_LISTED]) + (f" and {more:,} more" if more > 0 else "")

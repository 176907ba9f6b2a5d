"""Feature selection and document selection."""

from collections.abc import Sequence

import numpy as np
from Orange.data import Table

from orangecontrib.orngtext.core.selection import MEASURES, Selection, Step, select
from orangecontrib.orngtext.errors import choose
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.columns import keep_attributes
from orangecontrib.orngtext.tables.features import Features, features_of
from orangecontrib.orngtext.tables.vectoriser import term_value

DEFAULT_STEPS = (Step("TDF", "MIN", 3),)
"""What suits correspondence analysis, where a term of one or two documents only pulls them away.

An absolute threshold means the same for any number of documents and any kind of term. A share
does not: nine tenths of the words are rare, but hardly any of the letter bigrams.
"""


def fss(
    table: Table, measure: str, operator: str, threshold: float, perc: bool = True, *, seed: int = 0
) -> Table:
    """The table without some of its features. Other columns stay.

    Parameters
    ----------
    measure
        "TF" (occurrences), "TDF" (documents that have the feature) or "RAND" (a random number,
        from `seed`). Counts are used even if the table is weighted.
    operator
        "MIN" removes features below the threshold, "MAX" those above it.
    perc
        The threshold is the share of the features to remove: 0.9 with "MIN" keeps the top tenth.
        Of features with equal values, the alphabetically first go first.
    """
    choose("feature measure", measure, {n: m for n, m in MEASURES.items() if m.of_features})
    return apply_steps(table, [Step(measure, operator, threshold, perc, seed)])[0]


def dss(
    table: Table, measure: str, operator: str, threshold: float, *, perc: bool = False
) -> Table:
    """The table without some of its documents.

    `measure` is "WF" (a document's occurrences of the table's features) or "NF" (its distinct
    features). The other arguments are those of `fss`, but the threshold is absolute by default.
    """
    choose("document measure", measure, {n: m for n, m in MEASURES.items() if not m.of_features})
    return apply_steps(table, [Step(measure, operator, threshold, perc)])[0]


def apply_steps(
    table: Table, steps: Sequence[Step], progress: Progress = silent
) -> tuple[Table, Selection]:
    """What is left of the table after the steps, and what each of them did."""
    features = features_of(table)
    selection = select(features.counts(stage(progress, 0, 0.6)), features.terms, steps)
    progress(0.8)
    return selected(features, selection), selection


def selected(features: Features, selection: Selection) -> Table:
    """The features' table with only what the selection left."""
    table = features.table
    kept = np.array([term_value(variable) is None for variable in table.domain.attributes])
    kept[features.columns] = False
    kept[features.columns[selection.features]] = True
    result = keep_attributes(table, np.flatnonzero(kept))
    if len(selection.documents) < len(table):
        result = Table.from_table_rows(result, selection.documents)
    return result

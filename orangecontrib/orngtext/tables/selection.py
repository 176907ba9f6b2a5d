"""Feature selection and document selection."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from Orange.data import Table

from orangecontrib.orngtext.core.selection import MEASURES, Selection, Step, Verdict, select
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

_RECORD = "Feature selection"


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
    return selected(features, steps, selection), selection


def selected(features: Features, steps: Sequence[Step], selection: Selection) -> Table:
    """The features' table with only what the selection left."""
    table = features.table
    kept = np.array([term_value(variable) is None for variable in table.domain.attributes])
    kept[features.columns] = False
    kept[features.columns[selection.features]] = True
    result = keep_attributes(table, np.flatnonzero(kept))
    if len(selection.documents) < len(table):
        result = Table.from_table_rows(result, selection.documents)
    makers, left = tuple(made.digest for made in features.vectorisers), len(selection.features)
    notes = ((text, makers, left) for text in map(_removal, steps, selection.verdicts))
    result.attributes[_RECORD] = (*_notes(features), *notes)
    return result


def removals(features: Features) -> list[str]:
    """What each step of selection has removed on the way to these features, for a report."""
    return [text for text, _, _ in _notes(features)]


def _notes(features: Features) -> list[tuple[str, tuple[str, ...], int]]:
    """A table's attributes outlive its columns, so notes on terms that were made anew lapse."""
    present = Counter(origin.compute_shared.digest for origin in features.origins)
    return [
        (text, makers, left)
        for text, makers, left in features.table.attributes.get(_RECORD, ())
        if (0 < sum(present[maker] for maker in makers) <= left if makers else not present)
    ]


def _removal(step: Step, verdict: Verdict) -> str:
    unit = "terms" if step.of_features else "documents"
    name = step.measure.upper()
    seed = f", seed {step.seed}" * (name == "RAND")
    measure = f"{name} ({MEASURES[name].meaning}{seed})"
    if step.share:
        end = "lowest" if step.keeps_high else "highest"
        rule = f"the {100 * step.threshold:g}% {end} in {measure}"
    else:
        side = "below" if step.keeps_high else "above"
        rule = f"those with {measure} {side} {step.threshold:,.10g}"
    return f"{np.count_nonzero(~verdict.kept):,} of {len(verdict.kept):,} {unit}, {rule}"

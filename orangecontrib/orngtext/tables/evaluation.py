"""Comparing the measures and patterns on a labelled sample of phrases."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from Orange.data import ContinuousVariable, Domain, StringVariable, Table, Variable

from orangecontrib.orngtext.core.arrays import alphabetical, index_in
from orangecontrib.orngtext.core.evaluation import RECALLS, Curve, curve
from orangecontrib.orngtext.core.measures import MEASURES
from orangecontrib.orngtext.core.patterns import PATTERNS
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.candidates import Collocator, Filter, PosPatterns, Scoring
from orangecontrib.orngtext.tables.columns import column
from orangecontrib.orngtext.tables.corpus import read_corpus
from orangecontrib.orngtext.tables.preprocess import Preprocess
from orangecontrib.orngtext.tables.source import find_source, strings

Sample: TypeAlias = Table | Mapping[str, bool]

_YES = "yes", "y", "true", "1", "+", "positive", "collocation", "da", "oui", "ja"
_NO = "no", "n", "false", "0", "-", "negative", "non-collocation", "noncollocation", "ne", "non"
_LABELS = dict.fromkeys(_YES, True) | dict.fromkeys((*_NO, "nein"), False)


@dataclass(frozen=True, eq=False)
class Evaluation:
    """The curve of every measure and pattern, best first, and what they were measured on.

    Of the sample's `size` phrases, `collocations` + `others` are among the `candidates`.
    """

    curves: dict[Scoring, Curve]
    size: int
    collocations: int
    others: int
    candidates: int

    def __str__(self) -> str:
        return (
            f"{self.collocations + self.others:,} of the sample's {self.size:,} phrases are among "
            f"the {self.candidates:,} candidates: {self.collocations:,} yes, {self.others:,} no."
        )

    def table(self) -> Table:
        titles = "precision", "beta", *(f"at {recall}%" for recall in RECALLS)
        domain = Domain(
            [ContinuousVariable(title, 3) for title in titles],
            None,
            [StringVariable("measure"), StringVariable("pattern")],
        )
        values = [[each.precision, each.beta, *each.precisions] for each in self.curves.values()]
        names = [[scoring.measure, scoring.pattern] for scoring in self.curves]
        table = Table.from_numpy(domain, np.array(values), None, np.array(names, object))
        table.name = "Evaluation"
        return table


def evaluate_measures(
    table: Table,
    sample: Sample,
    preprocessor: Preprocess | None = None,
    n: int = 2,
    *,
    min_count: int = 1,
    pos_filter: PosPatterns = True,
    min_documents: int = 1,
    drop_fragments: bool | None = None,
    seed: int = 0,
    progress: Progress = silent,
) -> Table:
    """A row for each `measure` and `pattern`, best first.

    `precision` is that at 95% recall, and `beta` the share of all candidates ranked down to there.
    The columns `at 5%` to `at 100%` are the precision-recall curve.

    Parameters
    ----------
    sample
        A table with a column of phrases and one of yes or no; or a dict from phrase to bool.
        Only those of its phrases count that are candidates under the options of `collocations`.
    seed
        Decides the random order of phrases with equal scores.
    """
    wanted = Filter.of(n, min_count, min_documents, pos_filter, drop_fragments)
    collocator = Collocator(read_corpus(table, preprocessor, None, stage(progress, 0, 0.2)))
    return evaluate(collocator, wanted, sample, seed, stage(progress, 0.2, 1)).table()


def evaluate(
    collocator: Collocator,
    wanted: Filter,
    sample: Sample,
    seed: int = 0,
    progress: Progress = silent,
) -> Evaluation:
    labelled = _labelled(sample)
    found = collocator.candidates(wanted, stage(progress, 0, 0.1))
    # In alphabetical order, so that the order of the documents decides no tie.
    order = alphabetical(found.names.tolist())
    found, given = found.take(order), [phrase for phrase, _ in labelled]
    rows = found.rows_of(given)
    caseless = index_in([p.casefold() for p in given], [p.casefold() for p in found.names])
    rows = np.where(rows >= 0, rows, caseless)
    labels = np.array([label for _, label in labelled], bool)
    yes, no = (set(rows[labels == label].tolist()) - {-1} for label in (True, False))
    yes, no = yes - no, no - yes
    if not (yes and no):
        raise TextError(
            f"None of the sample's {'non-' if yes else ''}collocations is among the "
            f"{wanted.n}-word candidates. Change the length, lower the minimum counts, "
            "or switch the filters off."
        )
    members = np.array([*yes, *no])
    is_collocation = np.arange(len(members)) < len(yes)
    scorings = [Scoring(wanted.n, m, pattern) for m in MEASURES for pattern in PATTERNS[wanted.n]]
    curves = {}
    for done, scoring in enumerate(scorings):
        report = stage(stage(progress, 0.1, 1), done / len(scorings), (done + 1) / len(scorings))
        scores = collocator.scores(wanted, scoring, report).take(order)
        curves[scoring] = curve(scores, members, is_collocation, seed)
    ranked = dict(sorted(curves.items(), key=lambda item: item[1].rank_key))
    return Evaluation(ranked, len(labelled), len(yes), len(no), len(found))


def _labelled(sample: Sample) -> list[tuple[str, bool]]:
    """The sample's phrases and labels. A row that lacks either is left out."""
    if isinstance(sample, Mapping):
        labels = [_LABELS.get(str(label).strip().casefold()) for label in sample.values()]
        if None in labels:
            raise TextError("Label each phrase of the sample True or False.")
        return [(phrase, bool(label)) for phrase, label in zip(sample, labels, strict=True)]
    if not isinstance(sample, Table):
        raise TextError("Give the sample as a table, or as a dict from phrase to True or False.")
    domain = sample.domain
    for variable in (*domain.class_vars, *domain.attributes, *domain.metas):
        cells = _cells(sample, variable)
        if {_LABELS.get(cell) for cell in set(cells) - {""}} == {True, False}:
            is_named = any(meta.name == "phrase" for meta in domain.metas)
            phrases = find_source(sample, "phrase" if is_named else None).texts(sample)
            rows = zip(map(str.strip, phrases), cells, strict=True)
            return [(phrase, _LABELS[cell]) for phrase, cell in rows if phrase and cell]
    raise TextError(
        "The sample has no column of labels. Beside the phrases, it needs one with yes for "
        "collocations and no for the others, and with some of each."
    )


def _cells(table: Table, variable: Variable) -> list[str]:
    if variable.is_continuous:
        return ["" if np.isnan(value) else f"{value:g}" for value in column(table, variable)]
    return [cell.strip().casefold() for cell in strings(table, variable)]

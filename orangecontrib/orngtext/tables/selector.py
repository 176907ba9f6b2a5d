"""Trying one list of selection steps after another on the same table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import scipy.sparse as sp
from Orange.data import Table

from orangecontrib.orngtext.core.histogram import Histogram
from orangecontrib.orngtext.core.selection import Step, Verdict, select
from orangecontrib.orngtext.progress import Progress, silent
from orangecontrib.orngtext.tables.features import Features, features_of
from orangecontrib.orngtext.tables.refit import Built, record
from orangecontrib.orngtext.tables.selection import apply_steps, selected
from orangecontrib.orngtext.tables.source import document_names
from orangecontrib.orngtext.tables.statistics import TermStatistics


@dataclass(frozen=True)
class Size:
    """How much a table of counts holds. `empty` documents have no terms."""

    documents: int
    terms: int
    occurrences: float
    empty: int

    @classmethod
    def of(cls, counts: sp.csr_matrix) -> "Size":
        rows, columns = counts.shape
        return cls(rows, columns, float(counts.sum()), int(np.sum(counts.getnnz(axis=1) == 0)))


@dataclass(frozen=True, eq=False)
class Effect:
    """What a step did to the terms or documents that reached it, the highest values first."""

    step: Step
    names: np.ndarray
    verdict: Verdict
    histogram: Histogram

    @property
    def left(self) -> int:
        return int(self.verdict.kept.sum())


@dataclass(frozen=True, eq=False)
class Trial:
    """`built` is None if nothing is left. `shortage` says so, or that almost nothing is."""

    before: Size
    after: Size
    effects: list[Effect]
    built: Built | None
    shortage: str


@dataclass(frozen=True, eq=False)
class Selector:
    """A table's features, counted once."""

    features: Features
    counts: sp.csr_matrix
    documents: np.ndarray

    @classmethod
    def of(cls, table: Table, progress: Progress = silent) -> "Selector":
        features = features_of(table)
        return cls(features, features.counts(progress), np.array(document_names(table), object))

    def trial(self, steps: Sequence[Step], progress: Progress = silent) -> Trial:
        selection = select(self.counts, self.features.terms, steps)
        progress(0.4)
        before, after = Size.of(self.counts), Size.of(selection.counts)
        built = None
        if after.documents and after.terms:
            table = selected(self.features, steps, selection)
            progress(0.7)
            statistics = TermStatistics.of(features_of(table), selection.counts)
            refit = record(self.features.table, table, partial(_after, tuple(steps)))
            built = Built(table, statistics.as_table(), refit, statistics)
        effects = self._effects(steps, selection.verdicts)
        return Trial(before, after, effects, built, _shortage(before, after))

    def _effects(self, steps: Sequence[Step], verdicts: Sequence[Verdict]) -> list[Effect]:
        left = {True: np.array(self.features.terms, object), False: self.documents}
        effects = []
        for step, verdict in zip(steps, verdicts, strict=True):
            names, order = left[step.of_features], np.argsort(-verdict.values, kind="stable")
            ranked = Verdict(verdict.values[order], verdict.kept[order])
            effects.append(Effect(step, names[order], ranked, Histogram.of(ranked.values)))
            left[step.of_features] = names[verdict.kept]
        return effects


def _after(steps: Sequence[Step], table: Table) -> Table:
    return apply_steps(table, steps)[0]


def _shortage(before: Size, after: Size) -> str:
    had, have = before.documents - before.empty, after.documents - after.empty
    if not had:
        return "No document has any features. Check the texts and the widgets before this one."
    if have == 0:
        problem = f"None of the {before.documents:,} documents is left with any features."
    elif have == 1 < had:
        problem = f"Only 1 of {before.documents:,} documents has any features."
    elif 2 * have < min(had, after.documents):
        problem = f"Only {have:,} of {after.documents:,} documents have any features."
    elif after.terms == 1 < before.terms:
        problem = f"Only 1 of {before.terms:,} terms is left."
    else:
        return ""
    return f"{problem} Lower the threshold in Text Feature Selection."

"""Documents that are placed on the axes of an analysis that did not have them."""

from dataclasses import dataclass
from functools import cached_property

import scipy.sparse as sp
from Orange.data import Table

from orangecontrib.orngtext.core.correspondence import Points
from orangecontrib.orngtext.progress import Progress, silent
from orangecontrib.orngtext.tables.correspondence import Analysis, names_of_rows, texts_behind
from orangecontrib.orngtext.tables.features import Features


@dataclass(frozen=True, eq=False)
class NewDocuments:
    table: Table
    features: Features
    """Those of the analysis."""
    points: Points
    names: list[str]
    texts: tuple[str, ...]

    @classmethod
    def of(cls, table: Table, analysis: Analysis, progress: Progress = silent) -> "NewDocuments":
        points, names = analysis.project(table, progress), names_of_rows(table, analysis.is_text)
        return cls(table, analysis.features, points, names, texts_behind(analysis.features, table))

    @cached_property
    def counts(self) -> sp.csr_matrix:
        features = self.features
        return (features.counts_in if features.origins else features.values_in)(self.table)

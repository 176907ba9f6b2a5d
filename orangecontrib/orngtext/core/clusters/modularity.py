"""The default method: the partition of the documents' cosines that has the best modularity."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Ints
from orangecontrib.orngtext.core.clusters.centres import (
    damped,
    fit_centres,
    inverse_frequencies,
    unit_vectors,
)
from orangecontrib.orngtext.core.clusters.communities import Cosines
from orangecontrib.orngtext.core.clusters.division import Division, Documents, too_alike
from orangecontrib.orngtext.core.clusters.mixture import FAMILIES
from orangecontrib.orngtext.progress import Progress, stage

DOCUMENTS_FITTED = 4000
MAX_CLUSTERS = 20

_PATIENCE = 4
_DOCUMENTS_AT_ONCE = 20_000
_STRONG_MODULARITY = 0.3
_TESTABLE = 20
_STANDARD_ERRORS = 3


@dataclass(frozen=True)
class ModularityMethod:
    by_expressions: ClassVar[bool] = False
    families: tuple[str, ...] = tuple(FAMILIES)
    box_cox: bool = False

    def divide(self, documents: Documents, number: int | None, progress: Progress) -> Division:
        """Clusters are found in a sample, and the other documents are filed under them."""
        rows = documents.sample(DOCUMENTS_FITTED)
        kept, labels, curve = _partition(documents.take(rows), number, stage(progress, 0, 0.8))
        rows = rows[kept]
        classifier, own = fit_centres(documents.take(rows), labels, self.families, self.box_cox)
        others = np.setdiff1d(np.arange(len(documents)), rows)
        points, everyone = np.empty((len(documents), own.shape[1])), np.empty(len(documents), int)
        points[rows], everyone[rows] = own, labels
        for start in range(0, len(others), _DOCUMENTS_AT_ONCE):
            progress(0.8 + 0.2 * start / len(others))
            batch = others[start : start + _DOCUMENTS_AT_ONCE]
            vectors = classifier.centres.vectors_of(documents.take(batch))
            points[batch], everyone[batch] = classifier.nearest(vectors)
        return Division(classifier, points, everyone, "Modularity", {"Modularity": curve})


def _partition(
    documents: Documents, number: int | None, progress: Progress
) -> tuple[Ints, Ints, dict[int, float]]:
    """The rows that could be judged, their labels, and the modularity of each number tried."""
    values = damped(documents)
    frequencies = values.getnnz(axis=0)
    shared = values[:, frequencies > 1]
    if number and number > 1:
        # Words of one document say nothing of likeness, but may be all that tells documents apart.
        for usable in (shared, values[:, frequencies > 0]):
            rows, cosines = _cosines(usable)
            if len(rows) >= number:
                components = cosines.components(number, stage(progress, 0, 0.5))
                labels = cosines.partition(components, number, stage(progress, 0.5, 1))
                if labels is not None:
                    return rows, labels, {number: cosines.score(labels)}
        raise too_alike(number)
    curve = {1: 0.0}
    rows, cosines = _cosines(shared)
    if not number and len(rows) >= 4:
        labels = _most_modular(cosines, curve, stage(progress, 0, 0.8))
        best = max(curve.values())
        if labels is not None and (
            best >= _STRONG_MODULARITY
            or len(rows) < _TESTABLE
            or _is_repeatable(shared, int(labels.max()) + 1, stage(progress, 0.8, 1))
        ):
            return rows, labels, curve
    return np.arange(len(documents)), np.zeros(len(documents), int), curve


def _cosines(values: sp.csr_matrix) -> tuple[Ints, Cosines]:
    """The rows that have any terms, as TF-IDF vectors."""
    rows = np.flatnonzero(values.getnnz(axis=1))
    # Plain IDF gives most to words of two or three documents, and those make cliques, not topics.
    frequencies = values.getnnz(axis=0)
    weights = inverse_frequencies(values) * frequencies / (frequencies + 1)
    vectors = unit_vectors(values, weights)[rows]
    return rows, Cosines(vectors.astype(np.float32))


def _most_modular(cosines: Cosines, curve: dict[int, float], progress: Progress) -> Ints | None:
    """Tries ever more clusters, noting each modularity in `curve`, until that stops rising."""
    most = min(MAX_CLUSTERS, len(cosines) // 2)
    components = cosines.components(most, stage(progress, 0, 0.2))
    best, best_number = None, 1
    for number in range(2, most + 1):
        report = stage(progress, 1 - 1.6 / number, 1 - 1.6 / (number + 1))
        if (labels := cosines.partition(components, number, report)) is None:
            break
        curve[number] = cosines.score(labels)
        if curve[number] > curve[best_number] + 1e-4:
            best, best_number = labels, number
        elif number >= best_number + _PATIENCE:
            break
    return best


def _is_repeatable(values: sp.csr_matrix, number: int, progress: Progress) -> bool:
    """Whether clusters found with half of the terms also hold together in the other half.

    A search finds some modularity in any noise, but none that carries over to other terms.
    """
    by_frequency = np.argsort(values.getnnz(axis=0), kind="stable")
    halves = [values[:, np.sort(by_frequency[side::2])] for side in (0, 1)]
    rows = np.flatnonzero(halves[0].getnnz(axis=1) * halves[1].getnnz(axis=1))
    if len(rows) < max(number, _TESTABLE // 2):
        return False
    (_, first), (_, second) = (_cosines(half[rows]) for half in halves)
    components = first.components(number, stage(progress, 0, 0.5))
    if (labels := first.partition(components, number, stage(progress, 0.5, 1))) is None:
        return False
    parts = second.modularities(labels)
    # Each pair counts for both its documents, so there are half as many independent parts.
    return bool(parts.mean() > _STANDARD_ERRORS * parts.std() / np.sqrt(len(parts) / 2))

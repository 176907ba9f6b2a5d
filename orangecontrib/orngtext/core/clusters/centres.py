"""Filing documents under given clusters, by their closeness to the clusters' centres."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.clusters.communities import Cosines
from orangecontrib.orngtext.core.clusters.division import NOWHERE, Documents, Placement
from orangecontrib.orngtext.core.clusters.mixture import Gaussians, describe, indicators
from orangecontrib.orngtext.core.clusters.normality import BoxCox
from orangecontrib.orngtext.core.clusters.strangers import Gate
from orangecontrib.orngtext.core.weighting import normalised

_LONG_WORD = 8


def damped(documents: Documents) -> sp.csr_matrix:
    """ln(1 + count) × √length. Short words weigh less, which stands in for a stop list."""
    values = documents.counts.log1p()
    values.data *= np.sqrt(np.minimum(documents.lengths, _LONG_WORD)).take(values.indices)
    values.eliminate_zeros()
    return values


def inverse_frequencies(values: sp.csr_matrix) -> Floats:
    """IDF that is never 0. A term of no document counts as a term of one."""
    return np.log((values.shape[0] + 1) / np.maximum(values.getnnz(axis=0), 1))


def unit_vectors(values: sp.csr_matrix, weights: Floats) -> sp.csr_matrix:
    weighted = values.data * weights.take(values.indices)
    return normalised(sp.csr_matrix((weighted, values.indices, values.indptr), values.shape), "L2")


@dataclass(frozen=True, eq=False)
class Centres:
    """The clusters' centres over some `columns`. Every other term weighs `unseen`."""

    columns: Ints
    weights: Floats
    unseen: float
    vectors: Floats

    def vectors_of(self, documents: Documents) -> sp.csr_matrix:
        weights = np.full(len(documents.lengths), self.unseen)
        weights[self.columns] = self.weights
        return unit_vectors(damped(documents), weights)[:, self.columns]


@dataclass(frozen=True, eq=False)
class CentreClassifier:
    """The quadratic score picks a cluster. Its components are the closeness to each centre, turned
    so that the clusters' means differ most along the first.
    """

    centres: Centres
    origin: Floats
    axes: Floats
    box_cox: BoxCox | None
    gaussians: Gaussians
    gate: Gate

    def place(self, documents: Documents) -> Placement:
        vectors = self.centres.vectors_of(documents)
        return Placement(*self.nearest(vectors), self.gate.accepts(vectors))

    def nearest(self, vectors: sp.csr_matrix) -> tuple[Floats, Ints]:
        """Each document's components and best cluster."""
        closeness = vectors @ self.centres.vectors
        points = _components(closeness, self.origin, self.axes, self.box_cox)
        best = self.gaussians.scores(points).argmax(axis=1)
        return points, np.where(closeness.max(axis=1) > 0, best, NOWHERE)


def fit_centres(
    documents: Documents, labels: Ints, families: Sequence[str], box_cox: bool
) -> tuple[CentreClassifier, Floats]:
    """The classifier, and the components that each of these documents would have if it were new."""
    values = damped(documents)
    columns = np.flatnonzero(values.getnnz(axis=0))
    values = values[:, columns]
    # With the root, a shared term counts by its IDF once. The full weight finds clusters better,
    # but lets a few rare words decide whether a stranger belongs.
    weights = np.sqrt(inverse_frequencies(values))
    cosines = Cosines(unit_vectors(values, weights))
    unseen = float(np.sqrt(np.log(len(labels) + 1)))
    centres = Centres(columns, weights, unseen, cosines.centres(labels))
    as_new, as_members = cosines.closeness(labels), cosines.vectors @ centres.vectors
    origin = as_new.mean(axis=0)
    offsets = indicators(labels).T @ (as_new - origin) / np.sqrt(np.bincount(labels))[:, None]
    axes = np.linalg.svd(offsets).Vh.T
    axes = axes * np.sign(axes[np.abs(axes).argmax(axis=0), np.arange(len(axes))])
    # The Gaussians must hold both strangers and near copies of members.
    both = np.vstack([as_new, as_members])
    powers = BoxCox.fit(_components(both, origin, axes, None)) if box_cox else None
    points = _components(both, origin, axes, powers)
    gaussians = describe(points, np.tile(labels, 2), families)
    classifier = CentreClassifier(
        centres, origin, axes, powers, gaussians, Gate.fit(cosines, labels)
    )
    return classifier, points[: len(labels)]


def _components(closeness: Floats, origin: Floats, axes: Floats, box_cox: BoxCox | None) -> Floats:
    points = (closeness - origin) @ axes
    return box_cox(points) if box_cox else points

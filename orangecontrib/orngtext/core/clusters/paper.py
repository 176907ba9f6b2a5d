"""The method of Silva, Mexia, Coelho and Lopes: components of expressions, and a mixture by BIC."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.clusters.division import (
    NOWHERE,
    Division,
    Documents,
    Placement,
    too_alike,
)
from orangecontrib.orngtext.core.clusters.mixture import FAMILIES, Gaussians, describe
from orangecontrib.orngtext.core.clusters.normality import BoxCox
from orangecontrib.orngtext.core.clusters.search import POINTS_FITTED, compare_mixtures, k_means
from orangecontrib.orngtext.core.eigen import basis_size, leading_eigenpairs
from orangecontrib.orngtext.core.weighting import row_sums
from orangecontrib.orngtext.progress import Progress, silent, stage

EXPLAINED = 0.8
MAX_COMPONENTS = 20
MAX_CLUSTERS = 9


def standardised(values: sp.csr_matrix) -> tuple[sp.csr_matrix, Floats]:
    """Each row's z-scores, as a sparse matrix less a number for each row. A flat row gives 0."""
    p = max(values.shape[1], 2)
    means, squares = row_sums(values, values.data) / p, row_sums(values, np.square(values.data))
    variances = (squares - p * means**2) / (p - 1)
    varies = (variances > 1e-12 * squares) & (values.shape[1] > 1)
    scales = np.divide(1, np.sqrt(variances.clip(0)), np.zeros(len(means)), where=varies)
    return sp.diags(scales) @ values, means * scales


def importances(documents: Documents) -> Floats:
    """V × AL: the variance over documents of each term's z-score, times its words' mean length."""
    scaled, shifts = standardised(documents.counts)
    n = len(documents)
    sums = scaled.T @ np.ones(n) - shifts.sum()
    squares = scaled.power(2).T @ np.ones(n) - 2 * (scaled.T @ shifts) + shifts @ shifts
    return (squares - sums**2 / max(n, 1)).clip(0) / max(n - 1, 1) * documents.lengths


@dataclass(frozen=True, eq=False)
class Components:
    """The leading components of the documents' similarity matrix, which is never formed."""

    columns: Ints
    weights: Floats
    loadings: Floats
    explained: float

    @classmethod
    def fit(cls, documents: Documents, progress: Progress = silent) -> "Components":
        """The fewest that keep `EXPLAINED` of the variance, up to `MAX_COMPONENTS`."""
        columns = np.flatnonzero(documents.counts.getnnz(axis=0))
        counts = documents.counts[:, columns]
        weights = importances(Documents(counts, documents.lengths[columns]))
        progress(0)
        scaled, shifts = standardised(counts @ sp.diags(weights))
        (n, p), trace = counts.shape, np.count_nonzero(shifts)
        if not trace:
            return cls(columns, weights, np.zeros((p, 1)), 0.0)

        def similarities(vectors: Floats) -> Floats:
            products = (scaled @ (scaled.T @ vectors.T)).T - p * np.outer(vectors @ shifts, shifts)
            return products / ((p - 1) * trace)

        if n <= basis_size(MAX_COMPONENTS):
            shares, vectors = np.linalg.eigh(similarities(np.eye(n)))
            shares, vectors = shares[::-1], vectors.T[::-1]
        else:
            shares, vectors = leading_eigenpairs(similarities, n, MAX_COMPONENTS, progress)
        k = min(int(np.searchsorted(shares.cumsum(), EXPLAINED)) + 1, MAX_COMPONENTS)
        shares, vectors = shares[:k], vectors[:k].T
        vectors = vectors * np.sign(vectors[np.abs(vectors).argmax(axis=0), np.arange(k)])
        loadings = (scaled.T @ vectors - shifts @ vectors) / ((p - 1) * np.sqrt(shares * trace))
        return cls(columns, weights, loadings, float(shares.sum()))

    def project(self, documents: Documents) -> Floats:
        # Each column of the loadings sums to 0, so the documents' means drop out.
        scaled, _ = standardised(documents.counts[:, self.columns] @ sp.diags(self.weights))
        return scaled @ self.loadings


@dataclass(frozen=True, eq=False)
class QuadraticClassifier:
    """Rejects a document that scores below its cluster's floor."""

    components: Components
    box_cox: BoxCox | None
    gaussians: Gaussians
    floors: Floats

    def place(self, documents: Documents) -> Placement:
        points = self.components.project(documents)
        has_terms = documents.counts[:, self.components.columns].getnnz(axis=1) > 0
        points = self.box_cox(points) if self.box_cox else points
        scores = self.gaussians.scores(points)
        best = scores.argmax(axis=1)
        accepted = has_terms & (scores.max(axis=1) >= self.floors[best])
        return Placement(points, np.where(has_terms, best, NOWHERE), accepted)


@dataclass(frozen=True)
class PaperMethod:
    by_expressions: ClassVar[bool] = True
    families: tuple[str, ...] = tuple(FAMILIES)
    box_cox: bool = False

    def divide(self, documents: Documents, number: int | None, progress: Progress) -> Division:
        components = Components.fit(documents, stage(progress, 0, 0.3))
        points = components.project(documents.take(documents.sample(POINTS_FITTED)))
        box_cox = BoxCox.fit(points) if self.box_cox else None
        points = box_cox(points) if box_cox else points
        numbers = [number] if number else range(1, min(MAX_CLUSTERS, len(points) // 2) + 1)
        compared = compare_mixtures(points, numbers, self.families, stage(progress, 0.3, 0.9))
        if compared.best:
            gaussians = compared.best.gaussians
        elif (labels := k_means(points, number or 1)) is not None:
            gaussians = describe(points, labels, self.families)
        else:
            raise too_alike(number or 1)
        floors = np.full(len(gaussians), np.inf)
        classifier = QuadraticClassifier(components, box_cox, gaussians, floors)
        placed = classifier.place(documents)
        progress(1)
        members = placed.labels != NOWHERE
        scores = gaussians.scores(placed.points[members]).max(axis=1)
        # The margin keeps rounding from rejecting the last member itself.
        np.minimum.at(floors, placed.labels[members], scores - 1e-6)
        return Division(
            classifier, placed.points, placed.labels, "BIC", compared.bic, components.explained
        )

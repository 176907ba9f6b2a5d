"""What shows whether a cluster's division is sound: its points, their BIC and their normality."""

from dataclasses import dataclass

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.clusters.division import NOWHERE, Curves
from orangecontrib.orngtext.core.clusters.mixture import FAMILIES
from orangecontrib.orngtext.core.clusters.normality import chi_square_quantiles, normal_quantiles
from orangecontrib.orngtext.core.clusters.paper import MAX_CLUSTERS
from orangecontrib.orngtext.core.clusters.search import POINTS_FITTED, compare_mixtures
from orangecontrib.orngtext.core.clusters.tree import Cluster
from orangecontrib.orngtext.progress import Progress, silent

_POINTS_SHOWN = 3000


@dataclass(frozen=True, eq=False)
class Cloud:
    """Some documents of a cluster, by their rows in the table, on its parent's components."""

    cluster: Cluster
    rows: Ints
    points: Floats

    def plane(self, across: int, up: int) -> Floats:
        """The points on two components. One that does not exist is 0."""
        padded = np.pad(self.points, ((0, 0), (0, 1)))
        return padded.take([across, up], axis=1, mode="clip")

    def centre(self, across: int, up: int) -> Floats:
        return np.median(self.plane(across, up), axis=0)

    def outline(self, across: int, up: int) -> Floats:
        """The ellipse at two standard deviations."""
        plane = self.plane(across, up)
        variances, axes = np.linalg.eigh(np.cov(plane.T, bias=True))
        angles = np.linspace(0, 2 * np.pi, 73)
        circle = np.c_[np.cos(angles), np.sin(angles)]
        return plane.mean(axis=0) + 2 * (circle * np.sqrt(variances.clip(0))) @ axes.T

    def normal_plot(self, component: int) -> tuple[Floats, Floats]:
        return normal_quantiles(self.plane(component, 0)[:, 0])

    def chi_square_plot(self) -> tuple[Floats, Floats]:
        """Of the squared Mahalanobis distances from the cloud's own mean."""
        left, values, _ = np.linalg.svd(self.points - self.points.mean(axis=0), full_matrices=False)
        left = left[:, values > 1e-9]
        distances = (len(left) - 1) * np.square(left).sum(axis=1)
        return chi_square_quantiles(distances, max(left.shape[1], 1))


def clouds(parent: Cluster) -> list[Cloud]:
    """One for each child. Together they have at most a few thousand points."""
    assert parent.division is not None
    step, found = (len(parent.rows) - 1) // _POINTS_SHOWN + 1, []
    for child in parent.children:
        rows = child.rows[::step]
        found.append(Cloud(child, rows, parent.division.points[parent.rows.searchsorted(rows)]))
    return found


def bic_curves(parent: Cluster, progress: Progress = silent) -> Curves:
    """The BIC of mixtures on the division's components, by family and number of clusters."""
    division = parent.division
    assert division is not None
    points = division.points[division.labels != NOWHERE]
    points = points[:: len(points) // POINTS_FITTED + 1]
    most = min(max(MAX_CLUSTERS, len(parent.children)), 2 * MAX_CLUSTERS, len(points) // 2)
    return compare_mixtures(points, range(1, most + 1), list(FAMILIES), progress).bic

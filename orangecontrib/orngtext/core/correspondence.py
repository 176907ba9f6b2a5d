"""Correspondence analysis of a sparse non-negative table."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats, Mask
from orangecontrib.orngtext.core.residual_svd import residual_svd
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, silent, stage


@dataclass(frozen=True, eq=False)
class Points:
    """The rows or the columns of an analysis, in table order; 2-D arrays have a column an axis.

    A point that is not `active` did not shape the axes, so its mass and contributions are 0. It
    is projected onto them (*supplementary*), or, if it has nothing in common with the active part
    of the table, its coordinates, cos² and distance are missing.
    """

    coordinates: Floats
    """Principal coordinates."""
    masses: Floats
    contributions: Floats
    """The share of each axis's inertia that is due to the point."""
    cos2: Floats
    """The share of the point's squared distance that each axis shows."""
    distances: Floats
    """χ² distances from the centroid."""
    active: Mask

    def __len__(self) -> int:
        return len(self.masses)

    @property
    def placed(self) -> Mask:
        """Which points have coordinates."""
        return ~np.isnan(self.distances)


@dataclass(frozen=True, eq=False)
class Solution:
    """The axes of a table, and its rows and columns on them."""

    inertias: Floats
    """The inertia of each computed axis: its squared singular value."""
    total_inertia: float
    """χ² / total: the inertia of all axes, computed or not."""
    total: float
    """The sum of the active cells."""
    rows: Points
    columns: Points

    @property
    def shares(self) -> Floats:
        """Each axis's share of the total inertia."""
        return self.inertias / self.total_inertia

    def plane_contributions(self, points: Points, axes: Sequence[int]) -> Floats:
        """Each point's share of the inertia of some axes (counted from 0) taken together."""
        inertias = self.inertias[list(axes)]
        return points.contributions[:, list(axes)] @ (inertias / inertias.sum())

    def project_rows(self, table: sp.csr_matrix) -> Points:
        """Rows with this analysis's columns, as supplementary points."""
        return _supplementary(table, self.columns, self.inertias)


def analyse(
    table: sp.csr_matrix,
    axes: int = 20,
    *,
    rows_aside: Mask | None = None,
    columns_aside: Mask | None = None,
    progress: Progress = silent,
) -> Solution:
    """The first `axes` axes of `table`: finite, non-negative floats with no cell stored twice.

    Rows and columns that are set aside become supplementary points.
    """
    rows = np.ones(table.shape[0], bool) if rows_aside is None else ~rows_aside
    columns = np.ones(table.shape[1], bool) if columns_aside is None else ~columns_aside
    row_sums, column_sums = rows * (table @ columns), columns * (table.T @ rows)
    rows, columns = row_sums > 0, column_sums > 0
    _require_two(rows, "rows")
    _require_two(columns, "columns")
    total = float(row_sums.sum())
    row_masses, column_masses = row_sums[rows] / total, column_sums[columns] / total
    row_roots, column_roots = np.sqrt(row_masses), np.sqrt(column_masses)

    active = table if rows.all() else table[rows]
    active = active if columns.all() else active[:, columns]
    cells = active.data / np.repeat(total * row_roots, np.diff(active.indptr))
    cells /= column_roots[active.indices]
    scaled = _with_cells(active, cells)
    triplets = residual_svd(scaled, row_roots, column_roots, axes, stage(progress, 0.02, 0.97))
    if not len(triplets.values):
        raise TextError(
            "All rows have the same profile, so there is no axis to draw. "
            "Correspondence analysis needs rows that differ in their proportions."
        )

    squares = _with_cells(active, cells**2)
    row_inertias = squares @ np.ones(len(column_masses)) - row_masses
    column_inertias = squares.T @ np.ones(len(row_masses)) - column_masses
    inertias = triplets.values**2
    row_points = _active(triplets.rows, triplets.values, row_masses, row_inertias, rows)
    column_points = _active(
        triplets.columns, triplets.values, column_masses, column_inertias, columns
    )
    if not rows.all():
        _fill(row_points, _supplementary(table[~rows], column_points, inertias))
    if not columns.all():
        _fill(column_points, _supplementary(table[:, ~columns].T.tocsr(), row_points, inertias))
    progress(1)
    total_inertia = max(float(row_inertias.sum()), float(inertias.sum()))
    return Solution(inertias, total_inertia, total, row_points, column_points)


def _require_two(active: Mask, kind: str) -> None:
    if active.sum() < 2:
        raise TextError(
            f"Correspondence analysis needs two {kind} that are not empty or set aside, but the "
            f"table has {active.sum()} (of {len(active):,}). Add data, or remove less of it."
        )


def _with_cells(pattern: sp.csr_matrix, cells: Floats) -> sp.csr_matrix:
    return sp.csr_matrix((cells, pattern.indices, pattern.indptr), pattern.shape)


def _cos2(coordinates: Floats, squared_distances: Floats) -> Floats:
    # A point at the centroid has no direction, so no axis shows any of it.
    divisors = np.where(squared_distances < 1e-13, np.inf, squared_distances)
    return np.minimum(coordinates**2 / divisors[:, None], 1)


def _active(
    vectors: Floats, values: Floats, masses: Floats, inertias: Floats, active: Mask
) -> Points:
    """The active points' statistics, with zeros in the places of the others."""

    def spread(statistic: Floats) -> Floats:
        if active.all():
            return statistic
        full = np.zeros((len(active), *statistic.shape[1:]))
        full[active] = statistic
        return full

    coordinates = vectors * values
    coordinates /= np.sqrt(masses)[:, None]
    squared_distances = np.maximum(inertias / masses, 0)
    return Points(
        coordinates=spread(coordinates),
        masses=spread(masses),
        contributions=spread(vectors**2),
        cos2=spread(_cos2(coordinates, squared_distances)),
        distances=spread(np.sqrt(squared_distances)),
        active=active,
    )


def _supplementary(table: sp.csr_matrix, others: Points, inertias: Floats) -> Points:
    """Each row of `table` at its profile × the standard coordinates of the active `others`."""
    standard = np.where(others.active[:, None], others.coordinates / np.sqrt(inertias), 0)
    weights = others.active / np.where(others.active, others.masses, 1)
    sums = table @ others.active
    sums[sums == 0] = np.nan
    coordinates = table @ standard / sums[:, None]
    squared_distances = np.maximum(_with_cells(table, table.data**2) @ weights / sums**2 - 1, 0)
    return Points(
        coordinates=coordinates,
        masses=np.zeros(len(sums)),
        contributions=np.zeros(coordinates.shape),
        cos2=_cos2(coordinates, squared_distances),
        distances=np.sqrt(squared_distances),
        active=np.zeros(len(sums), bool),
    )


def _fill(points: Points, supplementary: Points) -> None:
    points.coordinates[~points.active] = supplementary.coordinates
    points.cos2[~points.active] = supplementary.cos2
    points.distances[~points.active] = supplementary.distances

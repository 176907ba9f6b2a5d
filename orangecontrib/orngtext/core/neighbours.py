"""What a distance matrix says at a glance."""

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.progress import Progress, parallel_map, silent

_ROWS_AT_ONCE = 64


def nearest(distances: Floats, progress: Progress = silent) -> Ints:
    """For each of two or more rows, the nearest other one; of equally near ones, the first."""

    def search(top: int) -> Ints:
        block = distances[top : top + _ROWS_AT_ONCE].copy()
        np.fill_diagonal(block[:, top:], np.inf)
        return block.argmin(axis=1)

    return np.concatenate(parallel_map(search, range(0, len(distances), _ROWS_AT_ONCE), progress))


def closest_pairs(distances: Floats, neighbours: Ints) -> Ints:
    """Each row with its neighbour, as a pair in ascending order, once; the closest first."""
    rows = np.arange(len(neighbours))
    pairs = np.unique(np.sort(np.column_stack([rows, neighbours])), axis=0)
    return pairs[np.argsort(distances[*pairs.T], kind="stable")]


def among_sample(distances: Floats, size: int) -> Floats:
    """The distances of all pairs among at most `size` evenly spaced rows."""
    rows = np.linspace(0, len(distances) - 1, min(size, len(distances))).round().astype(int)
    first, second = np.triu_indices(len(rows), 1)
    return distances[rows[first], rows[second]]

"""Cosine distances between all pairs of sparse rows."""

import numpy as np
import scipy.sparse as sp
from threadpoolctl import threadpool_limits

from orangecontrib.orngtext.core.arrays import Floats
from orangecontrib.orngtext.core.weighting import normalised
from orangecontrib.orngtext.progress import Progress, parallel_map, silent

_DENSE_SHARE = 0.03
_ROWS_AT_ONCE = 256
_COLUMNS_AT_ONCE = 2048


def cosine_distances(matrix: sp.csr_matrix, progress: Progress = silent) -> Floats:
    """1 − cosine, in single precision. A zero row is at 1 from every other."""
    size = matrix.shape[0]
    unit = normalised(matrix, "L2").astype(np.float32)
    rows_with = np.bincount(unit.indices, minlength=unit.shape[1])
    # Common terms link most pairs, which suits BLAS; rare ones link few; single ones link none.
    is_common = rows_with > max(_DENSE_SHARE * size, 30)
    common, rare = unit[:, is_common].toarray(), unit[:, ~is_common & (rows_with > 1)]
    starts = range(0, size, _COLUMNS_AT_ONCE)
    rare_columns = {start: rare[start : start + _COLUMNS_AT_ONCE].T.tocsr() for start in starts}
    distances = np.empty((size, size), np.float32)

    def fill(top: int) -> None:
        rows = slice(top, min(top + _ROWS_AT_ONCE, size))
        rare_rows = rare[rows]
        for left in range(0, rows.stop, _COLUMNS_AT_ONCE):
            columns = slice(left, min(left + _COLUMNS_AT_ONCE, rows.stop))
            block = (rare_rows @ rare_columns[left]).toarray()[:, : columns.stop - left]
            block += common[rows] @ common[columns].T
            block = np.maximum(1 - block, 0)
            distances[rows, columns] = block
            distances[columns, rows] = block.T
        # Rounding may differ between the two halves of the square on the diagonal.
        square = distances[rows, rows]
        square[:] = np.tril(square, -1) + np.tril(square, -1).T

    with threadpool_limits(1, "blas"):
        # From the top, so that each step takes a little more memory and Cancel comes soon.
        parallel_map(fill, range(0, size, _ROWS_AT_ONCE), lambda share: progress(share**2))
    return distances

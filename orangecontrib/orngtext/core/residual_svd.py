"""The singular triplets of a table's standardised residuals, which are never formed if large.

With A = Dr^−½ P Dc^−½, the residuals are A − √r √cᵀ: a sparse matrix minus a rank-one term.
"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats
from orangecontrib.orngtext.core.eigen import basis_size, equal_runs, leading_eigenpairs
from orangecontrib.orngtext.progress import THREADS, Progress

_LEAST_INERTIA = 1e-13  # below this an axis is rounding error
_DENSE_WORK = 2e7  # rows × columns × the smaller of them, up to which LAPACK's SVD is quick
_CELLS_PER_THREAD = 100_000


@dataclass(frozen=True)
class Triplets:
    """Singular values, falling, and the unit vectors of rows and of columns, an axis a column."""

    values: Floats
    rows: Floats
    columns: Floats


def residual_svd(
    scaled: sp.csr_matrix, row_roots: Floats, column_roots: Floats, count: int, progress: Progress
) -> Triplets:
    """At most `count` leading triplets of `scaled` − `row_roots` `column_roots`ᵀ."""
    height, width = scaled.shape
    count = min(count, height - 1, width - 1)
    if height * width * min(height, width) <= _DENSE_WORK:
        residuals = scaled.toarray() - np.outer(row_roots, column_roots)
        rows, values, columns = np.linalg.svd(residuals, full_matrices=False)
        real = values**2 > _LEAST_INERTIA
        values, rows, columns = values[real], rows[:, real], columns[real].T
    elif width <= height:
        values, rows, columns = _of_tall(scaled, column_roots, count, progress)
    else:
        values, columns, rows = _of_tall(scaled.T.tocsr(), row_roots, count, progress)
    turn = _orientation(values, columns, count)
    return Triplets(values[:count], rows @ turn, columns @ turn)


def _of_tall(
    tall: sp.csr_matrix, roots: Floats, count: int, progress: Progress
) -> tuple[Floats, Floats, Floats]:
    """Singular values and the long and short vectors, from the short side's Gram matrix."""
    if len(roots) <= 2 * basis_size(count):
        gram = (tall.T @ tall).toarray() - np.outer(roots, roots)
        inertias, vectors = np.linalg.eigh(gram)
        inertias, vectors = inertias[::-1], vectors.T[::-1]
        last = next(run.stop for run in equal_runs(inertias) if run.stop >= count)
        inertias, vectors = inertias[:last], vectors[:last]
    else:
        inertias, vectors = _gram_eigenpairs(tall, roots, count, progress)
    real = inertias > _LEAST_INERTIA
    values = np.sqrt(inertias[real])
    short = np.ascontiguousarray(vectors[real].T)
    short -= np.outer(roots, roots @ short)
    return values, tall @ (short / values), short


def _gram_eigenpairs(
    tall: sp.csr_matrix, roots: Floats, count: int, progress: Progress
) -> tuple[Floats, Floats]:
    # Rows in order of length make the product's branches predictable, and so a fifth faster.
    order = np.argsort(np.diff(tall.indptr), kind="stable")
    threads = int(np.clip(tall.nnz // _CELLS_PER_THREAD, 1, THREADS))
    slabs = [tall[order[first::threads]] for first in range(threads)]
    pairs = [(slab, slab.T) for slab in slabs]

    def product(pair: tuple[sp.csr_matrix, sp.csc_matrix], vectors: Floats) -> Floats:
        slab, transposed = pair
        if len(vectors) > 4:  # scipy's kernel for several vectors only pays from here on
            return np.ascontiguousarray((transposed @ (slab @ vectors.T)).T)
        return np.array([transposed @ (slab @ vector) for vector in vectors])

    with ThreadPoolExecutor(threads) as pool:

        def apply(vectors: Floats) -> Floats:
            others = [pool.submit(product, pair, vectors) for pair in pairs[1:]]
            images = product(pairs[0], vectors)
            images -= np.outer(vectors @ roots, roots)
            for other in others:
                images += other.result()
            return images

        return leading_eigenpairs(apply, len(roots), count, progress)


def _orientation(values: Floats, columns: Floats, count: int) -> Floats:
    """The turn that points each axis at the column that contributes most to it.

    For a lone singular value that only settles the sign. Equal values share a space in which any
    axes would do, and the same rule picks them one after another. Row order plays no part.
    """
    turn = np.zeros((len(values), min(count, len(values))))
    for run in equal_runs(values**2):
        rest = columns[:, run]
        for axis in range(run.start, min(run.stop, count)):
            shares = np.einsum("ij,ij->i", rest, rest)
            leader = np.argmax(shares >= shares.max() * (1 - 1e-7))
            turn[run, axis] = rest[leader] / np.sqrt(shares[leader])
            if axis + 1 < run.stop:
                rest = rest - np.outer(rest @ turn[run, axis], turn[run, axis])
    return turn

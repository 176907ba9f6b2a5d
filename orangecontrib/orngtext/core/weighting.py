"""From counts to the values of features."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats
from orangecontrib.orngtext.errors import choose


def row_sums(matrix: sp.csr_matrix, values: Floats) -> Floats:
    """Each row's sum, with `values` in place of the matrix's own."""
    return _with_values(matrix, values) @ np.ones(matrix.shape[1])


NORMS: dict[str, Callable[[sp.csr_matrix], Floats]] = {
    "L1": lambda matrix: row_sums(matrix, np.abs(matrix.data)),
    "L2": lambda matrix: np.sqrt(row_sums(matrix, np.square(matrix.data))),
}


def normalised(matrix: sp.csr_matrix, norm: str) -> sp.csr_matrix:
    """Rows scaled to length 1. A zero row stays zero."""
    lengths = choose("norm", norm, NORMS)(matrix)
    divisors = np.repeat(np.where(lengths > 0, lengths, 1), np.diff(matrix.indptr))
    return _with_values(matrix, matrix.data / divisors)


@dataclass(frozen=True)
class Weighting:
    """Presence in place of counts, then TF-IDF, then a norm; each is optional."""

    binary: bool = False
    tfidf: bool = False
    norm: str | None = None

    def __post_init__(self) -> None:
        if self.norm is not None:
            choose("norm", self.norm, NORMS)

    def __str__(self) -> str:
        values = "presence" if self.binary else "counts"
        if self.tfidf:
            values = "TF-IDF of presence" if self.binary else "TF-IDF"
        return f"{values}, {self.norm.upper()}-normalised" if self.norm else values

    def idf(self, counts: sp.csr_matrix) -> Floats | None:
        """What TF-IDF learns from the training documents. A term in none of them weighs 0."""
        if not self.tfidf:
            return None
        documents = np.bincount(counts.indices, minlength=counts.shape[1])
        ratios = np.divide(counts.shape[0], documents, np.ones(len(documents)), where=documents > 0)
        return np.log(ratios)

    def apply(self, counts: sp.csr_matrix, idf: Floats | None) -> sp.csr_matrix:
        values = _with_values(counts, np.ones(counts.nnz)) if self.binary else counts
        if idf is not None:
            values = _with_values(values, normalised(values, "L1").data * idf.take(values.indices))
        return normalised(values, self.norm) if self.norm else values


def _with_values(matrix: sp.csr_matrix, values: Floats) -> sp.csr_matrix:
    return sp.csr_matrix((values, matrix.indices, matrix.indptr), matrix.shape)

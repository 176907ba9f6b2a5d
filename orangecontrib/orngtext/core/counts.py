"""Document-by-term count matrices."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import (
    ITEMS_AT_ONCE,
    Ints,
    Mask,
    alphabetical,
    batches,
    by_column,
    index_in,
    joined,
    look_up,
    offsets_of,
)
from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.progress import Progress, parallel_map, silent


@dataclass(frozen=True, eq=False)
class TermCounts:
    """How often each of some distinct terms occurs in each document."""

    terms: list[str]
    matrix: sp.csr_matrix

    def document_frequencies(self) -> Ints:
        return np.bincount(self.matrix.indices, minlength=len(self.terms))

    def keep(self, kept: Mask) -> "TermCounts":
        columns = np.flatnonzero(kept)
        return TermCounts([self.terms[i] for i in columns.tolist()], self.matrix[:, columns])

    def over(self, terms: Sequence[str]) -> sp.csr_matrix:
        """The matrix with a column for each of these distinct terms instead."""
        columns = index_in(self.terms, terms).take(self.matrix.indices)
        known = columns >= 0
        starts = offsets_of(known).take(self.matrix.indptr)
        shape = self.matrix.shape[0], len(terms)
        matrix = sp.csr_matrix((self.matrix.data[known], columns[known], starts), shape)
        matrix.sort_indices()
        return matrix


@dataclass(frozen=True, eq=False)
class Rows:
    """The counts of some documents, laid out as in a CSR matrix but in the narrowest types."""

    counts: Ints
    columns: Ints
    lengths: Ints


def count_words(words: Words, progress: Progress = silent) -> TermCounts:
    """The counts of the content words' terms, in alphabetical order."""
    terms, tokens = pa.array(words.terms, pa.large_string()), words.written
    order = alphabetical(terms)
    order = order[words.is_content[order]]
    width = len(order)
    column_of = np.full(len(terms), width, np.int32)
    column_of[order] = np.arange(width)
    column_of = column_of.take(words.term_of)

    def count(rows: slice) -> Rows:
        offsets = tokens.offsets[rows.start : rows.stop + 1]
        columns = column_of.take(tokens.ids[offsets[0] : offsets[-1]])
        return count_rows(columns, offsets - offsets[0], width)

    parts = parallel_map(count, batches(tokens.offsets, max(ITEMS_AT_ONCE, 2 * width)), progress)
    return TermCounts(terms.take(order).to_pylist(), stack(parts, width))


def count_rows(columns: Ints, offsets: Ints, width: int) -> Rows:
    """Counts from the column of every token (`width` for none) and where each document starts."""
    ones = np.ones(len(columns), np.int32)
    counts = by_column(ones, columns, offsets, width + 1)
    counts.sum_duplicates()
    parts = counts.data, counts.indices, counts.indptr[:-1]
    rows = sp.csc_matrix(parts, (len(offsets) - 1, width)).tocsr()
    narrow = rows.data.astype(np.min_scalar_type(rows.data.max(initial=0)))
    return Rows(narrow, rows.indices.astype(np.min_scalar_type(width)), np.diff(rows.indptr))


def stack(parts: Sequence[Rows], width: int, places: Sequence[Ints] = ()) -> sp.csr_matrix:
    """All the rows as one matrix. `places` tells, for each part, where its columns go."""
    starts = offsets_of([len(part.counts) for part in parts])
    data, indices = np.empty(starts[-1]), np.empty(starts[-1], np.int32)

    def fill(index: int) -> None:
        part, cells = parts[index], slice(starts[index], starts[index + 1])
        data[cells] = part.counts
        indices[cells] = look_up(places[index], part.columns) if places else part.columns

    parallel_map(fill, range(len(parts)))
    offsets = offsets_of(joined([part.lengths for part in parts]))
    return sp.csr_matrix((data, indices, offsets), (len(offsets) - 1, width))

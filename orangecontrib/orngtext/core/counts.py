"""Document-by-term count matrices."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import (
    Ints,
    Mask,
    alphabetical,
    batches,
    index_in,
    offsets_of,
    run_starts,
)
from orangecontrib.orngtext.core.tokens import Tokens
from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.progress import Progress, parallel_map, silent

_TOKENS_AT_ONCE = 250_000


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


def count_words(words: Words, progress: Progress = silent) -> TermCounts:
    """The counts of the content words' terms, in alphabetical order."""
    order = alphabetical(words.terms)
    order = order[words.is_content[order]]
    column_of = np.full(len(words.terms), -1, np.int32)
    column_of[order] = np.arange(len(order))
    matrix = count_types(words.written, column_of.take(words.term_of), len(order), progress)
    return TermCounts([words.terms[i] for i in order.tolist()], matrix)


def count_types(
    tokens: Tokens, column_of: Ints, width: int, progress: Progress = silent
) -> sp.csr_matrix:
    """Counts in which type `i` goes to the column `column_of[i]`, or nowhere if that is -1."""

    def count(rows: slice) -> sp.csr_matrix:
        offsets = tokens.offsets[rows.start : rows.stop + 1]
        columns = column_of.take(tokens.ids[offsets[0] : offsets[-1]])
        return count_rows(columns, np.diff(offsets), width)

    return stack(parallel_map(count, batches(tokens.offsets, _TOKENS_AT_ONCE), progress), width)


def count_rows(columns: Ints, lengths: Ints, width: int) -> sp.csr_matrix:
    """Counts from the column of every token (-1 for none) and the length of every document."""
    shift = width.bit_length()
    kind: type = np.int32 if (len(lengths) + 1) << shift < 2**31 else np.int64
    row_keys: Ints = np.arange(len(lengths) + 1, dtype=kind) << shift
    # A column of -1 makes the whole key -1, which sorts to the front and is cut off.
    keys = np.repeat(row_keys[:-1], lengths) | columns
    keys.sort()
    keys = keys[np.searchsorted(keys, kind(0)) :]
    starts = run_starts(keys)
    counts = np.diff(starts, append=len(keys)).astype(float)
    keys = keys.take(starts)
    parts = counts, keys & ((1 << shift) - 1), np.searchsorted(keys, row_keys)
    return sp.csr_matrix(parts, (len(lengths), width))


def stack(parts: Sequence[sp.csr_matrix], width: int) -> sp.csr_matrix:
    """The rows of all the matrices, of which there may be none."""
    return sp.vstack(parts, "csr") if parts else sp.csr_matrix((0, width))

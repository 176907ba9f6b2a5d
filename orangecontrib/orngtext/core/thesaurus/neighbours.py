"""Comparing words, a block of them at a time, so that memory stays bounded."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask, batches, offsets_of
from orangecontrib.orngtext.core.thesaurus.similarities import Similarity
from orangecontrib.orngtext.core.thesaurus.spelling import favour
from orangecontrib.orngtext.core.thesaurus.vectors import Vectors
from orangecontrib.orngtext.progress import Progress, parallel_map, silent

_STEPS_AT_ONCE = 600_000


@dataclass(frozen=True, eq=False)
class Ranking:
    """The neighbours of some words, best first: those of word `i` are at `offsets[i:i + 2]`."""

    offsets: Ints
    neighbours: Ints
    similarities: Floats

    def lists(self) -> list[Ints]:
        return [self.neighbours[start:end] for start, end in pairwise(self.offsets)]


class Space:
    """Words, named by their rows in `vectors`, and how they are compared.

    Neighbours have a bit of `tags` in common. `spelling` is None or from `spelling_vectors`.
    """

    def __init__(
        self,
        vectors: Vectors,
        similarity: Similarity,
        tags: Ints,
        spelling: sp.csr_matrix | None = None,
    ) -> None:
        self.vectors, self.similarity, self.tags = vectors, similarity, tags
        words = vectors.by_word
        self._signed = bool(words.data.min(initial=0) < 0)
        self._sizes = _row_sums(words, similarity.size(words.data))
        self._alone = _row_sums(words, similarity.alone(words.data)) if self._signed else None
        self._lengths = np.diff(words.indptr)
        self._steps = _row_sums(words, np.diff(vectors.by_context.indptr).take(words.indices))
        self._spelling = None if spelling is None else (spelling, spelling.T.tocsr())
        canonical = vectors.canonical
        self._canonical = None if canonical is None else (canonical, canonical.T.tocsr())

    def __len__(self) -> int:
        return len(self.tags)

    def rank(
        self, rows: Ints, n: int, tags: Ints | None = None, progress: Progress = silent
    ) -> Ranking:
        """The `n` best neighbours of each word, or of its `tags`. Ties go to the earlier row."""
        wanted = self.tags.take(rows) if tags is None else tags

        def best(part: slice) -> tuple[Ints, Ints, Floats]:
            own = rows[part]
            allowed = (wanted[part, None] & self.tags).astype(bool)
            allowed[np.arange(len(own)), own] = False
            if self._canonical is None:
                overlaps = self._overlaps(own)
            else:
                allowed &= self.candidates(own)
                overlaps = self._overlaps_with(own, allowed)
            allowed &= overlaps != 0
            return _best(self._similarities(own, overlaps), allowed, n)

        none = np.empty(0, int), np.empty(0, np.int32), np.empty(0, np.float32)
        parts = zip(none, *parallel_map(best, self._blocks(rows), progress), strict=True)
        lengths, neighbours, similarities = map(np.concatenate, parts)
        return Ranking(offsets_of(lengths), neighbours, similarities)

    def between(self, rows: Ints, progress: Progress = silent) -> Floats:
        """The similarity of every two of some words, whatever their tags."""

        def block(part: slice) -> Floats:
            return self._similarities(rows[part], self._overlaps(rows[part]))[:, rows]

        blocks = parallel_map(block, self._blocks(rows), progress)
        return np.vstack([np.empty((0, len(rows)), np.float32), *blocks])

    def candidates(self, rows: Ints) -> Mask:
        """For each of some words, the words that the approximation compares it with."""
        assert self._canonical is not None
        by_word, by_context = self._canonical
        found = (by_word[rows] @ by_context).toarray()
        # A word that shares no canonical context would have no neighbours at all.
        found[np.arange(len(rows)), rows] = False
        found[~found.any(axis=1)] = True
        return found

    def shared(self, row: int, other: int) -> tuple[Ints, Floats]:
        """The contexts of both words with their shares of the overlap, the largest first."""
        u, v = self.vectors.by_word[row], self.vectors.by_word[other]
        contexts, in_u, in_v = np.intersect1d(u.indices, v.indices, True, return_indices=True)
        parts = self.similarity.shared(u.data[in_u], v.data[in_v], self._signed)
        order = np.argsort(-parts, kind="stable")[: np.count_nonzero(parts > 0)]
        return contexts.take(order), parts.take(order) / parts.take(order).sum()

    def _blocks(self, rows: Ints) -> list[slice]:
        steps = self._steps.take(rows).astype(np.int64) + len(self)
        return batches(offsets_of(steps), _STEPS_AT_ONCE)

    def _overlaps(self, rows: Ints) -> Floats:
        """With all words, through the words that each context has."""
        own = self.vectors.by_word[rows]
        met = self.vectors.by_context[own.indices]
        parts = self.similarity.shared(
            np.repeat(own.data, np.diff(met.indptr)), met.data, self._signed
        )
        # A word is met once for each shared context, and `toarray` adds those entries up.
        entries = parts, met.indices, met.indptr.take(own.indptr)
        return sp.csr_matrix(entries, (len(rows), len(self))).toarray()

    def _overlaps_with(self, rows: Ints, chosen: Mask) -> Floats:
        """With at least the chosen words: pair by pair, where that takes fewer steps."""
        words = self.vectors.by_word
        is_direct = chosen @ self._lengths < self._steps.take(rows)
        overlaps = np.zeros(chosen.shape, np.float32)
        overlaps[~is_direct] = self._overlaps(rows[~is_direct])
        for index in np.flatnonzero(is_direct):
            others = np.flatnonzero(chosen[index])
            theirs = words[others]
            own = words[rows[index]].toarray().ravel().take(theirs.indices)
            parts = self.similarity.shared(own, theirs.data, self._signed)
            overlaps[index, others] = _row_sums(theirs, parts * (own != 0))
        return overlaps

    def _similarities(self, rows: Ints, overlaps: Floats) -> Floats:
        if self._alone is not None:
            overlaps = overlaps + self._alone[rows, None] + self._alone
        similarities = self.similarity.of(overlaps, self._sizes[rows, None], self._sizes)
        if self._spelling is not None:
            by_word, by_run = self._spelling
            favour(similarities, by_word[rows] @ by_run)
        return similarities


def _row_sums(matrix: sp.csr_matrix, values: Floats | Ints) -> Floats:
    """The sum for each row of some values, one for each entry, added in the entries' order."""
    entries = values.astype(np.float32, copy=False), matrix.indices, matrix.indptr
    return sp.csr_matrix(entries, matrix.shape) @ np.ones(matrix.shape[1], np.float32)


def _best(similarities: Floats, allowed: Mask, n: int) -> tuple[Ints, Ints, Floats]:
    """How many neighbours each row has, their columns, and their similarities."""
    n = min(n, similarities.shape[1])
    similarities = np.where(allowed, similarities, -np.inf)
    lowest = np.partition(similarities, -n)[:, -n, None]
    found = np.flatnonzero(allowed & (similarities >= lowest))
    rows, columns = np.divmod(found, similarities.shape[1])
    values = similarities.take(found)
    lengths = np.bincount(rows, minlength=len(similarities))
    ranks = np.arange(len(rows)) - offsets_of(lengths).take(rows)
    order = np.lexsort((-values, rows))[ranks < n]
    return lengths.clip(max=n), columns.take(order).astype(np.int32), values.take(order)

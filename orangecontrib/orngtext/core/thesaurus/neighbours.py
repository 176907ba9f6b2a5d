"""Comparing words, a block of them at a time, so that memory stays bounded."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask, batches, offsets_of, stable_order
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

    Neighbours have a bit of `tags` in common. `sides` gives each relation's group, and words must
    overlap in every group to be very alike. `spelling` is None or from `spelling_vectors`.
    """

    def __init__(
        self,
        vectors: Vectors,
        similarity: Similarity,
        tags: Ints,
        sides: Sequence[int],
        spelling: sp.csr_matrix | None = None,
    ) -> None:
        self.vectors, self.similarity, self.tags = vectors, similarity, tags
        self._words = words = vectors.by_context.T.tocsr()
        groups, group_of = np.unique(sides, return_inverse=True)
        self._side_of = group_of.astype(np.int32).take(vectors.relations)
        self._sides = np.eye(len(groups), dtype=np.float32)[self._side_of]
        self._signed = bool(words.data.min(initial=0) < 0)
        self._sizes = self._balanced(self._side_sums(words, similarity.size(words.data)))
        self._alone = self._side_sums(words, similarity.alone(words.data)) if self._signed else None
        breadths = np.diff(vectors.by_context.indptr).astype(np.float32)
        self._steps = self._side_sums(words, breadths.take(words.indices)).sum(axis=0)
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
            allowed &= overlaps.any(axis=0)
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

    def shared(self, row: int, other: int, n: int) -> tuple[Ints, Floats]:
        """The `n` contexts that add most to two words' overlap, and their shares of it."""
        u, v = self._words[row], self._words[other]
        contexts, in_u, in_v = np.intersect1d(u.indices, v.indices, True, return_indices=True)
        parts = self.similarity.shared(u.data[in_u], v.data[in_v], self._signed)
        order = np.argsort(-parts, kind="stable")[: np.count_nonzero(parts > 0)]
        return contexts.take(order[:n]), parts.take(order[:n]) / parts.take(order).sum()

    def _blocks(self, rows: Ints) -> list[slice]:
        steps = self._steps.take(rows).astype(np.int64) + len(self)
        return batches(offsets_of(steps), _STEPS_AT_ONCE)

    def _overlaps(self, rows: Ints) -> Floats:
        """By side, row and other word; found through the words that each context has."""
        own, sides = self._words[rows], self._sides.shape[1]
        # The rows' entries are put in order of side, then of row.
        owners = np.repeat(np.arange(len(rows)), np.diff(own.indptr))
        order, groups = stable_order(self._side_of.take(own.indices) * len(rows) + owners)
        met = self.vectors.by_context[own.indices.take(order)]
        weights = np.repeat(own.data.take(order), np.diff(met.indptr))
        starts = met.indptr.take(np.searchsorted(groups, np.arange(sides * len(rows) + 1)))
        # A word is met once for each shared context, and `toarray` adds those entries up.
        entries = self.similarity.shared(weights, met.data, self._signed), met.indices, starts
        summed = sp.csr_matrix(entries, (sides * len(rows), len(self))).toarray()
        return summed.reshape(sides, len(rows), len(self))

    def _overlaps_with(self, rows: Ints, chosen: Mask) -> Floats:
        """`_overlaps` with at least the chosen words: pair by pair, if that is less work."""
        is_direct = chosen @ np.diff(self._words.indptr) < self._steps.take(rows)
        overlaps = np.zeros((self._sides.shape[1], *chosen.shape), np.float32)
        overlaps[:, ~is_direct] = self._overlaps(rows[~is_direct])
        weights = np.zeros(self._words.shape[1], np.float32)
        for index in np.flatnonzero(is_direct):
            others = np.flatnonzero(chosen[index])
            own, theirs = self._words[rows[index]], self._words[others]
            weights[own.indices] = own.data
            parts = self.similarity.shared(weights.take(theirs.indices), theirs.data, self._signed)
            overlaps[:, index, others] = self._side_sums(theirs, parts)
            weights[own.indices] = 0
        return overlaps

    def _similarities(self, rows: Ints, overlaps: Floats) -> Floats:
        if self._alone is not None:
            overlaps += self._alone[:, rows, None] + self._alone[:, None]
        sizes = self._sizes
        similarities = self.similarity.of(self._balanced(overlaps), sizes[rows, None], sizes)
        if self._spelling is not None:
            by_word, by_start = self._spelling
            favour(similarities, by_word[rows] @ by_start)
        return similarities

    def _side_sums(self, words: sp.csr_matrix, values: Floats) -> Floats:
        """For each side and word, the sum of some values, of which each entry has one."""
        return (sp.csr_matrix((values, words.indices, words.indptr), words.shape) @ self._sides).T

    def _balanced(self, sums: Floats) -> Floats:
        """The sides' total, less the more unequal they are: a power mean, with the exponent 1/4.

        It overwrites `sums`. Negative sums have no such mean, so signed weights are just added.
        """
        if len(sums) == 1 or self._signed:
            return sums.sum(axis=0)
        roots = np.sqrt(np.sqrt(sums, out=sums), out=sums).sum(axis=0)
        return np.square(np.square(roots, out=roots), out=roots) / len(sums) ** 3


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

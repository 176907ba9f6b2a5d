"""The one n-gram counter: which runs of types recur, and where."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from orangecontrib.orngtext.core.arrays import (
    Ints,
    Mask,
    batches,
    index_in,
    number,
    offsets_of,
    run_starts,
    spread,
    stable_order,
)
from orangecontrib.orngtext.core.tokens import BOUNDARY, Tokens
from orangecontrib.orngtext.progress import Progress, parallel_map, silent, stage

_TOKENS_AT_ONCE = 500_000


@dataclass(frozen=True, eq=False)
class Ngrams:
    """Some distinct runs of `n` types, each with all the positions where it starts.

    Those of n-gram `i` are `positions[offsets[i]:offsets[i + 1]]`, in the text's order.
    """

    tokens: Tokens
    n: int
    positions: Ints
    offsets: Ints

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @cached_property
    def counts(self) -> Ints:
        return np.diff(self.offsets)

    @cached_property
    def first(self) -> Ints:
        """Where each n-gram first occurs."""
        return self.positions.take(self.offsets[:-1])

    @cached_property
    def words(self) -> Ints:
        """The type ids, a row for each n-gram."""
        return self.tokens.ids[self.first[:, None] + np.arange(self.n)]

    def owners(self) -> Ints:
        """Which n-gram each of `positions` belongs to."""
        return np.repeat(np.arange(len(self), dtype=np.int32), self.counts)

    def take(self, chosen: Ints | Mask) -> "Ngrams":
        """The chosen n-grams, in the order given."""
        counts = self.counts[chosen]
        positions = self.positions.take(spread(self.offsets[:-1][chosen], counts))
        return Ngrams(self.tokens, self.n, positions, offsets_of(counts))

    def document_counts(self) -> Ints:
        """In how many documents each n-gram occurs."""
        is_new = np.diff(self.tokens.documents_at(self.positions), prepend=-1) != 0
        is_new[self.offsets[:-1]] = True
        return np.diff(offsets_of(is_new).take(self.offsets))

    def usual_positions(self, written: Tokens) -> Ints:
        """Where each n-gram stands in its commonest spelling, capitals counting a little less.

        A phrase in capitals throughout is mostly from a headline, and counts far less.
        """
        spellings, capitals = self.owners(), np.zeros(len(self.positions), np.int16)
        has_upper, has_lower = written.types_like(r"\p{Lu}"), written.types_like(r"\p{Ll}")
        has_capitals = has_upper.astype(np.int16) + ~has_lower
        for offset in range(self.n):
            ids = written.ids.take(self.positions + offset)
            spellings, _ = number(spellings.astype(np.int64) * len(written.types) + ids)
            capitals += has_capitals.take(ids)
        weights = np.where(capitals == 2 * self.n, 1, 10) if self.n > 1 else 1
        votes = np.bincount(spellings).take(spellings) * weights - capitals / (2 * self.n + 1)
        best = np.maximum.reduceat(votes, self.offsets[:-1]) if len(self) else votes
        winners = np.flatnonzero(votes == np.repeat(best, self.counts))
        return self.positions.take(winners.take(np.searchsorted(winners, self.offsets[:-1])))


class NgramCounter:
    """The n-grams seen at least `min_count` times, of any length, counted when first asked for.

    None crosses a boundary. An n-gram is frequent only if its two halves are, so each length
    looks at fewer positions than the one before.
    """

    def __init__(self, tokens: Tokens, min_count: int = 1) -> None:
        self.tokens = tokens
        self.min_count = max(min_count, 1)
        self.frequencies = tokens.frequencies()
        self.frequencies[BOUNDARY] = 0
        self.total = int(self.frequencies.sum())
        self._ngrams: dict[int, Ngrams] = {}
        self._indices: dict[int, Ints] = {}

    def ngrams(self, n: int, progress: Progress = silent) -> Ngrams:
        if n not in self._ngrams:
            if n > 2:
                self.ngrams(n - 1, stage(progress, 0, 0.5))
            self._ngrams[n] = self._count(n, stage(progress, 0.5, 1))
        return self._ngrams[n]

    def indices(self, n: int) -> Ints:
        """For every position, the index in `ngrams(n)` of the n-gram that starts there, or -1."""
        if n not in self._indices:
            if n == 1:
                frequent = self.frequencies >= self.min_count
                of_type = np.where(frequent, np.cumsum(frequent) - 1, -1).astype(np.int32)
                self._indices[n] = of_type.take(self.tokens.ids)
            else:
                ngrams = self.ngrams(n)
                indices = np.full(len(self.tokens.ids), -1, np.int32)
                indices[ngrams.positions] = ngrams.owners()
                self._indices[n] = indices
        return self._indices[n]

    def counts_at(self, positions: Ints, n: int) -> Ints:
        """The frequency of the n-gram at each position; 0 for a phrase below `min_count`."""
        if n == 1:
            return self.frequencies.take(self.tokens.ids.take(positions))
        return np.append(self.ngrams(n).counts, 0).take(self.indices(n).take(positions))

    def _count(self, n: int, progress: Progress) -> Ngrams:
        shorter = self.indices(max(n - 1, 1))
        is_frequent = shorter >= 0
        if n == 1:
            positions = np.flatnonzero(is_frequent)
            keys = shorter.take(positions)
        else:
            positions = np.flatnonzero(is_frequent[:-1] & is_frequent[1:])
            last = self.indices(1).take(positions + (n - 1))
            keys = shorter.take(positions).astype(np.int64) * (last.max(initial=0) + 1) + last
        progress(0.3)
        order, keys = stable_order(keys)
        progress(0.7)
        counts = np.diff(run_starts(keys), append=len(keys))
        frequent = counts >= self.min_count
        kept = positions.astype(np.int32).take(order[np.repeat(frequent, counts)])
        return Ngrams(self.tokens, n, kept, offsets_of(counts[frequent]))


def find(
    tokens: Tokens, words: Ints, places: Sequence[int] | None = None, progress: Progress = silent
) -> tuple[Ints, Ints, Ints]:
    """Where the rows of `words` occur: positions in order, what is there, and what each row is.

    The last two number the distinct rows alike. A row's words are adjacent, or else stand at
    `places` from its start (0, 2 for `w1 _ w3`) with any word, but no boundary, in the gaps.
    """
    places = range(words.shape[1]) if places is None else places
    size = len(tokens.types)
    rows, firsts = number(words[:, 0].astype(np.int64))
    of_type = np.full(size, -1, np.int32)
    of_type[firsts.to_numpy()] = np.arange(len(firsts))
    of_type[BOUNDARY] = -1
    beginnings = {}
    for place, column in zip(places[1:], words.T[1:], strict=True):
        rows, beginnings[place] = number(rows.astype(np.int64) * size + column)

    def search(documents: slice) -> tuple[Ints, Ints]:
        start = tokens.offsets[documents.start]
        ids = tokens.ids[start : tokens.offsets[documents.stop]]
        found: Ints = of_type.take(ids)
        positions = np.flatnonzero(found >= 0)
        found = found.take(positions)
        for place in range(1, places[-1] + 1):
            following = ids.take(positions + place)
            if place in beginnings:
                found = index_in(found.astype(np.int64) * size + following, beginnings[place])
            kept = np.flatnonzero((found >= 0) & (following != BOUNDARY))
            positions, found = positions.take(kept), found.take(kept)
        return positions + start, found

    none = np.empty(0, np.int32)
    # Each batch hashes all the rows anew, so with many rows the batches must grow too.
    groups = batches(tokens.offsets, max(_TOKENS_AT_ONCE, 2 * len(words)))
    parts = [(none, none), *parallel_map(search, groups, progress)]
    positions, found = (np.concatenate(side) for side in zip(*parts, strict=True))
    return positions, found, rows


def everywhere(
    tokens: Tokens, positions: Ints, n: int, progress: Progress = silent
) -> tuple[Ngrams, Ints]:
    """The n-grams at some positions with all their occurrences; and how many were given."""
    places, found, rows = find(
        tokens, tokens.ids[positions[:, None] + np.arange(n)], None, progress
    )
    ngrams = Ngrams(tokens, n, places.take(stable_order(found)[0]), offsets_of(np.bincount(found)))
    return ngrams, np.bincount(rows)


def count_windows(
    tokens: Tokens, words: Ints, places: Sequence[int] | None = None, progress: Progress = silent
) -> Ints:
    """How often each row of `words` occurs; see `find`."""
    _, found, rows = find(tokens, words, places, progress)
    return np.bincount(found, minlength=len(rows)).take(rows)

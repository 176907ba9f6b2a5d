"""The one n-gram counter: which runs of types recur, and where."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from orangecontrib.orngtext.core.arrays import (
    ITEMS_AT_ONCE,
    Ints,
    Mask,
    batches,
    by_column,
    index_in,
    joined,
    look_up,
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

    def parts(self) -> list["Ngrams"]:
        """These n-grams in turn, in groups whose occurrences fit the processor's cache."""
        spans = (self.offsets[r.start : r.stop + 1] for r in batches(self.offsets, ITEMS_AT_ONCE))
        return [Ngrams(self.tokens, self.n, self.positions[o[0] : o[-1]], o - o[0]) for o in spans]

    def document_counts(self) -> Ints:
        """In how many documents each n-gram occurs."""
        is_new = np.diff(self.tokens.documents_at(self.positions), prepend=-1) != 0
        is_new[self.offsets[:-1]] = True
        return np.diff(offsets_of(is_new).take(self.offsets))

    def usual_positions(self, written: Tokens, progress: Progress = silent) -> Ints:
        """Where each n-gram stands in its commonest spelling, capitals counting a little less.

        A phrase in capitals throughout is mostly from a headline, and counts far less. So does
        one whose only capital opens a sentence.
        """
        has_upper, has_lower = written.types_like(r"\p{Lu}"), written.types_like(r"\p{Ll}")
        has_capitals = has_upper.astype(np.int16) + ~has_lower
        ends_sentence = written.types_like(r'^$|^[^\pL\pN]*[.!?:"“„«][^\pL\pN]*$')

        def usual(part: Ngrams) -> Ints:
            opens = ends_sentence.take(written.ids.take(part.positions - 1))
            opens &= has_upper.take(written.ids.take(part.positions))
            return part._usual(written, has_capitals, opens)

        return joined(parallel_map(usual, self.parts(), progress))

    def _usual(self, written: Tokens, has_capitals: Ints, opens: Mask) -> Ints:
        spellings, capitals = self.owners(), np.zeros(len(self.positions), np.int16)
        for offset in range(self.n):
            ids = written.ids.take(self.positions + offset)
            spellings, _ = number(spellings.astype(np.int64) * len(written.types) + ids)
            capitals += has_capitals.take(ids)
        weights = np.where(capitals == 2 * self.n, 1, 10) if self.n > 1 else 1
        worth = np.where(opens & (capitals == 1), 0.05, 1)
        shares = capitals / (2 * self.n + 1)
        votes = np.bincount(spellings, worth * weights).take(spellings) - shares
        best = np.maximum.reduceat(votes, self.offsets[:-1]) if len(self) else votes
        winners = np.flatnonzero(votes == np.repeat(best, self.counts))
        return self.positions.take(winners.take(np.searchsorted(winners, self.offsets[:-1])))


class NgramCounter:
    """The n-grams seen at least `min_count` times, of any length, counted when first asked for.

    None crosses a boundary. Each length sorts the occurrences of the frequent n-grams one shorter
    by the word that follows them, so it looks at fewer positions than the one before.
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
            if n > 1:
                self.ngrams(n - 1, stage(progress, 0, 0.5))
            self._ngrams[n] = self._count(n, stage(progress, 0.5, 1))
        return self._ngrams[n]

    def indices(self, n: int) -> Ints:
        """For every position, the index in `ngrams(n)` of the n-gram that starts there, or -1."""
        if n not in self._indices:
            if n == 1:
                frequent = self.frequencies >= self.min_count
                of_type = np.where(frequent, np.cumsum(frequent) - 1, -1).astype(np.int32)
                self._indices[n] = look_up(of_type, self.tokens.ids)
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

    def gapped_counts_at(
        self, positions: Ints, left: int, gap: int, right: int, progress: Progress = silent
    ) -> Ints:
        """How often the `left` words at each position recur with the same `right` words after any
        `gap` others: 1, 1, 1 for `w1 _ w3`. Both sides must be frequent."""
        ids, sides = self.tokens.ids, self.indices(right)
        heads, size = self.ngrams(left), len(self.ngrams(right))
        firsts = self.indices(left).take(positions).astype(np.int64)
        order, keys = stable_order(firsts * size + sides.take(positions + (left + gap)))
        starts = run_starts(keys // size)
        wanted, starts = keys.take(starts) // size, np.append(starts, len(keys))

        def count(rows: slice) -> Ints:
            part = heads.take(wanted[rows])
            tails = sides.take(part.positions + (left + gap), mode="clip")
            is_whole = tails >= 0
            for place in range(left, left + gap):
                is_whole &= ids.take(part.positions + place, mode="clip") != BOUNDARY
            seen = np.sort((np.repeat(wanted[rows] * size, part.counts) + tails)[is_whole])
            own = keys[starts[rows.start] : starts[rows.stop]]
            return np.searchsorted(seen, own, "right") - np.searchsorted(seen, own)

        groups = batches(offsets_of(heads.counts.take(wanted)), ITEMS_AT_ONCE)
        counts = np.empty(len(keys), np.int32)
        counts[order] = joined(parallel_map(count, groups, progress))
        return counts

    def _count(self, n: int, progress: Progress) -> Ngrams:
        ids, is_frequent = self.tokens.ids, self.frequencies >= self.min_count
        if n == 1:
            places = np.arange(len(ids), dtype=np.int32)
            columns = by_column(places, ids, np.array([0, len(ids)]), len(is_frequent))
            counts = np.diff(columns.indptr)
            positions = columns.data[np.repeat(is_frequent, counts)]
            return Ngrams(self.tokens, 1, positions, offsets_of(counts[is_frequent]))

        def extend(shorter: Ngrams) -> tuple[Ints, Ints]:
            last = ids.take(shorter.positions + (n - 1))
            rows = by_column(shorter.positions, last, shorter.offsets, len(is_frequent)).tocsr()
            is_start = np.diff(rows.indices, prepend=np.int32(-1)) != 0
            is_start[shorter.offsets[:-1]] = True
            starts = np.flatnonzero(is_start)
            counts = np.diff(starts, append=len(last))
            frequent = (counts >= self.min_count) & is_frequent.take(rows.indices.take(starts))
            return rows.data[np.repeat(frequent, counts)], counts[frequent]

        parts = parallel_map(extend, self.ngrams(n - 1).parts(), progress)
        offsets = offsets_of(joined([counts for _, counts in parts]))
        return Ngrams(self.tokens, n, joined([positions for positions, _ in parts]), offsets)


def find(tokens: Tokens, words: Ints, progress: Progress = silent) -> tuple[Ints, Ints, Ints]:
    """Where the rows of `words` occur: positions in order, what is there, and what each row is.

    The last two number the distinct rows alike.
    """
    size = len(tokens.types)
    rows, firsts = number(words[:, 0].astype(np.int64))
    of_type = np.full(size, -1, np.int32)
    of_type[firsts.to_numpy()] = np.arange(len(firsts))
    of_type[BOUNDARY] = -1
    beginnings = []
    for column in words.T[1:]:
        rows, distinct = number(rows.astype(np.int64) * size + column)
        beginnings.append(distinct)

    def search(documents: slice) -> tuple[Ints, Ints]:
        start = tokens.offsets[documents.start]
        ids = tokens.ids[start : tokens.offsets[documents.stop]]
        found: Ints = of_type.take(ids)
        positions = np.flatnonzero(found >= 0)
        found = found.take(positions)
        for place, known in enumerate(beginnings, 1):
            following = ids.take(positions + place)
            found = index_in(found.astype(np.int64) * size + following, known)
            kept = np.flatnonzero((found >= 0) & (following != BOUNDARY))
            positions, found = positions.take(kept), found.take(kept)
        return positions + start, found

    # Each batch hashes all the rows anew, so with many rows the batches must grow too.
    groups = batches(tokens.offsets, max(_TOKENS_AT_ONCE, 8 * len(rows) * bool(beginnings)))
    parts = parallel_map(search, groups, progress)
    return joined([part[0] for part in parts]), joined([part[1] for part in parts]), rows


def everywhere(
    tokens: Tokens, positions: Ints, n: int, progress: Progress = silent
) -> tuple[Ngrams, Ints]:
    """The n-grams at some positions with all their occurrences; and how many were given."""
    places, found, rows = find(tokens, tokens.ids[positions[:, None] + np.arange(n)], progress)
    ngrams = Ngrams(tokens, n, places.take(stable_order(found)[0]), offsets_of(np.bincount(found)))
    return ngrams, np.bincount(rows)


def count_windows(tokens: Tokens, words: Ints, progress: Progress = silent) -> Ints:
    """How often each row of `words` occurs."""
    _, found, rows = find(tokens, words, progress)
    return np.bincount(found, minlength=len(rows)).take(rows)

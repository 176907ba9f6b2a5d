"""Counting known phrases in documents: alone, beside the words, or in place of their words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Ints, Mask, number_strings, spread
from orangecontrib.orngtext.core.counts import TermCounts
from orangecontrib.orngtext.core.ngrams import find
from orangecontrib.orngtext.core.tokens import BOUNDARY, Tokens
from orangecontrib.orngtext.progress import Progress, silent, stage

_CLASHES_AT_ONCE = 200_000


@dataclass(frozen=True, eq=False)
class Matches:
    """Where some phrases occur: the start, the length and the phrase's number of each match."""

    positions: Ints
    lengths: Ints
    phrases: Ints

    def covered(self) -> Ints:
        """The positions of all their words."""
        return spread(self.positions, self.lengths)

    def without_overlaps(self, progress: Progress = silent) -> "Matches":
        """Of matches that share a word, the longer stays; then the lower number; then the first."""
        if not len(self.positions):
            return self
        covered = self.covered()
        uses = np.bincount(covered)
        kept: Mask = np.add.reduceat(uses.take(covered), np.cumsum(self.lengths) - self.lengths)
        kept = kept == self.lengths
        clashing = np.flatnonzero(~kept)
        keys = self.positions[clashing], self.phrases[clashing], -self.lengths[clashing]
        clashing = clashing[np.lexsort(keys)]
        taken = bytearray(len(uses))
        for done in range(0, len(clashing), _CLASHES_AT_ONCE):
            progress(done / len(clashing))
            part = clashing[done : done + _CLASHES_AT_ONCE]
            columns = part.tolist(), self.positions[part].tolist(), self.lengths[part].tolist()
            for match, start, n in zip(*columns, strict=True):
                # A match that was taken earlier is no shorter, so it covers an end of this one.
                if not (taken[start] or taken[start + n - 1]):
                    taken[start : start + n] = b"\1" * n
                    kept[match] = True
        return Matches(self.positions[kept], self.lengths[kept], self.phrases[kept])

    def counts(self, tokens: Tokens, names: Sequence[str]) -> TermCounts:
        """The matches in each document. Phrases with the same name share a column."""
        column_of, terms = number_strings(names)
        cells = tokens.documents_at(self.positions), column_of.take(self.phrases)
        shape = len(tokens), len(terms)
        return TermCounts(terms, sp.csr_matrix((np.ones(len(self.positions)), cells), shape))

    def blanked(self, tokens: Tokens) -> Tokens:
        """The text with boundaries in place of the matches."""
        ids = tokens.ids.copy()
        ids[self.covered()] = BOUNDARY
        return Tokens(tokens.types, ids, tokens.offsets)


def match(tokens: Tokens, ids: Ints, lengths: Ints, progress: Progress = silent) -> Matches:
    """Every occurrence of some distinct phrases, whose type ids follow one another in `ids`."""
    starts = np.cumsum(lengths) - lengths
    parts = [np.empty((3, 0), np.int64)]
    sizes = np.unique(lengths).tolist()
    for done, n in enumerate(sizes):
        chosen = np.flatnonzero(lengths == n)
        report = stage(progress, done / len(sizes), (done + 1) / len(sizes))
        rows = ids[starts[chosen, None] + np.arange(n)]
        positions, found, numbers = find(tokens, rows, progress=report)
        phrase_of = np.empty(len(chosen), np.int64)
        phrase_of[numbers] = chosen
        parts.append(np.array([positions, np.full(len(found), n), phrase_of.take(found)]))
    return Matches(*np.hstack(parts))


def side_by_side(left: TermCounts, right: TermCounts) -> TermCounts:
    """The columns of both. A term that both have gets the sum of its counts."""
    columns, terms = number_strings(left.terms + right.terms)
    both = sp.hstack([left.matrix, right.matrix], "csr")
    matrix = sp.csr_matrix(
        (both.data, columns.take(both.indices), both.indptr), (both.shape[0], len(terms))
    )
    matrix.sum_duplicates()
    return TermCounts(terms, matrix)

"""Each word's weighted contexts, and the few of them that are canonical."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask, offsets_of, spread
from orangecontrib.orngtext.core.measures import Joint
from orangecontrib.orngtext.core.thesaurus.contexts import Contexts, Tally, tally
from orangecontrib.orngtext.core.thesaurus.weights import WEIGHTS, Seen, Weight
from orangecontrib.orngtext.progress import Progress, parallel_map, silent, stage

WORDS_PER_CONTEXT = 200
CANONICAL_MIN_COUNT = 5
CANONICAL_MAX_BREADTH = 10_000


@dataclass(frozen=True, eq=False)
class Vectors:
    """A row of weights for each context, which is `keys[c]` of the relation `relations[c]`.

    `canonical` has a row for each word, and its own numbers for contexts.
    """

    by_context: sp.csr_matrix
    relations: Ints
    keys: Ints
    canonical: sp.csr_matrix | None


def weigh(
    contexts: Contexts,
    terms: Ints,
    weight: Weight,
    prune: bool = False,
    canonical: int | None = None,
    progress: Progress = silent,
) -> Vectors:
    """The vectors of some terms. The other terms count in the totals.

    With `prune`, a context keeps only its `WORDS_PER_CONTEXT` strongest words, which bounds the
    work of comparing; and one with a single word is dropped, as it only makes that word less like
    every other. `canonical` is how many contexts of each word to choose for the approximation.
    """
    row_of = np.full(len(contexts.spellings), -1, np.int32)
    row_of[terms] = np.arange(len(terms))
    min_words = 2 if prune else 1
    tallies = parallel_map(
        lambda relation: tally(contexts, relation, row_of, min_words),
        contexts.relations,
        stage(progress, 0, 0.65),
    )
    totals = _Totals(np.sum([own.term_totals for own in tallies], axis=0), terms)

    def weighted(own: Tally) -> tuple[sp.csr_matrix, Ints]:
        matrix = _matrix(own, weight(totals.seen(own)), len(terms))
        if prune:
            _keep_strongest(matrix, WORDS_PER_CONTEXT)
        kept = np.flatnonzero(np.diff(matrix.indptr) >= min_words)
        return matrix[kept], own.keys.take(kept)

    matrices, keys = zip(*parallel_map(weighted, tallies, stage(progress, 0.65, 0.85)), strict=True)
    verbal = [relation.verbal for relation in contexts.relations]
    chosen = _canonical(tallies, verbal, totals, canonical) if canonical else None
    by_context = sp.vstack(matrices, "csr")
    del tallies, matrices
    progress(0.9)
    relations = np.repeat(np.arange(len(keys), dtype=np.int8), [len(own) for own in keys])
    return Vectors(by_context, relations, np.concatenate(keys), chosen)


@dataclass(frozen=True, eq=False)
class _Totals:
    """How many contexts of any relation each term has, and the terms that are listed."""

    of_term: Ints
    terms: Ints

    def seen(self, own: Tally) -> Seen:
        joint = Joint.of_pair(
            own.counts,
            self.of_term.take(self.terms).take(own.rows),
            np.repeat(own.totals, own.lengths),
            float(self.of_term.sum()),
        )
        return Seen(
            joint,
            own.term_totals.take(self.terms).take(own.rows),
            int(own.term_totals.sum()),
            np.repeat(own.breadths, own.lengths),
            int(np.count_nonzero(self.of_term)),
        )


def _matrix(own: Tally, weights: Floats, words: int) -> sp.csr_matrix:
    """A row for each context, without zeros."""
    entries = weights.astype(np.float32), own.rows.copy(), offsets_of(own.lengths)
    matrix = sp.csr_matrix(entries, (len(own.keys), words))
    matrix.eliminate_zeros()
    return matrix


def _keep_strongest(matrix: sp.csr_matrix, most: int) -> None:
    """Leave each row its `most` largest magnitudes. Of equal ones, those in the first columns."""
    lengths = np.diff(matrix.indptr)
    long = np.flatnonzero(lengths > most)
    for start, end in zip(matrix.indptr[long], matrix.indptr[long + 1], strict=True):
        weights = matrix.data[start:end]
        # The bits of a positive float sort as it does.
        ranks = np.abs(weights).view(np.int32).astype(np.int64) << 32
        ranks -= matrix.indices[start:end]
        weights[np.argpartition(ranks, -most)[:-most]] = 0
    matrix.eliminate_zeros()


def _canonical(
    tallies: Sequence[Tally], verbal: Sequence[bool], totals: _Totals, size: int
) -> sp.csr_matrix:
    """Each word's best contexts by TTESTLOG among those that are neither rare nor too general."""
    parts = []
    for own in tallies:
        seen = totals.seen(own)
        is_fit = (own.counts >= CANONICAL_MIN_COUNT) & (seen.breadths < CANONICAL_MAX_BREADTH)
        parts.append(_matrix(own, WEIGHTS["TTESTLOG"](seen) * is_fit, len(totals.terms)))
    scores = sp.vstack(parts, "csr").T.tocsr()
    is_verbal: Mask = np.repeat(verbal, [part.shape[0] for part in parts])
    with_verbs = np.flatnonzero(scores @ is_verbal)
    entries = spread(scores.indptr[with_verbs], np.diff(scores.indptr)[with_verbs])
    scores.data[entries] *= is_verbal.take(scores.indices[entries])
    _keep_strongest(scores, size)
    return scores[:, np.unique(scores.indices)].astype(bool)

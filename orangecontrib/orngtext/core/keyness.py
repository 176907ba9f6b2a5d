"""Which terms set some documents apart, and which documents show those terms best."""

from dataclasses import dataclass

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask
from orangecontrib.orngtext.core.measures import Joint, log_likelihood

_SAMPLE = 1000
_HARDLY = 0.3  # as a share of the average use
_COMMON = 0.08  # as a share of the documents


@dataclass(frozen=True, eq=False)
class Keyness:
    """Each term's count inside and outside a selection, and how unlikely that split is."""

    inside: Floats
    outside: Floats
    log_likelihood: Floats
    """Of the term's 2×2 table; negative if the term is rarer inside than outside."""


def keyness(counts: sp.csr_matrix, selected: Mask) -> Keyness:
    inside, outside = counts.T @ selected.astype(float), counts.T @ (~selected).astype(float)
    totals = inside + outside
    joint = Joint.of_pair(inside, totals, np.full(len(inside), inside.sum()), totals.sum())
    scores = np.maximum(log_likelihood(joint), 0) * np.sign(inside - joint.expected())
    return Keyness(inside, outside, scores + 0.0)


def left_out(counts: sp.csr_matrix, terms: Ints) -> tuple[Floats, float]:
    """About the documents that hardly use `terms`: the log-likelihood of each term that is
    common in them and mostly theirs (0 for the others), and their share of all documents."""
    sample = counts[:: counts.shape[0] // _SAMPLE + 1]
    lengths, uses = sample.sum(axis=1).A1, sample[:, terms].sum(axis=1).A1
    rest = uses * lengths.sum() < _HARDLY * uses.sum() * lengths
    # By presence, or one long document would choose the terms.
    scores = keyness(sample.sign(), rest)
    is_theirs = scores.inside > np.maximum(scores.outside, _COMMON * rest.sum())
    return scores.log_likelihood * is_theirs, float(rest.mean())


def most_typical(counts: sp.csr_matrix, rows: Ints, weights: Floats) -> Ints:
    """`rows` by the cosine of their root counts and the terms' weights, the closest first."""
    chosen = counts[rows]
    lengths = np.sqrt(chosen @ np.ones(chosen.shape[1]))
    scores = chosen.sqrt() @ weights / np.where(lengths > 0, lengths, 1)
    return rows[np.argsort(-scores, kind="stable")]

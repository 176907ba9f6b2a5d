"""Which terms set some documents apart, and which documents show those terms best."""

from dataclasses import dataclass

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask
from orangecontrib.orngtext.core.measures import Joint, log_likelihood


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


def most_typical(counts: sp.csr_matrix, rows: Ints, weights: Floats) -> Ints:
    """`rows` by the cosine of their root counts and the terms' weights, the closest first."""
    chosen = counts[rows]
    lengths = np.sqrt(chosen @ np.ones(chosen.shape[1]))
    scores = chosen.sqrt() @ weights / np.where(lengths > 0, lengths, 1)
    return rows[np.argsort(-scores, kind="stable")]

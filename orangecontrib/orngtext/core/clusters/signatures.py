"""Telling strangers: they lack the terms that set any of the clusters apart.

Closeness to a centre will not do, since it is mostly owed to what all the documents share.
"""

from dataclasses import dataclass

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask
from orangecontrib.orngtext.core.clusters.communities import Cosines, unit_columns
from orangecontrib.orngtext.core.clusters.mixture import indicators

_FOLDS = 10


@dataclass(frozen=True, eq=False)
class Signatures:
    """A column of term weights for each cluster, on which its median member scores 1."""

    vectors: Floats
    floor: float

    @classmethod
    def fit(cls, cosines: Cosines, labels: Ints) -> "Signatures":
        """The floor is ¾ of the first decile of held-out members' scores, and at most ½."""
        documents, votes = cosines.vectors, indicators(labels) * cosines.weights[:, None]
        sums = documents.T @ votes
        vectors = _signatures(sums)
        scores = documents @ vectors
        medians = np.array([np.median(scores[labels == k, k]) for k in range(votes.shape[1])])
        scales = 1 / np.where(medians > 0, medians, 1)
        by_cluster = np.argsort(labels, kind="stable")
        for fold in range(min(_FOLDS, len(labels))):
            rows = by_cluster[fold::_FOLDS]
            held_out = documents[rows]
            scores[rows] = held_out @ _signatures(sums - held_out.T @ votes[rows])
        # This turns away about 1 member in 25. That quantile itself would hang on a few oddities.
        floor = 0.75 * np.quantile((scores * scales).max(axis=1), 0.1, method="weibull")
        return cls(vectors * scales, min(float(floor), 0.5))

    def accepts(self, vectors: sp.csr_matrix) -> Mask:
        best = (vectors @ self.vectors).max(axis=1)
        return (best > 0) & (best >= self.floor)


def _signatures(sums: Floats) -> Floats:
    """The square of how far each centre is above the mean of the others, where it is."""
    centres = unit_columns(sums)
    others = (centres.sum(axis=1, keepdims=True) - centres) / max(centres.shape[1] - 1, 1)
    return unit_columns(np.square((centres - others).clip(0)))

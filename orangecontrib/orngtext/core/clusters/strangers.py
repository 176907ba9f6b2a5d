"""Telling strangers: they lack the terms that set a cluster apart, and are like no member.

Closeness to a centre will not do, since it is mostly owed to what all the documents share.
"""

from dataclasses import dataclass

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask
from orangecontrib.orngtext.core.clusters.communities import Cosines, unit_columns
from orangecontrib.orngtext.core.clusters.mixture import indicators
from orangecontrib.orngtext.core.weighting import normalised

_FOLDS = 10
_MEMBERS = 500
_TERMS_OF_A_MEMBER = 100
_NEAREST = 3
_LOW_QUANTILES = np.linspace(0.02, 0.1, 9)
_HIGHEST_FLOOR = 1 / 3


@dataclass(frozen=True, eq=False)
class Gate:
    """A document's fit is its best score on a signature, times its kinship with the members.

    `signatures` has a column of term weights for each cluster, on which its median member scores 1.
    `members` has a column for each of a sample of documents, with only its weightiest terms.
    """

    signatures: Floats
    members: sp.csr_matrix
    floor: float

    @classmethod
    def fit(cls, cosines: Cosines, labels: Ints) -> "Gate":
        """The floor is a low quantile of the fits that the documents would have if new."""
        rows = _distinct(cosines.vectors, labels)
        documents, labels = cosines.vectors[rows], labels[rows]
        votes = indicators(labels) * cosines.weights[rows, None]
        sums, clusters = documents.T @ votes, range(votes.shape[1])
        signatures = _signatures(sums)
        scores = documents @ signatures
        medians = np.array([np.median(scores[labels == k, k]) for k in clusters])
        scales = 1 / np.where(medians > 0, medians, 1)
        by_cluster = np.argsort(labels, kind="stable")
        for fold in range(min(_FOLDS, len(labels))):
            rows = by_cluster[fold::_FOLDS]
            held_out = documents[rows]
            scores[rows] = held_out @ _signatures(sums - held_out.T @ votes[rows])
        ranks = (indicators(labels).cumsum(axis=0) * indicators(labels)).sum(axis=1)
        chosen = np.argsort(ranks, kind="stable")[:_MEMBERS]  # from each cluster in turn
        members = _weightiest(documents[chosen]).T.tocsr()
        likeness = (documents @ members).toarray()
        likeness[chosen, np.arange(len(chosen))] = 0
        fits = (scores * scales).max(axis=1) * _kinship(likeness)
        # This turns away about 1 member in 20. A single quantile would hang on a few oddities.
        low = np.quantile(fits, _LOW_QUANTILES, method="weibull").mean()
        # Where all members fit alike, the last of them are no strangers.
        return cls(signatures * scales, members, float(min(low, _HIGHEST_FLOOR * np.median(fits))))

    def accepts(self, vectors: sp.csr_matrix) -> Mask:
        best = (vectors @ self.signatures).max(axis=1)
        return (best > 0) & (best * _kinship((vectors @ self.members).toarray()) >= self.floor)


def _signatures(sums: Floats) -> Floats:
    """The square of how far each centre is above the mean of the others, where it is."""
    centres = unit_columns(sums)
    others = (centres.sum(axis=1, keepdims=True) - centres) / max(centres.shape[1] - 1, 1)
    return unit_columns(np.square((centres - others).clip(0)))


def _kinship(likeness: Floats) -> Floats:
    """How far each row's few greatest cosines are above its mean. `likeness` is used up."""
    mean = likeness.sum(axis=1) / (likeness.shape[1] + _NEAREST)
    rows, total = np.arange(len(likeness)), np.zeros(len(likeness))
    for _ in range(_NEAREST):
        nearest = likeness.argmax(axis=1)
        total += likeness[rows, nearest]
        likeness[rows, nearest] = 0
    return total / _NEAREST - mean


def _distinct(vectors: sp.csr_matrix, labels: Ints) -> Ints:
    """One row of each set of copies, which would vouch for one another."""
    fingerprints = vectors @ np.random.default_rng(0).random(vectors.shape[1])
    return np.sort(np.unique(np.c_[labels, fingerprints.round(12)], True, axis=0)[1])


def _weightiest(vectors: sp.csr_matrix) -> sp.csr_matrix:
    """Unit rows without their light terms, which long documents share by chance."""
    vectors = vectors.copy()
    for row in np.split(vectors.data, vectors.indptr[1:-1]):
        row[np.argsort(-row, kind="stable")[_TERMS_OF_A_MEMBER:]] = 0
    vectors.eliminate_zeros()
    return normalised(vectors, "L2")

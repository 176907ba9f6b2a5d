"""Groups of documents that are more alike than chance, found without comparing every pair.

With unit rows X, the cosines are X Xᵀ. Every sum over pairs here is two products with X.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.clusters.mixture import indicators
from orangecontrib.orngtext.core.clusters.search import is_settled, k_means
from orangecontrib.orngtext.progress import Progress, silent

_PROBES = 96
_SPARE_COMPONENTS = 10
_POWER_STEPS = 6
_REFINING_STEPS = 10
_FINENESS = 0.1


def unit_columns(columns: Floats) -> Floats:
    lengths = np.linalg.norm(columns, axis=0)
    return columns / np.where(lengths > 1e-12, lengths, np.inf)


@dataclass(frozen=True, eq=False)
class Cosines:
    """Documents as unit vectors, none of them zero."""

    vectors: sp.csr_matrix

    def __len__(self) -> int:
        return int(self.vectors.shape[0])

    def times(self, columns: Floats) -> Floats:
        """The matrix of cosines, times some columns."""
        return (self.vectors @ (self._by_term @ columns.astype(self.vectors.dtype))).astype(float)

    @cached_property
    def _by_term(self) -> sp.csc_matrix:
        return self.vectors.T

    @cached_property
    def weights(self) -> Floats:
        """1 / the sum of a document's squared cosines, so that its near copies share one vote.

        Otherwise each run of reports from one template takes a component and a cluster.
        """
        if len(self) <= _PROBES:
            probes = np.eye(len(self))
        else:
            # Random signs keep the sum of squares of a row, on average (Hutchinson, 1989).
            signs = np.random.default_rng(0).choice([-1.0, 1.0], (len(self), _PROBES))
            probes = signs / np.sqrt(_PROBES)
        return 1 / (1 + np.square(self.times(probes) - probes).sum(axis=1))

    def components(self, count: int, progress: Progress = silent) -> Floats:
        """The documents on the weighted vectors' leading singular axes, by subspace iteration."""
        roots = np.sqrt(self.weights)[:, None]
        images = np.random.default_rng(0).standard_normal((len(self), count + _SPARE_COMPONENTS))
        for step in range(_POWER_STEPS):
            progress(step / _POWER_STEPS)
            basis = np.linalg.qr(images).Q
            images = roots * self.times(roots * basis)
        values, turns = np.linalg.eigh(basis.T @ images)
        kept = np.flatnonzero(values > 1e-6 * values[-1])[::-1][:count]
        return images @ turns[:, kept] / np.sqrt(values[kept]) / roots

    def partition(
        self, components: Floats, number: int, progress: Progress = silent
    ) -> Ints | None:
        """k-means on the directions in the first `number` components, then refined on all terms."""
        leading = components[:, :number]
        lengths = np.linalg.norm(leading, axis=1, keepdims=True)
        labels = k_means(leading / np.maximum(lengths, 1e-9), number, self.weights)
        if labels is None:
            return None
        for step in range(_REFINING_STEPS):
            progress(step / _REFINING_STEPS)
            links, members = self._links(labels), indicators(labels)
            degrees = links.sum(axis=1, keepdims=True)
            masses = (degrees.T @ members - degrees * members).clip(1e-12)
            # Links beyond chance, as a Pearson residual. A document without any stays where it is.
            nearest = ((links - degrees * masses) / np.sqrt(masses) + 1e-9 * members).argmax(axis=1)
            if is_settled(labels, nearest, number):
                break
            labels = nearest
        return labels

    def centres(self, labels: Ints) -> Floats:
        """A unit column for each cluster."""
        return unit_columns(self._by_term @ self._votes(labels))

    def closeness(self, labels: Ints) -> Floats:
        """Each document's cosine with each centre, leaving the document out of its own."""
        votes = self._votes(labels)
        products = self.times(votes)
        squares = (votes * products).sum(axis=0) - votes * (2 * products - votes)
        is_alone = indicators(labels) == np.bincount(labels)
        return np.where(is_alone, 0, (products - votes) / np.sqrt(squares.clip(1e-12)))

    def modularities(self, labels: Ints) -> Floats:
        """Each document's part of Newman's modularity.

        That is the share of all similarity that lies within clusters, less the share by chance.
        """
        links = self._links(labels)
        degrees = links.sum(axis=1)
        return links[np.arange(len(self)), labels] - degrees * np.bincount(labels, degrees)[labels]

    def score(self, labels: Ints) -> float:
        """Modularity, raised a little for finer partitions.

        By itself it is nearly flat over many numbers of topics, and peaks too early. Dividing by
        the root of the variance by chance (Z-modularity) overshoots, so a smaller power is used.
        """
        chance = np.square(self._links(labels).sum(axis=0)).sum()
        variance = max(chance * (1 - chance), 1e-12)
        return float(self.modularities(labels).sum() / (4 * variance) ** _FINENESS)

    def _links(self, labels: Ints) -> Floats:
        """The share of all similarity that joins each document to the others of each cluster."""
        votes = self._votes(labels)
        links = (self.times(votes) - votes) * self.weights[:, None]
        return links / links.sum() if links.sum() > 1e-6 * self.weights.sum() else 0 * links

    def _votes(self, labels: Ints) -> Floats:
        return indicators(labels) * self.weights[:, None]

"""What the methods of clustering have in common: their input, and what they make of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Protocol

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask
from orangecontrib.orngtext.core.clusters.mixture import Gaussians
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress

NOWHERE = -1
"""The label of a document that has nothing to be judged by."""

Curves = Mapping[str, Mapping[int, float]]
"""Scores by name and by the number of clusters."""


@dataclass(frozen=True, eq=False)
class Documents:
    """Counts of terms, and the mean number of letters in the words of each term.

    New documents have the columns of the training documents first, and may have more.
    """

    counts: sp.csr_matrix
    lengths: Floats

    def __len__(self) -> int:
        return int(self.counts.shape[0])

    def take(self, rows: Ints | slice) -> "Documents":
        return Documents(self.counts[rows], self.lengths)

    def sample(self, size: int) -> Ints:
        """At most `size` of the rows that have terms. The order of the rows does not matter."""
        random = np.random.default_rng(0)
        fingerprints = self.counts @ (random.random(len(self.lengths)) * (self.lengths > 0))
        rows = np.argsort(fingerprints, kind="stable")
        return random.permutation(rows[fingerprints[rows] > 0])[:size]


@dataclass(frozen=True, eq=False)
class Placement:
    """Each document's components and best cluster, and whether it is like that one's members."""

    points: Floats
    labels: Ints
    accepted: Mask


class Classifier(Protocol):
    @property
    def gaussians(self) -> Gaussians: ...

    def place(self, documents: Documents) -> Placement: ...


@dataclass(frozen=True, eq=False)
class Division:
    """Some documents in clusters, with their components.

    `criterion` names the score that chose the number of clusters, and `curves` holds it for each
    number tried. `explained` is the share of the variance that the components keep, if known.
    """

    classifier: Classifier
    points: Floats
    labels: Ints
    criterion: str
    curves: Curves
    explained: float | None = None

    @property
    def was_chosen(self) -> bool:
        """Whether several numbers of clusters were compared."""
        return any(len(curve) > 1 for curve in self.curves.values())


class Method(Protocol):
    by_expressions: ClassVar[bool]
    """Whether a text's terms are its relevant expressions, and not its words."""

    def divide(self, documents: Documents, number: int | None, progress: Progress) -> Division:
        """The documents in `number` clusters, or in as many as they seem to have, maybe one."""


def too_alike(number: int) -> TextError:
    return TextError(
        f"There are not enough different documents for {number} clusters. Ask for fewer."
    )

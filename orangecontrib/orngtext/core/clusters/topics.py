"""The expressions and words that name a cluster."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import rel_entr

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask
from orangecontrib.orngtext.core.clusters.division import Documents
from orangecontrib.orngtext.core.clusters.paper import importances
from orangecontrib.orngtext.progress import Progress, silent

MOST_TOPICS = 15
LEAST_GLUE = 0.01

_LEAST_SHARE = 0.5
_WEAKEST = 1 / 50
_FILLED_TO = 10
_CANDIDATES_TRIED = 200
_LONG_NAME = 12
_SHORTEST_STEM = 4


@dataclass(frozen=True)
class Topic:
    """`share` is the part of the cluster's documents that have the phrase.

    `by_rule` tells the paper's topics, scored by V × AL, from the fall-back's.
    """

    phrase: str
    score: float
    share: float
    by_rule: bool


@dataclass(frozen=True, eq=False)
class Candidates:
    """What may become a topic. The expressions come first, with their SCP; then single words."""

    names: Sequence[str]
    documents: Documents
    glues: Floats

    def topics(
        self,
        groups: Sequence[Ints],
        allowed: Sequence[Mask],
        as_printed: bool,
        progress: Progress = silent,
    ) -> list[tuple[Topic, ...]]:
        """The topics of each of some sibling clusters, among the candidates allowed for it.

        Unless `as_printed`, a topic is twice as common in its cluster as in the others, and
        distinctive terms fill a short list. Otherwise they only fill an empty one.
        """
        counts, expressions = self.documents.counts, len(self.glues)
        siblings = counts[np.concatenate(groups)]
        own = np.flatnonzero(siblings.getnnz(axis=0)[:expressions])
        progress(0.2)
        scores = np.zeros(len(self.names))
        scores[own] = importances(Documents(siblings[:, own], self.documents.lengths[own]))
        scores[:expressions] *= self.glues >= LEAST_GLUE
        everywhere = siblings.getnnz(axis=0)
        found: list[tuple[Topic, ...]] = []
        for rows, usable in zip(groups, allowed, strict=True):
            progress(0.5 + 0.5 * len(found) / len(groups))
            inside, others = counts[rows].getnnz(axis=0), siblings.shape[0] - len(rows)
            shares = inside / len(rows)
            elsewhere = (everywhere - inside + 0.5) / (others + 1) if others else 0 * shares + 1e-3
            fit = usable & (shares >= _LEAST_SHARE)
            if not as_printed:
                fit &= shares >= 2 * elsewhere
            best = _best(scores * fit, MOST_TOPICS)
            topics = [
                Topic(self.names[i], float(scores[i]), float(shares[i]), True)
                for i in best.tolist()
                if scores[i] > _WEAKEST * scores[best[0]]
            ]
            if not (as_printed and topics):
                topics += self._distinctive(shares, elsewhere, usable, topics)
            found.append(tuple(topics))
        return found

    def _distinctive(
        self, shares: Floats, elsewhere: Floats, usable: Mask, taken: Sequence[Topic]
    ) -> Iterator[Topic]:
        """The terms that add most to the divergence of the cluster from the others."""
        divergences = rel_entr(shares, elsewhere)
        # Each choice is for when the one before finds nothing.
        choices = divergences * usable * (shares >= 2 * elsewhere), shares * usable, shares
        scores = next((each for each in choices if (each > 0).any()), shares)
        best = _best(scores, _CANDIDATES_TRIED)
        # A longer name says more.
        lengths = np.array([min(len(self.names[i]), _LONG_NAME) for i in best.tolist()])
        scores = scores[best] * np.sqrt(lengths / _LONG_NAME)
        said = [topic.phrase for topic in taken]
        for place in np.argsort(-scores, kind="stable").tolist():
            name = self.names[best[place]]
            if len(said) < _FILLED_TO and not _repeats(name, said):
                said.append(name)
                yield Topic(name, float(scores[place]), float(shares[best[place]]), False)


def summary(topics: Sequence[Topic], count: int = 4) -> str:
    """The first topics that do not repeat one another."""
    said: list[str] = []
    for topic in topics:
        if not _repeats(topic.phrase, said):
            said.append(topic.phrase)
    return ", ".join(said[:count])


def _repeats(phrase: str, said: Sequence[str]) -> bool:
    """Whether a phrase lies inside an earlier one or holds it, as `film` and `film festivals`."""
    own = _padded(phrase)
    return any(own in _padded(other) or _padded(other) in own for other in said)


def _padded(phrase: str) -> str:
    # A match starts with a word, but may stop short of its ending.
    return f" {phrase.casefold()}{' ' * (len(phrase) < _SHORTEST_STEM)}"


def _best(scores: Floats, count: int) -> Ints:
    positive = np.flatnonzero(scores > 0)
    return positive[np.argsort(-scores[positive], kind="stable")[:count]]

"""How well lists of neighbours agree with known synonyms."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Evaluation:
    """`direct` counts the known synonyms that were found for all `queries`. The rest are means.

    `invr` is the sum of 1/rank over a word's known synonyms.
    """

    queries: int
    direct: int
    precision_at_1: float
    precision_at_5: float
    precision_at_10: float
    invr: float


def evaluate(lists: Sequence[Iterable[Hashable]], known: Sequence[Collection]) -> Evaluation:
    """The scores of each query's neighbours, best first, against its known synonyms."""
    ranks = np.array(
        [
            rank
            for neighbours, synonyms in zip(lists, known, strict=True)
            for rank, word in enumerate(neighbours, 1)
            if word in synonyms
        ]
    )
    queries = len(lists)
    at_1, at_5, at_10 = (int(np.sum(ranks <= n)) / (n * queries) for n in (1, 5, 10))
    return Evaluation(queries, len(ranks), at_1, at_5, at_10, float(np.sum(1 / ranks)) / queries)

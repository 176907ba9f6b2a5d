"""Finding text that is written without spaces, however the segmenter cut it."""

from collections.abc import Sequence

import numpy as np

from orangecontrib.orngtext.core.arrays import Ints, index_in, number
from orangecontrib.orngtext.core.phrase_counts import Matches
from orangecontrib.orngtext.core.tokens import BOUNDARY, Tokens


def match_spellings(tokens: Tokens, spellings: Sequence[str]) -> Matches:
    """Every run of tokens that spells one of some distinct strings, the shortest runs first."""
    beginnings = sorted({each[:end] for each in spellings for end in range(1, len(each) + 1)})
    completes, size = index_in(beginnings, list(spellings)), len(tokens.types)
    begun: Ints = index_in(tokens.types, beginnings).take(tokens.ids)
    positions, parts = np.arange(len(begun)), [np.empty((3, 0), np.int64)]
    while len(alive := np.flatnonzero(begun >= 0)):
        positions, begun, n = positions.take(alive), begun.take(alive), len(parts)
        found = np.array([positions, np.full(len(alive), n), completes.take(begun)])
        parts.append(found[:, found[2] >= 0])
        following = tokens.ids.take(positions + n)
        steps, distinct = number(begun.astype(np.int64) * size + following)
        longer = [beginnings[key // size] + tokens.types[key % size] for key in distinct.tolist()]
        begun = np.where(following == BOUNDARY, -1, index_in(longer, beginnings).take(steps))
    return Matches(*np.hstack(parts))

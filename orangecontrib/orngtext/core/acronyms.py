"""Telling an acronym such as `US` from the stop word in a text that is all capitals."""

from collections.abc import Iterable

import numpy as np

from orangecontrib.orngtext.core.arrays import Ints, Mask, number
from orangecontrib.orngtext.core.tokens import BOUNDARY, Tokens

_REACH = 4


def set_shouted_apart(written: Tokens, acronyms: Iterable[str]) -> Tokens:
    """The text with a further type, at the end, for each acronym where it is among capitals."""
    types, ids = written.types, written.ids
    for acronym in sorted(filter(str.isupper, acronyms)):
        if (index := written.id_of(acronym)) is not None:
            positions = np.flatnonzero(ids == index)
            if len(shouted := positions[_are_among_capitals(written, positions)]):
                ids = ids.copy() if ids is written.ids else ids
                ids[shouted] = len(types)
                types = [*types, acronym]
                if len(shouted) == len(positions):  # Or it would get a column of zeros.
                    types[index] = acronym.lower()
    return written if ids is written.ids else Tokens(types, ids, written.offsets)


def _are_among_capitals(written: Tokens, positions: Ints) -> Mask:
    """Whether most of the nearest words in the same paragraph are in capitals."""
    steps = np.outer([-1, 1], np.arange(1, _REACH + 1))
    near = written.ids.take(positions[:, None, None] + steps, mode="wrap")
    near *= np.logical_and.accumulate(near != BOUNDARY, axis=2)
    indices, distinct = number(near.ravel())
    words = (written.types[index] for index in distinct.to_pylist())
    votes = np.array([1 if word.isupper() else -(word != word.upper()) for word in words], int)
    return votes.take(indices).reshape(-1, steps.size).sum(axis=1) > 0

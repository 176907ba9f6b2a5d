"""A like beginning, as further evidence for words whose contexts are alike."""

from collections.abc import Sequence

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats, number_strings, offsets_of

_SHORTEST, _LONGEST = 3, 30
_GAIN = 9


def spelling_vectors(words: Sequence[str]) -> sp.csr_matrix:
    """Unit vectors of each word's beginnings: `rum`, `rumo` and `rumor`."""
    folded = (word.casefold()[:_LONGEST] for word in words)
    starts = [[word[:end] for end in range(_SHORTEST, len(word) + 1)] for word in folded]
    ids, distinct = number_strings([start for own in starts for start in own])
    lengths = np.array([len(own) for own in starts], int)
    values = np.repeat(lengths, lengths).astype(np.float32) ** -0.5
    return sp.csr_matrix((values, ids.copy(), offsets_of(lengths)), (len(words), len(distinct)))


def favour(similarities: Floats, cosines: sp.csr_matrix) -> None:
    """Multiply each similarity's odds by up to 10, in place. It stays between 0 and 1."""
    pairs = cosines.tocoo()
    plain = similarities[pairs.row, pairs.col]
    gain = _GAIN * pairs.data**2 * ((plain > 0) & (plain < 1))
    similarities[pairs.row, pairs.col] = plain * (1 + gain) / (1 + plain * gain)

"""Like spelling, as further evidence for words whose contexts are alike."""

from collections.abc import Sequence

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats, number_strings, offsets_of

_LETTERS = 4
_GAIN = 2


def spelling_vectors(words: Sequence[str]) -> sp.csr_matrix:
    """Unit vectors of each word's runs of four letters, its two ends counting as letters."""
    padded = (f" {word.casefold()} " for word in words)
    runs = [
        dict.fromkeys(word[i : i + _LETTERS] for i in range(len(word) - _LETTERS + 1))
        for word in padded
    ]
    ids, distinct = number_strings([run for own in runs for run in own])
    lengths = np.array([len(own) for own in runs], int)
    values = np.repeat(lengths, lengths).astype(np.float32) ** -0.5
    return sp.csr_matrix((values, ids.copy(), offsets_of(lengths)), (len(words), len(distinct)))


def favour(similarities: Floats, likeness: sp.csr_matrix) -> None:
    """Multiply each similarity's odds by up to 3, in place. It stays between 0 and 1."""
    pairs = likeness.tocoo()
    plain = similarities[pairs.row, pairs.col]
    gain = _GAIN * pairs.data * ((plain > 0) & (plain < 1))
    similarities[pairs.row, pairs.col] = plain * (1 + gain) / (1 + plain * gain)

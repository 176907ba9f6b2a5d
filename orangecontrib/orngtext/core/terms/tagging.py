"""One part of speech for each token, from its type's set and from the corpus's own habits.

Words that have only one part of speech show which neighbours go with it (`the` before nouns, `to`
before verbs). That settles the others, with no trained model.
"""

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints, first_positions, number
from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.progress import Progress, silent

NOUN, ADJECTIVE, VERB, OTHER, NO_WORD = range(5)
_BITS = np.array([1, 2, 4, 16])
"""The bit of each part of speech in a type's set."""

_PRIOR = np.array([1, 0.8, 0.7, 0.7])
"""Where the corpus is too small to tell, a word that may be a noun is one."""

_SETS = 32
_ROUNDS = 3
_UNLISTED = 0.02
"""The chance of a part of speech that a word's set lacks: specialists make nouns of anything."""


def tag_tokens(words: Words, tag_sets: Ints, progress: Progress = silent) -> Ints:
    """The likeliest part of speech at each position, given the set of each written type."""
    is_content = words.is_content.take(words.term_of)
    # As a neighbour, a stop word is itself, and a content word is only its set.
    as_neighbour, kinds = number(np.where(is_content, tag_sets, _SETS + words.term_of))
    ids, size = words.written.ids, len(kinds)
    positions = np.flatnonzero(is_content.take(ids))
    keys = ids.take(positions).astype(np.int64)
    for side in (-1, 1):
        keys = keys * size + as_neighbour.take(ids.take(positions + side))
    progress(0.2)
    settings, distinct = number(keys)
    at = positions.take(first_positions(settings, len(distinct)))
    neighbours = [as_neighbour.take(ids.take(at + side)) for side in (-1, 1)]
    # A word between like neighbours counts once, or boilerplate would drown the evidence.
    types = ids.take(at)

    listed = (tag_sets.take(types) & _BITS[:, None]) > 0
    allowed = (np.where(listed, 1, _UNLISTED) * _PRIOR[:, None]).astype(np.float32)
    shares = (listed / np.maximum(listed.sum(axis=0), 1)).astype(np.float32)
    for done in range(_ROUNDS):
        progress(0.4 + 0.6 * done / _ROUNDS)
        sure = (shares == 1).astype(np.float32) if done == 0 else shares
        shares = allowed * (_totals(types, shares) + 0.25).take(types, axis=1)
        for neighbour in neighbours:
            shares *= _likelihoods(neighbour, sure).take(neighbour, axis=1)
        shares /= shares.sum(axis=0)
    tags = np.full(len(ids), NO_WORD, np.uint8)
    tags[positions] = shares.argmax(axis=0).astype(np.uint8).take(settings)
    return tags


def _totals(groups: Ints, weights: Floats) -> Floats:
    return np.array([np.bincount(groups, row) for row in weights], np.float32)


def _likelihoods(neighbours: Ints, weights: Floats) -> Floats:
    """The chance of each neighbour beside each part of speech, drawn to that beside any word."""
    seen = _totals(neighbours, weights) + 50 * np.bincount(neighbours) / max(len(neighbours), 1)
    return (seen / seen.sum(axis=1, keepdims=True)).astype(np.float32)

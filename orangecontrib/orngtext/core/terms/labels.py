"""Numbers that name something, as in `type 2` and `ISO 9001`, and do not count or date it."""

import numpy as np

from orangecontrib.orngtext.core.arrays import Ints, Mask, number
from orangecontrib.orngtext.core.terms.tagging import NOUN
from orangecontrib.orngtext.core.words import Words

_NUMBER = r"^(0|[1-9]\d{0,4})(\.\d)?$"
_YEAR = r"^(1[89]|20)\d\d$"
_QUANTITY_OR_CITATION = r"^[\d%/+*=<>°‰$€£–\]]"


def labels(words: Words, tags: Ints, is_classifier: Mask) -> Ints:
    """The positions of the numbers that label the word before them.

    That is a classifier such as `type`, seen twice with the number; or a noun that has it at least
    three times, and more often than not. A word and a number are a label everywhere or nowhere, so
    that every occurrence of a term is counted.
    """
    written, ids = words.written, words.tokens.ids
    is_number = written.types_like(_NUMBER) & ~written.types_like(_YEAR)
    at = np.flatnonzero((is_number & words.is_stop.take(words.term_of)).take(written.ids))
    at = at[words.is_content.take(ids.take(at - 1))]
    before = ids.take(at - 1)
    pairs, _ = number(before.astype(np.int64) * len(words.terms) + ids.take(at))
    fits = is_classifier.take(before) | (tags.take(at - 1) == NOUN)
    fits &= ~written.types_like(_QUANTITY_OR_CITATION).take(written.ids.take(at + 1))
    half = np.maximum(words.tokens.frequencies().take(before) // 2 + 1, 3)
    is_label = np.bincount(pairs, fits).take(pairs) >= np.where(is_classifier.take(before), 2, half)
    return at[is_label]

"""Named entities: runs of capitalised words."""

from collections.abc import Container
from dataclasses import dataclass

import numpy as np
import regex
from scipy.ndimage import binary_opening

from orangecontrib.orngtext.core.arrays import (
    Ints,
    Mask,
    index_in,
    look_up,
    number_strings,
    offsets_of,
    tally,
)
from orangecontrib.orngtext.core.ngrams import Ngrams, everywhere
from orangecontrib.orngtext.core.tokens import BOUNDARY
from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.progress import Progress, silent, stage

LONGEST = 8
CAPITALISED = r"^[\p{Lu}\p{Lt}]"

_SHOUTED = 3
"""So many words in capitals in a row are a heading, even inside a sentence."""
_SENTENCE_MARK = regex.compile(r"[\p{Sentence_Terminal}:…•¿¡]")
_OPENER = regex.compile(r"[\p{Quotation_Mark}\p{Dash}*]")


@dataclass(frozen=True, eq=False)
class Entities:
    """Names of one length with all their occurrences, and how often each is a run by itself."""

    ngrams: Ngrams
    runs: Ints


def find_entities(
    words: Words,
    is_function_word: Mask,
    dictionary: Container[str],
    min_count: float = 1,
    progress: Progress = silent,
) -> list[Entities]:
    """The runs of capitalised words that are seen `min_count` times, by length.

    `dictionary` has the language's words in lower case, and its names with their capitals.
    Where preprocessing ignores case, a run that is mostly written without capitals is no name.
    """
    in_name, is_evidence = _name_words(words, is_function_word, dictionary, stage(progress, 0, 0.5))
    edges = np.flatnonzero(np.diff(in_name, prepend=False))
    starts, lengths = edges[::2], edges[1::2] - edges[::2]
    is_letter = words.written.types_like("^.$").take(words.written.ids.take(starts))
    lengths[(lengths == 1) & is_letter] = 0
    found = []
    for n in range(1, LONGEST + 1):
        report = stage(progress, 0.5 + (n - 1) / (2 * LONGEST), 0.5 + n / (2 * LONGEST))
        if len(chosen := starts[lengths == n]):
            ngrams, runs = everywhere(words.tokens, chosen, n, report)
            named = np.logical_and.reduce([in_name[ngrams.positions + i] for i in range(n)])
            votes = np.where(named, 1, -1 * is_evidence.take(ngrams.positions))
            kept = (np.add.reduceat(votes, ngrams.offsets[:-1]) >= 0) & (runs >= min_count)
            found.append(Entities(ngrams.take(kept), runs[kept]))
    return found


def _name_words(
    words: Words, is_function_word: Mask, dictionary: Container[str], progress: Progress
) -> tuple[Mask, Mask]:
    """For each token, whether it is part of a name; and whether its case says anything."""
    types, ids = words.written.types, words.written.ids
    is_word = words.term_of != BOUNDARY
    has_lower = words.written.types_like(r"\p{Ll}")
    is_acronym = words.written.types_like("..") & ~has_lower
    is_capital = words.written.types_like(CAPITALISED) & is_word
    is_capital &= is_acronym | ~(is_function_word | words.is_stop.take(words.term_of))
    progress(0.2)
    ends = np.zeros(len(types), bool)
    opens = ends.copy()
    for index in np.flatnonzero(~is_word).tolist():
        ends[index] = index == BOUNDARY or bool(_SENTENCE_MARK.search(types[index]))
        opens[index] = ends[index] or bool(_OPENER.search(types[index]))
    lengths = np.diff(np.flatnonzero(look_up(ends, ids)), prepend=-1)
    is_mixed = np.logical_or.reduceat(look_up(has_lower, ids), offsets_of(lengths)[:-1]).repeat(
        lengths
    )
    is_upper = words.written.types_like(r"\p{Lu}") & ~has_lower
    is_mixed &= ~binary_opening(look_up(is_upper, ids), np.ones(_SHOUTED, bool))
    progress(0.5)
    in_name = look_up(is_capital, ids) & is_mixed
    is_first = np.roll(look_up(opens, ids), 1)
    is_first |= np.roll(is_first & look_up(words.written.types_like(r"^\p{Ps}"), ids), 1)
    is_first &= ~look_up(is_acronym, ids)
    is_evidence = is_mixed & ~is_first
    doubtful = np.flatnonzero(in_name & is_first)
    progress(0.7)
    in_name[doubtful] = _are_names_anyway(words, doubtful, in_name, is_evidence, dictionary)
    return in_name, is_evidence


def _are_names_anyway(
    words: Words, firsts: Ints, in_name: Mask, is_evidence: Mask, dictionary: Container[str]
) -> Mask:
    """Whether each word that opens a sentence would have its capital inside one too.

    It would if it mostly does, or does before the same next word. A word that is never inside a
    sentence is looked up; if that leaves it open, it is a name only before another one.
    """
    ids = words.written.ids
    word_of, distinct = number_strings([word.casefold() for word in words.written.types])
    inside = np.flatnonzero(in_name & is_evidence)
    capitals = np.bincount(word_of.take(ids.take(inside)), minlength=len(distinct))
    uses = np.bincount(word_of, tally(ids[is_evidence], len(word_of)))

    def pairs(positions: Ints) -> Ints:
        return ids.take(positions).astype(np.int64) << 32 | ids.take(positions + 1)

    word = word_of.take(ids.take(firsts))
    is_paired = index_in(pairs(firsts), pairs(inside[in_name.take(inside + 1)])) >= 0
    listed = np.array([(w in dictionary) - (w.lower() in dictionary) for w in words.written.types])
    is_likely = listed.take(ids.take(firsts)) + in_name.take(firsts + 1) > 0
    return np.where(uses.take(word) > 0, (2 * capitals > uses).take(word) | is_paired, is_likely)

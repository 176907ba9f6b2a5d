"""Which n-grams are shaped like a noun phrase, and which are only part of one."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from orangecontrib.orngtext.core.arrays import Ints, Mask, look_up, number, offsets_of, tally
from orangecontrib.orngtext.core.counts import count_rows
from orangecontrib.orngtext.core.ngrams import Ngrams
from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, silent

NEARLY_ALWAYS = 0.9
_LEAST_CONTEXTS = 4
_CONTEXT_WIDTH = 4


def parse_patterns(patterns: str | Iterable[str], letters: Iterable[str]) -> tuple[str, ...]:
    """Patterns such as `AN, NN` in upper case, checked against the letters that they may have."""
    text = patterns if isinstance(patterns, str) else " ".join(patterns)
    parsed = tuple(dict.fromkeys(re.findall(r"[^\s,;·]+", text.upper())))
    for pattern in parsed:
        if not set(pattern) <= set(letters):
            raise TextError(
                f"'{pattern}' is not a part-of-speech pattern. Write one of the letters "
                f"{', '.join(letters)} for each word, and spaces between patterns: AN NN."
            )
    return parsed


def matches_any(tags: Ints, patterns: Iterable[str], tag_of: Mapping[str, int]) -> Mask:
    """Whether some choice from each row's tag sets is one of the patterns."""
    passed = np.zeros(len(tags), bool)
    for pattern in patterns:
        if len(pattern) == tags.shape[1]:
            passed |= (tags & [tag_of[letter] for letter in pattern]).all(axis=1)
    return passed


@dataclass(frozen=True, eq=False)
class Kinds:
    """What each written type is, as far as telling fragments goes."""

    is_capitalised: Mask
    is_number: Mask
    is_link: Mask
    are_nominal: Callable[[Ints], Mask]


@dataclass(frozen=True, eq=False)
class Quantities:
    """Where numbers stand, and how often each term that mostly follows one does so."""

    number_at: Mask
    as_unit: Ints

    @classmethod
    def of(cls, words: Words, is_number: Mask) -> "Quantities":
        tokens, number_at = words.tokens, look_up(is_number, words.written.ids)
        as_unit = tally(tokens.ids[1:][number_at[:-1]], len(tokens.types))
        as_unit[2 * as_unit <= tokens.frequencies()] = 0
        return cls(number_at, as_unit)

    def open(self, ngrams: Ngrams) -> Mask:
        """Which n-grams nearly always follow a number, and start with a unit of other phrases."""
        found = self.as_unit.take(ngrams.words[:, 0]) > ngrams.counts
        units = ngrams.take(found)
        after = offsets_of(self.number_at.take(units.positions - 1)).take(units.offsets)
        found[found] = np.diff(after) >= NEARLY_ALWAYS * units.counts
        return found


def are_fragments(ngrams: Ngrams, words: Words, kinds: Kinds, progress: Progress = silent) -> Mask:
    """Which n-grams nearly always stand inside a longer phrase, name or quantity.

    They have the same noun or adjective on one side, at most a linking word away (`domestic
    product`), or are capitalised beside another capitalised word (`Motor Co`), or start with a unit
    after its number (`mln dlrs`). A passage that is merely repeated is no evidence.
    """
    parts, found = ngrams.parts(), [np.zeros(0, bool)]
    for done, part in enumerate(parts):
        progress(done / len(parts))
        found.append(_are_fragments(part, words, kinds))
    return np.concatenate(found) | Quantities.of(words, kinds.is_number).open(ngrams)


def _are_fragments(ngrams: Ngrams, words: Words, kinds: Kinds) -> Mask:
    ids, starts = words.written.ids, ngrams.offsets[:-1]
    often = NEARLY_ALWAYS * ngrams.counts
    first, last = ids.take(ngrams.positions), ids.take(ngrams.positions + (ngrams.n - 1))
    before, after = ids.take(ngrams.positions - 1), ids.take(ngrams.positions + ngrams.n)

    def nearly_always(holds: Mask) -> Mask:
        return np.add.reduceat(holds, starts, dtype=np.int32) >= often

    capital = kinds.is_capitalised.take
    found = nearly_always(capital(first) & capital(last) & (capital(before) | capital(after)))
    for places in (
        ngrams.positions - 1 - kinds.is_link.take(before),
        ngrams.positions + ngrams.n + kinds.is_link.take(after),
    ):
        neighbours = ids.take(places)
        rows = count_rows(words.term_of.take(neighbours), ngrams.offsets, len(words.terms))
        is_fixed = np.maximum.reduceat(rows.counts, offsets_of(rows.lengths)[:-1]) >= often
        # Tagging is slow, so the neighbours of all other n-grams count as punctuation.
        found |= nearly_always(kinds.are_nominal(neighbours * np.repeat(is_fixed, ngrams.counts)))
    found[found] = _count_contexts(ngrams.take(found)) >= _LEAST_CONTEXTS
    return found


def _count_contexts(ngrams: Ngrams) -> Ints:
    """Among how many different runs of words each n-gram stands."""
    hashes = np.zeros(len(ngrams.positions), np.uint32)
    for step in range(_CONTEXT_WIDTH):
        for offset in -1 - step, ngrams.n + step:
            hashes *= 16_777_619
            hashes += ngrams.tokens.ids.take(ngrams.positions + offset, mode="wrap").view(np.uint32)
    distinct = number(ngrams.owners().astype(np.int64) << 32 | hashes)[1].to_numpy()
    return np.bincount(distinct >> 32, minlength=len(ngrams))

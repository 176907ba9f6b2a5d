"""Contexts that need no parser: the words at fixed distances."""

from functools import partial

import numpy as np

from orangecontrib.orngtext.core.arrays import Ints, Mask, run_starts
from orangecontrib.orngtext.core.splitting import are_numbers
from orangecontrib.orngtext.core.thesaurus.contexts import Contexts, Relation, key_of
from orangecontrib.orngtext.core.tokens import BOUNDARY
from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.progress import Progress, parallel_map, silent, stage

_WINDOWS_AT_ONCE = 1_000_000
_ODD_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)

Offsets = tuple[int, ...]


def plain_contexts(words: Words, width: int, progress: Progress = silent) -> Contexts:
    """Each word up to `width` places away, with its place."""
    text = _Text(words, width, progress)
    frames: list[Offsets] = [(offset,) for offset in range(-width, width + 1) if offset]
    return Contexts(words.tokens.ids, text.positions, text.relations(frames), text.spellings)


def window_contexts(words: Words, width: int, progress: Progress = silent) -> Contexts:
    """The adjacent words, pairs of words, and the nearest content words within `width` places.

    A pair such as `a sharp ___` stands in for a grammatical relation. A window that is repeated
    word for word counts once, since boilerplate and copies are no new evidence.
    """
    text = _Text(words, width, stage(progress, 0, 0.4))
    frames: list[Offsets] = [(-1,), (1,), (-1, 1)]
    for far in range(2, width + 1):
        frames += [(-far, 1 - far), (far - 1, far)]
    relations = [*text.relations(frames), Relation("near {}", text.nearest_content)]
    positions = text.unrepeated(stage(progress, 0.4, 1))
    return Contexts(words.tokens.ids, positions, relations, text.spellings)


class _Text:
    """Terms, stop words and punctuation, with all numbers alike. No window crosses a boundary."""

    def __init__(self, words: Words, width: int, progress: Progress) -> None:
        self.width = width
        self.positions = np.flatnonzero(words.is_content.take(words.tokens.ids))
        number = len(words.terms)
        marks = np.flatnonzero(words.term_of == BOUNDARY)[1:]
        is_numeral = are_numbers(words.terms)
        ids = np.where(is_numeral.take(words.term_of), number, words.term_of).astype(np.int32)
        ids[marks] = number + 1 + np.arange(len(marks))
        self.spellings = ["¶", *words.terms[1:], "#", *(words.written.types[i] for i in marks)]
        self._is_content: Mask = np.pad(words.is_content, (0, len(marks) + 1))
        progress(0.5)
        stream = ids.take(words.written.ids)
        # Each boundary is made as wide as the window.
        sizes = np.where(stream == BOUNDARY, np.int32(width), np.int32(1))
        self._places = np.cumsum(sizes, dtype=np.int32) - sizes
        self._padded = np.pad(np.repeat(stream, sizes), width)

    def relations(self, frames: list[Offsets]) -> list[Relation]:
        return [
            Relation(_template(frame), partial(self._framed, frame), side=int(np.sign(sum(frame))))
            for frame in frames
        ]

    def nearest_content(self, positions: Ints) -> tuple[Ints, Ints]:
        places, found, keys = self._places.take(positions), [], []
        for side in (-1, 1):
            waiting = np.arange(len(positions))
            for distance in range(1, self.width + 1):
                seen = self._at(places.take(waiting), side * distance)
                is_content = self._is_content.take(seen)
                hits = np.flatnonzero(is_content)
                found.append(positions.take(waiting.take(hits)))
                keys.append(seen.take(hits))
                waiting = waiting.take(np.flatnonzero(~is_content))
        return np.concatenate(found), np.concatenate(keys)

    def unrepeated(self, progress: Progress) -> Ints:
        """The position of the first occurrence of each distinct window."""
        # Equal windows have the same word in the middle, so groups of words are independent.
        groups = len(self.positions) // _WINDOWS_AT_ONCE + 1
        group_of = self._at(self._places.take(self.positions), 0) % groups
        is_first = np.zeros(len(self._places), bool)

        def mark(group: int) -> None:
            positions = self.positions.take(np.flatnonzero(group_of == group))
            places = self._places.take(positions).astype(np.intp)
            hashes = np.zeros(len(places), np.uint64)
            for offset in range(-self.width, self.width + 1):
                hashes += self._at(places, offset).view(np.uint32)
                hashes *= _ODD_MULTIPLIER
            order = np.argsort(hashes)
            firsts = np.minimum.reduceat(order, run_starts(hashes.take(order)))
            is_first[positions.take(firsts)] = True

        parallel_map(mark, range(groups), progress)
        return np.flatnonzero(is_first)

    def _framed(self, frame: Offsets, positions: Ints) -> tuple[Ints, Ints]:
        places = self._places.take(positions).astype(np.intp)
        return positions, key_of(*(self._at(places, offset) for offset in frame))

    def _at(self, places: Ints, offset: int) -> Ints:
        return self._padded[self.width + offset :].take(places)


def _template(frame: Offsets) -> str:
    """`{} {} · ___`: the word is the blank, and a dot is any word."""
    span = range(min(*frame, 0), max(*frame, 0) + 1)
    return " ".join("{}" if offset in frame else "·" if offset else "___" for offset in span)

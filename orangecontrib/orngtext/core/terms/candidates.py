"""Candidate terms: words, and the units that grow from them by fusing cohesive neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask, batches, offsets_of
from orangecontrib.orngtext.core.measures import Joint, mutual_information
from orangecontrib.orngtext.core.ngrams import Ngrams
from orangecontrib.orngtext.core.terms.tagging import NO_WORD, NOUN, OTHER, VERB
from orangecontrib.orngtext.core.terms.text import TaggedText, share
from orangecontrib.orngtext.progress import Progress, silent, stage

PER_MILLION = 1e6
LONGEST_BRIDGE = 2
"""So many stop words may stand between two units: `of`, `of the`."""

LINK_PENALTY, STOP_PENALTY, POS_PENALTY = 0.5, 0.1, 0.1

_OCCURRENCES_AT_ONCE = 500_000


@dataclass(frozen=True, eq=False)
class Units:
    """The candidates of one length.

    `stop_penalty` and `pos_penalty` are the factors in `cohesiveness`, which is 0 for a word.
    """

    ngrams: Ngrams
    cohesiveness: Floats
    stop_penalty: Floats
    pos_penalty: Floats

    def __len__(self) -> int:
        return len(self.ngrams)

    def batches(self) -> list[slice]:
        """Runs of units whose occurrences are soon looked at."""
        return batches(self.ngrams.offsets, _OCCURRENCES_AT_ONCE)

    def take(self, chosen: Any) -> "Units":
        scores = self.cohesiveness, self.stop_penalty, self.pos_penalty
        return Units(self.ngrams.take(chosen), *(values[chosen] for values in scores))


def grow_units(text: TaggedText, max_words: int, progress: Progress = silent) -> list[Units]:
    """The units of 1, 2, ... words. A phrase is a unit if two shorter units fuse into it."""
    words = text.counter.ngrams(1, stage(progress, 0, 0))
    progress(0)
    words = words.take(text.words.is_content.take(words.words[:, 0]))
    levels = [Units(words, np.zeros(len(words)), np.ones(len(words)), np.ones(len(words)))]
    starts_unit = {1: text.word_at}
    for n in range(2, max_words + 1):
        step = stage(progress, (n - 2) / max_words, (n - 1) / max_words)
        ngrams = text.counter.ngrams(n, stage(step, 0, 0.6))
        ends = text.content_at.take(ngrams.first) & text.word_at.take(ngrams.first + (n - 1))
        ngrams = ngrams.take(ends)
        step(0.7)
        stop, pos = _stop_penalty(text, ngrams), _pos_penalty(text, ngrams)
        step(0.9)
        units = Units(ngrams, stop * pos * _best_fusion(text, ngrams, starts_unit), stop, pos)
        levels.append(units.take(units.cohesiveness > 0))
        starts_unit[n] = np.zeros(len(text.ids), bool)
        starts_unit[n][levels[-1].ngrams.positions] = True
    return levels


def _best_fusion(text: TaggedText, ngrams: Ngrams, starts_unit: dict[int, Mask]) -> Floats:
    """p(xy) log(p(xy) / p(x) p(y)) of the two units that make each n-gram best; else 0."""
    counter, first, n = text.counter, ngrams.first, ngrams.n
    best = np.zeros(len(ngrams))
    for left in range(1, n):
        possible = starts_unit[left].take(first)
        for right in range(n - left, max(n - left - LONGEST_BRIDGE, 1) - 1, -1):
            rows = np.flatnonzero(possible & starts_unit[right].take(first + (n - right)))
            at = first.take(rows)
            parts = counter.counts_at(at, left), counter.counts_at(at + (n - right), right)
            joint = Joint.of_pair(ngrams.counts.take(rows), *parts, text.counter.total)
            best[rows] = np.maximum(best[rows], mutual_information(joint))
            possible = possible & ~text.word_at.take(first + (n - right))
    return PER_MILLION * ngrams.counts / text.counter.total * best


def _stop_penalty(text: TaggedText, ngrams: Ngrams) -> Floats:
    """A factor for each stop word. A link is mild, and so is the article after it."""
    is_stop, is_link = ~text.is_word.take(ngrams.words), text.is_link.take(ngrams.words)
    is_article = text.is_article.take(ngrams.words)
    is_link[:, 1:] |= is_link[:, :-1] & is_article[:, 1:]
    # A second stop word is an article, and an article is never the first: not `buy the firm`.
    possible = (is_article[:, 1:] == (is_stop[:, 1:] & is_stop[:, :-1])).all(axis=1)
    # Seen once, `rider and horse` is no more than a piece of a sentence.
    other = np.where(ngrams.counts > 1, STOP_PENALTY, 0)[:, None]
    factors = np.where(is_link, LINK_PENALTY, np.where(is_stop, other, 1))
    return np.where(possible, factors.prod(axis=1), 0)


def _pos_penalty(text: TaggedText, ngrams: Ngrams) -> Floats:
    """1 for nouns and adjectives around a noun, and less as often as they are anything else.

    0 for a phrase that never has a noun, or always has a verb after a stop word.
    """
    tags = np.array([text.tags.take(ngrams.positions + i) for i in range(ngrams.n)])
    nominal = (text.head_tags(ngrams) == NOUN) & ~((tags == VERB) | (tags == OTHER)).any(axis=0)
    stop_then_verb = ((tags[:-1] == NO_WORD) & (tags[1:] == VERB)).any(axis=0)
    possible = share(ngrams, (tags == NOUN).any(axis=0) & ~stop_then_verb) > 0
    return np.where(possible, POS_PENALTY + (1 - POS_PENALTY) * share(ngrams, nominal), 0)


def nestings(levels: Sequence[Units], size: int) -> tuple[Ints, Ints]:
    """Every pair of a unit and a longer one that it is part of, in a text of this size.

    Units are numbered through all the levels.
    """
    starts = offsets_of([len(units) for units in levels])
    pairs = [np.empty((2, 0), np.int64)]
    for level, inner in enumerate(units.ngrams for units in levels[:-1]):
        unit_at = np.full(size, -1, np.int32)
        unit_at[inner.positions] = inner.owners() + starts[level]
        for start, units in zip(starts[level + 1 : -1], levels[level + 1 :], strict=True):
            places = units.ngrams.first[:, None] + np.arange(units.ngrams.n - inner.n + 1)
            inside = np.sort(unit_at[places], axis=1)
            rows, columns = np.nonzero(np.diff(inside, axis=1, prepend=-1))
            pairs.append(np.array([inside[rows, columns], start + rows]))
    parts, wholes = np.hstack(pairs)
    return parts, wholes

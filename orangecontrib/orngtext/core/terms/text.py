"""A corpus with all that term extraction asks of its tokens."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask
from orangecontrib.orngtext.core.ngrams import NgramCounter, Ngrams
from orangecontrib.orngtext.core.words import Words


@dataclass(frozen=True, eq=False)
class TaggedText:
    """`tags` has the part of speech at each position, and `is_link` marks terms such as `of`.

    `counter` sees no stop words but those that may stand inside a term, but its total
    has them all. Of the numbers in `is_label`, it sees only the occurrences that are `labels`.

    `is_capitalised` and `is_listed_name` say which written types look like names, and which of
    them a dictionary knows as such.
    """

    words: Words
    counter: NgramCounter
    tags: Ints
    is_label: Mask
    is_link: Mask
    is_article: Mask
    head_first: bool
    is_capitalised: Mask
    is_listed_name: Mask

    @cached_property
    def ids(self) -> Ints:
        return self.words.tokens.ids

    @cached_property
    def content_at(self) -> Mask:
        return self.words.is_content.take(self.ids)

    @cached_property
    def is_word(self) -> Mask:
        """Which terms count as words inside a candidate: content words and labels."""
        return self.words.is_content | self.is_label

    @cached_property
    def word_at(self) -> Mask:
        return self.is_word.take(self.counter.tokens.ids)

    @cached_property
    def document_at(self) -> Ints:
        lengths = np.diff(self.words.written.offsets)
        return np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)

    def head_tags(self, ngrams: Ngrams) -> Ints:
        """At each occurrence, the part of speech of the word that the others describe."""
        if self.head_first:
            return self.tags.take(ngrams.positions)
        content = self.is_word.take(ngrams.words)
        places = np.where(content.all(axis=1), ngrams.n, content.argmin(axis=1)) - 1
        return self.tags.take(ngrams.positions + np.repeat(places, ngrams.counts))


def total(ngrams: Ngrams, values: Floats | Mask) -> Floats:
    """The sum over each n-gram's occurrences of a value for each of `ngrams.positions`."""
    return np.add.reduceat(values, ngrams.offsets[:-1], dtype=float)


def share(ngrams: Ngrams, values: Floats | Mask) -> Floats:
    """The mean over each n-gram's occurrences; see `total`."""
    return total(ngrams, values) / ngrams.counts


def anywhere_in(ngrams: Ngrams, marked: Mask) -> Mask:
    """Which occurrences cover a marked position."""
    return np.any([marked.take(ngrams.positions + i) for i in range(ngrams.n)], axis=0)

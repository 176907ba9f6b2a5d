"""Tokens together with what preprocessing made of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import regex

from orangecontrib.orngtext.core.arrays import Ints, Mask
from orangecontrib.orngtext.core.tokens import BOUNDARY, Tokens

_NEEDLESS_SPACE = regex.compile(r"(?<=\p{L}') |(?<=\p{Han}) | (?=\p{Han})")


@dataclass(frozen=True, eq=False)
class Words:
    """Documents as written, and the term (lemma, stem or plain form) of each written type.

    Punctuation has the term `BOUNDARY`. A stop word is a term of its own, even where a content
    word's lemma is spelled like it. Words that preprocessing removes all count as stop words.
    """

    written: Tokens
    terms: list[str]
    term_of: Ints
    is_stop: Mask
    tagger: Callable[[Sequence[str]], Ints]

    @cached_property
    def tokens(self) -> Tokens:
        """The text as terms, stop words included. Positions are those of `written`."""
        return self.written.retyped(self.terms, self.term_of)

    @cached_property
    def is_content(self) -> Mask:
        """Which terms are neither stop words nor the boundary."""
        content = ~self.is_stop
        content[BOUNDARY] = False
        return content

    @cached_property
    def term_ids(self) -> dict[tuple[str, bool], int]:
        """The id of each term, by its spelling and whether it is a stop word."""
        keys = zip(self.terms, self.is_stop.tolist(), strict=True)
        return {key: index for index, key in enumerate(keys)}

    @cached_property
    def written_tags(self) -> Ints:
        """The set of parts of speech of each written type; empty for punctuation."""
        tags = np.zeros(len(self.term_of), np.uint8)
        words = np.flatnonzero(self.term_of != BOUNDARY)
        tags[words] = self.tagger([self.written.types[i] for i in words.tolist()])
        return tags

    def content(self) -> Tokens:
        """The text as terms, with a `BOUNDARY` in place of each stop word."""
        return self.written.retyped(self.terms, self.term_of * self.is_content[self.term_of])

    def written_at(self, positions: Ints, n: int) -> list[str]:
        """The `n` words from each position on, as they are written there."""
        return [join_words((phrase,)) for phrase in self.written.spelled(positions, n)]


def join_words(words: Sequence[str]) -> str:
    """A phrase from its words: with spaces, but none after an elision or beside Chinese."""
    phrase = " ".join(words)
    return phrase if phrase.isascii() and "'" not in phrase else _NEEDLESS_SPACE.sub("", phrase)

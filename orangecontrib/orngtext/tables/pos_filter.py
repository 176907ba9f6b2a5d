"""The part-of-speech filter, in the language of a corpus."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from orangecontrib.orngtext.core.arrays import Ints, Mask, index_in
from orangecontrib.orngtext.core.entities import CAPITALISED
from orangecontrib.orngtext.core.ngrams import Ngrams
from orangecontrib.orngtext.core.phrase_filters import (
    Kinds,
    are_fragments,
    matches_any,
    parse_patterns,
)
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.languages import Language, Tag, detect_language, get_language
from orangecontrib.orngtext.languages.loading import word_list
from orangecontrib.orngtext.progress import Progress, silent
from orangecontrib.orngtext.tables.corpus import Corpus

TAG_OF = {
    "N": int(Tag.NOUN),
    "A": int(Tag.ADJECTIVE),
    "V": int(Tag.VERB),
    "X": int(Tag.STOP),
    "O": int(Tag.OTHER),
}
_NUMERAL, _ARTICLE, _UNTAGGED = 32, 64, 128


def patterns_of(patterns: str | Iterable[str], n: int) -> tuple[str, ...]:
    """A user's patterns, of which at least one must be for `n` words."""
    parsed = parse_patterns(patterns, TAG_OF)
    if n not in map(len, parsed):
        raise TextError(
            f"No part-of-speech pattern has {n} letters. Add one, such as {'N' * n}, "
            "or switch the filter off."
        )
    return parsed


class PosFilter:
    """Tells noun phrases in a corpus. Only the words that it meets are tagged, each once."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus, self.words = corpus, corpus.words

    @cached_property
    def language(self) -> Language:
        return get_language(self.corpus.recipe.language or detect_language(self.corpus.texts))

    @cached_property
    def is_function_word(self) -> Mask:
        """Which written types are on the language's stop list, whatever preprocessing removes."""
        return self._listed(self.language.stopwords)

    @cached_property
    def is_number(self) -> Mask:
        """Which written types are numbers, in digits or in words."""
        return (self._tags == _NUMERAL) | self.words.written.types_like(r"^\pN\PL*$")

    def passes(self, positions: Ints, n: int, patterns: Iterable[str]) -> Mask:
        """Whether the `n` words from each position, as written there, fit one of the patterns."""
        tags = self.tags(self.words.written.ids[positions[:, None] + np.arange(n)])
        # An article links words only after a preposition: `rule of the game`, not `buy the firm`.
        tags[:, 1:][(tags[:, 1:] == _ARTICLE) & (tags[:, :-1] == Tag.STOP)] = Tag.STOP
        return matches_any(tags, patterns, TAG_OF)

    def fragments(self, ngrams: Ngrams, progress: Progress = silent) -> Mask:
        """See `are_fragments`."""
        written, tags = self.words.written, self._tags
        is_capitalised = written.types_like(CAPITALISED) & ~self.is_function_word
        is_capitalised &= self.words.is_content[self.words.term_of]
        is_capitalised &= not self.language.capitalises_nouns
        kinds = Kinds(is_capitalised, self.is_number, tags == Tag.STOP, self._are_nominal)
        return are_fragments(ngrams, self.words, kinds, progress)

    def tags(self, types: Ints) -> Ints:
        """The tag set of some written types, in which X is only for a word that links others."""
        is_new = np.zeros(len(self._tags), bool)
        is_new[types] = True
        new = np.flatnonzero(is_new & (self._tags == _UNTAGGED))
        tags = self.language.tags([self.words.written.types[i] for i in new.tolist()])
        self._tags[new] = np.where(tags & Tag.STOP, 0, tags)
        return self._tags[types]

    def _are_nominal(self, types: Ints) -> Mask:
        tags = self.tags(types)
        # A word that may be an adjective or a verb is mostly a past tense.
        return (tags & Tag.NOUN > 0) | (tags & (Tag.ADJECTIVE | Tag.VERB) == Tag.ADJECTIVE)

    @cached_property
    def _tags(self) -> Ints:
        """What the word lists say of each written type. The others are `_UNTAGGED` until met."""
        words, code = self.words, self.language.code
        tags = np.where(words.is_content[words.term_of], _UNTAGGED, 0).astype(np.uint8)
        links = word_list("links", code) or self.language.stopwords or self.corpus.recipe.stopwords
        tags[self._listed(links)] = Tag.STOP
        tags[self._listed(word_list("articles", code))] = _ARTICLE
        quantifiers = word_list("quantifiers", code)
        by_lemma = index_in(words.terms, quantifiers).take(words.term_of) >= 0
        tags[self._listed(quantifiers) | by_lemma] = _NUMERAL
        return tags

    @cached_property
    def _lower(self) -> pa.Array:
        return pc.utf8_lower(pa.array(self.words.written.types, pa.large_string()))

    def _listed(self, listed: Iterable[str]) -> Mask:
        return index_in(self._lower, list(listed)) >= 0

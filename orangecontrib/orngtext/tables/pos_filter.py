"""The part-of-speech filter, in the language of a corpus."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from orangecontrib.orngtext.core.arrays import Ints, Mask, index_in
from orangecontrib.orngtext.core.entities import CAPITALISED
from orangecontrib.orngtext.core.ngrams import Ngrams
from orangecontrib.orngtext.core.phrase_filters import (
    Kinds,
    are_fragments,
    matches_any,
    parse_patterns,
)
from orangecontrib.orngtext.core.tokens import BOUNDARY
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.languages import Language, Tag, detect_language, get_language
from orangecontrib.orngtext.languages.loading import word_list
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
        self._tags = np.where(self.words.term_of == BOUNDARY, 0, _UNTAGGED).astype(np.uint8)

    @cached_property
    def language(self) -> Language:
        return get_language(self.corpus.recipe.language or detect_language(self.corpus.texts))

    def passes(self, positions: Ints, n: int, patterns: Iterable[str]) -> Mask:
        """Whether the `n` words from each position, as written there, fit one of the patterns."""
        types = self.words.written.ids[positions[:, None] + np.arange(n)]
        tags = self.tags(types)
        # An article links words only after a preposition: `rule of the game`, not `buy the firm`.
        tags[:, 1:][(tags[:, 1:] == _ARTICLE) & (tags[:, :-1] == Tag.STOP)] = Tag.STOP
        return matches_any(tags, patterns, TAG_OF)

    def fragments(self, ngrams: Ngrams) -> Mask:
        written = self.words.written
        for offset in -2, -1, 0, ngrams.n - 1, ngrams.n, ngrams.n + 1:
            self.tags(written.ids.take(ngrams.positions + offset, mode="wrap"))
        tags = self._tags
        # A word that may be an adjective or a verb is mostly a past tense.
        is_nominal = (tags & Tag.NOUN > 0) | (tags & (Tag.ADJECTIVE | Tag.VERB) == Tag.ADJECTIVE)
        is_capitalised = is_nominal & written.types_like(CAPITALISED)
        is_capitalised &= not self.language.capitalises_nouns
        is_number = (tags == _NUMERAL) | written.types_like(r"^\pN\PL*$")
        kinds = Kinds(is_nominal, is_capitalised, is_number, tags == Tag.STOP)
        return are_fragments(ngrams, self.words, kinds)

    def tags(self, types: Ints) -> Ints:
        """The tag set of some written types, in which X is only for a word that links others."""
        is_new = np.zeros(len(self._tags), bool)
        is_new[types] = True
        new = np.flatnonzero(is_new & (self._tags == _UNTAGGED))
        if len(new):
            self._tags[new] = self._tag(new)
        return self._tags[types]

    def _tag(self, types: Ints) -> Ints:
        words, language = self.words, self.language
        written = [words.written.types[i] for i in types.tolist()]
        folded = [word.casefold() for word in written]
        terms = words.term_of.take(types)
        tags = language.tags(written)
        tags[words.is_stop.take(terms) | (tags & Tag.STOP > 0)] = 0
        links = word_list("links", language.code) or language.stopwords
        tags[_among(folded, links or self.corpus.recipe.stopwords)] = Tag.STOP
        tags[_among(folded, word_list("articles", language.code))] = _ARTICLE
        quantifiers = word_list("quantifiers", language.code)
        lemmas = [words.terms[i].casefold() for i in terms.tolist()]
        tags[_among(folded, quantifiers) | _among(lemmas, quantifiers)] = _NUMERAL
        return tags


def _among(words: list[str], listed: Iterable[str]) -> Mask:
    return index_in(words, list(listed)) >= 0

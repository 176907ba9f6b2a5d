"""Lemmas for the words that a language's table lacks.

Each function takes a language's code and returns a function from a written word to its lemma.
"""

from collections.abc import Callable

from orangecontrib.orngtext.languages.lexicon import load_lexicon
from orangecontrib.orngtext.languages.loading import once

Guess = Callable[[str], str]

_LONGEST_ACRONYM = 4
# LemmaGen counts a word's bytes in a signed char, and a character may take four.
_LONGEST_WORD = 31


def by_endings(code: str) -> Guess:
    """As the known words with the same ending. A word with capitals is taken for a name."""
    guess = load_lexicon(code).guess
    return lambda word: guess(word).lemma(word) if word.islower() else word


@once
def by_lemmagen(code: str) -> Guess:
    """By LemmaGen's rules, which also decline names."""
    try:
        from lemmagen3 import Lemmatizer
    except ImportError:  # It has no wheel for Linux on ARM.
        return by_endings(code)
    lemmatize = Lemmatizer(code).lemmatize

    def guess(word: str) -> str:
        if len(word) > _LONGEST_WORD or _is_acronym(word):
            return word
        return lemmatize(word.lower())

    return guess


@once
def by_simplemma(code: str) -> Guess:
    """By simplemma's dictionary, and its rules for words that are not in it."""
    from simplemma.strategies import DEFAULT_DICTIONARY_FACTORY, DefaultStrategy

    listed = DEFAULT_DICTIONARY_FACTORY.get_dictionary(code).get
    derive = DefaultStrategy().get_lemma

    def guess(word: str) -> str:
        if lemma := listed(word):
            return lemma
        if word.isupper():
            return listed(word.capitalize()) or listed(word.lower()) or word
        return derive(word, code) or word

    return guess


def _is_acronym(word: str) -> bool:
    return word.isupper() and len(word) <= _LONGEST_ACRONYM

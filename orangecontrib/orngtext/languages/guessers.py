"""Lemmas for the words that a language's table lacks.

Each `by_` function takes a language's code, and returns a function from a word to its lemma.
"""

import re
from collections.abc import Callable, Mapping

from orangecontrib.orngtext.languages.lexicon import load_lexicon
from orangecontrib.orngtext.languages.loading import once
from orangecontrib.orngtext.languages.tags import N, V

Guess = Callable[[str], str]

_LONGEST_ACRONYM = 4
_LONGEST_NAME = 6
# LemmaGen counts a word's bytes in a signed char, and a character may take four.
_LONGEST_WORD = 31
_INFINITIVES = ("ti", "ći", "či")
# Plurals such as DLRS and Mths, which no one takes for a name.
_SHORTHAND = re.compile("(?i)[b-df-hj-np-tv-xz]{3,}s")


def by_endings(code: str) -> Guess:
    """As the known words with the same ending. A word with capitals is taken for a name."""
    lexicon = load_lexicon(code)

    def guess(word: str) -> str:
        if word[-1] not in "sS" and "-" not in word and not word.islower():
            return word
        head, hyphen, last = word.rpartition("-")
        lower = last.lower()
        if not last.isalpha() or (hyphen and last.istitle()):  # États-Unis
            return word
        if entry := hyphen and lexicon.find(last):
            # `sub-groups` loses its plural, but `state-owned` is no form of a verb.
            is_safe = (
                lower[-1] in "sxe" if not entry.tags & V else entry.lemma(lower) + "s" == lower
            )
        elif len(last) > 3 and (word.islower() or _SHORTHAND.fullmatch(word)):
            entry = lexicon.guess(lower)
            is_safe = lower[-1] in "sx" or not (hyphen or entry.tags & N)
        else:
            return word
        return head + hyphen + entry.lemma(lower) if is_safe else word

    return guess


@once
def by_lemmagen(code: str) -> Guess:
    """By LemmaGen's rules, which also decline names."""
    try:
        from lemmagen3 import Lemmatizer
    except ImportError:  # It has no wheel for Linux on ARM.
        lemmatize = load_lexicon(code).guessed_lemma
    else:
        lemmatize = Lemmatizer(code).lemmatize

    def guess(word: str) -> str:
        lower = word.lower()
        is_acronym = word[-1].isupper() and len(word) <= _LONGEST_ACRONYM
        if is_acronym or not 2 < len(lower) <= _LONGEST_WORD:
            return word
        try:
            lemma = lemmatize(lower)
        except UnicodeDecodeError:  # Its rules work on bytes, and may cut a letter in two.
            return word
        if lemma.endswith("-"):  # 1990-ih
            return word
        if len(lower) > 4 and lower[:4] in lemma[1:]:  # It gives `mnogi` the lemma `premnogi`.
            return word
        # A short word with a capital is mostly a name, which is neither a verb nor a mere stump.
        is_name = word != lower and len(word) <= _LONGEST_NAME
        return word if is_name and (lemma.endswith(_INFINITIVES) or len(lemma) < 3) else lemma

    return guess


def by_simplemma(code: str) -> Guess:
    """By simplemma's dictionary, and its rules for words that are not in it."""
    from simplemma.strategies import DefaultStrategy

    listed = simplemma_dictionary(code).get
    derive = DefaultStrategy().get_lemma

    def guess(word: str) -> str:
        if lemma := listed(word):
            return lemma
        if word.isupper():
            if len(word) < _LONGEST_ACRONYM:  # USA is no form of usar.
                return word
            return listed(word.capitalize()) or listed(word.lower()) or word
        return derive(word, code) or word

    return guess


@once
def simplemma_dictionary(code: str) -> Mapping[str, str]:
    from simplemma.strategies import DEFAULT_DICTIONARY_FACTORY

    return DEFAULT_DICTIONARY_FACTORY.get_dictionary(code)

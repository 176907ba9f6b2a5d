"""What is known about one language."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from os.path import commonprefix

import numpy as np

from orangecontrib.orngtext.languages.guessers import Guess
from orangecontrib.orngtext.languages.lexicon import UNKNOWN, Lexicon, load_lexicon
from orangecontrib.orngtext.languages.loading import word_list
from orangecontrib.orngtext.languages.tags import Tag

PATTERNS = ("AN", "NN", "ANN", "AAN", "NAN", "NNN", "NXN")
PATTERNS += ("ANNN", "AANN", "AAAN", "NNNN", "NXAN", "ANXN")

_LETTER = re.compile(r"[^\W\d_]")
_NOUN, _ADJECTIVE, _VERB, _STOP = map(int, (Tag.NOUN, Tag.ADJECTIVE, Tag.VERB, Tag.STOP))

Tagger = Callable[[str], int]


@dataclass(frozen=True)
class Language:
    """A language's word lists, and its lemmas, stems and tags for word types.

    `guesser` gives the lemmas that the language's table lacks, and `stemmer` is Snowball's name
    for it. `elisions` are words that end at their apostrophe. `clitics` is a pattern for what is
    written onto a word's end without being part of it. `phrase_patterns` are the orders of nouns,
    adjectives and stop words (X) that a term may have.
    """

    code: str
    name: str
    guesser: Callable[[str], Guess] | None = None
    stemmer: str | None = None
    tagger: "Callable[[Language], Tagger] | None" = None
    elisions: tuple[str, ...] = ()
    clitics: str | None = None
    phrase_patterns: tuple[str, ...] = PATTERNS
    capitalises_nouns: bool = False

    @cached_property
    def stopwords(self) -> frozenset[str]:
        """The function words, case-folded."""
        return frozenset(map(str.casefold, word_list("stopwords", self.code)))

    @cached_property
    def abbreviations(self) -> frozenset[str]:
        """The words whose dot ends no sentence, without that dot."""
        return frozenset(word_list("abbreviations", self.code))

    @property
    def has_lemmas(self) -> bool:
        return self.guesser is not None

    @property
    def has_stems(self) -> bool:
        return self.stemmer is not None

    @property
    def has_tags(self) -> bool:
        return self.tagger is not None

    def lemmas(self, words: Sequence[str]) -> list[str]:
        """The lemma of each word, as it is written. Capitals stay, except in German."""
        if self.guesser is None:
            return list(words)
        lexicon, guesser, stopwords = load_lexicon(self.code), self.guesser, self.stopwords

        def lemma_of(word: str) -> str:
            entry = lexicon.find(word)
            if entry is not None and entry.cut is not None:
                if not (entry.cut or entry.add):
                    return word
                return _cased_like(word, entry.lemma(word.lower()))
            if entry is None and not word.isalpha():
                if not _LETTER.search(word[-2:]) or word.casefold() in stopwords:
                    return word
                if (host := self.without_clitics(word)) != word:
                    return lemma_of(host)
                if lexicon.entries and (compound := _compound_lemma(word, lexicon)):
                    return compound
            lemma = guesser(self.code)(word).partition("|")[0] or word
            return lemma if self.capitalises_nouns else _cased_like(word, lemma)

        return [lemma_of(word) for word in words]

    def stems(self, words: Sequence[str]) -> list[str]:
        """Snowball's stem of each word, in lower case."""
        if self.stemmer is None:
            return list(words)
        import Stemmer

        hosts = [word if word.isalpha() else self.without_clitics(word) for word in words]
        stems = Stemmer.Stemmer(self.stemmer, 0).stemWords([word.lower() for word in hosts])
        return [stem or word for stem, word in zip(stems, words, strict=True)]

    def tags(self, words: Sequence[str]) -> np.ndarray:
        """The set of `Tag`s of each word. Stop words and numbers are `STOP`, auxiliaries `VERB` too."""
        tag = self.tagger(self) if self.tagger else lambda _: UNKNOWN.tags
        stop, has_letter = self._stop_tags.get, _LETTER.search
        tags = (
            (stop(word.casefold()) or tag(word)) if has_letter(word) else _STOP for word in words
        )
        return np.fromiter(tags, np.uint8, len(words))

    @cached_property
    def _stop_tags(self) -> dict[str, int]:
        entries = load_lexicon(self.code).entries
        return {w: entries[w].tags | _STOP if w in entries else _STOP for w in self.stopwords}

    def without_clitics(self, word: str) -> str:
        """`company` for `company's`."""
        return (re.sub(self.clitics, "", word) or word) if self.clitics else word


def tags_by_table(language: Language) -> Tagger:
    """Tags from the language's table, or else from a word's shape and ending."""
    lexicon = load_lexicon(language.code)

    def tag(word: str) -> int:
        if entry := lexicon.find(word):
            # A capitalised adjective is often part of a name.
            return entry.tags | _NOUN if entry.tags & _ADJECTIVE and word.istitle() else entry.tags
        if not word.isalpha():
            if (host := language.without_clitics(word)) != word:
                return tag(host)
            if "-" in word:
                return _NOUN | _ADJECTIVE
        guess = lexicon.guess(word.lower()).tags
        if word.islower():
            return guess
        # Most likely a name, unless its ending is that of adjectives alone.
        return _NOUN | _ADJECTIVE if guess == _ADJECTIVE else _NOUN

    return tag


def _compound_lemma(word: str, lexicon: Lexicon) -> str | None:
    """`sub-groups` loses its plural, but `state-owned` is no form of a verb."""
    head, hyphen, last = word.rpartition("-")
    entry = lexicon.find(last) if hyphen else None
    if entry is None or entry.cut is None:
        return None
    if entry.tags & _STOP or (entry.tags & _VERB and last[-1] not in "sS"):
        return word
    return head + hyphen + _cased_like(last, entry.lemma(last.lower()))


def _cased_like(word: str, lemma: str) -> str:
    """The lemma with the word's capitals."""
    lemma = lemma.lower()
    if word.islower():
        return lemma
    lower = word.lower()
    if lower == lemma:
        return word
    if word.isupper():
        return lemma.upper()
    kept = len(commonprefix([lower, lemma]))
    return word[:kept] + lemma[kept:] if kept and len(lower) == len(word) else lemma.capitalize()

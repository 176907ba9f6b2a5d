"""What is known about one language."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from orangecontrib.orngtext.languages.guessers import Guess
from orangecontrib.orngtext.languages.lexicon import UNKNOWN, load_lexicon, shared_length
from orangecontrib.orngtext.languages.loading import word_list
from orangecontrib.orngtext.languages.tags import STOP, N

PATTERNS: tuple[str, ...] = ("AN", "NN", "ANN", "AAN", "NAN", "NNN", "NXN")
PATTERNS += ("ANNN", "AANN", "AAAN", "NNNN", "NXAN", "ANXN")

_LETTER = re.compile(r"[^\W\d_]")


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
    tagger: Callable[["Language", Sequence[str]], list[int]] | None = None
    phrase_patterns: tuple[str, ...] = PATTERNS
    clitics: str | None = None
    elisions: tuple[str, ...] = ()
    capitalises_nouns: bool = False

    @cached_property
    def stopwords(self) -> frozenset[str]:
        """The function words, case-folded."""
        return frozenset(map(str.casefold, word_list("stopwords", self.code)))

    @cached_property
    def acronyms(self) -> frozenset[str]:
        """The names that only their capitals tell from a stop word, such as `US`."""
        return frozenset(word_list("acronyms", self.code))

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

    def lemmas(self, words: Sequence[str], any_case: bool = False) -> list[str]:
        """The lemma of each word, given as it is written. Capitals stay, except in German.

        With `any_case` they may be lost, which is quicker.
        """
        if self.guesser is None or not len(words):
            return list(words)
        find, guess = load_lexicon(self.code).find, self.guesser(self.code)

        def lemma_of(word: str) -> str:
            entry = find(word)
            if entry is not None and entry.cut is not None:
                if not (entry.cut or entry.add):
                    return word
                lemma = entry.lemma(word.lower())
                return lemma if any_case else _cased_like(word, lemma)
            if not word.isalpha():
                if not _LETTER.search(word):
                    return word
                if (host := self.without_clitics(word)) != word:
                    return lemma_of(host)
            if (lemma := guess(word)) == word:
                return word
            # A library may list several lemmas, with bars between them.
            lemma = lemma.strip("|").partition("|")[0] or word
            return lemma if any_case or self.capitalises_nouns else _cased_like(word, lemma)

        return [lemma_of(word) for word in words]

    def stems(self, words: Sequence[str]) -> list[str]:
        """Snowball's stem of each word, in lower case."""
        if self.stemmer is None:
            return list(words)
        import Stemmer

        hosts = [word if word.isalpha() else self.without_clitics(word) for word in words]
        stems = Stemmer.Stemmer(self.stemmer, 0).stemWords([word.lower() for word in hosts])
        pairs = zip(stems, hosts, strict=True)
        return [host.lower() if host in self.acronyms else stem or host for stem, host in pairs]

    def tags(self, words: Sequence[str]) -> np.ndarray:
        """Each word's set of `Tag`s. Stop words and numbers are `STOP`, auxiliaries `VERB` too."""
        stop, has_letter = self._stop_tags.get, _LETTER.search
        tags = np.array([stop(w.casefold(), 0) if has_letter(w) else STOP for w in words], np.uint8)
        if not self.acronyms.isdisjoint(words):
            tags[[word in self.acronyms for word in words]] = N
        others = np.flatnonzero(tags == 0)
        if self.tagger is None:
            tags[others] = UNKNOWN.tags
        elif len(others):
            tags[others] = self.tagger(self, [words[index] for index in others.tolist()])
        return tags

    @cached_property
    def _stop_tags(self) -> dict[str, int]:
        entries = load_lexicon(self.code).entries
        return {w: entries[w].tags | STOP if w in entries else STOP for w in self.stopwords}

    def without_clitics(self, word: str) -> str:
        """`company` for `company's`."""
        return (self._clitics.sub("", word) or word) if self._clitics else word

    @cached_property
    def _clitics(self) -> re.Pattern[str] | None:
        return re.compile(self.clitics) if self.clitics else None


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
    kept = shared_length(lower, lemma)
    return word[:kept] + lemma[kept:] if kept and len(lower) == len(word) else lemma.capitalize()

"""A frozen choice of preprocessing, and how it turns texts into words."""

import hashlib
import threading
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property, partial
from typing import Any, TypeVar

import numpy as np
import pyarrow as pa

from orangecontrib.orngtext.core.acronyms import set_shouted_apart
from orangecontrib.orngtext.core.arrays import Ints, Mask, first_positions, number
from orangecontrib.orngtext.core.splitting import LETTER_OR_DIGIT, Splitter, are_numbers, normalise
from orangecontrib.orngtext.core.tokeniser import locate, locate_with, tokenise, tokenise_with
from orangecontrib.orngtext.core.tokens import Tokens
from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.languages import Tag, detect_language, get_language, segment_chinese
from orangecontrib.orngtext.progress import Progress, silent, stage

T = TypeVar("T")

PARTS_OF_SPEECH = {"N": Tag.NOUN, "A": Tag.ADJECTIVE, "V": Tag.VERB, "other": Tag.OTHER}
_TYPES_AT_ONCE = 100_000


def fold(word: str) -> str:
    """The form in which words are compared with a user's list."""
    return normalise(word.strip().strip("\ufeff")).casefold()


def digest_of(*parts: object) -> str:
    """A fingerprint of some values' reprs that is the same in every process."""
    return hashlib.blake2b(repr(parts).encode(errors="replace"), digest_size=16).hexdigest()


@dataclass(frozen=True, repr=False)
class Recipe:
    """Everything that decides which terms a text has. The default is no preprocessing at all.

    `lemmatizer` is "lemmas", "stems" or a function. `stopwords` and the first word of each pair
    in `merge` are folded. `keep_pos` holds keys of `PARTS_OF_SPEECH`; none means all.
    `acronyms` stay although they spell a stop word, unless the text around them is in capitals.
    """

    language: str | None = None
    lowercase: bool = False
    stopwords: frozenset[str] = frozenset()
    remove_numbers: bool = False
    lemmatizer: str | Callable[[str], str] | None = None
    merge: tuple[tuple[str, str], ...] = ()
    keep_pos: tuple[str, ...] = ()
    tokenizer: Callable[[str], Iterable[str]] | None = None
    acronyms: frozenset[str] = frozenset()

    def __repr__(self) -> str:
        return f"Recipe({self.digest})"

    def __str__(self) -> str:
        lemmas = "a custom lemmatiser" if callable(self.lemmatizer) else self.lemmatizer
        steps = [
            self.language and get_language(self.language).name,
            self.tokenizer and self.tokenizer is not str.split and "a custom tokeniser",
            self.lowercase and "lower case",
            self.stopwords and f"{len(self.stopwords):,} stop words removed",
            self.remove_numbers and "numbers removed",
            lemmas,
            self.merge and f"{len(self.merge):,} variants merged",
            self.keep_pos and f"only the parts of speech {', '.join(self.keep_pos)}",
        ]
        return ", ".join(str(step) for step in steps if step) or "no preprocessing"

    @cached_property
    def digest(self) -> str:
        values = (getattr(self, field.name) for field in fields(self))
        return digest_of(*(_identity(value) for value in values))

    @property
    def splitter(self) -> Splitter:
        language = get_language(self.language)
        return Splitter(language.elisions, language.abbreviations, segment_chinese)

    def without(self, stopwords: frozenset[str]) -> "Recipe":
        """The recipe that also removes these folded words, in any letter case."""
        acronyms = frozenset(word for word in self.acronyms if word.casefold() not in stopwords)
        return replace(self, stopwords=self.stopwords | stopwords, acronyms=acronyms)

    def words(self, texts: Sequence[str], progress: Progress = silent) -> Words:
        """The texts' words. The last few corpora are remembered, so widgets in a row share them."""
        texts = tuple(texts)

        def analyse() -> Words:
            key = self.tokenizer or self.splitter, texts
            written = _recent_tokens.get(key, lambda: self.split(texts, stage(progress, 0, 0.6)))
            return self.analyse(written, texts, stage(progress, 0.6, 1))

        return _recent_words.get((self, texts), analyse)

    def split(self, texts: Sequence[str], progress: Progress = silent) -> Tokens:
        """The texts' words and punctuation, as written."""
        if self.tokenizer is None:
            return tokenise(texts, self.splitter, progress)
        return tokenise_with(texts, self.tokenizer, progress)

    def locate(self, texts: Sequence[str]) -> list[Ints]:
        """For each text, the start and end in it of each of its tokens."""
        if self.tokenizer is None:
            return locate(texts, self.splitter)
        return [locate_with(text, self.tokenizer) for text in texts]

    def analyse(self, written: Tokens, texts: Sequence[str], progress: Progress = silent) -> Words:
        """The words of texts that are already split. Nothing is remembered."""
        known, written = len(written.types), set_shouted_apart(written, self.acronyms)
        # A user's tokeniser decides by itself what counts as a word.
        are_words = written.types_like(r"[^\pZ\p{Cc}]" if self.tokenizer else LETTER_OR_DIGIT)
        words = np.array(written.types, object)[are_words]
        terms, is_stop = np.append([""], words), np.zeros(len(words) + 1, bool)
        for start in range(0, len(words), _TYPES_AT_ONCE):
            progress(start / len(words))
            part = slice(start + 1, start + 1 + _TYPES_AT_ONCE)
            own = terms[part]
            removed = is_stop[part] = self.are_removed(own.tolist())
            own[~removed] = self.terms(own[~removed].tolist())
            if self.lowercase:
                own[removed] = [word.lower() for word in own[removed]]
        for place, word in enumerate(written.types[known:], known - len(written.types)):
            terms[place], is_stop[place] = word.lower() if self.lowercase else word, True
        ids: Ints = np.arange(len(terms))
        if self.lowercase or self.lemmatizer or self.merge:
            ids, distinct = number(2 * number(pa.array(terms, pa.large_string()))[0] + is_stop)
            firsts = first_positions(ids, len(distinct))
            terms, is_stop = terms[firsts], is_stop[firsts]
        term_of = np.zeros(len(written.types), np.int32)
        term_of[are_words] = ids[1:]
        return Words(written, terms.tolist(), term_of, is_stop, partial(self._tags, texts))

    def _tags(self, texts: Sequence[str], words: Sequence[str]) -> Ints:
        return get_language(self.language or detect_language(texts)).tags(words)

    def are_removed(self, words: Sequence[str]) -> Mask:
        """Which of some written words are stop words, or of a part of speech that is not kept."""
        removed = np.zeros(len(words), bool)
        if self.stopwords:
            removed |= np.fromiter(map(self.stopwords.__contains__, map(str.casefold, words)), bool)
            listed = np.flatnonzero(removed)
            removed[listed] = [words[index] not in self.acronyms for index in listed.tolist()]
        if self.remove_numbers:
            removed |= are_numbers(words)
        if self.keep_pos:
            kept = sum(PARTS_OF_SPEECH[name] for name in self.keep_pos)
            removed |= get_language(self.language).tags(words) & int(kept) == 0
        return removed

    def terms(self, words: Sequence[str]) -> list[str]:
        """The term of each written word."""
        terms = self._lemmas(words)
        if not self.merge:
            return terms
        merged = self._merged_lemmas()
        return [
            merged.get(word.casefold()) or merged.get(term.casefold(), term)
            for word, term in zip(words, terms, strict=True)
        ]

    def _lemmas(self, words: Sequence[str]) -> list[str]:
        language = get_language(self.language)
        if callable(self.lemmatizer):
            given = [word.lower() for word in words] if self.lowercase else words
            words = [self.lemmatizer(word) or word for word in given]
        elif self.lemmatizer == "stems":
            words = language.stems(words)
        elif self.lemmatizer:
            words = language.lemmas(words, any_case=self.lowercase)
        return list(map(str.lower, words) if self.lowercase else words)

    def _merged_lemmas(self) -> dict[str, str]:
        """The target of each listed word and its lemma, at the end of any chain."""
        target_of = {target.casefold(): target for _, target in self.merge} | dict(self.merge)
        merged = {}
        for word in target_of:
            chain = [word]
            while (following := target_of[chain[-1]].casefold()) not in chain:
                chain.append(following)
            # A chain ends in a word that maps to itself, or in a circle whose words are one.
            target = target_of[min(chain[chain.index(following) :])]
            merged[word] = target.lower() if self.lowercase else target
        lemmas = (lemma.casefold() for lemma in self._lemmas(list(merged)))
        return dict(zip(lemmas, merged.values(), strict=True)) | merged


def _identity(value: object) -> object:
    if isinstance(value, frozenset):
        return sorted(value)
    return (repr(value), id(value)) if callable(value) else value


class _Recent:
    """The last results of some work, by key. Tiny inputs, such as previews, displace nothing."""

    SIZE = 2
    SMALL = 20_000

    def __init__(self) -> None:
        self.results: dict[Hashable, Any] = {}
        self.lock = threading.Lock()

    def get(self, key: tuple[Hashable, tuple[str, ...]], work: Callable[[], T]) -> T:
        if sum(map(len, key[1])) < self.SMALL:
            return work()
        result = self.results.get(key)
        if result is None:
            result = work()
        with self.lock:
            self.results.pop(key, None)
            self.results = dict([*self.results.items(), (key, result)][-self.SIZE :])
        return result


_recent_tokens, _recent_words = _Recent(), _Recent()


def forget_corpora() -> None:
    """Free the remembered corpora."""
    _recent_tokens.results, _recent_words.results = {}, {}

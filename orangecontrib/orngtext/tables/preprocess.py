"""`Preprocess`: the options that users set, and the recipe that they amount to."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import overload

from Orange.data import Table

from orangecontrib.orngtext.core.splitting import is_word, normalise
from orangecontrib.orngtext.core.tokeniser import tokenise_with
from orangecontrib.orngtext.errors import TextError, choose
from orangecontrib.orngtext.languages import Language, get_language
from orangecontrib.orngtext.progress import Progress, silent
from orangecontrib.orngtext.readers.text import read_word_list
from orangecontrib.orngtext.tables.recipe import PARTS_OF_SPEECH, Recipe, fold
from orangecontrib.orngtext.tables.source import Source, find_source
from orangecontrib.orngtext.tables.tokens_column import Reading, preprocessing_of, with_tokens
from orangecontrib.orngtext.tables.vectoriser import term_value

Tokenizer = Callable[[str], Iterable[str]]
WordList = Iterable[str] | PathLike[str]


class Preprocess:
    """Turns a table's texts into terms: lower case, no stop words, lemmas.

    Every option is also an attribute that can be set later.

    Parameters
    ----------
    language
        An ISO code or English name. With "other" there are no built-in stop words or lemmas.
    lowercase
        Whether terms are in lower case.
    stopwords
        True for the language's list, False for none, or words (or a file of them) to use instead.
        The language's list spares the few acronyms that spell one of its words, such as `US`.
    extra_stopwords
        Words, or a file of them, to remove as well.
    remove_numbers
        Whether numbers count as stop words; by default they do unless `stopwords` is off.
    lemmatizer
        "lemmas", "stems", None, or a function from a word to its lemma.
    tokenize
        A function from a text to its words, in place of the built-in rules.
    merge
        Variants and synonyms, each with the word that stands for it: {"colour": "color"}.
    keep_pos
        The parts of speech to keep, from "N", "A", "V" and "other"; by default all.
    text_column
        The name of the column to read; by default it is found.
    """

    def __init__(
        self,
        language: str | None = "en",
        *,
        lowercase: bool = True,
        stopwords: bool | WordList | None = True,
        extra_stopwords: WordList = (),
        remove_numbers: bool | None = None,
        lemmatizer: str | Callable[[str], str] | None = "lemmas",
        tokenize: Tokenizer | None = None,
        merge: Mapping[str, str] | Iterable[tuple[str, str]] = (),
        keep_pos: Iterable[str] = (),
        text_column: str | None = None,
    ) -> None:
        self._language = language
        self.lowercase = lowercase
        self._extra = word_set(extra_stopwords)
        if stopwords is True:
            stopwords = get_language(language).stopwords
            remove_numbers = remove_numbers is not False
        self.stopwords = set(word_set(stopwords or ()) | self._extra)
        self.remove_numbers = bool(stopwords) if remove_numbers is None else remove_numbers
        self.lemmatizer = lemmatizer
        self._tokenizer = tokenize
        self.merge = dict(merge)
        self.keep_pos = keep_pos if isinstance(keep_pos, str) else tuple(keep_pos)
        self.text_column = text_column
        self.recipe()

    def __call__(self, table: Table, progress: Progress = silent) -> Table:
        """The table with the string meta `tokens`, which feature builders then use."""
        return with_tokens(table, self.reading(table), progress)

    def __repr__(self) -> str:
        return f"<Preprocess: {self.recipe()}>"

    @property
    def language(self) -> str | None:
        """Setting it also replaces the old language's stop list, if that is in use."""
        return self._language

    @language.setter
    def language(self, language: str | None) -> None:
        old, new, words = get_language(self._language), get_language(language), self.stopwords
        if _has_list(word_set(words or ()), old):
            self.stopwords = set(word_set(words) - old.stopwords | new.stopwords | self._extra)
        self._language = language

    @property
    def tokenize(self) -> Tokenizer:
        """The function from a text to its words, as they are written."""
        return self._tokenizer or self._split

    @tokenize.setter
    def tokenize(self, function: Tokenizer | None) -> None:
        self._tokenizer = function

    @overload
    def lemmatize(self, words: str) -> str: ...
    @overload
    def lemmatize(self, words: list[str]) -> list[str]: ...
    def lemmatize(self, words: str | list[str]) -> str | list[str]:
        """The term of a word, or of each word in a list."""
        if isinstance(words, str):
            return self.lemmatize([words])[0]
        return self.recipe().terms([normalise(word) for word in words])

    @overload
    def remove_stopwords(self, words: str) -> str: ...
    @overload
    def remove_stopwords(self, words: list[str]) -> list[str]: ...
    def remove_stopwords(self, words: str | list[str]) -> str | list[str]:
        """The words of a list that are not stop words; those of a text, with spaces between."""
        if isinstance(words, str):
            return " ".join(self.remove_stopwords(list(self.tokenize(words))))
        recipe, words = replace(self.recipe(), lemmatizer=None), list(words)
        found = recipe.analyse(tokenise_with([""], lambda _: words), words)
        removed = found.is_stop[found.tokens.ids[:-1]]
        return [word for word, stop in zip(words, removed, strict=True) if not stop]

    def reading(self, table: Table) -> Reading:
        return Reading(text_source(table, self.text_column), self.recipe())

    def recipe(self) -> Recipe:
        """The options as they are now, checked and frozen."""
        language = get_language(self.language)
        lemmatizer = self.lemmatizer or None
        if lemmatizer is not None and not callable(lemmatizer):
            lemmatizer = choose("lemmatizer", lemmatizer, {"lemmas": "lemmas", "stems": "stems"})
        if lemmatizer == "stems" and not language.has_stems:
            raise TextError(f"There is no stemmer for {language.name}. Use lemmas instead.")
        if lemmatizer == "lemmas" and not language.has_lemmas:
            lemmatizer = None
        names = {name: name for name in PARTS_OF_SPEECH}
        keep_pos = sorted({choose("part of speech", name, names) for name in self.keep_pos})
        if keep_pos and not language.has_tags:
            raise TextError(f"Parts of speech are not known for {language.name}.")
        merge = {fold(word): normalise(target.strip()) for word, target in self.merge.items()}
        for word in (*merge, *merge.values()):
            if len(word.split()) != 1:
                raise TextError(f"Only single words can be merged, and '{word}' is not one.")
        stopwords = word_set(self.stopwords or ())
        acronyms = language.acronyms if _has_list(stopwords, language) else ()
        return Recipe(
            language.code,
            bool(self.lowercase),
            stopwords,
            bool(self.remove_numbers),
            lemmatizer,
            tuple(sorted(merge.items())),
            tuple(keep_pos),
            self._tokenizer,
            frozenset(word for word in acronyms if fold(word) not in self._extra),
        )

    def _split(self, text: str) -> list[str]:
        pieces = Recipe(get_language(self.language).code).splitter(text)
        return [normalise(piece) for piece in pieces if is_word(piece)]


def word_set(words: WordList) -> frozenset[str]:
    """Some words, or those in the file at a path, folded."""
    if isinstance(words, str | PathLike):
        words = read_word_list(Path(words))
    return frozenset(fold(word) for word in words) - {""}


def _has_list(stopwords: frozenset[str], language: Language) -> bool:
    """Whether stop words hold the language's list, of which a user may have taken a few out."""
    return len(stopwords & language.stopwords) > 0.9 * len(language.stopwords)


def text_source(table: Table, name: str | None = None) -> Source:
    """The original text: the named column, else the one that earlier steps read, else a guess."""
    if name is None:
        reading = preprocessing_of(table)
        if reading and reading.recipe.tokenizer is not str.split:
            return reading.source
        origin = term_value(table.domain.attributes[-1]) if table.domain.attributes else None
        if origin and origin.compute_shared.source.is_in(table):
            return origin.compute_shared.source
    return find_source(table, name)

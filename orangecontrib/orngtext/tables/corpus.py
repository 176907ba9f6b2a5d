"""A table's documents as words: where every method that reads text starts."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from os import PathLike

from Orange.data import Table

from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, silent
from orangecontrib.orngtext.tables.preprocess import Preprocess, text_source, word_set
from orangecontrib.orngtext.tables.recipe import Recipe
from orangecontrib.orngtext.tables.source import Source, document_names
from orangecontrib.orngtext.tables.tokens_column import (
    Reading,
    preprocessing_of,
    require_one_preprocessing,
)

StopWords = Iterable[str] | PathLike[str] | None


@dataclass(frozen=True, eq=False)
class Corpus:
    """The documents of a table, read with a recipe."""

    table: Table
    source: Source
    recipe: Recipe
    texts: tuple[str, ...]
    words: Words

    @cached_property
    def names(self) -> list[str]:
        return document_names(self.table)


def reading_of(
    table: Table, preprocessor: Preprocess | Recipe | None = None, stopwords: StopWords = None
) -> Reading:
    """The preprocessor on the text; without one, the table's own preprocessing, if it has any."""
    if isinstance(preprocessor, Recipe):
        reading = Reading(text_source(table), preprocessor)
    elif isinstance(preprocessor, Preprocess):
        reading = preprocessor.reading(table)
    elif preprocessor is not None:
        raise TextError(
            f"The preprocessor must be a Preprocess(...) or None, not {preprocessor!r}."
        )
    else:
        require_one_preprocessing(table)
        reading = preprocessing_of(table) or Reading(text_source(table), Recipe())
    if stopwords is None:
        return reading
    return Reading(reading.source, reading.recipe.without(word_set(stopwords)))


def read_corpus(
    table: Table,
    preprocessor: Preprocess | Recipe | None = None,
    stopwords: StopWords = None,
    progress: Progress = silent,
) -> Corpus:
    """The table's words; see `reading_of`. `stopwords` are removed on top of the others."""
    reading = reading_of(table, preprocessor, stopwords)
    texts = reading.source.texts(table)
    words = reading.recipe.words(texts, progress)
    return Corpus(table, reading.source, reading.recipe, texts, words)

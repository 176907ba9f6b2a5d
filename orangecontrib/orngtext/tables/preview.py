"""What preprocessing does to a table, in numbers and word by word."""

from dataclasses import dataclass

import numpy as np
from Orange.data import Table

from orangecontrib.orngtext.core.arrays import Ints, Mask, offsets_of
from orangecontrib.orngtext.core.tokens import BOUNDARY, Tokens
from orangecontrib.orngtext.languages import LANGUAGES, detect_language
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.corpus import read_corpus
from orangecontrib.orngtext.tables.preprocess import Preprocess, text_source
from orangecontrib.orngtext.tables.recipe import Recipe

_OPENING = 120


@dataclass(frozen=True)
class Proposal:
    """The name of the column that will be read, and its language if that is clear."""

    column: str
    language: str | None


def propose(table: Table, text_column: str | None = None) -> Proposal:
    source = text_source(table, text_column)
    # Orange3-Text's Corpus declares a language.
    declared = getattr(table, "language", None)
    found = detect_language(source.texts(table)) or (declared if declared in LANGUAGES else None)
    return Proposal(str(source), found)


@dataclass(frozen=True, eq=False)
class Tally:
    """The words in each document, and how many different ones there are in all."""

    lengths: Ints
    different: int

    @classmethod
    def of(cls, tokens: Tokens, counted: Mask, different: int) -> "Tally":
        return cls(np.diff(offsets_of(counted.take(tokens.ids))[tokens.offsets]), different)

    @property
    def total(self) -> int:
        return int(self.lengths.sum())

    @property
    def empty(self) -> int:
        return int(np.sum(self.lengths == 0))


@dataclass(frozen=True, eq=False)
class Preprocessed:
    """A table with its `tokens`, and its words before and after."""

    table: Table
    recipe: Recipe
    names: list[str]
    texts: tuple[str, ...]
    openings: list[str]
    """The first words of each text, on one line."""
    before: Tally
    after: Tally


def preprocessed(table: Table, preprocess: Preprocess, progress: Progress = silent) -> Preprocessed:
    corpus = read_corpus(table, preprocess, progress=stage(progress, 0, 0.7))
    words = corpus.words
    is_word = words.term_of != BOUNDARY
    before = Tally.of(words.written, is_word, int(is_word.sum()))
    after = Tally.of(words.written, words.is_content[words.term_of], int(words.is_content.sum()))
    result = preprocess(table, stage(progress, 0.7, 1))
    openings = [" ".join(text[:_OPENING].split()) for text in corpus.texts]
    return Preprocessed(result, corpus.recipe, corpus.names, corpus.texts, openings, before, after)


def traced(text: str, recipe: Recipe) -> list[tuple[int, int, str | None]]:
    """The start and end of each word of a text, and its term; None for a word that is removed."""
    words = recipe.analyse(recipe.split([text]), [text])
    spans = zip(recipe.locate([text])[0].tolist(), words.tokens.ids.tolist(), strict=False)
    return [
        (start, end, words.terms[term] if words.is_content[term] else None)
        for (start, end), term in spans
        if term != BOUNDARY
    ]

"""Building a thesaurus: from documents to contexts, and from those to weights."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from Orange.data import Table

from orangecontrib.orngtext.core.arrays import Ints
from orangecontrib.orngtext.core.concordance import Concordance
from orangecontrib.orngtext.core.thesaurus.contexts import Contexts
from orangecontrib.orngtext.core.thesaurus.grammar import grammar_contexts
from orangecontrib.orngtext.core.thesaurus.neighbours import Space
from orangecontrib.orngtext.core.thesaurus.similarities import SIMILARITIES
from orangecontrib.orngtext.core.thesaurus.spelling import spelling_vectors
from orangecontrib.orngtext.core.thesaurus.vectors import weigh
from orangecontrib.orngtext.core.thesaurus.weights import WEIGHTS
from orangecontrib.orngtext.core.thesaurus.windows import plain_contexts, window_contexts
from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.errors import TextError, TextWarning, choose
from orangecontrib.orngtext.languages import detect_language, get_language
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.corpus import read_corpus, reading_of
from orangecontrib.orngtext.tables.parses import locate_joined, parse, read_parses
from orangecontrib.orngtext.tables.preprocess import Preprocess, text_source
from orangecontrib.orngtext.tables.recipe import Recipe
from orangecontrib.orngtext.tables.thesaurus import Thesaurus, whole_number
from orangecontrib.orngtext.tables.tokens_column import preprocessing_of
from orangecontrib.orngtext.tables.vocabulary import ANY_TAG, Vocabulary

MAX_WINDOW = 10


def thesaurus(
    table: Table,
    language: str | None = "en",
    *,
    contexts: str | None = None,
    window: int = 3,
    parser: str | None = None,
    weight: str = "TTEST",
    measure: str = "JACCARD",
    min_count: int | None = None,
    same_pos: bool = True,
    spelling: bool = True,
    balance: bool = True,
    prune: bool = True,
    canonical: int | None = None,
    progress: Progress = silent,
) -> Thesaurus:
    """Words of like meaning, found from the contexts that they share in the documents.

    Parameters
    ----------
    language
        For documents that are not preprocessed; None detects it. Others keep their preprocessing.
    contexts
        "window" (the default), "plain" (single words at fixed places) or "grammar".
    window
        How many words on each side of a word are its context.
    parser
        The spaCy model that parses for "grammar", which it implies. Without one, the parses are
        those of the table's `parse` column.
    weight, measure
        Keys of `WEIGHTS` and of `SIMILARITIES`. `*` may be typed for † and `+-` for ±.
    min_count
        Rarer words are left out. By default 30, or less where that leaves few words.
    same_pos
        Whether neighbours must share a part of speech with the word.
    spelling
        Whether a like beginning raises the similarity of words with like contexts.
    balance
        Whether words that are alike on both sides rank above those alike on one.
    prune
        Whether a context keeps only its strongest words, and is dropped if it has just one.
    canonical
        Approximate: compare two words only if they share one of this many best contexts.
    """
    read = choose("contexts", contexts or ("grammar" if parser else "window"), CONTEXTS)
    weighting = choose("weight", str(weight).replace("+-", "±"), WEIGHTS)
    similarity = choose("measure", str(measure).replace("*", "†"), SIMILARITIES)
    for name, value in (("min_count", min_count), ("canonical", canonical)):
        if value is not None:
            whole_number(name, value)
    if read is not _from_parses:
        read = partial(read, width=whole_number("window", window, MAX_WINDOW))
    elif parser:
        table = parse(table, parser, progress=stage(progress, 0, 0.9))
        progress = stage(progress, 0.9, 1)

    text = read(table, _own_recipe(table, language), stage(progress, 0, 0.4))
    vocabulary = Vocabulary(text.words, text.recipe, min_count, text.tags_of)
    if len(vocabulary.words) < 2:
        raise TextError(
            "A thesaurus needs at least two different words that are no stop words. Add documents."
            if vocabulary.min_count == 1
            else f"Fewer than two words have a frequency of {vocabulary.min_count}. "
            "Lower the minimum frequency, or add documents."
        )
    vectors = weigh(
        text.contexts, vocabulary.terms, weighting, prune, canonical, stage(progress, 0.45, 0.95)
    )
    progress(0.95)
    tags = vocabulary.tags if same_pos else np.full_like(vocabulary.tags, ANY_TAG)
    letters = spelling_vectors(vocabulary.words) if spelling else None
    sides = [relation.side * bool(balance) for relation in text.contexts.relations]
    space = Space(vectors, similarity, tags, sides, letters)
    concordance_at = partial(Concordance, text.words, text.texts, text.locate, lengths=1)
    return Thesaurus(vocabulary, text.contexts, space, text.recipe, concordance_at)


@dataclass(frozen=True, eq=False)
class _Text:
    """Words with their contexts and tags, and the texts in which to show them."""

    words: Words
    recipe: Recipe
    contexts: Contexts
    tags_of: Callable[[Ints], Ints]
    texts: Sequence[str]
    locate: Callable[[Sequence[str]], list[Ints]]


def _own_recipe(table: Table, language: str | None) -> Recipe | None:
    """The language's default preprocessing, or None for a table that has its own."""
    if preprocessing_of(table):
        return None
    detected = detect_language(text_source(table).texts(table))
    if language and detected and get_language(language).code not in (detected, "other"):
        advice = f"The documents seem to be in {get_language(detected).name}. Give that language."
        warnings.warn(advice, TextWarning, stacklevel=3)
    return Preprocess(language or detected).recipe()


def _from_windows(
    find: Callable[[Words, int, Progress], Contexts],
    table: Table,
    recipe: Recipe | None,
    progress: Progress,
    width: int,
) -> _Text:
    corpus = read_corpus(table, recipe, progress=stage(progress, 0, 0.7))
    words, language = corpus.words, get_language(corpus.recipe.language)

    def tags_of(types: Ints) -> Ints:
        if not language.has_tags:
            return np.full(len(types), ANY_TAG)
        return language.tags([words.written.types[i] for i in types.tolist()])

    contexts = find(words, width, stage(progress, 0.7, 1))
    return _Text(words, corpus.recipe, contexts, tags_of, corpus.texts, corpus.recipe.locate)


def _from_parses(table: Table, recipe: Recipe | None, progress: Progress) -> _Text:
    recipe = recipe or reading_of(table).recipe
    parsed = read_parses(table, recipe, stage(progress, 0, 0.7))
    contexts = grammar_contexts(parsed.words, parsed.parse)
    texts = parsed.words.written.joined(stage(progress, 0.9, 1))
    return _Text(parsed.words, recipe, contexts, parsed.tags.take, texts, locate_joined)


CONTEXTS: dict[str, Callable[..., _Text]] = {
    "window": partial(_from_windows, window_contexts),
    "plain": partial(_from_windows, plain_contexts),
    "grammar": _from_parses,
}

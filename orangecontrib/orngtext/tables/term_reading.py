"""A corpus made ready for term extraction, with what is known of its language."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from threading import Lock

import numpy as np
from Orange.data import Table

from orangecontrib.orngtext.core.arrays import (
    Floats,
    Mask,
    first_positions,
    index_in,
    number_strings,
)
from orangecontrib.orngtext.core.ngrams import NgramCounter
from orangecontrib.orngtext.core.terms.labels import labels
from orangecontrib.orngtext.core.terms.relevancy import Contrast
from orangecontrib.orngtext.core.terms.tagging import NOUN, tag_tokens
from orangecontrib.orngtext.core.terms.text import TaggedText
from orangecontrib.orngtext.core.tokens import BOUNDARY
from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.languages import Language, Tag, detect_language, get_language
from orangecontrib.orngtext.languages.frequencies import Frequencies, general_frequencies
from orangecontrib.orngtext.languages.lexicon import load_lexicon
from orangecontrib.orngtext.languages.loading import word_list
from orangecontrib.orngtext.languages.term_grammar import term_grammar
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.corpus import Corpus, read_corpus, reading_of
from orangecontrib.orngtext.tables.preprocess import Preprocess, text_source
from orangecontrib.orngtext.tables.recipe import Recipe


def term_recipe(table: Table, language: str | None) -> Recipe:
    """The language's default preprocessing, with the table's own stop words, lemmas and merges.

    Without a language, it is that of the table's preprocessing or else the one detected.
    """
    own = reading_of(table).recipe
    if language is None:
        language = own.language or detect_language(text_source(table).texts(table)) or "other"
    recipe = Preprocess(language).recipe()
    if own.language != recipe.language:
        return recipe
    stopwords = own.stopwords | recipe.stopwords
    return replace(own, lowercase=True, stopwords=stopwords, remove_numbers=True, keep_pos=())


def read_both(
    table: Table, reference: Table | None, recipe: Recipe, progress: Progress
) -> tuple[Corpus, Words | None]:
    """The documents and the reference, at once: segmenting Chinese leaves a core idle."""
    if reference is None:
        return read_corpus(table, recipe, progress=progress), None
    shares, lock = [0.0, 0.0], Lock()

    def report(side: int, share: float) -> None:
        with lock:
            shares[side] = share
            progress(sum(shares) / 2)

    with ThreadPoolExecutor(1) as pool:
        theirs = pool.submit(read_reference, reference, recipe, partial(report, 1))
        return read_corpus(table, recipe, progress=partial(report, 0)), theirs.result()


def read_reference(reference: Table, recipe: Recipe, progress: Progress = silent) -> Words:
    try:
        words = read_corpus(reference, recipe, progress=progress).words
    except TextError as error:
        raise TextError(f"The reference corpus cannot be read. {error}") from None
    if not words.is_content.any():
        raise TextError("The reference corpus has no words. Give another, or none.")
    return words


def language_doubts(corpus: Corpus, reference: Table | None) -> Iterator[str]:
    """A warning for each corpus that is plainly in another language than it is read in."""
    used, corpora = get_language(corpus.recipe.language), {"documents seem": corpus.texts}
    if reference is not None:
        corpora["reference corpus seems"] = text_source(reference).texts(reference)
    if not used.stopwords and corpus.words.is_content.any():
        yield "No stop words are known, so function words may pass for terms. Choose a language."
    for subject, texts in corpora.items():
        if (code := detect_language(texts)) not in (None, used.code):
            yield f"The {subject} to be in {get_language(code).name}, not in {used.name}."


def tagged_text(
    words: Words, language: Language, min_count: int, progress: Progress = silent
) -> TaggedText:
    types, grammar = words.written.types, term_grammar(language.code)
    is_capitalised = words.written.types_like(r"^\p{Lu}")
    tag_sets = words.written_tags
    progress(0.4)
    if language.capitalises_nouns:
        tag_sets = np.where(is_capitalised, Tag.NOUN, Tag.ADJECTIVE | Tag.VERB | Tag.OTHER)
    if grammar.participle:
        is_participle = (tag_sets == Tag.VERB) & words.written.types_like(grammar.participle)
        tag_sets = np.where(is_participle, Tag.ADJECTIVE | Tag.VERB, tag_sets)
    frequencies = words.written.frequencies() * words.is_content.take(words.term_of)
    if language.capitalises_nouns or frequencies[is_capitalised].sum() > 0.8 * frequencies.sum():
        is_capitalised = np.zeros(len(types), bool)
    links = [*grammar.links, *word_list("links", language.code)] if grammar.links else []
    is_article = _stop_words_among(words, word_list("articles", language.code) if links else [])
    may_be_inside = words.is_content | is_article | _stop_words_among(words, links)
    tokens = words.written.retyped(words.terms, words.term_of * may_be_inside.take(words.term_of))
    tags = tag_tokens(words, tag_sets, stage(progress, 0.5, 1))
    label_at = labels(words, tags, index_in(words.terms, grammar.classifiers.split()) >= 0)
    tokens.ids[label_at] = words.tokens.ids[label_at]
    tags[label_at] = tags[label_at - 1] = NOUN
    counter = NgramCounter(tokens, min_count)
    counter.total = int(np.count_nonzero(words.tokens.ids)) or 1
    return TaggedText(
        words,
        counter,
        tags,
        np.bincount(tokens.ids[label_at], minlength=len(words.terms)) > 0,
        _stop_words_among(words, grammar.links),
        is_article,
        grammar.head_first,
        is_capitalised,
        _listed_names(types, is_capitalised, language),
    )


def contrast_of(corpus: Corpus, reference: Words | None) -> Contrast:
    """The corpus beside the reference, or else general language."""
    words, language = corpus.words, get_language(corpus.recipe.language)
    frequencies = words.tokens.frequencies()
    frequencies[BOUNDARY] = 0
    listed = general_frequencies(language.code)
    if listed is None and reference is None and words.is_content.any():
        raise TextError(
            "The language is not clear, or has no general word frequencies. "
            "Choose the documents' language, or give a reference corpus."
        )
    shares = np.ones(len(frequencies)) if listed is None else _shares(words, language, listed)
    general = shares + (listed.floor if listed else 0)
    return Contrast(words, frequencies, general, shares == 0, reference)


def _shares(words: Words, language: Language, frequencies: Frequencies) -> Floats:
    """Each term's share of general language: that of its forms in the corpus, or of itself."""
    form_of, forms = number_strings([form.casefold() for form in words.written.types])
    terms = words.term_of.take(first_positions(form_of, len(forms)))
    shares: Floats = np.bincount(terms, frequencies.of(forms), len(words.terms)).astype(float)
    if language.has_lemmas:
        shares = np.maximum(shares, frequencies.of(words.terms))
    return shares


def _stop_words_among(words: Words, listed: Sequence[str]) -> Mask:
    return words.is_stop & (index_in(words.terms, list(listed)) >= 0)


def _listed_names(types: list[str], is_capitalised: Mask, language: Language) -> Mask:
    entries = load_lexicon(language.code).entries
    listed = np.zeros(len(types), bool)
    listed[is_capitalised] = [
        types[i].capitalize() in entries for i in np.flatnonzero(is_capitalised).tolist()
    ]
    return listed

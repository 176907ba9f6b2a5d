"""Relevant expressions: phrases of any length, found without a threshold or a stop list."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from Orange.data import Table

from orangecontrib.orngtext.core.arrays import number_strings, offsets_of, spread
from orangecontrib.orngtext.core.letters import SPACE
from orangecontrib.orngtext.core.localmaxs import Elected, LocalMaxs
from orangecontrib.orngtext.core.tokens import Tokens
from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.errors import TextError, choose
from orangecontrib.orngtext.languages import Tag, detect_language, get_language
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.corpus import Corpus, StopWords, read_corpus
from orangecontrib.orngtext.tables.phrases import Phrases
from orangecontrib.orngtext.tables.preprocess import Preprocess

_TAG_LETTERS = {Tag.NOUN: "N", Tag.ADJECTIVE: "A", Tag.VERB: "V", Tag.STOP: "S", Tag.OTHER: "X"}


def relevant_expressions(
    table: Table,
    preprocessor: Preprocess | None = None,
    stopwords: StopWords = None,
    *,
    glue: str = "SCP",
    rule: str = "original",
    max_length: int = 7,
    min_count: int = 2,
    units: str = "words",
    progress: Progress = silent,
) -> Table:
    """The expressions that LocalMaxs elects, best first; `score` is their glue.

    Parameters
    ----------
    preprocessor, stopwords
        As in `bag_of_words`. No expression starts or ends with a stop word.
    glue
        "SCP", "PHI2", "SI", "DICE" or "LL", each averaged over the ways to cut an expression.
    rule
        "original": the glue is a peak among the expression's neighbours one unit shorter and
        longer. "improved": it is above the mean of the best shorter and the best longer one.
    max_length
        The most units in an expression.
    min_count
        Rarer expressions are left out, as are all that occur once.
    units
        "words", "characters" or "tags" (parts of speech).
    """
    method, unit = LocalMaxs(glue, rule, max_length, min_count), choose("units", units, _UNITS)
    corpus = read_corpus(table, preprocessor, stopwords, stage(progress, 0, 0.3))
    phrases = find_expressions(
        replace(corpus, words=unit.of(corpus)), method, stage(progress, 0.3, 1)
    )
    if not unit.spaced:
        names = [name.replace(" ", "") for name in phrases.names.tolist()]
        phrases = replace(phrases, names=np.array(names, object))
    return phrases.table("Relevant expressions")


def find_expressions(corpus: Corpus, method: LocalMaxs, progress: Progress = silent) -> Phrases:
    """The corpus's relevant expressions, ranked by their glue."""
    found = method.find(corpus.words.tokens, stage(progress, 0, 0.6))
    elected = with_content_ends(corpus.words, found)
    phrases = Phrases.of(corpus, [group.ngrams for group in elected], stage(progress, 0.6, 1))
    return phrases.ranked(np.concatenate([group.glues for group in elected]))


def with_content_ends(words: Words, elected: list[Elected]) -> list[Elected]:
    """The expressions of each length that have a content word at both ends."""
    content = words.is_content
    return [
        group.take(content[group.ngrams.words[:, 0]] & content[group.ngrams.words[:, -1]])
        for group in elected
    ]


def _characters(corpus: Corpus) -> Words:
    """The terms letter by letter, each followed by a space. Punctuation stays a boundary."""
    tokens = corpus.words.tokens
    spelled = [[*term.replace(" ", SPACE), SPACE] if term else [""] for term in tokens.types]
    ids, types = number_strings([letter for term in spelled for letter in term])
    starts = offsets_of([len(term) for term in spelled])
    lengths = np.diff(starts).take(tokens.ids)
    ids = ids.take(spread(starts.take(tokens.ids), lengths))
    return _as_words(Tokens(types, ids, offsets_of(lengths).take(tokens.offsets)), corpus)


def _tags(corpus: Corpus) -> Words:
    """Each word as the parts of speech that it may have, such as N or N/V."""
    language = get_language(corpus.recipe.language or detect_language(corpus.texts))
    if not language.has_tags:
        raise TextError(f"Parts of speech are not known for {language.name}. Use words as units.")
    names = [
        "/".join(letter for tag, letter in _TAG_LETTERS.items() if tags & tag)
        for tags in range(sum(_TAG_LETTERS) + 1)
    ]
    return _as_words(corpus.words.written.retyped(names, corpus.words.written_tags), corpus)


def _as_words(tokens: Tokens, corpus: Corpus) -> Words:
    size = len(tokens.types)
    return Words(tokens, tokens.types, np.arange(size), np.zeros(size, bool), corpus.words.tagger)


@dataclass(frozen=True)
class _Unit:
    of: Callable[[Corpus], Words]
    spaced: bool = True


_UNITS = {
    "words": _Unit(lambda corpus: corpus.words),
    "characters": _Unit(_characters, spaced=False),
    "tags": _Unit(_tags),
}

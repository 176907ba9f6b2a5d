"""From any table to what clustering needs: terms, their counts, and candidates for names."""

from dataclasses import dataclass

import numpy as np
from Orange.data import Table

from orangecontrib.orngtext.core.clusters.division import Documents
from orangecontrib.orngtext.core.counts import count_words
from orangecontrib.orngtext.core.localmaxs import Elected, LocalMaxs
from orangecontrib.orngtext.core.phrase_counts import Matches
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, stage
from orangecontrib.orngtext.tables.clusters.naming import Namer
from orangecontrib.orngtext.tables.clusters.terms import (
    ColumnTerms,
    Terms,
    WordTerms,
    word_lengths,
)
from orangecontrib.orngtext.tables.corpus import Corpus, read_corpus, reading_of
from orangecontrib.orngtext.tables.expressions import with_content_ends
from orangecontrib.orngtext.tables.features import Features, features_of
from orangecontrib.orngtext.tables.phrase_features import add_phrases
from orangecontrib.orngtext.tables.phrases import Phrases
from orangecontrib.orngtext.tables.recipe import Recipe
from orangecontrib.orngtext.tables.source import Source, document_names
from orangecontrib.orngtext.tables.tokens_column import Reading

_RAREST_TOPIC = 2000
"""An expression that is in fewer than one in so many documents names no cluster."""

_RAREST_EXPRESSION = 25_000
"""The same for the paper's features, which keeps their number within bounds in a huge corpus."""


@dataclass(frozen=True, eq=False)
class Material:
    """`reading` says how the table's text was read, if it has any."""

    terms: Terms
    documents: Documents
    namer: Namer
    reading: Reading | None


def gather(table: Table, by_expressions: bool, progress: Progress) -> Material:
    """The table's term columns if it has any, else its text, else its numeric columns."""
    features = _features(table)
    reading = _reading(table, features)
    columns = None
    if features and (features.origins or reading is None):
        terms = ColumnTerms.fit(features)
        columns = terms, terms.of(table, stage(progress, 0, 0.1))
        if reading is None:
            return Material(*columns, Namer.of_columns(features.terms, columns[1]), None)
    assert reading is not None
    corpus = read_corpus(table, reading.recipe, progress=stage(progress, 0.1, 0.3))
    counts = count_words(corpus.words, stage(progress, 0.3, 0.4))
    progress(0.4)
    words = Documents(counts.matrix, word_lengths(counts.terms))
    least = max(2, len(table) // _RAREST_TOPIC)
    if by_expressions:
        least = len(table) // _RAREST_EXPRESSION + 1
    elected = LocalMaxs(min_count=least).find(corpus.words.tokens, stage(progress, 0.4, 0.8))
    phrases = _expressions(corpus, elected, least, stage(progress, 0.8, 0.9))
    progress(0.9)
    owners = np.repeat(np.arange(len(phrases)), phrases.frequencies)
    matches = Matches(phrases.all_positions(), phrases.lengths.take(owners), owners)
    found = matches.counts(corpus.words.written, phrases.names.tolist())
    expressions = Documents(found.matrix, word_lengths(found.terms, digits=True))
    progress(0.95)
    namer = Namer.of_text(phrases, elected[0], expressions, counts, words, by_expressions)
    progress(0.97)
    if columns:
        return Material(*columns, namer, reading)
    if not by_expressions:
        in_text = WordTerms(reading, counts.terms, words.lengths)
        return Material(in_text, words, namer, reading)
    if not len(phrases):
        raise TextError("The documents repeat no expression. The default method needs only words.")
    counted = add_phrases(phrases, progress=stage(progress, 0.97, 1))
    as_columns = ColumnTerms(features_of(counted), expressions.lengths, True)
    progress(1)
    return Material(as_columns, expressions, namer, reading)


def _features(table: Table) -> Features | None:
    try:
        return features_of(table)
    except TextError:
        return None


def _reading(table: Table, features: Features | None) -> Reading | None:
    try:
        reading = reading_of(table)
    except TextError:
        if features:
            return None
        raise
    if features and _only_names_rows(reading.source, features):
        return None
    recipe = features.vectorisers[0].extractor.recipe if features and features.origins else None
    recipe = recipe or reading.recipe
    return Reading(reading.source, Recipe(lowercase=True) if recipe == Recipe() else recipe)


def _only_names_rows(source: Source, features: Features) -> bool:
    """Whether the table is one of counts, and what seems to be its text is the rows' labels."""
    if features.origins:
        return not any(v.source.is_in(features.table) for v in features.vectorisers)
    texts = source.texts(features.table)
    words = np.mean([len(text.split()) for text in texts[:: len(texts) // 100 + 1]])
    are_labels = words <= 2 or list(texts) == document_names(features.table)
    return bool(are_labels and len(features) > 2 * words and str(source) != "text")


def _expressions(
    corpus: Corpus, found: list[Elected], least_documents: int, progress: Progress
) -> Phrases:
    elected = [
        group.take(group.ngrams.document_counts() >= least_documents)
        for group in with_content_ends(corpus.words, found)
    ]
    phrases = Phrases.of(corpus, [group.ngrams for group in elected], progress)
    phrases = phrases.ranked(np.concatenate([group.glues for group in elected]))
    # Two segmentations of Chinese can be spelled alike, and a name has one column.
    _, distinct = np.unique(phrases.names, return_index=True)
    return phrases.take(np.sort(distinct))

"""Collocations and named entities, as ranked lists and as features."""

import warnings
from dataclasses import replace

from Orange.data import Table

from orangecontrib.orngtext.core.weighting import Weighting
from orangecontrib.orngtext.errors import TextWarning
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.candidates import Filter, PosPatterns, Scoring, as_number
from orangecontrib.orngtext.tables.corpus import StopWords, read_corpus
from orangecontrib.orngtext.tables.phrase_choice import Cut
from orangecontrib.orngtext.tables.phrase_features import add_phrases
from orangecontrib.orngtext.tables.preprocess import Preprocess
from orangecontrib.orngtext.tables.searches import FixedLength, Names

ENTITIES = "entities"


def collocations(
    table: Table,
    preprocessor: Preprocess | None = None,
    n: int = 2,
    measure: str = "LL",
    *,
    pattern: str | None = None,
    min_count: int = 5,
    pos_filter: PosPatterns = True,
    min_documents: int = 1,
    drop_fragments: bool | None = None,
    stopwords: StopWords = None,
    progress: Progress = silent,
) -> Table:
    """The phrases of `n` words, best first: `phrase`, `score`, `frequency` and `documents`.

    No phrase crosses punctuation, or starts or ends with a stop word. No filter changes a score.

    Parameters
    ----------
    preprocessor, stopwords
        As in `bag_of_words`.
    n
        2, 3 or 4.
    measure
        "LL", "MI", "MI'", "DICE", "logDice", "CHI", "t-score" or "FREQ".
    pattern
        How the measure is carried over to three or four words: "G1" to "G7", "FAIR", "H" (three
        words) or "H1" to "H4". By default, the best one for the measure.
    min_count, min_documents
        Phrases with fewer occurrences, or in fewer documents, are left out.
    pos_filter
        True keeps the language's noun phrases. Or give patterns, such as "AN NN": N noun,
        A adjective, V verb, X linking word, O other.
    drop_fragments
        Leave out what nearly always stands inside a longer phrase, name or quantity, as
        `York Stock` does. By default this goes on and off with `pos_filter`.
    """
    wanted = Filter.of(n, min_count, min_documents, pos_filter, drop_fragments)
    search = FixedLength(wanted, Scoring.of(wanted.n, measure, pattern))
    corpus = read_corpus(table, preprocessor, stopwords, stage(progress, 0, 0.4))
    return search(corpus, stage(progress, 0.4, 1)).table("Collocations")


def named_entities(
    table: Table,
    preprocessor: Preprocess | None = None,
    *,
    min_count: int = 1,
    progress: Progress = silent,
) -> Table:
    """The runs of capitalised words, in a table like that of `collocations`.

    `score` is how often the name is a run by itself, which must be `min_count` times. `frequency`
    also counts it inside longer names and where capitals say nothing, as in a headline.
    """
    search = Names(as_number("min_count", min_count))
    corpus = read_corpus(table, preprocessor, None, stage(progress, 0, 0.4))
    return search(corpus, stage(progress, 0.4, 1)).table("Named entities")


def extract_word_ngram(
    table: Table,
    preprocessor: Preprocess | None = None,
    n: int | str = 2,
    stopwords: StopWords = None,
    threshold: float = 4,
    measure: str = "FREQ",
    *,
    pattern: str | None = None,
    min_count: int = 1,
    min_documents: int = 1,
    pos_filter: PosPatterns = False,
    drop_fragments: bool | None = None,
    best: int | None = None,
    mode: str = "alone",
    tfidf: bool = False,
    norm: str | None = None,
    binary: bool = False,
    progress: Progress = silent,
) -> Table:
    """The table with a sparse column for each phrase whose score is above the threshold.

    Parameters
    ----------
    n
        2, 3 or 4 words; or "entities" for the names of `named_entities`, with their score.
    best
        Keep this many phrases, whatever their scores, in place of using the threshold.
    mode
        "alone" adds only the phrases, "beside" the words too, and "merged" the words that are
        left once each phrase has taken the place of its own.
    tfidf, norm, binary
        As in `bag_of_words`. The other options are those of `collocations`.
    """
    weighting = Weighting(binary, tfidf, norm)
    cut = Cut(best and int(as_number("best", best)), as_number("threshold", threshold))
    is_named = str(n).casefold() == ENTITIES
    wanted = Filter.of(2 if is_named else n, min_count, min_documents, pos_filter, drop_fragments)
    scoring = Scoring.of(wanted.n, measure, pattern)
    if best is None and (scoring.measure, scoring.pattern) == ("FREQ", "G1"):
        wanted = replace(wanted, min_count=max(min_count, threshold))
    if best is None and scoring.is_heuristic and threshold >= 1:
        warnings.warn(
            f"Scores under the pattern {scoring.pattern} are at most 1, so none is above "
            f"{threshold}. Lower the threshold, or choose a pattern such as 'G1'.",
            TextWarning,
            stacklevel=2,
        )
    search = Names(min_count, min_documents) if is_named else FixedLength(wanted, scoring)
    corpus = read_corpus(table, preprocessor, stopwords, stage(progress, 0, 0.3))
    ranked = search(corpus, stage(progress, 0.3, 0.8))
    return add_phrases(ranked.take(cut.of(ranked)), mode, weighting, stage(progress, 0.8, 1))

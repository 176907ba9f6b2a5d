"""The glossary of a specialised corpus."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, replace
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import TypeAlias

import numpy as np
from Orange.data import StringVariable, Table

from orangecontrib.orngtext.core.arrays import Floats, Mask
from orangecontrib.orngtext.core.phrase_filters import Quantities
from orangecontrib.orngtext.core.terms.known import Agreement, threshold
from orangecontrib.orngtext.core.terms.ranking import RANKINGS, Candidates
from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.errors import TextError, TextWarning, choose
from orangecontrib.orngtext.languages import get_language
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.readers.text import read_word_list
from orangecontrib.orngtext.tables.corpus import Corpus
from orangecontrib.orngtext.tables.phrases import Phrases
from orangecontrib.orngtext.tables.pos_filter import PosFilter
from orangecontrib.orngtext.tables.source import strings, text_columns
from orangecontrib.orngtext.tables.term_list import Terms
from orangecontrib.orngtext.tables.term_reading import (
    contrast_of,
    language_doubts,
    read_both,
    tagged_text,
    term_recipe,
)
from orangecontrib.orngtext.tables.term_spelling import spelled

KnownTerms: TypeAlias = Table | Iterable[str] | PathLike[str]

SCORES = "cohesiveness", "relevancy", "consensus"
MAX_WORDS = 10
_WORDS_FOR_EACH_COUNT = 200_000
_NONE_KNOWN = "None of the known terms is among the candidates, so they set no threshold."


@dataclass(frozen=True)
class Search:
    """Which candidates to look for, and how to rank them; see `extract_terms`."""

    language: str | None = "en"
    measure: str = "combined"
    min_count: int | None = None
    max_words: int = 6
    names: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "measure", choose("measure", self.measure, _MEASURE_NAMES))
        if self.min_count is not None and not self.min_count >= 1:
            raise TextError(f"The least frequency is 1 or more, not {self.min_count!r}.")
        if not isinstance(self.max_words, Integral) or not 1 <= self.max_words <= MAX_WORDS:
            raise TextError(f"A term has from 1 to {MAX_WORDS} words, not {self.max_words!r}.")

    def least_count(self, words: int) -> int:
        """By default 1, and one more each time that a large corpus doubles."""
        automatic = 1 + (words // _WORDS_FOR_EACH_COUNT).bit_length()
        return automatic if self.min_count is None else self.min_count


_MEASURE_NAMES = {name: name for name in RANKINGS}


@dataclass(frozen=True)
class Thresholds:
    """What a term must reach. If `by_known`, the known terms set a least score too."""

    top: int | None = None
    min_score: float | None = None
    min_cohesiveness: float | None = None
    min_relevancy: float | None = None
    min_consensus: float | None = None
    by_known: bool = False

    def __post_init__(self) -> None:
        if self.top is not None and (not isinstance(self.top, Integral) or self.top < 1):
            raise TextError(f"`top` is a number of terms, 1 or more, not {self.top!r}.")


@dataclass(frozen=True, eq=False)
class Glossary:
    """Ranked terms, and which of them are known.

    Of `listed` known terms, `present` occur in the corpus. `min_count` is the one that was used.
    `doubts` are warnings for the user.
    """

    terms: Terms
    min_count: int
    is_known: Mask | None = None
    present: int = 0
    listed: int = 0
    doubts: tuple[str, ...] = ()

    def take(self, chosen: Mask) -> "Glossary":
        is_known = None if self.is_known is None else self.is_known[chosen]
        return replace(self, terms=self.terms.take(chosen), is_known=is_known)

    def compared_with(self, known: KnownTerms) -> "Glossary":
        is_known, present, listed = self.terms.known(known_terms(known))
        doubts = () if is_known.any() else (_NONE_KNOWN,)
        return Glossary(self.terms, self.min_count, is_known, present, listed, doubts)

    def cut(self, thresholds: Thresholds) -> Mask:
        """Which terms reach the thresholds."""
        terms, passes = self.terms, np.ones(len(self.terms), bool)
        for name, values in {"score": terms.scores, **terms.columns}.items():
            if (least := getattr(thresholds, f"min_{name}")) is not None:
                # A single word has no parts to cohere.
                passes &= (values >= least) | ((name == "cohesiveness") & (terms.lengths == 1))
        if thresholds.by_known and self.is_known is not None:
            passes &= terms.scores >= threshold(terms.scores[passes], self.is_known[passes])
        return passes & (np.cumsum(passes) <= (thresholds.top or len(terms)))

    def marked(self) -> Terms:
        """The terms, with the column `known` if there are known terms."""
        if self.is_known is None:
            return self.terms
        return replace(self.terms, columns={**self.terms.columns, "known": self.is_known * 1.0})

    def agreement(self) -> Agreement | None:
        if self.is_known is None:
            return None
        return Agreement(int(self.is_known.sum()), len(self.terms), self.present, self.listed)

    def table(self, variants: bool = False) -> Table:
        table = self.marked().table("Glossary")
        if agreement := self.agreement():
            table.domain["known"].number_of_decimals = 0
            table.attributes.update(precision=agreement.precision, recall=agreement.recall)
        if variants:
            listed = np.array(["; ".join(own) for own in self.terms.variants()], object)
            table = table.add_column(StringVariable("variants"), listed, to_metas=True)
        return table


def extract_terms(
    table: Table,
    language: str | None = "en",
    reference: Table | None = None,
    *,
    known: KnownTerms | None = None,
    measure: str = "combined",
    min_count: int | None = None,
    max_words: int = 6,
    names: bool = True,
    variants: bool = False,
    top: int | None = None,
    min_score: float | None = None,
    min_cohesiveness: float | None = None,
    min_relevancy: float | None = None,
    min_consensus: float | None = None,
    progress: Progress = silent,
) -> Table:
    """The words and phrases that belong to the documents' domain, best first.

    The meta `phrase` is the term as it is usually written; its inflected forms count as one. The
    columns are `score`, `frequency`, `documents`, `cohesiveness`, `relevancy` and `consensus`.

    Parameters
    ----------
    language
        An ISO code or English name; None detects it.
    reference
        Documents of general language, or of another domain. By default, general word frequencies.
    known
        Terms known to be right: a list, a file with one on each line, or a table. They set the
        least score, unless `top` or `min_score` is given. The result gets the column `known`, and
        "precision" and "recall" in its `attributes`.
    measure
        "combined"; "cohesiveness", "relevancy" or "consensus" alone; "C-value" or "FREQ"; or
        "MI", "t-score", "LL", "CHI" or "DICE", which rank only phrases.
    min_count
        The least frequency. By default 1 up to 200,000 words, and 1 more for each doubling.
    max_words
        The most words in a term, stop words included.
    names
        Whether names of people, places and organisations are offered. Acronyms always are.
    variants
        Add the meta `variants`: the forms in which each term occurs.
    top, min_score, min_cohesiveness, min_relevancy, min_consensus
        Keep only so many terms, or only those that reach a value. By default all are kept.
    """
    search = Search(language, measure, min_count, max_words, names)
    minimums = min_score, min_cohesiveness, min_relevancy, min_consensus
    thresholds = Thresholds(top, *minimums, by_known=top is None and min_score is None)
    glossary = find_terms(table, search, reference, known, progress)
    for doubt in glossary.doubts:
        warnings.warn(doubt, TextWarning, stacklevel=2)
    return glossary.take(glossary.cut(thresholds)).table(variants)


def find_terms(
    table: Table,
    search: Search,
    reference: Table | None = None,
    known: KnownTerms | None = None,
    progress: Progress = silent,
) -> Glossary:
    """Every candidate that is no fragment, best first."""
    recipe = term_recipe(table, search.language)
    corpus, theirs = read_both(table, reference, recipe, stage(progress, 0, 0.3))
    glossary = rank_terms(corpus, search, theirs, known, stage(progress, 0.3, 1))
    return replace(glossary, doubts=(*language_doubts(corpus, reference), *glossary.doubts))


def rank_terms(
    corpus: Corpus,
    search: Search,
    reference: Words | None,
    known: KnownTerms | None,
    progress: Progress = silent,
) -> Glossary:
    """`find_terms` in documents that are already read."""
    language = get_language(corpus.recipe.language)
    contrast = contrast_of(corpus, reference)
    min_count = search.least_count(int(contrast.frequencies.sum()))
    text = tagged_text(corpus.words, language, min_count, stage(progress, 0.1, 0.4))
    candidates = Candidates.of(text, contrast, search.max_words, stage(progress, 0.4, 0.8))
    scores = RANKINGS[search.measure](candidates)
    progress(0.8)
    offered = ~candidates.fragments() & ~np.isnan(scores)
    quantities = Quantities.of(text.words, PosFilter(corpus).is_number)
    offered &= ~np.concatenate([quantities.open(units.ngrams) for units in candidates.levels])
    groups, is_name = candidates.ngrams(offered), candidates.is_name[offered]
    phrases = spelled(
        corpus, text, groups, is_name, contrast.is_unlisted, stage(progress, 0.85, 0.95)
    )
    scores = scores[offered]
    if not search.names:
        scores = np.where(_are_proper(phrases, is_name), np.nan, scores)
    columns: dict[str, Floats] = {name: getattr(candidates, name)[offered] for name in SCORES}
    terms = Terms.merged(phrases.ranked(scores, columns))
    if search.measure == "FREQ":
        terms = terms.ranked(terms.frequencies.astype(float), terms.columns)
    progress(0.95)
    glossary = Glossary(terms, min_count)
    return glossary if known is None else glossary.compared_with(known)


def known_terms(known: KnownTerms) -> list[str]:
    """The terms of a list, a file or a table, whose cells may hold one on each line."""
    if isinstance(known, str | PathLike):
        return read_word_list(Path(known))
    if not isinstance(known, Table):
        return [str(term) for term in known]
    named = [v for v in text_columns(known) if v.name.casefold() in ("phrase", "term", "terms")]
    if not text_columns(known):
        raise TextError(
            "The known terms have no text column. Give a table with a term in each row."
        )
    columns = named or [v for v in text_columns(known) if v.name == "text"] or text_columns(known)
    cells = strings(known, columns[0])
    return [line for cell in cells for line in cell.splitlines()]


def _are_proper(phrases: Phrases, is_name: Mask) -> Mask:
    """Names, but not acronyms such as `GDP` and `mRNA`, which may stand for anything."""
    one_word = phrases.lengths == 1
    return is_name & ~(one_word & [not name[1:].islower() for name in phrases.names.tolist()])

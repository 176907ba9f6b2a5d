"""Choosing phrases from a ranked list, in a way that can be repeated on other documents."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np
from Orange.data import Table

from orangecontrib.orngtext.core.arrays import Mask
from orangecontrib.orngtext.core.weighting import Weighting
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.corpus import Corpus, read_corpus
from orangecontrib.orngtext.tables.features import features_of
from orangecontrib.orngtext.tables.phrase_features import add_phrases
from orangecontrib.orngtext.tables.phrases import Phrases
from orangecontrib.orngtext.tables.recipe import Recipe
from orangecontrib.orngtext.tables.refit import Built, record
from orangecontrib.orngtext.tables.statistics import TermStatistics

Finder = Callable[[Corpus, Progress], Phrases]
"""Ranks the phrases of any corpus. It can be pickled."""


@dataclass(frozen=True)
class Cut:
    """The `best` few phrases; or without that number, those that score above the threshold."""

    best: int | None = None
    threshold: float = -np.inf

    def __str__(self) -> str:
        return f"scores above {self.threshold:g}" if self.best is None else f"best {self.best:,}"

    def of(self, ranked: Phrases) -> Mask:
        if self.best is None:
            return ranked.scores > self.threshold
        return np.arange(len(ranked)) < self.best


def build_phrase_features(
    ranked: Phrases,
    finder: Finder,
    cut: Cut,
    choices: Mapping[str, bool],
    mode: str,
    weighting: Weighting,
    progress: Progress = silent,
) -> Built | None:
    """The features of what `finder` has ranked, or None if no phrase is kept.

    `choices` keep or drop phrases by name, whatever the cut. The result's preprocessor finds and
    cuts the phrases anew in the training documents that it is given.
    """
    by_hand, ticked = ranked.chosen(choices)
    kept = np.where(by_hand, ticked, cut.of(ranked))
    if not kept.any():
        return None
    table = ranked.corpus.table
    documents = add_phrases(ranked.take(kept), mode, weighting, stage(progress, 0, 0.7))
    choices = dict(zip(ranked.names[by_hand].tolist(), ticked[by_hand].tolist(), strict=True))
    again = partial(_add_chosen, ranked.corpus.recipe, finder, cut, choices, mode, weighting)
    features = features_of(documents)
    statistics = TermStatistics.of(features, features.counts(stage(progress, 0.7, 1)))
    return Built(documents, statistics.as_table(), record(table, documents, again), statistics)


def _add_chosen(
    recipe: Recipe,
    finder: Finder,
    cut: Cut,
    choices: Mapping[str, bool],
    mode: str,
    weighting: Weighting,
    table: Table,
) -> Table:
    ranked = finder(read_corpus(table, recipe), silent)
    kept, rows = cut.of(ranked), ranked.rows_of(list(choices))
    kept[rows[rows >= 0]] = np.array(list(choices.values()), bool)[rows >= 0]
    return add_phrases(ranked.take(kept), mode, weighting)

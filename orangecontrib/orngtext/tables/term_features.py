"""A glossary's terms as features of its documents."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
from Orange.data import Table

from orangecontrib.orngtext.core.weighting import Weighting
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.corpus import Corpus
from orangecontrib.orngtext.tables.phrase_choice import Cut, build_phrase_features
from orangecontrib.orngtext.tables.phrases import Phrases
from orangecontrib.orngtext.tables.refit import Built
from orangecontrib.orngtext.tables.term_reading import read_reference
from orangecontrib.orngtext.tables.terms import Glossary, Search, Thresholds, rank_terms


@dataclass(frozen=True, eq=False)
class TermChoice:
    """All that decides which terms are kept. `choices` keep or drop some, whatever their scores."""

    search: Search
    reference: Table | None
    known: Table | None
    thresholds: Thresholds
    choices: Mapping[str, bool]

    def __call__(self, corpus: Corpus, progress: Progress) -> Phrases:
        """The terms that the same choice keeps of other documents, such as a training set."""
        theirs = None
        if self.reference is not None:
            theirs = read_reference(self.reference, corpus.recipe, stage(progress, 0, 0))
        glossary = rank_terms(corpus, self.search, theirs, self.known, progress)
        kept, rows = glossary.cut(self.thresholds), glossary.terms.rows_of(list(self.choices))
        kept[rows[rows >= 0]] = np.array(list(self.choices.values()), bool)[rows >= 0]
        return glossary.terms.take(kept).readings()


def build_term_features(
    kept: Glossary, choice: TermChoice, weighting: Weighting, progress: Progress = silent
) -> Built | None:
    """The documents with a column for each term, and the glossary; None without any term."""
    phrases = kept.terms.readings()
    built = build_phrase_features(phrases, choice, Cut(), {}, "alone", weighting, progress)
    return built and replace(built, terms=kept.table(variants=True))

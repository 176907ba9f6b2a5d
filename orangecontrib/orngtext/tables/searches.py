"""The three ways to look for phrases: by a fixed length, by LocalMaxs, and by capitals."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from orangecontrib.orngtext.core.entities import find_entities
from orangecontrib.orngtext.core.localmaxs import LocalMaxs
from orangecontrib.orngtext.languages.lexicon import load_lexicon
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.candidates import Collocator, Filter, Scoring
from orangecontrib.orngtext.tables.corpus import Corpus
from orangecontrib.orngtext.tables.expressions import find_expressions
from orangecontrib.orngtext.tables.phrases import Phrases
from orangecontrib.orngtext.tables.segmented import however_segmented


class Search(ABC):
    """A frozen choice of options. Called on a corpus, it ranks the phrases."""

    @property
    @abstractmethod
    def score_name(self) -> str: ...

    @abstractmethod
    def using(self, collocator: Collocator, progress: Progress = silent) -> Phrases:
        """The ranked phrases, from counts that later searches can use again."""

    @property
    def floor(self) -> float:
        """N-grams seen less often than this need not be counted."""
        return 1

    def __call__(self, corpus: Corpus, progress: Progress = silent) -> Phrases:
        return self.using(Collocator(corpus, self.floor), progress)


@dataclass(frozen=True)
class FixedLength(Search):
    wanted: Filter
    scoring: Scoring

    @property
    def score_name(self) -> str:
        return str(self.scoring)

    @property
    def floor(self) -> float:
        return 1 if self.scoring.is_heuristic else self.wanted.min_count

    def using(self, collocator: Collocator, progress: Progress = silent) -> Phrases:
        phrases = collocator.candidates(self.wanted, stage(progress, 0, 0.5))
        scores = collocator.scores(self.wanted, self.scoring, stage(progress, 0.5, 1))
        return however_segmented(phrases.ranked(scores))


@dataclass(frozen=True)
class AnyLength(Search):
    method: LocalMaxs
    min_documents: float = 1

    @property
    def score_name(self) -> str:
        return f"{self.method.glue} glue"

    def using(self, collocator: Collocator, progress: Progress = silent) -> Phrases:
        found = find_expressions(collocator.corpus, self.method, progress)
        return found.take(found.documents >= self.min_documents)


@dataclass(frozen=True)
class Names(Search):
    """Named entities, scored by how often each is a run of capitalised words by itself."""

    min_count: float = 1
    min_documents: float = 1

    @property
    def score_name(self) -> str:
        return "As a name"

    def using(self, collocator: Collocator, progress: Progress = silent) -> Phrases:
        corpus, is_function = collocator.corpus, collocator.pos_filter.is_function_word
        dictionary = load_lexicon(collocator.pos_filter.language.code).entries
        report = stage(progress, 0, 0.7)
        found = find_entities(corpus.words, is_function, dictionary, self.min_count, report)
        names = Phrases.of(corpus, [each.ngrams for each in found], stage(progress, 0.7, 1))
        names = names.ranked(np.concatenate([np.empty(0), *(each.runs for each in found)]))
        return names.take(names.documents >= self.min_documents)

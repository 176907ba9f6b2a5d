"""Making a table's terms again from the training documents alone."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from Orange.data import Table
from Orange.preprocess import Preprocess as OrangePreprocess

from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.builders import build
from orangecontrib.orngtext.tables.corpus import reading_of
from orangecontrib.orngtext.tables.features import HISTORY, features_of, has_terms, without_terms
from orangecontrib.orngtext.tables.statistics import TermStatistics
from orangecontrib.orngtext.tables.tokens_column import Reading, with_tokens
from orangecontrib.orngtext.tables.vectoriser import Vectoriser, term_value

Builder = Callable[..., Table]
"""Takes a table and the keyword `progress`, and returns the table with further term columns."""


class Refit(OrangePreprocess):
    """An Orange preprocessor that drops a table's term columns and makes them again from its text.

    Each step is a function from a table to a table, such as `partial(bag_of_words, tfidf=True)`.
    Given to a learner or to cross-validation, it learns the vocabulary, IDF and selection from
    the training documents alone. It can be pickled if its steps can.
    """

    name = "Terms from the training documents"

    def __init__(self, *steps: Callable[[Table], Table]) -> None:
        self.steps = steps

    def __call__(self, data: Table) -> Table:
        table = without_terms(data)
        for step in self.steps:
            table = step(table)
        return table

    def __repr__(self) -> str:
        return f"Refit({', '.join(map(repr, self.steps))})"

    def __deepcopy__(self, _memo: object) -> "Refit":
        # Orange copies a table's attributes at every conversion, and nothing here can change.
        return self


@dataclass(frozen=True, eq=False)
class Built:
    """All that a feature widget sends and shows. `statistics` are those of its own terms."""

    documents: Table
    terms: Table
    preprocessor: Refit
    statistics: TermStatistics

    @property
    def vectoriser(self) -> Vectoriser:
        """What made the columns that the builder added."""
        origin = term_value(self.documents.domain.attributes[-1])
        assert origin is not None
        return origin.compute_shared


def build_features(table: Table, builder: Builder, progress: Progress = silent) -> Built:
    """Run a builder, which is a `partial` of a module's function so that it can be pickled."""
    documents = builder(table, progress=stage(progress, 0, 0.7))
    if len(documents.domain.attributes) == len(table.domain.attributes):
        raise TextError(
            "No terms are left. Lower the thresholds, or remove fewer words in Text Preprocess."
            if len(table)
            else "There are no documents."
        )
    features = features_of(documents)
    statistics = TermStatistics.of(features, features.counts(stage(progress, 0.7, 0.95)))
    refit = record(table, documents, partial(_read_as, reading_of(table)), builder)
    own = statistics.from_column(len(table.domain.attributes))
    return Built(documents, statistics.as_table(), refit, own)


def record(before: Table, after: Table, *steps: Callable[[Table], Table]) -> Refit:
    """Note on a new table that these steps made it of `before`. Returns all its steps so far."""
    after.attributes[HISTORY] = refit = Refit(*_steps_behind(before), *steps)
    return refit


def _steps_behind(table: Table) -> tuple[Callable[[Table], Table], ...]:
    if not has_terms(table):
        return ()
    if HISTORY in table.attributes:
        return table.attributes[HISTORY].steps
    return tuple(
        partial(build, source=made.source, extractor=made.extractor, weighting=made.weighting)
        for made in features_of(table).vectorisers
    )


def _read_as(reading: Reading, table: Table) -> Table:
    """The table preprocessed in this way, as training documents may come from further up."""
    return table if reading_of(table) == reading else with_tokens(table, reading)

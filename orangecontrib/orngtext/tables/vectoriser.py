"""Term columns, which know how to compute themselves for new documents."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Protocol

import numpy as np
import scipy.sparse as sp
from Orange.data import ContinuousVariable, Table, Variable
from Orange.data.util import SharedComputeValue

from orangecontrib.orngtext.core.arrays import Floats
from orangecontrib.orngtext.core.counts import TermCounts
from orangecontrib.orngtext.core.weighting import Weighting
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, silent
from orangecontrib.orngtext.tables.collector import collector_paused
from orangecontrib.orngtext.tables.columns import column_names, free_name, original, with_attributes
from orangecontrib.orngtext.tables.recipe import Recipe, digest_of
from orangecontrib.orngtext.tables.source import Source

MAX_TERMS = 1_000_000


class Extractor(Protocol):
    """Finds terms in texts. It is a frozen dataclass whose repr tells it from any other."""

    kind: ClassVar[str]
    """What its terms are: "words", "letters" or "phrases"."""

    @property
    def recipe(self) -> Recipe: ...

    def __str__(self) -> str:
        """Its terms in a few words, for a report."""

    def count(self, texts: Sequence[str], progress: Progress = silent) -> TermCounts: ...


@dataclass(frozen=True, eq=False)
class Vectoriser:
    """All that was learned from the training documents. As a function, it weighs new ones."""

    source: Source
    extractor: Extractor
    terms: tuple[str, ...]
    weighting: Weighting
    idf: Floats | None
    digest: str = field(init=False)

    def __post_init__(self) -> None:
        idf = None if self.idf is None else self.idf.tobytes().hex()
        parts = str(self.source), self.extractor, self.weighting, "\0".join(self.terms), idf
        object.__setattr__(self, "digest", digest_of(*parts))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Vectoriser) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __str__(self) -> str:
        return f"{self.extractor} ({self.extractor.recipe}), as {self.weighting}"

    def __call__(self, table: Table) -> sp.csc_matrix:
        # Orange slices this result one column at a time.
        return self.values(table).tocsc()

    def counts(self, table: Table, progress: Progress = silent) -> sp.csr_matrix:
        return self.extractor.count(self.source.texts(table), progress).over(self.terms)

    def values(self, table: Table, progress: Progress = silent) -> sp.csr_matrix:
        return self.weighting.apply(self.counts(table, progress), self.idf)


class TermValue(SharedComputeValue):
    """The `compute_value` of one of a vectoriser's terms."""

    variable = None

    def __init__(self, vectoriser: Vectoriser, index: int) -> None:
        # The base class's checks would double the time to build a wide table.
        self.compute_shared = vectoriser
        self.index = index

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, TermValue)
            and self.index == other.index
            and self.compute_shared == other.compute_shared
        )

    def __hash__(self) -> int:
        return hash((self.compute_shared.digest, self.index))

    def compute(self, _table: Table, shared: sp.csc_matrix) -> sp.csc_matrix:
        # SciPy's slicing and validation take twenty times as long as this.
        start, end = shared.indptr[self.index : self.index + 2].tolist()
        column = sp.csc_matrix.__new__(sp.csc_matrix)
        vars(column).update(
            vars(shared),
            _shape=(shared.shape[0], 1),
            data=shared.data[start:end],
            indices=shared.indices[start:end],
            indptr=np.array((0, end - start), shared.indices.dtype),
        )
        return column


def term_value(variable: Variable) -> TermValue | None:
    """What makes a variable one of our term columns, even a renamed one."""
    value = variable.compute_value
    if type(value) is not TermValue:
        value = original(variable).compute_value
    return value if type(value) is TermValue else None


def add_terms(
    table: Table, source: Source, extractor: Extractor, counts: TermCounts, weighting: Weighting
) -> Table:
    """The table with a column for each term. `counts` is what the extractor found in its texts."""
    if len(counts.terms) > MAX_TERMS:
        raise TextError(
            f"{len(counts.terms):,} terms are more than the {MAX_TERMS:,} columns that a table "
            "can take. Raise the least number of documents that a term must be in."
        )
    idf = weighting.idf(counts.matrix)
    vectoriser = Vectoriser(source, extractor, tuple(counts.terms), weighting, idf)
    values = weighting.apply(counts.matrix, idf)
    if table.domain.attributes:
        values = sp.hstack([sp.csr_matrix(table.X), values], "csr")
    if idf is not None and not idf.all():
        # The indices are shared with `counts`, and the next step rewrites them.
        values = values.copy()
        values.eliminate_zeros()
    with collector_paused():
        variables = _term_variables(vectoriser, column_names(table))
        return with_attributes(table, [*table.domain.attributes, *variables], values)


def _term_variables(vectoriser: Vectoriser, taken: set[str]) -> list[ContinuousVariable]:
    names = list(vectoriser.terms)
    if clashes := taken.intersection(names):
        # Only a name that ends in a bracket can equal a numbered one.
        taken = taken.union(name for name in names if name[-1:] == ")")
        names = [free_name(name, taken) if name in clashes else name for name in names]
    # Copying a model's state is four times as fast as the constructor.
    model = vars(ContinuousVariable("term", sparse=True))
    variables = []
    for index, name in enumerate(names):
        variable = ContinuousVariable.__new__(ContinuousVariable)
        variable.__dict__ = state = model.copy()
        state["_name"] = name
        state["_compute_value"] = TermValue(vectoriser, index)
        state["attributes"] = {"skip-normalization": True}
        variables.append(variable)
    return variables

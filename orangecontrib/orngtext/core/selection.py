"""Choosing features and documents by simple counts."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import floor, inf, isnan

import numpy as np
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask, alphabetical
from orangecontrib.orngtext.errors import TextError, choose


def _random(terms: Sequence[str], seed: int) -> Floats:
    """A number below 1 for each term, which depends on nothing but it and the seed."""
    digests = (hashlib.blake2s(f"{seed} {term}".encode(), digest_size=4).digest() for term in terms)
    return np.frombuffer(b"".join(digests), "<u4") / 2**32


@dataclass(frozen=True)
class Measure:
    """`compute` takes the counts, the terms and a seed."""

    of_features: bool
    meaning: str
    compute: Callable[[sp.csr_matrix, Sequence[str], int], Floats]


MEASURES = {
    "TF": Measure(True, "occurrences in all documents", lambda x, *_: x.sum(axis=0).A1),
    "TDF": Measure(True, "documents that have the term", lambda x, *_: x.getnnz(axis=0)),
    "RAND": Measure(True, "a random number from 0 to 1", lambda _, *rest: _random(*rest)),
    "WF": Measure(False, "occurrences of terms in the document", lambda x, *_: x.sum(axis=1).A1),
    "NF": Measure(False, "different terms in the document", lambda x, *_: x.getnnz(axis=1)),
}
OPERATORS = {"MIN": 1, "MAX": -1}


@dataclass(frozen=True)
class Step:
    """MIN removes values below the threshold, MAX those above it.

    With `share`, the threshold is instead the part (0 to 1) to remove from the low or high end.
    """

    measure: str
    operator: str
    threshold: float
    share: bool = False
    seed: int = 0

    def __post_init__(self) -> None:
        choose("measure", self.measure, MEASURES)
        choose("operator", self.operator, OPERATORS)
        if isnan(self.threshold):
            raise TextError("The threshold is not a number.")
        if self.share and not 0 <= self.threshold <= 1:
            raise TextError(
                f"A share is a fraction from 0 to 1, such as 0.9 for 90%, not {self.threshold:g}. "
                "For an absolute threshold, give perc=False."
            )

    @property
    def of_features(self) -> bool:
        return choose("measure", self.measure, MEASURES).of_features

    def judge(self, counts: sp.csr_matrix, terms: Sequence[str]) -> "Verdict":
        values = choose("measure", self.measure, MEASURES).compute(counts, terms, self.seed)
        sign = choose("operator", self.operator, OPERATORS)
        if not self.share:
            return self.cut_at(self.threshold, values)
        ties = alphabetical(terms) if self.of_features else np.arange(len(values))
        order = ties[np.argsort(sign * values[ties], kind="stable")]
        kept = np.ones(len(values), bool)
        kept[order[: floor(round(self.threshold * len(values), 6) + 0.5)]] = False
        return Verdict(values, kept)

    @property
    def keeps_high(self) -> bool:
        return choose("operator", self.operator, OPERATORS) > 0

    def cut(self, verdict: "Verdict") -> float:
        """The threshold as a value of the measure: for a share, the last value that is kept."""
        if not self.share:
            return self.threshold
        sign = choose("operator", self.operator, OPERATORS)
        return sign * float(np.min(sign * verdict.values[verdict.kept].astype(float), initial=inf))

    def cut_at(self, cut: float, values: Floats) -> "Verdict":
        return Verdict(values, values >= cut if self.keeps_high else values <= cut)

    def moved_to(self, cut: float, values: Floats) -> "Step":
        """The step whose threshold, or share, cuts these values there."""
        if not self.share:
            return replace(self, threshold=cut)
        removed = ~self.cut_at(cut, values).kept
        return replace(self, threshold=round(int(removed.sum()) / max(len(values), 1), 4))


@dataclass(frozen=True, eq=False)
class Verdict:
    """A step's value for each feature or document that reached it, and which of them it keeps."""

    values: Floats
    kept: Mask


@dataclass(frozen=True, eq=False)
class Selection:
    """The indices of what is left, its counts, and what each step did."""

    documents: Ints
    features: Ints
    counts: sp.csr_matrix
    verdicts: list[Verdict]


def select(counts: sp.csr_matrix, terms: Sequence[str], steps: Sequence[Step]) -> Selection:
    """Apply the steps in order. Each sees only what the earlier ones left."""
    documents, features = (np.arange(size) for size in counts.shape)
    verdicts = []
    for step in steps:
        verdicts.append(step.judge(counts, [terms[i] for i in features.tolist()]))
        kept = verdicts[-1].kept
        if step.of_features:
            counts, features = counts[:, kept], features[kept]
        else:
            counts, documents = counts[kept], documents[kept]
    return Selection(documents, features, counts, verdicts)

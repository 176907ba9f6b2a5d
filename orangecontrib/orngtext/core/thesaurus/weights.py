"""Weights: how much a context says about a word."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.measures import (
    Joint,
    chi_square,
    dice,
    log_likelihood,
    mutual_information,
)


@dataclass(frozen=True, eq=False)
class Seen:
    """Words in contexts of one relation.

    `joint` has the word as its first part and the context as its second. `word_totals` and
    `relation_total` count within the relation. Of all `terms`, `breadths` have the context.
    """

    joint: Joint
    word_totals: Ints
    relation_total: int
    breadths: Ints
    terms: int


Weight = Callable[[Seen], Floats]


def identity(seen: Seen) -> Floats:
    return np.ones(len(seen.breadths))


def t_test(seen: Seen) -> Floats:
    """Unlike the t-score of phrases, this divides by the root of the expected frequency."""
    joint = seen.joint
    expected = joint.parts[:, 0] * joint.parts[:, 1] / joint.total
    return (joint.whole - expected) / np.sqrt(expected * joint.total)


def grefenstette(seen: Seen) -> Floats:
    return np.log2(seen.joint.whole + 1) / np.log2(seen.breadths + 1)


def lin_information(seen: Seen) -> Floats:
    joint = seen.joint
    return np.log(joint.whole * seen.relation_total / (joint.parts[:, 1] * seen.word_totals))


def lin_rarity(seen: Seen) -> Floats:
    return -np.log(seen.breadths / seen.terms)


def _of_joint(measure: Callable[[Joint], Floats]) -> Weight:
    return lambda seen: measure(seen.joint)


def _logged(weight: Weight) -> Weight:
    return lambda seen: weight(seen) * np.log2(seen.joint.whole + 1)


def _bounded(weight: Weight) -> Weight:
    return lambda seen: weight(seen).clip(0)


_SIGNED: dict[str, Weight] = {
    "TTEST": t_test,
    "TTESTLOG": _logged(t_test),
    "MI": _of_joint(mutual_information),
    "MILOG": _logged(_of_joint(mutual_information)),
}

WEIGHTS: dict[str, Weight] = {
    **{name: _bounded(weight) for name, weight in _SIGNED.items()},
    "DICE": _of_joint(dice),
    "DICELOG": _logged(_of_joint(dice)),
    "CHI2": _of_joint(chi_square),
    "LR": _bounded(_of_joint(log_likelihood)),
    "GREF94": grefenstette,
    "LIN98A": _bounded(lin_information),
    "LIN98B": lin_rarity,
    "IDENTITY": identity,
    **{f"{name}±": weight for name, weight in _SIGNED.items()},
}

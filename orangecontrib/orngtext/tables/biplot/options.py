"""The choices that make one biplot out of an analysis."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats
from orangecontrib.orngtext.core.correspondence import Points, Solution
from orangecontrib.orngtext.errors import TextError, choose
from orangecontrib.orngtext.tables.correspondence import Analysis

AUTOMATIC = "(automatic)"


@dataclass(frozen=True)
class Scaling:
    """Principal coordinates become standard ones when divided by the singular values."""

    rows_standard: bool
    terms_standard: bool
    terms_by_mass: bool
    meaning: str


SCALINGS = {
    "symmetric": Scaling(
        False, False, False, "Distances between documents, and between terms, can both be read."
    ),
    "row-principal": Scaling(False, True, False, "Each document lies at the mean of its terms."),
    "column-principal": Scaling(True, False, False, "Each term lies at the mean of its documents."),
    "contribution": Scaling(
        False, True, True, "The further out a term lies on an axis, the more it contributes to it."
    ),
}

STATISTICS: dict[str, Callable[[Solution, list[int]], Floats]] = {
    "(mass)": lambda solution, _: solution.rows.masses,
    "(contribution)": lambda solution, plane: solution.plane_contributions(solution.rows, plane),
    "(cos²)": lambda solution, plane: solution.rows.cos2[:, plane].sum(axis=1),
}
"""What the rows' sizes can show, besides a numeric variable."""


@dataclass(frozen=True)
class BiplotOptions:
    axes: tuple[int, int] = (1, 2)
    """The horizontal and the vertical axis, counted from 1."""
    scaling: str = "symmetric"
    colour: str | None = AUTOMATIC
    """A variable's name; by default the category."""
    shape: str | None = None
    size: str | None = None
    """A numeric variable's name, or one of `STATISTICS`."""
    label: str | None = AUTOMATIC
    """A variable's name; by default the rows' names, if there are few rows."""
    documents: float = 1
    """The share of the rows that is shown, those that contribute most."""
    terms: int = 300
    """How many terms are shown, those that contribute most."""
    labels: int = 40
    """How many of them are labelled before any zooming."""
    centroids: bool = True
    category: str | None = None
    """A category that stands out, with a colour of its own even if it is small."""
    symbol_size: float = 1
    """As a multiple of the size that suits the number of rows."""
    greyscale: bool = False

    def __post_init__(self) -> None:
        choose("scaling", self.scaling, SCALINGS)
        if not 0 <= self.documents <= 1:
            raise TextError(f"`documents` is a share from 0 to 1, not {self.documents!r}.")
        if min(self.terms, self.labels) < 0 or self.symbol_size <= 0:
            raise TextError("`terms` and `labels` cannot be negative, nor `symbol_size` 0 or less.")


def positions(
    analysis: Analysis, points: Points, options: BiplotOptions, kind: Literal["rows", "terms"]
) -> Floats:
    """The x and y of some points. With only one axis, y is 0."""
    plane, scaling = analysis.plane(options.axes), choose("scaling", options.scaling, SCALINGS)
    xy = np.zeros((len(points), 2))
    xy[:, : len(plane)] = points.coordinates[:, plane]
    if scaling.rows_standard if kind == "rows" else scaling.terms_standard:
        xy[:, : len(plane)] /= np.sqrt(analysis.inertias[plane])
    if kind == "terms" and scaling.terms_by_mass:
        xy *= np.sqrt(analysis.term_masses)[:, None]
    return xy

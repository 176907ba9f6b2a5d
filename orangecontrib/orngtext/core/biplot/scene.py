"""What a biplot shows, with no word on where or how large."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from orangecontrib.orngtext.core.arrays import Floats, Ints

Colour = tuple[int, int, int]

ROWS, TERMS, NEW, CENTROIDS = "rows", "terms", "new", "centroids"
"""The kinds of cloud."""


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour`, taken `share` of the way to `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def lightness(colour: Colour) -> float:
    """How light a colour looks, from 0 to 1."""
    return (0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]) / 255


@dataclass(frozen=True)
class Theme:
    paper: Colour = (255, 255, 255)
    ink: Colour = (28, 32, 40)

    def tint(self, strength: float) -> Colour:
        """Ink, thinned to `strength`."""
        return mix(self.paper, self.ink, strength)

    def legible(self, colour: Colour) -> Colour:
        """`colour`, with as much ink in it as text needs to stand out from the paper."""
        paper, own, ink = map(lightness, (self.paper, colour, self.ink))
        wanted = paper + 0.7 * (ink - paper)
        return mix(colour, self.ink, float(np.clip((wanted - own) / (ink - own or 1), 0, 1)))


def _polygon(radii: Sequence[float], corners: int, turn: float = 0) -> Floats:
    angles = np.radians(turn) + np.arange(corners) * 2 * np.pi / corners
    return np.resize(radii, corners)[:, None] * np.column_stack([np.sin(angles), -np.cos(angles)])


def _cross(turn: float) -> Floats:
    arm = np.array([-0.19 - 0.6j, 0.19 - 0.6j, 0.19 - 0.19j]) * np.exp(1j * np.radians(turn))
    corners = np.outer(1j ** np.arange(4), arm).ravel()
    return np.column_stack([corners.real, corners.imag])


SHAPES: dict[str, Floats | None] = {
    "circle": None,
    "square": _polygon([0.63], 4, 45),
    "wedge": _polygon([0.68], 3, 180),
    "diamond": _polygon([0.66], 4),
    "cross": _cross(45),
    "star": _polygon([0.74, 0.35], 10),
    "plus": _cross(0),
    "pointer": _polygon([0.68], 3, 90),
    "triangle": _polygon([0.68], 3),
}
"""Each shape's corners for a marker of size 1, with y running down. The last is for terms."""


@dataclass(frozen=True)
class Marker:
    shape: str
    size: float
    fill: Colour | None
    edge: Colour
    opacity: float = 1
    edge_width: float = 0.8


@dataclass(frozen=True)
class Font:
    colour: Colour
    size: float = 12
    bold: bool = False
    italic: bool = False


@dataclass(frozen=True, eq=False)
class Cloud:
    """Points of one kind. Arrays have an entry for every point, shown or not."""

    xy: Floats
    shown: Ints
    """The points to draw, the lowest first."""
    markers: Sequence[Marker]
    styles: Ints
    """Each point's place in `markers` and in `fonts`."""
    fonts: Sequence[Font] = ()
    names: Sequence[str] = ()
    labelled: Ints = field(default_factory=lambda: np.empty(0, int))
    """The points that may get a label, the most deserving first."""
    labels: int = 0
    """How many of them get one when the whole plot is in view."""

    @cached_property
    def shown_xy(self) -> Floats:
        """The shown points' coordinates, laid out for the arithmetic of every frame."""
        return np.asfortranarray(self.xy[self.shown])


@dataclass(frozen=True)
class AxisTitle:
    title: str
    low: Sequence[str] = ()
    """The leading terms at the negative end."""
    high: Sequence[str] = ()


@dataclass(frozen=True)
class LegendEntry:
    text: str
    marker: Marker
    members: Ints | None = field(default=None, compare=False)
    """The points that it stands for, in the cloud of this `kind`."""
    kind: str = ROWS


@dataclass(frozen=True)
class Extent:
    """A rectangle in the coordinates of the analysis."""

    left: float
    right: float
    bottom: float
    top: float

    def including(self, x: float, y: float) -> "Extent":
        """Widened to have a point, with some room around it."""
        room = 0.08 * max(self.right - x, x - self.left, self.top - y, y - self.bottom)
        left, right = min(self.left, x - room), max(self.right, x + room)
        return Extent(left, right, min(self.bottom, y - room), max(self.top, y + room))


@dataclass(frozen=True, eq=False)
class Scene:
    clouds: dict[str, Cloud]
    """By kind, the lowest first. Higher clouds choose the places of their labels first."""
    x: AxisTitle
    y: AxisTitle
    legend: Sequence[LegendEntry]
    home: Extent
    """What is in view before any zooming."""
    theme: Theme
    categories: NDArray[np.object_]
    """The name of the category that each row is coloured by, or an empty one."""

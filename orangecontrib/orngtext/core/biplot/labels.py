"""Placing labels beside their points so that no two overlap."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import ceil, cos, floor, hypot, radians, sin

import numpy as np

from orangecontrib.orngtext.core.biplot.scene import Cloud, Font, Scene
from orangecontrib.orngtext.core.biplot.viewport import Box, Viewport

Point = tuple[str, int]
"""A cloud's kind, and a point's place in it."""
Offsets = Mapping[Point, tuple[float, float]]
"""For labels that were dragged: pixels from the point to the label's centre."""
Measure = Callable[[str, Font], float]

LINE_HEIGHT = 1.2
_CELL = 2
_LONGEST = 36
_DIRECTIONS = [(cos(radians(a)), sin(radians(a))) for a in (0, 180, -90, 90, -40, 40, -140, 140)]
_GAPS = (1, 13, 28, 46)


@dataclass(frozen=True)
class Label:
    point: Point
    text: str
    font: Font
    box: Box
    anchor: tuple[float, float]
    radius: float

    @property
    def leader(self) -> tuple[float, float, float, float] | None:
        """The line from the marker's rim to a label that is not right beside it."""
        (x, y), (end_x, end_y) = self.anchor, self.box.nearest(*self.anchor)
        length = hypot(end_x - x, end_y - y)
        if length < self.radius + 5:
            return None
        share = self.radius / length
        return x + (end_x - x) * share, y + (end_y - y) * share, end_x, end_y


def shortened(text: str, longest: int = _LONGEST) -> str:
    """`text` on one line, cut with an ellipsis if it is longer than `longest`."""
    text = " ".join(text.split())
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def place_labels(scene: Scene, view: Viewport, measure: Measure, dragged: Offsets) -> list[Label]:
    """Labels for the most deserving points in view; more of them, the closer the view."""
    zoom = view.scale / Viewport.showing(scene.home, view.box).scale
    growth = float(np.clip(zoom, 1, 4)) ** 0.5
    space = _Space(view)
    wishes = [
        wish
        for kind, cloud in reversed(scene.clouds.items())
        for wish in _wishes(kind, cloud, view, round(cloud.labels * growth), measure, dragged)
    ]
    labels = []
    by_point = {wish.point: wish for wish in wishes}
    for point in reversed(list(dragged)):  # the label that was moved last has the first claim
        if wish := by_point.get(point):
            box = wish.centred(*dragged[point]).within(view.box)
            if not any(box.overlaps(label.box) for label in labels):
                space.take(box)
                labels.append(by_point.pop(point).at(box))
    for wish in wishes:
        space.take(wish.marker_box)
    for wish in by_point.values():
        if (free := wish.free_box(space)) is not None:
            space.take(free)
            labels.append(wish.at(free))
    return labels


@dataclass(frozen=True)
class _Wish:
    """A label that has no place yet."""

    point: Point
    text: str
    font: Font
    x: float
    y: float
    radius: float
    width: float
    height: float

    @property
    def marker_box(self) -> Box:
        core = 0.6 * self.radius
        return Box(self.x - core, self.y - core, 2 * core, 2 * core)

    def centred(self, dx: float, dy: float) -> Box:
        left, top = self.x + dx - self.width / 2, self.y + dy - self.height / 2
        return Box(left, top, self.width, self.height)

    def free_box(self, space: "_Space") -> Box | None:
        width, height = self.width, self.height
        for gap in _GAPS:
            reach = self.radius + gap + 1
            for dx, dy in _DIRECTIONS:
                left = self.x + dx * reach + (round(dx) - 1) * width / 2
                top = self.y + dy * reach + (round(dy) - 1) * height / 2
                if space.is_free(left, top, width, height):
                    return Box(left, top, width, height)
        return None

    def at(self, box: Box) -> Label:
        return Label(self.point, self.text, self.font, box, (self.x, self.y), self.radius)


def _wishes(
    kind: str, cloud: Cloud, view: Viewport, count: int, measure: Measure, dragged: Offsets
) -> list[_Wish]:
    x, y = view.pixels(cloud.xy[cloud.labelled])
    seen = np.flatnonzero(view.sees(x, y))
    moved = np.isin(cloud.labelled[seen], [index for other, index in dragged if other == kind])
    wishes = []
    for place in seen[moved | (np.arange(len(seen)) < count)].tolist():
        index = int(cloud.labelled[place])
        text, style = shortened(cloud.names[index]), cloud.styles[index]
        font, radius = cloud.fonts[style], cloud.markers[style].size / 2
        size = measure(text, font) + 3, font.size * LINE_HEIGHT
        anchor = float(x[place]), float(y[place])
        wishes.append(_Wish((kind, index), text, font, *anchor, radius, *size))
    return wishes


class _Space:
    """What is taken of the plot: a grid of small cells, each row of it the bits of an integer."""

    def __init__(self, view: Viewport) -> None:
        self.box = box = view.box
        self.left, self.top, self.right, self.bottom = box.left, box.top, box.right, box.bottom
        # The grid moves with the origin, so that labels keep their places in a pan.
        self.x = box.left - (box.left - view.origin[0]) % _CELL
        self.y = box.top - (box.top - view.origin[1]) % _CELL
        self.rows = [0] * (int(box.height / _CELL) + 3)

    def _cells(self, left: float, top: float, width: float, height: float) -> tuple[int, int, int]:
        left, top = left - self.x, top - self.y
        first, last = max(0, floor(left / _CELL)), max(0, ceil((left + width) / _CELL))
        rows = max(0, floor(top / _CELL)), min(ceil((top + height) / _CELL), len(self.rows))
        return (1 << last) - (1 << first), *rows

    def is_free(self, left: float, top: float, width: float, height: float) -> bool:
        if left < self.left or top < self.top:
            return False
        if left + width > self.right or top + height > self.bottom:
            return False
        bits, first, last = self._cells(left, top, width, height)
        return not any(map(bits.__and__, self.rows[first:last]))

    def take(self, box: Box) -> None:
        bits, first, last = self._cells(box.left, box.top, box.width, box.height)
        for row in range(first, last):
            self.rows[row] |= bits

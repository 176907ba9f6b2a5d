"""Placing labels beside their points so that no two overlap."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, cos, hypot, radians, sin

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.biplot.scene import CENTROIDS, TERMS, Cloud, Font, Scene
from orangecontrib.orngtext.core.biplot.viewport import Box, Viewport

Point = tuple[str, int]
"""A cloud's kind, and a point's place in it."""
Offsets = Mapping[Point, tuple[float, float]]
"""For labels that were dragged: pixels from the point to the label's centre."""
Measure = Callable[[str, Font], float]
Line = tuple[float, float, float, float]

LINE_HEIGHT = 1.2
_CELL = 2
_LONGEST = 36
_LEADER_STEP = 5
_FAR = 40  # from this gap on, there is room between the first eight directions
_NEIGHBOURHOOD = 44
_MOST_CANDIDATES = 20_000
_DIRECTIONS = [
    (cos(angle), sin(angle), (round(cos(angle)) - 1) / 2, (round(sin(angle)) - 1) / 2)
    for angle in map(
        radians, (0, 180, -90, 90, -40, 40, -140, 140, -18, 18, -162, 162, -66, 66, -114, 114)
    )
]
"""From a marker to its label, and from there to the label's corner in shares of its size."""
_TRIES = (
    (1, True),
    (12, True),
    (1, False),
    (26, True),
    (12, False),
    (26, False),
    (44, False),
    (64, True),
)
"""The gap between a marker and its label, and whether the place must be clear of dots."""
_NAME_TRIES = (
    *((gap, True) for gap in (1, 12, 26, 44)),
    (64, True),
    *_TRIES[2:],
    (64, False),
    (88, False),
)


@dataclass(frozen=True)
class Label:
    point: Point
    text: str
    font: Font
    box: Box
    anchor: tuple[float, float]
    radius: float

    @property
    def leader(self) -> Line | None:
        return _leader(*self.anchor, self.radius, self.box)


def _leader(x: float, y: float, radius: float, box: Box) -> Line | None:
    """The line from a marker's rim to a label that is not right beside it."""
    end_x, end_y = box.nearest(x, y)
    length = hypot(end_x - x, end_y - y)
    if length < radius + 6:
        return None
    return x + (end_x - x) * radius / length, y + (end_y - y) * radius / length, end_x, end_y


def shortened(text: str, longest: int = _LONGEST) -> str:
    """`text` on one line, cut with an ellipsis if it is longer than `longest`."""
    text = " ".join(text.split())
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def place_labels(
    scene: Scene, view: Viewport, measure: Measure, dragged: Offsets, dots: tuple[Floats, Floats]
) -> list[Label]:
    """Labels for the most deserving points in view; more of them, the closer the view.

    A label keeps off the `dots` (their x and y) if there is such a place nearby.
    """
    zoom = view.scale / Viewport.showing(scene.home, view.box).scale
    growth = float(np.clip(zoom, 1, 4)) ** 0.5
    space = _Space(view, *dots)
    counts = {kind: round(cloud.labels * growth) for kind, cloud in scene.clouds.items()}
    wishes: list[_Wish] = []
    reserves: list[_Wish] = []
    for kind, cloud in reversed(scene.clouds.items()):
        moved = [index for other, index in dragged if other == kind]
        for group, indices in zip(
            (wishes, reserves), _candidates(cloud, view, counts[kind], moved), strict=True
        ):
            group += _wishes(kind, cloud, view, indices, measure)
    labels: list[Label] = []

    def grant(wish: _Wish, box: Box) -> None:
        labels.append(Label(wish.point, wish.text, wish.font, box, (wish.x, wish.y), wish.radius))
        space.take_for(labels[-1])
        counts[wish.point[0]] -= 1

    waiting = {wish.point: wish for wish in wishes}
    for point in reversed(list(dragged)):  # the label that was moved last has the first claim
        if wish := waiting.get(point):
            box = wish.centred(*dragged[point]).within(view.box)
            if not any(box.overlaps(label.box) for label in labels):
                grant(waiting.pop(point), box)
    for wish in wishes:
        space.take(wish.marker_box)
    for wish in waiting.values():
        free = space.place_for(wish, _NAME_TRIES if wish.is_name else _TRIES)
        if free is None and wish.point[0] == CENTROIDS:  # nothing else would name it
            free = space.place_for(wish, _NAME_TRIES, may_cross=True)
        if free:
            grant(wish, free)
    for wish in reserves:
        if counts[wish.point[0]] > 0 and space.is_free(wish.marker_box):
            space.take(wish.marker_box)
            if free := space.place_for(wish, _TRIES[:3]):
                grant(wish, free)
    return labels


def _candidates(cloud: Cloud, view: Viewport, count: int, moved: list[int]) -> tuple[Ints, Ints]:
    """The first `count` points in view, and to stand in for any that find no room, the first
    point of each other neighbourhood."""
    x, y = view.pixels(cloud.xy[cloud.labelled[:_MOST_CANDIDATES]])
    seen = np.flatnonzero(view.sees(x, y))
    indices = cloud.labelled[seen]
    first = (np.arange(len(seen)) < count) | np.isin(indices, moved)
    column, row = (np.array([x[seen], y[seen]]).T - view.origin).T // _NEIGHBOURHOOD
    leaders = np.sort(np.unique(column + 1j * row, return_index=True)[1])
    return indices[first], indices[leaders[~first[leaders]][:count]]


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

    @property
    def is_name(self) -> bool:
        """Of a category. That is large, and would hide the very cluster that it names."""
        return self.font.bold and self.point[0] != TERMS


def _wishes(
    kind: str, cloud: Cloud, view: Viewport, indices: Ints, measure: Measure
) -> list[_Wish]:
    wishes = []
    pixels = (part.tolist() for part in view.pixels(cloud.xy[indices]))
    for index, x, y in zip(indices.tolist(), *pixels, strict=True):
        text, style = shortened(cloud.names[index]), cloud.styles[index]
        font, radius = cloud.fonts[style], cloud.markers[style].size / 2
        size = measure(text, font) + 6, font.size * LINE_HEIGHT
        wishes.append(_Wish((kind, index), text, font, x, y, radius, *size))
    return wishes


class _Space:
    """What is taken of the plot: a grid of small cells, each row of it the bits of an integer."""

    def __init__(self, view: Viewport, x: Floats, y: Floats) -> None:
        self.box = box = view.box
        # The grid moves with the origin, so that labels keep their places in a pan.
        self.x = box.left - (box.left - view.origin[0]) % _CELL
        self.y = box.top - (box.top - view.origin[1]) % _CELL
        dots = np.zeros((int(box.height / _CELL) + 3, int(box.width / _CELL) + 3), bool)
        rows, columns = ((y - self.y) / _CELL).astype(int), ((x - self.x) / _CELL).astype(int)
        dots.ravel()[rows * dots.shape[1] + columns] = True
        packed = np.packbits(dots, axis=1, bitorder="little")
        self.taken, self.written = [0] * len(dots), [0] * len(dots)
        self.taken_or_dotted = [int.from_bytes(row, "little") for row in map(bytes, packed)]

    def place_for(
        self, wish: _Wish, tries: Sequence[tuple[int, bool]], may_cross: bool = False
    ) -> Box | None:
        width, height, frame = wish.width, wish.height, self.box
        lefts, tops = (frame.left, frame.right - width), (frame.top, frame.bottom - height)
        for gap, clear in tries:
            reach, rows = wish.radius + gap, self.taken_or_dotted if clear else self.taken
            for dx, dy, shift_x, shift_y in _DIRECTIONS if gap >= _FAR else _DIRECTIONS[:8]:
                left, top = (
                    wish.x + dx * reach + shift_x * width,
                    wish.y + dy * reach + shift_y * height,
                )
                if lefts[0] <= left <= lefts[1] and tops[0] <= top <= tops[1]:
                    bits, span = self._cells(left, top, width, height)
                    if not any(map(bits.__and__, rows[span])):
                        box = Box(left, top, width, height)
                        line = None if may_cross else _leader(wish.x, wish.y, wish.radius, box)
                        if not any(self.written[row] & bit for row, bit in self._along(line)):
                            return box
        return None

    def is_free(self, box: Box) -> bool:
        bits, span = self._cells_of(box)
        return not any(map(bits.__and__, self.taken[span]))

    def take(self, box: Box) -> None:
        bits, span = self._cells_of(box)
        for rows in self.taken, self.taken_or_dotted:
            rows[span] = map(bits.__or__, rows[span])

    def take_for(self, label: Label) -> None:
        """No later label may cover this one or its leader, and no later leader may cross it."""
        self.take(label.box)
        bits, span = self._cells_of(label.box)
        self.written[span] = map(bits.__or__, self.written[span])
        for row, bit in self._along(label.leader):
            self.taken[row] |= bit
            self.taken_or_dotted[row] |= bit

    def _along(self, line: Line | None) -> Iterator[tuple[int, int]]:
        """The rows and bits of some cells on a line, closer together than a label is high."""
        if line is not None:
            x, y, dx, dy = line[0] - self.x, line[1] - self.y, line[2] - line[0], line[3] - line[1]
            steps = ceil(hypot(dx, dy) / _LEADER_STEP)
            for share in (step / steps for step in range(steps)):
                yield int((y + share * dy) / _CELL), 1 << int((x + share * dx) / _CELL)

    def _cells_of(self, box: Box) -> tuple[int, slice]:
        return self._cells(max(box.left, self.x), max(box.top, self.y), box.width, box.height)

    def _cells(self, left: float, top: float, width: float, height: float) -> tuple[int, slice]:
        left, top = (left - self.x) / _CELL, (top - self.y) / _CELL
        bits = (1 << ceil(left + width / _CELL)) - (1 << int(left))
        return bits, slice(int(top), ceil(top + height / _CELL))

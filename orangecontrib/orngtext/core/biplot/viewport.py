"""From the coordinates of the analysis to pixels and back, at the same scale on both axes."""

from dataclasses import dataclass

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask
from orangecontrib.orngtext.core.biplot.scene import Extent


@dataclass(frozen=True)
class Box:
    """A rectangle in pixels, with y running down."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def nearest(self, x: float, y: float) -> tuple[float, float]:
        """The point of the box that is nearest to (x, y)."""
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)

    def within(self, outer: "Box") -> "Box":
        """Moved as little as it takes to be inside `outer`."""
        left = max(min(self.left, outer.right - self.width), outer.left)
        top = max(min(self.top, outer.bottom - self.height), outer.top)
        return Box(left, top, self.width, self.height)

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


@dataclass(frozen=True)
class Viewport:
    box: Box
    scale: float
    """Pixels to a unit."""
    origin: tuple[float, float]

    @classmethod
    def showing(cls, extent: Extent, box: Box) -> "Viewport":
        """The closest view that has all of `extent` in `box`."""
        width, height = extent.right - extent.left, extent.top - extent.bottom
        scale = min(box.width / width, box.height / height)
        x = box.centre[0] - scale * (extent.left + extent.right) / 2
        y = box.centre[1] + scale * (extent.bottom + extent.top) / 2
        return cls(box, scale, (x, y))

    @property
    def extent(self) -> Extent:
        (x, y), box, scale = self.origin, self.box, self.scale
        ends = box.left - x, box.right - x, y - box.bottom, y - box.top
        return Extent(*(end / scale for end in ends))

    def pixels(self, xy: Floats) -> tuple[Floats, Floats]:
        return self.origin[0] + self.scale * xy[:, 0], self.origin[1] - self.scale * xy[:, 1]

    def sees(self, x: Floats, y: Floats) -> Mask:
        box = self.box
        return (x >= box.left) & (x <= box.right) & (y >= box.top) & (y <= box.bottom)

    def panned(self, dx: float, dy: float) -> "Viewport":
        return Viewport(self.box, self.scale, (self.origin[0] + dx, self.origin[1] + dy))

    def zoomed(self, factor: float, x: float, y: float) -> "Viewport":
        """Magnified around the pixel (x, y), which stays where it is."""
        origin = x + (self.origin[0] - x) * factor, y + (self.origin[1] - y) * factor
        return Viewport(self.box, self.scale * factor, origin)


def ticks(low: float, high: float, least_step: float) -> list[tuple[float, str]]:
    """Round values from `low` to `high`, at least `least_step` apart, and how they are written."""
    power = 10 ** np.floor(np.log10(least_step))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least_step)
    digits = max(0, -int(np.floor(np.log10(step) + 1e-9)))
    values = step * np.arange(int(np.ceil(low / step)), int(np.floor(high / step)) + 1)
    return [(v, f"{v:.{digits}f}".replace("-", "−") if v else "0") for v in values.tolist()]


def thinned(x: Floats, y: Floats, view: Viewport, most: int) -> tuple[Ints, Ints]:
    """About `most` of the visible points at most, and how many each of them stands for.

    Only the last point in each cell of a grid is kept, so crowds are thinned and lone points stay.
    """
    if len(x) <= most:
        return np.arange(len(x)), np.ones(len(x), int)
    # The grid moves with the origin, so that panning keeps the same points.
    cell = 1.0
    while True:
        left = view.box.left - (view.box.left - view.origin[0]) % cell
        top = view.box.top - (view.box.top - view.origin[1]) % cell
        columns = int(view.box.width / cell) + 2
        cells = ((y - top) / cell).astype(np.intp) * columns + ((x - left) / cell).astype(np.intp)
        last = np.zeros(columns * (int(view.box.height / cell) + 2), np.int32)
        last[cells] = np.arange(1, len(x) + 1, dtype=np.int32)
        count = np.count_nonzero(last)
        if count <= 1.2 * most:
            kept = np.sort(last[last > 0]) - 1
            return kept, np.bincount(cells)[cells[kept]]
        cell += max(0.5, round(2 * cell * (np.sqrt(count / most) - 1)) / 2)


def inside_polygon(x: Floats, y: Floats, corners: Floats) -> Mask:
    """Which points a closed path surrounds, by the even-odd rule."""
    order = np.argsort(y)
    x, y = x[order], y[order]
    crossed = np.zeros(len(x), bool)
    for (x0, y0), (x1, y1) in zip(corners, np.roll(corners, 1, axis=0), strict=True):
        if y0 != y1:
            level = slice(*np.searchsorted(y, sorted((y0, y1))))
            crossed[level] ^= x[level] < x0 + (y[level] - y0) * (x1 - x0) / (y1 - y0)
    inside = np.empty(len(x), bool)
    inside[order] = crossed
    return inside

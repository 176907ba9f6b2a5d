"""Drawing a scene on any surface that can draw lines, text and markers."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.biplot.labels import Label, Line, Offsets, place_labels, shortened
from orangecontrib.orngtext.core.biplot.scene import (
    ROWS,
    AxisTitle,
    Colour,
    Extent,
    Font,
    LegendEntry,
    Marker,
    Scene,
    mix,
)
from orangecontrib.orngtext.core.biplot.viewport import Box, Viewport, thinned, ticks

MOST_MARKERS = 40_000
"""Beyond this many in view, markers that others would hide are left out."""

POINTS_PER_PIXEL = 0.75
BASELINE = 0.34
"""How far below its centre a text stands, as a share of the font size."""
HALO = 3
"""The width of the stroke around the letters of a label."""
HALO_OPACITY = 0.85

_LEFT, _RIGHT, _BOTTOM, _TOP = 58, 12, 46, 12
_LEGEND_LINE = 19
_TICK_SPACING = 60
_LAYERS = 20


class Surface(Protocol):
    """Lengths are in pixels, with y running down."""

    def measure(self, text: str, font: Font) -> float:
        """The width of `text`."""

    def lines(self, lines: Sequence[Line], colour: Colour, width: float) -> None:
        """Straight lines."""

    def text(
        self,
        text: str,
        x: float,
        y: float,
        font: Font,
        *,
        halo: Colour | None = None,
        upright: bool = False,
    ) -> None:
        """`text` with its centre at (x, y). If upright, it reads from the bottom up."""

    def markers(
        self, markers: Sequence[Marker], styles: Ints, x: Floats, y: Floats, opacities: Floats
    ) -> None:
        """`markers[styles[i]]` at each position, in order."""

    def clipped(self, box: Box) -> AbstractContextManager[None]:
        """Keeps what is drawn within `box`."""


@dataclass(frozen=True, eq=False)
class Visible:
    """The points of a cloud that are in view, and their pixels."""

    indices: Ints
    x: Floats
    y: Floats


@dataclass(frozen=True, eq=False)
class Drawn:
    """Where everything went, for those who point at it."""

    view: Viewport
    points: dict[str, Visible]
    labels: list[Label]
    legend: list[tuple[Box, LegendEntry]]


def draw(
    surface: Surface,
    scene: Scene,
    size: tuple[float, float],
    extent: Extent | None = None,
    dragged: Offsets | None = None,
    most_markers: int = MOST_MARKERS,
) -> Drawn:
    """Draw `extent` of the scene, or its home, on blank paper of the given size."""
    theme = scene.theme
    legend = _draw_legend(surface, scene, size[0])
    top = _TOP + (legend[-1][0].bottom if legend else 0)
    box = Box(_LEFT, top, max(size[0] - _LEFT - _RIGHT, 20), max(size[1] - top - _BOTTOM, 20))
    view = Viewport.showing(extent or scene.home, box)
    _draw_frame(surface, scene, view)
    points = {}
    with surface.clipped(box):
        for kind, cloud in scene.clouds.items():
            x, y = view.pixels(cloud.shown_xy)
            seen = np.flatnonzero(view.sees(x, y))
            points[kind] = visible = Visible(cloud.shown[seen], x[seen], y[seen])
            kept, counts = thinned(visible.x, visible.y, view, most_markers)
            styles = cloud.styles[visible.indices[kept]]
            # A marker that stands for several is as dark as they would be together.
            clear = 1 - np.array([marker.opacity for marker in cloud.markers])[styles]
            opacities = 1 - clear ** np.minimum(counts, 3)
            surface.markers(cloud.markers, styles, visible.x[kept], visible.y[kept], opacities)
        dots = points[ROWS].x, points[ROWS].y
        labels = place_labels(scene, view, surface.measure, dragged or {}, dots)
        _draw_leaders(surface, scene, labels)
        _draw_labelled_markers(surface, scene, labels)
        for label in labels:
            surface.text(label.text, *label.box.centre, label.font, halo=theme.paper)
    if extent is None:
        _note_points_beyond(surface, scene, box, points)
    return Drawn(view, points, labels, legend)


def _draw_leaders(surface: Surface, scene: Scene, labels: list[Label]) -> None:
    leaders = [(line, label.font.colour) for label in labels if (line := label.leader)]
    surface.lines([line for line, _ in leaders], scene.theme.paper, 1.9)
    for colour in dict.fromkeys(colour for _, colour in leaders):
        lines = [line for line, own in leaders if own == colour]
        surface.lines(lines, mix(colour, scene.theme.paper, 0.3), 0.8)


def _draw_labelled_markers(surface: Surface, scene: Scene, labels: list[Label]) -> None:
    """Once more and opaque, so that each label's point is easy to find."""
    for kind, cloud in scene.clouds.items():
        if own := [label for label in labels if label.point[0] == kind]:
            styles = cloud.styles[[label.point[1] for label in own]]
            x, y = np.array([label.anchor for label in own]).T
            surface.markers(cloud.markers, styles, x, y, np.ones(len(own)))


def _note_points_beyond(
    surface: Surface, scene: Scene, box: Box, points: dict[str, Visible]
) -> None:
    beyond = sum(len(scene.clouds[kind].shown) - len(seen.indices) for kind, seen in points.items())
    if beyond:
        text = f"{beyond:,} beyond the frame"
        font = Font(scene.theme.tint(0.55), 10)
        x = box.right - surface.measure(text, font) / 2
        surface.text(text, x, box.top - _TOP / 2 - 1, font)


def _draw_legend(surface: Surface, scene: Scene, width: float) -> list[tuple[Box, LegendEntry]]:
    """Entries flow above the plot, where they can hide no point."""
    font = Font(scene.theme.tint(0.9), 12)
    placed, left, top = [], float(_LEFT), 4.0
    for entry in scene.legend:
        text = shortened(entry.text, 28)
        length = surface.measure(text, font)
        if left > _LEFT and left + length + 15 > width - _RIGHT:
            left, top = _LEFT, top + _LEGEND_LINE
        box = Box(left, top, length + 15, _LEGEND_LINE)
        x, y = np.array([left + 5]), np.array([box.centre[1]])
        surface.markers([entry.marker], np.zeros(1, int), x, y, np.ones(1))
        surface.text(text, left + 15 + length / 2, box.centre[1], font)
        placed.append((box, entry))
        left = box.right + 14
    return placed


def _draw_frame(surface: Surface, scene: Scene, view: Viewport) -> None:
    theme, box, extent = scene.theme, view.box, view.extent
    left, top, right, bottom = box.left, box.top, box.right, box.bottom
    (origin_x, origin_y), step = view.origin, _TICK_SPACING / view.scale
    font = Font(theme.tint(0.6), 10)
    marks: list[Line] = []
    for value, text in ticks(extent.left, extent.right, step):
        x = origin_x + value * view.scale
        marks.append((x, bottom, x, bottom + 4))
        surface.text(text, x, bottom + 12, font)
    for value, text in ticks(extent.bottom, extent.top, step):
        y = origin_y - value * view.scale
        marks.append((left - 4, y, left, y))
        surface.text(text, left - 7 - surface.measure(text, font) / 2, y, font)
    marks += [(left, y, right, y) for y in (top, bottom)]
    marks += [(x, top, x, bottom) for x in (left, right)]
    surface.lines(marks, theme.tint(0.25), 1)
    cross = [(origin_x, top, origin_x, bottom)] if left < origin_x < right else []
    cross += [(left, origin_y, right, origin_y)] if top < origin_y < bottom else []
    surface.lines(cross, theme.tint(0.3), 0.8)
    for text, along, style in _title_parts(surface, scene, scene.x, box.width):
        surface.text(text, left + along, bottom + 32, style)
    for text, along, style in _title_parts(surface, scene, scene.y, box.height):
        surface.text(text, 13, bottom - along, style, upright=True)


def _title_parts(
    surface: Surface, scene: Scene, axis: AxisTitle, length: float
) -> list[tuple[str, float, Font]]:
    """The title in the middle of an axis, and as many leading terms as fit at each end."""
    strong = Font(scene.theme.ink, 12, bold=True)
    light = replace(strong, colour=scene.theme.tint(0.75), bold=False, size=11)
    parts = [(axis.title, length / 2, strong)]
    room = (length - surface.measure(axis.title, strong)) / 2 - 14
    for terms, form, end, inward in (axis.low, "← {}", 0, 1), (axis.high, "{} →", length, -1):
        for count in range(len(terms), 0, -1):
            text = form.format(", ".join(map(shortened, terms[:count])))
            if (width := surface.measure(text, light)) <= room:
                parts.append((text, end + inward * width / 2, light))
                break
    return parts


def like_markers(styles: Ints, opacities: Floats) -> list[Ints]:
    """Markers in runs of one look, which a vector file stores in a fraction of the space.

    They are regrouped only within thin layers, so that what was on top stays there.
    """
    layers = np.arange(len(styles)) // (len(styles) // _LAYERS + 1)
    order = np.lexsort([opacities, styles, layers])
    changes = (np.diff(styles[order]) != 0) | (np.diff(opacities[order]) != 0)
    return np.split(order, np.flatnonzero(changes) + 1) if len(order) else []

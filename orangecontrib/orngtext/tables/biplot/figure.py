"""Saving a biplot from a script, with no window."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib import font_manager
from matplotlib.collections import LineCollection, PathCollection
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch, Rectangle
from matplotlib.path import Path as Outline
from matplotlib.textpath import TextPath, text_to_path
from matplotlib.transforms import Affine2D

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.biplot.drawing import (
    BASELINE,
    HALO,
    HALO_OPACITY,
    POINTS_PER_PIXEL,
    draw,
    like_markers,
)
from orangecontrib.orngtext.core.biplot.labels import Line
from orangecontrib.orngtext.core.biplot.scene import SHAPES, Colour, Font, Marker, Scene
from orangecontrib.orngtext.core.biplot.viewport import Box

# The font that comes with matplotlib, then those that systems have for the scripts it lacks.
_FAMILIES = (
    "DejaVu Sans",
    "Noto Sans CJK SC",
    "Noto Sans CJK JP",
    "Microsoft YaHei",
    "PingFang SC",
    "Arial Unicode MS",
)


def write_figure(scene: Scene, path: str | PathLike[str], size: tuple[int, int], dpi: int) -> None:
    surface = _Matplotlib(size)
    # Real text in the files, and no date or random id: equal input gives an equal file.
    settings: Any = {"svg.fonttype": "none", "pdf.fonttype": 42, "svg.hashsalt": "biplot"}
    undated = {".svg": {"Date": None}, ".pdf": {"CreationDate": None}}
    with matplotlib.rc_context(settings):
        draw(surface, scene, size)
        metadata = undated.get(Path(path).suffix.lower())
        surface.figure.savefig(path, dpi=dpi, facecolor=_rgb(scene.theme.paper), metadata=metadata)


def _rgb(colour: Colour) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255


@cache
def _properties(size: float, bold: bool, italic: bool) -> font_manager.FontProperties:
    installed = set(font_manager.get_font_names())
    return font_manager.FontProperties(
        family=[family for family in _FAMILIES if family in installed],
        style="italic" if italic else "normal",
        weight="bold" if bold else "normal",
        size=size,
    )


def _outline(marker: Marker) -> Outline:
    corners = SHAPES[marker.shape]
    if corners is None:
        return Outline.circle(radius=marker.size / 2)
    return Outline(np.vstack([corners, corners[:1]]) * [marker.size, -marker.size], closed=True)


class _Matplotlib:
    """A `Surface` on a figure whose data coordinates are the pixels."""

    def __init__(self, size: tuple[int, int]) -> None:
        inch = 72 / POINTS_PER_PIXEL
        self.figure = Figure((size[0] / inch, size[1] / inch))
        self.axes = self.figure.add_axes((0, 0, 1, 1), xlim=(0, size[0]), ylim=(size[1], 0))
        self.axes.set_axis_off()
        self.clip: Rectangle | None = None
        self.drawn = 0

    def _add(self, artist: Any) -> None:
        self.drawn += 1
        artist.set_zorder(self.drawn)
        if self.clip is not None:
            artist.set_clip_path(self.clip)
            artist.set_clip_on(True)

    def measure(self, text: str, font: Font) -> float:
        properties = _properties(font.size, font.bold, font.italic)
        return float(text_to_path.get_text_width_height_descent(text, properties, False)[0])

    def lines(self, lines: Sequence[Line], colour: Colour, width: float) -> None:
        ends = list(np.reshape(lines, (-1, 2, 2)))
        drawn = LineCollection(ends, colors=[_rgb(colour)], linewidths=width * POINTS_PER_PIXEL)
        self._add(self.axes.add_collection(drawn, autolim=False))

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
        drop = BASELINE * font.size
        if halo is not None and text:
            properties = _properties(font.size, font.bold, font.italic)
            letters = TextPath((0, 0), text.replace("$", r"\$"), prop=properties, usetex=False)
            place = Affine2D().scale(1, -1).translate(x - self.measure(text, font) / 2, y + drop)
            outline = PathPatch(
                place.transform_path(letters),
                color=_rgb(halo),
                linewidth=HALO * POINTS_PER_PIXEL,
                joinstyle="round",
                alpha=HALO_OPACITY,
            )
            self._add(self.axes.add_artist(outline))
        drawn = self.axes.text(
            x + drop * upright,
            y + drop * (not upright),
            text,
            color=_rgb(font.colour),
            fontproperties=_properties(font.size * POINTS_PER_PIXEL, font.bold, font.italic),
            horizontalalignment="center",
            verticalalignment="baseline",
            rotation=90 * upright,
            rotation_mode="anchor",
            parse_math=False,
            usetex=False,
        )
        self._add(drawn)

    def markers(
        self, markers: Sequence[Marker], styles: Ints, x: Floats, y: Floats, opacities: Floats
    ) -> None:
        for run in like_markers(styles, opacities):
            marker, opacity = markers[styles[run[0]]], opacities[run[0]]
            drawn = PathCollection(
                [_outline(marker)],
                sizes=[POINTS_PER_PIXEL**2],
                offsets=np.column_stack([x[run], y[run]]),
                offset_transform=self.axes.transData,
                transform=Affine2D(),
                facecolors="none" if marker.fill is None else [(*_rgb(marker.fill), opacity)],
                edgecolors=[(*_rgb(marker.edge), opacity)],
                linewidths=POINTS_PER_PIXEL * marker.edge_width,
            )
            self._add(self.axes.add_collection(drawn, autolim=False))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        corner = box.left, box.top
        self.clip = Rectangle(corner, box.width, box.height, transform=self.axes.transData)
        yield
        self.clip = None

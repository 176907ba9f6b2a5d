"""Drawing a biplot with Qt: from cached sprites on pixels, and shape by shape in vector files."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from math import ceil

import numpy as np
from AnyQt.QtCore import QLineF, QPointF, QRectF, Qt
from AnyQt.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontInfo,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
)
from pyqtgraph.Qt.internals import PrimitiveArray

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.biplot.drawing import (
    BASELINE,
    HALO,
    HALO_OPACITY,
    like_markers,
)
from orangecontrib.orngtext.core.biplot.labels import Line
from orangecontrib.orngtext.core.biplot.scene import SHAPES, Colour, Font, Marker
from orangecontrib.orngtext.core.biplot.viewport import Box

_ATLAS_COLUMNS = 32


class VectorSurface:
    """A `Surface` that leaves text as text and markers as shapes."""

    def __init__(self, painter: QPainter) -> None:
        self.painter = painter
        painter.setRenderHints(QPainter.Antialiasing | QPainter.TextAntialiasing)

    def measure(self, text: str, font: Font) -> float:
        return _width(text, font.size, font.bold, font.italic)

    def lines(self, lines: Sequence[Line], colour: Colour, width: float) -> None:
        self.painter.setPen(QPen(QColor(*colour), width))
        for line in lines:
            self.painter.drawLine(QLineF(*line))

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
        self.painter.save()
        self.painter.translate(x, y)
        self.painter.rotate(-90 * upright)
        _paint_text(self.painter, text, font, halo)
        self.painter.restore()

    def markers(
        self, markers: Sequence[Marker], styles: Ints, x: Floats, y: Floats, opacities: Floats
    ) -> None:
        for run in like_markers(styles, opacities):
            marker = markers[styles[run[0]]]
            _choose_pen(self.painter, marker, opacities[run[0]])
            for place in zip(x[run].round(2).tolist(), y[run].round(2).tolist(), strict=True):
                _paint_marker(self.painter, marker, *place)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        self.painter.setClipRect(QRectF(box.left, box.top, box.width, box.height))
        yield
        self.painter.setClipping(False)


class PixelSurface(VectorSurface):
    """A `Surface` on an image that has `ratio` dots to a pixel."""

    def __init__(self, painter: QPainter, ratio: float) -> None:
        super().__init__(painter)
        self.ratio = ratio

    def lines(self, lines: Sequence[Line], colour: Colour, width: float) -> None:
        # A level or plumb line is sharp only in the middle of a row of dots.
        sharp = [
            (a, b, c, d) if a != c and b != d else tuple(int(v) + 0.5 for v in (a, b, c, d))
            for a, b, c, d in lines
        ]
        super().lines(sharp, colour, width)  # type: ignore[arg-type]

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
        if halo is None or upright:
            super().text(text, round(x), round(y), font, halo=halo, upright=upright)
            return
        sprite, ratio = _text_sprite(text, font, halo, self.ratio), self.ratio
        left, top = round(x * ratio - sprite.width() / 2), round(y * ratio - sprite.height() / 2)
        self.painter.drawPixmap(QPointF(left / ratio, top / ratio), sprite)

    def markers(
        self, markers: Sequence[Marker], styles: Ints, x: Floats, y: Floats, opacities: Floats
    ) -> None:
        if not len(styles):
            return
        ratio = self.ratio
        atlas, sources = _atlas(tuple(markers), ratio)
        fragments = PrimitiveArray(QPainter.PixmapFragment, 10)
        fragments.resize(len(styles))
        fields = fragments.ndarray()
        fields[:, 0], fields[:, 1] = np.rint(x * ratio), np.rint(y * ratio)
        fields[:, 2:6] = sources[styles]
        fields[:, 6:9] = 1, 1, 0  # scales and rotation
        fields[:, 9] = opacities
        self.painter.save()
        # Dot for dot, which is the only way that Qt copies quickly.
        self.painter.scale(1 / ratio, 1 / ratio)
        self.painter.setRenderHint(QPainter.Antialiasing, False)
        self.painter.drawPixmapFragments(*fragments.drawargs(), atlas)
        self.painter.restore()


@lru_cache(maxsize=32)
def _qt_font(size: float, bold: bool, italic: bool) -> QFont:
    # By its real name, since a file cannot use an alias such as "Sans Serif".
    font = QFont(QFontInfo(QFont()).family())
    font.setPixelSize(round(size))
    font.setBold(bold)
    font.setItalic(italic)
    # Hinted letters have other widths on screen than in an exported file.
    font.setHintingPreference(QFont.PreferVerticalHinting)
    return font


@lru_cache(maxsize=4096)
def _width(text: str, size: float, bold: bool, italic: bool) -> float:
    return float(QFontMetricsF(_qt_font(size, bold, italic)).horizontalAdvance(text))


def _paint_text(painter: QPainter, text: str, font: Font, halo: Colour | None) -> None:
    """Centred on the painter's origin."""
    style = font.size, font.bold, font.italic
    start = QPointF(-_width(text, *style) / 2, round(BASELINE * font.size))
    if halo is not None:
        letters = QPainterPath()
        letters.addText(start, _qt_font(*style), text)
        colour = QColor(*halo, round(255 * HALO_OPACITY))
        painter.strokePath(letters, QPen(colour, HALO, Qt.SolidLine, Qt.RoundCap, Qt.RoundJoin))
    painter.setFont(_qt_font(*style))
    painter.setPen(QColor(*font.colour))
    painter.drawText(start, text)


@contextmanager
def _painting(sprite: QPixmap, ratio: float) -> Iterator[QPainter]:
    sprite.fill(Qt.transparent)
    painter = QPainter(sprite)
    painter.setRenderHints(QPainter.Antialiasing | QPainter.TextAntialiasing)
    painter.scale(ratio, ratio)
    yield painter
    painter.end()


@lru_cache(maxsize=1024)
def _text_sprite(text: str, font: Font, halo: Colour, ratio: float) -> QPixmap:
    half_width = ceil(ratio * (_width(text, font.size, font.bold, font.italic) / 2 + HALO + 1))
    half_height = ceil(ratio * font.size)
    sprite = QPixmap(2 * half_width, 2 * half_height)
    with _painting(sprite, ratio) as painter:
        painter.translate(half_width / ratio, half_height / ratio)
        _paint_text(painter, text, font, halo)
    sprite.setDevicePixelRatio(ratio)
    return sprite


@lru_cache(maxsize=128)
def _atlas(markers: tuple[Marker, ...], ratio: float) -> tuple[QPixmap, Floats]:
    """All the markers on one sheet, and each one's left, top, width and height there."""
    reaches = [m.size * (0.5 if m.shape == "circle" else 0.75) + m.edge_width / 2 for m in markers]
    sides = 2 * np.ceil(np.array(reaches) * ratio)
    cell = int(sides.max())
    rows, columns = np.divmod(np.arange(len(markers)), _ATLAS_COLUMNS)
    sources = np.column_stack([columns * cell, rows * cell, sides, sides])
    atlas = QPixmap(cell * int(columns.max() + 1), cell * int(rows.max() + 1))
    with _painting(atlas, ratio) as painter:
        for marker, (left, top, side, _) in zip(markers, sources.tolist(), strict=True):
            _choose_pen(painter, marker, 1)
            _paint_marker(painter, marker, (left + side / 2) / ratio, (top + side / 2) / ratio)
    return atlas, sources


def _choose_pen(painter: QPainter, marker: Marker, opacity: float) -> None:
    alpha = round(255 * opacity)
    painter.setPen(QPen(QColor(*marker.edge, alpha), marker.edge_width))
    painter.setBrush(QBrush() if marker.fill is None else QColor(*marker.fill, alpha))


def _paint_marker(painter: QPainter, marker: Marker, x: float, y: float) -> None:
    corners = SHAPES[marker.shape]
    if corners is None:
        painter.drawEllipse(QPointF(x, y), marker.size / 2, marker.size / 2)
    else:
        placed = (corners * marker.size + (x, y)).round(2).tolist()
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in placed]))

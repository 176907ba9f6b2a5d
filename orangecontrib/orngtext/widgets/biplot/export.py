"""The biplot as an image or a file."""

import re
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from AnyQt.QtCore import QBuffer, QMarginsF, QRect, QSize, QSizeF
from AnyQt.QtGui import QColor, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from AnyQt.QtSvg import QSvgGenerator

from orangecontrib.orngtext.core.biplot.drawing import MOST_MARKERS, POINTS_PER_PIXEL, Drawn, draw
from orangecontrib.orngtext.core.biplot.labels import Offsets
from orangecontrib.orngtext.core.biplot.scene import Extent, Scene
from orangecontrib.orngtext.tables.biplot.saving import DPI, FORMATS, picture_format
from orangecontrib.orngtext.widgets.biplot.surface import PixelSurface, VectorSurface

_SCREEN_DPI = round(72 / POINTS_PER_PIXEL)


@dataclass(frozen=True)
class Picture:
    """A scene as the user has sized, zoomed and labelled it."""

    scene: Scene
    size: tuple[int, int]
    extent: Extent | None
    dragged: Offsets

    def render(self, ratio: float, most_markers: int = MOST_MARKERS) -> tuple[QImage, Drawn]:
        """With `ratio` dots to a pixel."""
        image = QImage(*(round(side * ratio) for side in self.size), QImage.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        image.fill(QColor(*self.scene.theme.paper))
        with QPainter(image) as painter:
            surface = PixelSurface(painter, ratio)
            drawn = draw(surface, self.scene, self.size, self.extent, self.dragged, most_markers)
        return image, drawn

    def save(self, path: str | PathLike[str]) -> None:
        encode = {".png": self.png, ".svg": self.svg, ".pdf": self.pdf}[picture_format(path)]
        # Qt's own writers fail silently.
        Path(path).write_bytes(encode())

    def png(self, dpi: int = DPI) -> bytes:
        image, buffer = self.render(dpi / _SCREEN_DPI)[0], _open_buffer()
        image.setDotsPerMeterX(round(dpi / 0.0254))
        image.setDotsPerMeterY(round(dpi / 0.0254))
        image.save(buffer, "PNG")
        return bytes(buffer.data())

    def svg(self) -> bytes:
        svg, buffer = QSvgGenerator(), _open_buffer()
        svg.setOutputDevice(buffer)
        svg.setTitle("Biplot")
        svg.setResolution(_SCREEN_DPI)
        svg.setSize(QSize(*self.size))
        svg.setViewBox(QRect(0, 0, *self.size))
        self._draw_shapes(svg)
        # Without a fallback, a reader who lacks the font would get one with serifs.
        return re.sub(
            rb'(\sfont-family="[^"<]+)(" font-size)', rb"\1, sans-serif\2", bytes(buffer.data())
        )

    def pdf(self) -> bytes:
        buffer = _open_buffer()
        pdf = QPdfWriter(buffer)
        pdf.setTitle("Biplot")
        pdf.setResolution(_SCREEN_DPI)
        points = QSizeF(*self.size) * POINTS_PER_PIXEL
        pdf.setPageSize(QPageSize(points, QPageSize.Point, "", QPageSize.ExactMatch))
        pdf.setPageMargins(QMarginsF())
        self._draw_shapes(pdf)
        return bytes(buffer.data())

    def _draw_shapes(self, device: QPaintDevice) -> None:
        with QPainter(device) as painter:
            painter.fillRect(QRect(0, 0, *self.size), QColor(*self.scene.theme.paper))
            draw(VectorSurface(painter), self.scene, self.size, self.extent, self.dragged)


def _open_buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QBuffer.WriteOnly)
    return buffer


def _writer(suffix: str) -> type:
    class Writer:
        """A format as Orange's Save Image dialog expects it."""

        EXTENSIONS, DESCRIPTION, PRIORITY = (suffix,), FORMATS[suffix], list(FORMATS).index(suffix)

        @staticmethod
        def write(path: str, picture: Picture) -> None:
            picture.save(path)

    return Writer


WRITERS = [_writer(suffix) for suffix in FORMATS]

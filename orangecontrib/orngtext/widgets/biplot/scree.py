"""The scree plot, on which axes are chosen."""

from typing import Any

import numpy as np
from AnyQt.QtCore import QEvent, QRectF, Qt
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtGui import QMouseEvent, QPainter, QPalette
from AnyQt.QtWidgets import QToolTip, QWidget

from orangecontrib.orngtext.core.arrays import Floats

_CAPTION = 13
_WIDEST_BAR = 26


class ScreePlot(QWidget):
    axes_chosen = Signal(int, int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, cursor=Qt.PointingHandCursor)
        self.setFixedHeight(68)
        self.shares: Floats = np.empty(0)
        self.axes = 1, 2

    def show_axes(self, shares: Floats, axes: tuple[int, int]) -> None:
        self.shares, self.axes = shares, axes
        self.update()

    def slot(self, axis: int) -> QRectF:
        """The strip that belongs to an axis."""
        width = min(self.width() / len(self.shares), _WIDEST_BAR)
        return QRectF((axis - 1) * width, 0, width, self.height())

    def _axis_at(self, x: float) -> int | None:
        axis = int(x // self.slot(1).width()) + 1 if len(self.shares) else 0
        return axis if 1 <= axis <= len(self.shares) else None

    def paintEvent(self, _event: Any) -> None:
        palette, floor = self.palette(), self.height() - _CAPTION
        plain = palette.color(QPalette.WindowText)
        plain.setAlpha(55)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.Antialiasing)
            font = painter.font()
            font.setPixelSize(10)
            painter.setFont(font)
            for axis, share in enumerate(self.shares.tolist(), 1):
                slot, height = self.slot(axis), max(floor * share / self.shares[0], 2)
                bar = QRectF(slot.left(), floor - height, 0.8 * slot.width(), height)
                chosen = axis in self.axes
                strong = palette.color(QPalette.Active, QPalette.Highlight)
                painter.fillRect(bar, strong if chosen else plain)
                if chosen:
                    caption = QRectF(bar.center().x() - 10, floor, 20, _CAPTION)
                    painter.drawText(caption, Qt.AlignCenter, "xy"[self.axes.index(axis)])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        axis, (x, y) = self._axis_at(event.pos().x()), self.axes
        if axis is None or len(self.shares) < 2:
            return
        if event.button() == Qt.RightButton or event.modifiers() & Qt.ShiftModifier:
            self.axes_chosen.emit(y if axis == x else x, axis)
        else:
            self.axes_chosen.emit(axis, x if axis == y else y)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.ToolTip and (axis := self._axis_at(event.pos().x())):
            text = (
                f"Axis {axis}: {self.shares[axis - 1]:.2%} of the inertia "
                f"({self.shares[:axis].sum():.1%} up to here)\n"
                "Click for the horizontal axis, right-click for the vertical."
            )
            QToolTip.showText(event.globalPos(), text, self)
            return True
        return bool(super().event(event))

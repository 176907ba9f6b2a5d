"""Choosing the axes: the scree plot, and the spin boxes below it."""

from functools import partial
from typing import Any

import numpy as np
from AnyQt.QtCore import QEvent, QRectF, QSignalBlocker, Qt
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtGui import QMouseEvent, QPainter, QPalette
from AnyQt.QtWidgets import QSpinBox, QToolTip, QWidget

from orangecontrib.orngtext.core.arrays import Floats

_CAPTION = 13
_WIDEST_BAR = 26
_KEYS = "\nIn the plot, the arrow keys step through the axes, and Page Down goes to the next two."


class ScreePlot(QWidget):
    axes_chosen = Signal(int, int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, cursor=Qt.PointingHandCursor)
        self.setFixedHeight(68)
        self.shares: Floats = np.empty(0)
        self.axes = 1, 2
        self.spins = [
            QSpinBox(parent, prefix=f"{name}: ", toolTip=f"The {side} axis.{_KEYS}", minimum=1)
            for name, side in (("x", "horizontal"), ("y", "vertical"))
        ]
        for place, spin in enumerate(self.spins):
            spin.setKeyboardTracking(False)
            spin.valueChanged.connect(partial(self._on_spin, place))

    def show_axes(self, shares: Floats, axes: tuple[int, int]) -> None:
        self.shares, self.axes = shares, axes
        for spin, axis in zip(self.spins, axes, strict=True):
            with QSignalBlocker(spin):
                spin.setMaximum(max(len(shares), *axes))
                spin.setValue(axis)
            spin.setEnabled(len(shares) > 1)
        self.update()

    def choose(self, place: int, axis: int) -> None:
        """Make an axis the horizontal (0) or vertical (1) one. If it is the other, they swap."""
        other = self.axes[place if axis == self.axes[1 - place] else 1 - place]
        self._offer(*((other, axis) if place else (axis, other)))

    def step(self, place: int, step: int) -> None:
        """Move the horizontal or vertical axis on, past the other one."""
        axis = self.axes[place] + step
        self.choose(place, axis + step * (axis == self.axes[1 - place]))

    def step_pair(self, step: int) -> None:
        first = min(max(min(self.axes) + 2 * step, 1), len(self.shares) - 1)
        self._offer(first, first + 1)

    def _on_spin(self, place: int, axis: int) -> None:
        if abs(step := axis - self.axes[place]) == 1:
            self.step(place, step)
        else:
            self.choose(place, axis)

    def _offer(self, x: int, y: int) -> None:
        if min(x, y) >= 1 and max(x, y) <= len(self.shares):
            self.axes_chosen.emit(x, y)
        else:
            self.show_axes(self.shares, self.axes)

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
        is_vertical = event.button() == Qt.RightButton or event.modifiers() & Qt.ShiftModifier
        if axis := self._axis_at(event.pos().x()):
            self.choose(1 if is_vertical else 0, axis)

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

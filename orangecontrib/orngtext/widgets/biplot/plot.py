"""The biplot on screen: zooming, panning, hovering, selecting and dragging labels."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from AnyQt.QtCore import QEvent, QPoint, QPointF, QSize, Qt, QTimer
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPalette,
    QPen,
    QPolygonF,
    QWheelEvent,
)
from AnyQt.QtWidgets import QSizePolicy, QToolTip, QWidget

from orangecontrib.orngtext.core.biplot import picking
from orangecontrib.orngtext.core.biplot.drawing import MOST_MARKERS, Drawn
from orangecontrib.orngtext.core.biplot.labels import Label, Point
from orangecontrib.orngtext.core.biplot.picking import Hits
from orangecontrib.orngtext.core.biplot.scene import CENTROIDS, ROWS, Extent, Scene, Theme
from orangecontrib.orngtext.core.biplot.viewport import Viewport
from orangecontrib.orngtext.tables.biplot.saving import FIGURE_SIZE
from orangecontrib.orngtext.widgets.biplot.export import Picture

_MARKERS_IN_MOTION = 7000
_REST, _TOOLTIP_DELAY = 150, 120  # milliseconds
_LEAST_DRAG = 4
_ZOOM_STEP, _LEAST_ZOOM, _MOST_ZOOM = 1.25, 0.002, 1e5
_RINGS = 8


@dataclass
class _Drag:
    action: str
    """A tool's name, or "label"."""
    path: list[tuple[float, float]]
    view: Viewport
    label: Label | None
    has_moved: bool = field(default=False, init=False)

    def outline(self) -> list[tuple[float, float]]:
        (x0, y0), (x1, y1) = self.path[0], self.path[-1]
        return self.path if self.action == "lasso" else [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]


class BiplotView(QWidget):
    picked = Signal(object, object)
    """The points that were clicked or surrounded, and the keyboard modifiers."""
    labels_moved = Signal()
    theme_changed = Signal()

    def __init__(self, parent: QWidget, describe: Callable[[Hits], str]) -> None:
        super().__init__(parent, mouseTracking=True, focusPolicy=Qt.StrongFocus)
        self.setAttribute(Qt.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Expanding)
        self.setMinimumSize(320, 260)
        self.scene: Scene | None = None
        self.extent: Extent | None = None
        self.dragged: dict[Point, tuple[float, float]] = {}
        self.hovered: Hits = {}
        self.tool = "select"
        self.placeholder = ""
        self.keys: dict[Any, Callable[[], object]] = {}
        self.describe = describe
        self._frame: tuple[QImage, Drawn] | None = None
        self._drag: _Drag | None = None
        self._pointer = QPoint()
        self._motion = QTimer(self, singleShot=True, interval=_REST, timeout=self._redraw)
        self._tip = QTimer(self, singleShot=True, interval=_TOOLTIP_DELAY, timeout=self._show_tip)

    def sizeHint(self) -> QSize:
        return QSize(700, 600)

    @property
    def theme(self) -> Theme:
        paper = self.palette().color(QPalette.Base)
        return Theme(paper.getRgb()[:3], (232, 234, 238)) if paper.lightness() < 128 else Theme()

    @property
    def drawn(self) -> Drawn:
        return self._rendered()[1]

    def show_scene(self, scene: Scene | None, placeholder: str = "") -> None:
        self.scene, self.placeholder, self.hovered, self._drag = scene, placeholder, {}, None
        self._redraw()

    def picture(self, scene: Scene) -> Picture:
        """A scene at the size and zoom of this view."""
        size = (self.width(), self.height()) if self.isVisible() else FIGURE_SIZE
        return Picture(scene, size, self.extent, self.dragged)

    def saved_labels(self) -> list[tuple[str, str, float, float]]:
        """The dragged labels by name, which outlasts a new analysis."""
        clouds = self.scene.clouds if self.scene else {}
        return [(kind, clouds[kind].names[i], *move) for (kind, i), move in self.dragged.items()]

    def restore_labels(self, saved: Iterable[tuple[str, str, float, float]]) -> None:
        clouds = self.scene.clouds if self.scene else {}
        self.dragged = {
            (kind, clouds[kind].names.index(name)): (dx, dy)
            for kind, name, dx, dy in saved
            if kind in clouds and name in clouds[kind].names
        }
        self._redraw()

    def set_tool(self, tool: str) -> None:
        self.tool = tool
        self.setCursor(Qt.OpenHandCursor if tool == "pan" else Qt.ArrowCursor)

    def go_home(self) -> None:
        self.extent = None
        self._redraw()

    def zoom(self, steps: float, at: QPointF | None = None) -> None:
        if self.scene is None:
            return
        view = self._view()
        zoom = view.scale / Viewport.showing(self.scene.home, view.box).scale
        factor = float(np.clip(zoom * _ZOOM_STEP**steps, _LEAST_ZOOM, _MOST_ZOOM)) / zoom
        # The middle of a biplot is often empty, and its origin never.
        still = view.origin if view.box.holds(*view.origin) else view.box.centre
        self._move_to(view.zoomed(factor, *(still if at is None else (at.x(), at.y()))))

    def reveal(self, point: Point) -> None:
        """Widen the view, if that is needed to see a point."""
        if self.scene is not None:
            view, xy = self._view(), self.scene.clouds[point[0]].xy[[point[1]]]
            if not np.isnan(xy).any() and not view.sees(*view.pixels(xy))[0]:
                self.extent = view.extent.including(*xy[0])
                self._redraw()

    def _view(self) -> Viewport:
        """The present view, even if several moves have come since the last frame."""
        assert self.scene is not None
        box = self._box if self._motion.isActive() else self.drawn.view.box
        return Viewport.showing(self.extent or self.scene.home, box)

    def _move_to(self, view: Viewport) -> None:
        self.extent, self._box = view.extent, view.box
        self._keep_moving()

    def _keep_moving(self) -> None:
        self._box = self._view().box
        self.hovered = {}
        self._motion.start()
        self._redraw()

    def _redraw(self) -> None:
        self._frame = None
        self.update()

    def _rendered(self) -> tuple[QImage, Drawn]:
        assert self.scene is not None
        if self._frame is None:
            most = _MARKERS_IN_MOTION if self._motion.isActive() else MOST_MARKERS
            self._frame = self.picture(self.scene).render(self.devicePixelRatioF(), most)
        return self._frame

    def paintEvent(self, _event: Any) -> None:
        theme = self.theme
        with QPainter(self) as painter:
            if self.scene is None:
                painter.fillRect(self.rect(), QColor(*theme.paper))
                painter.setPen(QColor(*theme.tint(0.55)))
                room = self.rect().adjusted(40, 0, -40, 0)
                painter.drawText(room, Qt.AlignCenter | Qt.TextWordWrap, self.placeholder)
                return
            image, drawn = self._rendered()
            painter.drawImage(0, 0, image)
            painter.setRenderHint(QPainter.Antialiasing)
            painter.setPen(QPen(QColor(*theme.ink), 1.5))
            for kind, indices in self.hovered.items():
                cloud = self.scene.clouds[kind]
                for index in indices[:_RINGS]:
                    radius = cloud.markers[cloud.styles[index]].size / 2 + 3
                    x, y = drawn.view.pixels(cloud.xy[[index]])
                    painter.drawEllipse(QPointF(x[0], y[0]), radius, radius)
            drag = self._drag
            if drag and drag.has_moved and drag.action in ("select", "lasso"):
                colour = self.palette().color(QPalette.Active, QPalette.Highlight)
                painter.setPen(QPen(colour, 1.5))
                colour.setAlpha(45)
                painter.setBrush(colour)
                painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in drag.outline()]))

    def resizeEvent(self, _event: Any) -> None:
        self._motion.stop()
        self._redraw()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.PaletteChange:
            self.theme_changed.emit()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        action = self.keys.get(event.key())
        if action is None or event.modifiers() & Qt.ControlModifier:
            super().keyPressEvent(event)
        else:
            action()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(event.angleDelta().y() / 120, QPointF(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.scene is None or self._drag is not None:
            return
        self._tip.stop()
        x, y = event.pos().x(), event.pos().y()
        action = self.tool if event.button() == Qt.LeftButton else "pan"
        label = picking.label_at(self.drawn, x, y) if event.button() == Qt.LeftButton else None
        self._drag = _Drag("label" if label else action, [(x, y)], self.drawn.view, label)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.scene is None:
            return
        x, y, drag = event.pos().x(), event.pos().y(), self._drag
        if drag is None:
            self._hover(event.pos())
            return
        dx, dy = x - drag.path[0][0], y - drag.path[0][1]
        drag.has_moved = drag.has_moved or abs(dx) + abs(dy) >= _LEAST_DRAG
        drag.path.append((x, y))
        if drag.has_moved and drag.label is not None:
            box = drag.label.box
            box = replace(box, left=box.left + dx, top=box.top + dy).within(drag.view.box)
            (x, y), anchor = box.centre, drag.label.anchor
            self.dragged.pop(drag.label.point, None)  # the latest goes last
            self.dragged[drag.label.point] = float(x - anchor[0]), float(y - anchor[1])
            self._keep_moving()
        elif drag.has_moved and drag.action == "pan":
            self._move_to(drag.view.panned(dx, dy))
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        if drag is None or self.scene is None:
            return
        self.update()
        if not drag.has_moved:
            if event.button() == Qt.LeftButton:
                self._click(self.scene, *drag.path[0], event.modifiers())
        elif drag.label is not None:
            self.labels_moved.emit()
        elif drag.action != "pan":
            outline = np.array(drag.outline(), float)
            self.picked.emit(picking.points_within(self.drawn, outline), event.modifiers())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        label = self.scene and picking.label_at(self.drawn, event.pos().x(), event.pos().y())
        if label and self.dragged.pop(label.point, None):
            self._redraw()
            self.labels_moved.emit()

    def leaveEvent(self, _event: Any) -> None:
        self.hovered = {}
        self._tip.stop()
        self.update()

    def _click(self, scene: Scene, x: float, y: float, modifiers: Any) -> None:
        if entry := picking.legend_at(self.drawn, x, y):
            self.picked.emit({entry.kind: entry.members}, modifiers)
        elif self.drawn.view.box.holds(x, y):
            hits = picking.points_at(scene, self.drawn, x, y)
            topmost = {kind: indices[:1] for kind, indices in list(hits.items())[:1]}
            if CENTROIDS in topmost:
                name = scene.clouds[CENTROIDS].names[topmost[CENTROIDS][0]]
                topmost = {ROWS: np.flatnonzero(scene.categories == name)}
            self.picked.emit(topmost, modifiers)

    def _hover(self, pointer: QPoint) -> None:
        assert self.scene is not None
        x, y, self._pointer = pointer.x(), pointer.y(), pointer
        self.hovered = picking.points_at(self.scene, self.drawn, x, y)
        self.set_tool(self.tool)
        if picking.label_at(self.drawn, x, y) or picking.legend_at(self.drawn, x, y):
            self.setCursor(Qt.PointingHandCursor)
        if self.hovered:
            self._tip.start()
        else:
            QToolTip.hideText()
        self.update()

    def _show_tip(self) -> None:
        if self.hovered:
            QToolTip.showText(self.mapToGlobal(self._pointer), self.describe(self.hovered), self)

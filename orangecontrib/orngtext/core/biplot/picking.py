"""What lies under a pointer or within a selection."""

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.biplot.drawing import Drawn
from orangecontrib.orngtext.core.biplot.labels import Label
from orangecontrib.orngtext.core.biplot.scene import LegendEntry, Scene
from orangecontrib.orngtext.core.biplot.viewport import inside_polygon

Hits = dict[str, Ints]
"""Points by the kind of their cloud. No entry is empty."""

_SLACK = 2.5


def label_at(drawn: Drawn, x: float, y: float) -> Label | None:
    return next((label for label in drawn.labels if label.box.holds(x, y)), None)


def legend_at(drawn: Drawn, x: float, y: float) -> LegendEntry | None:
    """The entry at a pixel, if it stands for any points."""
    entries = (entry for box, entry in drawn.legend if box.holds(x, y))
    return next((entry for entry in entries if entry.members is not None), None)


def points_at(scene: Scene, drawn: Drawn, x: float, y: float) -> Hits:
    """The point whose label is at a pixel, or else all points there, the nearest first."""
    if label := label_at(drawn, x, y):
        return {label.point[0]: np.array([label.point[1]])}
    hits = {}
    for kind, seen in reversed(drawn.points.items()):
        cloud = scene.clouds[kind]
        radii = np.array([marker.size / 2 + _SLACK for marker in cloud.markers])
        near = np.flatnonzero(np.abs(seen.x - x) <= radii.max(initial=0))
        distances = np.hypot(seen.x[near] - x, seen.y[near] - y)
        under = distances <= radii[cloud.styles[seen.indices[near]]]
        if under.any():
            hits[kind] = seen.indices[near[under]][np.argsort(distances[under], kind="stable")]
    return hits


def points_within(drawn: Drawn, corners: Floats) -> Hits:
    found = {
        kind: seen.indices[inside_polygon(seen.x, seen.y, corners)]
        for kind, seen in drawn.points.items()
    }
    return {kind: indices for kind, indices in found.items() if len(indices)}

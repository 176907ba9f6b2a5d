"""What the widget says about its points and its analysis, as HTML."""

from html import escape

import numpy as np

from orangecontrib.orngtext.core.biplot.labels import shortened
from orangecontrib.orngtext.core.biplot.picking import Hits
from orangecontrib.orngtext.core.biplot.scene import CENTROIDS, NEW, ROWS, TERMS, Scene
from orangecontrib.orngtext.core.correspondence import Points
from orangecontrib.orngtext.core.odd_rows import is_captured
from orangecontrib.orngtext.tables.biplot.new_documents import NewDocuments
from orangecontrib.orngtext.tables.correspondence import Analysis
from orangecontrib.orngtext.widgets.base import counted
from orangecontrib.orngtext.widgets.biplot.exploration import Exploration

_DESCRIBED, _NAMED = 3, 40
_SNIPPET = 170
_HINT = (
    '<span style="color: gray">Drag to select, scroll to zoom, right-drag to pan. '
    "The arrow keys change the axes.</span>"
)


def tooltip(exploration: Exploration, scene: Scene, axes: tuple[int, int], hits: Hits) -> str:
    """The nearest points of each kind in full, and the others by name."""
    analysis, new = exploration.analysis, exploration.new
    plane, parts = analysis.plane(axes), []
    for kind, indices in hits.items():
        names = analysis.row_names if kind == ROWS else scene.clouds[kind].names
        for index in indices[:_DESCRIBED].tolist():
            note, text, points = "", "", None
            if kind == CENTROIDS:
                note = "the category's centroid"
            elif kind == TERMS:
                note, points = "set aside" * bool(analysis.terms_aside[index]), analysis.columns
            elif kind == NEW and new is not None:
                note, text, points = "new", new.texts[index], new.points
            else:
                note, points = _row_note(analysis, scene, index), analysis.rows
                text = analysis.texts[index] if analysis.group_by is None else ""
            lines = [f"<b>{escape(shortened(names[index], 90))}</b> &nbsp;{escape(note)}"]
            lines += [escape(shortened(text[: 3 * _SNIPPET], _SNIPPET))] if text else []
            lines += [f"<i>{_figures(analysis, points, index, plane)}</i>"] if points else []
            parts.append("<br>".join(lines))
        if others := [shortened(names[index]) for index in indices[_DESCRIBED:_NAMED]]:
            more = f", and {len(indices) - _NAMED:,} more: zoom in" * (len(indices) > _NAMED)
            parts.append(f"Also here: {escape(', '.join(others))}{more}")
    cells = "".join(f"<tr><td>{part}</td></tr>" for part in parts)
    width = 'width="380"' if len(cells) > 250 else 'style="white-space: pre"'
    return f'<table cellspacing="4" {width}>{cells}</table>'


def _row_note(analysis: Analysis, scene: Scene, row: int) -> str:
    notes = [scene.categories[row]] * (scene.categories[row] != analysis.row_names[row])
    notes += ["odd, so set aside"] * bool(analysis.odd[row])
    notes += ["set aside"] * bool(analysis.rows_aside[row])
    return ", ".join(filter(None, notes))


def _figures(analysis: Analysis, points: Points, index: int, plane: list[int]) -> str:
    quality = f"cos² {points.cos2[index, plane].sum():.2f}"
    if not points.active[index]:
        return quality
    return f"contribution {analysis.plane_contributions(points, plane)[index]:.2%}, {quality}"


def size(analysis: Analysis) -> str:
    rows = counted(len(analysis.rows), analysis.row_noun)
    return f"{rows} × {counted(len(analysis.columns), analysis.term_noun)}"


def summary(analysis: Analysis, odd_allowed: bool) -> str:
    """What was set aside, with the links `odd` and `restore` to undo that."""
    rows, terms = analysis.row_noun, analysis.term_noun
    parts = []
    if odd := int(analysis.odd.sum()):
        verb, pronoun = ("is", "it") if odd == 1 else ("are", "them")
        parts.append(
            f"{counted(odd, f'odd {rows}')} would capture whole axes, and {verb} set aside "
            f'(hollow). <a href="odd">Put {pronoun} back</a>'
        )
    elif odd_allowed and analysis.row_noun == "document" and is_captured(analysis.rows):
        parts.append('A few documents capture whole axes. <a href="odd">Set them aside</a>')
    masks = (analysis.rows_aside, rows), (analysis.terms_aside, terms)
    if own := [counted(int(mask.sum()), noun) for mask, noun in masks if mask.any()]:
        parts.append(f'You set aside {" and ".join(own)}. <a href="restore">Restore</a>')
    return "<br>".join(parts) or _HINT


def unplaced(analysis: Analysis, new: NewDocuments | None) -> str:
    """How many points cannot be drawn, as plain text; empty if all can."""
    kinds = [(analysis.rows, analysis.row_noun)] + ([(new.points, "new document")] if new else [])
    counts = ((np.count_nonzero(~points.placed), noun) for points, noun in kinds)
    return " and ".join(counted(int(count), noun) for count, noun in counts if count)

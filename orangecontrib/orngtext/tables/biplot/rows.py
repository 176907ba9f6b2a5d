"""The rows of a biplot: their markers, labels, centroids and legend."""

from dataclasses import replace
from functools import cached_property

import numpy as np
from Orange.data import Variable

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.biplot.framing import best, shuffled
from orangecontrib.orngtext.core.biplot.scene import (
    ROWS,
    Cloud,
    Font,
    LegendEntry,
    Marker,
    Theme,
)
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.tables.biplot import appearance
from orangecontrib.orngtext.tables.biplot.appearance import PALETTE, ROW_SHAPES, dot, hollow
from orangecontrib.orngtext.tables.biplot.emphasis import (
    FOUND,
    Emphasis,
    distinct,
    emphasised,
)
from orangecontrib.orngtext.tables.biplot.options import (
    AUTOMATIC,
    STATISTICS,
    BiplotOptions,
    positions,
)
from orangecontrib.orngtext.tables.biplot.views import default_categories
from orangecontrib.orngtext.tables.correspondence import Analysis, categorical, variable_of
from orangecontrib.orngtext.tables.source import strings

FEW = 30
"""So few points can all be named."""

_FADED = 0.25


class Rows:
    def __init__(
        self, analysis: Analysis, options: BiplotOptions, emphasis: Emphasis, theme: Theme
    ) -> None:
        self.analysis, self.options, self.emphasis, self.theme = analysis, options, emphasis, theme
        self.plane = analysis.plane(options.axes)
        self.xy = positions(analysis, analysis.rows, options, "rows")
        self.are_groups_coloured = emphasis.group_count > 1 and not options.greyscale
        self.weights = analysis.plane_contributions(analysis.rows, self.plane)

        self.colour = colour = self._colour_variable()
        shape = categorical(analysis.table, options.shape) if options.shape else None
        if shape is None and options.greyscale and colour is not None and colour.is_discrete:
            shape = colour
        self.shape = shape
        most = len(ROW_SHAPES) - 1
        self.by_shape = appearance.classes_of(analysis, shape, most, options.category)
        most = most if shape is colour else len(PALETTE)
        self.by_colour = appearance.classes_of(analysis, colour, most, options.category)
        self.colours = appearance.colours_of(self.by_colour, colour, theme, options.greyscale)
        self.shapes = appearance.shapes_of(self.by_shape)

    @property
    def _is_coloured_by_name(self) -> bool:
        return self.colour is self.analysis.group_by

    @cached_property
    def are_named(self) -> bool:
        few = len(self.analysis.rows) <= FEW or self.analysis.group_by is not None
        return few and self.options.label == AUTOMATIC

    @cached_property
    def categories(self) -> np.ndarray:
        if self.colour is None or not self.colour.is_discrete:
            return np.full(len(self.analysis.rows), "", object)
        codes = np.nan_to_num(appearance.row_values(self.analysis, self.colour), nan=-1)
        return np.array([*self.colour.values, ""], object)[codes.astype(int)]

    def _colour_variable(self) -> Variable | None:
        if self.options.colour == AUTOMATIC:
            return default_categories(self.analysis)
        return self._primitive(self.options.colour) if self.options.colour else None

    def _primitive(self, name: str) -> Variable:
        variable = variable_of(self.analysis.table, name)
        if not variable.is_primitive():
            raise TextError(f"The column '{name}' holds text. Choose a numeric or categorical one.")
        return variable

    def cloud(self) -> Cloud:
        analysis, options, emphasis = self.analysis, self.options, self.emphasis
        points, count = analysis.rows, len(analysis.rows)
        groups = emphasis.groups_in(ROWS, count)
        strong = groups != 0
        if emphasis.subset is not None:
            strong[emphasis.subset] = True
        elif options.category is not None and not strong.any():
            strong = self.categories == options.category
        faded = ~strong if strong.any() else strong

        shown = points.placed
        if options.documents < 1:
            kept = best(self.weights, shown, round(options.documents * shown.sum()))
            shown = shown & (strong | np.isin(np.arange(count), kept))
        # Shuffled, or the last category in the table would bury the others.
        order = shuffled(count)[shown[shuffled(count)]]
        named = len(self.by_colour.values) or len(self.colours)
        layers = 3 * strong + 2 - np.maximum(self.by_colour.codes - named + 1, 0)
        order = order[np.argsort(layers[order].astype(np.int8), kind="stable")]

        levels, factors = self._sizes()
        parts = self.by_colour.codes, self.by_shape.codes, levels, ~points.active, faded, groups + 1
        styles, kinds = distinct(parts)
        diameter = options.symbol_size * np.interp(np.log10(count), [1, 2.3, 4.3, 5], [11, 8, 4, 3])
        opacity = float(np.interp(np.log10(count), [1, 2.3, 4.3], [0.95, 0.8, 0.6]))
        markers, fonts = [], []
        for colour, shape, level, supplementary, pale, group in kinds:
            size = float(diameter * factors[level])
            marker = dot(self.colours[colour], self.theme, size, self.shapes[shape])
            marker = replace(marker, opacity=opacity * _FADED**pale, edge_width=min(size / 9, 1))
            marker = replace(hollow(marker), size=max(size, 5.5)) if supplementary else marker
            markers.append(emphasised(marker, group - 1, self.are_groups_coloured, self.theme))
            text = self.theme.legible(self.colours[colour])
            fonts.append(Font(text, 13, bold=True) if self.are_named else Font(text, 11))

        names, labelled = self._row_labels(), emphasis.found_in(ROWS)
        labels = len(labelled)
        if self.are_named or options.label not in (None, AUTOMATIC):
            ranked = best(self.weights + strong, shown & (groups != FOUND), count)
            labelled, labels = np.concatenate([labelled, ranked]), labels + FEW
        return Cloud(self.xy, order, markers, styles, fonts, names, labelled, labels)

    def _row_labels(self) -> list[str]:
        analysis, label = self.analysis, self.options.label
        if label is None or label == AUTOMATIC or analysis.group_by is not None:
            return analysis.row_names
        variable = variable_of(analysis.table, label)
        if variable.is_continuous:
            return list(map(variable.str_val, appearance.row_values(analysis, variable)))
        return strings(analysis.table, variable)

    def _sizes(self) -> tuple[Ints, Floats]:
        name = self.options.size
        if not name:
            return np.zeros(len(self.analysis.rows), int), np.ones(1)
        if name in STATISTICS:
            return appearance.size_levels(STATISTICS[name](self.analysis, self.plane))
        return appearance.size_levels(appearance.row_values(self.analysis, self._primitive(name)))

    def centroids(self) -> Cloud | None:
        """Each named category at the mean of its rows, weighted by their masses."""
        if not (self.options.centroids and self.by_colour.values) or self._is_coloured_by_name:
            return None
        count, codes, rows = len(self.by_colour.values), self.by_colour.codes, self.analysis.rows
        masses = np.bincount(codes, rows.masses, count)[:count]
        moments = np.nan_to_num(self.xy) * rows.masses[:, None]
        sums = np.column_stack([np.bincount(codes, part, count)[:count] for part in moments.T])
        xy = sums / np.where(masses > 0, masses, 1)[:, None]
        shown = best(masses, masses > 0, count)
        colours, theme = self.colours[:count], self.theme
        shapes = self.shapes if self.shape is self.colour else ["circle"] * count
        markers = [
            Marker(s, 12, c, theme.ink, 1, 1.6) for c, s in zip(colours, shapes, strict=False)
        ]
        fonts = [
            Font(theme.legible(colour), 14 if count <= 6 else 13, bold=True) for colour in colours
        ]
        names = self.by_colour.names
        return Cloud(xy, shown[::-1], markers, np.arange(count), fonts, names, shown, count)

    def legend(self) -> list[LegendEntry]:
        analysis, theme, together = self.analysis, self.theme, self.shape is self.colour
        plain = dot(theme.tint(0.5), theme)
        shapes = self.shapes if together else ["circle"] * len(self.colours)
        dots = [dot(c, theme, shape=s) for c, s in zip(self.colours, shapes, strict=False)]
        entries = appearance.legend_of(self.by_colour, dots)
        if self.colour is None or (self.are_named and self._is_coloured_by_name):
            entries = [LegendEntry(f"{analysis.row_noun}s", dots[0] if len(dots) == 1 else plain)]
        if not together:
            marks = [replace(plain, shape=shape) for shape in self.shapes]
            entries += appearance.legend_of(self.by_shape, marks)
        if len(aside := np.flatnonzero(analysis.rows.placed & ~analysis.rows.active)):
            entries.append(LegendEntry("set aside", hollow(plain), aside))
        if self.are_groups_coloured:
            ring = dot(theme.paper, theme, 7)
            entries += [
                LegendEntry(f"G{group}", emphasised(ring, group, True, theme))
                for group in range(1, self.emphasis.group_count + 1)
            ]
        return entries

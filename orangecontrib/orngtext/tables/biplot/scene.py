"""From an analysis and some options to the scene of a biplot."""

from dataclasses import replace
from functools import cached_property

import numpy as np
from Orange.data import Variable

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.biplot.framing import best, home_extent, shuffled
from orangecontrib.orngtext.core.biplot.scene import (
    AxisTitle,
    Cloud,
    Font,
    LegendEntry,
    Marker,
    Scene,
    Theme,
)
from orangecontrib.orngtext.core.correspondence import Points
from orangecontrib.orngtext.errors import TextError, choose
from orangecontrib.orngtext.tables.biplot import appearance
from orangecontrib.orngtext.tables.biplot.appearance import PALETTE, ROW_SHAPES, dot, hollow
from orangecontrib.orngtext.tables.biplot.options import (
    AUTOMATIC,
    SCALINGS,
    STATISTICS,
    BiplotOptions,
    Emphasis,
    NewDocuments,
)
from orangecontrib.orngtext.tables.biplot.views import default_categories
from orangecontrib.orngtext.tables.correspondence import Analysis, categorical, variable_of
from orangecontrib.orngtext.tables.source import strings

ROWS, TERMS, NEW, CENTROIDS = "rows", "terms", "new", "centroids"

_FEW_ROWS = 30
_END_TERMS = 4
_FADED = 0.25
_FOUND = -1  # in place of a selection group


def build_scene(
    analysis: Analysis,
    options: BiplotOptions,
    new: NewDocuments | None = None,
    emphasis: Emphasis | None = None,
    theme: Theme | None = None,
) -> Scene:
    return _Builder(analysis, options, emphasis or Emphasis(), theme or Theme()).scene(new)


class _Builder:
    def __init__(
        self, analysis: Analysis, options: BiplotOptions, emphasis: Emphasis, theme: Theme
    ) -> None:
        self.analysis, self.options, self.emphasis, self.theme = analysis, options, emphasis, theme
        self.plane = analysis.plane(options.axes)
        self.scaling = choose("scaling", options.scaling, SCALINGS)
        self.row_xy = self._xy(analysis.rows, self.scaling.rows_standard)
        self.row_weights = analysis.plane_contributions(analysis.rows, self.plane)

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

    def scene(self, new: NewDocuments | None) -> Scene:
        analysis, options = self.analysis, self.options
        weights = analysis.plane_contributions(analysis.columns, self.plane)
        leading = best(weights, analysis.columns.active, options.terms)
        term_xy, stretch = self._term_xy(leading[: max(options.labels, 10)])
        clouds = {ROWS: self._rows(), TERMS: self._terms(term_xy, leading)}
        if self._names_rows:  # few enough to matter more than the terms
            clouds[ROWS] = clouds.pop(ROWS)
        framed = [term_xy[leading[: max(options.labels, 10)]]]
        if new is not None:
            clouds[NEW] = self._new(new)
        if options.centroids and self.by_colour.values and self.colour is not analysis.group_by:
            clouds[CENTROIDS] = self._centroids()
        framed += [cloud.xy[cloud.shown] for kind, cloud in clouds.items() if kind == CENTROIDS]
        crowds = [self.row_xy[analysis.rows.active]]
        crowds += [clouds[NEW].xy[clouds[NEW].shown]] if NEW in clouds else []
        optional = [cloud.xy[cloud.shown] for cloud in clouds.values()]
        x, y = (self._title(place) for place in (0, 1))
        home = home_extent(crowds, framed, optional)
        return Scene(
            clouds, x, y, self._legend(clouds, stretch), home, self.theme, self._categories()
        )

    def _categories(self) -> np.ndarray:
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

    def _xy(self, points: Points, standard: bool) -> Floats:
        xy = np.zeros((len(points), 2))
        divisors = np.sqrt(self.analysis.inertias[self.plane]) if standard else 1
        xy[:, : len(self.plane)] = points.coordinates[:, self.plane] / divisors
        return xy

    def _term_xy(self, leading: Ints) -> tuple[Floats, float]:
        """The terms' positions, and by how much they were magnified to be seen."""
        analysis = self.analysis
        xy = self._xy(analysis.columns, self.scaling.terms_standard)
        if not self.scaling.terms_by_mass:
            return xy, 1
        xy *= np.sqrt(analysis.term_masses)[:, None]
        if not (analysis.is_text and len(leading)):
            return xy, 1
        # Thousands of terms share each axis, so all would huddle at the origin.
        reach = np.quantile(np.abs(self.row_xy[analysis.rows.active]), 0.99)
        stretch = max(1, int(reach / np.abs(xy[leading]).max()))
        return xy * stretch, stretch

    @cached_property
    def _names_rows(self) -> bool:
        few = len(self.analysis.rows) <= _FEW_ROWS or self.analysis.group_by is not None
        return few and self.options.label == AUTOMATIC

    def _rows(self) -> Cloud:
        analysis, options, emphasis = self.analysis, self.options, self.emphasis
        points, count = analysis.rows, len(analysis.rows)
        groups = _groups(emphasis.rows, emphasis.found_rows, count)
        strong = groups != 0
        if emphasis.subset is not None:
            strong[emphasis.subset] = True
        faded = ~strong if strong.any() else strong

        shown = points.placed
        if options.documents < 1:
            kept = best(self.row_weights, shown, round(options.documents * shown.sum()))
            shown = shown & (strong | np.isin(np.arange(count), kept))
        # Shuffled, or the last category in the table would bury the others.
        order = shuffled(count)[shown[shuffled(count)]]
        named = len(self.by_colour.values) or len(self.colours)
        layers = 3 * strong + 2 - np.maximum(self.by_colour.codes - named + 1, 0)
        order = order[np.argsort(layers[order].astype(np.int8), kind="stable")]

        levels, factors = self._sizes()
        parts = self.by_colour.codes, self.by_shape.codes, levels, ~points.active, faded, groups + 1
        styles, kinds = _distinct(parts)
        diameter = options.symbol_size * np.interp(np.log10(count), [1, 2.3, 4.3, 5], [11, 8, 4, 3])
        opacity = float(np.interp(np.log10(count), [1, 2.3, 4.3], [0.95, 0.8, 0.6]))
        markers, fonts = [], []
        for colour, shape, level, supplementary, pale, group in kinds:
            size = diameter * factors[level]
            marker = dot(self.colours[colour], self.theme, size, self.shapes[shape])
            marker = replace(marker, opacity=opacity * _FADED**pale, edge_width=min(size / 9, 1))
            marker = replace(hollow(marker), size=max(size, 5.5)) if supplementary else marker
            markers.append(self._emphasised(marker, group - 1, emphasis.rows))
            text = self.theme.legible(self.colours[colour])
            fonts.append(Font(text, 13, bold=True) if self._names_rows else Font(text, 11))

        names, labelled = self._row_labels(), np.array(emphasis.found_rows, int)
        labels = len(labelled)
        if self._names_rows or options.label not in (None, AUTOMATIC):
            ranked = best(self.row_weights + strong, shown & (groups != _FOUND), count)
            labelled, labels = np.concatenate([labelled, ranked]), labels + _FEW_ROWS
        return Cloud(self.row_xy, order, markers, styles, fonts, names, labelled, labels)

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

    def _emphasised(self, marker: Marker, group: int, selection: Ints | None) -> Marker:
        if group == _FOUND:
            size = max(marker.size + 4, 11)
            return replace(marker, size=size, edge=self.theme.ink, edge_width=2, opacity=1)
        if not group or selection is None:
            return marker
        several = selection.max() > 1 and not self.options.greyscale
        edge = PALETTE[(group - 1) % len(PALETTE)] if several else self.theme.tint(0.8)
        width = marker.size / (3.5 if several else 6)
        return replace(marker, size=marker.size + 1, edge=edge, edge_width=width, opacity=1)

    def _terms(self, xy: Floats, leading: Ints) -> Cloud:
        analysis, emphasis, theme = self.analysis, self.emphasis, self.theme
        points = analysis.columns
        groups = _groups(emphasis.terms, emphasis.found_terms, len(points))
        chosen = leading[groups[leading] > 0]
        listed = np.concatenate(
            [
                np.array(emphasis.found_terms, int),
                chosen[: self.options.labels // 2],
                np.flatnonzero(analysis.terms_aside)[: self.options.labels // 4],
                leading,
                np.flatnonzero((groups > 0) | analysis.terms_aside),
            ]
        )
        listed = listed[np.sort(np.unique(listed, return_index=True)[1])]
        listed = listed[points.placed[listed]]
        styles, kinds = _distinct((~points.active, groups + 1))
        markers, fonts = [], []
        for supplementary, group in kinds:
            marker = replace(self._term_marker, opacity=0.3)
            marker = hollow(marker) if supplementary else marker
            marker = replace(marker, size=marker.size + 1.5) if group > 1 else marker
            markers.append(self._emphasised(marker, group - 1, emphasis.terms))
            size = 14 if group - 1 == _FOUND else 12
            fonts.append(Font(theme.ink, size, bold=group != 1, italic=bool(supplementary)))
        labels = self.options.labels + len(emphasis.found_terms)
        return Cloud(xy, listed[::-1], markers, styles, fonts, analysis.terms, listed, labels)

    @cached_property
    def _term_marker(self) -> Marker:
        size = 8 if len(self.analysis.columns) <= _FEW_ROWS else 5
        return Marker("triangle", size, self.theme.tint(0.85), self.theme.tint(0.85), 1, 0.4)

    def _new(self, new: NewDocuments) -> Cloud:
        theme, shown = self.theme, np.flatnonzero(new.points.placed)
        xy = self._xy(new.points, self.scaling.rows_standard)
        few = len(shown) <= _FEW_ROWS
        size = self.options.symbol_size * (9 if few else 5)
        marker = Marker("diamond", size, theme.paper, theme.ink, 1, 1.6 if few else 0.8)
        fonts, styles = [Font(theme.ink, 12, italic=True)], np.zeros(len(xy), int)
        return Cloud(xy, shown, [marker], styles, fonts, new.names, shown, _FEW_ROWS * few)

    def _centroids(self) -> Cloud:
        """Each named category at the mean of its rows, weighted by their masses."""
        count, codes, rows = len(self.by_colour.values), self.by_colour.codes, self.analysis.rows
        masses = np.bincount(codes, rows.masses, count)[:count]
        moments = np.nan_to_num(self.row_xy) * rows.masses[:, None]
        sums = np.column_stack([np.bincount(codes, part, count)[:count] for part in moments.T])
        xy = sums / np.where(masses > 0, masses, 1)[:, None]
        shown = best(masses, masses > 0, count)
        colours, theme = self.colours[:count], self.theme
        shapes = self.shapes if self.shape is self.colour else ["circle"] * count
        markers = [
            Marker(s, 13, c, theme.ink, 1, 1.6) for c, s in zip(colours, shapes, strict=False)
        ]
        fonts = [Font(theme.legible(colour), 14, bold=True) for colour in colours]
        names = self.by_colour.names
        return Cloud(xy, shown[::-1], markers, np.arange(count), fonts, names, shown, count)

    def _title(self, place: int) -> AxisTitle:
        if place >= len(self.plane):
            return AxisTitle("The table has only one axis")
        analysis, axis = self.analysis, self.plane[place]
        sides, weights = (
            analysis.columns.coordinates[:, axis],
            analysis.columns.contributions[:, axis],
        )
        # A term that contributes less than the mean does not describe an end.
        notable = weights >= 0.999 / analysis.columns.active.sum()
        low, high = (
            [analysis.terms[term] for term in best(weights, notable & end, _END_TERMS)]
            for end in (sides < 0, sides > 0)
        )
        share = analysis.shares[axis]
        return AxisTitle(f"Axis {axis + 1} ({share:.{1 if share >= 0.01 else 2}%})", low, high)

    def _legend(self, clouds: dict[str, Cloud], stretch: float) -> list[LegendEntry]:
        analysis, theme, together = self.analysis, self.theme, self.shape is self.colour
        shapes = self.shapes if together else ["circle"] * len(self.colours)
        dots = [dot(c, theme, shape=s) for c, s in zip(self.colours, shapes, strict=False)]
        entries = appearance.legend_of(self.by_colour, dots)
        if self.colour is None or (self._names_rows and self.colour is analysis.group_by):
            entries = [
                LegendEntry(f"{analysis.row_noun}s", dots[0] if len(dots) == 1 else _plain(theme))
            ]
        if not together:
            marks = [replace(_plain(theme), shape=shape) for shape in self.shapes]
            entries += appearance.legend_of(self.by_shape, marks)
        if len(clouds[TERMS].shown):
            text = f"{analysis.term_noun}s" + (f" (×{stretch})" if stretch != 1 else "")
            entries.append(LegendEntry(text, replace(self._term_marker, size=7)))
        if len(aside := np.flatnonzero(analysis.rows.placed & ~analysis.rows.active)):
            entries.append(LegendEntry("set aside", hollow(_plain(theme)), aside))
        if NEW in clouds:
            marker = replace(clouds[NEW].markers[0], size=8, edge_width=1.3)
            entries.append(LegendEntry("new documents" if analysis.is_text else "new rows", marker))
        return entries


def _plain(theme: Theme) -> Marker:
    return dot(theme.tint(0.5), theme)


def _groups(selection: Ints | None, found: tuple[int, ...], count: int) -> Ints:
    groups = np.zeros(count, int) if selection is None else selection.astype(int)
    groups[list(found)] = _FOUND
    return groups


def _distinct(parts: tuple[np.ndarray, ...]) -> tuple[Ints, list[list[int]]]:
    """Each point's number among the combinations of `parts` that occur, and those."""
    shape = [int(part.max()) + 1 for part in parts]
    codes = np.ravel_multi_index([part.astype(np.intp) for part in parts], shape)
    used = np.bincount(codes) > 0
    kinds = np.column_stack(np.unravel_index(np.flatnonzero(used), shape))
    return (used.cumsum() - 1)[codes], kinds.tolist()

"""From an analysis and some options to the scene of a biplot."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.biplot.framing import best, home_extent
from orangecontrib.orngtext.core.biplot.scene import (
    CENTROIDS,
    NEW,
    ROWS,
    TERMS,
    AxisTitle,
    Cloud,
    Extent,
    Font,
    LegendEntry,
    Marker,
    Scene,
    Theme,
)
from orangecontrib.orngtext.core.keyness import left_out
from orangecontrib.orngtext.errors import choose
from orangecontrib.orngtext.tables.biplot.appearance import hollow
from orangecontrib.orngtext.tables.biplot.emphasis import (
    FOUND,
    Emphasis,
    distinct,
    emphasised,
)
from orangecontrib.orngtext.tables.biplot.new_documents import NewDocuments
from orangecontrib.orngtext.tables.biplot.options import (
    SCALINGS,
    BiplotOptions,
    positions,
)
from orangecontrib.orngtext.tables.biplot.rows import FEW, Rows
from orangecontrib.orngtext.tables.correspondence import Analysis

_END_TERMS = 4
_MOST_EXTRAS = 0.2  # as a share of the labels
_SIGNIFICANT = 6.63  # the log-likelihood of p = 0.01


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
        self.rows = Rows(analysis, options, emphasis, theme)

    def scene(self, new: NewDocuments | None) -> Scene:
        analysis, options = self.analysis, self.options
        weights = analysis.plane_contributions(analysis.columns, self.plane)
        leading = best(weights, analysis.columns.active, options.terms)
        framed = leading[: max(options.labels, 10)]
        term_xy, stretch = self._term_xy(framed)
        clouds = {
            ROWS: self.rows.cloud(),
            TERMS: self._terms(term_xy, leading, self._extras(leading)),
        }
        if self.rows.are_named:  # few enough to matter more than the terms
            clouds[ROWS] = clouds.pop(ROWS)
        if new is not None:
            clouds[NEW] = self._new(new)
        if centroids := self.rows.centroids():
            clouds[CENTROIDS] = centroids
        x, y, legend = self._title(0), self._title(1), self._legend(clouds, stretch)
        home = self._home(clouds, term_xy[framed])
        return Scene(clouds, x, y, legend, home, self.theme, self.rows.categories)

    def _home(self, clouds: dict[str, Cloud], terms: Floats) -> Extent:
        rows = self.rows.xy[self.analysis.rows.active]
        required = [clouds[CENTROIDS].shown_xy] if CENTROIDS in clouds else []
        if NEW in clouds and clouds[NEW].labels:
            required.append(clouds[NEW].shown_xy)
        spread = 1 / np.sqrt(self.analysis.inertias[self.plane].min())
        spread = spread if self.scaling.terms_standard else 1
        return home_extent(rows, terms, spread, required, [c.shown_xy for c in clouds.values()])

    def _term_xy(self, leading: Ints) -> tuple[Floats, float]:
        """The terms' positions, and by how much they were magnified to be seen."""
        analysis = self.analysis
        xy = positions(analysis, analysis.columns, self.options, "terms")
        if not (self.scaling.terms_by_mass and analysis.is_text and len(leading)):
            return xy, 1
        # Thousands of terms share each axis, so all would huddle at the origin.
        reach = np.quantile(np.abs(self.rows.xy[analysis.rows.active]), 0.99)
        stretch = max(1, int(reach / np.abs(xy[leading]).max()))
        return xy * stretch, stretch

    def _extras(self, leading: Ints) -> Ints:
        """Terms for the documents that the labelled ones do not describe.

        Those lie near the origin, where no term can contribute much.
        """
        analysis, labels = self.analysis, self.options.labels
        if not analysis.is_text or self.rows.are_named or not 0 < labels < len(leading):
            return leading[:0]
        ratios, share = left_out(analysis.counts, leading[:labels])
        allowed = analysis.columns.active & (ratios > _SIGNIFICANT)
        allowed[leading[:labels]] = False
        return best(ratios, allowed, round(labels * min(share, _MOST_EXTRAS)))

    def _terms(self, xy: Floats, leading: Ints, extras: Ints) -> Cloud:
        analysis, emphasis, theme = self.analysis, self.emphasis, self.theme
        points = analysis.columns
        groups, found = emphasis.groups_in(TERMS, len(points)), emphasis.found_in(TERMS)
        chosen = leading[groups[leading] > 0]
        listed = np.concatenate(
            [
                found,
                chosen[: self.options.labels // 2],
                np.flatnonzero(analysis.terms_aside)[: self.options.labels // 4],
                leading[: self.options.labels],
                extras,
                leading,
                np.flatnonzero((groups > 0) | analysis.terms_aside),
            ]
        )
        listed = listed[np.sort(np.unique(listed, return_index=True)[1])]
        listed = listed[points.placed[listed]]
        styles, kinds = distinct(
            (~points.active, np.isin(np.arange(len(points)), extras), groups + 1)
        )
        markers, fonts = [], []
        for supplementary, extra, group in kinds:
            marker = replace(self._term_marker, opacity=0.3)
            marker = hollow(marker) if supplementary else marker
            marker = replace(marker, size=marker.size + 1.5) if group > 1 else marker
            markers.append(emphasised(marker, group - 1, self.rows.are_groups_coloured, theme))
            size = 14 if group - 1 == FOUND else 12
            ink = theme.tint(0.7) if extra and group == 1 else theme.ink
            fonts.append(Font(ink, size, bold=group != 1, italic=bool(supplementary)))
        labels = self.options.labels + len(found) + len(extras)
        return Cloud(xy, listed[::-1], markers, styles, fonts, analysis.terms, listed, labels)

    @cached_property
    def _term_marker(self) -> Marker:
        size = 8 if len(self.analysis.columns) <= FEW else 5
        return Marker("triangle", size, self.theme.tint(0.85), self.theme.tint(0.85), 1, 0.4)

    def _new(self, new: NewDocuments) -> Cloud:
        theme, placed = self.theme, new.points.placed
        xy = positions(self.analysis, new.points, self.options, "rows")
        groups = self.emphasis.groups_in(NEW, len(xy))
        listed = best(np.abs(groups) + len(xy) * (groups == FOUND), placed, len(xy))
        few = len(listed) <= FEW
        styles, kinds = distinct((np.append(groups + 1, 1),))
        markers, fonts = [], []
        for [group] in kinds:
            marker = self._new_marker(9 if few else 5, self.options.symbol_size)
            marker = replace(marker, fill=theme.tint(0.8)) if group > 1 else marker
            markers.append(emphasised(marker, group - 1, self.rows.are_groups_coloured, theme))
            fonts.append(Font(theme.ink, 12, bold=group != 1, italic=True))
        labelled = listed if few else self.emphasis.found_in(NEW)
        return Cloud(
            xy, listed[::-1], markers, styles[:-1], fonts, new.names, labelled, len(labelled)
        )

    def _new_marker(self, size: float, factor: float = 1) -> Marker:
        return Marker("diamond", size * factor, self.theme.paper, self.theme.ink, 1, size / 6)

    def _title(self, place: int) -> AxisTitle:
        if place >= len(self.plane):
            return AxisTitle("The table has only one axis")
        analysis, axis = self.analysis, self.plane[place]
        sides, weights = (
            analysis.columns.coordinates[:, axis],
            analysis.columns.contributions[:, axis],
        )
        # A term that contributes less than half the mean does not describe an end.
        notable = weights >= 0.5 / analysis.columns.active.sum()
        low, high = (
            [analysis.terms[term] for term in best(weights, notable & end, _END_TERMS)]
            for end in (sides < 0, sides > 0)
        )
        share = analysis.shares[axis]
        return AxisTitle(f"Axis {axis + 1} ({share:.{1 if share >= 0.01 else 2}%})", low, high)

    def _legend(self, clouds: dict[str, Cloud], stretch: float) -> list[LegendEntry]:
        analysis, entries = self.analysis, self.rows.legend()
        if len(clouds[TERMS].shown):
            text = f"{analysis.term_noun}s" + (f" (×{stretch})" if stretch != 1 else "")
            entries.append(LegendEntry(text, replace(self._term_marker, size=7)))
        if NEW in clouds:
            text = "new documents" if analysis.is_text else "new rows"
            entries.append(LegendEntry(text, self._new_marker(8), clouds[NEW].shown, NEW))
        return entries

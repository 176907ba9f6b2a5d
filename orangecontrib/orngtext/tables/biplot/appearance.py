"""The colour, shape and size of each row, and the legend that explains them."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from Orange.data import Variable

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.biplot.scene import SHAPES, Colour, LegendEntry, Marker, Theme, mix
from orangecontrib.orngtext.tables.columns import column
from orangecontrib.orngtext.tables.correspondence import Analysis

# fmt: off
PALETTE: list[Colour] = [
    (70, 190, 250), (237, 70, 47), (110, 190, 60), (245, 174, 50), (150, 100, 220), (240, 120, 190),
    (20, 160, 150), (40, 90, 200), (150, 95, 60), (190, 190, 30), (160, 30, 90),
]
"""Orange's first colours, without the yellow, lime and cyan that a small dot cannot carry."""
_RAMP = np.array([(45, 60, 160), (30, 150, 170), (120, 195, 80), (250, 200, 40)])
# fmt: on
_GREYS = (0.68, 0.26, 0.46)
_LEVELS = 8
ROW_SHAPES = list(SHAPES)[:-1]


@dataclass(frozen=True, eq=False)
class Classes:
    """Rows sorted into the few classes that a legend can show."""

    codes: Ints
    names: list[str]
    values: list[int]
    """For the first classes, which value of a categorical variable each is. The rest are muted."""
    ordered: bool = False


def row_values(analysis: Analysis, variable: Variable) -> Floats:
    """A variable's value for each row. A group has its documents' mean or commonest value."""
    values = column(analysis.table, variable)
    if analysis.group_by is None:
        return values
    known = (analysis.row_of_document >= 0) & ~np.isnan(values)
    groups, values = analysis.row_of_document[known], values[known]
    result = np.full(len(analysis.rows), np.nan)
    if variable.is_discrete:
        pairs, counts = np.unique(groups * len(variable.values) + values, return_counts=True)
        group, value = np.divmod(pairs[np.argsort(counts, kind="stable")], len(variable.values))
        result[group.astype(int)] = value
    else:
        sizes = np.bincount(groups, minlength=len(result))
        np.divide(np.bincount(groups, values, len(result)), sizes, out=result, where=sizes > 0)
    return result


def classes_of(
    analysis: Analysis, variable: Variable | None, most: int, favoured: str | None = None
) -> Classes:
    """The `most` largest categories (`favoured` among them) and the others; or ranges."""
    if variable is None:
        return Classes(np.zeros(len(analysis.rows), int), [], [])
    values = row_values(analysis, variable)
    missing = np.isnan(values)
    if not variable.is_discrete:
        return _ranges(values, variable)
    codes = np.where(missing, len(variable.values), values).astype(int)
    weights = None if analysis.group_by is None else analysis.rows.masses + 1e-12
    sizes = np.bincount(codes, weights, len(variable.values) + 1)[:-1]
    kept = np.flatnonzero(sizes).tolist()
    rest = len(kept) - most
    if rest > 0:
        kept = sorted(kept, key=lambda value: -sizes[value])
        if favoured in (variable.values[value] for value in kept[most:]):
            kept.insert(most - 1, variable.values.index(favoured))
        kept = kept[:most]
    places = np.full(len(sizes) + 1, len(kept))
    places[kept], places[-1] = np.arange(len(kept)), len(kept) + 1
    names = [variable.values[value] for value in kept]
    others = "1 other" if rest == 1 else f"{rest:,} others"
    return Classes(places[codes], [*names, others, f"no {variable.name}"], kept)


def _ranges(values: Floats, variable: Variable) -> Classes:
    known = values[~np.isnan(values)]
    low, high = (known.min(), known.max()) if len(known) else (0, 0)
    bounds = np.linspace(low, high, _LEVELS // 2 + 3)
    codes = np.where(np.isnan(values), len(bounds) - 1, np.searchsorted(bounds[1:-1], values))
    texts = [variable.str_val(b) if variable.is_time else f"{b:,.4g}" for b in bounds.tolist()]
    names = [f"{start} – {end}" for start, end in pairwise(texts)]
    return Classes(codes, [*names, f"no {variable.name}"], [], ordered=True)


def colours_of(
    classes: Classes, variable: Variable | None, theme: Theme, greyscale: bool
) -> list[Colour]:
    """A colour for each class."""
    muted = [theme.tint(0.42), theme.tint(0.18)]
    if variable is None:
        return [theme.tint(0.5) if greyscale else PALETTE[0]]
    if classes.ordered:
        steps = np.linspace(0, 1, len(classes.names) - 1)
        if greyscale:
            return [*(theme.tint(0.95 - 0.65 * step) for step in steps), muted[1]]
        stops = np.linspace(0, 1, len(_RAMP))
        ramp = np.array([np.interp(steps, stops, part) for part in _RAMP.T]).T
        return [*map(_colour, ramp), muted[1]]
    if greyscale:
        greys = [theme.tint(_GREYS[i % len(_GREYS)]) for i in range(len(classes.values))]
        return [*greys, theme.tint(0.16), theme.tint(0.09)]
    if {"colors", "palette"} & variable.attributes.keys() and hasattr(variable, "colors"):
        # The user chose these, in Orange's Color widget.
        return [*(_colour(variable.colors[value]) for value in classes.values), *muted]
    # While there are enough colours, a value keeps its own when other values are filtered out.
    places = classes.values if len(variable.values) <= len(PALETTE) else range(len(classes.values))
    return [*(PALETTE[place] for place in places), *muted]


def _colour(parts: Floats) -> Colour:
    return int(parts[0]), int(parts[1]), int(parts[2])


def shapes_of(classes: Classes) -> list[str]:
    """A shape for each class; the muted ones share the last."""
    named = [ROW_SHAPES[i % len(ROW_SHAPES)] for i in range(len(classes.values))]
    return [*named, ROW_SHAPES[-1], ROW_SHAPES[-1]] if named else ["circle"] * _LEVELS


def size_levels(values: Floats) -> tuple[Ints, Floats]:
    """Each row's level, and each level's diameter as a multiple of the usual one."""
    known = values[~np.isnan(values)]
    low, high = np.quantile(known, [0, 0.99 if len(known) > 200 else 1]) if len(known) else (0, 0)
    if low == high:
        return np.zeros(len(values), int), np.ones(1)
    shares = np.sqrt(np.clip((np.nan_to_num(values, nan=low) - low) / (high - low), 0, 1))
    return np.rint(shares * (_LEVELS - 1)).astype(int), np.linspace(0.55, 2.1, _LEVELS)


def dot(colour: Colour, theme: Theme, size: float = 9, shape: str = "circle") -> Marker:
    """A filled marker with a darker rim, as in Orange's plots."""
    return Marker(shape, size, colour, mix(colour, theme.ink, 0.22))


def hollow(marker: Marker) -> Marker:
    return replace(marker, fill=None, edge_width=1.1)


def legend_of(classes: Classes, markers: list[Marker]) -> list[LegendEntry]:
    """An entry for each class that has any rows."""
    entries = [
        LegendEntry(name, markers[code], np.flatnonzero(classes.codes == code))
        for code, name in enumerate(classes.names)
    ]
    return [entry for entry in entries if entry.members is not None and len(entry.members)]

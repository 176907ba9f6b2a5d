"""Which points a biplot shows, in what order, and within what frame."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask
from orangecontrib.orngtext.core.biplot.scene import Extent

_CROWD = 300  # fewer rows than this are all in the frame
_STRAYS = 0.002  # the share of a crowd, on each side, that the frame does not wait for
_TAIL, _FENCE = 0.015, 0.45  # nor for what is further from the bulk than this share of its size
_REACH = 0.08  # how far the frame gives way to take in a stray, as a share of its size
_MARGIN = 0.05


def best(weights: Floats | Ints, allowed: Mask, count: int) -> Ints:
    """The places of the `count` greatest allowed weights, falling; ties keep their order."""
    places = np.flatnonzero(allowed)
    if 0 < count < len(places):
        own = weights[places]
        places = places[own >= np.partition(own, -count)[-count]]
    return places[np.argsort(-weights[places], kind="stable")[:count]]


@lru_cache(maxsize=2)
def shuffled(count: int) -> Ints:
    """The numbers below `count`, always in the same random order. Read only."""
    return np.random.default_rng(0).permutation(count)


def home_extent(
    rows: Floats,
    terms: Floats,
    term_spread: float,
    required: Sequence[Floats],
    optional: Sequence[Floats],
) -> Extent:
    """A frame for the origin, the `required` points, the rows, the terms, and what is near.

    Far strays are left out where they would squeeze a crowd of rows into a corner. Terms may lie
    `term_spread` times as far out as rows before they count as strays.
    """
    corners = np.vstack([np.zeros((1, 2)), *required])
    if len(rows) >= _CROWD:
        low, high = _range(np.vstack([corners, _trimmed(rows, _TAIL)]))
        reach = _FENCE * (high - low).max()
        rows = _trimmed(rows, _STRAYS).clip(low - reach, high + reach)
        # The terms of an arm lie beyond its documents.
        ends = rows[0] - reach / 2, rows[1] + reach / 2
        low, high = _range(np.vstack([low - reach, high + reach, *ends]))
        terms = _within(terms, low * term_spread, high * term_spread)
    low, high = _range(np.vstack([corners, rows, terms]))
    reach = _REACH * (high - low).max()
    near = _within(np.vstack(optional), low - reach, high + reach)
    low, high = _range(np.vstack([low, high, near]))
    margin = _MARGIN * ((high - low).max() or 1)
    (left, bottom), (right, top) = (low - margin).tolist(), (high + margin).tolist()
    return Extent(left, right, bottom, top)


def _range(xy: Floats) -> tuple[Floats, Floats]:
    x, y = xy.T
    return np.array([x.min(), y.min()]), np.array([x.max(), y.max()])


def _trimmed(xy: Floats, share: float) -> Floats:
    """Two corners of the box that leaves out `share` of the points on each side."""
    ends = [int(share * len(xy)), -1 - int(share * len(xy))]
    return np.column_stack([np.sort(values)[ends] for values in xy.T])


def _within(xy: Floats, low: Floats, high: Floats) -> Floats:
    x, y = xy.T
    return xy[(x >= low[0]) & (x <= high[0]) & (y >= low[1]) & (y <= high[1])]

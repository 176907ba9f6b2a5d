"""Which points a biplot shows, in what order, and within what frame."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask
from orangecontrib.orngtext.core.biplot.scene import Extent

_STRAYS = 0.002  # the share of a crowd, on each side, that may be left beyond the frame
_REACH = 0.12  # how far the frame gives way to take in a stray, as a share of its size
_MARGIN = 0.05


def best(weights: Floats, allowed: Mask, count: int) -> Ints:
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
    crowds: Sequence[Floats], required: Sequence[Floats], optional: Sequence[Floats]
) -> Extent:
    """A frame for the origin, the `required` points, the bulk of each crowd, and what is near."""
    corners = [np.zeros((1, 2)), *required]
    for crowd in filter(len, crowds):
        strays = int(_STRAYS * len(crowd))
        corners.append(np.partition(crowd, [strays, -1 - strays], axis=0)[[strays, -1 - strays]])
    low, high = np.vstack(corners).min(axis=0), np.vstack(corners).max(axis=0)
    reach = _REACH * (high - low).max()
    x, y = np.vstack(optional).T
    near = (x >= low[0] - reach) & (x <= high[0] + reach)
    near &= (y >= low[1] - reach) & (y <= high[1] + reach)
    left, right = x[near].min(initial=low[0]), x[near].max(initial=high[0])
    bottom, top = y[near].min(initial=low[1]), y[near].max(initial=high[1])
    margin = _MARGIN * (max(right - left, top - bottom) or 1)
    return Extent(*map(float, (left - margin, right + margin, bottom - margin, top + margin)))

"""How selected and found points stand out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from orangecontrib.orngtext.core.arrays import Ints
from orangecontrib.orngtext.core.biplot.labels import Point
from orangecontrib.orngtext.core.biplot.scene import Marker, Theme
from orangecontrib.orngtext.tables.biplot.appearance import PALETTE

FOUND = -1
"""In place of a selection group."""

_FOUND_FILL = 255, 214, 0


@dataclass(frozen=True, eq=False)
class Emphasis:
    """What stands out in a biplot."""

    selected: Mapping[str, Ints] = field(default_factory=dict)
    """By the kind of cloud, each point's selection group; 0 for none."""
    subset: Ints | None = None
    """The places of the rows in a subset."""
    found: Sequence[Point] = ()
    """Shown and labelled, however little they contribute."""

    @property
    def group_count(self) -> int:
        return max((int(groups.max(initial=0)) for groups in self.selected.values()), default=0)

    def found_in(self, kind: str) -> Ints:
        return np.array([index for own, index in self.found if own == kind], int)

    def groups_in(self, kind: str, count: int) -> Ints:
        groups = self.selected.get(kind, np.zeros(count)).astype(int)
        groups[self.found_in(kind)] = FOUND
        return groups


def emphasised(marker: Marker, group: int, several: bool, theme: Theme) -> Marker:
    """A selected point gets a rim: in its group's colour, if there are `several` groups."""
    if group == FOUND:
        return Marker(marker.shape, max(marker.size + 5, 13), _FOUND_FILL, theme.ink, 1, 1.6)
    if not group:
        return marker
    # The first colours are the likeliest to be the point's own.
    edge = PALETTE[(group + 3) % len(PALETTE)] if several else theme.tint(0.8)
    width = marker.size / (3.5 if several else 6)
    return replace(marker, size=marker.size + 1, edge=edge, edge_width=width, opacity=1)


def distinct(parts: tuple[np.ndarray, ...]) -> tuple[Ints, list[list[int]]]:
    """Each point's number among the combinations of `parts` that occur, and those."""
    shape = [int(part.max()) + 1 for part in parts]
    codes = np.ravel_multi_index([part.astype(np.intp) for part in parts], shape)
    used = np.bincount(codes) > 0
    kinds = np.column_stack(np.unravel_index(np.flatnonzero(used), shape))
    return (used.cumsum() - 1)[codes], kinds.tolist()

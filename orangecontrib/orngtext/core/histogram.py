"""Histograms of counts, which span many powers of ten, and of plain numbers."""

from dataclasses import dataclass

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints, Mask

_BINS = 50


def log_position(values: Floats | Ints | float) -> Floats:
    """A logarithmic scale that has a place for 0."""
    return np.log10(1 + np.maximum(values, 0))


def log_ticks(highest: float, roomy: bool = False) -> list[int]:
    """Round numbers up to `highest`, few enough to label a logarithmic axis."""
    leads = (1, 2, 5) if highest < (3000 if roomy else 100) else (1,)
    rounds = (lead * 10**power for power in range(12) for lead in leads)
    return [value for value in rounds if value <= highest]


@dataclass(frozen=True, eq=False)
class Histogram:
    """Bins over `values`. If they are whole, each number takes the half unit on either side."""

    values: Floats
    edges: Floats
    is_whole: bool = False
    is_log: bool = False

    @classmethod
    def of(cls, values: Floats, span: tuple[float, float] | None = None) -> "Histogram":
        """With a `span`, the bins are equal and cover at least that."""
        low, high = (values.min(), values.max()) if len(values) else (0, 1)
        if span or low < 0 or np.any(values % 1):
            span = span or (0, max(high, 0))
            edges = np.linspace(min(low, span[0]), max(high, span[1]), _BINS + 1)
            # A value on an edge goes to the bin below, like one that equals an upper limit.
            edges[1:] += 1e-9
            return cls(values, edges)
        if high - low < _BINS:
            return cls(values, np.arange(low, high + 2) - 0.5, is_whole=True)
        starts = np.unique(np.geomspace(low + 1, high + 2, _BINS + 1).round()) - 1
        return cls(values, starts - 0.5, is_whole=True, is_log=True)

    def counts(self, among: Mask | None = None) -> Ints:
        return np.histogram(self.values if among is None else self.values[among], self.edges)[0]

    def position(self, values: Floats | float) -> Floats:
        """Where values are drawn."""
        return np.log10(np.maximum(values, -0.5) + 1) if self.is_log else np.asarray(values, float)

    def cut_position(self, threshold: float, keeps_high: bool) -> float:
        """Where to draw the line that has the threshold itself on the side that is kept."""
        if self.is_whole:
            threshold = np.ceil(threshold) - 0.5 if keeps_high else np.floor(threshold) + 0.5
        return float(self.position(np.clip(threshold, self.edges[0], self.edges[-1])))

    def threshold_at(self, position: float, keeps_high: bool) -> float:
        """The reverse of `cut_position`."""
        value = 10**position - 1 if self.is_log else position
        if not self.is_whole:
            return round(value, 2)
        return max(round(value + 0.5) - (not keeps_high), 0)

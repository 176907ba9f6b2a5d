"""The selected rows and terms, in Orange's numbered groups."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from AnyQt.QtCore import Qt

from orangecontrib.orngtext.core.arrays import Ints
from orangecontrib.orngtext.core.biplot.picking import Hits
from orangecontrib.orngtext.core.biplot.scene import ROWS, TERMS
from orangecontrib.orngtext.tables.correspondence import Analysis
from orangecontrib.orngtext.widgets.biplot.exploration import Exploration

Saved = list[tuple[list[int], list[str]]]
"""For each group, its rows' keys and its terms."""


@dataclass(frozen=True, eq=False)
class Selection:
    """Each point's group, counted from 1; 0 if it is not selected."""

    rows: Ints
    terms: Ints

    def __bool__(self) -> bool:
        return bool(self.groups)

    @property
    def groups(self) -> int:
        return int(max(self.rows.max(), self.terms.max()))

    @classmethod
    def restored(cls, saved: Saved, exploration: Exploration) -> "Selection":
        rows = np.zeros(len(exploration.row_keys), int)
        group_of = {}
        for group, (keys, names) in enumerate(saved, 1):
            rows[np.isin(exploration.row_keys, keys)] = group
            group_of.update(dict.fromkeys(names, group))
        terms = np.array([group_of.get(term, 0) for term in exploration.analysis.terms])
        return cls._without_gaps(rows, terms)

    def saved(self, exploration: Exploration) -> Saved:
        terms = exploration.analysis.terms
        return [
            (
                exploration.row_keys[self.rows == group].tolist(),
                [terms[term] for term in np.flatnonzero(self.terms == group)],
            )
            for group in range(1, self.groups + 1)
        ]

    def changed(self, hits: Hits, modifiers: Any) -> "Selection":
        """Ctrl adds to the last group, Shift makes a new one, and Alt removes."""
        rows, terms = self.rows.copy(), self.terms.copy()
        if modifiers & Qt.ControlModifier:
            group = max(self.groups, 1)
        elif modifiers & Qt.ShiftModifier:
            group = self.groups + 1
        elif modifiers & Qt.AltModifier:
            group = 0
        else:
            group, rows[:], terms[:] = 1, 0, 0
        rows[hits.get(ROWS, [])] = group
        terms[hits.get(TERMS, [])] = group
        return self._without_gaps(rows, terms)

    def documents(self, analysis: Analysis) -> Ints:
        """The group of each row of the table."""
        return np.append(self.rows, 0)[analysis.row_of_document]

    @classmethod
    def _without_gaps(cls, rows: Ints, terms: Ints) -> "Selection":
        numbers = np.cumsum(np.bincount(np.concatenate([[0], rows, terms])) > 0) - 1
        return cls(numbers[rows], numbers[terms])

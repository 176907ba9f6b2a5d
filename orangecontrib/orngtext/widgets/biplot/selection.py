"""The selected rows and terms, in Orange's numbered groups."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from AnyQt.QtCore import Qt

from orangecontrib.orngtext.core.arrays import Ints, Mask
from orangecontrib.orngtext.core.biplot.picking import Hits
from orangecontrib.orngtext.core.biplot.scene import NEW, ROWS, TERMS
from orangecontrib.orngtext.widgets.biplot.exploration import Exploration

Saved = list[tuple[list[int], list[str]]]
"""For each group, the keys of its rows and new documents, and its terms."""


@dataclass(frozen=True, eq=False)
class Selection:
    """By the kind of cloud, each point's group, counted from 1; 0 if it is not selected."""

    exploration: Exploration
    groups: dict[str, Ints]

    @property
    def count(self) -> int:
        """How many groups there are."""
        return max(int(groups.max(initial=0)) for groups in self.groups.values())

    @property
    def documents(self) -> Ints:
        """The group of each row of the table."""
        return np.append(self.groups[ROWS], 0)[self.exploration.analysis.row_of_document]

    @classmethod
    def restored(cls, saved: Saved, exploration: Exploration) -> "Selection":
        keys = {ROWS: exploration.row_keys, NEW: exploration.new_keys}
        groups = {kind: np.zeros(len(own), int) for kind, own in keys.items()}
        group_of = {}
        for group, (chosen, terms) in enumerate(saved, 1):
            for kind, own in keys.items():
                groups[kind][np.isin(own, chosen)] = group
            group_of.update(dict.fromkeys(terms, group))
        groups[TERMS] = np.array([group_of.get(term, 0) for term in exploration.analysis.terms])
        return cls(exploration, _without_gaps(groups))

    def saved(self) -> Saved:
        keys = np.concatenate([self.exploration.row_keys, self.exploration.new_keys])
        keyed = np.concatenate([self.groups[ROWS], self.groups[NEW]])
        return [
            (keys[keyed == group].tolist(), self._terms(self.groups[TERMS] == group))
            for group in range(1, self.count + 1)
        ]

    def analysed(self) -> tuple[list[int], list[str]]:
        """What can be set aside: the keys of the selected rows, and the selected terms."""
        keys = self.exploration.row_keys[self.groups[ROWS] > 0]
        return keys.tolist(), self._terms(self.groups[TERMS] > 0)

    def changed(self, hits: Hits, modifiers: Any) -> "Selection":
        """Ctrl adds to the last group, Shift makes a new one, and Alt removes."""
        group, keeps = 1, True
        if modifiers & Qt.ControlModifier:
            group = max(self.count, 1)
        elif modifiers & Qt.ShiftModifier:
            group = self.count + 1
        elif modifiers & Qt.AltModifier:
            group = 0
        else:
            keeps = False
        groups = {kind: own * keeps for kind, own in self.groups.items()}
        for kind, own in groups.items():
            own[hits.get(kind, [])] = group
        return Selection(self.exploration, _without_gaps(groups))

    def _terms(self, chosen: Mask) -> list[str]:
        terms = self.exploration.analysis.terms
        return [terms[term] for term in np.flatnonzero(chosen)]


def _without_gaps(groups: dict[str, Ints]) -> dict[str, Ints]:
    numbers = np.cumsum(np.bincount(np.concatenate([[0], *groups.values()])) > 0) - 1
    return {kind: numbers[own] for kind, own in groups.items()}

"""Keeping a few odd documents from capturing whole axes.

With u an axis's unit row vector, u² holds the rows' contributions, and 1/Σu⁴ is the number of
rows that really carry the axis. An axis that very few carry shows those few and nothing else.
"""

import numpy as np
import scipy.sparse as sp
from scipy.sparse.csgraph import connected_components

from orangecontrib.orngtext.core.arrays import Floats, Mask
from orangecontrib.orngtext.core.correspondence import Points, Solution, analyse
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, silent, stage

LEADING_AXES = 8
"""The analysis is repeated while one of this many first axes is captured."""
MOST_REFITS = 6
MOST_ODD = 0.1
"""The greatest share of the rows that is ever set aside."""

_SEARCHED_AXES = 20


def fewest_carriers(rows: int) -> float:
    """How many rows must carry an axis. Among twenty rows or fewer, none is odd."""
    return min(5 + rows / 100, rows / 20)


def carriers(contributions: Floats) -> Floats:
    """The effective number of rows that carry each axis."""
    return 1 / np.einsum("ij,ij->j", contributions, contributions)


def is_captured(rows: Points) -> bool:
    """Whether too few rows carry one of the leading axes."""
    least = carriers(rows.contributions[:, :LEADING_AXES]).min()
    return bool(least < fewest_carriers(int(rows.active.sum())) - 1e-9)


def analyse_without_odd_rows(
    table: sp.csr_matrix,
    axes: int,
    rows_aside: Mask,
    columns_aside: Mask,
    progress: Progress = silent,
) -> tuple[Solution, Mask]:
    """The analysis with the odd rows set aside as well, and which rows those are."""

    def fit(odd: Mask, count: int, turn: int) -> Solution:
        # Nobody knows how many fits there will be, so each takes a share of what is left.
        step = stage(progress, 1 - 0.7**turn, 1 - 0.7 ** (turn + 1))
        return analyse(
            table, count, rows_aside=rows_aside | odd, columns_aside=columns_aside, progress=step
        )

    usable = ~rows_aside & (table @ ~columns_aside > 0)
    fewest, most = fewest_carriers(int(usable.sum())), int(MOST_ODD * usable.sum())
    odd = np.zeros(len(usable), bool)
    solution = None
    more = _islands(table, usable, ~columns_aside, fewest)
    more = more if more.sum() <= most else odd
    for turn in range(MOST_REFITS + 1):
        try:
            # Always the same number of axes, so that asking for fewer gives the same picture.
            solution = fit(more, _SEARCHED_AXES, turn)
        except TextError:  # the odd rows are all that there is to see
            break
        odd = more
        if is_captured(solution.rows):
            more = _with_captors(solution.rows.contributions, odd, fewest, most)
        if more.sum() == odd.sum():
            break
    if solution is None or axes != _SEARCHED_AXES:
        solution = fit(odd, axes, MOST_REFITS + 1)
    progress(1)
    return solution, odd


def _with_captors(contributions: Floats, odd: Mask, fewest: float, most: int) -> Mask:
    """`odd`, and the rows that capture an axis, from the first axis on and while there is room."""
    carrying = carriers(contributions)
    for axis in np.flatnonzero(carrying < fewest):
        more = odd | (contributions[:, axis] > 0.2 / carrying[axis])
        # Later axes would move up in the next fit, so they are freed too, if that costs little.
        if more.sum() <= (most if axis < LEADING_AXES else most / 4):
            odd = more
    return odd


def _islands(table: sp.csr_matrix, rows: Mask, columns: Mask, fewest: float) -> Mask:
    """Rows in small groups that share no column with the rest: each group would take an axis."""
    height, width = table.shape
    used = np.repeat(rows, np.diff(table.indptr)) & columns[table.indices] & (table.data > 0)
    starts = np.pad(table.indptr, (0, width), "edge")
    links = sp.csr_matrix((used, table.indices + height, starts), (height + width,) * 2)
    links.eliminate_zeros()
    groups = connected_components(links, directed=False)[1][:height]
    return rows & (np.bincount(groups)[groups] < fewest)

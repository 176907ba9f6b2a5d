"""Finding the pairs of axes that separate the categories."""

import numpy as np
from Orange.data import Variable

from orangecontrib.orngtext.core.biplot.framing import best
from orangecontrib.orngtext.core.views import View, rank_views
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, silent
from orangecontrib.orngtext.tables.correspondence import Analysis, categorical, category_codes


def find_views(
    analysis: Analysis,
    category: str | None = None,
    *,
    by: str | Variable | None = None,
    largest: int | None = None,
    progress: Progress = silent,
) -> list[View]:
    """All pairs of axes, those that separate the documents' categories best first.

    Parameters
    ----------
    category
        One category to separate from all others. By default, all from each other.
    by
        The categorical variable; by default the first that the table has.
    largest
        Separate only so many of the largest categories from each other.
    """
    variable = chosen_categories(analysis, by)
    labels = category_codes(analysis.table, variable)
    # Documents that were set aside count too, so that setting aside cannot flatter a score.
    known = (labels >= 0) & analysis.documents.placed
    if category is not None:
        labels = (labels == category_code(variable, category)).astype(int)
        if (members := np.count_nonzero(labels[known])) < 2:
            raise TextError(f"Finding views needs two documents in '{category}'; it has {members}.")
    elif largest is not None:
        sizes = np.bincount(labels[labels >= 0])
        known &= np.isin(labels, best(sizes, sizes > 0, max(largest, 0)))
    return rank_views(analysis.documents.coordinates, np.where(known, labels, -1), progress)


def default_categories(analysis: Analysis) -> Variable | None:
    """What the rows are grouped by, else the class, else the first variable that groups them."""
    if analysis.group_by is not None:
        return analysis.group_by
    rows = len(analysis.table)
    discrete = (variable for variable in analysis.other_variables if variable.is_discrete)
    classes = analysis.table.domain.class_vars
    return next((v for v in discrete if v in classes or 1 < len(v.values) < rows), None)


def chosen_categories(analysis: Analysis, by: str | Variable | None) -> Variable:
    variable = default_categories(analysis) if by is None else categorical(analysis.table, by)
    if variable is None:
        raise TextError("The data has no categories. Add a categorical column, such as clusters.")
    return variable


def category_sizes(analysis: Analysis, variable: Variable) -> dict[str, int]:
    """How many documents each category has, if two or more; the largest first."""
    codes = category_codes(analysis.table, variable)
    sizes = np.bincount(codes[codes >= 0], minlength=len(variable.values))
    order = np.argsort(-sizes, kind="stable")
    return {variable.values[value]: int(sizes[value]) for value in order if sizes[value] > 1}


def category_code(variable: Variable, category: str) -> int:
    if category not in variable.values:
        raise TextError(f"'{variable.name}' has no value '{category}'.")
    return int(variable.values.index(category))

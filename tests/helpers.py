"""Small tables for tests, built with nothing but Orange."""

import numpy as np
import scipy.sparse as sp
from Orange.data import ContinuousVariable, DiscreteVariable, Domain, StringVariable, Table


def documents(*texts, categories=None):
    """A table of documents named d0, d1, ..."""
    metas = np.array([[f"d{i}", text] for i, text in enumerate(texts)], object).reshape(-1, 2)
    class_var = y = None
    if categories is not None:
        values = sorted(set(categories))
        class_var = DiscreteVariable("category", values)
        y = np.array([values.index(category) for category in categories], float)
    domain = Domain([], class_var, [StringVariable("name"), StringVariable("text")])
    return Table.from_numpy(domain, np.empty((len(texts), 0)), y, metas)


def numbers(rows):
    """A table of plain numeric columns named c0, c1, ..."""
    values = np.array(rows, float)
    domain = Domain([ContinuousVariable(f"c{i}") for i in range(values.shape[1])])
    return Table.from_numpy(domain, values)


def dense(table):
    return table.X.toarray() if sp.issparse(table.X) else table.X


def names(table):
    return [variable.name for variable in table.domain.attributes]


def row(table, index=0):
    """The non-zero features of one document, by name."""
    values = dense(table[index : index + 1])[0]
    return {name: value for name, value in zip(names(table), values, strict=True) if value}

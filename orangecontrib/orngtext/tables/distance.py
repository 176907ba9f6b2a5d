"""Distances between documents."""

from Orange.data import Table
from Orange.misc import DistMatrix

from orangecontrib.orngtext.core.cosine import cosine_distances
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, silent
from orangecontrib.orngtext.tables.features import features_of, without_terms

MAX_DOCUMENTS = 30_000


def text_distance(table: Table, *, progress: Progress = silent) -> DistMatrix:
    """1 − cosine between the features of every two documents.

    A document without features is at 1 from every other. The matrix is in single precision, and
    its `row_items` are the documents without their term columns.
    """
    if len(table) > MAX_DOCUMENTS:
        raise TextError(
            f"The distances of {len(table):,} documents would take {4 * len(table) ** 2 / 1e9:.1f} "
            f"GB. Sample at most {MAX_DOCUMENTS:,} with Data Sampler, or use Document Clusters."
        )
    distances = cosine_distances(features_of(table).values, progress)
    return DistMatrix(distances, row_items=without_terms(table))

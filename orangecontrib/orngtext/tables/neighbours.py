"""The closest pairs of documents, where near-duplicates show."""

from dataclasses import dataclass

import numpy as np
from Orange.data import ContinuousVariable, Domain, StringVariable, Table
from Orange.misc import DistMatrix

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.neighbours import among_sample, closest_pairs, nearest
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.distance import text_distance
from orangecontrib.orngtext.tables.features import features_of
from orangecontrib.orngtext.tables.source import document_names

SAMPLE = 1000
# Single precision leaves equal documents up to about 1e-6 apart.
_DECIMALS = 5


@dataclass(frozen=True, eq=False)
class Neighbours:
    """A table's distances, and its documents paired with their nearest neighbours."""

    matrix: DistMatrix
    features: str
    empty: int
    """How many documents have no terms."""
    texts: tuple[str, ...]
    """Empty if the features are not made from text."""
    sampled: Floats
    """The distances among `SAMPLE` of the documents."""
    median: float
    to_nearest: Floats
    pairs: Ints
    pair_names: np.ndarray
    pair_distances: Floats

    def documents_within(self, limit: float) -> int:
        return int(np.sum(self.to_nearest <= limit))

    def table_within(self, limit: float) -> Table | None:
        """The pairs that are at most so far apart, with their rows counted from 1."""
        close = self.pair_distances <= limit
        if not close.any():
            return None
        decimals = {"distance": 3, "first row": 0, "second row": 0}
        domain = Domain(
            [ContinuousVariable(name, places) for name, places in decimals.items()],
            None,
            [StringVariable("first"), StringVariable("second")],
        )
        values = np.column_stack([self.pair_distances[close], self.pairs[close] + 1])
        table = Table.from_numpy(domain, values, None, self.pair_names[close])
        table.name = "Near-duplicates"
        return table


def find_neighbours(table: Table, progress: Progress = silent) -> Neighbours:
    features = features_of(table)
    if len(table) < 2:
        raise TextError(f"Distances need at least 2 documents, and the data has {len(table)}.")
    matrix = text_distance(table, progress=stage(progress, 0, 0.9))
    distances = np.asarray(matrix)
    neighbours = nearest(distances, stage(progress, 0.9, 1))
    pairs, sampled = closest_pairs(distances, neighbours), among_sample(distances, SAMPLE)
    sources = [made.source for made in features.vectorisers if made.source.is_in(table)]
    return Neighbours(
        matrix,
        str(features),
        int(np.sum(features.values.getnnz(axis=1) == 0)),
        sources[0].texts(table) if sources else (),
        sampled,
        float(np.median(sampled)),
        distances[np.arange(len(table)), neighbours].astype(float).round(_DECIMALS),
        pairs,
        np.array(document_names(table), object)[pairs],
        distances[*pairs.T].astype(float).round(_DECIMALS),
    )

"""A table's documents in a tree of named clusters."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from Orange.data import ContinuousVariable, DiscreteVariable, Domain, StringVariable, Table

from orangecontrib.orngtext.core.arrays import Floats, Ints
from orangecontrib.orngtext.core.clusters.division import Method
from orangecontrib.orngtext.core.clusters.mixture import FAMILIES
from orangecontrib.orngtext.core.clusters.modularity import ModularityMethod
from orangecontrib.orngtext.core.clusters.paper import PaperMethod
from orangecontrib.orngtext.core.clusters.tree import Cluster, Grower
from orangecontrib.orngtext.core.concordance import Concordance
from orangecontrib.orngtext.errors import TextError, TextWarning, choose
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.clusters.material import Material, gather
from orangecontrib.orngtext.tables.columns import with_metas
from orangecontrib.orngtext.tables.concordance import occurrences, occurrences_at
from orangecontrib.orngtext.tables.corpus import read_corpus

METHODS: dict[str, type[ModularityMethod] | type[PaperMethod]] = {
    "modularity": ModularityMethod,
    "paper": PaperMethod,
}
MOST_CLUSTERS = 100
MOST_LEVELS = 6
_MARK = "document-clusters"


def cluster_documents(
    table: Table,
    clusters: int | None = None,
    *,
    method: str = "modularity",
    depth: int = 2,
    min_size: int = 20,
    family: str | None = None,
    box_cox: bool = False,
    progress: Progress = silent,
) -> "Clustering":
    """Group documents in any languages into a tree of clusters, each named by its topics.

    The table's term columns are used if it has any, else its `tokens` or text.

    Parameters
    ----------
    clusters
        The number of clusters on the first level; by default it is found.
    method
        "modularity", or "paper" for the method of Silva et al. as they published it.
    depth
        The most levels in the tree.
    min_size
        A cluster with fewer documents is not split further.
    family
        The covariance family: "EII", "VII", "EEE", "VVV", "EEV" or "VEV"; by default BIC picks it.
    box_cox
        Transform each component towards a normal distribution first.
    """
    chosen = method_of(method, family, box_cox)
    clustering = Clustering.fit(table, chosen, clusters, depth, min_size, progress)
    if clustering.left_out:
        warnings.warn(
            f"{clustering.left_out:,} of {len(table):,} documents have no term in common with the "
            "others, so their cluster is missing.",
            TextWarning,
            stacklevel=2,
        )
    return clustering


def method_of(name: str, family: str | None = None, box_cox: bool = False) -> Method:
    families = [choose("family", family, {key: key for key in FAMILIES})] if family else FAMILIES
    return choose("method", name, METHODS)(tuple(families), bool(box_cox))


@dataclass(frozen=True, eq=False)
class Filing:
    """Classified documents, and their rows by the name of the cluster that takes them."""

    table: Table
    taken: Mapping[str, Ints]
    rejected: int


@dataclass(frozen=True, eq=False, repr=False)
class Clustering:
    """The tree of a table's documents. `split` and `merge` give a changed copy."""

    documents: Table
    material: Material
    method: Method
    tree: Cluster

    @classmethod
    def fit(
        cls,
        table: Table,
        method: Method,
        clusters: int | None,
        depth: int,
        min_size: int,
        progress: Progress = silent,
    ) -> "Clustering":
        clusters = _checked(clusters)
        if depth not in range(1, MOST_LEVELS + 1):
            raise TextError(f"The tree can have 1 to {MOST_LEVELS} levels, not {depth!r}.")
        if not len(table):
            raise TextError("There are no documents to cluster.")
        material = gather(table, method.by_expressions, stage(progress, 0, 0.5))
        if not len(material.documents.sample(1)):
            raise TextError("No document has any words to cluster by.")
        bare = cls(table, material, method, Cluster("", np.arange(len(table))))
        tree = bare._grower.grow(bare.tree, clusters, depth, min_size, stage(progress, 0.5, 1))
        return replace(bare, tree=tree)

    def __str__(self) -> str:
        """The tree: a line for each cluster, with its size and first topics."""
        return "\n".join(
            f"{'  ' * (c.level - 1)}{c.name} ({len(c.rows):,}) {c.summary}" for c in self.clusters
        )

    def __repr__(self) -> str:
        return f"<Clustering of {len(self.documents):,} documents:\n{self}>"

    @property
    def clusters(self) -> list[Cluster]:
        """The clusters of all levels, each before its children."""
        return list(self.tree.walk())[1:]

    @property
    def depth(self) -> int:
        return max(cluster.level for cluster in self.clusters)

    @property
    def left_out(self) -> int:
        """How many documents are in no cluster."""
        return len(self.documents) - sum(len(child.rows) for child in self.tree.children)

    @cached_property
    def table(self) -> Table:
        """The documents with the first level as `cluster`, and any last one as `subcluster`."""
        return self._labelled(self.documents, self._members, self._levels)

    def at_level(self, level: int) -> Table:
        """The documents with any level as `cluster`. A cluster that is not split stays as it is."""
        if level < 1:
            raise TextError(f"The levels of the tree start at 1, not {level!r}.")
        return self._labelled(self.documents, self._members, {"cluster": level})

    @cached_property
    def topics(self) -> Table:
        """A row for each topic of each cluster, best first."""
        clusters = self.clusters
        pairs = [(index, topic) for index, c in enumerate(clusters) for topic in c.topics]
        domain = Domain(
            [
                ContinuousVariable("level", 0),
                ContinuousVariable("score", 3),
                ContinuousVariable("share", 2),
                DiscreteVariable("rule", ("fall-back", "paper")),
            ],
            None,
            [DiscreteVariable("cluster", [c.label for c in clusters]), StringVariable("phrase")],
        )
        values = np.array(
            [(clusters[i].level, t.score, t.share, t.by_rule) for i, t in pairs], float
        )
        metas = np.array([(float(i), t.phrase) for i, t in pairs], object)
        table = Table.from_numpy(domain, values.reshape(-1, 4), None, metas.reshape(-1, 2))
        table.name = "Topics"
        return table

    def classify(self, table: Table, progress: Progress = silent) -> Table:
        """New documents with the columns of `table`, which are missing where they are rejected.

        `nearest` is the best cluster of the first level, even if it rejects the document.
        """
        return self.file(table, progress).table

    def file(self, table: Table, progress: Progress = silent) -> Filing:
        """`classify`, with the rows that each cluster takes."""
        documents = self.material.terms.of(table, stage(progress, 0, 0.6))
        taken, nearest = self.tree.file(documents, stage(progress, 0.6, 1))
        progress(1)
        # A document of the tree is in its cluster, however unlike the other members it is.
        known = self._own_rows(table)
        for cluster in self.clusters:
            members = np.flatnonzero(np.isin(known, cluster.rows))
            for filed in (taken, nearest):
                rows = filed[cluster.name]
                filed[cluster.name] = np.concatenate([rows[known[rows] < 0], members])
        extra = [self._column("nearest", 1, nearest, len(table))]
        rejected = len(table) - sum(len(taken[child.name]) for child in self.tree.children)
        return Filing(self._labelled(table, taken, self._levels, extra), taken, rejected)

    def split(
        self, name: str | int, clusters: int | None = None, progress: Progress = silent
    ) -> "Clustering":
        """With one cluster, such as "1.2", divided anew: into a given or found number."""
        cluster = self._grower.split(self.tree.find(name), _checked(clusters), progress)
        if not cluster.children and clusters is None:
            raise TextError(f"Cluster {cluster.name} shows no clear parts. Give their number.")
        return replace(self, tree=self.tree.with_cluster(cluster))

    def merge(self, *names: str | int) -> "Clustering":
        """With some clusters that have the same parent as one."""
        chosen = list(dict.fromkeys(self.tree.find(name) for name in names))
        if len(chosen) < 2 or len({(c.level, c.parent_name) for c in chosen}) > 1:
            raise TextError("Merging takes two or more clusters that have the same parent.")
        parent = self._grower.merge(self.tree.find(chosen[0].parent_name), chosen)
        return replace(self, tree=self.tree.with_cluster(parent))

    def occurrences(
        self, name: str, phrases: Sequence[str], progress: Progress = silent
    ) -> Concordance | None:
        """Some phrases in the context of one cluster's documents, if there is any text."""
        reading = self.material.reading
        if reading is None or not phrases:
            return None
        corpus = read_corpus(self.documents, reading.recipe, progress=progress)
        found = occurrences(corpus, phrases)
        inside = np.isin(found.documents, self.tree.find(name).rows)
        return occurrences_at(corpus, found.positions[inside], found.lengths[inside])

    @property
    def _grower(self) -> Grower:
        return Grower(self.material.documents, self.method, self.material.namer)

    @property
    def _members(self) -> dict[str, Ints]:
        return {cluster.name: cluster.rows for cluster in self.clusters}

    @property
    def _levels(self) -> dict[str, int]:
        return {"cluster": 1, "subcluster": self.depth} if self.depth > 1 else {"cluster": 1}

    def _own_rows(self, table: Table) -> Ints:
        """For each document, the row of one in the tree with the same text, or -1."""
        reading = self.material.reading
        if reading is None or not reading.source.is_in(table):
            return np.full(len(table), -1)
        row_of = {text: row for row, text in enumerate(self.material.namer.texts)}
        return np.array([row_of.get(text, -1) for text in reading.source.texts(table)], int)

    def _column(
        self, name: str, level: int, members: Mapping[str, Ints], size: int
    ) -> tuple[DiscreteVariable, Floats]:
        clusters, values = self.tree.cut(level), np.full(size, np.nan)
        for index, cluster in enumerate(clusters):
            values[members[cluster.name]] = index
        variable = DiscreteVariable(name, [cluster.label for cluster in clusters])
        variable.attributes[_MARK] = True
        return variable, values

    def _labelled(
        self,
        table: Table,
        members: Mapping[str, Ints],
        levels: Mapping[str, int],
        extra: Sequence[tuple[DiscreteVariable, Floats]] = (),
    ) -> Table:
        """The table with a column for each level, in place of those of an earlier clustering."""
        columns = [self._column(name, level, members, len(table)) for name, level in levels.items()]
        earlier = [variable for variable in table.domain.metas if _MARK in variable.attributes]
        return with_metas(table, [*columns, *extra], earlier)


def _checked(clusters: int | None) -> int | None:
    if clusters is not None and clusters not in range(1, MOST_CLUSTERS + 1):
        raise TextError(f"The number of clusters can be 1 to {MOST_CLUSTERS}, not {clusters!r}.")
    return None if clusters is None else int(clusters)

"""The tree of clusters: growing it, changing it by hand, and filing new documents in it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from orangecontrib.orngtext.core.arrays import Ints
from orangecontrib.orngtext.core.clusters.division import NOWHERE, Division, Documents, Method
from orangecontrib.orngtext.core.clusters.topics import Topic, summary
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, silent, stage

_DOCUMENTS_AT_ONCE = 5000


@dataclass(frozen=True, eq=False)
class Cluster:
    """Some rows of the table. The root's name is empty; its children are 1, 2; theirs 1.1, 1.2.

    `division` covers the rows in order. `parts` are the labels that make up this cluster in its
    parent's division: one, or more after a merge.
    """

    name: str
    rows: Ints
    topics: tuple[Topic, ...] = ()
    parts: tuple[int, ...] = ()
    division: Division | None = None
    children: tuple["Cluster", ...] = ()

    def __repr__(self) -> str:
        return f"<Cluster {self.label or 'of all'}, size {len(self.rows)}>"

    @property
    def level(self) -> int:
        return len(self.name.split(".")) if self.name else 0

    @property
    def label(self) -> str:
        return f"{self.name}: {self.topics[0].phrase}" if self.topics else self.name

    @property
    def summary(self) -> str:
        return summary(self.topics)

    @property
    def parent_name(self) -> str:
        return self.name.rpartition(".")[0]

    def walk(self) -> Iterator["Cluster"]:
        """This cluster and all below it, each before its children."""
        yield self
        for child in self.children:
            yield from child.walk()

    def find(self, name: str | int) -> "Cluster":
        """The cluster with this name or label."""
        for cluster in self.walk():
            if str(name) in (cluster.name, cluster.label):
                return cluster
        known = ", ".join(cluster.name for cluster in self.walk() if cluster.name)
        raise TextError(f"There is no cluster {name!r}. Choose one of {known}.")

    def cut(self, level: int) -> list["Cluster"]:
        """The clusters of a level, and those above it that are not split."""
        return [c for c in self.walk() if c.level == level or (c.level < level and not c.children)]

    def with_cluster(self, new: "Cluster") -> "Cluster":
        """The tree with `new` in place of the cluster of its name."""
        if self.name == new.name:
            return new
        return replace(self, children=tuple(child.with_cluster(new) for child in self.children))

    def file(
        self, documents: Documents, progress: Progress = silent
    ) -> tuple[dict[str, Ints], dict[str, Ints]]:
        """By cluster name: the new documents that it takes, and those for which it is the best."""
        taken: dict[str, Ints] = {self.name: np.arange(len(documents))}
        nearest: dict[str, Ints] = {}
        divided = [cluster for cluster in self.walk() if cluster.children]
        for step, cluster in enumerate(divided):
            assert cluster.division is not None
            rows = taken[cluster.name]
            labels, accepted = np.full(len(rows), NOWHERE), np.zeros(len(rows), bool)
            for start in range(0, len(rows), _DOCUMENTS_AT_ONCE):
                progress((step + start / len(rows)) / len(divided))
                batch = slice(start, start + _DOCUMENTS_AT_ONCE)
                placed = cluster.division.classifier.place(documents.take(rows[batch]))
                labels[batch], accepted[batch] = placed.labels, placed.accepted
            for child in cluster.children:
                is_best = np.isin(labels, child.parts)
                taken[child.name], nearest[child.name] = rows[is_best & accepted], rows[is_best]
        return taken, nearest


@dataclass(frozen=True, eq=False)
class Grower:
    """Splits and merges clusters of some documents. `namer` gives sibling clusters their topics."""

    documents: Documents
    method: Method
    namer: Callable[[Sequence[Ints], Progress], list[tuple[Topic, ...]]]

    def grow(
        self, cluster: Cluster, number: int | None, depth: int, min_size: int, progress: Progress
    ) -> Cluster:
        """The cluster split, and those of its children that are large enough, down to `depth`."""
        share = 1 / max(depth - cluster.level, 1)
        cluster = self.split(cluster, number, stage(progress, 0, share))
        children, done = [], share
        for child in cluster.children:
            end = done + (1 - share) * len(child.rows) / len(cluster.rows)
            # An only child has just been tried.
            if child.level < depth and len(child.rows) >= min_size and len(cluster.children) > 1:
                child = self.grow(child, None, depth, min_size, stage(progress, done, end))
            children.append(child)
            done = end
        return replace(cluster, children=tuple(children))

    def split(self, cluster: Cluster, number: int | None, progress: Progress = silent) -> Cluster:
        """The cluster with new children, largest first. Only the root can have a single one."""
        documents = self.documents.take(cluster.rows)
        division = self.method.divide(documents, number, stage(progress, 0, 0.9))
        used, firsts, sizes = np.unique(division.labels, return_index=True, return_counts=True)
        parts = [part for part in used[np.lexsort((firsts, -sizes))].tolist() if part != NOWHERE]
        if len(parts) < 2 and cluster.name:
            return replace(cluster, division=None, children=())
        prefix = f"{cluster.name}." if cluster.name else ""
        children = [
            Cluster(f"{prefix}{place}", cluster.rows[division.labels == part], parts=(part,))
            for place, part in enumerate(parts, 1)
        ]
        named = self._named(children, stage(progress, 0.9, 1))
        return replace(cluster, division=division, children=named)

    def merge(self, parent: Cluster, chosen: Sequence[Cluster]) -> Cluster:
        """The parent with some of its children as one, under the first one's name and not split."""
        first, *_ = chosen = [child for child in parent.children if child in chosen]
        if parent.name and len(chosen) == len(parent.children):
            return replace(parent, division=None, children=())
        rows = np.sort(np.concatenate([child.rows for child in chosen]))
        merged = Cluster(first.name, rows, parts=sum((child.parts for child in chosen), ()))
        children = [merged if c is first else c for c in parent.children if c not in chosen[1:]]
        return replace(parent, children=self._named(children, silent))

    def _named(self, siblings: Sequence[Cluster], progress: Progress) -> tuple[Cluster, ...]:
        topics = self.namer([cluster.rows for cluster in siblings], progress)
        return tuple(replace(c, topics=own) for c, own in zip(siblings, topics, strict=True))

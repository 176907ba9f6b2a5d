"""The widget's background work: from what is asked for to what is shown, redoing only changes."""

from dataclasses import dataclass, replace

import numpy as np
from Orange.data import Table

from orangecontrib.orngtext.core.clusters.diagnostics import bic_curves
from orangecontrib.orngtext.core.clusters.division import Curves, Method
from orangecontrib.orngtext.core.clusters.tree import Cluster
from orangecontrib.orngtext.core.concordance import Concordance
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, stage
from orangecontrib.orngtext.tables.clusters.clustering import Clustering, Filing
from orangecontrib.orngtext.tables.recipe import digest_of
from orangecontrib.orngtext.tables.source import document_names

Edit = tuple[str, tuple[str, ...], int]
"""What was done by hand: "split" or "merge", to which clusters, and into how many (0: found)."""


@dataclass(frozen=True, eq=False)
class Request:
    """`edits` and `selection` hold only for the tree whose fingerprint is `tree_seen`."""

    documents: Table
    new_documents: Table | None
    method: Method
    options: tuple[int | None, int, int]
    tree_seen: str
    edits: tuple[Edit, ...]
    selection: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class State:
    """`history` is the clustering as it was found, and after each of the request's edits."""

    request: Request
    history: tuple[Clustering, ...]
    names: list[str]
    filing: Filing | None = None
    selected: Table | None = None
    edit_error: str = ""
    filing_error: str = ""

    @property
    def clustering(self) -> Clustering:
        return self.history[-1]

    @property
    def chosen(self) -> list[Cluster]:
        return [c for c in self.clustering.clusters if c.name in self.request.selection]

    @property
    def focus(self) -> Cluster:
        """The cluster whose topics and normality are shown."""
        return (self.chosen or self.clustering.clusters)[0]

    @property
    def parent(self) -> Cluster:
        """The cluster whose division is shown."""
        return self.clustering.tree.find(self.focus.parent_name)


def advance(old: State | None, request: Request, progress: Progress) -> State:
    if old is None or not _same_clustering(old.request, request):
        found = Clustering.fit(
            request.documents, request.method, *request.options, stage(progress, 0, 0.85)
        )
        old = State(replace(request, edits=()), (found,), document_names(request.documents))
        progress = stage(progress, 0.85, 1)
    fingerprint = digest_of(*((c.label, len(c.rows)) for c in old.history[0].clusters))
    if request.tree_seen != fingerprint:
        request = replace(request, tree_seen=fingerprint, edits=(), selection=())
    state = _edited(old, request, stage(progress, 0, 0.5))
    clustering, is_same = state.clustering, state.clustering is old.clustering
    # The outputs are built here, off the main thread, and remembered by the clustering.
    documents, _ = clustering.table, clustering.topics
    if is_same and old.filing and old.request.new_documents is request.new_documents:
        state = replace(state, filing=old.filing)
    elif request.new_documents is not None:
        try:
            state = replace(
                state, filing=clustering.file(request.new_documents, stage(progress, 0.5, 1))
            )
        except TextError as error:
            state = replace(state, filing_error=str(error))
    if is_same and old.selected is not None and old.request.selection == request.selection:
        return replace(state, selected=old.selected)
    if state.chosen:
        rows = np.unique(np.concatenate([cluster.rows for cluster in state.chosen]))
        return replace(state, selected=documents[rows])
    return state


def _same_clustering(old: Request, new: Request) -> bool:
    return old.documents is new.documents and (old.method, old.options) == (new.method, new.options)


def _edited(old: State, request: Request, progress: Progress) -> State:
    """The state after the request's edits. One that cannot be made is dropped, with its reason."""
    edits, error = request.edits, ""
    kept = 0
    while kept < min(len(edits), len(old.request.edits)) and edits[kept] == old.request.edits[kept]:
        kept += 1
    history = list(old.history[: kept + 1])
    for action, names, number in edits[kept:]:
        try:
            if action == "merge":
                history.append(history[-1].merge(*names))
            else:
                history.append(history[-1].split(names[0], number or None, progress))
        except TextError as reason:
            error = str(reason)
            break
    known = {cluster.name for cluster in history[-1].clusters}
    selection = tuple(name for name in request.selection if name in known)
    request = replace(request, edits=edits[: len(history) - 1], selection=selection)
    return State(request, tuple(history), old.names, edit_error=error)


@dataclass(frozen=True, eq=False)
class Details:
    """What is worked out only when it is looked at. It changes no output."""

    state: State
    context: Concordance | None
    bic: Curves | None


def details(state: State, phrases: list[str], with_bic: bool, progress: Progress) -> Details:
    context = state.clustering.occurrences(state.focus.name, phrases, stage(progress, 0, 0.1))
    bic = bic_curves(state.parent, stage(progress, 0.1, 1)) if with_bic else None
    return Details(state, context, bic)

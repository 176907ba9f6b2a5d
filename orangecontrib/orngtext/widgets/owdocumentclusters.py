"""The Document Clusters widget."""

from functools import partial

from AnyQt.QtCore import QSize, Qt
from AnyQt.QtWidgets import QHBoxLayout, QPushButton, QSpinBox
from Orange.data import Table
from Orange.widgets import gui
from Orange.widgets.settings import Setting
from Orange.widgets.widget import Input, Msg, Output, OWWidget

from orangecontrib.orngtext.core.clusters.mixture import FAMILIES
from orangecontrib.orngtext.tables.clusters.clustering import MOST_CLUSTERS, MOST_LEVELS, method_of
from orangecontrib.orngtext.widgets import resource
from orangecontrib.orngtext.widgets.base import TextWidget, choice_combo, counted, plain_label
from orangecontrib.orngtext.widgets.clusters.tree import as_html
from orangecontrib.orngtext.widgets.clusters.views import ClusterViews
from orangecontrib.orngtext.widgets.clusters.work import (
    Details,
    Edit,
    Request,
    State,
    advance,
    details,
)
from orangecontrib.orngtext.widgets.features import form_box

METHOD_TITLES = {"modularity": "Words, by modularity", "paper": "Silva et al., by BIC"}
_METHOD_TIP = (
    "Words, by modularity: the better choice for nearly all text.\n"
    "Silva et al.: relevant expressions and Gaussian mixtures, as published."
)
_FAMILY_TIP = "The shape of the clusters' Gaussians:\n" + "\n".join(
    f"{name}: {family.description}" for name, family in FAMILIES.items()
)


class OWDocumentClusters(TextWidget):
    name = "Document Clusters"
    description = "Group documents into a tree of named clusters, and file new ones under them."
    icon = resource("icons", "DocumentClusters.svg")
    priority = 90
    keywords = "clustering, topics, mixture, classify, languages, tree"

    class Inputs:
        documents = Input("Documents", Table, default=True)
        new_documents = Input("New Documents", Table)

    class Outputs:
        documents = Output("Documents", Table, default=True, dynamic=False)
        selected = Output("Selected Documents", Table, dynamic=False)
        topics = Output("Topics", Table, dynamic=False)
        classified = Output("Classified Documents", Table, dynamic=False)

    class Error(TextWidget.Error):
        not_classified = Msg("The new documents cannot be classified.\n{}")

    class Warning(TextWidget.Warning):
        left_out = Msg("{} with no term in common with the others: in no cluster.")
        not_edited = Msg("{}")

    class Information(OWWidget.Information):
        no_clusters = Msg("The documents show no clear clusters. Set their number to divide them.")
        edits_dropped = Msg("The tree is a new one, so the splits and merges by hand are undone.")

    method: str = Setting("modularity")
    clusters: int = Setting(0)
    levels: int = Setting(2)
    min_size: int = Setting(20)
    family: str = Setting("")
    box_cox: bool = Setting(False)
    tree_seen: str = Setting("", schema_only=True)
    edits: list[Edit] = Setting([], schema_only=True)
    selection: list[str] = Setting([], schema_only=True)

    def __init__(self) -> None:
        super().__init__()
        self.data: Table | None = None
        self.new_data: Table | None = None
        self.state: State | None = None
        self._is_current = False
        self.summary = plain_label(gui.vBox(self.controlArea, "Result"), "No clusters.")
        self._add_options()
        self._add_editing()
        gui.rubber(self.controlArea)
        self.views = ClusterViews(self)
        self.views.tree.itemSelectionChanged.connect(self._on_selection)
        self.views.details_wanted.connect(self._find_details)
        self.mainArea.layout().addWidget(self.views)
        self._enable_buttons()

    def sizeHint(self) -> QSize:
        return QSize(1220, 680)

    def _add_options(self) -> None:
        _, form = form_box(self.controlArea, "Clustering")
        self.method_combo = choice_combo(self, "method", METHOD_TITLES, self.refresh)
        self.method_combo.setToolTip(_METHOD_TIP)
        form.addRow("Method:", self.method_combo)
        for title, name, least, most, tip in (
            (
                "Clusters:",
                "clusters",
                0,
                MOST_CLUSTERS,
                "The number of clusters on the first level",
            ),
            ("Levels:", "levels", 1, MOST_LEVELS, "The most levels in the tree"),
            ("Split from size:", "min_size", 4, 10**6, "Smaller clusters are not split further"),
        ):
            spin = gui.spin(None, self, name, least, most, callback=self.refresh, tooltip=tip)
            spin.setKeyboardTracking(False)
            spin.setAlignment(Qt.AlignRight)
            form.addRow(title, spin)
        self.controls.clusters.setSpecialValueText("Automatic")
        families = {"": "Best by BIC", **{name: name for name in FAMILIES}}
        self.family_combo = choice_combo(self, "family", families, self.refresh)
        self.family_combo.setToolTip(_FAMILY_TIP)
        form.addRow("Covariance:", self.family_combo)
        tip = "Transform each component towards a normal distribution"
        form.addRow(
            gui.checkBox(
                None, self, "box_cox", "Box-Cox transform", callback=self.refresh, tooltip=tip
            )
        )

    def _add_editing(self) -> None:
        _, form = form_box(self.controlArea, "By hand")
        self.parts_spin = QSpinBox(minimum=1, maximum=MOST_CLUSTERS, suffix=" parts")
        self.parts_spin.setSpecialValueText("Automatic")
        self.parts_spin.setAlignment(Qt.AlignRight)
        self.parts_spin.setToolTip("Into how many clusters Split divides the selected one")
        self.split_button, self.merge_button, self.undo_button = (
            QPushButton(text, toolTip=tip, autoDefault=False, clicked=action)
            for text, tip, action in (
                ("Split", "Divide the selected cluster anew", self._split),
                ("Merge", "Join the selected clusters, which have the same parent", self._merge),
                ("Undo", "Take back the last split or merge", self._undo),
            )
        )
        for pair in ((self.split_button, self.parts_spin), (self.merge_button, self.undo_button)):
            row = QHBoxLayout()
            for control in pair:
                row.addWidget(control, 1)
            form.addRow(row)

    @Inputs.documents
    def set_documents(self, data: Table | None) -> None:
        self.data = data
        self.reset()

    @Inputs.new_documents
    def set_new_documents(self, data: Table | None) -> None:
        self.new_data = data

    def handleNewSignals(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        """Bring the views and outputs up to date with the inputs and settings."""
        if self.data is None:
            return
        request = Request(
            self.data,
            self.new_data,
            method_of(self.method, self.family, self.box_cox),
            (self.clusters or None, self.levels, self.min_size),
            self.tree_seen,
            tuple((action, tuple(names), number) for action, names, number in self.edits),
            tuple(self.selection),
        )
        self._is_current = False
        self._enable_buttons()
        self.run(partial(advance, self.state, request), self._finish)

    def reset(self) -> None:
        super().reset()
        self._show(None)

    def _finish(self, state: State) -> None:
        request = state.request
        self.Information.edits_dropped(
            shown=bool(self.edits) and self.tree_seen != request.tree_seen
        )
        self.tree_seen, self.edits = request.tree_seen, list(request.edits)
        self.selection = list(request.selection)
        self._send(state)
        self._find_details()

    def _send(self, state: State) -> None:
        """Show the state, and send those outputs that have changed."""
        before = _outputs_of(self.state) if self.state else {}
        self._show(state)
        for name, table in _outputs_of(state).items():
            if table is not before.get(name):
                getattr(self.Outputs, name).send(table)

    def _show(self, state: State | None) -> None:
        self.state, self._is_current = state, state is not None
        self.views.show_state(state)
        self._enable_buttons()
        self.summary.setText("\n".join(_facts_of(state)) if state else "No clusters.")
        if state is None:
            self.clear_messages()
            return
        left_out, first_level = state.clustering.left_out, state.history[0].tree.children
        self.Warning.left_out(counted(left_out, "document"), shown=left_out > 0)
        self.Warning.not_edited(state.edit_error, shown=bool(state.edit_error))
        self.Error.not_classified(state.filing_error, shown=bool(state.filing_error))
        self.Information.no_clusters(shown=len(first_level) == 1 and not self.clusters)

    def _find_details(self) -> None:
        # Work that is under way comes here when it is done.
        if self.state and self._is_current:
            work = partial(details, self.state, self.views.phrases, self.views.lacks_bic)
            self.run(work, self._show_details)

    def _show_details(self, found: Details) -> None:
        if self.state is None:  # It was cancelled and resumed.
            self._send(found.state)
        self.views.show_details(found)

    def _on_selection(self) -> None:
        self.selection = self.views.tree.selected_names()
        self.refresh()

    def _enable_buttons(self) -> None:
        state = self.state if self._is_current else None
        chosen = state.chosen if state else []
        self.split_button.setEnabled(len(chosen) == 1 and len(chosen[0].rows) > 1)
        self.merge_button.setEnabled(len(chosen) > 1 and len({c.parent_name for c in chosen}) == 1)
        self.undo_button.setEnabled(state is not None and bool(self.edits))

    def _split(self) -> None:
        parts = self.parts_spin.value()
        self._edit([*self.edits, ("split", tuple(self.selection), parts if parts > 1 else 0)])

    def _merge(self) -> None:
        self._edit([*self.edits, ("merge", tuple(self.selection), 0)])

    def _undo(self) -> None:
        self._edit(self.edits[:-1])

    def _edit(self, edits: list[Edit]) -> None:
        self.edits = edits
        self.refresh()

    def onDeleteWidget(self) -> None:
        super().onDeleteWidget()
        self.data = self.new_data = None
        self._show(None)

    def send_report(self) -> None:
        if self.state is None:
            return
        clustering = self.state.clustering
        edits = (f"{action} {', '.join(names)}" for action, names, _ in self.edits)
        facts = {
            "Method": METHOD_TITLES[self.method],
            "Terms": clustering.material.terms,
            "Number of clusters": self.clusters or "automatic",
            "Covariance": self.family_combo.currentText() + ", after Box-Cox" * self.box_cox,
            "By hand": "; ".join(edits),
            "Result": "; ".join(_facts_of(self.state)),
        }
        self.report_facts("", facts.items())
        self.report_raw("Clusters", as_html(clustering.tree))
        page = self.views.tabs.currentWidget()
        for plot in page.plots:
            if not plot.isHidden():
                self.report_plot(plot.getPlotItem())
        self.report_caption(page.caption.text())


def _outputs_of(state: State) -> dict[str, Table | None]:
    return {
        "documents": state.clustering.table,
        "selected": state.selected,
        "topics": state.clustering.topics,
        "classified": state.filing.table if state.filing else None,
    }


def _facts_of(state: State) -> list[str]:
    clustering, division = state.clustering, state.clustering.tree.division
    first = len(clustering.tree.children)
    lower = len(clustering.clusters) - first
    facts = [
        counted(len(clustering.documents), "document"),
        counted(first, "cluster") + f", {counted(lower, 'sub-cluster')}" * (lower > 0),
    ]
    if division and division.explained is not None:
        components = counted(division.points.shape[1], "component")
        facts.append(f"{components} keep {division.explained:.0%} of the variance")
    if filing := state.filing:
        total = counted(len(filing.table), "new document")
        facts.append(f"{total}, {filing.rejected:,} rejected")
    return facts

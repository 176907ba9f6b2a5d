"""The widget's main area: the tree, its plots, and the topics in context."""

import numpy as np
from AnyQt.QtCore import Qt
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtWidgets import QSplitter, QTabWidget, QWidget

from orangecontrib.orngtext.core.clusters.diagnostics import clouds
from orangecontrib.orngtext.core.clusters.division import Curves
from orangecontrib.orngtext.widgets.clusters.plots import DocumentsPage, NormalityPage, NumberPage
from orangecontrib.orngtext.widgets.clusters.tree import ClusterTree, colours_of
from orangecontrib.orngtext.widgets.clusters.work import Details, State
from orangecontrib.orngtext.widgets.panes.concordance import ConcordancePane
from orangecontrib.orngtext.widgets.panes.table import Column, TablePane


class ClusterViews(QSplitter):
    """`details_wanted` says that the context or the BIC in view has to be worked out."""

    details_wanted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Vertical, parent, childrenCollapsible=False)
        self.state: State | None = None
        self._bic: Curves | None = None
        above, below = (QSplitter(Qt.Horizontal, self, childrenCollapsible=False) for _ in range(2))
        self.tree = ClusterTree(above)
        self.tabs = QTabWidget(above)
        self.documents, self.number, self.normality = DocumentsPage(), NumberPage(), NormalityPage()
        for page, title, tip in (
            (self.documents, "Documents", "The documents on the leading components"),
            (self.number, "Number", "BIC by covariance family and number of clusters"),
            (self.normality, "Normality", "How nearly Gaussian the selected cluster is"),
        ):
            self.tabs.setTabToolTip(self.tabs.addTab(page, title), tip)
        self.topics = TablePane(below, "")
        self.context = ConcordancePane(below, "Select a topic to see it in context.")
        for splitter, sizes in ((above, [440, 520]), (below, [300, 660]), (self, [420, 220])):
            splitter.setSizes(sizes)
        self.tabs.currentChanged.connect(self._on_tab)
        self.topics.selection_changed.connect(self.details_wanted)
        self.documents.clicked.connect(self._on_click, Qt.QueuedConnection)

    @property
    def phrases(self) -> list[str]:
        """The selected topics."""
        return (
            [self.state.focus.topics[i].phrase for i in self.topics.selected] if self.state else []
        )

    @property
    def lacks_bic(self) -> bool:
        return self._bic is None and self.tabs.currentWidget() is self.number

    def show_state(self, state: State | None) -> None:
        old, self.state = self.state, state
        if state is None:
            self._bic = None
            self.tree.show_tree(None)
            for part in (self.documents, self.number, self.normality, self.topics, self.context):
                part.clear()
            return
        if old is None or old.clustering is not state.clustering or old.filing is not state.filing:
            self.tree.show_tree(state.clustering.tree, state.filing.taken if state.filing else None)
        self.tree.select(state.request.selection)
        division = state.parent.division
        assert division is not None
        if old is None or old.parent.division is not division:
            is_complete = division.criterion == "BIC" and division.was_chosen
            self._bic = division.curves if is_complete else None
        if old is None or old.focus.topics is not state.focus.topics:
            self._show_topics(state)
        self.draw(self.tabs.currentWidget())

    def show_details(self, details: Details) -> None:
        self.context.show_lines(details.context, details.state.names)
        if details.bic is not None:
            self._bic = details.bic
            self.draw(self.number)

    def draw(self, page: QWidget) -> None:
        if (state := self.state) is None:
            return
        parent = state.parent
        if page is self.documents:
            siblings = {child.name for child in parent.children}
            chosen = siblings.intersection(state.request.selection)
            self.documents.show_clouds(clouds(parent), chosen, state.names)
        elif page is self.normality:
            index = parent.children.index(state.focus)
            self.normality.show_cloud(clouds(parent)[index], colours_of(parent.children)[index])
        elif parent.division is not None:
            self.number.show_scores(parent.division, self._bic)

    def _show_topics(self, state: State) -> None:
        topics = state.focus.topics
        self.context.clear()
        self.topics.set_columns(
            [
                Column(f"Topics of {state.focus.name}", [topic.phrase for topic in topics]),
                Column(
                    "Documents",
                    np.array([topic.share for topic in topics]),
                    ".0%",
                    bar=True,
                    tip="The share of the cluster's documents that have the topic",
                ),
            ]
        )
        self.topics.select([0][: len(topics)])

    def _on_tab(self) -> None:
        self.draw(self.tabs.currentWidget())
        if self.lacks_bic:
            self.details_wanted.emit()

    def _on_click(self, name: str) -> None:
        if item := self.tree.items_by_name.get(name):
            self.tree.setCurrentItem(item)

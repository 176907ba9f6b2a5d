"""The pane that ranks the pairs of axes."""

import numpy as np
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtWidgets import QComboBox, QHBoxLayout, QLabel, QProgressBar, QVBoxLayout, QWidget
from Orange.data import Variable

from orangecontrib.orngtext.core.views import View
from orangecontrib.orngtext.tables.biplot.appearance import PALETTE
from orangecontrib.orngtext.tables.biplot.views import category_sizes, find_views
from orangecontrib.orngtext.tables.correspondence import Analysis
from orangecontrib.orngtext.widgets.base import plain_label
from orangecontrib.orngtext.widgets.biplot.job import Job
from orangecontrib.orngtext.widgets.panes.columns_model import Column
from orangecontrib.orngtext.widgets.panes.table import TablePane

_TIP = "How purely each document's neighbours share its category: 0 by chance, 1 if perfect"


class ViewsPane(QWidget):
    view_chosen = Signal(int, int)
    category_chosen = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.views: list[View] = []
        self.job = Job(self)
        self._analysis: Analysis | None = None
        self._variable: Variable | None = None
        self._largest: int | None = None
        layout, row = QVBoxLayout(self), QHBoxLayout()
        layout.setContentsMargins(4, 6, 4, 4)
        layout.addLayout(row)
        self.category = QComboBox(self, maxVisibleItems=20, minimumContentsLength=10)
        self.category.setSizeAdjustPolicy(QComboBox.AdjustToMinimumContentsLengthWithIcon)
        self.category.setToolTip("All categories from each other, or one from the rest")
        row.addWidget(QLabel("Separate:", self))
        row.addWidget(self.category, 1)
        self.caption = plain_label(self)
        self.bar = QProgressBar(self, textVisible=False, maximumHeight=6)
        self.table = TablePane(self, search_hint="")
        self.table.view.setSelectionMode(self.table.view.SelectionMode.SingleSelection)
        layout.addWidget(self.bar)
        layout.addWidget(self.table)
        self.bar.hide()

        self.category.activated.connect(self._on_category)
        self.table.selection_changed.connect(self._on_row)
        self.job.progressed.connect(self._on_progress)
        self.job.failed.connect(self._finish)

    def offer(self, analysis: Analysis | None, variable: Variable | None, category: str) -> None:
        """Get ready to rank the views of `analysis` by `variable`."""
        if analysis is self._analysis and variable is self._variable:
            return
        self.job.cancel()
        self._analysis, self._variable, self.views = analysis, variable, []
        self.table.clear()
        self.category.clear()
        sizes = {} if analysis is None or variable is None else category_sizes(analysis, variable)
        # Dozens of tiny grey categories would otherwise outvote those that the plot colours.
        self._largest = len(PALETTE) if len(sizes) > len(PALETTE) else None
        if self._largest:
            self.category.addItem(f"The {self._largest} largest categories", "")
        self.category.addItem("All categories", "")
        for name, size in sizes.items():
            self.category.addItem(f"{name} ({size:,})", name)
        self.category.setCurrentIndex(max(self.category.findData(category), 0))
        self._finish("")
        if self.isVisible():
            self.search(jump=False)

    def search(self, jump: bool = True) -> None:
        """Rank the views and, if `jump`, go to the best."""
        analysis, variable = self._analysis, self._variable
        if analysis is None:
            return
        category = self.category.currentData() or None
        largest = None if self.category.currentIndex() else self._largest

        def show(views: list[View]) -> None:
            assert variable is not None
            self.views = views
            self._finish(f"Pairs of axes, by how well they separate “{category or variable.name}”")
            axes = [f"{view.axes[0]} × {view.axes[1]}" for view in views]
            scores = np.array([view.separation for view in views])
            self.table.set_columns(
                [Column("Axes", axes), Column("Separation", scores, ".3f", True, _TIP)]
            )
            self.table.view.horizontalHeader().resizeSection(1, 190)
            if jump:
                self.table.select([0])
                self._on_row()

        self.views = []
        self.table.clear()
        self.caption.setText("Comparing the pairs of axes…")
        self.bar.show()
        self.job.start(
            lambda step: find_views(
                analysis, category, by=variable, largest=largest, progress=step
            ),
            show,
        )

    def showEvent(self, _event: object) -> None:
        if not self.views and not self.job.is_running:
            self.search(jump=False)

    def _on_progress(self, share: float) -> None:
        self.bar.setValue(round(100 * share))

    def _finish(self, caption: str) -> None:
        self.bar.hide()
        self.caption.setText(caption)

    def _on_category(self) -> None:
        self.category_chosen.emit(self.category.currentData())
        self.search()

    def _on_row(self) -> None:
        if self.table.selected:
            self.view_chosen.emit(*self.views[self.table.selected[0]].axes)

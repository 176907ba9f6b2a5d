"""The tree of clusters, with their sizes and topics."""

from collections.abc import Mapping, Sequence
from html import escape

from AnyQt.QtCore import QSignalBlocker, Qt
from AnyQt.QtGui import QColor, QIcon, QPainter, QPixmap
from AnyQt.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget
from Orange.widgets.utils.colorpalettes import LimitedDiscretePalette

from orangecontrib.orngtext.core.arrays import Ints
from orangecontrib.orngtext.core.clusters.tree import Cluster
from orangecontrib.orngtext.tables.biplot.appearance import PALETTE
from orangecontrib.orngtext.widgets.base import plain_tooltip

_NAME, _SIZE, _NEW, _TOPICS = range(4)


def colours_of(siblings: Sequence[Cluster]) -> list[QColor]:
    """The colours that the clusters have on the biplot, as far as its palette goes."""
    if len(siblings) <= len(PALETTE):
        return [QColor(*colour) for colour in PALETTE[: len(siblings)]]
    return list(LimitedDiscretePalette(len(siblings)).qcolors)


class ClusterTree(QTreeWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, alternatingRowColors=True, uniformRowHeights=True, indentation=16)
        self.items_by_name: dict[str, QTreeWidgetItem] = {}
        self.setHeaderLabels(["Cluster", "Size", "New", "Topics"])
        self.setSelectionMode(QTreeWidget.ExtendedSelection)
        self.headerItem().setToolTip(_SIZE, "Documents in the cluster")
        self.headerItem().setToolTip(_NEW, "New documents filed under the cluster")
        for column in (_NAME, _SIZE, _NEW):
            self.header().setSectionResizeMode(column, QHeaderView.ResizeToContents)
        self.show_tree(None)

    def show_tree(self, root: Cluster | None, filed: Mapping[str, Ints] | None = None) -> None:
        """Show the clusters, and how many new documents each takes. Folded ones stay folded."""
        folded = {
            (name, item.text(_SIZE), item.childCount())
            for name, item in self.items_by_name.items()
            if not item.isExpanded()
        }
        scrolled = self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self.clear()
        self.items_by_name = {}
        self.setColumnHidden(_NEW, filed is None)
        for parent in root.walk() if root else ():
            holder = self.items_by_name.get(parent.name, self.invisibleRootItem())
            for child, colour in zip(parent.children, colours_of(parent.children), strict=False):
                size, new = f"{len(child.rows):,}", f"{len(filed[child.name]):,}" if filed else ""
                item = QTreeWidgetItem(holder, [child.name, size, new, child.summary])
                item.setIcon(_NAME, _dot(colour, is_large=child.level == 1))
                item.setToolTip(_TOPICS, plain_tooltip("\n".join(t.phrase for t in child.topics)))
                for column in (_SIZE, _NEW):
                    item.setTextAlignment(column, Qt.AlignRight | Qt.AlignVCenter)
                item.setExpanded((child.name, size, len(child.children)) not in folded)
                self.items_by_name[child.name] = item
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def selected_names(self) -> list[str]:
        return [name for name, item in self.items_by_name.items() if item.isSelected()]

    def select(self, names: Sequence[str]) -> None:
        """Select these clusters, without a signal."""
        with QSignalBlocker(self):
            for name, item in self.items_by_name.items():
                item.setSelected(name in names)


def as_html(root: Cluster) -> str:
    """The tree as a table for a report."""
    rows = (
        f"<tr><td>{'&emsp;' * (c.level - 1)}{c.name}</td><td align='right'>{len(c.rows):,}</td>"
        f"<td>{escape(c.summary)}</td></tr>"
        for c in root.walk()
        if c.name
    )
    titles = "".join(f"<th align='left'>{title}</th>" for title in ("Cluster", "Size", "Topics"))
    return f"<table><tr>{titles}</tr>{''.join(rows)}</table>"


def _dot(colour: QColor, is_large: bool) -> QIcon:
    pixmap = QPixmap(32, 32)
    pixmap.fill(Qt.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.Antialiasing)
        painter.setPen(Qt.NoPen)
        painter.setBrush(colour)
        margin = 4 if is_large else 8
        painter.drawEllipse(margin, margin, 32 - 2 * margin, 32 - 2 * margin)
    return QIcon(pixmap)

"""The pane that shows documents with their key terms highlighted."""

from html import escape

from AnyQt.QtCore import QUrl
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtWidgets import QTextBrowser, QWidget

from orangecontrib.orngtext.core.biplot.labels import shortened
from orangecontrib.orngtext.tables.biplot.key_terms import Excerpt

_HIGHLIGHT = "background-color: rgba(250, 190, 50, 0.38)"


class DocumentsPane(QTextBrowser):
    document_chosen = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, openLinks=False)
        self.setToolTip("Click a name to find the document in the plot")
        self.anchorClicked.connect(self._on_link)
        self.show_excerpts([])

    def show_excerpts(self, excerpts: list[Excerpt]) -> None:
        self._excerpts = excerpts
        self._opened: set[int] = set()
        self._render()

    def _render(self) -> None:
        self.setHtml("".join(map(self._paragraph, self._excerpts)))

    def _paragraph(self, excerpt: Excerpt) -> str:
        document, is_open = excerpt.document, excerpt.document in self._opened
        text = "".join(
            f'<span style="{_HIGHLIGHT}">{escape(piece)}</span>' if odd % 2 else escape(piece)
            for odd, piece in enumerate(excerpt.whole if is_open else excerpt.pieces)
        )
        if excerpt.whole != excerpt.pieces:
            text = text.replace("\n\n", "<br>") if is_open else text
            text += f' <a href="fold:{document}">{"less" if is_open else "more"}</a>'
        style = f"color: {self.palette().text().color().name()}; text-decoration: none"
        name = f"<b>{escape(shortened(excerpt.name, 200))}</b>"
        link = f'<a href="find:{document}" style="{style}">{name}</a>'
        return f'<p style="margin: 4px 2px 12px 2px">{link}<br>{text}</p>'

    def _on_link(self, link: QUrl) -> None:
        if link.scheme() == "find":
            self.document_chosen.emit(int(link.path()))
            return
        self._opened ^= {int(link.path())}
        position = self.verticalScrollBar().value()
        self._render()
        self.verticalScrollBar().setValue(position)

"""Two texts side by side."""

from collections.abc import Iterable
from html import escape

from AnyQt.QtCore import Qt
from AnyQt.QtWidgets import QGridLayout, QLabel, QSizePolicy, QTextBrowser, QWidget

SHOWN_CHARACTERS = 5000
CUT_SHORT = "<p><i>Only the beginning is shown.</i></p>"


class TextPair(QWidget):
    """Two read-only views, each under a title."""

    def __init__(self, parent: QWidget | None = None, hint: str = "") -> None:
        super().__init__(parent)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        self.titles = [QLabel(self, textFormat=Qt.PlainText) for _ in range(2)]
        self.views = [QTextBrowser(self, openLinks=False) for _ in range(2)]
        self.views[0].setPlaceholderText(hint)
        for side, (title, view) in enumerate(zip(self.titles, self.views, strict=True)):
            title.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Fixed)
            grid.addWidget(title, 0, side)
            grid.addWidget(view, 1, side)

    def show_pair(self, titles: Iterable[str], bodies: Iterable[str]) -> None:
        """The titles are plain text and the bodies HTML."""
        for label, view, title, body in zip(self.titles, self.views, titles, bodies, strict=True):
            label.setText(" ".join(title[:200].split()))
            view.setHtml(body)

    def clear(self) -> None:
        self.show_pair(("", ""), ("", ""))


def as_html(text: str) -> str:
    """Text as typed, in which only a blank line breaks the flow."""
    return escape(text).replace("\n\n", "<br><br>")


def beginning(text: str) -> tuple[str, str]:
    """As much of a text as is shown, and the HTML to put after it."""
    if len(text) <= SHOWN_CHARACTERS:
        return text, ""
    space = text.rfind(" ", SHOWN_CHARACTERS - 100, SHOWN_CHARACTERS)
    return text[: space if space > 0 else SHOWN_CHARACTERS], CUT_SHORT

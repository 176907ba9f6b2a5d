"""What the readers of marked-up text share: which tags part words, and text in paragraphs."""

BLOCK_TAGS = frozenset(
    """abstract address article aside blockquote body button caption center dateline dd details div
    dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header headline hr item
    legend li main nav ol option p para paragraph pre section subtitle summary table td text th
    title tr ul""".split()  # noqa: SIM905
)
INLINE_TAGS = frozenset(("b", "em", "font", "hi", "i", "span", "strong", "sub", "sup", "u"))


class Paragraphs:
    """Text as it is gathered. A blank line parts paragraphs, so that no phrase spans two."""

    def __init__(self) -> None:
        self._finished: list[str] = []
        self._pieces: list[str] = []
        self.add = self._pieces.append

    def new_paragraph(self) -> None:
        if paragraph := "".join(self._pieces).strip():
            self._finished.append(paragraph)
        self._pieces.clear()

    def text(self) -> str:
        self.new_paragraph()
        return "\n\n".join(self._finished)

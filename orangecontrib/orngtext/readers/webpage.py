"""HTML and Markdown, as the text that a reader would see."""

import re
from typing import Any

from ..progress import Progress
from . import limits
from .documents import Documents, Options
from .markup import BLOCK_TAGS, Paragraphs
from .plain import check_size, from_text
from .source import FileError, Source, damage_reported
from .text import decode

_UNSEEN = frozenset(("script", "style", "template", "noscript", "svg", "select", "nav", "rt", "rp"))
_FRONT_MATTER = re.compile(r"\A\s*(---|\+{3})\s*\n(?=[\w-]+ ?[:=]).*?\n(?:\1|\.{3})[ \t]*\n", re.S)
# Mentioned within a sentence, these tags are never closed, and would hide all that follows.
_MENTIONED = re.compile(r"(?<=[^\s>] )<(?=(?:script|style|title|textarea|iframe)>)", re.IGNORECASE)


def read_html(source: Source, options: Options, _progress: Progress) -> Documents:
    check_size(source.name, source.size)
    decoded = decode(source, options.encoding)
    return from_text(source, _visible_text(source, decoded.text), options, decoded.encoding)


def read_markdown(source: Source, options: Options, _progress: Progress) -> Documents:
    from cmarkgfm import cmark

    check_size(source.name, source.size)
    decoded = decode(source, options.encoding)
    # "Unsafe" keeps the text within HTML tags. The result is never shown as HTML.
    flags = cmark.Options.CMARK_OPT_UNSAFE | cmark.Options.CMARK_OPT_HARDBREAKS
    with damage_reported(source.name, "Markdown"):
        markup = cmark.markdown_to_html_with_extensions(
            _FRONT_MATTER.sub("", decoded.text), flags, ["table", "strikethrough"]
        )
    markup = _MENTIONED.sub("&lt;", markup)
    return from_text(source, _visible_text(source, markup), options, decoded.encoding)


def _visible_text(source: Source, markup: str) -> str:
    from lxml import etree

    page = _Page(source.name)
    parser = etree.HTMLParser(target=page, encoding="utf-8", no_network=True, huge_tree=True)
    with damage_reported(source.name, "HTML"):
        return etree.fromstring(markup.encode() or b" ", parser)


class _Page:
    """The parser's target. It builds no tree, so tags that are never closed cost little."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.paragraphs = Paragraphs()
        self.line: list[str] = []
        self.depth = self.unseen = self.preformatted = 0

    def start(self, tag: str, _attributes: Any) -> None:
        self.cross(tag, 1)
        if self.depth > limits.HTML_NESTING:
            reason = f"elements are nested over {limits.HTML_NESTING:,} deep. Save it as text."
            raise FileError(self.name, reason)

    def end(self, tag: str) -> None:
        self.cross(tag, -1)

    def cross(self, tag: str, step: int) -> None:
        if tag in BLOCK_TAGS:
            self.end_line()
            self.paragraphs.new_paragraph()
        elif tag == "br" and step > 0:
            self.end_line()
        self.depth += step
        self.unseen += step * (tag in _UNSEEN)
        self.preformatted += step * (tag == "pre")

    def data(self, text: str) -> None:
        if not self.unseen:
            self.line.append(text)

    def end_line(self) -> None:
        text = "".join(self.line)
        self.paragraphs.add((text if self.preformatted else " ".join(text.split())) + "\n")
        self.line.clear()

    def close(self) -> str:
        self.end_line()
        return self.paragraphs.text()

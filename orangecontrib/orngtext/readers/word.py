"""Word documents: the body, with its tables and text boxes, and then the notes."""

import re
from typing import Any

from ..progress import Progress
from .documents import Documents, Options
from .plain import check_size, from_text
from .source import FileError, Source, damage_reported, members

_KIND = "a Word document (.docx)"
_PARTS = (r"word/document\d*\.xml", r"word/footnotes\.xml", r"word/endnotes\.xml")
_MARKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "p": "\n\n"}
# Copies for old programs, tracked deletions, tab stops, and pronunciation guides.
_UNSEEN = ("{*}Fallback", "{*}del", "{*}moveFrom", "{*}tabs", "{*}rt")


def read_word(source: Source, options: Options, progress: Progress) -> Documents:
    files = members(source, _KIND)
    parts = [[files[path] for path in files if re.fullmatch(part, path)] for part in _PARTS]
    if not parts[0]:
        raise FileError(source.name, f"is not {_KIND}. Save it as one.")
    texts = []
    for part in (found[0] for found in parts if found):
        progress(0)
        check_size(source.name, part.size)
        data = part.read()
        with damage_reported(source.name, _KIND):
            texts.append(_text(_parsed(data)))
    paragraphs = filter(None, map(str.strip, "".join(texts).split("\n\n")))
    return from_text(source, "\n\n".join(paragraphs), options)


def _parsed(data: bytes) -> Any:
    from lxml import etree

    # The parser's own limit on nesting is ours.
    parser = etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False)
    root = etree.fromstring(data, parser)
    if root.getroottree().docinfo.doctype:
        raise ValueError("Word writes no DTD")
    etree.strip_elements(root, *_UNSEEN)
    return root


def _text(root: Any) -> str:
    pieces = []
    for element in root.iter("{*}t", *(f"{{*}}{tag}" for tag in _MARKS)):
        pieces.append(_MARKS.get(element.tag.rpartition("}")[2]) or element.text or "")
    return "".join(pieces)

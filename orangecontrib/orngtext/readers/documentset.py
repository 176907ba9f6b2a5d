"""DocumentSet XML: a <set> of <document>s, each with <categories> and a <content>."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from html.entities import html5
from xml.parsers import expat

from ..errors import choose
from ..progress import Progress
from . import limits
from .documents import Documents, Options
from .grid import check_shape
from .markup import BLOCK_TAGS, INLINE_TAGS, Paragraphs
from .source import FileError, Source
from .text import decode

TAGS = ("set", "document", "categories", "category", "content")

_CODES = expat.errors.codes
_UNCLOSED = {
    _CODES[expat.errors.XML_ERROR_TAG_MISMATCH],
    _CODES[expat.errors.XML_ERROR_NO_ELEMENTS],
}
_UNESCAPED = {
    _CODES[expat.errors.XML_ERROR_INVALID_TOKEN],
    _CODES[expat.errors.XML_ERROR_UNDEFINED_ENTITY],
}


def read_documentset(source: Source, options: Options, progress: Progress) -> Documents:
    """A document for each <document>. Its other elements and attributes become columns."""
    decoded = decode(source, options.encoding)
    parser = _Parser(source.name, options)
    found = parser.parse(decoded.text, progress)
    if not any(document.has_content for document in found):
        missing = "content" if found else "document"
        raise FileError(
            source.name,
            f"has no <{parser.tags[missing]}> element. If it goes by another name, "
            f"give that name for the tag '{missing}'.",
        )
    headings = dict.fromkeys(heading for document in found for heading in document.fields)
    check_shape(source, len(found), len(headings), sum(len(d.fields) for d in found))
    return Documents(
        names=[d.name or f"{source.stem} {number}" for number, d in enumerate(found, 1)],
        texts=[document.content.text() for document in found],
        categories=[tuple(dict.fromkeys(filter(None, d.categories))) for d in found],
        columns={h: [", ".join(d.fields.get(h, ())) for d in found] for h in headings},
        encodings=(decoded.encoding,),
    )


@dataclass
class _Document:
    name: str
    has_content: bool = False
    content: Paragraphs = field(default_factory=Paragraphs)
    categories: list[str] = field(default_factory=list)
    fields: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))


@dataclass(slots=True)
class _Element:
    """An open element. `role` is one of TAGS, or inner, field, outside or ignored."""

    tag: str
    line: int
    role: str
    text: Paragraphs | None


class _Parser:
    """Expat's handlers. Expat opens no file by itself, and no handler here does."""

    def __init__(self, name: str, options: Options) -> None:
        self.name = name
        self.tags = {tag: tag for tag in TAGS}
        for standard, own in (options.tags or {}).items():
            self.tags[choose("tag", standard, {tag: tag for tag in TAGS})] = own
        self.roles = {_local(own): standard for standard, own in self.tags.items()}
        self.roles |= {_local(own): role.lower() for role, own in (options.tags or {}).items()}
        ignored = options.do_not_parse
        self.ignored = {_local(tag) for tag in ([ignored] if isinstance(ignored, str) else ignored)}
        self.documents: list[_Document] = []
        self.open = [_Element("", 0, "outside", None)]
        self.just_closed = False
        self.lines_above = self.room = 0
        self.expat = expat.ParserCreate()
        self.expat.buffer_text = True
        self.expat.StartElementHandler = self.start
        self.expat.EndElementHandler = self.end
        self.expat.CharacterDataHandler = self.characters
        self.expat.EntityDeclHandler = self.declare_entity
        self.expat.SkippedEntityHandler = self.undeclared_entity
        self.expat.specified_attributes = True

    def parse(self, text: str, progress: Progress) -> list[_Document]:
        markup = text.lstrip()
        self.lines_above = text.count("\n", 0, len(text) - len(markup))
        self.room = len(markup) + limits.DOCUMENT_SIZE
        if not markup.startswith("<"):
            raise FileError(self.name, "is not XML. Choose another format.", self.lines_above + 1)
        step = 4 * limits.MB
        try:
            for start in range(0, len(markup), step):
                progress(start / len(markup))
                self.expat.Parse(markup[start : start + step], False)
            self.expat.Parse("", True)
        except expat.ExpatError as error:
            raise self.malformed(error.code) from None
        return self.documents

    @property
    def line(self) -> int:
        return self.expat.CurrentLineNumber + self.lines_above

    def malformed(self, code: int) -> FileError:
        last = self.open[-1]
        if code in _UNCLOSED and last.tag:
            return FileError(self.name, f"<{last.tag}> is never closed.", last.line)
        advice = " In text, write & as &amp; and < as &lt;." if code in _UNESCAPED else ""
        return FileError(self.name, f"XML error: {expat.ErrorString(code)}.{advice}", self.line)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self.open) > limits.XML_NESTING:
            reason = f"elements are nested over {limits.XML_NESTING} deep. Close or remove some."
            raise FileError(self.name, reason, self.line)
        parent, local = self.open[-1], _local(tag)
        role, text = self.roles.get(local), None
        if parent.role == "ignored" or local in self.ignored:
            role = "ignored"
            if parent.text is not None:
                parent.text.add(" ")
        elif role == "document":
            if parent.role != "outside":
                raise FileError(self.name, f"<{parent.tag}> is never closed.", parent.line)
            self.start_document(attributes)
        elif parent.role == "outside":
            if role == "content":
                reason = (
                    f"<{tag}> is outside any <{self.tags['document']}>. If documents go by "
                    "another name, give that name for the tag 'document'."
                )
                raise FileError(self.name, reason, self.line)
            role = "outside"
        elif role == "content":
            self.documents[-1].has_content = True
            text = self.documents[-1].content
            text.new_paragraph()
        elif role in ("category", "categories"):
            text = Paragraphs()
        elif parent.role in ("content", "inner", "category") and parent.text is not None:
            role, text = "inner", parent.text
            self.separate(text, local)
        else:
            role, text = "field", Paragraphs()
        self.open.append(_Element(tag, self.line, role or "", text))
        self.just_closed = False

    def start_document(self, attributes: dict[str, str]) -> None:
        values = {_local(key): value.strip() for key, value in attributes.items()}
        document = _Document(values.pop("id", "") or values.pop("name", ""))
        document.categories.append(values.pop(_local(self.tags["category"]), ""))
        for key, value in values.items():
            document.fields[key].append(value)
        self.documents.append(document)

    def separate(self, text: Paragraphs, tag: str) -> None:
        if tag in BLOCK_TAGS:
            text.new_paragraph()
        elif tag == "br":
            text.add("\n")
        elif self.just_closed and tag not in INLINE_TAGS:  # As in <w>red</w><w>wine</w>.
            text.add(" ")

    def end(self, tag: str) -> None:
        element = self.open.pop()
        self.just_closed = True
        if element.text is None or element.role == "content":
            return
        if element.role == "inner":
            if _local(tag) in BLOCK_TAGS:
                element.text.new_paragraph()
        elif element.role != "field":
            self.documents[-1].categories.append(" ".join(element.text.text().split()))
        elif value := element.text.text():
            self.documents[-1].fields[_local(tag)].append(value)

    def characters(self, data: str) -> None:
        self.room -= len(data)
        if self.room < 0:
            reason = "its entities add too much text. Put their text in their places."
            raise FileError(self.name, reason, self.line)
        self.just_closed = False
        element = self.open[-1]
        if element.text is not None:
            element.text.add(data)
        elif element.role == "document" and not data.isspace():
            self.documents[-1].fields["other text"].append(data.strip())

    def declare_entity(
        self, entity: str, _is_parameter: bool, value: str | None, *_: object
    ) -> None:
        if value is None:
            problem = "refers to another file, which is never opened"
        elif len(value) > limits.ENTITY_SIZE or re.search("&[^#]", value):
            problem = f"holds other entities or over {limits.ENTITY_SIZE} characters"
        else:
            return
        reason = f"the entity &{entity}; {problem}. Put its text in its place."
        raise FileError(self.name, reason, self.line)

    def undeclared_entity(self, entity: str, is_parameter: bool) -> None:
        """An entity of an external DTD, which is not read. HTML's are the usual ones."""
        if is_parameter:
            return
        if f"{entity};" not in html5:
            reason = (
                f"the entity &{entity}; is not defined in this file. Put its text in its place."
            )
            raise FileError(self.name, reason, self.line)
        self.characters(html5[f"{entity};"])


def _local(tag: str) -> str:
    return tag.rpartition(":")[2].lower()

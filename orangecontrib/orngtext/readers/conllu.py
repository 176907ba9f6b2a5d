"""CoNLL-U: sentences with a word on each line, as treebanks and parsers write them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..errors import choose
from ..progress import Progress
from .documents import Documents, Options
from .source import FileError, Source
from .text import decode

PARSE = "parse"
"""The column of parses: each sentence's lines of words, and a blank line between sentences."""

FIELDS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
_COMMENT = re.compile(r"#\s*(newdoc|newpar|text)(?:\s+id)?\s*(?:=(.*))?$")
_ID = re.compile(r"([0-9]{1,9})(?:([-.])([0-9]{1,9}))?")
_LINES_AT_ONCE = 50_000


@dataclass
class _Sentence:
    """`spelled` is the number of the last word that `written` covers."""

    comments: dict[str, str] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)
    written: list[str] = field(default_factory=list)
    spelled: int = 0
    farthest_head: int = 0

    def add(self, line: str) -> None:
        """Take a word's line. A `ValueError` says what is wrong with it."""
        cells = [cell.strip() or "_" for cell in line.strip().split("\t")]
        cells = cells if len(cells) > 1 else line.split()
        # Empty last fields go with the trailing tabs. A range of words needs only two.
        if not FIELDS.index("DEPS" if cells[0].isdigit() else "LEMMA") <= len(cells) <= len(FIELDS):
            raise ValueError(f"a word needs 10 fields with tabs between them, not {len(cells)}.")
        cells += "_" * (len(FIELDS) - len(cells))
        if not (match := _ID.fullmatch(cells[0])):
            raise ValueError(f"the ID '{cells[0][:20]}' is not a word's number.")
        number, kind, head = int(match[1]), match[2], cells[6]
        if kind == ".":  # A word that is understood but not written.
            return
        if number != len(self.lines) + 1:
            raise ValueError(
                f"word {len(self.lines) + 1} is due, not {cells[0]}. "
                "Number the words in order, and leave a blank line between sentences."
            )
        if number > self.spelled:
            self.written.append(cells[1] + " " * ("SpaceAfter=No" not in cells[9].split("|")))
            self.spelled = int(match[3] or number)
        if kind is None:
            if head != "_" and not (head.isdecimal() and len(head) < 10):
                raise ValueError(f"the HEAD '{head[:20]}' is not a word's number.")
            self.farthest_head = max(self.farthest_head, 0 if head == "_" else int(head))
            self.lines.append("\t".join(cells))

    @property
    def text(self) -> str:
        return self.comments.get("text") or "".join(self.written).strip()


def read_conllu(source: Source, options: Options, progress: Progress) -> Documents:
    """A document for each `# newdoc`; with `split`, for each `# newpar` or each sentence."""
    decoded = decode(source, options.encoding)
    split = options.split and choose("split", options.split, {x: x for x in ("line", "paragraph")})
    names: list[str] = []
    texts: list[list[str]] = []
    parses: list[list[str]] = []
    has_paragraphs, document, parts = "newpar" in decoded.text, source.stem, 0
    for sentence in _sentences(source.name, decoded.text, progress):
        if is_new := "newdoc" in sentence.comments:
            document = sentence.comments["newdoc"] or f"{source.stem} {len(names) + 1}"
            parts = 0
        # Without marks each sentence is a paragraph, so that no phrase runs on from a headline.
        is_paragraph = "newpar" in sentence.comments or not has_paragraphs
        if is_new or not names or split == "line" or (split and is_paragraph):
            parts += 1
            names.append(f"{document} {parts}" if split else document)
            texts.append([])
            parses.append([])
        texts[-1] += ["\n\n" if is_paragraph else " ", sentence.text]
        parses[-1].append("\n".join(sentence.lines))
    return Documents(
        names,
        ["".join(pieces[1:]) for pieces in texts],
        [()] * len(names),
        {PARSE: ["\n\n".join(sentences) for sentences in parses]},
        {PARSE: "text"},
        (decoded.encoding,),
    )


def _sentences(name: str, text: str, progress: Progress) -> Iterator[_Sentence]:
    lines = [*text.split("\n"), ""]
    sentence = _Sentence()
    for number, line in enumerate(lines, 1):
        if number % _LINES_AT_ONCE == 0:
            progress(number / len(lines))
        line = line.strip()
        if line.startswith("#"):
            if match := _COMMENT.match(line):
                sentence.comments[match[1]] = (match[2] or "").strip()
        elif line:
            try:
                sentence.add(line)
            except ValueError as error:
                raise FileError(name, str(error), number) from None
        elif sentence.lines:
            if sentence.farthest_head > len(sentence.lines):
                reason = (
                    f"the sentence ends after {len(sentence.lines)} words, but one has the HEAD "
                    f"{sentence.farthest_head}. Restore the missing words, or correct the HEAD."
                )
                raise FileError(name, reason, number - 1)
            yield sentence
            sentence = _Sentence()

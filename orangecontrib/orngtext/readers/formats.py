"""The table of formats. A new format is a new module and a new row."""

from dataclasses import dataclass

from . import reuters
from .collection import Reader
from .conllu import read_conllu
from .delimited import read_delimited
from .documentset import read_documentset
from .pdf import read_pdf
from .plain import read_plain
from .records import read_records
from .source import split_name
from .spreadsheet import read_spreadsheet
from .webpage import read_html, read_markdown
from .word import read_word


@dataclass(frozen=True)
class Format:
    """A kind of file.

    `holds` is "text" (one document, which can be split), "table" (a document a row) or "set"
    (documents in a structure of its own). `companions` are patterns for the files that come with
    it in a folder and are no documents.
    """

    title: str
    suffixes: tuple[str, ...]
    read: Reader
    holds: str
    companions: tuple[str, ...] = ()


FORMATS = {
    "text": Format("Plain text", (".txt", ".text"), read_plain, "text"),
    "markdown": Format("Markdown", (".md", ".markdown"), read_markdown, "text"),
    "html": Format("HTML", (".html", ".htm", ".xhtml"), read_html, "text"),
    "word": Format("Word", (".docx", ".docm"), read_word, "text"),
    "pdf": Format("PDF", (".pdf",), read_pdf, "text"),
    "csv": Format("CSV, TSV or .tab", (".csv", ".tsv", ".tab"), read_delimited, "table"),
    "excel": Format("Excel", (".xlsx", ".xlsm", ".xls"), read_spreadsheet, "table"),
    "json": Format("JSON Lines or JSON", (".jsonl", ".ndjson", ".json"), read_records, "table"),
    "xml": Format("DocumentSet XML", (".xml",), read_documentset, "set"),
    "reuters": Format("Reuters SGML", (".sgm",), reuters.read_reuters, "set", reuters.COMPANIONS),
    "conllu": Format("CoNLL-U", (".conllu",), read_conllu, "text"),
}

LIST = "list"
"""Not a format of documents, but a file that names other files."""

TITLES = {**{name: kind.title for name, kind in FORMATS.items()}, LIST: "List of files"}
BY_SUFFIX = {suffix: name for name, kind in FORMATS.items() for suffix in kind.suffixes}
BY_SUFFIX |= {".lst": LIST, ".list": LIST}
SUFFIXES = (*BY_SUFFIX, ".zip")

OTHER_PROGRAMS = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages", ".epub"), ".docx or .txt"),
    **dict.fromkeys((".ods", ".xlsb", ".numbers", ".sav", ".dta", ".pkl"), ".xlsx or .csv"),
    **dict.fromkeys((".tar", ".tgz", ".rar"), ".zip"),
}
"""Formats that are not read, with what to save them as."""


def format_of(name: str) -> str | None:
    """The format that a file's name points to. A name without a suffix is plain text."""
    suffix = split_name(name)[1]
    return BY_SUFFIX.get(suffix) if suffix else "text"

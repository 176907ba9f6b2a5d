"""The table of formats, and reading a path by it. A new format is a new row."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatch
from pathlib import Path

from ..errors import choose
from ..progress import Progress, silent, stage
from . import reuters
from .collection import Entry, Reader, archive_entries, folder_entries, read_entries
from .conllu import read_conllu
from .delimited import read_delimited
from .documents import Documents, Options
from .documentset import read_documentset
from .listing import list_entries, looks_like_list
from .plain import check_size, read_plain
from .source import FileError, PathLike, Source, on_disk, split_name, system_errors_reported


@dataclass(frozen=True)
class Format:
    """A kind of file.

    `holds` is "text" (one document, which can be split), "table" (a document a row), "set"
    (documents in a structure of its own) or "files". `companions` are patterns for the files that
    come with it in a folder and are no documents.
    """

    title: str
    suffixes: tuple[str, ...]
    read: Reader
    holds: str
    companions: tuple[str, ...] = ()


def _read_list(source: Source, options: Options, progress: Progress) -> Documents:
    def read(file: Source, options: Options, progress: Progress) -> Documents:
        kind = FORMATS[format_of(file.name) or "text"]
        return _read_file(FORMATS["text"] if kind.holds == "files" else kind, file, options, progress)

    entries = list_entries(source, options.encoding, frozenset(_by_suffix()))
    return read_entries(entries, read, options, progress)


def _read_archive(source: Source, options: Options, progress: Progress) -> Documents:
    return _read_files(archive_entries(source), None, options, progress)[0]


FORMATS = {
    "text": Format("Plain text", (".txt", ".text"), read_plain, "text"),
    "csv": Format("CSV, TSV or Orange table", (".csv", ".tsv", ".tab"), read_delimited, "table"),
    "xml": Format("DocumentSet XML", (".xml",), read_documentset, "set"),
    "reuters": Format(
        "Reuters SGML", (".sgm", ".sgml"), reuters.read_reuters, "set", reuters.COMPANIONS
    ),
    "conllu": Format("CoNLL-U", (".conllu",), read_conllu, "text"),
    "list": Format("List of files with categories", (".lst", ".list"), _read_list, "files"),
    "zip": Format("Zip archive", (".zip",), _read_archive, "files"),
}


@dataclass(frozen=True)
class Reading:
    """Documents, and the names of the formats that they came in."""

    documents: Documents
    formats: tuple[str, ...]


def format_of(name: str) -> str | None:
    """The format that a file's name points to. A name without a suffix is plain text."""
    suffix = split_name(name)[1]
    return _by_suffix().get(suffix) if suffix else "text"


def _by_suffix() -> dict[str, str]:
    return {suffix: name for name, kind in FORMATS.items() for suffix in kind.suffixes}


def read_path(
    path: PathLike, format: str | None, options: Options, progress: Progress = silent
) -> Reading:
    """The documents of a file or folder. There is at least one."""
    if format is not None:
        format = choose("format", format, {name: name for name in FORMATS})
    if not str(path):
        raise FileError("The path", "is empty. Give a file or a folder.")
    path = Path(path).expanduser()
    with system_errors_reported(str(path)):
        is_folder = path.is_dir()
    if is_folder:
        entries = folder_entries(path, stage(progress, 0, 0))
        documents, formats = _read_files(entries, format, options, progress)
    else:
        source = on_disk(path)
        if not source.size:
            raise FileError(source.name, "is empty.")
        if source.suffix == ".zip" or format == "zip":
            documents, formats = _read_files(archive_entries(source), format, options, progress)
        else:
            format = format or _guess(source, options)
            documents, formats = _read_file(FORMATS[format], source, options, progress), (format,)
            if FORMATS[format].holds == "text" and not any(documents.texts):
                raise FileError(source.name, "is empty.")
    if not len(documents):
        reasons = "".join(f"\n{file.name}: {file.reason}" for file in documents.skipped[:5])
        kind = f"{FORMATS[format].title} " if format and is_folder else ""
        raise FileError(path.name or str(path), f"has no {kind}documents to read.{reasons}")
    return Reading(documents, formats)


def _guess(source: Source, options: Options) -> str:
    format = format_of(source.name) or "text"
    if format == "text" and not options.split and looks_like_list(source, options.encoding):
        return "list"
    return format


def _read_file(kind: Format, source: Source, options: Options, progress: Progress) -> Documents:
    documents = kind.read(source, options, progress)
    check_size(source.name, max(map(len, documents.texts), default=0))
    return documents


def _read_files(
    entries: Sequence[Entry], format: str | None, options: Options, progress: Progress
) -> tuple[Documents, tuple[str, ...]]:
    """The files of a folder or archive. A `format` is for its own files and for unknown ones."""
    if format and FORMATS[format].holds == "files":
        format = None
    present = {format} if format else {format_of(entry.path) for entry in entries}
    companions = [pattern for name in present if name for pattern in FORMATS[name].companions]
    entries = [e for e in entries if not any(fnmatch(_base(e), p) for p in companions)]
    has_texts = any(
        FORMATS[name].holds == "text" and not _base(entry).startswith(("readme", "licen"))
        for entry in entries
        if (name := format_of(entry.path))
    )
    used: dict[str, None] = {}

    def read(source: Source, options: Options, progress: Progress) -> Documents:
        name = format_of(source.name) or format
        if format and name == "text":
            name = format if FORMATS[format].holds != "set" else name
        if name is None:
            reason = f"{source.suffix} is not a known format. Choose a format to read it as."
            raise FileError(source.name, reason)
        kind = FORMATS[name]
        if format and name != format:
            raise FileError(source.name, f"is not of the chosen format, {FORMATS[format].title}.")
        if kind.holds == "files" or (kind.holds == "table" and has_texts and not format):
            raise FileError(source.name, "is a table or list among texts. Open it by itself.")
        documents = _read_file(kind, source, options, progress)
        used[name] = None
        return documents

    documents = read_entries(entries, read, options, progress)
    return replace(documents), tuple(used)


def _base(entry: Entry) -> str:
    return entry.path.rpartition("/")[2].lower()

"""The SGML files of the Reuters-21578 collection."""

import html
import re

from ..progress import Progress
from .documents import Documents, Options
from .source import FileError, Source
from .text import decode

COMPANIONS = ("readme*", "*.dtd", "all-*-strings.lc.txt", "cat-descriptions_*", "feldman-cia-*")
"""The files that are distributed with the stories."""

_MONTHS = ("JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC")
_MONTH_NUMBERS = {month: f"{number:02}" for number, month in enumerate(_MONTHS, 1)}
_DATE = re.compile(rf"<DATE>\s*(\d\d?)-({'|'.join(_MONTHS)})-(\d{{4}})(?: +(\d\d:\d\d:\d\d))?")
_CONTROL_REFERENCE = re.compile(r"&#(?:[0-8]|1[124-9]|2\d|3[01]|127);")
_KINDS = {"title": "text", "date": "time", "split": "category", "places": "text"}


def read_reuters(source: Source, options: Options, _progress: Progress) -> Documents:
    """A document for each story, named by its NEWID, with its topics as categories."""
    decoded = decode(source, options.encoding)
    before, *stories = decoded.text.split("<REUTERS")
    if not stories:
        raise FileError(source.name, "has no <REUTERS> story. Choose another format.")
    names, texts, topics = [], [], []
    columns: dict[str, list[str]] = {heading: [] for heading in _KINDS}
    for number, story in enumerate(stories):
        if story.rfind("</REUTERS>") < 0:
            line = "".join([before, *stories[:number]]).count("\n") + 1
            raise FileError(source.name, "<REUTERS> is never closed.", line)
        head, _, content = story.partition("<TEXT")
        title = _plain(_between(content, "<TITLE>", "</TITLE>"))
        names.append(_between(head, 'NEWID="', '"') or f"{source.stem} {number + 1}")
        texts.append(_text(title, content))
        topics.append(_items(_between(head, "<TOPICS>", "</TOPICS>")))
        columns["title"].append(title)
        columns["date"].append(_date(head))
        columns["split"].append(_modapte_split(head))
        columns["places"].append(", ".join(_items(_between(head, "<PLACES>", "</PLACES>"))))
    return Documents(names, texts, topics, columns, _KINDS, (decoded.encoding,))


def _between(text: str, opening: str, closing: str) -> str:
    return text.partition(opening)[2].partition(closing)[0]


def _items(markup: str) -> tuple[str, ...]:
    items = markup.replace("</D>", " ").replace("<D>", " ").split()
    return tuple(dict.fromkeys(items))


def _text(title: str, content: str) -> str:
    dateline = _plain(_between(content, "<DATELINE>", "</DATELINE>"))
    body = _plain(_between(content, "<BODY>", "</BODY>").removesuffix("&#3;"))
    # An unprocessed story has no parts. A brief one has a title, and filler in place of a body.
    return "\n\n".join(filter(None, (title, dateline, body))) or _plain(
        _between(content, ">", "</TEXT>")
    )


def _plain(markup: str) -> str:
    if "&" in markup:
        markup = html.unescape(_CONTROL_REFERENCE.sub("", markup))
    return markup.strip()


def _date(head: str) -> str:
    if not (match := _DATE.search(head)):
        return ""
    day, month, year, time = match.groups("00:00:00")
    return f"{year}-{_MONTH_NUMBERS[month]}-{day:0>2} {time}"


def _modapte_split(head: str) -> str:
    if 'TOPICS="YES"' not in head:
        return "unused"
    return {"TRAIN": "train", "TEST": "test"}.get(_between(head, 'LEWISSPLIT="', '"'), "unused")

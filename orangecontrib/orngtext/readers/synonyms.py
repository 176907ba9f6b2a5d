"""Users' lists of known synonyms."""

import re

from .source import PathLike
from .text import read_word_list

_SEPARATORS = re.compile(r"[\t,;|:]")


def read_synonyms(path: PathLike) -> list[list[str]]:
    """Each line's word and then its synonyms. Any of tab , ; | : parts them. No header is kept."""
    lines = (
        [word for cell in _SEPARATORS.split(line) if (word := cell.strip(' "\xa0'))]
        for line in read_word_list(path)
    )
    rows = [words for words in lines if len(words) > 1]
    has_header = bool(rows) and rows[0][1].casefold().startswith("synonym")
    return rows[has_header:]

"""What a word is: the rules that cut text into words, punctuation and space."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex

from orangecontrib.orngtext.core.arrays import Mask

SEPARATOR = "\0"
"""Always a piece of its own, so that many short texts can be split in one call."""

LETTER_OR_DIGIT = r"[\p{L}\p{N}]"
"""What makes a piece a word, for `regex` and for RE2."""

_HAN = regex.compile(r"\p{Han}")
_LETTER_OR_DIGIT = regex.compile(LETTER_OR_DIGIT)
_INVISIBLE = r"\p{Cc}\p{Cf}\p{Zs}\u2028"
_SPACE = regex.compile(rf"[{_INVISIBLE}]")
_BLANK_LINE = regex.compile(r"(?>\r\n?|\n)[ \t]*+[\r\n]|\f")

_START = r"[[\p{L}\p{N}]--\p{Han}]"
_BODY = r"[[\p{L}\p{M}\p{N}\xad\u200c\u200d\u2060]--\p{Han}]"
_LETTER = r"[\p{L}--\p{Han}]\p{M}*+"
_APOSTROPHE = "['’]"
_JOINER = r"['’\-\u2010\u2011]"
_DOTTED = rf"{_LETTER}(?:\.{_LETTER})+(?!{_BODY})\.?"
_RUN = rf"{_START}{_BODY}*+(?:(?<=\d)[.,]\d{_BODY}*+)*+"
_PART = f"(?>{_DOTTED}|{_RUN})"
_KINDS = (
    rf"[[{_INVISIBLE}]--\0]++",
    f"{_PART}(?:{_JOINER}{_PART})*+",
    r"\p{Han}++",
    rf"[^\p{{L}}\p{{N}}{_INVISIBLE}]++",
    SEPARATOR,
)

_LIGATURES = "ﬀﬁﬂﬃﬄﬅﬆĲĳǄǅǆǇǈǉǊǋǌ"
_PLAIN = {"’": "'", "ʼ": "'", "\u2010": "-", "\u2011": "-", "\xad": "", "\u2060": "", "\ufeff": ""}
_PLAIN |= {ligature: unicodedata.normalize("NFKC", ligature) for ligature in _LIGATURES}
_TYPOGRAPHIC = regex.compile(f"[{''.join(_PLAIN)}]")


def normalise(text: str) -> str:
    """One spelling for what only typography tells apart."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _TYPOGRAPHIC.sub(lambda match: _PLAIN[match[0]], text))


def is_word(piece: str) -> bool:
    """Whether a piece of text is a word, and not punctuation or space."""
    return piece[:1].isalnum() or _LETTER_OR_DIGIT.search(piece) is not None


def are_numbers(words: Sequence[str]) -> Mask:
    """Which words have digits and no letter."""
    return np.array(pc.match_substring_regex(pa.array(words, pa.large_string()), r"^\PL*\pN\PL*$"))


def has_han(text: str) -> bool:
    """Whether a text has Chinese characters."""
    return not text.isascii() and _HAN.search(text) is not None


def is_space(piece: str) -> bool:
    """Whether one of a splitter's pieces is white space or otherwise invisible."""
    return _SPACE.match(piece) is not None


def has_blank_line(space: str) -> bool:
    """Whether white space ends a paragraph."""
    return _BLANK_LINE.search(space) is not None


@dataclass(frozen=True)
class Splitter:
    """The word rules of one language.

    `elisions` split off with their apostrophe, `abbreviations` keep their dot, and `segment`
    cuts runs of Han characters into words, leaving a `SEPARATOR` between runs a piece of its own.
    No rule looks past white space.
    """

    elisions: tuple[str, ...] = ()
    abbreviations: frozenset[str] = frozenset()
    segment: Callable[[str], list[str]] | None = None

    def __call__(self, text: str) -> list[str]:
        """The words, punctuation and spaces of a text. Joined, they are the text again."""
        pieces: list[str] = _pattern(self.elisions, self.abbreviations).findall(text)
        if self.segment is None or not has_han(text):
            return pieces
        return [
            word
            for piece in pieces
            for word in (self.segment(piece) if _HAN.match(piece) else (piece,))
        ]

    def spelling_matters(self) -> str | None:
        """An RE2 pattern for text that may split otherwise when its ASCII letters are changed."""
        cases = [rf"\pL{_APOSTROPHE}"] if self.elisions else []
        if self.abbreviations:
            forms = "|".join(rf"\Q{form}\E" for form in _spellings(self.abbreviations))
            cases.append(rf"(^|[^a-zA-Z])({forms})\.")
        return "|".join(cases) or None


@cache
def _pattern(elisions: tuple[str, ...], abbreviations: frozenset[str]) -> regex.Pattern[str]:
    branches = []
    if elisions:
        branches.append(rf"(?i:{_any_of(elisions)}){_APOSTROPHE}(?={_START})")
    if abbreviations:
        forms = _any_of(_spellings(abbreviations))
        branches.append(rf"(?={_BODY}++\.)(?:{forms})\.(?!{_LETTER}\.)")
    return regex.compile("|".join([*branches, *_KINDS]), regex.V1)


def _spellings(abbreviations: frozenset[str]) -> list[str]:
    cased = {form for a in abbreviations for form in (a, a[0].upper() + a[1:], a.upper())}
    return sorted(cased | {unicodedata.normalize("NFD", form) for form in cased})


def _any_of(strings: Iterable[str]) -> str:
    """A pattern for any of the strings, longest first, grouped by first letter for speed."""
    endings: dict[str, list[str]] = {}
    for string in sorted(strings, key=len, reverse=True):
        endings.setdefault(string[0], []).append(regex.escape(string[1:]))
    return "|".join(f"{regex.escape(first)}(?:{'|'.join(e)})" for first, e in endings.items())

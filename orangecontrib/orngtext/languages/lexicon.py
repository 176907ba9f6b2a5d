"""Tables of word forms, with their parts of speech and lemmas.

A table is xz-compressed text, built by scripts/build_lexicons.py. A line holds an entry's three
fields and then its forms, separated by tabs. A form with capitals is a name, and one that starts
with a hyphen is an ending, from which unknown words are guessed.
"""

import lzma
from collections.abc import Mapping
from dataclasses import dataclass
from os.path import commonprefix
from pathlib import Path

from orangecontrib.orngtext.languages.loading import DATA, once, word_list
from orangecontrib.orngtext.languages.tags import A, N, V

LONGEST_ENDING = 6
SHORTEST_STEM = 2


@dataclass(frozen=True, slots=True)
class Entry:
    """A form's tags, and how to make its lemma: cut some letters off and add others.

    `cut` is None where the table leaves the lemma to the language's library.
    """

    tags: int
    cut: int | None = 0
    add: str = ""

    def lemma(self, form: str) -> str:
        return form[: len(form) - (self.cut or 0)] + self.add


UNKNOWN = Entry(N | A | V)


@dataclass(frozen=True)
class Lexicon:
    """What a table says of the words it holds, and what it guesses of the others."""

    entries: Mapping[str, Entry]

    def find(self, word: str) -> Entry | None:
        """The entry of a word in any letter case. Where it has capitals, a name comes first."""
        get = self.entries.get
        if word.islower():
            return get(word) or get(word.capitalize())
        if word[-1:].isupper() and not word.isupper():
            return None  # BiH is not bih.
        return get(word) or get(word.capitalize()) or get(word.lower())

    def guess(self, word: str) -> Entry:
        """The entry of the longest known ending of a word in lower case."""
        for length in range(min(LONGEST_ENDING, len(word) - SHORTEST_STEM), 0, -1):
            if entry := self.entries.get("-" + word[-length:]):
                return entry
        return UNKNOWN

    def guessed_lemma(self, word: str) -> str:
        return self.guess(word).lemma(word)


def shared_length(form: str, lemma: str) -> int:
    """How many letters two words have in common at their start."""
    return len(commonprefix([form, lemma]))  # noqa: RUF071 (these are words, not paths)


def lexicon_path(code: str) -> Path:
    return DATA / "lexicons" / f"{code}.tsv.xz"


@once
def load_lexicon(code: str) -> Lexicon:
    """The table of a language, which is empty if it has none."""
    path = lexicon_path(code)
    entries: dict[str, Entry] = {}
    if path.exists():
        for line in lzma.decompress(path.read_bytes()).decode().splitlines():
            tags, cut, add, *forms = line.split("\t")
            entries.update(dict.fromkeys(forms, Entry(int(tags), int(cut) if cut else None, add)))
    entries.update(dict.fromkeys(word_list("acronyms", code), Entry(N)))
    entries.update(dict.fromkeys(word_list("stop_verbs", code), Entry(V)))
    return Lexicon(entries)

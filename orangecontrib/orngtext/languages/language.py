"""What is known about one language."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from orangecontrib.orngtext.languages.tags import Tag

DATA = Path(__file__).parent / "data"
PATTERNS = tuple("AN NN ANN AAN NAN NNN NXN ANNN AANN AAAN NNNN NXAN ANXN".split())


def word_list(kind: str, code: str) -> frozenset[str]:
    path = DATA / kind / f"{code}.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


@dataclass(frozen=True)
class Language:
    """A language's word lists, and its lemmas, stems and tags for word types."""

    code: str
    name: str
    has_lemmas: bool = False
    stemmer: str | None = None
    has_tags: bool = False
    elisions: tuple[str, ...] = ()
    phrase_patterns: tuple[str, ...] = PATTERNS

    @cached_property
    def stopwords(self) -> frozenset[str]:
        return frozenset(map(str.casefold, word_list("stopwords", self.code)))

    @cached_property
    def abbreviations(self) -> frozenset[str]:
        return word_list("abbreviations", self.code)

    @property
    def has_stems(self) -> bool:
        return self.stemmer is not None

    def lemmas(self, words: Sequence[str]) -> list[str]:
        if not self.has_lemmas:
            return list(words)
        import simplemma

        code = "hbs" if self.code == "hr" else self.code
        return [simplemma.lemmatize(word.lower(), code).replace("|", "") or word for word in words]

    def stems(self, words: Sequence[str]) -> list[str]:
        if self.stemmer is None:
            return list(words)
        import Stemmer

        stems = Stemmer.Stemmer(self.stemmer, 0).stemWords([word.lower() for word in words])
        return [stem or word for stem, word in zip(stems, words, strict=True)]

    def tags(self, words: Sequence[str]) -> np.ndarray:
        content = Tag.NOUN | Tag.ADJECTIVE | Tag.VERB
        stop = [word.casefold() in self.stopwords or word[:1].isdigit() for word in words]
        return np.where(stop, Tag.STOP, content).astype(np.uint8)

"""Chinese words and their parts of speech, from jieba's dictionary."""

from collections.abc import Sequence
from types import ModuleType

from orangecontrib.orngtext.languages.language import Language
from orangecontrib.orngtext.languages.loading import once
from orangecontrib.orngtext.languages.tags import OTHER, A, N, V

# jieba has one tag for a word, but Chinese words change class without changing form.
_TAG_SETS = {
    "n": N, "v": N | V, "a": A, "an": N | A, "ad": A | OTHER, "b": N | A, "z": A,
    "j": N, "s": N, "t": N, "l": N | V, "i": N | A | V, "q": N, "f": N | OTHER,
    "m": N | OTHER, "eng": N, "x": N, "g": N, "k": N,
}  # fmt: skip


def segment_chinese(text: str) -> list[str]:
    """The words of a run of Han characters. Joined, they give the text back."""
    return _jieba().cut(text)


def tags_by_jieba(_: Language, words: Sequence[str]) -> list[int]:
    """From jieba's dictionary. A compound that is not in it is a noun, or what its last part is."""
    tagged_parts = _jieba().tag

    def tags(word: str) -> int:
        if word.isascii():
            return N
        parts = tagged_parts(word, False)
        name = parts[-1][1]
        if name == "v" and len(word) == 1:
            return V
        last = _TAG_SETS.get(name) or _TAG_SETS.get(name[:1], OTHER)
        return N | (last & ~OTHER) if len(parts) > 1 else last

    return [tags(word) for word in words]


@once
def _jieba() -> ModuleType:
    import rjieba

    return rjieba

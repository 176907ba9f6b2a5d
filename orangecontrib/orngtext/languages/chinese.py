"""Chinese words and their parts of speech, from jieba's dictionary."""

from collections.abc import Sequence
from functools import cache
from types import ModuleType

from orangecontrib.orngtext.languages.language import Language
from orangecontrib.orngtext.languages.loading import once
from orangecontrib.orngtext.languages.tags import OTHER, A, N, V

# jieba has one tag for a word, but Chinese words change class without changing form.
_TAG_SETS = {
    "n": N, "v": N | V, "a": A | V | OTHER, "an": N | A, "ad": A | OTHER, "b": N | A, "z": A,
    "zg": N | V, "r": N | OTHER, "j": N, "s": N, "t": N, "l": N | V, "i": N | A | V, "q": N,
    "f": N | OTHER, "m": N | OTHER, "eng": N, "x": N, "g": N, "k": N,
}  # fmt: skip


def segment_chinese(text: str) -> list[str]:
    """The words of a run of Han characters. Joined, they give the text back."""
    return _jieba().cut(text)


def tags_by_jieba(_: Language, words: Sequence[str]) -> list[int]:
    """From jieba's dictionary. A compound that is not in it is a noun, or what its last part is."""
    tagged_parts = _jieba().tag
    is_verb = cache(lambda character: tagged_parts(character, False)[0][1].startswith("v"))

    def tags(word: str) -> int:
        if word.isascii():
            return N
        if word[0].isdigit():  # 20万
            return OTHER
        parts = tagged_parts(word, False)
        name = parts[-1][1]
        if name == "v" and len(word) == 1:
            return V
        last = _TAG_SETS.get(name) or _TAG_SETS.get(name[:1], OTHER)
        found = N | (last & ~OTHER) if len(parts) > 1 else last
        # Two characters of which one is a verb are often a verb, whatever else they are.
        return found | V if len(word) == 2 and any(map(is_verb, word)) else found

    return [tags(word) for word in words]


@once
def _jieba() -> ModuleType:
    import rjieba

    return rjieba

"""Chinese words and their parts of speech, from jieba's dictionary."""

from types import ModuleType

from orangecontrib.orngtext.languages.language import Language, Tagger
from orangecontrib.orngtext.languages.loading import once
from orangecontrib.orngtext.languages.tags import Tag

N, A, V, OTHER = map(int, (Tag.NOUN, Tag.ADJECTIVE, Tag.VERB, Tag.OTHER))
# jieba has one tag for a word, but Chinese words change class without changing form.
_TAG_SETS = {
    "n": N, "v": N | V, "vn": N | V, "a": A, "an": N | A, "ad": A | OTHER, "b": N | A,
    "z": A, "j": N, "s": N, "t": N, "l": N | V, "i": N | A | V, "q": N, "f": N | OTHER,
    "m": N | OTHER, "eng": N, "x": N, "g": N, "k": N,
}  # fmt: skip


def segment_chinese(text: str) -> list[str]:
    """The words of a run of Han characters. Joined, they give the text back."""
    return _jieba().cut(text)


def tags_by_jieba(_: Language) -> Tagger:
    """Tags from jieba's dictionary. A compound that is not in it has those of its last part."""
    parts = _jieba().tag

    def tag(word: str) -> int:
        if word.isascii():
            return N
        name = parts(word)[-1][1]
        return _TAG_SETS.get(name) or _TAG_SETS.get(name[0], OTHER)

    return tag


@once
def _jieba() -> ModuleType:
    import rjieba

    return rjieba

"""Which language a corpus is written in."""

from collections.abc import Sequence

from orangecontrib.orngtext.languages.table import LANGUAGES


def detect_language(texts: Sequence[str]) -> str | None:
    """The code of the language that most of the texts are in, or None when unsure."""
    words = " ".join(text[:500] for text in texts[:: len(texts) // 50 + 1]).lower().split()
    hits = {code: sum(w in row.stopwords for w in words) for code, row in LANGUAGES.items()}
    best = max(hits, key=hits.__getitem__)
    return best if hits[best] > 0.2 * len(words) else None

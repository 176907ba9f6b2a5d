"""Which language a corpus is written in, by how common its words are in each language."""

import lzma
import math
import random
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from orangecontrib.orngtext.languages.loading import DATA, once
from orangecontrib.orngtext.languages.table import LANGUAGES

COMMON_WORDS = DATA / "common_words.tsv.xz"

_TEXTS = 60
_CHARACTERS = 18_000
_PASSAGE = 250
_LEAST_KNOWN = 0.25  # The share of a passage's words that are to be common in its language.
_LEAST_LEAD = 3.0  # The log-likelihood by which that language is to lead the next.
_MAJORITY = 0.6

# Indic scripts write their vowels as combining marks, which are no word characters to `re`.
_WORD = re.compile(r"(?:[^\W\d_]|[\u0900-\u0963\u0980-\u09e3\u0b80-\u0bd7])+")
_HAN = re.compile(r"[\u3400-\u9fff]")
_KANA = re.compile(r"[\u3041-\u30fa]")


def detect_language(texts: Sequence[str]) -> str | None:
    """The code of the language that most of the texts are in, or None when unsure.

    Passages from a fixed sample of the texts vote. A language that is not on offer gives None too.
    """
    votes = [_language_of(passage) for passage in _passages(texts)]
    for code, count in Counter(filter(None, votes)).most_common(1):
        decided = len(votes) - votes.count(None)
        if code in LANGUAGES and count >= max(_MAJORITY * decided, len(votes) / 4):
            return code
    return None


def _passages(texts: Sequence[str]) -> list[str]:
    """Pieces from the middles of texts, clear of headers. Short texts are joined."""
    filled = [text for text in texts if text]
    if len(filled) > _TEXTS:
        # At random, since every nth text of a parallel corpus may be in the same language.
        filled = random.Random(0).sample(filled, _TEXTS)
    length = _CHARACTERS // max(len(filled), 1)
    middles = (text[max(len(text) - length, 0) // 2 :][:length] for text in filled)
    sample = unicodedata.normalize("NFC", " ".join(middles)).casefold()
    size = math.ceil(len(sample) / max(len(sample) // _PASSAGE, 1)) or 1
    return [sample[start : start + size] for start in range(0, len(sample), size)]


def _language_of(passage: str) -> str | None:
    words = _WORD.findall(passage)
    han, kana = len(_HAN.findall(passage)), len(_KANA.findall(passage))
    if 2 * (han + kana) > len(words):
        return "ja" if 10 * kana > han else "zh"
    distinct = set(words)
    scores = sorted(
        (sum(weights[word] for word in sorted(weights.keys() & distinct)), code)
        for code, weights in _profiles().items()
    )
    (second, _), (best, code) = scores[-2:]
    known = sum(word in _profiles()[code] for word in words)
    return code if best - second >= _LEAST_LEAD and known >= _LEAST_KNOWN * len(words) else None


@once
def _profiles() -> dict[str, dict[str, float]]:
    """For each language, the log of how much likelier a common word is than one not listed."""
    lines = lzma.decompress(COMMON_WORDS.read_bytes()).decode().splitlines()
    ranked = {code: words for code, *words in (line.split("\t") for line in lines)}
    longest = max(map(len, ranked.values()))
    # By Zipf's law a word's frequency goes with the inverse of its rank.
    weights = [math.log(4 * longest / rank) for rank in range(3, longest + 3)]
    return {code: dict(zip(words, weights, strict=False)) for code, words in ranked.items()}

"""Build languages/data/common_words.tsv.xz, by which a corpus's language is detected.

    python -m scripts.build_common_words

A line holds a language's code and its commonest words, by wordfreq, in order. Languages that are
not on offer are there too, so that they are not taken for a neighbour.
"""

import lzma

import wordfreq

from orangecontrib.orngtext.languages.detection import COMMON_WORDS

WORDS = 1500
CODES = {"sh": "hr", "fil": "tl"}
TOLD_BY_SCRIPT = ("ja", "zh")


def main() -> None:
    lines = []
    for name in sorted(wordfreq.available_languages("small").keys() - TOLD_BY_SCRIPT):
        words = (word for word in wordfreq.iter_wordlist(name, "small") if is_plain(word))
        lines.append("\t".join([CODES.get(name, name), *(next(words) for _ in range(WORDS))]))
    COMMON_WORDS.write_bytes(lzma.compress("\n".join(lines).encode()))


def is_plain(word: str) -> bool:
    return word[0].isalpha() and not any(sign in word for sign in "'.0")


if __name__ == "__main__":
    main()

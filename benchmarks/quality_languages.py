"""Lemmas, stop lists, tag sets and language detection, on Universal Dependencies treebanks.

python -m benchmarks.quality_languages [FOLDER of *.conllu.xz]
"""

import lzma
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from orangecontrib.orngtext.languages import Language, Tag, detect_language, get_language

TREEBANKS = Path(__file__).resolve().parents[2] / "shared" / "data" / "ud"
CODES = ("en", "hr", "fr", "de", "es", "pt", "sl", "zh")
FUNCTION = ("ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ")
CONTENT = {"NOUN": Tag.NOUN, "PROPN": Tag.NOUN, "ADJ": Tag.ADJECTIVE, "VERB": Tag.VERB}
# The Chinese treebank calls parts of nouns particles (湖 "lake"), and classifiers nouns.
CHINESE = {"SFN": "NOUN", "PFA": "ADJ", "NNB": "X"}
LETTERS = {"N": Tag.NOUN, "A": Tag.ADJECTIVE}


@dataclass(frozen=True)
class Treebank:
    """A treebank's tokens with their gold lemmas and parts of speech, and its sentences."""

    language: Language
    forms: list[str]
    lemmas: list[str]
    classes: np.ndarray
    opens_sentence: np.ndarray
    sentences: list[str]

    def among(self, *classes: str) -> np.ndarray:
        return np.isin(self.classes, classes)


def read_treebank(folder: Path, code: str) -> Treebank:
    lines = []
    for path in sorted(folder.glob(f"{code}_*.conllu.xz")):
        lines += lzma.decompress(path.read_bytes()).decode().split("\n")
    rows = [row for row in (line.split("\t") for line in lines) if row[0].isdigit()]
    return Treebank(
        get_language(code),
        [row[1].replace("’", "'") for row in rows],
        [row[2].replace("’", "'") for row in rows],
        np.array([CHINESE.get(row[4], row[3]) if code == "zh" else row[3] for row in rows]),
        np.array([row[0] == "1" for row in rows]),
        [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")],
    )


def library(code: str) -> Callable[[str], str]:
    """The lemmatiser that a user would otherwise call."""
    if code in ("hr", "sl"):
        from lemmagen3 import Lemmatizer

        return Lemmatizer(code).lemmatize
    import simplemma

    return lambda word: simplemma.lemmatize(word, code)


def accuracy(bank: Treebank, lemmas: Iterable[str], *classes: str) -> float:
    right = [ours.lower() == gold.lower() for ours, gold in zip(lemmas, bank.lemmas, strict=True)]
    return np.mean(right, where=bank.among(*classes))


def lemma_scores(bank: Treebank) -> dict[str, float]:
    """The library gets the better of its scores on words as written and in lower case."""
    if not bank.language.has_lemmas:
        return {}
    ours, lemmatize = bank.language.lemmas(bank.forms), library(bank.language.code)
    theirs = [[lemmatize(case(form)) for form in bank.forms] for case in (str, str.lower)]
    content = "NOUN", "ADJ", "VERB"
    best = max(theirs, key=lambda lemmas: accuracy(bank, lemmas, *content))
    return {
        "Nouns, adjectives, verbs": accuracy(bank, ours, *content),
        "Library alone": accuracy(bank, best, *content),
        "Names": accuracy(bank, ours, "PROPN"),
        "Names, library alone": accuracy(bank, best, "PROPN"),
    }


def stop_scores(bank: Treebank) -> dict[str, float]:
    stopped = [form.casefold() in bank.language.stopwords for form in bank.forms]
    return {
        "Function words caught": np.mean(stopped, where=bank.among(*FUNCTION)),
        "Nouns and adjectives lost": np.mean(stopped, where=bank.among("NOUN", "ADJ")),
    }


def tag_scores(bank: Treebank) -> dict[str, float]:
    """A word that is no noun, name, adjective or verb is right as a stop word or as "other"."""
    if not bank.language.has_tags:
        return {}
    sets = bank.language.tags(bank.forms)
    gold = np.array([CONTENT.get(name, Tag.STOP | Tag.OTHER) for name in bank.classes])
    words, content = ~bank.among("PUNCT", "SYM", "X"), bank.among(*CONTENT)
    passed, true = passing_pairs(bank, sets), passing_pairs(bank, gold)
    return {
        "True tag in set": np.mean(sets & gold > 0, where=words),
        "Mean size": np.mean(np.bitwise_count(sets), where=words),
        "Content words: true tag in set": np.mean(sets & gold > 0, where=content),
        "Content words: mean size": np.mean(np.bitwise_count(sets), where=content),
        "Filter precision": np.mean(true, where=passed),
        "Filter recall": np.mean(passed, where=true),
    }


def passing_pairs(bank: Treebank, sets: np.ndarray) -> np.ndarray:
    """Which neighbours within a sentence match one of the language's two-word patterns."""
    pairs = [pattern for pattern in bank.language.phrase_patterns if len(pattern) == 2]
    matches = [(sets[:-1] & LETTERS[a] > 0) & (sets[1:] & LETTERS[b] > 0) for a, b in pairs]
    return np.any(matches, axis=0) & ~bank.opens_sentence[1:]


def detection_scores(bank: Treebank) -> dict[str, float]:
    """Each run of so many sentences is taken for a corpus."""
    scores = {}
    for size, name in ((1, "One sentence"), (5, "Five sentences")):
        starts = range(0, len(bank.sentences) - size + 1, size)
        found = [detect_language(bank.sentences[start : start + size]) for start in starts]
        scores[f"{name}: right"] = found.count(bank.language.code) / len(found)
        scores[f"{name}: wrong"] = np.mean([f not in (None, bank.language.code) for f in found])
    return scores


def print_table(banks: Sequence[Treebank], score: Callable[[Treebank], dict[str, float]]) -> None:
    rows = {bank.language.name: scores for bank in banks if (scores := score(bank))}
    columns = list(next(iter(rows.values())))
    print("| Language |", " | ".join(columns), "|")
    print("|---|" + "--:|" * len(columns))
    for name, scores in rows.items():
        cells = (f"{v:.2f}" if "size" in column else f"{v:.1%}" for column, v in scores.items())
        print(f"| {name} |", " | ".join(cells), "|")
    print()


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else TREEBANKS
    banks = [bank for code in CODES if (bank := read_treebank(folder, code)).forms]
    for score in (lemma_scores, stop_scores, tag_scores, detection_scores):
        print_table(banks, score)


if __name__ == "__main__":
    main()

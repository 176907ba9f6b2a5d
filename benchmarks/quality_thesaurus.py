"""Neighbours against WordNet's noun synonyms: Curran and Moens's tables 4 and 5, and word2vec."""

import argparse
import time
from collections.abc import Callable, Iterable, Sequence
from functools import cache

import numpy as np
from Orange.data import Table

from benchmarks.corpora import DATA, reuters
from benchmarks.word2vec import sentences_of, unit_vectors
from orangecontrib import orngtext
from orangecontrib.orngtext.core.thesaurus.evaluation import Evaluation, evaluate
from orangecontrib.orngtext.core.thesaurus.similarities import SIMILARITIES
from orangecontrib.orngtext.core.thesaurus.weights import WEIGHTS
from orangecontrib.orngtext.readers.synonyms import read_synonyms
from orangecontrib.orngtext.tables.corpus import read_corpus
from orangecontrib.orngtext.tables.thesaurus import Thesaurus

BEST = 200
PARSED = 5000
UNREFINED = {"prune": False, "balance": False, "spelling": False}
PAPER = {"contexts": "plain", "window": 2, **UNREFINED}
SCORES = "DIRECT", "P(1)", "P(5)", "P(10)", "InvR"


def english_law() -> Table:
    table = orngtext.load(DATA / "multilingual" / "eurlex.en-fr.tsv")
    return table[np.array([name.startswith("en") for name in table.get_column("name")])].copy()


CORPORA: dict[str, Callable[[], Table]] = {
    "Reuters": cache(reuters),
    "EUR-Lex": english_law,
    "ACTER": lambda: orngtext.load(DATA / "terms" / "acter" / "texts.en.tsv"),
}


@cache
def wordnet() -> dict[str, list[str]]:
    lines = read_synonyms(DATA / "wordnet" / "wordnet_noun_synonyms.tsv")
    return {word: synonyms for word, *synonyms in lines}


def gold_for(first: Thesaurus, *others: Thesaurus) -> dict[str, set[str]]:
    """WordNet's nouns and synonyms that are words of every thesaurus, spelled exactly so."""
    words = set(first.words).intersection(*(other.words for other in others))
    gold = {word: words.intersection(wordnet().get(word, ())) - {word} for word in sorted(words)}
    return {word: synonyms for word, synonyms in gold.items() if synonyms}


def cells(found: Evaluation) -> list[str]:
    shares = found.precision_at_1, found.precision_at_5, found.precision_at_10
    return [f"{found.direct:,}", *(f"{share:.1%}" for share in shares), f"{found.invr:.3f}"]


def scored(**options: object) -> list[str]:
    thesaurus = orngtext.thesaurus(CORPORA["Reuters"](), **options)
    return cells(thesaurus.evaluate(gold_for(thesaurus)))


def show(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n## {title}\n\n| {' | '.join(header)} |\n|---|{'--:|' * (len(header) - 1)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def measures() -> None:
    rows = ([name, *scored(measure=name, **PAPER)] for name in SIMILARITIES)
    show("Measures, with TTEST", ("Measure", *SCORES), rows)


def weights() -> None:
    rows = ([name, *scored(weight=name, **PAPER)] for name in WEIGHTS)
    show("Weights, with JACCARD", ("Weight", *SCORES), rows)


def defaults() -> None:
    steps = {
        "Plain window of 2": PAPER,
        "Pairs of words, repeats counted once": UNREFINED,
        "+ pruning": {"balance": False, "spelling": False},
        "+ balance": {"spelling": False},
        "+ spelling (the default)": {},
    }
    rows = ([name, *scored(**options)] for name, options in steps.items())
    show("From the plain window to the default", ("Contexts", *SCORES), rows)


def beside_word2vec(name: str, preprocessor: orngtext.Preprocess, label: str) -> list[list[object]]:
    """Both sides rank the same candidates, which have the query's part of speech."""
    table = preprocessor(CORPORA[name]())
    thesaurus = orngtext.thesaurus(table, min_count=30)
    gold, words = gold_for(thesaurus), np.array(thesaurus.words, object)
    queries = np.array([thesaurus.vocabulary.row(word) for word in gold])
    tags = thesaurus.vocabulary.tags
    allowed = (tags[queries, None] & tags > 0) & (queries[:, None] != np.arange(len(words)))
    sentences = sentences_of(read_corpus(table).words.tokens)
    theirs = []
    for window in (2, 5):
        vectors = unit_vectors(sentences, thesaurus.words, window)
        orders = np.argsort(-vectors[queries] @ vectors.T, axis=1)
        theirs.append([order[own[order]] for order, own in zip(orders, allowed, strict=True)])
    ours = thesaurus.space.rank(queries, len(words)).lists()
    rows = []
    for kind, is_candidate in (
        ("all", np.ones(len(words), bool)),
        ("nouns", np.array([word in wordnet() for word in words])),
    ):
        invr = [
            evaluate([words[own[is_candidate[own]][:BEST]] for own in side], [*gold.values()]).invr
            for side in (ours, *theirs)
        ]
        figures = [*(f"{value:.3f}" for value in invr), f"{invr[0] / max(invr[1:]):.2f}×"]
        rows.append([label, f"{len(gold):,}", f"{is_candidate.sum():,} ({kind})", *figures])
    return rows


def word2vec() -> None:
    runs = [(name, orngtext.Preprocess("en"), name) for name in CORPORA]
    runs.insert(1, ("Reuters", orngtext.Preprocess("en", lemmatizer=None), "Reuters, no lemmas"))
    header = "Corpus", "Queries", "Candidates", "Ours", "Window 2", "Window 5", "Ratio"
    show("InvR beside word2vec", header, (row for run in runs for row in beside_word2vec(*run)))


def approximation_rows(label: str, options: dict) -> Iterable[list[object]]:
    exact = None
    for canonical in (None, 100, 70, 10):
        thesaurus = orngtext.thesaurus(CORPORA["Reuters"](), canonical=canonical, **options)
        start = time.process_time()
        thesaurus.table()
        seconds = time.process_time() - start
        direct = thesaurus.evaluate(gold_for(thesaurus)).direct
        exact = exact or (direct, seconds)
        if canonical:
            compared = thesaurus.space.candidates(np.arange(len(thesaurus))).mean()
            shares = 1 - direct / exact[0], 1 - compared, 1 - seconds / exact[1]
            yield [label, canonical, f"{shares[0]:.1%}", *(f"{x:.0%}" for x in shares[1:])]


def approximation() -> None:
    runs = {"Default": {}, "Plain window of 2": PAPER}
    header = "Contexts", "k", "DIRECT lost", "Pairs skipped", "Processor time saved"
    show("Approximation", header, (r for run in runs.items() for r in approximation_rows(*run)))


def grammar() -> None:
    """Needs the spaCy model en_core_web_sm. Parsing is slow, so this takes a part of Reuters."""
    table = orngtext.parse(CORPORA["Reuters"]()[:PARSED].copy(), "en_core_web_sm")
    runs = {
        "Grammatical relations, as in the paper": {"contexts": "grammar", **UNREFINED},
        "Grammatical relations": {"contexts": "grammar"},
        "Plain window of 2": PAPER,
        "The default": {},
    }
    built = {name: orngtext.thesaurus(table, min_count=30, **own) for name, own in runs.items()}
    gold = gold_for(*built.values())
    rows = ([name, *cells(thesaurus.evaluate(gold))] for name, thesaurus in built.items())
    show(f"{PARSED:,} parsed stories, {len(gold)} queries", ("Contexts", *SCORES), rows)


def main() -> None:
    usual = measures, weights, defaults, word2vec, approximation
    parts = {part.__name__: part for part in (*usual, grammar)}
    parser = argparse.ArgumentParser("python -m benchmarks.quality_thesaurus", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=[p.__name__ for p in usual])
    for name in parser.parse_args().parts:
        parts[name]()


if __name__ == "__main__":
    main()

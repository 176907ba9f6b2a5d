"""The whole thesaurus beside the training of word2vec, and one word's neighbours."""

import time

from benchmarks.harness import Job, Race, Runner
from benchmarks.word2vec import sentences_of, train
from orangecontrib import orngtext
from orangecontrib.orngtext.progress import THREADS
from orangecontrib.orngtext.tables.corpus import read_corpus
from orangecontrib.orngtext.tables.thesaurus import Thesaurus

_WORDS_TRIED = 100


def build(job: Job) -> Thesaurus:
    return orngtext.thesaurus(job.table, job.language)


def sentences(job: Job) -> list[list[str]]:
    return sentences_of(read_corpus(job.table, orngtext.Preprocess(job.language)).words.tokens)


def look_up(thesaurus: Thesaurus) -> str:
    """The commonest words have the most contexts, so they are the slowest."""
    slowest = 0.0
    for word in thesaurus.words[:_WORDS_TRIED]:
        start = time.perf_counter()
        thesaurus.synonyms(word)
        slowest = max(slowest, time.perf_counter() - start)
    return f"the slowest word took {1000 * slowest:.1f} ms (goal 50)"


# Our time includes reading the raw text. word2vec is handed the terms, and as many threads.
RACES = [
    Race(
        "Whole thesaurus",
        Runner(lambda job: build(job).table()),
        {"gensim word2vec": Runner(lambda given: train(given, workers=THREADS), sentences)},
        {"gensim word2vec": 5},
    ),
    Race(f"Neighbours of {_WORDS_TRIED} words", Runner(look_up, build)),
]

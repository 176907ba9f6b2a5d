"""gensim's skip-gram word2vec, trained on the very terms that the thesaurus reads."""

import tempfile
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from orangecontrib.orngtext.core.tokens import BOUNDARY, Tokens
from orangecontrib.orngtext.tables.recipe import digest_of

CACHE = Path(tempfile.gettempdir(), "orngtext-word2vec")
_LONGEST_SENTENCE = 10_000  # gensim ignores what lies beyond.


def sentences_of(tokens: Tokens) -> list[list[str]]:
    """Each document's terms, stop words included."""
    terms = np.array(tokens.types, object)
    documents = (tokens.ids[start:end] for start, end in pairwise(tokens.offsets))
    return [
        words[start : start + _LONGEST_SENTENCE]
        for words in (terms[ids[ids != BOUNDARY]].tolist() for ids in documents)
        for start in range(0, len(words), _LONGEST_SENTENCE)
    ]


def train(sentences: list[list[str]], window: int = 2, workers: int = 1) -> Any:
    from gensim.models import Word2Vec

    return Word2Vec(sentences, sg=1, window=window, workers=workers, seed=0).wv


def unit_vectors(sentences: list[list[str]], words: tuple[str, ...], window: int) -> np.ndarray:
    """A row for each word. Training is slow, so its result is kept in the temporary folder."""
    path = CACHE / f"{digest_of(sentences, words, window)}.npy"
    if not path.exists():
        vectors = train(sentences, window)
        CACHE.mkdir(exist_ok=True)
        np.save(path, [vectors.get_vector(word, norm=True) for word in words])
    return np.load(path)

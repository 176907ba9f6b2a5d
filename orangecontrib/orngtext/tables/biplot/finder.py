"""Looking up a term or a document by what the user types."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from orangecontrib.orngtext.core.arrays import Floats, Mask
from orangecontrib.orngtext.core.biplot.framing import best
from orangecontrib.orngtext.core.letters import SPACE
from orangecontrib.orngtext.core.splitting import normalise
from orangecontrib.orngtext.tables.correspondence import Analysis

_HEADLINE = 80


class Finder:
    """Exact matches come first, then beginnings, then the rest; the heavier first among equals."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._terms = _folded(analysis.terms)
        self._names = _folded(analysis.row_names)
        texts = analysis.texts if analysis.group_by is None else [""] * len(analysis.rows)
        self._headlines = _folded([text[:_HEADLINE] for text in texts])

    def terms(self, query: str, count: int) -> list[int]:
        points, query = self._analysis.columns, _fold(query)
        # A space is part of a letter n-gram, and otherwise a slip of the finger.
        ranks = 4 * _ranks(self._terms, query) + _ranks(self._terms, query.strip())
        return _first(ranks, points.masses, points.placed, count)

    def rows(self, query: str, count: int) -> list[int]:
        """By their names, or else by the first words of their texts."""
        points, query = self._analysis.rows, _fold(query).strip()
        ranks = 4 * _ranks(self._names, query) + _ranks(self._headlines, query)
        return _first(ranks, points.masses, points.placed, count)


def _folded(texts: Sequence[str]) -> pa.Array:
    return pa.array(list(map(_fold, texts)), pa.large_string())


def _fold(text: str) -> str:
    return normalise(text).casefold().replace(SPACE, " ").encode(errors="replace").decode()


def _ranks(texts: pa.Array, query: str) -> Floats:
    if not query:
        return np.zeros(len(texts))
    tests = pc.match_substring, pc.starts_with, pc.equal
    return np.sum([np.asarray(test(texts, query)) for test in tests], axis=0, dtype=float)


def _first(ranks: Floats, masses: Floats, placed: Mask, count: int) -> list[int]:
    return list(best(ranks + masses, placed & (ranks > 0), count).tolist())

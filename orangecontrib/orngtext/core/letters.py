"""Letter n-grams."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp

from orangecontrib.orngtext.core.arrays import Ints, first_positions, number
from orangecontrib.orngtext.core.counts import TermCounts, count_rows, stack
from orangecontrib.orngtext.core.splitting import normalise
from orangecontrib.orngtext.core.tokens import text_batches
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, parallel_map, silent, stage

SPACE = "␣"
MAX_LENGTH = 20

# A noncharacter, so no text has it. It follows each document.
_END = "\uffff"


@dataclass(frozen=True)
class LetterNgrams:
    """Which runs of `n` characters are counted.

    `pad` puts a space at each end of a text. `letters_only` drops runs with a digit or
    punctuation, and `within_words` those with a space or punctuation inside them.
    """

    n: int = 2
    pad: bool = False
    letters_only: bool = False
    within_words: bool = False

    def __post_init__(self) -> None:
        if self.n not in range(1, MAX_LENGTH + 1):
            raise TextError(f"A letter n-gram has 1 to {MAX_LENGTH} characters, not {self.n!r}.")

    def count(self, texts: Sequence[str], progress: Progress = silent) -> TermCounts:
        """The counts in each text, in alphabetical order. Any white space shows as `SPACE`."""
        parts = parallel_map(self._count_batch, text_batches(texts), stage(progress, 0, 0.9))
        terms = pc.unique(pa.chunked_array([own for own, _ in parts], pa.large_string())).sort()
        for own, matrix in parts:
            # Both lists are sorted, so each row's columns stay in order.
            matrix.resize(matrix.shape[0], len(terms))
            matrix.indices[:] = pc.index_in(own, terms).to_numpy().take(matrix.indices)
        return TermCounts(terms.to_pylist(), stack([matrix for _, matrix in parts], len(terms)))

    def _count_batch(self, texts: Sequence[str]) -> tuple[pa.Array, sp.csr_matrix]:
        pad = " " * self.pad
        texts = [f"{pad}{_plain(text)}{pad}{_END}" if text else _END for text in texts]
        whole = "".join(texts) + _END * (self.n - 1)
        points = np.frombuffer(whole.encode("utf-32-le", "replace"), np.uint32)
        ids, distinct = _number_windows(points, self.n)
        windows = points[first_positions(ids, distinct)[:, None] + np.arange(self.n)]
        windows[windows == 0] = ord(" ")
        names = pa.array(windows.view(f"U{self.n}").ravel().astype(object), pa.large_string())
        names = pc.replace_substring_regex(names, r"[\p{Z}\p{Cc}]", SPACE)
        terms = pc.unique(names.filter(self._accepts(names))).sort()
        columns = pc.index_in(names, terms).fill_null(-1).to_numpy().take(ids)
        return terms, count_rows(columns, np.array([len(text) for text in texts]), len(terms))

    def _accepts(self, names: pa.Array) -> pa.Array:
        refused = [_END]
        if self.letters_only:
            refused.append(rf"[^\pL\pM{SPACE}]")
        if self.within_words:
            # Padding marks a word's ends, so there a space may open or close the run.
            outside = rf"[^\pL\pM\pN{SPACE}]|.{SPACE}.|^{SPACE}+$"
            refused.append(outside if self.pad else r"[^\pL\pM\pN]")
        return pc.invert(pc.match_substring_regex(names, "|".join(refused)))


def _plain(text: str) -> str:
    return normalise(text).replace("\r\n", "\n")


def _number_windows(points: Ints, n: int) -> tuple[Ints, int]:
    """A number for the `n` code points at each position, and how many numbers there are."""
    size = len(points) - n + 1
    shift = int(points.max()).bit_length()
    keys, bits = points[:size].astype(np.int64), shift
    for offset in range(1, n):
        if bits + shift > 63:
            keys, bits = number(keys)[0].astype(np.int64), size.bit_length()
        keys <<= shift
        keys |= points[offset : offset + size]
        bits += shift
    ids, distinct = number(keys)
    return ids, len(distinct)

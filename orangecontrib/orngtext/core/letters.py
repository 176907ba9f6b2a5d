"""Letter n-grams."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex

from orangecontrib.orngtext.core.arrays import Ints, first_positions, look_up, number, offsets_of
from orangecontrib.orngtext.core.counts import Rows, TermCounts, count_rows, stack
from orangecontrib.orngtext.core.splitting import normalise
from orangecontrib.orngtext.core.tokens import text_batches
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, parallel_map, silent, stage

SPACE = "␣"
MAX_LENGTH = 20
MAX_DISTINCT = 4_000_000
_FIRST_ROUND = 8

# It follows each document. In an n-gram's name it is `_PAST_END`, a noncharacter that no text has.
_END, _PAST_END = "\0", "\uffff"
# Unicode's separators and control characters.
_BLANKS = list(map(ord, regex.findall(r"[\p{Z}\p{Cc}]", "".join(map(chr, range(0x3001))))))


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
        batches, terms = text_batches(texts, 3), pa.array([], pa.large_string())
        parts: list[tuple[pa.Array, Rows]] = []
        while (done := len(parts)) < len(batches):
            # Growing rounds see the limit soon, and merge the terms only a few times.
            some = batches[done : done + max(done, _FIRST_ROUND)]
            shares = 0.9 * done / len(batches), 0.9 * (done + len(some)) / len(batches)
            parts += parallel_map(self._count_batch, some, stage(progress, *shares))
            terms = pc.unique(pa.chunked_array([terms, *(own for own, _ in parts[done:])]))
            if len(terms) > MAX_DISTINCT:
                raise TextError(
                    f"The texts have over {MAX_DISTINCT:,} different letter {self.n}-grams. "
                    "Use shorter ones, or only those within words."
                )
        terms = terms.sort()
        # Both lists are sorted, so each row's columns stay in order.
        places = pc.index_in(pa.chunked_array([own for own, _ in parts], pa.large_string()), terms)
        columns = np.split(places.to_numpy(), offsets_of([len(own) for own, _ in parts])[1:-1])
        matrix = stack([counts for _, counts in parts], len(terms), columns)
        return TermCounts(terms.to_pylist(), matrix)

    def _count_batch(self, texts: Sequence[str]) -> tuple[pa.Array, Rows]:
        pad = " " * self.pad
        texts = [f"{pad}{_plain(text)}{pad}{_END}" if text else _END for text in texts]
        whole = "".join(texts) + _END * (self.n - 1)
        points = np.frombuffer(whole.encode("utf-32-le", "replace"), np.int32)
        ids, distinct = _number_windows(points, self.n)
        windows = points[first_positions(ids, distinct)[:, None] + np.arange(self.n)]
        windows[windows == ord(_END)] = ord(_PAST_END)
        windows[np.isin(windows, _BLANKS)] = ord(SPACE)
        names = pa.array(windows.view(f"U{self.n}").ravel().astype(object), pa.large_string())
        terms = pc.unique(names.filter(self._accepts(names))).sort()
        columns = pc.index_in(names, terms).fill_null(len(terms)).to_numpy()
        offsets = offsets_of([len(text) for text in texts])
        return terms, count_rows(look_up(columns, ids), offsets, len(terms))

    def _accepts(self, names: pa.Array) -> pa.Array:
        refused = [_PAST_END]
        if self.letters_only:
            refused.append(rf"[^\pL\pM{SPACE}]")
        if self.within_words:
            # Padding marks a word's ends, so there a space may open or close the run.
            outside = rf"[^\pL\pM\pN{SPACE}]|.{SPACE}.|^{SPACE}+$"
            refused.append(outside if self.pad else r"[^\pL\pM\pN]")
        return pc.invert(pc.match_substring_regex(names, "|".join(refused)))


def _plain(text: str) -> str:
    return normalise(text).replace("\r\n", "\n").replace(_END, " ")


def _number_windows(points: Ints, n: int) -> tuple[Ints, int]:
    """A number for the `n` code points at each position, and how many numbers there are."""
    size = len(points) - n + 1
    shift = int(points.max(initial=1)).bit_length()
    keys: Ints = points[:size].astype(np.int32 if n * shift < 32 else np.int64)
    bits = shift
    for offset in range(1, n):
        if bits + shift > 63:
            keys, bits = number(keys)[0].astype(np.int64), size.bit_length()
        keys <<= shift
        keys |= points[offset : offset + size]
        bits += shift
    ids, distinct = number(keys)
    return ids, len(distinct)

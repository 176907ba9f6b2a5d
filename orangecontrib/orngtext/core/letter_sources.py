"""The words that a letter n-gram comes from."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from orangecontrib.orngtext.core.arrays import Ints, Mask, number


class WordRun:
    """The tokens `ids`, one after the other, in which n-grams are looked up."""

    def __init__(self, types: Sequence[str], ids: Ints) -> None:
        self.ids, present = number(ids)
        self.types = pa.array(types, pa.large_string()).take(present)

    def find(self, gram: str, pieces: Sequence[str]) -> tuple[Ints, Ints]:
        """Where the tokens that spell `gram` start, and how many they are.

        `pieces` are the n-gram's own tokens: `s, t` is the end of a word, a comma and a beginning.
        """
        opens, closes = gram.startswith(" "), gram.endswith(" ")
        starts, lengths = [np.empty(0, int)], [np.empty(0, int)]
        for way in {tuple(gram.split()), tuple(pieces)} - {()}:
            count = max(len(self.ids) - len(way) + 1, 0)
            found: Ints = np.empty(0, int)
            for step, piece in enumerate(way):
                fits = self._fitting(piece, opens or step > 0, closes or step < len(way) - 1)
                if step:
                    found = found[fits[self.ids[found + step]]]
                else:
                    found = np.flatnonzero(fits[self.ids[:count]])
            starts.append(found)
            lengths.append(np.full(len(found), len(way)))
        return np.concatenate(starts), np.concatenate(lengths)

    def commonest(self, gram: str, pieces: Sequence[str], count: int) -> list[str]:
        """The words, or runs of them, that have the n-gram most often."""
        starts, lengths = self.find(gram, pieces)
        step = len(starts) // 500 + 1
        places = zip(starts[::step].tolist(), lengths[::step].tolist(), strict=True)
        runs = Counter(tuple(self.ids[start : start + size].tolist()) for start, size in places)
        return [
            " ".join(self.types.take(list(run)).to_pylist()) for run, _ in runs.most_common(count)
        ]

    def _fitting(self, piece: str, at_start: bool, at_end: bool) -> Mask:
        match = {
            (False, False): pc.match_substring,
            (True, False): pc.starts_with,
            (False, True): pc.ends_with,
            (True, True): pc.equal,
        }[at_start, at_end]
        return np.asarray(match(self.types, piece))

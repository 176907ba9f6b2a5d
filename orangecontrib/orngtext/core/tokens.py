"""The one tokenised form, and how batches of documents are joined into it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from orangecontrib.orngtext.core.arrays import (
    POOL,
    Ints,
    Mask,
    batches,
    look_up,
    number,
    offsets_of,
    tally,
)
from orangecontrib.orngtext.progress import Progress, parallel_map, silent

BOUNDARY = 0
"""The id of the empty type, which ends every document. No phrase crosses it."""

BATCH_CHARACTERS = 2_000_000


@dataclass(frozen=True, eq=False)
class Tokens:
    """Documents as numbers: document `d` is `types[i] for i in ids[offsets[d]:offsets[d + 1]]`.

    `types[BOUNDARY]` is the empty string, and every document ends with it.
    """

    types: list[str]
    ids: Ints
    offsets: Ints

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def frequencies(self) -> Ints:
        """How often each type occurs."""
        return tally(self.ids, len(self.types))

    def id_of(self, written: str) -> int | None:
        index: int = pc.index(self._strings, written).as_py()
        return None if index < 0 else index

    def types_like(self, pattern: str) -> Mask:
        """Which types have a match of an RE2 pattern."""
        return np.array(pc.match_substring_regex(self._strings, pattern))

    def spelled(self, positions: Ints, n: int) -> list[str]:
        """The `n` types from each position on, with spaces between them."""
        columns = [self._strings.take(self.ids.take(positions + place)) for place in range(n)]
        return pc.binary_join_element_wise(*columns, pa.scalar(" ", pa.large_string())).to_pylist()

    @cached_property
    def _strings(self) -> pa.Array:
        return pa.array(self.types, pa.large_string())

    def documents_at(self, positions: Ints) -> Ints:
        """The document that each position of `ids` is in."""
        if len(positions) * 20 < len(self.ids):
            return np.searchsorted(self.offsets, positions, "right") - 1
        return np.repeat(np.arange(len(self), dtype=np.int32), np.diff(self.offsets))[positions]

    def retyped(self, types: list[str], new_ids: Ints) -> "Tokens":
        """The same text with type `i` replaced by `types[new_ids[i]]`."""
        return Tokens(types, look_up(new_ids.astype(np.int32), self.ids), self.offsets)

    def joined(self, progress: Progress = silent) -> list[str]:
        """Each document's types with spaces between them, boundaries left out."""
        types = self._strings
        space = pa.scalar(" ", pa.large_string())

        def join(rows: slice) -> list[str]:
            offsets = self.offsets[rows.start : rows.stop + 1]
            ids = self.ids[offsets[0] : offsets[-1]]
            kept = np.flatnonzero(ids != BOUNDARY)
            starts = np.searchsorted(kept, offsets - offsets[0])
            lists = pa.LargeListArray.from_arrays(starts, types.take(ids.take(kept)))
            return list(pc.binary_join(lists, space).to_pylist())

        parts = parallel_map(join, batches(self.offsets, BATCH_CHARACTERS // 4), progress)
        return [text for part in parts for text in part]


@dataclass(frozen=True)
class Batch:
    """Some documents, numbered by themselves: like `Tokens`, with Arrow strings as the types."""

    types: pa.Array
    ids: Ints
    offsets: Ints


def text_batches(texts: Sequence[str], cost: int = 1) -> list[Sequence[str]]:
    """Texts in groups that fit the processor's cache and are soon done.

    `cost` is how many times more memory than the tokeniser the work needs for a character.
    """
    offsets = offsets_of([len(text) + 1 for text in texts])
    return [texts[rows] for rows in batches(offsets, BATCH_CHARACTERS // cost)]


def merge_types(parts: Sequence[Batch], *first: str) -> tuple[pa.Array, list[Ints]]:
    """The distinct types of all batches, after `first`; and each batch's numbers among them."""
    arrays = [pa.array(first, pa.large_string()), *(part.types for part in parts)]
    ids, types = number(pa.concat_arrays(arrays, POOL))
    return types, np.split(ids, offsets_of([len(array) for array in arrays])[1:-1])[1:]


def concatenate(types: list[str], parts: Sequence[tuple[Ints, Ints]]) -> Tokens:
    """Tokens from the ids and the offsets of each batch."""
    none = np.empty(0, np.int32)
    lengths = np.concatenate([none, *(np.diff(offsets) for _, offsets in parts)])
    return Tokens(types, np.concatenate([none, *(ids for ids, _ in parts)]), offsets_of(lengths))

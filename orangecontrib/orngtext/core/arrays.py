"""Array types, and the few whole-array steps that every method shares."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]

ITEMS_AT_ONCE = 250_000
"""Few enough for the processor's cache. Whole-text temporaries cost more than the work itself."""

POOL = pa.system_memory_pool()
"""For Arrow's large results. NumPy reuses this memory, where Arrow's own pool would hoard it."""


def offsets_of(lengths: Sequence[int] | Ints | Mask) -> Ints:
    """Where each of some consecutive runs starts, and where the last one ends."""
    offsets = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, out=offsets[1:])
    return offsets


def batches(offsets: Ints, size: int) -> list[slice]:
    """Consecutive runs (given by their offsets), grouped into slices of about `size` items."""
    cuts = np.searchsorted(offsets, np.arange(0, offsets[-1], size))
    return [slice(*ends) for ends in pairwise(np.unique([0, *cuts, len(offsets) - 1]).tolist())]


def joined(parts: Sequence[Ints]) -> Ints:
    """The numbers of some arrays, of which there may be none, in turn."""
    return np.concatenate([np.empty(0, np.int32), *parts])


def look_up(table: NDArray[Any], ids: Ints) -> NDArray[Any]:
    """`table.take(ids)`, which would first copy all the ids to 64 bits."""
    values = np.empty(len(ids), table.dtype)
    for start in range(0, len(ids), ITEMS_AT_ONCE):
        part = slice(start, start + ITEMS_AT_ONCE)
        values[part] = table.take(ids[part])
    return values


def tally(ids: Ints, size: int) -> Ints:
    """`np.bincount` of numbers below `size`, likewise."""
    step = max(ITEMS_AT_ONCE, 4 * size)
    parts = (np.bincount(ids[i : i + step], minlength=size) for i in range(0, len(ids), step))
    return sum(parts, np.zeros(size, np.int64))


def number(values: Any) -> tuple[Ints, pa.Array]:
    """Each value's number, and the distinct values in order of first appearance."""
    encoded = pc.dictionary_encode(values, memory_pool=POOL)
    return encoded.indices.to_numpy(), encoded.dictionary


def number_strings(strings: Sequence[str]) -> tuple[Ints, list[str]]:
    """`number` for Python strings."""
    ids, distinct = number(pa.array(strings, pa.large_string()))
    return ids, distinct.to_pylist()


def first_positions(ids: Ints, distinct: int) -> Ints:
    """Where each of the numbers below `distinct` first appears in `ids`."""
    first = np.full(distinct, len(ids), np.int32)
    np.minimum.at(first, ids, np.arange(len(ids), dtype=np.int32))
    return first


def run_starts(ordered: Ints) -> Ints:
    """Where each run of equal values starts."""
    differs = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=differs[1:])
    return np.flatnonzero(differs)


def alphabetical(strings: Sequence[str]) -> Ints:
    """The order that sorts strings by code point; equal ones keep their order."""
    array = strings if isinstance(strings, pa.Array) else pa.array(strings, pa.large_string())
    return pc.array_sort_indices(array).to_numpy().astype(np.intp)


def stable_order(keys: Ints) -> tuple[Ints, Ints]:
    """The order that sorts non-negative keys, equal ones keeping theirs; and the sorted keys."""
    shift = len(keys).bit_length()
    if int(keys.max(initial=0)).bit_length() + shift > 63:
        order = np.argsort(keys, kind="stable")
        return order, keys.take(order)
    # A plain sort is several times faster than an argsort, so the index rides in the low bits.
    packed = keys.astype(np.int64) << shift
    packed |= np.arange(len(keys))
    packed.sort()
    return packed & ((1 << shift) - 1), packed >> shift


def by_column(values: Ints, columns: Ints, offsets: Ints, width: int) -> sp.csc_matrix:
    """Rows of values, regrouped by their columns with the order kept and nothing merged.

    This is a counting sort. NumPy's own sort is ten times slower on some processors (Zen 4).
    """
    rows = values, columns.astype(np.int32, copy=False), offsets.astype(np.int32)
    return sp.csr_matrix(rows, (len(offsets) - 1, width)).tocsc()


def index_in(values: Any, distinct: Any) -> Ints:
    """Where each value is among the distinct ones, or -1. Takes arrays, or lists of strings."""
    values, distinct = (
        pa.array(side, pa.large_string()) if isinstance(side, list | tuple) else pa.array(side)
        for side in (values, distinct)
    )
    return pc.index_in(values, distinct).fill_null(-1).to_numpy()


def spread(starts: Ints, lengths: Ints) -> Ints:
    """The ranges with these starts and lengths, one after another."""
    offsets = offsets_of(lengths)
    return np.repeat(starts - offsets[:-1], lengths) + np.arange(offsets[-1])

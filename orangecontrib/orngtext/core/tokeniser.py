"""Texts to tokens, fast.

The splitter's rules are slow, so they see as little as possible. Texts are cut into chunks at
white space, and only distinct chunks go on. Those are reduced to shapes (`Price, ` and `stock, `
are both `aaaaa, `), and only distinct shapes are split. The cuts are then carried back.
"""

import re
import string
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from orangecontrib.orngtext.core.arrays import (
    POOL,
    Ints,
    batches,
    number,
    number_strings,
    offsets_of,
    spread,
)
from orangecontrib.orngtext.core.splitting import (
    SEPARATOR,
    Splitter,
    has_blank_line,
    is_space,
    normalise,
)
from orangecontrib.orngtext.core.tokens import (
    BOUNDARY,
    Batch,
    Tokens,
    concatenate,
    merge_types,
    text_batches,
)
from orangecontrib.orngtext.progress import Progress, parallel_map, silent, stage

_SHAPE_BYTES_AT_ONCE = 100_000
_SHAPE = bytes.maketrans(
    (string.ascii_letters + string.digits).encode(), b"a" * 52 + b"0" * len(string.digits)
)
_ONLY_HAN = "^[\u4e00-\u9fff]+$"
_NOT_PLAIN = "[^[:ascii:]\u4e00-\u9fff]"
_DOCUMENT_END = b"\n\n"
_SKIPPED, _PARAGRAPH_END, _WRITTEN = range(3)


def tokenise(texts: Sequence[str], splitter: Splitter, progress: Progress = silent) -> Tokens:
    """The words and punctuation of the texts, normalised. A blank line is a `BOUNDARY`."""
    parts = parallel_map(_chunk, text_batches(texts), stage(progress, 0, 0.5))
    chunks, chunk_ids = merge_types(parts)
    types, pieces = _number_pieces(*_split_chunks(chunks, splitter, stage(progress, 0.5, 0.8)))
    lengths = pc.list_value_length(pieces).to_numpy()

    def expand(index: int) -> tuple[Ints, Ints]:
        own, ids = chunk_ids[index], parts[index].ids
        per_document = np.add.reduceat(lengths.take(own).take(ids), parts[index].offsets[:-1])
        tokens = pc.take(pieces.take(own), ids, memory_pool=POOL)
        return tokens.values.to_numpy(), offsets_of(per_document)

    return concatenate(types, parallel_map(expand, range(len(parts)), stage(progress, 0.8, 1)))


def tokenise_with(
    texts: Sequence[str], split: Callable[[str], Iterable[str]], progress: Progress = silent
) -> Tokens:
    """The tokens that any function gives, text by text."""
    numbers = {"": BOUNDARY}
    ids: list[int] = []
    offsets = [0]
    for text in texts:
        progress((len(offsets) - 1) / len(texts))
        ids += [numbers.setdefault(piece, len(numbers)) for piece in split(text)]
        ids.append(BOUNDARY)
        offsets.append(len(ids))
    normal_ids, types = number_strings([normalise(piece) for piece in numbers])
    return Tokens(types, normal_ids.take(np.array(ids, np.int32)), np.array(offsets))


def locate(texts: Sequence[str], splitter: Splitter) -> list[Ints]:
    """For each text, the start and end in it of each token that `tokenise` gives."""
    located = []
    for part in text_batches(texts):
        batch = _chunk(part)
        pieces, kinds, starts = _split_chunks(batch.types, splitter, silent)
        lengths = np.diff(starts).take(batch.ids)
        order = spread(starts.take(batch.ids), lengths)
        edges = offsets_of(pc.utf8_length(pieces).to_numpy().take(order))
        ends = pairwise(offsets_of(lengths).take(batch.offsets).tolist())
        for text, (first, last) in zip(part, ends, strict=True):
            own = first + np.flatnonzero(kinds.take(order[first:last]) != _SKIPPED)
            stripped = len(text) - len(text.lstrip(string.whitespace))
            located.append(edges[own[:, None] + (0, 1)] - edges[first] + stripped)
    return located


def locate_with(text: str, split: Callable[[str], Iterable[str]]) -> Ints:
    """`locate` for any function. A token that is not in the text has no width."""
    spans, end = [], 0
    for piece in split(text):
        found = re.compile(re.escape(piece), re.IGNORECASE).search(text, end)
        start, end = found.span() if found else (end, end)
        spans.append((start, end))
    return np.array([*spans, (len(text), len(text))])


def _chunk(texts: Sequence[str]) -> Batch:
    """Texts cut before each run of non-space bytes. A chunk keeps the spaces that follow it."""
    encoded = [text.encode(errors="replace").strip() + _DOCUMENT_END for text in texts]
    data = b"".join(encoded).replace(SEPARATOR.encode(), b"\1")
    spaces = np.frombuffer(data, np.uint8) <= ord(" ")
    is_start = np.empty(len(data) + 1, bool)
    np.greater(spaces[:-1], spaces[1:], out=is_start[1:-1])
    document_starts = offsets_of([len(text) for text in encoded])
    is_start[document_starts] = True
    if not data.isascii():
        is_start[_han_edges(data)] = True
    starts = np.flatnonzero(is_start)
    ids, types = number(_cut(data, starts))
    return Batch(types, ids, np.searchsorted(starts, document_starts))


def _han_edges(data: bytes) -> Ints:
    """Where runs of the common Chinese characters, U+4E00 to U+9FFF, start and end."""
    octets = np.frombuffer(data, np.uint8)
    starts = np.flatnonzero(octets - np.uint8(0xE4) < 6)
    starts = starts[(octets.take(starts) > 0xE4) | (octets.take(starts + 1) >= 0xB8)]
    gaps = np.flatnonzero(np.diff(starts) > 3)
    return np.concatenate([starts[:1], starts[gaps + 1], starts[gaps] + 3, starts[-1:] + 3])


def _split_chunks(
    chunks: pa.Array, splitter: Splitter, progress: Progress
) -> tuple[pa.Array, Ints, Ints]:
    """The pieces of all chunks, their kinds, and where each chunk's pieces start."""
    starts = offsets_of(pc.binary_length(chunks).to_numpy())
    data = chunks.buffers()[2].to_pybytes()
    shapes = _cut(data.translate(_SHAPE), starts)
    if pattern := splitter.spelling_matters():
        shapes = pc.if_else(pc.match_substring_regex(chunks, pattern), chunks, shapes)
    shape_ids, shapes = number(shapes)
    is_han = np.array(pc.match_substring_regex(shapes, _ONLY_HAN)) & bool(splitter.segment)
    parts: list[tuple[pa.Array, Any]] = [(shapes.filter(~is_han), splitter)]
    if is_han.any():
        # Chinese needs no other rule, so the segmenter takes many runs of it in one call.
        parts.append((shapes.filter(is_han), splitter.segment))
        shape_ids = np.argsort(np.argsort(is_han, kind="stable")).take(shape_ids)
    sizes, kinds, shape_starts = _split_shapes(parts, progress)
    lengths = np.diff(shape_starts).take(shape_ids)
    like = spread(shape_starts.take(shape_ids), lengths)
    return _cut(data, offsets_of(sizes.take(like))), kinds.take(like), offsets_of(lengths)


def _number_pieces(pieces: pa.Array, kinds: Ints, chunk_starts: Ints) -> tuple[list[str], pa.Array]:
    """The types, and for each chunk the list of its types' ids."""
    written_ids, types = _normalise(*number(pieces.filter(kinds == _WRITTEN)))
    is_token = kinds != _SKIPPED
    ids = np.full(np.count_nonzero(is_token), BOUNDARY, np.int32)
    ids[kinds[is_token] == _WRITTEN] = written_ids
    return types, pa.LargeListArray.from_arrays(offsets_of(is_token).take(chunk_starts), ids)


def _split_shapes(
    parts: Sequence[tuple[pa.Array, Any]], progress: Progress
) -> tuple[Ints, Ints, Ints]:
    """The size in bytes and the kind of every piece, and where each shape's pieces start.

    Each part is some shapes and the function that splits them.
    """
    found = [pa.array([SEPARATOR], pa.large_string())]
    done, total = 0, sum(len(shapes) for shapes, _ in parts)
    for shapes, split in parts:
        for rows in batches(offsets_of(pc.binary_length(shapes).to_numpy()), _SHAPE_BYTES_AT_ONCE):
            progress((done + rows.start) / total)
            text = SEPARATOR.join(shapes[rows].to_pylist()) + SEPARATOR
            found.append(pa.array(split(text), pa.large_string()))
        done += len(shapes)
    ids, pieces = number(pa.concat_arrays(found))
    separators = np.flatnonzero(ids == 0)
    ids = np.delete(ids, separators)
    kinds = np.full(len(pieces), _WRITTEN, np.int8)
    others = np.flatnonzero(~np.array(pc.utf8_is_alpha(pieces)))
    kinds[others] = [_kind(piece) for piece in pieces.take(others).to_pylist()]
    sizes = pc.binary_length(pieces).to_numpy()
    return sizes.take(ids), kinds.take(ids), separators - np.arange(len(separators))


def _kind(piece: str) -> int:
    if not is_space(piece):
        return _WRITTEN
    return _PARAGRAPH_END if has_blank_line(piece) else _SKIPPED


def _normalise(ids: Ints, written: pa.Array) -> tuple[Ints, list[str]]:
    """The ids among the normalised types, which start with the boundary."""
    types = ["", *written.to_pylist()]
    others = pc.indices_nonzero(pc.match_substring_regex(written, _NOT_PLAIN)).to_numpy() + 1
    changed = {i: normal for i in others.tolist() if (normal := normalise(types[i])) != types[i]}
    if not changed:
        return ids + 1, types
    normal_ids, types = number_strings([changed.get(i, piece) for i, piece in enumerate(types)])
    return normal_ids.take(ids + 1), types


def _cut(data: bytes, offsets: Ints) -> pa.Array:
    """UTF-8 bytes as strings, without a copy."""
    buffers = pa.py_buffer(offsets), pa.py_buffer(data)
    return pa.LargeStringArray.from_buffers(len(offsets) - 1, *buffers)

"""Occurrences of phrases in their original text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from orangecontrib.orngtext.core.arrays import Ints
from orangecontrib.orngtext.core.tokens import BOUNDARY
from orangecontrib.orngtext.core.words import Words

_TOKENS_SORTED_BY = 5


@dataclass(frozen=True)
class Line:
    """One occurrence: `texts[document][start:end]` and what surrounds it, all on one line."""

    document: int
    start: int
    end: int
    left: str
    match: str
    right: str


class Concordance:
    """The runs of `lengths` tokens at `positions`. Lines are made only when they are asked for."""

    def __init__(
        self,
        words: Words,
        texts: Sequence[str],
        locate: Callable[[Sequence[str]], list[Ints]],
        positions: Ints,
        lengths: Ints | int,
    ) -> None:
        order = np.argsort(positions, kind="stable")
        self.words, self.texts, self._locate = words, texts, locate
        self.positions = positions.take(order)
        self.lengths = np.broadcast_to(lengths, len(order)).take(order)
        self.documents = words.written.documents_at(self.positions)
        self._spans: dict[int, Ints] = {}

    def __len__(self) -> int:
        return len(self.positions)

    def lines(self, rows: Ints, width: int = 60) -> list[Line]:
        """The chosen occurrences, with up to `width` characters of whole words on each side."""
        documents = self.documents.take(rows).tolist()
        new = sorted(set(documents) - self._spans.keys())
        self._spans.update(zip(new, self._locate([self.texts[d] for d in new]), strict=True))
        firsts = self.positions.take(rows) - self.words.written.offsets[documents]
        lasts = firsts + self.lengths.take(rows) - 1
        lines = []
        for document, first, last in zip(documents, firsts.tolist(), lasts.tolist(), strict=True):
            text, spans = self.texts[document], self._spans[document]
            start, end = int(spans[first, 0]), int(spans[last, 1])
            left = _shortened(text[max(start - 3 * width, 0) : start][::-1], width)[::-1]
            right = _shortened(text[end : end + 3 * width], width)
            lines.append(Line(document, start, end, left, " ".join(text[start:end].split()), right))
        return lines

    def order(self, side: str) -> Ints:
        """The occurrences sorted by the words to their "left" or "right", or by the "match"."""
        written = self.words.written
        steps = np.arange(_TOKENS_SORTED_BY)
        starts = {"left": -1 - steps, "match": steps, "right": self.lengths[:, None] + steps}
        places = self.positions[:, None] + starts[side]
        inside = (places >= written.offsets[self.documents, None]) & (
            places < written.offsets[self.documents + 1, None]
        )
        ids = written.ids.take(places, mode="clip") * inside
        ids[self.words.term_of.take(ids) == BOUNDARY] = BOUNDARY
        # Punctuation is skipped: the words close up towards the match.
        ids = np.take_along_axis(ids, np.argsort(ids == BOUNDARY, axis=1, kind="stable"), axis=1)
        present = np.flatnonzero(np.bincount(ids.ravel())).tolist()
        folded = [written.types[i].casefold() for i in present]
        rank_of = {word: rank for rank, word in enumerate(sorted(set(folded)))}
        ranks = np.zeros(len(written.types), np.int32)
        ranks[present] = [rank_of[word] for word in folded]
        return np.lexsort(ranks.take(ids[:, :3]).T[::-1])


def _shortened(text: str, width: int) -> str:
    """The text on one line, cut at a space before `width` characters if it has one nearby."""
    line = " ".join(text.split())
    if len(line) <= width:
        return line
    space = line.rfind(" ", width // 2, width + 1)
    return line[: space if space > 0 else width]

"""What a word is seen with, and how often."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from orangecontrib.orngtext.core.arrays import Ints, run_starts
from orangecontrib.orngtext.errors import TextError

BITS = 21
"""Two words of a context and the term that has it are packed into one 64-bit number."""

_LOW = (1 << BITS) - 1


@dataclass(frozen=True)
class Relation:
    """One kind of context. `template` shows it, with `{}` for each of its one or two words.

    `observe` takes positions in the text. It gives those that have such a context, once for each,
    and the contexts' keys (see `key_of`). A `verbal` relation ties a noun to its verb. `side` is
    -1 for a context before the word, 1 for one after it, and 0 for any other.
    """

    template: str
    observe: Callable[[Ints], tuple[Ints, Ints]]
    verbal: bool = False
    side: int = 0


@dataclass(frozen=True, eq=False)
class Contexts:
    """`terms` is the text, `positions` the words that count, `spellings` the words in keys."""

    terms: Ints
    positions: Ints
    relations: Sequence[Relation]
    spellings: Sequence[str]

    def __post_init__(self) -> None:
        if len(self.spellings) > _LOW:
            raise TextError(
                f"The documents have over {_LOW:,} different words. Use a sample of them."
            )

    def describe(self, relation: int, key: int) -> str:
        template = self.relations[relation].template
        words = (key >> BITS, key & _LOW)[-template.count("{}") :]
        return template.format(*(self.spellings[word] for word in words))


def key_of(*words: Ints) -> Ints:
    """The key of each context, from the ids of its one or two words."""
    key = words[0].astype(np.int64)
    for word in words[1:]:
        key <<= BITS
        key |= word
    return key


@dataclass(frozen=True, eq=False)
class Tally:
    """One relation's counts, context by context.

    `keys`, `totals` (occurrences) and `breadths` (distinct terms) have an item for each context,
    and `term_totals` one for each term; they cover the whole text. `rows` and `counts` have one for
    each listed word that has the context, in runs of `lengths`.
    """

    keys: Ints
    totals: Ints
    breadths: Ints
    term_totals: Ints
    lengths: Ints
    rows: Ints
    counts: Ints


def tally(contexts: Contexts, relation: Relation, row_of: Ints, min_words: int = 1) -> Tally:
    """The contexts that at least `min_words` listed words have. `row_of` is -1 for other terms."""
    positions, keys = relation.observe(contexts.positions)
    terms = contexts.terms.take(positions)
    seen = key_of(keys, terms)
    del positions, keys
    seen.sort()
    pair_starts = run_starts(seen)
    counts = np.diff(pair_starts, append=len(seen)).astype(np.int32)
    seen = seen.take(pair_starts)
    rows = row_of.take(seen & _LOW)
    seen >>= BITS
    starts = run_starts(seen)
    breadths = np.diff(starts, append=len(seen))
    is_listed = rows >= 0
    lengths = np.add.reduceat(is_listed, starts, dtype=np.int32)
    is_kept = lengths >= min_words
    kept = np.flatnonzero(is_kept)
    entries = np.flatnonzero(is_listed & np.repeat(is_kept, breadths))
    return Tally(
        seen.take(starts.take(kept)),
        np.add.reduceat(counts, starts, dtype=np.int32).take(kept),
        breadths.take(kept),
        np.bincount(terms, minlength=len(row_of)),
        lengths.take(kept),
        rows.take(entries),
        counts.take(entries),
    )

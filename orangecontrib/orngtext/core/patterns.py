"""Extension patterns, which carry a measure of two words over to longer phrases."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from orangecontrib.orngtext.errors import choose

Places = tuple[int, ...]
"""Some of a phrase's words, counted from 0."""


@dataclass(frozen=True)
class Split:
    """The parts that a measure is taken of. They are as frequent together as the whole phrase is,
    unless they have their `own_count`."""

    parts: tuple[Places, ...]
    own_count: bool = False


def words(n: int) -> Split:
    return Split(tuple((place,) for place in range(n)))


def _cuts(n: int, after: Sequence[int]) -> list[Split]:
    return [Split((tuple(range(cut)), tuple(range(cut, n)))) for cut in sorted(set(after))]


def _pairs(pairs: Sequence[tuple[int, int]]) -> list[Split]:
    return [Split(((left,), (right,)), own_count=True) for left, right in pairs]


def _written(split: str) -> Split:
    """`1 34` is g(w1, w3w4)."""
    return Split(tuple(tuple(int(word) - 1 for word in part) for part in split.split()))


@dataclass(frozen=True)
class General:
    """A phrase of `n` words scores the mean over `splits(n)`."""

    summary: str
    splits: Callable[[int], list[Split]]


@dataclass(frozen=True)
class Heuristic:
    """The split depends on which inner words are stop words; with none, it is `words`."""

    summary: str
    with_stop_words: tuple[str, ...]

    def splits(self, n: int) -> list[Split]:
        """The split of each case: w2 as a stop word counts 1, and w3 counts 2."""
        return [words(n), *map(_written, self.with_stop_words)]


GENERAL = {
    "G1": General("all words apart", lambda n: [words(n)]),
    "G2": General("an end word and the rest", lambda n: _cuts(n, (1, n - 1))),
    "G3": General("the two halves", lambda n: _cuts(n, (n // 2, (n + 1) // 2))),
    "G4": General("adjacent pairs", lambda n: _pairs(list(pairwise(range(n))))),
    "G5": General(
        "two overlapping parts", lambda n: [Split((tuple(range(n - 1)), tuple(range(1, n))))]
    ),
    "G6": General("all pairs", lambda n: _pairs(list(combinations(range(n), 2)))),
    "G7": General("a chain of pairs", lambda n: [Split(tuple(pairwise(range(n))))]),
    "FAIR": General("every cut in two", lambda n: _cuts(n, range(1, n))),
}

PATTERNS: dict[int, dict[str, General | Heuristic]] = {
    2: {"G1": GENERAL["G1"]},
    3: {**GENERAL, "H": Heuristic("skip a stop word", ("1 3",))},
    4: {
        **GENERAL,
        "H1": Heuristic("skip stop words", ("1 3 4", "1 2 4", "1 4")),
        "H2": Heuristic("the pair beside a stop word", ("3 4", "1 2", "1 4")),
        "H3": Heuristic("a pair across a stop word", ("1 4", "2 4", "1 4")),
        "H4": Heuristic("the two sides of a stop word", ("1 34", "12 4", "1 4")),
    },
}

# Petrović (2007), table 5.2. MI' follows MI, and logDice follows DICE.
_BEST = {
    3: {"MI": "H", "MI'": "H", "DICE": "G2", "logDice": "G2", "CHI": "G4", "LL": "G4"},
    4: {"MI": "H2", "MI'": "H2", "DICE": "H1", "logDice": "H1", "CHI": "G1", "LL": "H4"},
}


def pattern_name(n: int, measure: str, wanted: str | None = None) -> str:
    """The key in `PATTERNS[n]` for a pattern's name; for None, that of the measure's best.

    Two words need no pattern, and for three the heuristic patterns are all one.
    """
    if wanted is None:
        return _BEST.get(n, {}).get(measure, "G1")
    names = {name: name for name in PATTERNS[n]}
    for name in () if n == 4 else PATTERNS[3] | PATTERNS[4]:
        names.setdefault(name, "G1" if n == 2 else "H")
    return choose("pattern", wanted, names)

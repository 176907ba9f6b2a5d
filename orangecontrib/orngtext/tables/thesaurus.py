"""A thesaurus from a table of documents."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache
from numbers import Integral
from os import PathLike

import numpy as np
from Orange.data import ContinuousVariable, Domain, StringVariable, Table
from Orange.misc import DistMatrix

from orangecontrib.orngtext.core.arrays import Floats, Ints, index_in, spread
from orangecontrib.orngtext.core.concordance import Concordance
from orangecontrib.orngtext.core.thesaurus.contexts import Contexts, key_of
from orangecontrib.orngtext.core.thesaurus.evaluation import Evaluation, evaluate
from orangecontrib.orngtext.core.thesaurus.neighbours import Space
from orangecontrib.orngtext.errors import TextError, choose
from orangecontrib.orngtext.progress import Progress, silent
from orangecontrib.orngtext.readers.synonyms import read_synonyms
from orangecontrib.orngtext.tables.recipe import PARTS_OF_SPEECH, Recipe
from orangecontrib.orngtext.tables.vocabulary import Vocabulary

MAX_DISTANCES = 5000

Gold = Mapping[str, Iterable[str] | str] | str | PathLike[str]


@dataclass(frozen=True, eq=False)
class SharedContexts:
    """Why two words are alike. `ids` are for `Thesaurus.occurrences`.

    `shares` are of the two words' overlap, and `counts` has a column for each word.
    """

    ids: Ints
    names: list[str]
    shares: Floats
    counts: Ints


@dataclass(frozen=True, eq=False, repr=False)
class Thesaurus:
    """Words and their neighbours. Every method takes words in any letter case and inflection."""

    vocabulary: Vocabulary
    contexts: Contexts
    space: Space
    recipe: Recipe
    concordance_at: Callable[[Ints], Concordance]

    def __repr__(self) -> str:
        return f"<Thesaurus: {len(self):,} words with a frequency of {self.min_count} or more>"

    def __getstate__(self) -> dict[str, object]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: str) -> bool:
        return self.vocabulary.find(word) is not None

    @cached_property
    def words(self) -> tuple[str, ...]:
        """All words, commonest first."""
        return tuple(self.vocabulary.words)

    @property
    def min_count(self) -> int:
        return self.vocabulary.min_count

    def synonyms(self, word: str, n: int = 10, pos: str | None = None) -> list[tuple[str, float]]:
        """Up to `n` neighbours with their similarities, best first.

        They can have the word's part of speech, or else `pos`: "N", "A", "V" or "other".
        An unknown word raises a `KeyError` that suggests near spellings.
        """
        tags = None
        if pos is not None:
            tags = np.array([choose("part of speech", pos, PARTS_OF_SPEECH)], np.uint8)
        found = self.space.rank(self._rows([word]), whole_number("n", n), tags)
        names = (self.words[row] for row in found.neighbours.tolist())
        return list(zip(names, found.similarities.tolist(), strict=True))

    def similarity(self, word: str, other: str) -> float:
        """How alike two words are, whatever their parts of speech."""
        return float(self.space.between(self._rows([word, other]))[0, 1])

    def shared_contexts(self, word: str, other: str, n: int = 10) -> SharedContexts:
        """The `n` contexts that do most to make two words alike."""
        rows = self._rows([word, other])
        ids, shares = self.space.shared(rows[0], rows[1], whole_number("n", n))
        vectors = self.space.vectors
        described = zip(vectors.relations[ids].tolist(), vectors.keys[ids].tolist(), strict=True)
        names = [self.contexts.describe(relation, key) for relation, key in described]
        counts = [np.bincount(self._in_contexts(row, ids)[1], minlength=len(ids)) for row in rows]
        return SharedContexts(ids, names, shares, np.column_stack(counts))

    def occurrences(self, word: str, contexts: Ints | None = None) -> Concordance:
        """Where a word occurs: anywhere, or in some contexts given by their ids."""
        row = self.vocabulary.row(word)
        if contexts is None:
            return self.concordance_at(self._positions(row))
        return self.concordance_at(np.unique(self._in_contexts(row, contexts)[0]))

    def table(
        self, words: Iterable[str] | None = None, n: int = 10, *, progress: Progress = silent
    ) -> Table:
        """A row for each neighbour of some words; by default of all, the whole thesaurus."""
        rows = np.arange(len(self)) if words is None else self._rows(words)
        found = self.space.rank(rows, whole_number("n", n), progress=progress)
        lengths = np.diff(found.offsets)
        names = np.array(self.words, object)
        columns = {
            ContinuousVariable("similarity", 4): found.similarities,
            ContinuousVariable("rank", 0): spread(np.ones_like(lengths), lengths),
            ContinuousVariable("frequency", 0): self.vocabulary.frequencies[found.neighbours],
        }
        metas = {"word": names[np.repeat(rows, lengths)], "neighbour": names[found.neighbours]}
        return _table("Neighbours", columns, metas)

    def distances(self, words: Iterable[str], *, progress: Progress = silent) -> DistMatrix:
        """1 − similarity between every two words, for Hierarchical Clustering and MDS."""
        rows = np.array(list(dict.fromkeys(self._rows(words).tolist())), int)
        if len(rows) > MAX_DISTANCES:
            raise TextError(f"Choose at most {MAX_DISTANCES:,} words for the distances.")
        above = np.triu(self.space.between(rows, progress), 1)
        # Some measures exceed 1.
        distances = 1 - (above + above.T) / above.max(initial=1)
        np.fill_diagonal(distances, 0)
        items = _table(
            "Words",
            {ContinuousVariable("frequency", 0): self.vocabulary.frequencies[rows]},
            {"word": [self.words[row] for row in rows.tolist()]},
        )
        return DistMatrix(distances, row_items=items)

    def evaluate(self, gold: Gold, n: int = 200, *, progress: Progress = silent) -> Evaluation:
        """Score the `n` best neighbours of each word that has a known synonym in the thesaurus.

        `gold` maps words to their synonyms, or is a file with a word and its synonyms on each line.
        """
        if isinstance(gold, Mapping):
            lines = [[w, *([own] if isinstance(own, str) else own)] for w, own in gold.items()]
        else:
            lines = read_synonyms(gold)
        known: dict[int, set[int | None]] = {}
        for word, *synonyms in lines:
            if (row := self.vocabulary.find(word)) is None:
                continue
            if rows := set(map(self.vocabulary.find, synonyms)) - {None, row}:
                known.setdefault(row, set()).update(rows)
        if not known:
            raise TextError(
                "No word of the gold list is in the thesaurus together with a synonym. Give a word "
                "and then its synonyms on each line, with tabs or commas between them."
            )
        found = self.space.rank(np.array(list(known)), whole_number("n", n), progress=progress)
        return evaluate([own.tolist() for own in found.lists()], list(known.values()))

    def _rows(self, words: Iterable[str]) -> Ints:
        words = [words] if isinstance(words, str) else words
        return np.array([self.vocabulary.row(word) for word in words], int)

    def _positions(self, row: int) -> Ints:
        return self._positions_of(int(self.vocabulary.terms[row]))

    @cached_property
    def _positions_of(self) -> Callable[[int], Ints]:
        """Remembers the last few terms, as a pair's contexts and lines are asked for in a row."""
        terms = self.contexts.terms
        return lru_cache(maxsize=4)(lambda term: np.flatnonzero(terms == term))

    def _in_contexts(self, row: int, ids: Ints) -> tuple[Ints, Ints]:
        """The word's positions in some contexts, and which of them each is in."""
        vectors, own = self.space.vectors, self._positions(row)
        positions, contexts = [np.empty(0, int)], [np.empty(0, int)]
        for relation in np.unique(vectors.relations[ids]).tolist():
            wanted = np.flatnonzero(vectors.relations[ids] == relation)
            seen, keys = self.contexts.relations[relation].observe(own)
            places = index_in(key_of(keys), vectors.keys[ids[wanted]])
            positions.append(seen[places >= 0])
            contexts.append(wanted[places[places >= 0]])
        return np.concatenate(positions), np.concatenate(contexts)


def merge_list(merges: Mapping[str, str]) -> Table:
    """The table for Text Preprocess: each `variant`, and the `word` that stands for it."""
    return _table("Merge List", {}, {"variant": list(merges), "word": list(merges.values())})


def whole_number(name: str, value: object, most: float = np.inf) -> int:
    if not isinstance(value, Integral) or not 1 <= int(value) <= most:
        limits = "of 1 or more" if most == np.inf else f"from 1 to {most}"
        raise TextError(f"{name} must be a whole number {limits}, not {value!r}.")
    return int(value)


def _table(
    name: str,
    columns: Mapping[ContinuousVariable, np.ndarray],
    metas: Mapping[str, Sequence[str] | np.ndarray],
) -> Table:
    cells = np.column_stack([np.asarray(values, object) for values in metas.values()])
    values = np.column_stack([np.empty((len(cells), 0)), *columns.values()])
    domain = Domain(list(columns), None, [StringVariable(title) for title in metas])
    table = Table.from_numpy(domain, values, None, cells)
    table.name = name
    return table

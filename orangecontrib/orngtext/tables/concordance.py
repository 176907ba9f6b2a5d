"""A phrase in context."""

from collections.abc import Iterable
from itertools import product

import numpy as np
from Orange.data import ContinuousVariable, Domain, StringVariable, Table

from orangecontrib.orngtext.core.arrays import Ints
from orangecontrib.orngtext.core.concordance import Concordance
from orangecontrib.orngtext.core.ngrams import find
from orangecontrib.orngtext.core.splitting import has_han
from orangecontrib.orngtext.core.tokens import BOUNDARY
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.corpus import Corpus, read_corpus
from orangecontrib.orngtext.tables.preprocess import Preprocess

_LINES_AT_ONCE = 5000


def concordance(
    table: Table,
    phrase: str,
    preprocessor: Preprocess | None = None,
    *,
    width: int = 60,
    progress: Progress = silent,
) -> Table:
    """A row for each occurrence of a word or phrase, in the order of the text.

    The phrase is read like the documents: after preprocessing, `interest rate` also finds
    `Interest Rates`. The columns are the document's `name` and row (`document`, from 0), and the
    original text `left` of the `match` and `right` of it, up to `width` characters each.
    """
    if not phrase.strip():
        raise TextError("Give a word or phrase to look for.")
    corpus = read_corpus(table, preprocessor, progress=stage(progress, 0, 0.5))
    return concordance_table(corpus, occurrences(corpus, [phrase]), width, stage(progress, 0.5, 1))


def concordance_table(
    corpus: Corpus, found: Concordance, width: int = 60, progress: Progress = silent
) -> Table:
    cells = []
    for start in range(0, len(found), _LINES_AT_ONCE):
        progress(start / len(found))
        lines = found.lines(np.arange(start, min(start + _LINES_AT_ONCE, len(found))), width)
        cells += [(corpus.names[x.document], x.left, x.match, x.right) for x in lines]
    metas = [StringVariable(name) for name in ("name", "left", "match", "right")]
    domain = Domain([ContinuousVariable("document", 0)], None, metas)
    result = Table.from_numpy(
        domain, found.documents[:, None], None, np.array(cells, object).reshape(-1, 4)
    )
    result.name = "Concordance"
    return result


def occurrences_at(corpus: Corpus, positions: Ints, lengths: Ints | int = 1) -> Concordance:
    """The runs of `lengths` words at some positions of the corpus's tokens."""
    return Concordance(corpus.words, corpus.texts, corpus.recipe.locate, positions, lengths)


def occurrences(corpus: Corpus, phrases: Iterable[str], *, as_terms: bool = False) -> Concordance:
    """Where some words or phrases occur; see `term_ids`."""
    rows = [row for phrase in phrases for row in _readings(corpus, phrase, as_terms)]
    positions, lengths = [np.empty(0, int)], [np.empty(0, int)]
    for n in {len(row) for row in rows}:
        found, _, _ = find(corpus.words.tokens, np.array([row for row in rows if len(row) == n]))
        positions.append(found)
        lengths.append(np.full(len(found), n))
    return occurrences_at(corpus, np.concatenate(positions), np.concatenate(lengths))


def term_ids(corpus: Corpus, phrase: str, *, as_terms: bool = False) -> list[int]:
    """The term of each word of a phrase; `BOUNDARY` for a word that the corpus does not have.

    A word is preprocessed like the documents, and failing that taken for a term as it stands.
    `as_terms` tries the two the other way round, for the names of term columns.
    """
    recipe, known = corpus.recipe, corpus.words.term_ids
    own = recipe.analyse(recipe.split([phrase]), [phrase])
    ids = []
    for written, term in zip(own.written.ids.tolist(), own.tokens.ids.tolist(), strict=True):
        if term != BOUNDARY:
            keys = (own.terms[term], bool(own.is_stop[term])), (own.written.types[written], False)
            found = (known[key] for key in (keys[::-1] if as_terms else keys) if key in known)
            ids.append(next(found, BOUNDARY))
    return ids


def _readings(corpus: Corpus, phrase: str, as_terms: bool) -> list[list[int]]:
    """The phrase as term ids. Chinese may be segmented in more than one way in the corpus."""
    ids = term_ids(corpus, phrase, as_terms=as_terms)
    readings = [ids] if ids else []
    if has_han(phrase):
        readings += _segmentations(corpus, "".join(phrase.split()))
    return readings


def _segmentations(corpus: Corpus, phrase: str) -> list[list[int]]:
    """The ways in which the corpus's tokens spell a phrase that is written without spaces."""
    known, ids = corpus.words.term_ids, corpus.words.tokens.ids
    phrase = phrase.lower() if corpus.recipe.lowercase else phrase
    # Only beginnings that occur are carried on, so the number of ways stays small.
    ways: list[tuple[int, list[int], Ints | None]] = [(0, [], None)]
    complete = []
    while ways:
        start, way, positions = ways.pop()
        for end, is_stop in product(range(start + 1, len(phrase) + 1), (False, True)):
            if (term := known.get((phrase[start:end], is_stop))) is None:
                continue
            if positions is None:
                found = np.flatnonzero(ids == term)
            else:
                found = positions[ids.take(positions + len(way)) == term]
            if end == len(phrase):
                complete.append([*way, term])
            elif len(found):
                ways.append((end, [*way, term], found))
    return complete

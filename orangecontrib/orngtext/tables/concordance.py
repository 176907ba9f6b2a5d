"""A phrase in context."""

from collections.abc import Iterable

import numpy as np
from Orange.data import ContinuousVariable, Domain, StringVariable, Table

from orangecontrib.orngtext.core.arrays import Ints, joined
from orangecontrib.orngtext.core.concordance import Concordance
from orangecontrib.orngtext.core.phrase_counts import match
from orangecontrib.orngtext.core.spellings import match_spellings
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
    phrase = str(phrase)  # A table's cell is no string.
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
    """Where some words or phrases occur. Chinese is found however it was segmented.

    A word is preprocessed like the documents, and failing that taken for a term as it stands.
    `as_terms` tries the two the other way round, for the names of term columns.
    """
    recipe, known = corpus.recipe, corpus.words.term_ids
    rows: set[tuple[int, ...]] = set()
    unspaced = set()
    for phrase in phrases:
        own = recipe.analyse(recipe.split([phrase]), [phrase])
        pairs = zip(own.written.ids.tolist(), own.tokens.ids.tolist(), strict=True)
        keys = [
            ((own.terms[term], bool(own.is_stop[term])), (own.written.types[written], False))
            for written, term in pairs
            if term != BOUNDARY
        ]
        if as_terms and (phrase, False) in known:
            rows.add((known[phrase, False],))
        elif has_han(phrase):
            unspaced.add("".join(written if as_terms else term for (term, _), (written, _) in keys))
        elif keys:
            ordered = (ways[::-1] if as_terms else ways for ways in keys)
            rows.add(tuple(known.get(a) or known.get(b, BOUNDARY) for a, b in ordered))
    ids, lengths = np.array([i for row in rows for i in row], int), np.array([*map(len, rows)], int)
    found = [match(corpus.words.tokens, ids, lengths)]
    if unspaced:
        found.append(match_spellings(corpus.words.tokens, list(unspaced)))
    positions = joined([each.positions for each in found])
    return occurrences_at(corpus, positions, joined([each.lengths for each in found]))

"""The analysed terms in their documents' own words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from orangecontrib.orngtext.core.arrays import Ints, Mask
from orangecontrib.orngtext.core.concordance import Concordance
from orangecontrib.orngtext.core.letter_sources import WordRun
from orangecontrib.orngtext.core.letters import SPACE
from orangecontrib.orngtext.core.tokens import BOUNDARY
from orangecontrib.orngtext.progress import Progress, silent
from orangecontrib.orngtext.tables.concordance import occurrences, occurrences_at
from orangecontrib.orngtext.tables.corpus import Corpus
from orangecontrib.orngtext.tables.correspondence import Analysis
from orangecontrib.orngtext.tables.recipe import Recipe
from orangecontrib.orngtext.tables.vectoriser import Vectoriser

_SOURCE_WORDS = 5
_DOCUMENTS_SAMPLED = 600


def term_in_context(
    analysis: Analysis, term: int, documents: Mask | None = None, progress: Progress = silent
) -> Concordance:
    """A term's occurrences in some documents. A letter n-gram shows as the words around it."""
    [(vectoriser, spelled)] = _by_vectoriser(analysis, [term]).items()
    corpus = _corpus(analysis, vectoriser, progress)
    found = _occurrences(corpus, vectoriser, spelled.values())
    if documents is None:
        return found
    kept = documents[found.documents]
    return occurrences_at(corpus, found.positions[kept], found.lengths[kept])


def term_spans(
    analysis: Analysis, terms: Ints, texts: Sequence[str]
) -> list[list[tuple[int, int]]]:
    """Where the terms are in each of a few texts, in order."""
    spans: list[list[tuple[int, int]]] = [[] for _ in texts]
    texts = tuple(texts)
    for vectoriser, spelled in _by_vectoriser(analysis, terms.tolist()).items():
        recipe = vectoriser.extractor.recipe
        words = recipe.analyse(recipe.split(texts), texts)
        corpus = Corpus(analysis.table, vectoriser.source, recipe, texts, words)
        found = _occurrences(corpus, vectoriser, spelled.values())
        for line in found.lines(np.arange(len(found)), 0):
            spans[line.document].append((line.start, line.end))
    return [sorted(own) for own in spans]


def source_words(
    analysis: Analysis, terms: Ints, documents: Mask | None = None, progress: Progress = silent
) -> list[str] | None:
    """For letter n-grams, the commonest words that have them; None if no term is one."""
    sources: dict[int, str] = {}
    for vectoriser, spelled in _by_vectoriser(analysis, terms.tolist()).items():
        if vectoriser.extractor.kind != "letters" or not vectoriser.source.is_in(analysis.table):
            continue
        corpus = _corpus(analysis, vectoriser, progress)
        rows = np.arange(len(corpus.texts)) if documents is None else np.flatnonzero(documents)
        sample = _word_run(corpus, rows[:: len(rows) // _DOCUMENTS_SAMPLED + 1])[0]
        whole = None
        for term, gram in spelled.items():
            progress(len(sources) / len(terms))
            words = sample.commonest(*_spelling(corpus, gram), _SOURCE_WORDS)
            if not words:  # a rare n-gram, or one that these documents avoid
                whole = whole or _word_run(corpus)[0]
                words = whole.commonest(*_spelling(corpus, gram), _SOURCE_WORDS)
            sources[term] = ", ".join(words)
    return [sources.get(term, "") for term in terms.tolist()] if sources else None


def _by_vectoriser(analysis: Analysis, terms: Sequence[int]) -> dict[Vectoriser, dict[int, str]]:
    """The terms as their makers spell them, which a renamed column does not."""
    spelled: dict[Vectoriser, dict[int, str]] = defaultdict(dict)
    for term in terms if analysis.is_text else ():
        origin = analysis.features.origins[term]
        spelled[origin.compute_shared][term] = origin.compute_shared.terms[origin.index]
    return spelled


def _corpus(analysis: Analysis, vectoriser: Vectoriser, progress: Progress) -> Corpus:
    recipe, texts = vectoriser.extractor.recipe, vectoriser.source.texts(analysis.table)
    return Corpus(analysis.table, vectoriser.source, recipe, texts, recipe.words(texts, progress))


def _occurrences(corpus: Corpus, vectoriser: Vectoriser, terms: Iterable[str]) -> Concordance:
    if vectoriser.extractor.kind != "letters":
        return occurrences(corpus, terms, as_terms=True)
    run, positions = _word_run(corpus)
    found = [run.find(*_spelling(corpus, gram)) for gram in terms]
    starts, lengths = (np.concatenate(parts) for parts in zip(*found, strict=True))
    firsts, lasts = positions[starts], positions[starts + lengths - 1]
    return occurrences_at(corpus, firsts, lasts - firsts + 1)


def _word_run(corpus: Corpus, rows: Ints | None = None) -> tuple[WordRun, Ints]:
    """The tokens that letter n-grams slid over, and their positions in the corpus."""
    words, offsets = corpus.words, corpus.words.written.offsets
    if rows is None:
        kept = np.ones(offsets[-1], bool)
    else:
        kept = np.repeat(np.isin(np.arange(len(corpus.texts)), rows), np.diff(offsets))
    tokens = words.written
    if corpus.recipe != Recipe():
        tokens = words.tokens
        counted = (tokens.ids != BOUNDARY) & ~words.is_stop[tokens.ids]
        counted[offsets[1:] - 1] = True
        kept &= counted
    positions = np.flatnonzero(kept)
    return WordRun(tokens.types, tokens.ids[positions]), positions


def _spelling(corpus: Corpus, gram: str) -> tuple[str, list[str]]:
    gram = gram.replace(SPACE, " ")
    own = corpus.recipe.split([gram])
    return gram, [own.types[piece] for piece in own.ids.tolist() if piece != BOUNDARY]

"""Words and letter n-grams as features."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from Orange.data import Table

from orangecontrib.orngtext.core.counts import TermCounts, count_words
from orangecontrib.orngtext.core.letters import LetterNgrams
from orangecontrib.orngtext.core.weighting import Weighting
from orangecontrib.orngtext.progress import Progress, silent, stage
from orangecontrib.orngtext.tables.corpus import StopWords, reading_of
from orangecontrib.orngtext.tables.preprocess import Preprocess
from orangecontrib.orngtext.tables.recipe import Recipe
from orangecontrib.orngtext.tables.source import Source
from orangecontrib.orngtext.tables.vectoriser import Extractor, add_terms


@dataclass(frozen=True)
class WordExtractor:
    kind: ClassVar[str] = "words"
    recipe: Recipe

    def __str__(self) -> str:
        return "words"

    def count(self, texts: Sequence[str], progress: Progress = silent) -> TermCounts:
        words = self.recipe.words(texts, stage(progress, 0, 0.8))
        return count_words(words, stage(progress, 0.8, 1))


@dataclass(frozen=True)
class LetterExtractor:
    kind: ClassVar[str] = "letters"
    recipe: Recipe
    ngrams: LetterNgrams

    def __str__(self) -> str:
        return f"letter {self.ngrams.n}-grams"

    def count(self, texts: Sequence[str], progress: Progress = silent) -> TermCounts:
        if self.recipe != Recipe():
            texts = self.recipe.words(texts, stage(progress, 0, 0.4)).content().joined()
            progress = stage(progress, 0.4, 1)
        return self.ngrams.count(texts, progress)


def bag_of_words(
    table: Table,
    preprocessor: Preprocess | None = None,
    stopwords: StopWords = None,
    *,
    tfidf: bool = False,
    norm: str | None = None,
    binary: bool = False,
    min_documents: int = 1,
    progress: Progress = silent,
) -> Table:
    """The table with a sparse column for each word.

    Parameters
    ----------
    preprocessor
        Is run on the text first. Without one, the table's `tokens` are used if it has them;
        otherwise words are taken as they are written.
    stopwords
        Further words to leave out, or a file of them.
    tfidf
        Count / the document's total count × ln(documents / documents with the term).
    norm
        "L1" or "L2": each document is scaled to length 1, as the last step.
    binary
        1 for a term that a document has, in place of its count.
    min_documents
        Terms in fewer documents get no column.
    """
    reading = reading_of(table, preprocessor, stopwords)
    extractor, weighting = WordExtractor(reading.recipe), Weighting(binary, tfidf, norm)
    return build(table, reading.source, extractor, weighting, min_documents, progress)


def extract_letter_ngram(
    table: Table,
    n: int = 2,
    *,
    pad: bool = False,
    letters_only: bool = False,
    within_words: bool = False,
    tfidf: bool = False,
    norm: str | None = None,
    binary: bool = False,
    min_documents: int = 1,
    progress: Progress = silent,
) -> Table:
    """The table with a sparse column for each run of `n` characters; a space shows as ␣.

    The runs slide over the text as it is, or over its `tokens` if it was preprocessed.

    Parameters
    ----------
    pad
        Put a space at each end of the text, so that its first and last words look like the others.
    letters_only
        Leave out runs with a digit or punctuation.
    within_words
        Leave out runs that reach outside a word. With `pad`, a space may mark the word's ends.
    tfidf, norm, binary, min_documents
        As in `bag_of_words`.
    """
    reading = reading_of(table)
    extractor = LetterExtractor(reading.recipe, LetterNgrams(n, pad, letters_only, within_words))
    weighting = Weighting(binary, tfidf, norm)
    return build(table, reading.source, extractor, weighting, min_documents, progress)


def build(
    table: Table,
    source: Source,
    extractor: Extractor,
    weighting: Weighting,
    min_documents: int = 1,
    progress: Progress = silent,
) -> Table:
    """The table with a column for each term that the extractor finds in enough documents."""
    counts = extractor.count(source.texts(table), stage(progress, 0, 0.8))
    if min_documents > 1:
        counts = counts.keep(counts.document_frequencies() >= min_documents)
    return add_terms(table, source, extractor, counts, weighting)

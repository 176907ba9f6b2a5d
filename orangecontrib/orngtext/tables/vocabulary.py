"""The words of a thesaurus, and finding one of them as a user types it."""

from collections.abc import Callable
from difflib import get_close_matches

import numpy as np

from orangecontrib.orngtext.core.arrays import Ints, alphabetical
from orangecontrib.orngtext.core.splitting import normalise
from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.languages import Tag
from orangecontrib.orngtext.tables.recipe import PARTS_OF_SPEECH, Recipe, fold

USUAL_MIN_COUNT = 30
LOWEST_MIN_COUNT = 3
WORDS_WANTED = 2000
ANY_TAG = int(sum(PARTS_OF_SPEECH.values()))

# A tag that only a rare form has, such as that of a misread word, is not the term's.
_LEAST_TAG_SHARE = 0.1


class UnknownWordError(KeyError, TextError):
    """A word is not in the thesaurus. `suggestions` are near spellings that are."""

    def __init__(self, reason: str, suggestions: list[str]) -> None:
        super().__init__(reason, suggestions)
        self.reason, self.suggestions = reason, suggestions

    def __str__(self) -> str:
        hint = f" Did you mean {', '.join(self.suggestions)}?" if self.suggestions else ""
        return self.reason + hint


class Vocabulary:
    """The content terms seen `min_count` times, commonest first. A word's row is its place here.

    By default the cutoff is 30, or lower where that leaves under 2,000 words. `tags_of` gives the
    parts of speech of some written types, by their ids.
    """

    def __init__(
        self, text: Words, recipe: Recipe, min_count: int | None, tags_of: Callable[[Ints], Ints]
    ) -> None:
        self._text, self._recipe = text, recipe
        written = text.written.frequencies()
        self._counts = np.bincount(text.term_of, written).astype(int) * text.is_content
        self.min_count = min_count or _default_min_count(self._counts)
        terms = np.flatnonzero(self._counts >= self.min_count)
        terms = terms.take(alphabetical([text.terms[term] for term in terms.tolist()]))
        self.terms = terms.take(np.argsort(-self._counts.take(terms), kind="stable"))
        self.words = [text.terms[term] for term in self.terms.tolist()]
        self.frequencies = self._counts.take(self.terms)

        row_of = np.full(len(text.terms), -1)
        row_of[self.terms] = np.arange(len(self.terms))
        forms = np.flatnonzero(row_of.take(text.term_of) >= 0)
        forms = forms.take(np.argsort(written.take(forms), kind="stable"))
        rows = row_of.take(text.term_of.take(forms))
        self.tags = self._tags(rows, tags_of(forms), written.take(forms))
        # Later entries win: a term over a form, and the commoner of two.
        spellings = (text.written.types[form].casefold() for form in forms.tolist())
        self._rows = dict(zip(spellings, rows.tolist(), strict=True))
        self._rows |= {word.casefold(): row for row, word in reversed(list(enumerate(self.words)))}
        self._rows |= {word: row for row, word in enumerate(self.words)}

    def find(self, word: str) -> int | None:
        """The row of a word in any letter case and any inflection."""
        typed = normalise(word.strip())
        row = self._rows.get(typed, self._rows.get(fold(typed)))
        if row is None and typed:
            row = self._rows.get(fold(self._recipe.terms([typed])[0]))
        return row

    def search(self, text: str) -> Ints:
        """The row that `find` gives, and then those of the words that contain the text."""
        part, found = fold(text), self.find(text)
        rows = [row for row, word in enumerate(self.words) if part in word.casefold()]
        return np.array(rows if found is None else [*dict.fromkeys([found, *rows])], int)

    def row(self, word: str) -> int:
        """`find`, or an error that says why the word is missing."""
        if (row := self.find(word)) is None:
            # Only words of about that length can be near, and this spares most comparisons.
            near = [known for known in self.words if abs(len(known) - len(word.strip())) <= 2]
            suggestions = get_close_matches(fold(word), near, 5, 0.7)
            raise UnknownWordError(self._why_missing(word.strip()), suggestions)
        return row

    def _why_missing(self, word: str) -> str:
        if len(word.split()) != 1:
            return f"'{word}' is not a single word."
        typed = normalise(word)
        if self._recipe.are_removed([typed])[0]:
            return f"'{word}' is a stop word, or is otherwise removed by preprocessing."
        if term := self._text.term_ids.get((self._recipe.terms([typed])[0], False)):
            return (
                f"'{word}' has a frequency of {self._counts[term]}, and the minimum is "
                f"{self.min_count}. Lower the minimum frequency to include it."
            )
        return f"'{word}' is not in the documents."

    def _tags(self, rows: Ints, tags: Ints, counts: Ints) -> Ints:
        found = np.zeros(len(self.words), np.uint8)
        for tag in PARTS_OF_SPEECH.values():
            tagged = np.bincount(rows, counts * (tags & int(tag) > 0), len(found))
            found[tagged >= _LEAST_TAG_SHARE * self.frequencies] |= int(tag)
        found[found == 0] = ANY_TAG
        return found


def tag_names(tags: int) -> str:
    """`noun, verb`; nothing where the part of speech is not known."""
    return "" if tags == ANY_TAG else ", ".join(str(tag.name).lower() for tag in Tag(tags))


def _default_min_count(counts: Ints) -> int:
    ranked = np.sort(counts)[::-1]
    reached = ranked[WORDS_WANTED - 1] if len(ranked) >= WORDS_WANTED else 0
    # A few lines of text have hardly a word that is seen three times.
    lowest = LOWEST_MIN_COUNT if np.count_nonzero(counts >= LOWEST_MIN_COUNT) >= 50 else 1
    return int(np.clip(reached, lowest, USUAL_MIN_COUNT))

"""Which of a term's written forms stands for it in the glossary."""

import re
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from orangecontrib.orngtext.core.arrays import Ints, Mask, number_strings, offsets_of
from orangecontrib.orngtext.core.ngrams import Ngrams
from orangecontrib.orngtext.core.terms.text import TaggedText, share
from orangecontrib.orngtext.core.tokens import BOUNDARY
from orangecontrib.orngtext.core.words import Words
from orangecontrib.orngtext.languages import Tag
from orangecontrib.orngtext.languages.term_grammar import term_grammar
from orangecontrib.orngtext.progress import Progress
from orangecontrib.orngtext.tables.corpus import Corpus
from orangecontrib.orngtext.tables.phrases import Phrases


def spelled(
    corpus: Corpus,
    text: TaggedText,
    groups: list[Ngrams],
    is_name: Mask,
    is_unlisted: Mask,
    progress: Progress,
) -> Phrases:
    """The n-grams in their usual spelling; in a language with cases, that of the nominative."""
    places = []
    if plural := term_grammar(corpus.recipe.language).plural:
        cases = _Cases(corpus.words, plural)
        for group in groups:
            progress(0)
            places.append(cases.nominatives(group).usual_positions(corpus.words.written))
    phrases = Phrases.of(corpus, groups, progress, places)
    return replace(phrases, names=_without_opening_capital(phrases, text, is_name, is_unlisted))


class _Cases:
    """What the spelling of each written type says about its case."""

    def __init__(self, words: Words, plural: str) -> None:
        self.words, forms = words, [form.lower() for form in words.written.types]
        pairs = list(zip(np.array(words.terms, object).take(words.term_of), forms, strict=True))
        is_plural = re.compile(plural).search
        self.form_of, _ = number_strings(forms)
        self.letters = np.fromiter(map(len, forms), int)
        self.is_noun = words.written_tags & (Tag.NOUN | Tag.ADJECTIVE) == Tag.NOUN
        self.obliqueness = np.array(
            [
                0 if form == lemma else 1 if is_plural(f"{lemma} {form}") else 2
                for lemma, form in pairs
            ]
        )
        # Capitals are from a headline, unless every form has them.
        self.obliqueness += 2 * words.written.types_like(r"^\p{Lu}{2}")

    def nominatives(self, ngrams: Ngrams) -> Ngrams:
        """The occurrences of each n-gram that are likeliest to be in the nominative.

        The head shows the case. A genitive plural may be spelled like the lemma, but then the
        adjectives before it are longer. What follows the head has a case of its own.
        """
        if not len(ngrams):
            return ngrams
        places = np.arange(ngrams.n)[:, None]
        written = self.words.written.ids.take(ngrams.positions + places)
        heads = np.repeat(self._heads(ngrams, written), ngrams.counts)
        costs = 3 * self.letters.take(written).sum(axis=0, where=places < heads)
        costs += self.obliqueness.take(written).sum(axis=0, where=places == heads)
        least = costs == np.repeat(np.minimum.reduceat(costs, ngrams.offsets[:-1]), ngrams.counts)
        offsets = offsets_of(least).take(ngrams.offsets)
        return replace(ngrams, positions=ngrams.positions[least], offsets=offsets)

    def _heads(self, ngrams: Ngrams, written: Ints) -> Ints:
        """The place of the first noun that inflects, or else of the last word before a link."""
        is_head = np.ones((ngrams.n, len(ngrams)), bool)
        for place, own in enumerate(written[:-1]):
            forms = self.form_of.take(own)
            inflects = share(ngrams, forms != np.repeat(forms[ngrams.offsets[:-1]], ngrams.counts))
            is_head[place] = (inflects > 0) & (share(ngrams, self.is_noun.take(own)) > 0.5)
            is_head[place] |= self.words.is_stop.take(ngrams.words[:, place + 1])
        return is_head.argmax(axis=0)


def _without_opening_capital(
    phrases: Phrases, text: TaggedText, is_name: Mask, is_unlisted: Mask
) -> NDArray[np.object_]:
    """The phrases' spellings, without a capital that only the start of a sentence gives them."""
    written = text.words.written
    inside = text.content_at & (np.roll(text.ids, 1) != BOUNDARY)
    votes = np.where(text.is_capitalised, -1, 1).astype(np.int8).take(written.ids[inside])
    for_lower_case = np.bincount(text.ids[inside], votes, len(text.words.terms))
    firsts = phrases.positions.take(phrases.starts)
    types = written.ids.take(firsts)
    opens = text.is_capitalised.take(types) & ~is_name
    # A listed name, and a word that general language lacks, must be seen in lower case.
    terms = text.ids.take(firsts)
    opens &= for_lower_case.take(terms) >= text.is_listed_name.take(types) | is_unlisted.take(terms)
    names = phrases.names.copy()
    for row in np.flatnonzero(opens).tolist():
        if names[row][1:].islower():
            names[row] = names[row][0].lower() + names[row][1:]
    return names

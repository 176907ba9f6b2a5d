"""Parts of speech for words that are neither stop words nor numbers.

Each function takes a language and some written words, and returns each word's set of tags.
"""

from collections.abc import Sequence

from orangecontrib.orngtext.languages.guessers import simplemma_dictionary
from orangecontrib.orngtext.languages.language import Language
from orangecontrib.orngtext.languages.lexicon import load_lexicon
from orangecontrib.orngtext.languages.tags import OTHER, A, N, V

_GERMAN_ADJECTIVE_ENDINGS = ("e", "em", "en", "er", "es")


def tags_by_table(language: Language, words: Sequence[str]) -> list[int]:
    """From the language's table, or else from a word's shape and ending."""
    lexicon = load_lexicon(language.code)

    def tags(word: str) -> int:
        if entry := lexicon.find(word):
            # A capitalised adjective is often part of a name.
            return entry.tags | N if entry.tags & A and word.istitle() else entry.tags
        if not word.isalpha():
            if (host := language.without_clitics(word)) != word:
                return tags(host)
            if "-" in word:
                return N | A
        guess = lexicon.guess(word.lower()).tags
        if word.islower():
            return guess
        # Most likely a name, unless its ending is that of adjectives alone.
        return N | A if guess == A else N

    return [tags(word) for word in words]


def tags_by_capitals(language: Language, words: Sequence[str]) -> list[int]:
    """German spelling marks nouns, and a lemma's ending tells verbs from adjectives."""
    listed = simplemma_dictionary(language.code).get

    def tags_in_lower_case(word: str, lemma: str) -> int:
        is_inflected = word.endswith(_GERMAN_ADJECTIVE_ENDINGS)
        if not lemma.endswith(("en", "ln", "rn")):
            return A if is_inflected and word != lemma else A | OTHER
        if word != lemma:
            is_participle = "ge" in word[:-4] or word.rstrip("emnrs").endswith(("t", "nd"))
            return A | V if is_participle else V
        return V | OTHER

    def tags(word: str) -> int:
        lower = word.lower()
        lemma = listed(lower)
        if lemma is not None and lemma.islower():
            common = tags_in_lower_case(lower, lemma)
            if word.islower():
                return common
            # It may have its capital only because it opens a sentence.
            return N if (listed(word.capitalize()) or lemma).istitle() else N | common
        if lemma is not None or not word.islower() or listed(word.capitalize()):
            return N
        return A if word.endswith(_GERMAN_ADJECTIVE_ENDINGS) else N | A | V

    return [tags(word) for word in words]

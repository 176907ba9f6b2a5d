"""How each language builds a term from words."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TermGrammar:
    """`links` are the function words that attach a noun to the one before it, like `of`.

    They are the mildest of the language's linking words. Without any, a term has no stop word.

    A language whose nouns have cases has `plural`: a pattern that finds a nominative plural in a
    lemma, a space and a form.
    """

    links: tuple[str, ...] = ()
    head_first: bool = False
    plural: str = ""


_SOUTH_SLAVIC_PLURAL = r"[^aeo] .*i$|a .*e$|[eo] .*a$"

TERM_GRAMMARS = {
    "en": TermGrammar(("of",)),
    "fr": TermGrammar(("de", "d'", "du", "des", "à", "au", "aux"), head_first=True),
    "es": TermGrammar(("de", "del"), head_first=True),
    "pt": TermGrammar(("de", "do", "da", "dos", "das"), head_first=True),
    "de": TermGrammar(("der", "des", "von")),
    "hr": TermGrammar(("za", "od"), plural=_SOUTH_SLAVIC_PLURAL),
    "sl": TermGrammar(("za", "iz"), plural=_SOUTH_SLAVIC_PLURAL),
}


def term_grammar(code: str | None) -> TermGrammar:
    return TERM_GRAMMARS.get(code or "", TermGrammar())

"""How each language builds a term from words."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TermGrammar:
    """`links` are the function words that attach a noun to the one before it, like `of`.

    They are the mildest of the language's linking words. Without any, a term has no stop word.
    `classifiers` are the nouns that a number turns into a kind, as in `type 2 diabetes`.
    `participle` finds the verb forms that may describe a noun, as in `valeur ajoutée`.

    A language whose nouns have cases has `plural`: a pattern that finds a nominative plural in a
    lemma, a space and a form.
    """

    links: tuple[str, ...] = ()
    classifiers: str = ""
    head_first: bool = False
    plural: str = ""
    participle: str = ""


_IBERIAN_PARTICIPLE = "[aií]d[oa]s?$"
_SOUTH_SLAVIC_PLURAL = r"[^aeo] .*i$|a .*e$|[eo] .*a$"

TERM_GRAMMARS = {
    "en": TermGrammar(("of",), "type class category grade level stage phase tier"),
    "fr": TermGrammar(
        ("de", "d'", "du", "des", "à", "au", "aux"),
        "type classe catégorie grade niveau stade phase",
        head_first=True,
        participle="(ée?s?|[iu]es?)$",
    ),
    "es": TermGrammar(
        ("de", "del"),
        "tipo clase categoría grado nivel estadio fase",
        head_first=True,
        participle=_IBERIAN_PARTICIPLE,
    ),
    "pt": TermGrammar(
        ("de", "do", "da", "dos", "das"),
        "tipo classe categoria grau nível estágio fase",
        head_first=True,
        participle=_IBERIAN_PARTICIPLE,
    ),
    "de": TermGrammar(("der", "des", "von"), "typ klasse kategorie grad stufe stadium phase"),
    "hr": TermGrammar(
        ("za", "od"),
        "tip klasa razred kategorija stupanj razina stadij faza",
        plural=_SOUTH_SLAVIC_PLURAL,
    ),
    "sl": TermGrammar(
        ("za", "iz"),
        "tip razred kategorija stopnja raven stadij faza",
        plural=_SOUTH_SLAVIC_PLURAL,
    ),
}


def term_grammar(code: str | None) -> TermGrammar:
    return TERM_GRAMMARS.get(code or "", TermGrammar())

"""The languages on offer, one row each."""

import re

from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.languages.chinese import tags_by_jieba
from orangecontrib.orngtext.languages.guessers import by_endings, by_lemmagen, by_simplemma
from orangecontrib.orngtext.languages.language import PATTERNS, Language, tags_by_table

ENGLISH = (*PATTERNS, "NXXN")
ROMANCE = (*PATTERNS, "NA", "NAA", "NNA", "ANA", "NAXN", "NXNA", "NAAA", "NNAA", "NNNA")

FRENCH_ELISIONS = ("c", "ç", "d", "j", "l", "m", "n", "s", "t", "qu")
FRENCH_ELISIONS += ("jusqu", "lorsqu", "puisqu", "quoiqu")
ENGLISH_CLITICS = r"(?i)'(s|d|ll|re|ve)$"
FRENCH_CLITICS = r"(?i)(-(t|je|tu|ils?|elles?|on|[nv]ous|ce|moi|toi|lui|leur|l[aeà]|les|en|y|ci))+$"
# An acronym takes its case ending after a hyphen: HDZ-a, NATO-u.
SLAVIC_CLITICS = r"(?<=[A-ZČĆĐŠŽ])-j?(a|e|i|u|om|em|ima|ov|ovi|ova|ove)$"

NEUTRAL = Language("other", "Other")
LANGUAGES = {
    row.code: row
    for row in (
        Language(
            "en", "English", by_endings, "porter", tags_by_table, (), ENGLISH_CLITICS, ENGLISH
        ),
        Language("hr", "Croatian", by_lemmagen, None, tags_by_table, (), SLAVIC_CLITICS),
        Language(
            "fr",
            "French",
            by_endings,
            "french",
            tags_by_table,
            FRENCH_ELISIONS,
            FRENCH_CLITICS,
            ROMANCE,
        ),
        Language("de", "German", by_simplemma, "german", capitalises_nouns=True),
        Language("es", "Spanish", by_simplemma, "spanish", tags_by_table, phrase_patterns=ROMANCE),
        Language(
            "pt", "Portuguese", by_simplemma, "portuguese", tags_by_table, phrase_patterns=ROMANCE
        ),
        Language("sl", "Slovene", by_lemmagen, None, tags_by_table, (), SLAVIC_CLITICS),
        Language("zh", "Chinese", tagger=tags_by_jieba),
    )
}


def get_language(code_or_name: str | None) -> Language:
    """The language with this ISO code or English name, in any letter case."""
    key = "other" if code_or_name is None else str(code_or_name).strip().casefold()
    for language in (*LANGUAGES.values(), NEUTRAL):
        if key in (language.code, language.name.casefold()):
            return language
    if re.fullmatch("[a-z]{2,3}", key):
        return NEUTRAL
    raise TextError(
        f"Unknown language {code_or_name!r}. Give an ISO code such as 'en', or 'other'."
    )

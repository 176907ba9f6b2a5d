"""The languages on offer, one row each."""

import re

from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.languages.language import PATTERNS, Language

FRENCH_ELISIONS = tuple("c d j l m n s t qu jusqu lorsqu puisqu quoiqu".split())
ROMANCE = (*PATTERNS, "NA", "NAA", "NNA", "ANA", "NAXN", "NXNA")
NEUTRAL = Language("other", "Other")
LANGUAGES = {
    row.code: row
    for row in (
        Language("en", "English", True, "porter", True, (), (*PATTERNS, "NXXN")),
        Language("hr", "Croatian", True, None, True),
        Language("fr", "French", True, "french", True, FRENCH_ELISIONS, ROMANCE),
        Language("de", "German", True, "german"),
        Language("es", "Spanish", True, "spanish", True, (), ROMANCE),
        Language("pt", "Portuguese", True, "portuguese", True, (), ROMANCE),
        Language("sl", "Slovene", True, None, True),
        Language("zh", "Chinese", False, None, True),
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

"""The languages on offer, one row each."""

import re

from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.languages.chinese import tags_by_jieba
from orangecontrib.orngtext.languages.guessers import by_endings, by_lemmagen, by_simplemma
from orangecontrib.orngtext.languages.language import PATTERNS, Language
from orangecontrib.orngtext.languages.taggers import tags_by_capitals, tags_by_table

ENGLISH = (*PATTERNS, "NXXN")
ROMANCE = (*PATTERNS, "NA", "NAA", "NNA", "ANA", "NAXN", "NXNA", "NAAA", "NNAA", "NNNA")

FRENCH_ELISIONS = (*"cçdjlmnst", "qu", "jusqu", "lorsqu", "puisqu", "quoiqu")
CATALAN_ELISIONS = tuple("dlmnst")
ITALIAN_ELISIONS: tuple[str, ...] = (*"cdlmstv", "un", "all", "dall", "dell", "nell", "sull")
ITALIAN_ELISIONS += ("quest", "quell", "nessun", "tutt", "anch", "com", "dov")

ENGLISH_CLITICS = r"(?i)('(s|d|ll|re|ve))+$"
_FRENCH_PRONOUNS = "t|je|tu|ils?|elles?|on|[nv]ous|ce|moi|toi|lui|leur|l[aeà]|les|en|y|ci"
FRENCH_CLITICS = rf"(?i)(?<!rendez)(-({_FRENCH_PRONOUNS}))+$"
PORTUGUESE_CLITICS = r"(?i)(-(me|te|se|lhes?|[nv]os|[oa]s?))+$"
# An acronym takes its case ending after a hyphen: HDZ-a, NATO-u.
SLAVIC_CLITICS = r"(?<=[A-ZČĆĐŠŽ])-j?(a|e|i|u|om|em|ima|ov|ovi|ova|ove)$"

NEUTRAL = Language("other", "Other")
_MAIN = (
    Language("en", "English", by_endings, "porter", tags_by_table, ENGLISH, ENGLISH_CLITICS),
    Language("hr", "Croatian", by_lemmagen, None, tags_by_table, PATTERNS, SLAVIC_CLITICS),
    Language(
        "fr",
        "French",
        by_endings,
        "french",
        tags_by_table,
        ROMANCE,
        FRENCH_CLITICS,
        FRENCH_ELISIONS,
    ),
    Language("de", "German", by_simplemma, "german", tags_by_capitals, capitalises_nouns=True),
    Language("es", "Spanish", by_simplemma, "spanish", tags_by_table, ROMANCE),
    Language(
        "pt", "Portuguese", by_simplemma, "portuguese", tags_by_table, ROMANCE, PORTUGUESE_CLITICS
    ),
    Language("sl", "Slovene", by_lemmagen, None, tags_by_table, PATTERNS, SLAVIC_CLITICS),
    Language("zh", "Chinese", tagger=tags_by_jieba),
)
# Lemmas or stems only. Lemmas of Latin, Ancient Greek, Persian, Macedonian, Polish and Russian are
# left out: one library or the other has them for non-commercial use only.
_FURTHER = (
    Language("sq", "Albanian", by_simplemma),
    Language("ar", "Arabic", by_simplemma, "arabic"),
    Language("hy", "Armenian", by_simplemma, "armenian"),
    Language("ast", "Asturian", by_simplemma),
    Language("eu", "Basque", None, "basque"),
    Language("bg", "Bulgarian", by_simplemma),
    Language("ca", "Catalan", by_simplemma, "catalan", elisions=CATALAN_ELISIONS),
    Language("cs", "Czech", by_simplemma, "czech"),
    Language("da", "Danish", by_simplemma, "danish"),
    Language("nl", "Dutch", by_simplemma, "dutch"),
    Language("eo", "Esperanto", by_simplemma, "esperanto"),
    Language("et", "Estonian", by_simplemma, "estonian"),
    Language("fi", "Finnish", by_simplemma, "finnish"),
    Language("gl", "Galician", by_simplemma),
    Language("ka", "Georgian", by_simplemma),
    Language("el", "Greek", by_simplemma, "greek"),
    Language("he", "Hebrew", by_simplemma),
    Language("hi", "Hindi", by_simplemma, "hindi"),
    Language("hu", "Hungarian", by_simplemma, "hungarian"),
    Language("is", "Icelandic", by_simplemma),
    Language("id", "Indonesian", by_simplemma, "indonesian"),
    Language("ga", "Irish", by_simplemma, "irish"),
    Language("it", "Italian", by_simplemma, "italian", elisions=ITALIAN_ELISIONS),
    Language("lv", "Latvian", by_simplemma),
    Language("lt", "Lithuanian", by_simplemma, "lithuanian"),
    Language("lb", "Luxembourgish", by_simplemma, capitalises_nouns=True),
    Language("ms", "Malay", by_simplemma),
    Language("gv", "Manx", by_simplemma),
    Language("enm", "Middle English", by_simplemma),
    Language("ne", "Nepali", None, "nepali"),
    Language("se", "Northern Sami", by_simplemma),
    Language("nb", "Norwegian Bokmål", by_simplemma, "norwegian"),
    Language("nn", "Norwegian Nynorsk", by_simplemma, "norwegian"),
    Language("fa", "Persian", None, "persian"),
    Language("pl", "Polish", None, "polish"),
    Language("ro", "Romanian", by_simplemma, "romanian"),
    Language("ru", "Russian", None, "russian"),
    Language("gd", "Scottish Gaelic", by_simplemma),
    Language("sr", "Serbian", by_lemmagen, "serbian"),
    Language("sk", "Slovak", by_simplemma),
    Language("sv", "Swedish", by_simplemma, "swedish"),
    Language("tl", "Tagalog", by_simplemma),
    Language("ta", "Tamil", None, "tamil"),
    Language("tr", "Turkish", by_simplemma, "turkish"),
    Language("uk", "Ukrainian", by_simplemma),
    Language("cy", "Welsh", by_simplemma),
    Language("yi", "Yiddish", None, "yiddish"),
)
LANGUAGES = {language.code: language for language in (*_MAIN, *_FURTHER)}

_BY_NAME = {
    key: language
    for language in (*LANGUAGES.values(), NEUTRAL)
    for key in (language.code, language.name.casefold())
}
_BY_NAME |= {"slovenian": LANGUAGES["sl"], "no": LANGUAGES["nb"], "norwegian": LANGUAGES["nb"]}


def get_language(code_or_name: str | None) -> Language:
    """The language with this ISO code or English name, in any letter case.

    A region, as in `pt-BR`, is ignored. None, "other" and any other code give a language that has
    no stop words, lemmas or tags.
    """
    key = "other" if code_or_name is None else str(code_or_name).strip().casefold()
    if key in _BY_NAME:
        return _BY_NAME[key]
    if tag := re.fullmatch("([a-z]{2,3})([-_][a-z0-9]{2,4})*", key):
        return _BY_NAME.get(tag[1], NEUTRAL)
    raise TextError(
        f"Unknown language {code_or_name!r}. Give an ISO code such as 'en', or 'other'."
    )

"""Stop words, lemmas, stems, parts of speech and segmentation. Data loads on first use."""

from orangecontrib.orngtext.languages.chinese import segment_chinese
from orangecontrib.orngtext.languages.detection import detect_language
from orangecontrib.orngtext.languages.language import Language
from orangecontrib.orngtext.languages.table import LANGUAGES, get_language
from orangecontrib.orngtext.languages.tags import Tag

__all__ = ["LANGUAGES", "Language", "Tag", "detect_language", "get_language", "segment_chinese"]

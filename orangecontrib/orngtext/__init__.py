"""Text mining for Orange: the script interface."""

from orangecontrib.orngtext.datasets import sample
from orangecontrib.orngtext.errors import TextError, TextWarning
from orangecontrib.orngtext.tables.builders import bag_of_words, extract_letter_ngram
from orangecontrib.orngtext.tables.concordance import concordance
from orangecontrib.orngtext.tables.distance import text_distance
from orangecontrib.orngtext.tables.preprocess import Preprocess
from orangecontrib.orngtext.tables.selection import dss, fss

__all__ = [
    "Preprocess",
    "TextError",
    "TextWarning",
    "bag_of_words",
    "concordance",
    "dss",
    "extract_letter_ngram",
    "fss",
    "sample",
    "text_distance",
]

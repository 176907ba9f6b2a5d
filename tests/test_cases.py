"""Small inputs that break other text tools, through the public functions."""

from contextlib import suppress
from itertools import product

import numpy as np
import pytest

from orangecontrib import orngtext
from orangecontrib.orngtext import Preprocess, bag_of_words
from tests.helpers import dense, documents, names, row


def words(table):
    return bag_of_words(table, Preprocess(), tfidf=True, norm="L2")


FUNCTIONS = {
    "words": words,
    "letters": orngtext.extract_letter_ngram,
    "word n-grams": orngtext.extract_word_ngram,
    "fss": lambda table: orngtext.fss(words(table), "TF", "MIN", 0.5),
    "dss": lambda table: orngtext.dss(words(table), "NF", "MIN", 1),
    "distance": lambda table: orngtext.text_distance(words(table)),
    "analysis": lambda table: orngtext.correspondence_analysis(words(table)),
    "statistics": lambda table: orngtext.term_statistics(words(table)),
    "collocations": orngtext.collocations,
    "expressions": orngtext.relevant_expressions,
    "terms": orngtext.extract_terms,
    "concordance": lambda table: orngtext.concordance(table, "wine"),
    "clusters": orngtext.cluster_documents,
    "thesaurus": orngtext.thesaurus,
}


@pytest.mark.filterwarnings("error::RuntimeWarning", "ignore::UserWarning")
@pytest.mark.parametrize("name", FUNCTIONS)
@pytest.mark.parametrize(
    "texts", [(), ("red wine",), ("of the", "and"), ("red wine", None)], ids=str
)
def test_next_to_nothing_gives_a_result_or_a_plain_message(name, texts):
    with suppress(orngtext.TextError):
        assert FUNCTIONS[name](documents(*texts)) is not None


@pytest.mark.parametrize("build", [bag_of_words, orngtext.extract_letter_ngram])
def test_a_document_without_terms_is_all_zero_under_every_weight_and_norm(build):
    only_letters = {} if build is bag_of_words else {"letters_only": True}
    for binary, tfidf, norm in product((False, True), (False, True), (None, "L1", "L2")):
        options = {"binary": binary, "tfidf": tfidf, "norm": norm, **only_letters}
        first, second = dense(build(documents("red wine", "?!"), **options))
        assert np.all(first > 0) and np.all(second == 0)


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("caf\xe9 cafe\u0301", {}, {"café": 2}),
        ("नमस्ते दुनिया", {}, {"नमस्ते": 1, "दुनिया": 1}),
        ("He was here and has cats", {"extra_stopwords": ["here"]}, {"cat": 1}),
        ("colour color", {"merge": {"colour": "color"}}, {"color": 2}),
        ("BANK PAINTS IT RED", {}, {"bank": 1, "paint": 1, "red": 1}),
    ],
)
def test_each_column_is_a_word_of_the_text(text, options, expected):
    table = bag_of_words(documents(text), Preprocess(**options))
    assert row(table) == expected
    assert sorted(names(table)) == sorted(expected)

import pickle
from collections import Counter
from math import log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from Orange.classification import LogisticRegressionLearner
from Orange.data import ContinuousVariable, Domain, StringVariable, Table
from Orange.data.table import DomainTransformationError

from orangecontrib import orngtext
from orangecontrib.orngtext import Preprocess, TextError, bag_of_words, extract_letter_ngram
from orangecontrib.orngtext.core import counts, letters, tokens
from orangecontrib.orngtext.tables import vectoriser
from orangecontrib.orngtext.tables.features import features_of
from tests.helpers import dense, documents, names, row

MARY = "Mary had a little lamb."


def test_words_keep_their_case_without_preprocessing():
    assert row(bag_of_words(documents(MARY))) == dict.fromkeys(MARY[:-1].split(), 1)


def test_preprocessor_and_stop_words_as_arguments():
    assert names(bag_of_words(documents(MARY), Preprocess(), {"Little"})) == ["lamb", "mary"]
    assert names(bag_of_words(documents(MARY), stopwords=["mary", "a"])) == [
        "had",
        "lamb",
        "little",
    ]


def test_letter_bigrams_of_the_thesis():
    found = row(extract_letter_ngram(documents(MARY)))
    assert (len(found), found["␣l"], found["b."]) == (21, 2, 1)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "ab, b,␣ ,␣c ␣cd cde de1"),
        ({"pad": True}, "␣ab ab, b,␣ ,␣c ␣cd cde de1 e1␣"),
        ({"letters_only": True}, "␣cd cde"),
        ({"within_words": True}, "cde de1"),
        ({"within_words": True, "pad": True}, "␣ab ␣cd cde de1 e1␣"),
    ],
)
def test_letter_options(options, expected):
    found = extract_letter_ngram(documents("ab,\r\ncde1"), 3, **options)
    assert names(found) == sorted(expected.split())


def test_letters_follow_preprocessing():
    assert names(extract_letter_ngram(Preprocess()(documents("The Cats")))) == ["at", "ca"]


@given(st.lists(st.text("ab \n\0č🙂中", max_size=14), max_size=5), st.sampled_from([1, 2, 3, 5, 9]))
def test_letter_ngrams_agree_with_slicing(texts, n):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tokens, "BATCH_CHARACTERS", 20)
        table = extract_letter_ngram(documents(*texts), n)
    for index, text in enumerate(texts):
        text = text.translate(str.maketrans(" \n\0", "␣␣␣"))
        assert row(table, index) == Counter(text[i : i + n] for i in range(len(text) - n + 1))


@given(st.lists(st.lists(st.sampled_from(["a", "B", "č", "."]), max_size=8), max_size=6))
def test_word_counts_agree_with_a_counter(texts):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(counts, "ITEMS_AT_ONCE", 5)
        table = bag_of_words(documents(*map(" ".join, texts)))
    assert len(table) == len(texts)
    for index, words in enumerate(texts):
        assert row(table, index) == Counter(word for word in words if word != ".")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"binary": True}, [1, 1]),
        ({"norm": "L1"}, [3 / 7, 4 / 7]),
        ({"norm": "l2"}, [0.6, 0.8]),
        ({"tfidf": True}, [3 / 7 * log(3), 4 / 7 * log(1.5)]),
        ({"tfidf": True, "norm": "L1"}, np.array([log(27), log(1.5**4)]) / log(27 * 1.5**4)),
    ],
)
def test_weights_and_an_empty_document(options, expected):
    values = dense(bag_of_words(documents("a a a b b b b", "b", "?!"), **options))
    assert values[0] == pytest.approx(expected)
    assert values[2].tolist() == [0, 0]


@pytest.mark.parametrize("batch", [["milk milk"], ["milk milk", "tea sugar", "coffee"]])
def test_new_documents_get_the_training_weights(batch):
    trained = bag_of_words(documents("tea milk", "tea sugar", "tea"), tfidf=True)
    new = documents(*batch).transform(pickle.loads(pickle.dumps(trained.domain)))
    assert names(new) == ["milk", "sugar", "tea"]
    assert dense(new)[0] == pytest.approx([log(3), 0, 0])


def test_a_pickled_model_predicts_on_raw_text():
    table = documents("red wines", "dry wine", "green teas", "hot tea", categories="aabb")
    model = LogisticRegressionLearner()(bag_of_words(Preprocess()(table)))
    assert pickle.loads(pickle.dumps(model))(documents("TEAS", "Wines")).tolist() == [1, 0]


def test_a_missing_text_column_is_named():
    other = Table.from_list(Domain([], None, [StringVariable("body")]), [["tea"]])
    with pytest.raises(DomainTransformationError, match="'text'"):
        other.transform(bag_of_words(documents("tea")).domain)


def test_terms_named_like_columns_are_all_counted():
    table = bag_of_words(documents("text category name", categories=["x"]))
    assert dense(table).tolist() == [[1, 1, 1]]
    assert features_of(table).terms == ["category", "name", "text"]
    assert table.metas.tolist() == [["d0", "text category name"]]
    assert table.domain.class_var.name == "category"


def test_builders_append_and_leave_other_attributes():
    domain = Domain([ContinuousVariable("year")], None, [StringVariable("text")])
    table = extract_letter_ngram(bag_of_words(Table.from_list(domain, [[1987, "a ab"]])), 1)
    assert row(table) == {"year": 1987, "a": 1, "ab": 1, "a (2)": 2, "b": 1, "␣": 1}
    assert features_of(table).values_in(documents("b")).toarray().tolist() == [[0, 0, 0, 1, 0]]


def test_equal_input_gives_equal_columns_and_other_input_does_not():
    first, second = (bag_of_words(documents("a b"), Preprocess("other")) for _ in range(2))
    assert first.domain == second.domain
    assert first.domain["a"] != bag_of_words(documents("a b"), tfidf=True).domain["a"]


def test_our_columns_are_those_that_orange_would_build():
    ours = bag_of_words(documents("a")).domain["a"]
    theirs = ContinuousVariable("a", compute_value=ours.compute_value, sparse=True)
    theirs.attributes["skip-normalization"] = True
    assert vars(ours) == vars(theirs)


def test_rare_terms_can_be_left_out_and_too_many_are_refused(monkeypatch):
    monkeypatch.setattr(vectoriser, "MAX_TERMS", 2)
    assert names(bag_of_words(documents("a b", "b c"), min_documents=2)) == ["b"]
    with pytest.raises(TextError, match="3 terms"):
        bag_of_words(documents("a b", "b c"))


@pytest.mark.parametrize("texts", [(), ("",), ("of the",), (None, np.nan)])
@pytest.mark.parametrize("build", [bag_of_words, extract_letter_ngram])
def test_nothing_to_count_gives_no_columns(build, texts):
    table = build(Preprocess()(documents(*texts)), tfidf=True, norm="L2")
    assert table.X.shape == (len(texts), 0)


def test_too_many_letter_ngrams_are_refused_before_all_is_counted(monkeypatch):
    monkeypatch.setattr(tokens, "BATCH_CHARACTERS", 30)
    monkeypatch.setattr(letters, "MAX_DISTINCT", 20)
    table, shares = documents(*(f"{number:010}" for number in range(200))), []
    with pytest.raises(TextError, match="over 20 different letter 9-grams"):
        extract_letter_ngram(table, 9, progress=shares.append)
    assert max(shares) < 0.25


@pytest.mark.parametrize(
    "name", ["bag_of_words", "collocations", "extract_terms", "thesaurus", "text_distance"]
)
def test_a_list_of_texts_is_told_to_become_a_table(name):
    with pytest.raises(TextError, match="needs an Orange Table, not list"):
        getattr(orngtext, name)(["red wine", "green tea"])

import pickle
from functools import partial
from math import log

import pytest

from orangecontrib.orngtext import (
    Preprocess,
    Refit,
    TextError,
    bag_of_words,
    extract_letter_ngram,
    fss,
)
from orangecontrib.orngtext.core.selection import Step
from orangecontrib.orngtext.tables.features import without_terms
from orangecontrib.orngtext.tables.refit import build_features
from orangecontrib.orngtext.tables.selector import Selector
from tests.helpers import documents, names, row

TEXTS = "The teas and milk", "tea with sugar", "tea", "milk or coffee"


def test_a_fold_gets_its_own_vocabulary_and_idf_also_after_pickling():
    built = build_features(Preprocess()(documents(*TEXTS)), partial(bag_of_words, tfidf=True))
    fold = pickle.loads(pickle.dumps(built.preprocessor))(built.documents[:3])
    assert names(fold) == ["milk", "sugar", "tea"]
    assert row(documents("milk milk").transform(fold.domain)) == pytest.approx({"milk": log(3)})


def test_raw_documents_are_preprocessed_as_the_widget_input_was():
    built = build_features(Preprocess()(documents(*TEXTS)), bag_of_words)
    assert names(built.preprocessor(documents("The Cats"))) == ["cat"]


def test_every_step_of_a_chain_is_made_again_in_order():
    words = build_features(documents("ab cd", "ab ef", "cd gh"), bag_of_words).documents
    common = Selector.of(words).trial([Step("TDF", "MIN", 2)]).built.documents
    built = build_features(common, partial(extract_letter_ngram, n=5))
    assert names(built.preprocessor(built.documents[:2])) == ["ab", "ab␣cd", "ab␣ef"]
    assert built.statistics.terms.tolist() == ["ab␣cd", "ab␣ef", "cd␣gh"]


def test_terms_that_a_script_made_are_made_again_too():
    built = build_features(bag_of_words(documents("ab", "cd")), partial(extract_letter_ngram, n=1))
    assert names(built.preprocessor(built.documents[:1])) == ["ab", "a", "b"]


def test_a_script_lists_its_own_steps():
    common = partial(fss, measure="TDF", operator="MIN", threshold=2, perc=False)
    refit = Refit(Preprocess(), bag_of_words, common)
    assert names(refit(bag_of_words(documents(*TEXTS))[:3])) == ["tea"]


def test_the_steps_stay_off_the_input_and_off_tables_without_terms():
    table = documents(*TEXTS)
    built = build_features(table, bag_of_words)
    assert table.attributes == without_terms(built.documents).attributes == {}


@pytest.mark.parametrize(("texts", "message"), [((), "no documents"), (("?!",), "No terms")])
def test_no_terms_is_an_error(texts, message):
    with pytest.raises(TextError, match=message):
        build_features(documents(*texts), bag_of_words)

import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from orangecontrib.orngtext import Preprocess, bag_of_words, fss
from orangecontrib.orngtext.core.ngrams import NgramCounter
from orangecontrib.orngtext.core.weighting import Weighting
from orangecontrib.orngtext.tables.corpus import read_corpus
from orangecontrib.orngtext.tables.phrase_features import MODES, add_phrases
from orangecontrib.orngtext.tables.phrases import Phrases
from tests.helpers import dense, documents, names, row

TEXTS = "Red wines and red wine. A cup of tea", "red wine, cup of tea, green tea", "milk"


def phrases_in(table, *wanted, preprocessor=None):
    """The wanted phrases, ranked in the order given."""
    corpus = read_corpus(table, preprocessor)
    counter = NgramCounter(corpus.words.tokens)
    found = Phrases.of(corpus, [counter.ngrams(n) for n in (1, 2, 3)])
    scores = [-wanted.index(name) if name in wanted else np.nan for name in found.names]
    return found.ranked(np.array(scores, float))


@pytest.fixture
def drinks():
    return phrases_in(documents(*TEXTS), "red wine", "cup of tea", preprocessor=Preprocess())


def test_table_has_the_usual_spelling_and_counts(drinks):
    table = drinks.table()
    assert names(table) == ["score", "frequency", "documents"]
    assert table.get_column("phrase").tolist() == ["red wine", "cup of tea"]
    assert table.X.tolist() == [[0, 3, 2], [-1, 2, 2]]


def test_ties_go_by_frequency_and_then_by_spelling():
    corpus = read_corpus(documents("z z. b b. a a. z z. c c"))
    found = Phrases.of(corpus, [NgramCounter(corpus.words.tokens).ngrams(2)])
    ranked = found.ranked((found.names == "c c") * 1.0, {"twice": 2.0 * found.frequencies})
    assert ranked.names.tolist() == ["c c", "z z", "a a", "b b"]
    assert ranked.table().get_column("twice").tolist() == [2, 4, 2, 2]


def test_each_occurrence_has_a_line(drinks):
    found = drinks.take(np.array([0])).occurrences()
    matches = [line.match for line in found.lines(np.arange(len(found)))]
    assert matches == ["Red wines", "red wine", "red wine"]
    assert drinks.in_documents().tolist() == [True, True, False]
    terms = drinks.corpus.words.terms
    assert [terms[i] for i in drinks.term_ids()[1]] == ["cup", "of", "tea"]


@pytest.mark.parametrize(
    ("mode", "words"),
    [
        ("alone", {}),
        ("beside", {"red": 1, "wine": 1, "cup": 1, "tea": 2, "green": 1}),
        ("merged", {"tea": 1, "green": 1}),
    ],
)
def test_phrases_become_features(drinks, mode, words):
    table = add_phrases(drinks, mode)
    assert row(table, 1) == {"red wine": 1, "cup of tea": 1, **words}
    new = documents("RED WINES; cups of tea; green teas").transform(table.domain)
    assert row(new) == row(table, 1)


def test_new_documents_get_the_training_weights(drinks):
    domain = pickle.loads(pickle.dumps(add_phrases(drinks, "alone", Weighting(tfidf=True)).domain))
    new = documents("red wine", "cup, of tea").transform(domain)
    assert dense(new).ravel().tolist() == pytest.approx([np.log(3 / 2), 0, 0, 0])


def test_merging_prefers_the_longer_phrase_and_then_the_better():
    found = phrases_in(documents("a b c", "d b c e f"), "b c", "a b", "c e f")
    table = add_phrases(found, "merged")
    assert [row(table, 0), row(table, 1)] == [{"a": 1, "b c": 1}, {"d": 1, "b": 1, "c e f": 1}]


def test_word_columns_that_are_there_already_are_not_doubled():
    words = fss(bag_of_words(documents("a b c c", "a b b c d")), "TF", "MIN", 3, perc=False)
    found = phrases_in(words, "a b")
    assert row(add_phrases(found, "beside"), 1) == {"b": 2, "c": 1, "a b": 1}
    assert row(add_phrases(found, "merged"), 1) == {"b": 1, "c": 1, "a b": 1}


def test_a_phrase_of_one_word_is_counted_once():
    found = phrases_in(documents("a b a"), "a")
    for mode in ("beside", "merged"):
        assert row(add_phrases(found, mode)) == {"a": 2, "b": 1}


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("texts", [(), ("",), ("?!", "")])
def test_no_phrases_give_no_columns(mode, texts):
    found = phrases_in(documents(*texts))
    assert len(found.table()) == 0
    assert add_phrases(found, mode).X.shape == (len(texts), 0)


@given(st.lists(st.lists(st.sampled_from("ab."), max_size=12).map(" ".join), max_size=4))
def test_merging_uses_each_word_once_in_old_and_new_documents(texts):
    table = add_phrases(phrases_in(documents(*texts), "a a", "b a", "a b a"), "merged")
    lengths = [len(name.split()) for name in names(table)]
    assert (dense(table) @ lengths).tolist() == [t.count("a") + t.count("b") for t in texts]
    assert np.array_equal(dense(documents(*texts).transform(table.domain)), dense(table))

import pytest

from orangecontrib.orngtext import (
    Preprocess,
    TextError,
    collocations,
    concordance,
    extract_word_ngram,
)
from orangecontrib.orngtext.tables.concordance import occurrences
from orangecontrib.orngtext.tables.corpus import read_corpus
from tests.helpers import documents, row


def test_lines_show_the_original_text_of_every_form():
    table = documents("  Café: Interest\nRates rose.", "No interest. Rate", "an interest rate")
    found = concordance(Preprocess()(table), "interest rate")
    assert found.metas.tolist() == [
        ["d0", "Café:", "Interest Rates", "rose."],
        ["d2", "an", "interest rate", ""],
    ]
    assert found.X.tolist() == [[0], [2]]


def test_stop_words_inside_a_phrase_must_match():
    table = documents("cups of tea, cup for tea, cup tea")
    assert concordance(table, "cup of tea", Preprocess()).get_column("match").tolist() == [
        "cups of tea"
    ]


def test_a_cell_of_the_table_of_phrases_can_be_looked_up():
    table = documents(*["red wine"] * 5)
    assert len(concordance(table, collocations(table)[0]["phrase"])) == 5


def test_context_is_cut_between_words():
    found = concordance(documents("alpha beta gamma X delta epsilon zeta"), "X", width=14)
    assert found.metas[0, 1:].tolist() == ["beta gamma", "X", "delta epsilon"]


def test_chinese_is_found_however_it_was_segmented():
    found = concordance(documents("我们使用分布式系统。分布式系统很复杂"), "分布式系统")
    assert found.get_column("match").tolist() == ["分布式系统"] * 2


def test_a_chinese_phrase_is_counted_however_it_was_segmented():
    table = documents("红黑 树, 红 黑树, a b", "红黑 树, 红黑树, ab", "红 黑 树, 黑, 树")
    p = Preprocess("zh", tokenize=lambda text: text.replace(",", " ").split(" "))
    found = collocations(table, p, measure="FREQ", min_count=1, pos_filter=False)
    counts = dict(zip(found.get_column("phrase"), found.X[:, 1:].tolist(), strict=True))
    assert counts == {"红黑树": [5, 3], "红黑": [3, 3], "黑树": [2, 2], "a b": [1, 1]}
    assert [len(concordance(table, phrase, p)) for phrase in counts] == [
        n for n, _ in counts.values()
    ]
    features = extract_word_ngram(table, p, threshold=1)
    assert [row(features, index) for index in range(3)] == [{"红黑树": n} for n in (2, 2, 1)]
    assert row(table[1:2].transform(features.domain)) == {"红黑树": 2}


def test_lines_sort_by_the_neighbouring_words():
    corpus = read_corpus(documents("b x Z", "C, x (a)", "x m", "a x"))
    found = occurrences(corpus, ["x"])
    assert found.order("left").tolist() == [2, 3, 0, 1]
    assert found.order("right").tolist() == [3, 1, 2, 0]


def test_a_term_is_found_by_its_column_name():
    corpus = read_corpus(documents("agreed agrees agriculture"), Preprocess(lemmatizer="stems"))
    assert len(occurrences(corpus, ["agre"], as_terms=True)) == 2


def test_a_chinese_word_column_has_only_its_own_lines():
    corpus = read_corpus(documents("字段 字 段"), Preprocess("zh", tokenize=str.split))
    assert len(occurrences(corpus, ["字段"], as_terms=True)) == 1


def test_an_absent_phrase_has_no_rows_and_an_empty_one_is_an_error():
    assert len(concordance(documents("red wine"), "red tea")) == 0
    with pytest.raises(TextError, match="word or phrase"):
        concordance(documents("red wine"), " ")

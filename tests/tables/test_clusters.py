import pickle
import warnings

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from Orange.data import Domain
from sklearn.metrics import adjusted_rand_score

from orangecontrib import orngtext
from orangecontrib.orngtext import TextError, TextWarning, cluster_documents
from orangecontrib.orngtext.core.clusters.diagnostics import bic_curves, clouds
from orangecontrib.orngtext.tables.columns import with_metas
from tests.helpers import documents, numbers, row

PETS = (
    "cats purr softly",
    "cats chase mice",
    "mice fear cats",
    "stocks fell",
    "stocks rose",
    "rose fell",
)
SPORT = "The coach praised the players after the match, their first win of the season."


@pytest.fixture(scope="module")
def news():
    return orngtext.load(orngtext.sample("news-en"))


@pytest.fixture(scope="module")
def result(news):
    return cluster_documents(news)


def labels(table, name="cluster"):
    variable = table.domain[name]
    return [variable.str_val(value) for value in table.get_column(name)]


def agreement(result, table):
    return adjusted_rand_score(table.Y, result.table.get_column("cluster"))


def test_raw_text_falls_into_its_categories(news, result):
    assert agreement(result, news) > 0.95
    assert result.table.ids.tolist() == news.ids.tolist()
    assert "cluster" not in news.domain


@pytest.mark.parametrize(
    "prepare",
    [
        orngtext.Preprocess(),
        orngtext.bag_of_words,
        lambda table: orngtext.bag_of_words(table, orngtext.Preprocess(), tfidf=True, norm="L2"),
        lambda table: orngtext.extract_letter_ngram(orngtext.Preprocess()(table), 5),
    ],
)
def test_prepared_tables_are_clustered_and_classify_raw_text(news, prepare):
    result = cluster_documents(prepare(news), depth=1)
    assert agreement(result, news) > 0.9
    a_sport_row = np.flatnonzero(news.domain.class_var.to_val("sport") == news.Y)[0]
    assert labels(result.classify(documents(SPORT))) == [labels(result.table)[a_sport_row]]


def test_terms_are_enough_when_the_text_is_gone(news):
    table = orngtext.bag_of_words(news, orngtext.Preprocess(), tfidf=True)
    bare = with_metas(table, [], [table.domain["text"]])
    result = cluster_documents(bare, depth=1)
    assert agreement(result, news) > 0.9
    assert result.occurrences("1", ["coach"]) is None


def test_plain_counts_are_clustered_and_named_by_their_columns():
    table = numbers([[3, 1, 0, 0], [2, 2, 0, 0], [1, 3, 0, 0], [0, 0, 1, 2], [0, 0, 2, 1]])
    result = cluster_documents(table)
    assert labels(result.table) == ["1: c0"] * 3 + ["2: c2"] * 2
    assert labels(result.classify(numbers([[0, 0, 5, 5]]))) == ["2: c2"]
    with pytest.raises(TextError, match="negative"):
        cluster_documents(numbers([[1, -1], [2, 3]]))


def test_each_level_lies_within_the_one_above(result):
    first, second = labels(result.at_level(1)), labels(result.at_level(2))
    assert first == labels(result.table)
    assert second == labels(result.table, "subcluster") == labels(result.at_level(5))
    assert len(set(second)) > len(set(first))
    assert [label[0] for label in second] == [label[0] for label in first]


def test_depth_and_size_limit_the_tree(news):
    assert "subcluster" not in cluster_documents(news, depth=1).table.domain
    assert cluster_documents(news, min_size=100).depth == 1


@pytest.mark.parametrize("method", ["modularity", "paper"])
@pytest.mark.parametrize("number", [1, 2, 7])
def test_the_number_can_be_fixed(news, method, number):
    result = cluster_documents(news, number, method=method, depth=1)
    assert len(set(labels(result.table))) == number


def test_the_family_can_be_fixed(news):
    result = cluster_documents(news, family="vii", box_cox=True, depth=1)
    assert result.tree.division.classifier.gaussians.family == "VII"
    assert agreement(result, news) > 0.95


def test_results_repeat_in_any_order_of_rows(news, result):
    assert str(cluster_documents(news)) == str(result)
    backwards = cluster_documents(news[::-1]).table.get_column("subcluster")[::-1]
    assert adjusted_rand_score(backwards, result.table.get_column("subcluster")) == 1


def test_topics_are_content_that_the_clusters_have(news, result):
    stop_words = orngtext.Preprocess("en").stopwords
    texts = news.get_column("text")
    for cluster in result.clusters:
        assert cluster.topics
        for topic in cluster.topics:
            words = topic.phrase.lower().split()
            assert not {words[0], words[-1]} & stop_words
            found = result.occurrences(cluster.name, [topic.phrase])
            assert len(set(found.documents)) == round(topic.share * len(cluster.rows))
            assert all(words[0] in texts[row].lower() for row in found.documents)
    assert set(labels(result.topics)) == {cluster.label for cluster in result.clusters}


@pytest.mark.parametrize("prepare", [lambda table: table, orngtext.Preprocess("en")])
def test_half_of_an_inseparable_pair_is_no_topic(news, prepare):
    topics = set(cluster_documents(prepare(news)).topics.get_column("phrase"))
    assert "inflation" in topics
    assert not topics & {"cent", "per"}


def test_an_earlier_clustering_is_replaced_but_a_users_column_is_kept(result):
    again = cluster_documents(result.table, 2, depth=1).table
    assert len(again.domain["cluster"].values) == 2
    assert "subcluster" not in again.domain
    own = with_metas(documents(*PETS), [(type(again.domain["name"])("cluster"), ["x"] * 6)])
    assert cluster_documents(own).table.get_column("cluster").tolist() == ["x"] * 6


def test_a_term_called_cluster_gives_way_and_still_carries_over():
    table = cluster_documents(orngtext.bag_of_words(documents(*PETS, "cats cluster"))).table
    assert table.domain["cluster"].is_discrete
    assert row(documents("cluster cluster").transform(Domain(table.domain.attributes))) == {
        "cluster (2)": 2
    }


def test_a_stranger_is_rejected_alone_or_in_a_batch(result):
    texts = SPORT, "Vlada je jučer usvojila the prijedlog novog zakona", "", "qqq"
    filed = result.classify(documents(*texts))
    assert np.isnan(filed.get_column("cluster")).tolist() == [False, True, True, True]
    assert np.isnan(filed.get_column("nearest")).tolist() == [False, False, True, True]
    assert [labels(result.classify(documents(text)))[0] for text in texts] == labels(filed)
    assert len(result.classify(documents())) == 0


def test_the_trees_own_documents_keep_their_clusters(news, result):
    assert labels(result.classify(news), "subcluster") == labels(result.table, "subcluster")


def test_new_documents_without_the_text_column_are_an_error(result):
    with pytest.raises(TextError, match="no text column 'text'"):
        result.classify(numbers([[1]]))


@pytest.mark.parametrize("method", ["modularity", "paper"])
def test_a_pickled_result_classifies_and_splits_alike(news, method):
    result = cluster_documents(news[::2], 4, method=method, depth=1)
    copy = pickle.loads(pickle.dumps(result))
    assert labels(copy.classify(news[1::2])) == labels(result.classify(news[1::2]))
    assert set(labels(copy.classify(news[1::2]))) - {"?"}
    assert str(copy.split("1", 2)) == str(result.split("1", 2))


def test_a_split_gives_a_changed_copy(result):
    changed = result.split("2.1", 2)
    parts = changed.tree.find("2.1").children
    assert [part.name for part in parts] == ["2.1.1", "2.1.2"]
    assert sorted([*parts[0].rows, *parts[1].rows]) == result.tree.find("2.1").rows.tolist()
    assert (result.depth, changed.depth) == (2, 3)


def test_a_merged_cluster_takes_the_new_documents_of_its_parts(result):
    sport = labels(result.classify(documents(SPORT)))[0][0]
    other = "2" if sport == "1" else "1"
    merged = result.merge(sport, other)
    assert sorted(len(child.rows) for child in merged.tree.children) == [38, 38, 76]
    assert labels(merged.classify(documents(SPORT)))[0][0] == "1"


def test_merging_all_parts_undoes_a_split(result):
    names = [child.name for child in result.tree.find("2").children]
    assert result.merge(*names).tree.find("2").children == ()


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (lambda result: result.merge("1", "2.1"), "same parent"),
        (lambda result: result.merge("1", "1"), "two or more"),
        (lambda result: result.split("9"), "no cluster '9'"),
        (lambda result: result.split("2.1", 90), "not enough different documents"),
        (lambda result: result.at_level(0), "start at 1"),
    ],
)
def test_an_impossible_change_names_its_cause(result, action, message):
    with pytest.raises(TextError, match=message):
        action(result)


@pytest.mark.parametrize(
    ("texts", "options", "message"),
    [
        ((), {}, "no documents"),
        (("", "?!"), {}, "No document has any words"),
        (("same text",) * 5, {"clusters": 2}, "not enough different documents"),
        (PETS, {"clusters": 0}, "1 to 100"),
        (PETS, {"depth": 0}, "1 to 6"),
        (PETS, {"method": "x"}, "Unknown method"),
        (PETS, {"family": "x"}, "Unknown family"),
        (PETS, {"method": "paper"}, "repeat no expression"),
    ],
)
def test_bad_input_gets_a_plain_message(texts, options, message):
    with pytest.raises(TextError, match=message):
        cluster_documents(documents(*texts), **options)


def test_only_stop_words_get_a_plain_message():
    with pytest.raises(TextError, match="No document has any words"):
        cluster_documents(orngtext.Preprocess()(documents("the of", "and")))


@pytest.mark.parametrize(
    ("texts", "number", "expected"),
    [
        (("red wine",), None, [0]),
        (("same text",) * 30, None, [0] * 30),
        (("red wine", "green tea"), None, [0, 0]),
        (("red wine", "green tea"), 2, [0, 1]),
        (("red wine", "green tea") * 20, None, [0, 1] * 20),
        (("1 2", "1 2", "3 4", "3 4"), None, [0, 0, 1, 1]),
        (PETS, None, [0, 0, 0, 1, 1, 1]),
    ],
)
def test_tiny_corpora_get_the_obvious_clusters(texts, number, expected):
    result = cluster_documents(documents(*texts), number)
    assert result.table.get_column("cluster").tolist() == expected
    assert all(cluster.topics for cluster in result.clusters)


def test_an_empty_document_keeps_its_row_and_has_no_cluster():
    with pytest.warns(TextWarning, match="2 of 8 documents"):
        result = cluster_documents(documents(*PETS, "", None))
    assert labels(result.table)[5:] == [labels(result.table)[3], "?", "?"]


@pytest.mark.parametrize("method", ["modularity", "paper"])
@settings(max_examples=60)
@given(
    texts=st.lists(st.lists(st.sampled_from("aabcdef."), max_size=7).map(" ".join), max_size=24),
    number=st.sampled_from([None, None, 1, 2, 3]),
    box_cox=st.booleans(),
)
def test_any_small_corpus_gives_a_sound_tree_or_a_message(method, texts, number, box_cox):
    table = documents(*texts)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", TextWarning)
        warnings.simplefilter("error", RuntimeWarning)
        try:
            result = cluster_documents(table, number, method=method, min_size=4, box_cox=box_cox)
        except TextError:
            return
        assert len(result.classify(documents("a b", "", "z"))) == 3
        assert number in (None, len(result.tree.children))
        assert len(bic_curves(result.tree)) == 6
        for cloud in clouds(result.tree):
            assert cloud.cluster.topics
            assert np.isfinite([*cloud.outline(0, 1).ravel(), *cloud.chi_square_plot()[1]]).all()


def test_progress_rises_to_the_end_and_can_cancel(news):
    shares = []
    cluster_documents(news, progress=shares.append)
    assert (np.diff(shares) > -1e-9).all()
    assert 0.9 < shares[-1] <= 1
    with pytest.raises(ZeroDivisionError):
        cluster_documents(news, progress=lambda share: 1 / (share < 0.6))


def test_eurlex_falls_into_languages_and_then_topics(shared_data):
    table = orngtext.load(shared_data / "multilingual" / "eurlex.en-fr.tsv")
    result = cluster_documents(table).table
    languages = np.array([name[:2] for name in table.get_column("name")])
    assert adjusted_rand_score(languages, result.get_column("cluster")) >= 0.98
    for own in (languages == "en", languages == "fr"):
        assert adjusted_rand_score(table.Y[own], result.get_column("subcluster")[own]) >= 0.85


def test_an_unseen_field_of_the_factbook_is_rejected_and_the_others_are_filed(shared_data):
    table = orngtext.load(shared_data / "english" / "factbook.en.tsv")
    is_unseen = table.domain.class_var.to_val("media") == table.Y
    is_held_out = np.random.default_rng(0).random(len(table)) < 0.3
    result = cluster_documents(table[~is_unseen & ~is_held_out])
    filed = result.classify(table).get_column("cluster")
    accepted = is_held_out & ~is_unseen & ~np.isnan(filed)
    assert accepted.sum() >= 0.9 * (is_held_out & ~is_unseen).sum()
    assert adjusted_rand_score(table.Y[accepted], filed[accepted]) > 0.95
    assert np.isnan(filed[is_unseen]).mean() > 0.8


def test_eurlex_documents_are_filed_and_an_unseen_topic_is_rejected(shared_data):
    table = orngtext.load(shared_data / "multilingual" / "eurlex.en-fr.tsv")
    table = table[[name.startswith("en") for name in table.get_column("name")]]
    kept, rejected = [], []
    for unseen, fold in np.ndindex(3, 4):
        is_unseen, is_held_out = unseen == table.Y, np.arange(len(table)) % 4 == fold
        result = cluster_documents(table[~is_unseen & ~is_held_out], depth=1)
        is_rejected = np.isnan(result.classify(table).get_column("cluster"))
        kept.append(1 - is_rejected[is_held_out & ~is_unseen].mean())
        rejected.append(is_rejected[is_unseen].mean())
    assert np.mean(kept) >= 0.93
    assert np.mean(rejected) >= 0.85


def test_the_factbook_falls_into_its_fields(shared_data):
    table = orngtext.load(shared_data / "english" / "factbook.en.tsv")
    assert agreement(cluster_documents(table), table) >= 0.95

import pickle

import numpy as np
import pytest

from benchmarks import quality_collocations as quality
from orangecontrib import orngtext
from orangecontrib.orngtext import (
    Preprocess,
    TextError,
    TextWarning,
    collocations,
    concordance,
    extract_word_ngram,
    named_entities,
)
from tests.helpers import dense, documents, names, row

OPENINGS = "Then", "So", "But", "And", "Yet", "Thus"


def found(*texts, language="en", **options):
    preprocessor = language and Preprocess(language)
    table = collocations(documents(*texts), preprocessor, **{"min_count": 1} | options)
    return set(table.get_column("phrase"))


def in_contexts(words):
    return [f"{opening} {words}, they said." for opening in OPENINGS]


@pytest.fixture(scope="module")
def news():
    return orngtext.load(orngtext.sample("news-en"))


def test_no_phrase_crosses_a_boundary_or_closes_a_gap():
    texts = "red wine", "green tea", "cup of tea. Milk"
    assert found(*texts, pos_filter=False) == {"red wine", "green tea"}
    assert found(*texts, n=3) == {"cup of tea"}


def test_forms_are_counted_together_and_shown_as_usually_written():
    texts = ["UNITED STATES WINS"] * 3 + ["The United States and the United States", "united state"]
    table = collocations(documents(*texts), Preprocess(), pos_filter=False)
    assert names(table) == ["score", "frequency", "documents"]
    assert (table.metas.tolist(), table.X[0, 1:].tolist()) == ([["United States"]], [6, 5])


@pytest.mark.parametrize("preprocessor", [None, Preprocess()])
@pytest.mark.parametrize("n", [2, 3, 4])
def test_a_phrase_has_as_many_lines_as_its_frequency(news, preprocessor, n):
    table = preprocessor(news) if preprocessor else news
    best = collocations(table, n=n, min_count=2, pos_filter=False)[:8]
    assert np.all(np.diff(best.get_column("score")) <= 0)
    for phrase, (_, frequency, in_documents) in zip(best.metas[:, 0], best.X, strict=True):
        lines = concordance(table, phrase)
        assert (len(lines), len(set(lines.get_column("document")))) == (frequency, in_documents)


def test_the_order_of_the_documents_changes_no_score(news):
    forward, backward = (collocations(table, Preprocess()) for table in (news, news[::-1]))
    assert np.array_equal(forward.X, backward.X)


@pytest.mark.parametrize("language", ["en", None])
def test_the_filter_keeps_noun_phrases_with_or_without_preprocessing(language):
    text = "They said that the economic growth of the country was rather slowly achieved by them."
    assert found(text, language=language) == {"economic growth"}
    assert found(text, language=language, n=4) == {"growth of the country"}


def test_only_a_linking_word_may_stand_inside():
    text = "letter of intent. company has assets. profit 5 dollars. change the company"
    assert found(text, n=3) == {"letter of intent"}


def test_numerals_and_quantifiers_are_no_adjectives():
    assert found("five years. last year. several banks. fiscal year") == {"fiscal year"}


@pytest.mark.parametrize("language", ["fr", None])
def test_french_adjectives_may_follow_their_noun(language):
    text = "Il est dans le secteur privé et elle est avec les personnes morales de la ville."
    assert found(text, language=language) == {"secteur privé", "personnes morales"}


def test_elided_and_chinese_phrases_have_no_needless_spaces():
    assert found("le mandat d’arrêt", language="fr", n=3) == {"mandat d'arrêt"}
    assert found("经济政策", language="zh", pos_filter=False) == {"经济政策"}


def test_croatian_cases_are_one_phrase():
    table = documents("Europska unija. Europske unije. Europsku uniju. Europska unija je rekla.")
    result = collocations(table, Preprocess("hr"), min_count=1)
    assert (result.metas.tolist(), result.X[0, 1]) == ([["Europska unija"]], 4)


@pytest.mark.parametrize("patterns", ["VN", "vn, NNN", ["VN"]])
def test_patterns_can_be_edited(patterns):
    assert found("expects growth. economic growth", pos_filter=patterns) == {"expects growth"}


@pytest.mark.parametrize(
    ("words", "fragment"),
    [
        ("gross domestic product", "domestic product"),
        ("Securities and Exchange Commission", "Exchange Commission"),
    ],
)
def test_fragments_go_with_the_filter(words, fragment):
    texts = in_contexts(words)
    assert fragment not in found(*texts)
    assert fragment in found(*texts, drop_fragments=False)
    assert fragment in found(*texts, pos_filter=False)


def test_a_unit_after_its_number_starts_no_phrase():
    assert found("5 mln dlrs. 7 mln tonnes. 3 central banks") == {"central banks"}


def test_the_end_of_many_names_is_a_fragment():
    firms = "Ford", "Honda", "Nissan", "Mazda", "Toyota"
    assert "Motor Company" not in found(*(f"It was {firm} Motor Company." for firm in firms))


def test_a_phrase_that_also_stands_alone_or_is_merely_repeated_is_no_fragment():
    assert "central bank" in found(*in_contexts("central bank governor"), "A central bank.")
    assert "central bank" in found(*["The central bank governor spoke. " * 20] * 20)


@pytest.mark.parametrize("texts", [(), ("",), ("?!", "of the"), ("one",), (None, "wine")])
@pytest.mark.parametrize("n", [2, 3, 4])
def test_documents_without_phrases_give_empty_results(texts, n):
    table = documents(*texts)
    assert len(collocations(table, Preprocess(), n, min_count=1)) == 0
    assert len(named_entities(table)) == 0
    assert extract_word_ngram(table, n=n).X.shape == (len(texts), 0)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n": 5}, "2, 3 or 4 words"),
        ({"measure": "PMI2"}, "Unknown measure 'PMI2'. Choose one of FREQ"),
        ({"n": 4, "pattern": "H"}, "Unknown pattern 'H'"),
        ({"pos_filter": "AN NB"}, "'NB' is not a part-of-speech pattern"),
        ({"n": 3, "pos_filter": "AN"}, "No part-of-speech pattern has 3 letters"),
        ({"min_count": "5"}, "min_count must be a number"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(TextError, match=message):
        collocations(documents("red wine"), **options)


def test_features_are_the_phrases_above_the_threshold():
    table = documents("of the. " * 5 + "red wine. " * 4, "Of the. " * 5)
    assert names(extract_word_ngram(table)) == ["Of the", "of the"]
    assert names(extract_word_ngram(table, threshold=3.5, stopwords=["of"])) == ["red wine"]
    assert names(extract_word_ngram(table, Preprocess(), 2, None, 0.99, "dice")) == ["red wine"]
    assert names(extract_word_ngram(table, threshold=100, best=1)) == ["Of the"]


def test_features_carry_over_to_new_documents():
    train = Preprocess()(documents("A cup of tea.", "Cups of tea!", "milk"))
    table = extract_word_ngram(train, n=3, threshold=1, tfidf=True)
    domain = pickle.loads(pickle.dumps(table.domain))
    new = documents("CUP OF TEA", "cup of milk. Cup, of tea").transform(domain)
    assert dense(new).ravel().tolist() == pytest.approx([np.log(3 / 2), 0])
    assert table.ids.tolist() == train.ids.tolist()


def test_a_threshold_that_scaled_scores_cannot_reach_is_pointed_out():
    with pytest.warns(TextWarning, match="at most 1"):
        extract_word_ngram(documents("a b c"), n=3, measure="MI")


def test_names_become_features():
    table = documents("We met Ada Lovelace in New York.", "NEW YORK IS BIG")
    table = extract_word_ngram(table, Preprocess(), "entities", threshold=0)
    assert [row(table, 0), row(table, 1)] == [{"Ada Lovelace": 1, "New York": 1}, {"New York": 1}]


@pytest.mark.parametrize("work", [collocations, named_entities, extract_word_ngram])
def test_progress_only_goes_forward(news, work):
    shares = []
    options = {"n": 4} if work is collocations else {}
    work(news, progress=shares.append, **options)
    assert len(shares) > 3
    assert np.all(np.diff([0, *shares, 1]) > -1e-9)


def test_a_third_of_the_best_pairs_of_reuters_are_in_wordnet(shared_data):
    phrases = quality.ranked(orngtext.load_reuters(shared_data / "reuters21578"))
    assert quality.precision(phrases, quality.wordnet(), 500) >= 0.34

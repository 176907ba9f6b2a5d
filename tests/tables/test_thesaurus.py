import pickle

import numpy as np
import pytest

from orangecontrib import orngtext
from orangecontrib.orngtext import Preprocess, TextError
from orangecontrib.orngtext.core.thesaurus.evaluation import Evaluation, evaluate
from orangecontrib.orngtext.core.thesaurus.weights import WEIGHTS
from orangecontrib.orngtext.readers.synonyms import read_synonyms
from tests.helpers import documents, numbers

NEWS = orngtext.load(orngtext.sample("news-en"))
PETS = documents(
    "We fed the cats at noon. A cat slept on the sofa.",
    "We fed the dogs at noon. A dog slept on the rug.",
    "They sold 12 cars in town. They sold 7 trucks in town.",
)


@pytest.fixture(scope="module")
def news():
    return orngtext.thesaurus(NEWS)


def names(pairs):
    return [word for word, _ in pairs]


@pytest.mark.parametrize(
    ("word", "synonym"), [("scientist", "researcher"), ("film", "movie"), ("rise", "increase")]
)
def test_the_sample_gives_synonyms_with_the_defaults(news, word, synonym):
    assert synonym in names(news.synonyms(word, 3))


def test_neighbours_are_pairs_best_first_without_the_word(news):
    found = news.synonyms("price")
    assert len(found) == 10 and "price" not in names(found)
    assert {tuple(map(type, pair)) for pair in found} == {(str, float)}
    assert found == sorted(found, key=lambda pair: -pair[1])
    assert found[:4] == news.synonyms("price", 4)
    assert news.similarity("price", found[0][0]) == found[0][1]


@pytest.mark.parametrize("typed", ["Price", "PRICES", " prices\n", "pricing"])
def test_a_word_is_found_as_users_type_it(news, typed):
    assert news.synonyms(typed) == news.synonyms("price")


def test_every_word_finds_itself(news):
    assert [news.vocabulary.find(word) for word in news.words] == list(range(len(news)))


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("scientsit", "not in the documents. Did you mean scientist"),
        ("The", "stop word"),
        ("interest rate", "not a single word"),
        ("", "not a single word"),
    ],
)
def test_an_unknown_word_is_a_key_error_that_says_why(news, word, message):
    assert word not in news
    with pytest.raises(KeyError, match=message) as caught:
        news.synonyms(word)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_rare_word_is_told_from_an_absent_one():
    with pytest.raises(KeyError, match="frequency of 1, and the minimum is 2"):
        orngtext.thesaurus(PETS, min_count=2).synonyms("Trucks")


def test_the_cutoff_scales_with_the_corpus(news):
    large = documents(*[" ".join(f"item{i}" for i in range(2100))] * 40)
    assert [orngtext.thesaurus(own).min_count for own in (PETS, large[:12], large)] == [1, 12, 30]
    assert news.min_count == 3


def test_neighbours_have_the_words_part_of_speech():
    table = documents("It was the big one. It was the kitchen one. It was the small one. Go home.")
    assert names(orngtext.thesaurus(table).synonyms("big")) == ["small"]
    assert names(orngtext.thesaurus(table).synonyms("big", pos="N"))[0] == "kitchen"
    assert "kitchen" in names(orngtext.thesaurus(table, same_pos=False).synonyms("big"))


def test_the_tables_own_preprocessing_is_respected():
    preprocess = Preprocess(lemmatizer=None, extra_stopwords=["sofa"], merge={"trucks": "lorries"})
    words = orngtext.thesaurus(preprocess(PETS), "fr").words
    assert {"cat", "cats", "lorries"} <= set(words) and not {"sofa", "trucks", "the"} & set(words)


def test_the_language_can_be_detected():
    thesaurus = orngtext.thesaurus(orngtext.load(orngtext.sample("news-hr")), None)
    assert thesaurus.synonyms("GODINAMA") == thesaurus.synonyms("godina") != []


def test_documents_in_another_language_get_a_warning():
    with pytest.warns(orngtext.TextWarning, match="seem to be in Croatian"):
        orngtext.thesaurus(orngtext.load(orngtext.sample("news-hr")))


def test_shared_contexts_explain_a_neighbour_and_lead_to_the_text():
    thesaurus = orngtext.thesaurus(PETS)
    shared = thesaurus.shared_contexts("car", "trucks", 99)
    assert {"sell # ___", "___ in town", "# ___ in", "near town"} <= set(shared.names)
    assert shared.shares.sum() == pytest.approx(1)
    row = shared.names.index("sell # ___")
    assert shared.counts[row].tolist() == [1, 1]
    [line] = thesaurus.occurrences("truck", shared.ids[[row]]).lines(np.arange(1))
    assert (line.document, line.match) == (2, "trucks")
    assert len(thesaurus.occurrences("cat")) == 2


def test_no_context_crosses_a_document_or_paragraph():
    for table in documents("red", "wine", "red", "tea"), documents("red\n\nwine\n\nred\n\ntea"):
        thesaurus = orngtext.thesaurus(table, weight="IDENTITY")
        assert not any("red" in x for x in thesaurus.shared_contexts("wine", "tea", 99).names)


def test_the_whole_thesaurus_has_each_words_neighbours(news):
    table = news.table(n=5)
    rows = table.get_column("word") == "film"
    found = zip(*(table.get_column(x)[rows] for x in ("neighbour", "similarity")), strict=True)
    assert list(found) == news.synonyms("film", 5)
    assert table.get_column("rank")[rows].tolist() == [1, 2, 3, 4, 5]
    assert len(news.table("Films")) == 10 and len(news.table([])) == 0


def test_distances_are_one_minus_similarity(news):
    distances = news.distances(["Films", "movie", "bank", "film"])
    assert distances.row_items.get_column("word").tolist() == ["film", "movie", "bank"]
    assert distances[0, 1] == pytest.approx(1 - news.similarity("film", "movie"))
    np.testing.assert_array_equal(distances, distances.T)
    assert not np.diag(distances).any()


def test_dice_with_a_dagger_ranks_like_jaccard(news):
    dice = orngtext.thesaurus(NEWS, measure="dice*")
    assert names(dice.synonyms("film")) == names(news.synonyms("film"))


def test_evaluation_worked_by_hand():
    found = evaluate([list("abcdef"), list("xy")], [{"a", "f", "q"}, {"y"}])
    assert found == Evaluation(2, 3, 1 / 2, 2 / 10, 3 / 20, pytest.approx((1 + 1 / 6 + 1 / 2) / 2))
    assert evaluate([[]], [{"a"}]) == Evaluation(1, 0, 0, 0, 0, 0)


@pytest.mark.parametrize(
    "content",
    [
        "word\tsynonyms\ncat\tdog|lion\ncar\ttruck\nunicorn\tcat\n",
        '\ufeffWord,Synonyms\r\n"Cats","dog, lion"\r\n\r\nCar,Trucks,,\r\n',
        "cat; lion\ncat; dog \ncar: truck",
    ],
)
def test_a_gold_list_is_read_as_users_save_it(tmp_path, content):
    (tmp_path / "gold.csv").write_bytes(content.encode())
    thesaurus = orngtext.thesaurus(PETS)
    assert thesaurus.evaluate(tmp_path / "gold.csv") == Evaluation(2, 2, 1, 0.2, 0.1, 1)
    assert thesaurus.evaluate({"cat": "dog", "car": ["truck"]}).invr == 1


def test_a_gold_list_without_known_words_is_refused(news):
    with pytest.raises(TextError, match="No word of the gold list"):
        news.evaluate({"unicorn": ["film"], "film": ["films"]})


@pytest.mark.parametrize("texts", [(), ("",), ("?!", "the of"), ("wine",), ("wine", None)])
@pytest.mark.parametrize("contexts", ["window", "plain"])
def test_too_little_text_gets_a_message(texts, contexts):
    with pytest.raises(TextError, match="at least two different words"):
        orngtext.thesaurus(documents(*texts), contexts=contexts)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("weight", WEIGHTS)
@pytest.mark.parametrize("texts", [("red wine", "?!"), ("ha ha ha ha ha ho",), ("red", "tea")])
def test_tiny_texts_give_finite_results(texts, weight):
    thesaurus = orngtext.thesaurus(documents(*texts), "other", weight=weight, canonical=5)
    assert np.isfinite(thesaurus.table().X).all()
    assert np.isfinite(thesaurus.distances(thesaurus.words)).all()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"weight": "TFIDF"}, "Choose one of TTEST"),
        ({"measure": "L1"}, "Choose one of JACCARD"),
        ({"contexts": "syntax"}, "window, plain, grammar"),
        ({"window": 11}, "from 1 to 10"),
        ({"min_count": 0}, "min_count must be"),
        ({"min_count": 99}, "Lower the minimum frequency"),
        ({"contexts": "grammar"}, r"CoNLL-U.*\[parse\]"),
    ],
)
def test_a_wrong_option_names_the_way_out(options, message):
    with pytest.raises(TextError, match=message):
        orngtext.thesaurus(PETS, **options)


def test_a_table_without_text_is_refused():
    with pytest.raises(TextError, match="no text column"):
        orngtext.thesaurus(numbers([[1, 2]]))


def test_the_defaults_beat_the_papers_plain_window(shared_data):
    table = orngtext.load(shared_data / "terms" / "acter" / "texts.en.tsv")
    lines = read_synonyms(shared_data / "wordnet" / "wordnet_noun_synonyms.tsv")
    default = orngtext.thesaurus(table, min_count=30)
    words = set(default.words)
    gold = {word: words.intersection(own) for word, *own in lines if word in words}
    off = dict.fromkeys(("prune", "balance", "spelling"), False)
    plain = orngtext.thesaurus(table, min_count=30, contexts="plain", window=2, **off)
    assert default.evaluate(gold).invr > 1.2 * plain.evaluate(gold).invr > 0.1


def test_a_pickled_thesaurus_answers_alike():
    built = orngtext.thesaurus(orngtext.load(orngtext.sample("news-en")))
    lines = len(built.occurrences("researcher"))
    copy = pickle.loads(pickle.dumps(built))
    assert copy.synonyms("researcher") == built.synonyms("researcher") != []
    assert len(copy.occurrences("researcher")) == lines > 0

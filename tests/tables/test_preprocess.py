import pickle

import numpy as np
import pytest
from Orange.data import DiscreteVariable, Domain, StringVariable, Table

from orangecontrib.orngtext import Preprocess, TextError, bag_of_words
from orangecontrib.orngtext.tables.corpus import reading_of
from tests.helpers import documents, names, numbers, row


def tokens(text, **options):
    return Preprocess(**options)(documents(text)).get_column("tokens")[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The system isn’t ready", "system ready"),
        ("The system isn't ready", "system ready"),
        ("He was and has cats", "cat"),
        ("INSTRUCTIONS Instructions instructions", "instruction instruction instruction"),
        ("vitamin C costs 1,250.50", "vitamin c cost"),
        ("of the", ""),
        (None, ""),
    ],
)
def test_defaults(text, expected):
    assert tokens(text) == expected


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"stopwords": False, "lemmatizer": None, "lowercase": False}, "The 2 Ponies were running"),
        ({"stopwords": False, "lemmatizer": None}, "the 2 ponies were running"),
        ({"lemmatizer": "stems"}, "poni run"),
        ({"lemmatizer": None, "remove_numbers": False}, "2 ponies running"),
        ({"lemmatizer": lambda word: word[:3]}, "pon run"),
        ({"lemmatizer": None, "stopwords": ["PONIES"]}, "the were running"),
        ({"lemmatizer": None, "extra_stopwords": ["PONIES"]}, "running"),
        ({"lemmatizer": None, "tokenize": str.split}, "ponies running."),
        ({"language": "other"}, "the ponies were running"),
    ],
)
def test_each_step_is_optional(options, expected):
    assert tokens("The 2 Ponies were running.", **options) == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "The WHO told us who runs IT in the US", "who tell run it us"),
        ("en", "US GDP fell", "us gdp fall"),
        ("en", "GIVE IT TO US\n\nThe US gave it", "give us give"),
        ("en", "BANK SAYS IT WILL", "bank say"),
        ("hr", "Ja bih u BiH", "bih"),
        ("fr", "ce traité, c.-à-d. la CE", "traité ce"),
    ],
)
def test_an_acronym_is_no_stop_word_unless_the_text_is_in_capitals(language, text, expected):
    assert tokens(text, language=language) == expected
    assert len(Preprocess(language).remove_stopwords(text).split()) == len(expected.split())


def test_an_acronym_is_a_noun_and_goes_if_the_user_lists_it():
    assert tokens("the US and IT", keep_pos=["N"], extra_stopwords=["US"]) == "it"
    assert tokens("US wine", stopwords=["us"]) == "wine"
    assert tokens("the US", lemmatizer="stems") == "us"
    assert names(bag_of_words(documents("US wine"), Preprocess(), ["us"])) == ["wine"]


def test_only_chosen_parts_of_speech_are_kept():
    assert tokens("beautiful horses arrive quickly", keep_pos=["N", "A"]) == "beautiful horse"


def test_every_entry_of_an_untidy_stop_list_applies(tmp_path):
    path = tmp_path / "stop.txt"
    path.write_bytes("\ufeffRed\r\nWINE \r\n\r\nisn’t\r\n".encode())
    assert tokens("red wine isn't tea", stopwords=path) == "tea"


@pytest.mark.parametrize("lemmatizer", ["lemmas", "stems"])
def test_variants_merge_in_all_their_forms(lemmatizer):
    merge = {"Colour": "color", "hue": "colour"}
    assert tokens("colours color hue colors", merge=merge, lemmatizer=lemmatizer) == " ".join(
        ["color"] * 4
    )


def test_words_that_are_merged_in_a_circle_become_one():
    merged = tokens("sofa couch", merge={"sofa": "couch", "couch": "sofa"})
    assert merged in ("sofa sofa", "couch couch")


def test_the_steps_can_be_called_alone():
    p = Preprocess()
    assert p.tokenize("Mary’s cats, too.") == ["Mary's", "cats", "too"]
    assert p.lemmatize("Cats") == "cat"
    assert p.lemmatize(["mice", "dogs"]) == ["mouse", "dog"]
    assert p.remove_stopwords("The cats of Rome") == "cats Rome"
    assert p.remove_stopwords(["The", "cats"]) == ["cats"]


def test_attributes_can_be_set_and_do_not_reach_earlier_results():
    p = Preprocess()
    before = p(documents("red wine"))
    p.stopwords.add("red")
    assert p(before).get_column("tokens")[0] == "wine"
    assert names(bag_of_words(before)) == ["red", "wine"]
    assert "red" not in Preprocess().stopwords


def test_a_language_that_is_set_later_brings_its_stop_list():
    p, own = Preprocess(extra_stopwords=["vin"]), Preprocess(stopwords=["vin"])
    p.language = own.language = "fr"
    assert p.remove_stopwords("le vin but") == "but"
    assert own.remove_stopwords("le vin but") == "le but"


def test_the_text_and_rows_are_left_alone():
    table = documents("Red wines", "Teas", categories="ab")
    result = Preprocess()(Preprocess(lemmatizer=None)(table))
    assert result.metas.tolist() == [["d0", "Red wines", "red wine"], ["d1", "Teas", "tea"]]
    assert result.ids.tolist() == table.ids.tolist()
    assert result.Y.tolist() == [0, 1]
    assert table.metas.shape == (2, 2)


def test_a_users_own_tokens_column_is_kept():
    domain = Domain([], None, [StringVariable("text"), StringVariable("tokens")])
    result = Preprocess()(Table.from_list(domain, [["Cats", "mine"]]))
    assert result.metas.tolist() == [["Cats", "mine", "cat"]]
    assert names(bag_of_words(result)) == ["cat"]


def test_the_recipe_survives_a_tab_file_and_a_pickle(tmp_path):
    p = Preprocess(extra_stopwords=["a=b&c", "red"], merge={"tea": "chai"}, lemmatizer="stems")
    table = p(documents("Cups of red tea"))
    table.save(str(tmp_path / "saved.tab"))
    for copy in (Table(str(tmp_path / "saved.tab")), pickle.loads(pickle.dumps(table))):
        assert reading_of(copy).recipe == p.recipe()
        assert row(bag_of_words(copy)) == {"cup": 1, "chai": 1}


def test_tokens_serve_when_the_text_is_gone():
    table = Preprocess()(documents("The U.S. cats"))
    alone = table.transform(Domain([], None, [table.domain["tokens"]]))
    assert row(bag_of_words(alone)) == {"u.s.": 1, "cat": 1}


def test_the_text_column_is_found_or_named():
    domain = Domain([], None, [StringVariable("id"), StringVariable("answer")])
    table = Table.from_list(domain, [["cats", "Green teas and wines"]])
    assert Preprocess()(table).get_column("tokens")[0] == "green tea wine"
    assert Preprocess(text_column="id")(table).get_column("tokens")[0] == "cat"


def test_repeated_answers_that_orange_read_as_categories_are_text():
    domain = Domain([DiscreteVariable("answer", ["very good", "bad"])])
    table = Table.from_numpy(domain, np.array([[0], [np.nan], [1]]))
    assert Preprocess(stopwords=False)(table).get_column("tokens").tolist() == [
        "very good",
        "",
        "bad",
    ]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Preprocess()(numbers([[1]])), "no text column"),
        (lambda: Preprocess(text_column="body")(documents("a")), "'body'"),
        (lambda: Preprocess("Klingonese"), "Klingonese"),
        (lambda: Preprocess(lemmatizer="roots"), "lemmas, stems"),
        (lambda: Preprocess("other", lemmatizer="stems"), "no stemmer"),
        (lambda: Preprocess(merge={"New York": "NYC"}), "single words"),
        (lambda: bag_of_words(documents("a"), "en"), "must be a Preprocess"),
    ],
)
def test_errors_name_their_cause(make, message):
    with pytest.raises(TextError, match=message):
        make()

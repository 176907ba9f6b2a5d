import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orangecontrib.orngtext.languages import get_language
from orangecontrib.orngtext.languages.guessers import by_lemmagen

WITH_LEMMAS = ("en", "hr", "fr", "de", "es", "pt", "sl")


def lemmas(code, text):
    return " ".join(get_language(code).lemmas(text.split()))


@pytest.mark.parametrize(
    ("code", "words", "expected"),
    [
        ("en", "cats children went studies gases led", "cat child go study gas lead"),
        ("en", "pegged airfoils assets blorptions", "peg airfoil asset blorption"),
        ("en", "company's sub-groups Mary's", "company sub-group Mary"),
        ("en", "colors colours organized", "color colour organize"),
        ("fr", "chevaux françaises mangeaient reines", "cheval français manger reine"),
        ("fr", "dit-il Etats données", "dire État donnée"),
        ("hr", "gradovima djece ljudi mlijeka najvećih", "grad dijete čovjek mlijeko velik"),
        ("hr", "Zagrebu HDZ-a Hrvatske hrvatske", "Zagreb HDZ Hrvatska hrvatski"),
        ("de", "Häuser HÄUSER ging Essen", "Haus Haus gehen Essen"),
        ("es", "niños cantaban ciudades", "niño cantar ciudad"),
        ("pt", "países falavam cidades", "país falar cidade"),
        ("pt", "disse-lhe guarda-chuvas", "dizer guarda-chuva"),
        ("fr", "oeuvres œuvres coeur", "œuvre œuvre cœur"),
        ("sl", "ljudje knjigami delamo", "človek knjiga delati"),
        ("it", "ragazzi", "ragazzo"),
    ],
)
def test_inflected_words_get_their_dictionary_form(code, words, expected):
    assert lemmas(code, words) == expected


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "Reuters Texas Wales United Sears Fed AIDS Buenos Aires Stearns U.S."),
        ("en", "his its us as this gas news series species state-owned 1990s 1,250.50"),
        ("fr", "Paris Marie États-Unis Nantes Cannes pays temps dans mais rendez-vous"),
        ("hr", "BiH NATO Marija ili kroz oko 2007 1990-ih"),
        ("es", "París USA para"),
    ],
)
def test_names_function_words_and_numbers_are_not_damaged(code, words):
    assert lemmas(code, words) == words


def test_auxiliaries_get_their_verb_and_never_a_stump():
    assert lemmas("en", "was has is") == "be have be"
    assert lemmas("hr", "je nisu") == "biti biti"


@pytest.mark.parametrize(
    ("code", "word"),
    [
        *(("en", word) for word in ("instructions", "said", "cars", "dlrs", "angeles", "oilseeds")),
        ("fr", "écoles"),
        ("hr", "gradovima"),
        ("es", "ciudades"),
    ],
)
def test_a_word_has_one_lemma_in_any_letter_case(code, word):
    assert len(set(lemmas(code, f"{word} {word.title()} {word.upper()}").lower().split())) == 1


def test_capitals_stay():
    assert lemmas("en", "Cities CITIES Went") == "City CITY Go"


@pytest.mark.parametrize("code", WITH_LEMMAS)
@given(
    st.text(st.characters(categories=("L", "M", "N")), min_size=1, max_size=8)
    | st.text("aeiosmtnčšžéßİS'-.1", min_size=1, max_size=300)
)
def test_a_lemma_is_never_empty_and_holds_no_bar(code, word):
    [lemma] = get_language(code).lemmas([word])
    assert lemma
    assert "|" not in lemma


@pytest.mark.parametrize("code", WITH_LEMMAS)
def test_an_empty_string_is_left_alone(code):
    assert get_language(code).lemmas([""]) == [""]
    assert get_language(code).lemmas([]) == []


def test_croatian_is_guessed_by_endings_where_lemmagen_is_not_installed(monkeypatch):
    monkeypatch.setitem(sys.modules, "lemmagen3", None)
    assert by_lemmagen.__wrapped__("hr")("blorpovima") == "blorp"


def test_stems_are_snowballs_without_the_possessive():
    assert get_language("en").stems(["Ponies", "relational", "cat's"]) == ["poni", "relat", "cat"]
    assert get_language("hr").stems(["gradovi"]) == ["gradovi"]

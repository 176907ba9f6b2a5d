"""The quality that the manual reports stays above its floor."""

import pytest

from benchmarks import quality_languages as quality

LEMMA_FLOORS = {"en": 0.96, "hr": 0.95, "fr": 0.94}


@pytest.fixture(scope="module", params=["en", "hr", "fr", "de", "es", "pt", "sl"])
def bank(request, shared_data):
    return quality.read_treebank(shared_data / "ud", request.param)


def test_lemmas_are_at_least_as_good_as_the_librarys(bank):
    scores = quality.lemma_scores(bank)
    floor = max(scores["Library alone"], LEMMA_FLOORS.get(bank.language.code, 0))
    assert scores["Nouns, adjectives, verbs"] >= floor


def test_stop_lists_catch_function_words_and_spare_nouns(bank):
    scores = quality.stop_scores(bank)
    assert scores["Function words caught"] >= 0.97
    assert scores["Nouns and adjectives lost"] <= 0.01


def test_tag_sets_are_right_and_small(bank):
    scores = quality.tag_scores(bank)
    assert scores["True tag in set"] >= 0.97
    assert scores["Mean size"] <= 1.6
    assert scores["Filter precision"] >= 0.8
    assert scores["Filter recall"] >= 0.95

import sys

import pytest
import wordfreq

from orangecontrib.orngtext.languages import LANGUAGES
from orangecontrib.orngtext.languages.frequencies import general_frequencies


@pytest.mark.parametrize(
    ("code", "word"), [("en", "House"), ("fr", "énergie"), ("hr", "kuća"), ("de", "Straße")]
)
def test_shares_are_those_of_wordfreq(code, word):
    expected = wordfreq.word_frequency(word, code)
    assert general_frequencies(code).of([word])[0] == pytest.approx(expected, rel=0.01)


def test_an_unlisted_word_has_no_share():
    assert general_frequencies("en").of(["qzxqzxq", "", "-"]).tolist() == [0, 0, 0]


def test_a_compound_is_rarer_than_its_parts():
    compound, *parts = general_frequencies("en").of(["tip-speed", "tip", "speed"])
    assert 0 < compound < min(parts)


def test_chinese_needs_no_other_segmenter(monkeypatch):
    monkeypatch.setitem(sys.modules, "jieba", None)
    common, rare = general_frequencies("zh").of(["我们", "线程"])
    assert common > 100 * rare > 0


def test_the_main_languages_have_frequencies_and_an_unnamed_one_has_none():
    main = {"en", "fr", "hr", "zh", "de", "es", "pt", "sl"} & LANGUAGES.keys()
    assert all(general_frequencies(code) for code in main)
    assert general_frequencies("other") is None

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from orangecontrib.orngtext.languages import Tag, get_language, segment_chinese

N, A, V, STOP, OTHER = Tag


@pytest.mark.parametrize(
    ("code", "word", "tags"),
    [
        ("en", "inflation", N),
        ("en", "economic", A),
        ("en", "decides", V),
        ("en", "quickly", OTHER),
        ("en", "The", STOP),
        ("en", "1,250.50", STOP),
        ("en", "has", STOP | V),
        ("en", "company's", N),
        ("en", "Zorblax", N),
        ("en", "blorpification", N),
        ("en", "zinc-rich", N | A),
        ("fr", "gouvernement", N),
        ("fr", "l'", STOP),
        ("fr", "mangeaient", V),
        ("hr", "gospodarstva", N),
        ("hr", "gospodarskog", A),
        ("pt", "encontram-se", V),
        ("de", "Regierung", N),
        ("de", "schönen", A),
        ("de", "Daß", STOP),
        ("zh", "城市", N),
        ("zh", "服务器", N),
        ("zh", "毕业", N | V),
        ("zh", "20万", OTHER),
        ("zh", "有", STOP | V),
        ("en", "US", N),
        ("zh", "的", STOP),
        ("other", "anything", N | A | V),
    ],
)
def test_a_word_has_the_tags_of_its_readings(code, word, tags):
    assert get_language(code).tags([word]).tolist() == [tags]


def test_an_ambiguous_word_has_each_of_its_tags():
    assert get_language("en").tags(["reports"])[0] == N | V


@pytest.mark.parametrize("code", ["en", "hr", "fr", "de", "es", "pt", "sl", "zh", "other"])
@given(st.lists(st.text(max_size=6) | st.text("aeS'-1中", max_size=6), max_size=4))
def test_every_string_has_some_tag(code, words):
    tags = get_language(code).tags(words)
    assert tags.dtype == np.uint8
    assert tags.shape == (len(words),)
    assert tags.all()


@pytest.mark.parametrize("word", ["县", "厂", "链表"])
def test_a_chinese_noun_that_jieba_has_no_class_for_may_be_a_noun(word):
    assert get_language("zh").tags([word])[0] & N


def test_chinese_is_cut_into_words():
    assert segment_chinese("我们研究经济") == ["我们", "研究", "经济"]


@given(st.text("我们研究经济的发展𠀀", max_size=20))
def test_chinese_words_give_the_text_back(text):
    assert "".join(segment_chinese(text)) == text

import pytest

from orangecontrib import orngtext
from tests.helpers import documents, names

TEXTS = (
    "We saw the Bank of England today.",
    "A Bank of England report came, and we saw rain.",
    "Yesterday Bank of England staff met near a lake of milk.",
)


def phrases(table):
    return table.get_column("phrase").tolist()


def test_a_row_has_the_glue_and_the_counts():
    table = orngtext.relevant_expressions(documents(*TEXTS))
    assert phrases(table) == ["Bank of England"]
    assert names(table) == ["score", "frequency", "documents"]
    assert table.X.tolist() == [[1, 3, 3]]


def test_preprocessing_joins_spellings_and_keeps_stop_words_inside():
    texts = "old cups of tea spill", "hot Cup of Tea here", "one cup of tea", "big cup of tea is"
    table = orngtext.relevant_expressions(orngtext.Preprocess()(documents(*texts)))
    assert phrases(table) == ["cup of tea"]
    assert table.get_column("frequency")[0] == 4


def test_no_expression_ends_in_a_stop_word():
    table = documents("x out of y", "z out of w")
    assert phrases(orngtext.relevant_expressions(table)) == ["out of"]
    assert phrases(orngtext.relevant_expressions(table, stopwords=["of"])) == []


def test_no_expression_crosses_punctuation_or_documents():
    table = documents("a red. wine b", "c red, wine d", "e red", "wine f")
    assert len(orngtext.relevant_expressions(table)) == 0


def test_characters_as_units_reach_across_words():
    table = documents("axy zb", "cxy zd", "exy zf")
    assert phrases(orngtext.relevant_expressions(table, units="characters")) == ["xy", "xy␣z"]


def test_tags_as_units_find_a_pattern_that_no_words_repeat():
    table = documents("happiness of nation", "history and government")
    found = orngtext.relevant_expressions(table, orngtext.Preprocess("en"), units="tags")
    assert phrases(found) == ["N S N"]


def test_tags_need_a_language_that_has_them():
    with pytest.raises(orngtext.TextError, match="Parts of speech are not known"):
        orngtext.relevant_expressions(documents("a b"), orngtext.Preprocess("other"), units="tags")


@pytest.mark.parametrize("units", ["words", "characters"])
@pytest.mark.parametrize("texts", [(), ("",), ("?!", ""), ("one",)])
def test_nothing_to_find_gives_an_empty_table(texts, units):
    assert len(orngtext.relevant_expressions(documents(*texts), units=units)) == 0

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orangecontrib.orngtext.core import tokens as tokens_module
from orangecontrib.orngtext.core.splitting import (
    Splitter,
    has_blank_line,
    is_space,
    is_word,
    normalise,
)
from orangecontrib.orngtext.core.tokeniser import locate, locate_with, tokenise, tokenise_with

PLAIN = Splitter()
FRENCH = Splitter(("l", "d", "qu"), frozenset({"mme", "etc"}))
TRICKY = ["a", "Z", "é", "e\u0301", "1", "l'", "L’", "Mme", "etc", "U", "न", "्", "中", "ﬁ", "\xad"]
TRICKY += [".", ",", "-", "'", "?!", " ", "\n", "\r\n", "\t", "\xa0", "\0", "\f", "\u200d", "🙂"]
TEXTS = st.text() | st.lists(st.sampled_from(TRICKY), max_size=25).map("".join)


def pieces(tokens):
    ends = zip(tokens.offsets, tokens.offsets[1:], strict=False)
    return [[tokens.types[i] for i in tokens.ids[start:end]] for start, end in ends]


def words(text, splitter=PLAIN):
    return [piece for piece in pieces(tokenise([text], splitter))[0] if is_word(piece)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mary had a little lamb.", "Mary had a little lamb"),
        ("नमस्ते दुनिया", "नमस्ते दुनिया"),
        ("cafe\u0301 café", "café café"),
        ("isn’t isn't 'quoted'", "isn't isn't quoted"),
        ("anti-dumping -- well- x", "anti-dumping well x"),
        ("1,250.50, 3. a,b", "1,250.50 3 a b"),
        ("the U.S. and U.S.-made", "the U.S. and U.S.-made"),
        ("end.Start snake_case", "end Start snake case"),
        ("co\xadoperate ﬁne no\xa0break", "cooperate fine no break"),
    ],
)
def test_words(text, expected):
    assert words(text) == expected.split()


def test_elision_splits_and_abbreviations_keep_their_dot():
    found = pieces(tokenise(["L’énergie d'aujourd'hui, Mme. X"], FRENCH))
    assert found == [["L'", "énergie", "d'", "aujourd'hui", ",", "Mme.", "X", ""]]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_blank_line_is_a_boundary_and_a_line_break_is_not(newline):
    text = "a\nb\n\nc\n \nd".replace("\n", newline)
    assert pieces(tokenise([text], PLAIN)) == [["a", "b", "", "c", "", "d", ""]]


def test_no_texts_and_empty_texts():
    assert pieces(tokenise([], PLAIN)) == []
    assert pieces(tokenise(["", " ", "a"], PLAIN)) == [[""], [""], ["a", ""]]


def split_directly(text, splitter):
    found = splitter(text.strip(" \t\n\r\v\f").replace("\0", "\1") + "\n\n")
    return [
        "" if is_space(p) else normalise(p) for p in found if not is_space(p) or has_blank_line(p)
    ]


def single_boundaries(found):
    return [piece for index, piece in enumerate(found) if piece or not index or found[index - 1]]


@settings(max_examples=300)
@given(st.lists(TEXTS, max_size=4), st.sampled_from([PLAIN, FRENCH]))
def test_the_short_cuts_change_nothing(texts, splitter):
    for text, found in zip(texts, pieces(tokenise(texts, splitter)), strict=True):
        assert single_boundaries(found) == single_boundaries(split_directly(text, splitter))


def scan(text):
    """Words by a character loop, for text without dots, commas or invisible characters."""

    def kind(index):
        return unicodedata.category(text[index])[0] if index < len(text) else "Z"

    found, word = [], ""
    for index, character in enumerate(text + " "):
        joins = character in "-'" and kind(index + 1) in "LN"
        if kind(index) in "LN" or (word and (kind(index) == "M" or joins)):
            word += character
        elif word:
            found.append(unicodedata.normalize("NFC", word))
            word = ""
    return found


# Below the Han blocks, and without what `normalise` respells.
ANY = st.characters(
    max_codepoint=0x2E7F,
    exclude_categories=["Cf", "Cn", "Cs"],
    exclude_characters=".,’ʼ\u2010\u2011ĲĳǄǅǆǇǈǉǊǋǌ",
)


@settings(max_examples=300)
@given(st.text(ANY | st.sampled_from("ab -'")))
def test_words_agree_with_a_character_loop(text):
    assert words(text) == scan(text)


@given(st.lists(TEXTS, max_size=3), st.sampled_from([PLAIN, FRENCH]))
def test_every_token_is_found_where_it_is_written(texts, splitter):
    found = zip(texts, pieces(tokenise(texts, splitter)), locate(texts, splitter), strict=True)
    for text, tokens, spans in found:
        for token, (start, end) in zip(tokens, spans, strict=True):
            assert not token or normalise(text[start:end]) == token


def test_batches_are_joined(monkeypatch):
    monkeypatch.setattr(tokens_module, "BATCH_CHARACTERS", 8)
    found = pieces(tokenise(["red wine", "", "green tea", "red, tea"], PLAIN))
    assert found == [["red", "wine", ""], [""], ["green", "tea", ""], ["red", ",", "tea", ""]]


def test_any_function_can_split():
    assert pieces(tokenise_with(["a+b c", "c"], str.split)) == [["a+b", "c", ""], ["c", ""]]
    spans = locate_with("A+b c", lambda text: text.lower().split())
    assert spans.tolist() == [[0, 3], [4, 5], [5, 5]]

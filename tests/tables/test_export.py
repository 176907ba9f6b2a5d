import csv
import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.io import mmread

from orangecontrib.orngtext import TextError, bag_of_words, export_matrix, extract_letter_ngram
from orangecontrib.orngtext.tables.export import defused
from tests.helpers import dense, documents, numbers


def lines(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def test_long_csv_has_a_line_for_each_value(tmp_path):
    table = bag_of_words(documents("čaj text čaj", "?!", "NA", categories=["x", "y", "y"]))
    assert export_matrix(table, tmp_path / "m.csv") == [tmp_path / "m.csv"]
    assert lines(tmp_path / "m.csv") == [
        ["document", "name", "category", "term", "value"],
        ["1", "d0", "x", "text", "1"],
        ["1", "d0", "x", "čaj", "2"],
        ["3", "d2", "y", "NA", "1"],
    ]


def test_matrix_market_comes_back_exactly_with_its_names(tmp_path):
    table = bag_of_words(documents("tea milk", "", "tea sugar sugar"), tfidf=True, norm="L2")
    matrix, rows, columns = export_matrix(table, str(tmp_path / "M.MTX"))
    assert np.array_equal(mmread(matrix, spmatrix=False).toarray(), dense(table))
    assert pd.read_csv(rows)["name"].tolist() == ["d0", "d1", "d2"]
    assert pd.read_csv(columns)["term"].tolist() == ["milk", "sugar", "tea"]
    assert sorted(tmp_path.iterdir()) == sorted([matrix, rows, columns])


def test_a_symmetric_table_is_written_in_full(tmp_path):
    [matrix, *_] = export_matrix(numbers([[1, 2], [2, 1]]), tmp_path / "m.mtx")
    assert matrix.read_text().startswith("%%MatrixMarket matrix coordinate real general")


def test_a_word_and_an_equal_letter_ngram_stay_apart(tmp_path):
    export_matrix(extract_letter_ngram(bag_of_words(documents("ox"))), tmp_path / "m.csv")
    assert [line[2] for line in lines(tmp_path / "m.csv")[1:]] == ["ox", "ox (2)"]


def test_no_name_category_or_term_is_a_formula(tmp_path):
    table = documents("=1+1", categories=["@sum"]).copy()
    with table.unlocked():
        table.metas[0, 0] = '=a,"b"\nc'
    export_matrix(extract_letter_ngram(table, 4), tmp_path / "m.csv")
    assert lines(tmp_path / "m.csv")[1] == ["1", '\'=a,"b"\nc', "'@sum", "'=1+1", "1"]


@given(st.text("'=+-@{\t\r\na1", max_size=5))
def test_the_documented_rule_gives_any_text_back(text):
    [written] = defused([text]).to_pylist()
    assert not written.startswith(("=", "+", "-", "@", "\t", "\r", "{="))
    assert re.sub(r"^'(?='*([=+\-@\t\r]|\{=))", "", written) == text


@pytest.mark.parametrize("name", ["m.csv", "m.mtx"])
def test_an_interrupted_export_leaves_the_old_file(tmp_path, name):
    def interrupt(share):
        if share == 1:
            raise KeyboardInterrupt

    (tmp_path / name).write_text("old")
    with pytest.raises(KeyboardInterrupt):
        export_matrix(bag_of_words(documents("tea")), tmp_path / name, progress=interrupt)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("name", "message"), [("m.xlsx", r"\.csv, \.mtx"), ("missing/m.csv", "m.csv cannot be written")]
)
def test_a_bad_path_is_named(tmp_path, name, message):
    with pytest.raises(TextError, match=message):
        export_matrix(bag_of_words(documents("tea")), tmp_path / name)

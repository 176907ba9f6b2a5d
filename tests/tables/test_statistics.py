from math import log

import numpy as np
import openpyxl

from orangecontrib.orngtext import bag_of_words, extract_letter_ngram, term_statistics
from tests.helpers import documents, names


def test_a_weighted_table_gives_counts_and_weights():
    terms = term_statistics(bag_of_words(documents("tea milk milk milk", "tea"), tfidf=True))
    assert terms.metas.tolist() == [["milk", "words"], ["tea", "words"]]
    assert names(terms) == ["frequency", "documents", "idf", "weight"]
    np.testing.assert_allclose(terms.X, [[3, 1, log(2), 0.75 * log(2)], [2, 2, 0, 0]])


def test_statistics_are_those_of_the_rows_that_are_left():
    terms = term_statistics(bag_of_words(documents("tea", "milk"))[:1])
    assert terms.X[:, :2].tolist() == [[1, 1], [0, 0]]


def test_terms_saved_for_excel_are_not_formulas(tmp_path):
    term_statistics(extract_letter_ngram(documents("{=1+1}"), 4)).save(str(tmp_path / "t.xlsx"))
    cells = next(openpyxl.load_workbook(tmp_path / "t.xlsx").active.columns)
    assert {cell.data_type for cell in cells} == {"s"}
    assert {cell.value for cell in cells} >= {"1+1}", "'=1+1", "'{=1+"}

import json
import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose
from Orange.data import Domain, Table

from orangecontrib import orngtext
from orangecontrib.orngtext import TextError, correspondence_analysis
from tests.helpers import documents, numbers

M = [[4, 1, 0], [1, 3, 1], [0, 1, 4]]
TEXTS = "a a a a b", "a b b b c", "b c c c c"


def words(*texts, **options):
    return orngtext.bag_of_words(documents(*texts, **options))


def statuses(table):
    return [str(row["Status"]) for row in table]


def test_the_smokers_from_a_file_agree_with_r_and_the_thesis(shared_data):
    analysis = correspondence_analysis(Table(str(shared_data / "ca" / "smoke.csv")))
    expected = json.loads((shared_data / "ca" / "smoke.json").read_text())
    assert analysis.row_names == ["SM", "JM", "SE", "JE", "SC"]
    assert_allclose(analysis.inertias, [0.074759, 0.010017, 0.000414], atol=5e-7)
    assert analysis.total_inertia * analysis.total == pytest.approx(16.44, abs=0.005)
    assert_allclose(analysis.columns.cos2, expected["columns"]["cor"], atol=1e-12)


def test_an_empty_document_stays_in_the_output_flagged():
    table = words(*TEXTS, "?!")
    result = orngtext.documents_table(correspondence_analysis(table))
    assert statuses(result) == ["active"] * 3 + ["empty"]
    assert_allclose(
        np.abs(result.get_column("Axis 1")), [0.96**0.5, 0, 0.96**0.5, np.nan], atol=1e-12
    )
    assert_allclose(result.get_column("Contribution 1"), [0.5, 0, 0.5, 0], atol=1e-12)
    assert result.ids.tolist() == table.ids.tolist()


def test_the_inertia_table_has_shares_of_the_whole():
    table = orngtext.inertia_table(correspondence_analysis(numbers(M), 1))
    assert_allclose(table.X, [[1, 0.8, 0.64, 0.8, 0.8]])


def test_groups_are_the_sums_of_their_documents():
    table = words("a a", "a a b", *TEXTS[1:], categories=["x", "x", "y", "z"])
    analysis = correspondence_analysis(table, group_by="category")
    assert_allclose(analysis.inertias, [0.64, 0.16])
    assert orngtext.groups_table(analysis).get_column("name").tolist() == ["x", "y", "z"]
    assert statuses(orngtext.documents_table(analysis)) == ["supplementary"] * 4
    assert_allclose(analysis.documents.coordinates[2:], analysis.rows.coordinates[1:], atol=1e-12)


@pytest.mark.parametrize("rows", [["d3"], "d3", [3], [-1], np.array([0, 0, 0, 1], bool)])
def test_rows_and_terms_are_set_aside_by_name_place_or_mask(rows):
    table = words(TEXTS[0] + " z", *TEXTS[1:], "a z z")
    analysis = correspondence_analysis(table, rows_aside=rows, terms_aside=["z"])
    assert_allclose(analysis.inertias, [0.64, 0.16])
    assert statuses(orngtext.terms_table(analysis)) == ["active"] * 3 + ["set aside"]
    paragraph = orngtext.methods_paragraph(analysis)
    assert "documents, 1 was set aside: d3." in paragraph
    assert "terms, 1 was set aside: z." in paragraph


def test_raw_new_documents_are_projected_also_after_pickling():
    table = orngtext.bag_of_words(
        documents("Cats chase mice", "Dogs chase cats", "mice eat"),
        orngtext.Preprocess(),
        tfidf=True,
    )
    analysis = pickle.loads(pickle.dumps(correspondence_analysis(table)))
    points = analysis.project(documents("The dog chased a cat, zzz", "zzz"))
    assert_allclose(points.coordinates[0], analysis.rows.coordinates[1])
    assert points.placed.tolist() == [True, False]


def test_new_numbers_are_matched_by_column_name():
    analysis, table = correspondence_analysis(numbers(M)), numbers(M)
    shuffled = table.transform(Domain(table.domain.attributes[::-1]))
    assert_allclose(analysis.project(shuffled).coordinates, analysis.rows.coordinates, atol=1e-12)


def test_the_methods_paragraph_states_preprocessing_and_selection():
    table = orngtext.bag_of_words(
        documents("tea tea milk", "tea milk rum", "milk"), orngtext.Preprocess()
    )
    paragraph = orngtext.methods_paragraph(
        correspondence_analysis(orngtext.fss(table, "TDF", "MIN", 2, False))
    )
    for fact in (
        "3 documents by 2 terms",
        "lemmas",
        "2 of 3 terms were kept",
        "at least 2 documents",
    ):
        assert fact in paragraph


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (documents("a b"), {}, "no features"),
        (words("a b"), {}, "needs two rows"),
        (words("a b", "c")[:0], {}, "needs two rows"),
        (words("a b", "", "!"), {}, "Only 1 of 3 documents"),
        (numbers([[1, -2], [3, 4]]), {}, "'c1' has negative values"),
        (numbers(M), {"axes": 0}, "from 1 to 200"),
        (numbers(M), {"group_by": "c0"}, "not categorical"),
        (numbers(M), {"group_by": "kind"}, "no column 'kind'"),
        (numbers(M), {"terms_aside": ["c7"]}, "no term named 'c7'"),
    ],
)
def test_bad_input_is_named(table, options, message):
    with pytest.raises(TextError, match=message):
        correspondence_analysis(table, **options)


def test_reuters_with_every_word_has_readable_first_axes(shared_data):
    table = orngtext.bag_of_words(
        orngtext.load(shared_data / "reuters21578"), orngtext.Preprocess()
    )
    analysis = correspondence_analysis(table, set_aside_odd=True)
    assert (1 / (analysis.rows.contributions[:, :4] ** 2).sum(axis=0)).min() > 200
    assert 0 < analysis.odd.mean() < 0.05

import re
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from numpy.testing import assert_allclose
from Orange.data import Table
from PIL import Image
from scipy.stats import chi2_contingency

from orangecontrib import orngtext
from orangecontrib.orngtext import TextError
from orangecontrib.orngtext.core.biplot.scene import CENTROIDS, ROWS, TERMS
from orangecontrib.orngtext.tables.biplot.context import term_in_context
from orangecontrib.orngtext.tables.biplot.finder import Finder
from orangecontrib.orngtext.tables.biplot.key_terms import digest
from orangecontrib.orngtext.tables.biplot.options import SCALINGS, STATISTICS, BiplotOptions
from orangecontrib.orngtext.tables.biplot.scene import build_scene
from orangecontrib.orngtext.tables.features import without_terms
from tests.helpers import documents, numbers

SMOKERS = np.array([[4, 2, 3, 2], [4, 3, 7, 4], [25, 10, 12, 4], [18, 24, 33, 13], [10, 6, 7, 2]])
FARMS = documents(
    "Agriculture and horticulture feed the town",
    "Farms feed the cows, and agriculture pays",
    "Culture fills the town",
    "Cultures and music fill the halls",
    categories=["farm", "farm", "art", "art"],
)


@pytest.fixture(scope="module")
def news():
    table = orngtext.Preprocess()(orngtext.load(orngtext.sample("news-en")))
    return orngtext.correspondence_analysis(orngtext.bag_of_words(table, min_documents=3), 6)


def analysed(table, **options):
    words = orngtext.bag_of_words(table, orngtext.Preprocess(), **options)
    return orngtext.correspondence_analysis(words)


def scene_of(analysis, **options):
    return build_scene(analysis, BiplotOptions(**options))


def smokers(scaling):
    scene = scene_of(orngtext.correspondence_analysis(numbers(SMOKERS)), scaling=scaling)
    return scene.clouds[ROWS].xy, scene.clouds[TERMS].xy


def test_in_asymmetric_scalings_a_point_is_the_mean_of_the_other_kind():
    rows, terms = smokers("row-principal")
    assert_allclose(rows, SMOKERS / SMOKERS.sum(axis=1, keepdims=True) @ terms)
    rows, terms = smokers("column-principal")
    assert_allclose(terms, (SMOKERS / SMOKERS.sum(axis=0)).T @ rows)


def test_in_contribution_scaling_squared_coordinates_are_contributions():
    # As printed by R's ca package, in thousandths.
    assert_allclose(1000 * smokers("contribution")[1][:, 0] ** 2, [654, 31, 166, 150], atol=0.6)


def test_an_axis_title_has_its_inertia_and_the_leading_terms():
    title = scene_of(orngtext.correspondence_analysis(numbers(SMOKERS))).x
    assert (title.title, title.low, title.high) == ("Axis 1 (87.8%)", ["c2", "c3"], ["c0"])


def test_a_centroid_is_where_its_category_would_be_projected(news):
    cloud = scene_of(news).clouds[CENTROIDS]
    texts = news.table.get_column("text")[news.table.Y == 0]
    assert_allclose(cloud.xy[0], news.project(documents("\n\n".join(texts))).coordinates[0, :2])


def test_sliders_keep_what_contributes_most(news):
    clouds = scene_of(news, documents=0.25, terms=7, axes=(2, 3)).clouds
    for kind, points, count in (ROWS, news.rows, 38), (TERMS, news.columns, 7):
        inertia = points.masses * (points.coordinates[:, 1:3] ** 2).sum(axis=1)
        assert set(clouds[kind].shown) == set(np.argsort(-inertia)[:count])


def test_documents_near_the_origin_get_terms_of_their_own(news):
    cloud = scene_of(news, labels=30).clouds[TERMS]
    culture = news.table.domain.class_var.values.index("culture") == news.table.Y
    own = news.counts[culture].sum(axis=0).A1 / news.counts.sum(axis=0).A1 > 0.8
    inertia = news.columns.masses * (news.columns.coordinates[:, :2] ** 2).sum(axis=1)
    assert cloud.labelled[:30].tolist() == np.argsort(-inertia)[:30].tolist()
    assert own[cloud.labelled[:30]].sum() == 0
    assert own[cloud.labelled[30 : cloud.labels]].sum() >= 3


def test_centroids_in_one_spot_are_all_named(tmp_path):
    names = [f"category {letter}" for letter in "abcdefghij"]
    texts = ["tea milk"] * 40 + ["tea goal", "tea goal", "milk rain", "milk rain"]
    analysis = analysed(documents(*texts, categories=names * 4 + ["other"] * 4))
    orngtext.save_biplot(analysis, tmp_path / "a.svg")
    written = list(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert [written.count(name) for name in names] == [2] * 10  # once in the legend


def test_views_can_separate_only_the_largest_categories():
    texts = {"a": "tea tea cup", "b": "goal goal cup", "c": "rain cup", "d": "rain cup"}
    categories = [*"a" * 20, *"b" * 20, *"cd" * 12]
    analysis = analysed(documents(*map(texts.get, categories), categories=categories))
    assert orngtext.find_views(analysis, largest=2)[0].separation == pytest.approx(1)
    assert orngtext.find_views(analysis)[0].separation < 0.8


def test_only_the_largest_of_many_categories_and_a_chosen_one_get_colours():
    categories = [f"c{i:02}" for i in range(30) for _ in range(i + 1)]
    texts = [f"{category} tea" for category in categories]
    analysis = analysed(documents(*texts, categories=categories))
    names = [entry.text for entry in scene_of(analysis, category="c02").legend]
    assert names == [*(f"c{i}" for i in range(29, 19, -1)), "c02", "19 others", "terms"]


def test_greyscale_has_no_colour_and_a_shape_for_each_category(news):
    markers = scene_of(news, greyscale=True).clouds[ROWS].markers
    assert len({marker.shape for marker in markers}) == 4
    assert max(np.ptp(marker.fill) for marker in markers) <= 12


@pytest.mark.parametrize("group_by", [None, "iris"])
@pytest.mark.parametrize("size", [*STATISTICS, "petal width"])
def test_any_table_draws_with_any_appearance(group_by, size):
    analysis = orngtext.correspondence_analysis(Table("iris"), group_by=group_by)
    options = {"colour": "petal length", "shape": "iris", "size": size, "label": "sepal width"}
    scene = scene_of(analysis, **options)
    assert len(scene.clouds[ROWS].shown) == (3 if group_by else 150)
    assert len({marker.size for marker in scene.clouds[ROWS].markers}) > 1


def test_views_are_ranked_for_all_categories_or_for_one(news):
    assert orngtext.find_views(news)[0].separation > 0.85
    sport = orngtext.find_views(news, "sport")
    assert len(sport) == 15
    assert sport[0].separation > 0.9 > 0.6 > sport[-1].separation
    with pytest.raises(TextError, match="no value 'chess'"):
        orngtext.find_views(news, "chess")
    with pytest.raises(TextError, match="no categories"):
        orngtext.find_views(orngtext.correspondence_analysis(numbers(SMOKERS)))


@pytest.mark.parametrize("tfidf", [False, True])
def test_key_terms_have_the_signed_g_statistic_of_the_counts(tfidf):
    analysis = analysed(documents("tea tea tea milk", "tea sugar", "milk milk sugar"), tfidf=tfidf)
    table = orngtext.key_terms(analysis, ["d0"])
    assert table.get_column("term").tolist() == ["tea", "milk", "sugar"]
    for cells, sign, row in ([[3, 1], [1, 4]], 1, table[0]), ([[0, 2], [4, 3]], -1, table[2]):
        g = chi2_contingency(cells, correction=False, lambda_="log-likelihood").statistic
        assert list(row.x[:3]) == pytest.approx([*cells[0], sign * g])


@pytest.mark.parametrize("chosen", [[], [0, 1, 2, 3], [9], ["nobody"], [True, False]])
def test_key_terms_need_a_real_part_of_the_documents(chosen):
    with pytest.raises(TextError):
        orngtext.key_terms(analysed(FARMS), chosen)


def test_a_letter_ngram_is_traced_to_its_words():
    analysis = orngtext.correspondence_analysis(orngtext.extract_letter_ngram(FARMS, 3))
    table = orngtext.key_terms(analysis, category="farm", top=1000)
    words = dict(zip(table.get_column("term"), table.get_column("words"), strict=True))
    assert words["ltu"] == "Agriculture, horticulture, agriculture"
    assert (words["d␣t"], words["␣pa"], words["s,␣"]) == ("feed the", "pays", "cows ,")
    assert words["usi"] == "music"
    found = term_in_context(analysis, analysis.terms.index("ltu"), np.array([0, 0, 1, 1], bool))
    assert [line.match for line in found.lines(np.arange(len(found)))] == ["Culture", "Cultures"]


def test_a_letter_ngram_spans_removed_stop_words_but_not_documents():
    table = orngtext.Preprocess()(documents("cats and the dogs", "a cat", "dog food"))
    analysis = orngtext.correspondence_analysis(orngtext.extract_letter_ngram(table, 3))
    found = term_in_context(analysis, analysis.terms.index("t␣d"))
    assert [line.match for line in found.lines(np.arange(len(found)))] == ["cats and the dogs"]


def test_the_most_typical_documents_come_first_with_their_terms_marked():
    analysis = analysed(documents("cow rain town hall", "Cows and a cow", "rain town hall music"))
    no_terms = np.zeros(len(analysis.terms), bool)
    found = digest(analysis, (1, 2), np.array([True, True, False]), no_terms)
    assert [analysis.terms[found.terms[0]], *found.documents] == ["cow", 1, 0]
    assert found.excerpts[0].pieces == ["", "Cows", " and a ", "cow", ""]


def test_an_excerpt_goes_to_where_the_terms_are():
    analysis = analysed(documents("rain " * 500 + "cow cow", "rain " * 500 + "music", "music rain"))
    found = digest(analysis, (1, 2), np.zeros(3, bool), np.array(analysis.terms) == "cow")
    [excerpt] = found.excerpts
    assert re.fullmatch(r"… (rain )+\|cow\| \|cow\|", "|".join(excerpt.pieces))
    assert "".join(excerpt.whole) == analysis.texts[0]


def test_the_methods_state_each_step_of_selection_that_made_the_table():
    def methods(table):
        return orngtext.methods_paragraph(orngtext.correspondence_analysis(table))

    words = orngtext.bag_of_words(documents("a a b c", "a b b d", "a e", "b c c c"))
    table = orngtext.dss(orngtext.fss(words, "TDF", "MIN", 2, False), "NF", "MIN", 2)
    assert (
        "removed 2 of 5 terms, those with TDF (documents that have the term) below 2; then "
        "1 of 4 documents, those with NF (different terms in the document) below 2."
    ) in methods(table)
    assert "1 of 5 terms, the 20% highest in TF" in methods(orngtext.fss(words, "TF", "MAX", 0.2))
    assert "No feature selection" in methods(words)
    assert "No feature selection" in methods(orngtext.bag_of_words(without_terms(table)))


def test_search_puts_exact_matches_first():
    finder = Finder(analysis := analysed(FARMS))
    found = [analysis.terms[term] for term in finder.terms("CULTURE ", 5)]
    assert found == ["culture", "agriculture", "horticulture"]
    assert (finder.rows("d2", 5), finder.rows("farms feed", 5)) == ([2], [1])


@pytest.mark.parametrize("scaling", SCALINGS)
def test_a_script_saves_a_picture_in_each_format(news, tmp_path, scaling):
    suffix = {"symmetric": "png", "contribution": "pdf"}.get(scaling, "svg")
    path = tmp_path / f"plot.{suffix}"
    orngtext.save_biplot(news, path, scaling=scaling, width=640, height=480, labels=5)
    if suffix == "png":
        image = Image.open(path).convert("RGB")
        assert image.size == (2000, 1500)
        assert (237, 70, 47) in {colour for _, colour in image.getcolors(1 << 20)}
    elif suffix == "pdf":
        assert b"/MediaBox [ 0 0 480 360 ]" in path.read_bytes()
    else:
        assert {"sport", "terms"} <= {
            text.strip() for text in ElementTree.parse(path).getroot().itertext()
        }


def test_names_stay_text_in_a_figure(tmp_path):
    table = documents("a b", "b c", "c a a", categories=["$x^2$", "<b>&amp;", "$\\no$"])
    analysis = orngtext.correspondence_analysis(orngtext.bag_of_words(table))
    orngtext.save_biplot(analysis, tmp_path / "a.svg", new_documents=documents("a c"))
    texts = set(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert {"$x^2$", "<b>&amp;", "$\\no$", "new documents"} <= texts


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.doc", {}, r"\.png, \.svg, \.pdf"),
        ("nowhere/a.png", {}, "does not exist"),
        ("a.png", {"axes": (0, 1)}, "from 1 to 6"),
        ("a.png", {"axes": (2, 2)}, "different axes"),
        ("a.png", {"scaling": "odd"}, "symmetric"),
        ("a.png", {"colour": "text"}, "holds text"),
        ("a.png", {"width": 10**6}, "4,000"),
    ],
)
def test_bad_figure_options_are_named(news, tmp_path, name, options, message):
    with pytest.raises(TextError, match=message):
        orngtext.save_biplot(news, tmp_path / name, **options)


def test_a_figure_needs_no_qt(tmp_path):
    script = (
        "import sys; from Orange.data import Table; from orangecontrib import orngtext as t;"
        "t.save_biplot(t.correspondence_analysis(Table('iris')), 'a.svg');"
        "assert not [name for name in sys.modules if name.endswith('QtWidgets')]"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    assert (tmp_path / "a.svg").exists()

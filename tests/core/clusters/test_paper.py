import numpy as np
import pytest
import scipy.sparse as sp
from scipy import stats

from orangecontrib.orngtext.core.clusters.division import Documents
from orangecontrib.orngtext.core.clusters.normality import (
    BoxCox,
    chi_square_quantiles,
    normal_quantiles,
)
from orangecontrib.orngtext.core.clusters.paper import Components, PaperMethod, importances
from orangecontrib.orngtext.core.clusters.topics import Candidates, Topic, summary
from orangecontrib.orngtext.progress import silent


def planted(n, groups=3, terms=60, seed=0):
    """Documents whose group uses its own third of the terms more."""
    random = np.random.default_rng(seed)
    labels = np.arange(n) % groups
    rates = np.where(np.arange(terms) % groups == labels[:, None], 4, 0.3)
    return Documents(sp.csr_matrix(random.poisson(rates), dtype=float), np.linspace(3, 6, terms))


def as_printed(documents, new):
    """The slides' formulas on dense matrices: V × AL, Q, the eigenvalues, and new documents."""
    x = documents.counts.toarray()
    weights = stats.zscore(x, axis=1, ddof=1).var(axis=0, ddof=1) * documents.lengths
    z, y = (stats.zscore(m * weights, axis=1, ddof=1) for m in (x, new.counts.toarray()))
    values, vectors = np.linalg.eigh(np.cov(z))
    values, vectors = values[::-1], vectors[:, ::-1]
    k = np.flatnonzero(values.cumsum() / values.sum() >= 0.8)[0] + 1
    mapped = y @ z.T / (x.shape[1] - 1) @ vectors[:, :k] / np.sqrt(values[:k])
    return weights, vectors[:, :k] * np.sqrt(values[:k]), values[:k].sum() / values.sum(), mapped


@pytest.mark.parametrize("n", [30, 300])
def test_components_are_those_of_the_similarity_matrix(n):
    documents, new = planted(n), planted(5, seed=1)
    weights, q, explained, mapped = as_printed(documents, new)
    components = Components.fit(documents)
    own = components.project(documents)
    signs = np.sign((own * q).sum(axis=0))
    assert importances(documents) == pytest.approx(weights)
    assert components.explained == pytest.approx(explained)
    assert own * signs == pytest.approx(q, abs=1e-7)
    assert components.project(new) * signs == pytest.approx(mapped, abs=1e-7)


@pytest.mark.parametrize("box_cox", [False, True])
def test_members_are_accepted_and_a_stranger_is_rejected(box_cox):
    documents = planted(150)
    division = PaperMethod(box_cox=box_cox).divide(documents, 3, silent)
    placed = division.classifier.place(documents)
    assert placed.accepted.all()
    assert len(set(zip(placed.labels, np.arange(150) % 3, strict=True))) == 3
    stranger = Documents(sp.csr_matrix(4.0 * (np.arange(60) % 3 < 2)), documents.lengths)
    assert not division.classifier.place(stranger).accepted[0]


def test_bic_finds_the_number_and_is_kept_for_all_six_families():
    division = PaperMethod().divide(planted(150), None, silent)
    assert division.labels.max() + 1 == 3
    assert list(division.curves) == ["EII", "VII", "EEE", "VVV", "EEV", "VEV"]


def test_box_cox_takes_the_most_likely_power():
    values = np.random.default_rng(0).gamma(4, size=(500, 1))
    _, power = stats.boxcox(((values - values.min()) / values.std() + 1).ravel())
    transform = BoxCox.fit(values)
    assert transform.powers[0] == pytest.approx(power, abs=0.03)
    assert abs(stats.skew(transform(values))[0]) < 0.1
    assert np.isfinite(transform(np.array([[-1e6]]))).all()


def test_quantiles_are_taken_at_the_middle_of_each_step():
    expected, observed = normal_quantiles(np.array([5.0, 1]))
    assert expected == pytest.approx([-0.67449, 0.67449], abs=1e-5)
    assert observed.tolist() == [-1, 1]
    assert chi_square_quantiles(np.ones(2), 2)[0] == pytest.approx(-2 * np.log([0.75, 0.25]))


def topics_of_the_first_half(columns, as_printed=True, glues=None):
    """`columns` are expressions; two words that everything else lacks come after them."""
    columns = {**columns, "first": [1, 1, 1, 1, 0, 0, 0, 0], "second": [0, 0, 0, 0, 1, 1, 1, 1]}
    counts = sp.csr_matrix(np.array(list(columns.values()), float).T)
    glues = np.array(glues or [1.0] * (len(columns) - 2))
    candidates = Candidates(list(columns), Documents(counts, np.ones(len(columns))), glues)
    groups, allowed = [np.arange(4), np.arange(4, 8)], [np.ones(len(columns), bool)] * 2
    return [topic.phrase for topic in candidates.topics(groups, allowed, as_printed)[0]]


EXPRESSIONS = {
    "in half": [9, 9, 0, 0, 0, 0, 0, 0],
    "in one": [0, 0, 9, 0, 0, 0, 0, 0],
    "all over": [1, 1, 1, 9, 9, 1, 1, 1],
    "far away": [0, 0, 0, 0, 0, 9, 9, 9],
}


def test_a_topic_is_in_half_of_the_documents_and_has_enough_glue():
    assert set(topics_of_the_first_half(EXPRESSIONS)) == {"in half", "all over"}
    assert topics_of_the_first_half(EXPRESSIONS, glues=[0.001, 1, 1, 1]) == ["all over"]


def test_there_are_at_most_fifteen_topics():
    many = {f"x {i}": [1, 1, 1, 1, 0, 0, 0, 0] for i in range(20)}
    assert len(topics_of_the_first_half({**many, "far away": EXPRESSIONS["far away"]})) == 15


def test_by_default_a_topic_sets_its_cluster_apart():
    assert topics_of_the_first_half(EXPRESSIONS, False) == ["in half", "first", "in one"]


def test_a_cluster_without_expressions_is_named_by_its_words():
    assert topics_of_the_first_half({}) == ["first"]


def test_a_summary_does_not_repeat_itself():
    phrases = "Member States", "member state", "EU", "Europe", "states"
    assert summary([Topic(phrase, 1, 1, True) for phrase in phrases]) == "Member States, EU, Europe"

import tracemalloc

import numpy as np
import pytest
import scipy.sparse as sp
from sklearn.metrics import adjusted_rand_score
from sklearn.preprocessing import normalize

from orangecontrib.orngtext.core.clusters.communities import Cosines
from orangecontrib.orngtext.core.clusters.division import Documents
from orangecontrib.orngtext.core.clusters.modularity import ModularityMethod
from orangecontrib.orngtext.core.clusters.paper import PaperMethod
from orangecontrib.orngtext.progress import silent

VECTORS = normalize(np.random.default_rng(0).random((12, 9)) ** 4)
LABELS = np.arange(12) % 3
COSINES = Cosines(sp.csr_matrix(VECTORS))


def topics(sizes, words=40, seed=0):
    """Documents of common words by Zipf's law, a third of them from their topic's own fifty."""
    random = np.random.default_rng(seed)
    labels = np.repeat(np.arange(len(sizes)), sizes)
    shape = len(labels), words
    own = 500 + 50 * labels[:, None] + random.integers(50, size=shape)
    columns = np.where(random.random(shape) < 1 / 3, own, random.zipf(1.3, shape) % 500)
    cells = np.repeat(np.arange(len(labels)), words), columns.ravel()
    counts = sp.csr_matrix((np.ones(columns.size), cells), (len(labels), 2000))
    return Documents(counts, np.full(2000, 5.0)), labels


def test_weights_and_modularity_are_those_of_the_full_matrix():
    cosines = VECTORS @ VECTORS.T
    weights = 1 / np.square(cosines).sum(axis=1)
    links = (cosines - np.eye(12)) * np.outer(weights, weights)
    degrees, total = links.sum(axis=1), links.sum()
    excess = (links - np.outer(degrees, degrees) / total) * (LABELS[:, None] == LABELS)
    assert COSINES.weights == pytest.approx(weights)
    assert COSINES.modularities(LABELS).sum() == pytest.approx(excess.sum() / total)


def test_closeness_leaves_a_document_out_of_its_own_centre():
    others = np.flatnonzero(LABELS == 0)[1:]
    centre = COSINES.weights[others] @ VECTORS[others]
    expected = VECTORS[0] @ centre / np.linalg.norm(centre)
    assert COSINES.closeness(LABELS)[0, 0] == pytest.approx(expected)


@pytest.mark.parametrize("sizes", [[30, 30], [40] * 5, [25] * 12, [200, 60, 20]])
def test_planted_topics_and_their_number_are_found(sizes):
    documents, labels = topics(sizes)
    assert (
        adjusted_rand_score(labels, ModularityMethod().divide(documents, None, silent).labels)
        > 0.97
    )


@pytest.mark.parametrize("size", [30, 200, 1000])
def test_one_topic_is_not_split(size):
    assert not ModularityMethod().divide(topics([size])[0], None, silent).labels.any()


def test_many_copies_of_a_few_documents_do_not_take_the_clusters():
    documents, labels = topics([40, 40, 40])
    rows = np.concatenate([np.arange(120), np.repeat([0, 1, 2], 100)])
    found = ModularityMethod().divide(documents.take(rows), None, silent).labels
    assert adjusted_rand_score(labels[rows], found) > 0.97


def test_a_new_topic_is_rejected_and_known_ones_are_filed():
    documents, labels = topics([80, 80, 80])
    division = ModularityMethod().divide(documents.take(labels < 2), None, silent)
    placed = division.classifier.place(topics([80, 80, 80], seed=1)[0])
    assert placed.accepted[labels == 2].mean() < 0.05
    assert (placed.accepted[:160] & (placed.labels[:160] == division.labels)).mean() > 0.93


def test_copies_among_the_members_do_not_keep_new_documents_out():
    documents, _ = topics([40, 40])
    copies = documents.take(np.tile(np.arange(80), 5))
    classifier = ModularityMethod().divide(copies, 2, silent).classifier
    assert classifier.place(topics([100, 100], seed=1)[0]).accepted.mean() > 0.9


def test_a_small_cluster_beside_a_large_one_takes_its_documents():
    classifier = ModularityMethod().divide(topics([2000, 100])[0], 2, silent).classifier
    assert classifier.place(topics([1, 100], seed=1)[0]).accepted[1:].mean() > 0.9


@pytest.mark.parametrize("method", [ModularityMethod(), PaperMethod(("EII",))])
def test_twenty_thousand_documents_need_no_matrix_of_all_pairs(method):
    documents, labels = topics([5000] * 4)
    tracemalloc.start()
    division = method.divide(documents, 4, silent)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20_000**2 / 2  # half a byte for each pair
    assert len(set(division.labels)) == 4
    assert isinstance(method, PaperMethod) or adjusted_rand_score(labels, division.labels) > 0.97

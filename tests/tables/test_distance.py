import numpy as np
import pytest
from sklearn.metrics.pairwise import cosine_distances

from orangecontrib.orngtext import TextError, bag_of_words, text_distance
from orangecontrib.orngtext.core import cosine
from tests.helpers import documents, numbers


def test_worked_example_with_an_empty_document():
    distances = np.asarray(text_distance(numbers([[1, 0], [0, 1], [1, 1], [0, 0]])))
    assert distances[0] == pytest.approx([0, 1, 0.2929, 1], abs=1e-4)
    assert distances[3].tolist() == [1, 1, 1, 0]


@pytest.mark.parametrize("size", [1, 64, 301])
def test_blocks_of_common_and_rare_terms_agree_with_scikit_learn(size, monkeypatch):
    monkeypatch.setattr(cosine, "_ROWS_AT_ONCE", 32)
    monkeypatch.setattr(cosine, "_COLUMNS_AT_ONCE", 128)
    values = np.random.default_rng(size).poisson(3 / np.arange(1, 400) ** 1.2, (size, 399))
    distances = np.asarray(text_distance(numbers(values)))
    assert np.allclose(distances, cosine_distances(values), atol=1e-6)
    assert (distances == distances.T).all()


def test_the_items_are_the_documents_without_their_terms():
    table = documents("a b", "b c")
    distances = text_distance(bag_of_words(table))
    assert distances.row_items.domain == table.domain
    assert distances.row_items.ids.tolist() == table.ids.tolist()
    assert distances.col_items is None


def test_too_many_documents_are_refused():
    with pytest.raises(TextError, match="Data Sampler"):
        text_distance(numbers(np.ones((30_001, 1))))

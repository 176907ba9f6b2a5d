import numpy as np
from scipy.spatial.distance import pdist, squareform
from sklearn.neighbors import NearestNeighbors

from orangecontrib.orngtext.core.neighbours import among_sample, closest_pairs, nearest


def test_neighbours_agree_with_scikit_learn():
    points = np.random.default_rng(0).random((150, 3))
    expected = NearestNeighbors(n_neighbors=1).fit(points).kneighbors()[1].ravel()
    assert nearest(squareform(pdist(points))).tolist() == expected.tolist()


def test_each_pair_is_listed_once_the_closest_first():
    distances = squareform(pdist([[0], [5], [6], [20]]))
    assert closest_pairs(distances, nearest(distances)).tolist() == [[1, 2], [0, 1], [2, 3]]
    assert among_sample(distances, 9).tolist() == [5, 6, 20, 1, 15, 14]
    assert among_sample(distances, 2).tolist() == [20]

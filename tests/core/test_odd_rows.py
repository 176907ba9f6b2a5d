import numpy as np
import scipy.sparse as sp
from numpy.testing import assert_allclose

from orangecontrib.orngtext.core.correspondence import analyse
from orangecontrib.orngtext.core.odd_rows import analyse_without_odd_rows, carriers, is_captured


def topics(rows=300):
    """Three topics of 15 words each."""
    rates = np.kron(np.eye(3), np.ones(15)) + 0.3
    return np.random.default_rng(0).poisson(rates[np.arange(rows) % 3]).astype(float)


def with_strangers(cells, shared=1):
    """Two more rows, each mostly of a word of its own."""
    cells = sp.block_diag([cells, np.diag([30, 20])]).toarray()
    cells[-2:, 0] = shared
    return cells


def fit(cells, axes=20):
    none = np.zeros(len(cells), bool), np.zeros(cells.shape[1], bool)
    return analyse_without_odd_rows(sp.csr_matrix(cells), axes, *none)


def test_an_axis_is_carried_by_as_many_rows_as_share_it():
    assert_allclose(carriers(np.array([[1, 0.25], [0, 0.25], [0, 0.25], [0, 0.25]])), [1, 4])


def test_rows_that_capture_axes_become_supplementary():
    cells = with_strangers(topics())
    assert is_captured(analyse(sp.csr_matrix(cells)).rows)
    solution, odd = fit(cells)
    assert np.flatnonzero(odd).tolist() == [300, 301]
    assert solution.rows.placed.all()
    assert_allclose(solution.inertias, analyse(sp.csr_matrix(topics())).inertias)


def test_rows_that_share_no_word_with_the_rest_are_odd_and_unplaced():
    solution, odd = fit(with_strangers(topics(), shared=0))
    assert np.flatnonzero(odd).tolist() == np.flatnonzero(~solution.rows.placed).tolist()
    assert odd.sum() == 2


def test_nothing_is_odd_in_an_even_corpus_or_a_tiny_one():
    assert not fit(topics())[1].any()
    assert not fit(with_strangers(topics(15)))[1].any()


def test_at_most_a_tenth_is_set_aside():
    cells = np.column_stack([np.diag(np.arange(5.0, 105)), np.ones(100)])
    assert fit(cells)[1].sum() <= 10


def test_the_number_of_axes_does_not_change_the_picture():
    cells = with_strangers(topics())
    assert_allclose(fit(cells, 2)[0].rows.coordinates, fit(cells)[0].rows.coordinates[:, :2])

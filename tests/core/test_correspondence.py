import json

import numpy as np
import pytest
import scipy.sparse as sp
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from orangecontrib.orngtext.core.correspondence import analyse
from orangecontrib.orngtext.errors import TextError

M = np.array([[4, 1, 0], [1, 3, 1], [0, 1, 4]], float)


def fit(cells, axes=20, **options):
    return analyse(sp.csr_matrix(cells, dtype=float), axes, **options)


def textbook(cells):
    """Singular values and principal coordinates, straight from the definition."""
    p = cells / cells.sum()
    r, c = p.sum(axis=1), p.sum(axis=0)
    u, s, vt = np.linalg.svd((p - np.outer(r, c)) / np.sqrt(np.outer(r, c)), full_matrices=False)
    return s, u * s / np.sqrt(r)[:, None], vt.T * s / np.sqrt(c)[:, None]


def counts(height, width, seed=0, rate=0.05):
    cells = np.random.default_rng(seed).poisson(rate, (height, width)).astype(float)
    cells[:, 0] += 1
    cells[0] += 1
    return cells


@pytest.mark.parametrize("name", ["smoke", "wg93_AxB"])
def test_agrees_with_r(shared_data, name):
    cells = np.genfromtxt(shared_data / "ca" / f"{name}.csv", delimiter=",")[1:, 1:]
    expected = json.loads((shared_data / "ca" / f"{name}.json").read_text())
    solution = fit(cells)
    close = {"atol": 1e-12, "rtol": 0}
    assert_allclose(np.sqrt(solution.inertias), expected["singular_values"], **close)
    assert_allclose(solution.total_inertia, expected["total_inertia"], **close)
    signs = np.sign(solution.rows.coordinates[0] * expected["rows"]["principal"][0])
    for points, known in (solution.rows, expected["rows"]), (solution.columns, expected["columns"]):
        assert_allclose(points.coordinates * signs, known["principal"], **close)
        assert_allclose(points.masses, known["mass"], **close)
        assert_allclose(points.distances, known["dist"], **close)
        assert_allclose(points.contributions, known["ctr"], **close)
        assert_allclose(points.cos2, known["cor"], **close)


@pytest.mark.parametrize("shape", [(700, 400), (400, 700), (30, 25_000), (25_000, 30)])
def test_large_tables_agree_with_the_definition(shape):
    cells = counts(*shape)
    values, rows, columns = textbook(cells)
    solution = fit(cells, 10)
    signs = np.sign(np.sum(solution.rows.coordinates * rows[:, :10], axis=0))
    assert_allclose(solution.inertias, values[:10] ** 2, atol=1e-13)
    assert_allclose(solution.total_inertia, np.sum(values**2), rtol=1e-12)
    assert_allclose(solution.rows.coordinates * signs, rows[:, :10], atol=1e-8)
    assert_allclose(solution.columns.coordinates * signs, columns[:, :10], atol=1e-8)


def disconnected():
    return sp.block_diag([counts(70, 60, seed, 0.3) for seed in range(7)]).toarray()


def twins():
    return sp.block_diag([counts(100, 90, 1, 0.2)] * 5).toarray()


def templates():
    """Nine rows that have one shared column and one of their own."""
    cells = sp.block_diag([counts(500, 400), 20 * np.eye(9)]).toarray()
    cells[-9:, 0] = 1
    return cells


def nearly_disconnected():
    cells = disconnected()
    cells[::70, 0] += 1e-7 * np.arange(7)
    return cells


def low_rank():
    return np.tile(counts(4, 400, rate=2), (120, 1))


@pytest.mark.parametrize(
    "make", [disconnected, twins, templates, nearly_disconnected, low_rank, lambda: np.eye(400)]
)
def test_every_copy_of_a_repeated_inertia_is_found(make):
    cells = make()
    expected = textbook(cells)[0][:14] ** 2
    solution = fit(cells, 14)
    assert_allclose(solution.inertias, expected[expected > 1e-13], atol=1e-11)
    rows = solution.rows
    covariance = rows.coordinates.T @ (rows.coordinates * rows.masses[:, None])
    assert_allclose(covariance, np.diag(solution.inertias), atol=1e-9)
    assert_allclose(rows.masses @ rows.coordinates, 0, atol=1e-9)


@pytest.mark.parametrize("make", [lambda: M, lambda: np.eye(4), disconnected, templates])
def test_row_order_does_not_move_a_point(make):
    cells = make()
    order = np.random.default_rng(1).permutation(len(cells))
    first, second = fit(cells, 12), fit(cells[order], 12)
    assert_allclose(second.rows.coordinates, first.rows.coordinates[order], atol=1e-7)
    assert np.array_equal(fit(cells, 12).rows.coordinates, first.rows.coordinates)


def test_an_empty_row_stays_without_coordinates():
    solution = fit([*M, [0, 0, 0]])
    assert_allclose(solution.inertias, [0.64, 0.16])
    assert solution.rows.placed.tolist() == [True, True, True, False]
    assert np.isnan(solution.rows.coordinates[3]).all()


def test_a_two_by_two_table_has_one_axis():
    solution = fit([[3, 1], [1, 3]])
    assert_allclose(solution.inertias, [0.25])
    assert_allclose(solution.rows.coordinates, [[0.5], [-0.5]])


def test_shares_are_of_all_axes_not_only_the_computed():
    assert_allclose(fit(M, 1).shares, [0.8])


def test_rows_and_columns_set_aside_do_not_shape_the_axes():
    cells = np.array([[4, 1, 0, 8], [1, 3, 1, 2], [0, 1, 4, 0], [2, 6, 2, 50]])
    last = np.arange(4) == 3
    solution = fit(cells, rows_aside=last, columns_aside=last)
    assert_allclose(solution.inertias, [0.64, 0.16])
    # Over the active part, the last row is twice row 1 and the last column twice column 0.
    for points, twin in (solution.rows, 1), (solution.columns, 0):
        assert_allclose(points.coordinates[3], points.coordinates[twin], atol=1e-12)
        assert_allclose(points.cos2[3], points.cos2[twin], atol=1e-12)
        assert points.masses[3] == points.contributions[3].sum() == 0


@settings(max_examples=40)
@given(st.integers(2, 9), st.integers(2, 9), st.integers(0, 1000))
def test_a_row_projects_onto_itself(height, width, seed):
    cells = np.random.default_rng(seed).random((height, width))
    solution = fit(cells)
    projected = solution.project_rows(sp.csr_matrix(3 * cells))
    assert_allclose(projected.coordinates, solution.rows.coordinates, atol=1e-9)
    assert_allclose(solution.rows.cos2.sum(axis=1), 1, atol=1e-6)
    assert_allclose(solution.columns.contributions.sum(axis=0), 1)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ([[1, 2, 3]], "two rows"),
        ([[1, 0], [2, 0]], "two columns"),
        ([[1, 2], [2, 4]], "same profile"),
        (np.ones((500, 400)), "same profile"),
    ],
)
def test_a_table_without_axes_is_refused(cells, message):
    with pytest.raises(TextError, match=message):
        fit(cells)


def test_progress_can_cancel_the_solver():
    calls = []

    def cancel(share):
        calls.append(share)
        if len(calls) == 5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        fit(counts(700, 400), progress=cancel)
    assert max(calls) < 0.5

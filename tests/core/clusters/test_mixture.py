import csv
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import multivariate_normal

from orangecontrib.orngtext.core.clusters.mixture import FAMILIES, describe, fit_mixture

HERE = Path(__file__).parent
RECORDED = np.loadtxt(HERE / "mclust_points.csv", delimiter=",", skiprows=1)
POINTS, START = RECORDED[:, :3], RECORDED[:, 3].astype(int) - 1
FITS = {
    row["family"]: row for row in csv.DictReader((HERE / "mclust_fits.csv").read_text().split())
}


@pytest.mark.parametrize("family", FAMILIES)
def test_likelihood_and_bic_agree_with_mclust(family):
    mixture = fit_mixture(POINTS, START, family, tolerance=1e-13)
    assert mixture.log_likelihood == pytest.approx(float(FITS[family]["loglik"]), abs=1e-6)
    assert mixture.bic == pytest.approx(float(FITS[family]["bic"]), abs=1e-5)


def test_the_quadratic_score_is_the_log_of_share_times_density():
    scores = describe(POINTS, START, ["VVV"]).scores(POINTS)
    own = POINTS[START == 1]
    density = multivariate_normal(own.mean(axis=0), np.cov(own.T, bias=True)).logpdf(POINTS)
    assert scores[:, 1] == pytest.approx(density + np.log(1 / 3) + 1.5 * np.log(2 * np.pi))


def test_bic_picks_the_family_that_made_the_points():
    labels = np.repeat([0, 1], 200)
    noise = np.random.default_rng(0).normal(size=(400, 3))
    assert describe(noise + 9 * labels[:, None], labels).family == "EII"
    assert (
        describe(noise * (1 + 2 * labels[:, None]) + 30 * labels[:, None], labels).family == "VII"
    )


@pytest.mark.parametrize("family", FAMILIES)
def test_clusters_of_copies_have_no_mixture_but_can_still_be_described(family):
    points, labels = np.repeat([[0.0, 1], [1, 0]], 3, axis=0), np.repeat([0, 1], 3)
    assert fit_mixture(points, labels, family) is None
    assert describe(points, labels, [family]).scores(points).argmax(axis=1).tolist() == [*labels]

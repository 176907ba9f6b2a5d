"""Gaussian mixtures in six covariance families (Celeux and Govaert, 1995), compared by BIC."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats, Ints

_SINGULAR = 1e-10
"""A variance below this share of the points' own has collapsed."""

_MAX_STEPS = 1000


def _equal_spheres(scatter: Floats, sizes: Floats) -> Floats:
    return _spheres(_one_ellipsoid(scatter, sizes), np.ones(len(sizes)))


def _spheres(scatter: Floats, sizes: Floats) -> Floats:
    d = scatter.shape[1]
    return (np.trace(scatter, axis1=1, axis2=2) / (d * sizes))[:, None, None] * np.eye(d)


def _one_ellipsoid(scatter: Floats, sizes: Floats) -> Floats:
    return np.broadcast_to(scatter.sum(axis=0) / sizes.sum(), scatter.shape)


def _ellipsoids(scatter: Floats, sizes: Floats) -> Floats:
    return scatter / sizes[:, None, None]


def _turned_ellipsoids(scatter: Floats, sizes: Floats) -> Floats:
    spreads, axes = np.linalg.eigh(scatter)
    return (axes * (spreads.sum(axis=0) / sizes.sum())) @ axes.mT


def _turned_and_scaled_ellipsoids(scatter: Floats, sizes: Floats) -> Floats:
    spreads, axes = np.linalg.eigh(scatter)
    spreads = np.maximum(spreads, 1e-16 * spreads.max() + 1e-50)
    volumes = spreads.mean(axis=1) / sizes
    # There is no closed form: the common shape and the volumes are improved in turn.
    for _ in range(100):
        shape = (1 / volumes) @ spreads
        shape /= np.exp(np.log(shape).mean())
        previous, volumes = volumes, (spreads / shape).mean(axis=1) / sizes
        if np.abs(volumes / previous - 1).max() < 1e-7:
            break
    return (axes * np.outer(volumes, shape)[:, None]) @ axes.mT


@dataclass(frozen=True)
class Family:
    """`covariances` takes each cluster's scatter matrix and size.

    `parameters` counts the free numbers in them, for `g` clusters in `d` dimensions.
    """

    description: str
    covariances: Callable[[Floats, Floats], Floats]
    parameters: Callable[[int, int], int]


FAMILIES = {
    "EII": Family("equal spheres", _equal_spheres, lambda g, d: 1),
    "VII": Family("spheres of any size", _spheres, lambda g, d: g),
    "EEE": Family("equal ellipsoids", _one_ellipsoid, lambda g, d: d * (d + 1) // 2),
    "VVV": Family("any ellipsoids", _ellipsoids, lambda g, d: g * d * (d + 1) // 2),
    "EEV": Family(
        "equal ellipsoids, turned any way",
        _turned_ellipsoids,
        lambda g, d: d + g * d * (d - 1) // 2,
    ),
    "VEV": Family(
        "ellipsoids of one shape, turned any way",
        _turned_and_scaled_ellipsoids,
        lambda g, d: g + d - 1 + g * d * (d - 1) // 2,
    ),
}


@dataclass(frozen=True, eq=False)
class Gaussians:
    """Each cluster's share and mean, and its variances along the columns of its `axes`."""

    family: str
    shares: Floats
    means: Floats
    variances: Floats
    axes: Floats

    def __len__(self) -> int:
        return len(self.shares)

    def distances(self, points: Floats) -> Floats:
        """The squared Mahalanobis distance of each point (row) to each cluster (column)."""
        whitening = self.axes / np.sqrt(self.variances)[:, None]
        whitened = ((points - mean) @ own for mean, own in zip(self.means, whitening, strict=True))
        return np.array([np.einsum("ij,ij->i", each, each) for each in whitened]).T

    def scores(self, points: Floats) -> Floats:
        """The quadratic discrimination score of each point for each cluster."""
        log_determinants = np.log(self.variances).sum(axis=1)
        return np.log(self.shares) - (log_determinants + self.distances(points)) / 2


@dataclass(frozen=True, eq=False)
class Mixture:
    """Gaussians, and how they fit some points. A greater BIC is better, as in mclust."""

    gaussians: Gaussians
    log_likelihood: float
    memberships: Floats

    @property
    def labels(self) -> Ints:
        return self.memberships.argmax(axis=1)

    @property
    def bic(self) -> float:
        g, d = self.gaussians.means.shape
        parameters = g - 1 + g * d + FAMILIES[self.gaussians.family].parameters(g, d)
        return 2 * self.log_likelihood - parameters * float(np.log(len(self.memberships)))


def fit_mixture(
    points: Floats, start: Ints, family: str, tolerance: float = 1e-5, steps: int = _MAX_STEPS
) -> Mixture | None:
    """EM from a partition. There is no result if a cluster collapses."""
    memberships, previous = indicators(start), -np.inf
    least = _least_variance(points)
    for _ in range(steps):
        if memberships.sum(axis=0).min() < 1e-6:
            return None
        gaussians = _maximised(points, memberships, family)
        if not gaussians.variances.min() > least:
            return None
        scores = gaussians.scores(points)
        peaks = scores.max(axis=1, keepdims=True)
        densities = np.exp(scores - peaks)
        totals = densities.sum(axis=1, keepdims=True)
        memberships = densities / totals
        likelihood = float((peaks + np.log(totals)).sum() - points.size / 2 * np.log(2 * np.pi))
        if abs(likelihood - previous) <= tolerance * (1 + abs(likelihood)):
            break
        previous = likelihood
    return Mixture(gaussians, likelihood, memberships)


def best_mixture(mixtures: Iterable[Mixture | None]) -> Mixture | None:
    return max(filter(None, mixtures), key=lambda mixture: mixture.bic, default=None)


def describe(points: Floats, labels: Ints, families: Iterable[str] = FAMILIES) -> Gaussians:
    """The Gaussians of given clusters, in the family with the best BIC.

    Clusters with no spread to speak of, such as copies of one document, become tiny spheres.
    """
    if best := best_mixture(fit_mixture(points, labels, name, steps=1) for name in families):
        return best.gaussians
    spheres = _maximised(points, indicators(labels), "EII")
    variances = np.maximum(spheres.variances, _least_variance(points))
    return Gaussians("EII", spheres.shares, spheres.means, variances, spheres.axes)


def indicators(labels: Ints) -> Floats:
    """A row for each label, with a 1 in its column."""
    return np.eye(int(labels.max()) + 1)[labels]


def _least_variance(points: Floats) -> float:
    return max(_SINGULAR * float(points.var(axis=0).mean()), 1e-20)


def _maximised(points: Floats, memberships: Floats, family: str) -> Gaussians:
    sizes = memberships.sum(axis=0)
    means = memberships.T @ points / sizes[:, None]
    roots = np.sqrt(memberships.T)[:, :, None]
    centred = ((points - mean) * root for mean, root in zip(means, roots, strict=True))
    scatter = np.array([each.T @ each for each in centred])
    variances, axes = np.linalg.eigh(FAMILIES[family].covariances(scatter, sizes))
    return Gaussians(family, sizes / sizes.sum(), means, variances, axes)

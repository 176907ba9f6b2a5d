"""Making components more nearly normal, and showing how normal they are."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from orangecontrib.orngtext.core.arrays import Floats

_POWERS = np.linspace(-3, 3, 121)
_LEAST = 1e-3


@dataclass(frozen=True, eq=False)
class BoxCox:
    """Box and Cox's (1964) power for each column, by maximum likelihood.

    A column is first moved to start at 1, in units of its standard deviation. Afterwards it gets
    that deviation back, so that the leading components still lead.
    """

    starts: Floats
    units: Floats
    powers: Floats
    stretches: Floats

    @classmethod
    def fit(cls, points: Floats) -> "BoxCox":
        starts, units = points.min(axis=0), _deviations(points)
        positive = (points - starts) / units + 1
        logs = np.log(positive).mean(axis=0)
        likelihoods = [
            (power - 1) * logs - np.log(_deviations(special.boxcox(positive, power)))
            for power in _POWERS
        ]
        powers = _POWERS[np.argmax(likelihoods, axis=0)]
        return cls(starts, units, powers, units / _deviations(special.boxcox(positive, powers)))

    def __call__(self, points: Floats) -> Floats:
        # A new document may lie far below every training document.
        positive = np.maximum((points - self.starts) / self.units + 1, _LEAST)
        return special.boxcox(positive, self.powers) * self.stretches


def normal_quantiles(values: Floats) -> tuple[Floats, Floats]:
    """Standard normal quantiles, and the standardised values in order."""
    standardised = (values - values.mean()) / _deviations(values)
    return special.ndtri(_levels(len(values))), np.sort(standardised)


def chi_square_quantiles(distances: Floats, dimensions: int) -> tuple[Floats, Floats]:
    """χ² quantiles, and the squared Mahalanobis distances in order."""
    return special.chdtri(dimensions, 1 - _levels(len(distances))), np.sort(distances)


def _levels(count: int) -> Floats:
    return (np.arange(count) + 0.5) / count


def _deviations(points: Floats) -> Floats:
    deviations = points.std(axis=0)
    return np.where(deviations > 1e-12, deviations, 1)

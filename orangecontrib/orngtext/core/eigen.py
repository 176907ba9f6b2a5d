"""The leading eigenpairs of a large symmetric operator, repeated eigenvalues included.

ARPACK and PROPACK grow one vector at a time, so they can miss copies of a repeated eigenvalue,
and text is full of those: documents made from one template, or sharing no word with the rest.
A block of b vectors sees up to b copies. Finding fewer than b thus shows that none is missing.
"""

from collections.abc import Callable

import numpy as np

from orangecontrib.orngtext.core.arrays import Floats
from orangecontrib.orngtext.progress import Progress, silent

Operator = Callable[[Floats], Floats]
"""Multiplies each row of its argument by a symmetric matrix with eigenvalues from 0 to 1."""

TOLERANCE = 1e-11
"""The largest residual ‖Av − λv‖ of an accepted pair, as a share of the first eigenvalue."""

_NOISE = 1e-14
_FIRST_BLOCK = 2
_PROBES, _DRIFT = 2, 1e-12


def equal_runs(values: Floats) -> list[slice]:
    """The runs of values, in falling order, that rounding error cannot tell apart."""
    steps = np.flatnonzero(-np.diff(values) > 1e-10 * values[:-1] + _NOISE) + 1
    bounds = [0, *steps.tolist(), len(values)]
    return list(map(slice, bounds[:-1], bounds[1:]))


def basis_size(count: int) -> int:
    """The most vectors held at once. An operator no larger than this is better solved densely."""
    return 6 * count + 40


def leading_eigenpairs(
    apply: Operator, size: int, count: int, progress: Progress = silent
) -> tuple[Floats, Floats]:
    """The `count` largest eigenvalues, falling, and their unit eigenvectors as rows."""
    block = _FIRST_BLOCK
    while True:
        values, vectors = _Lanczos(apply, size, count, block).solve(progress)
        # More copies of the last value would not get into the result anyway.
        copies = max((run.stop - run.start for run in equal_runs(values)[:-1]), default=0)
        if copies < block:
            return values, vectors
        block = min(4 * block, count)


class _Lanczos:
    """Block Lanczos with reorthogonalisation and thick restarts (Wu and Simon, 2000)."""

    def __init__(self, apply: Operator, size: int, count: int, block: int) -> None:
        self.apply, self.count, self.block = apply, count, block
        self.limit = basis_size(count)
        self.random = np.random.default_rng(0)
        self.basis = np.empty((self.limit + block, size))
        # The lower triangle of the operator in the basis.
        self.projected = np.zeros((self.limit + block, self.limit + block))
        self.done = 0  # how many basis vectors the operator has been applied to
        self.coupled = 0  # the first of them that the next block's image can overlap
        self.probes = np.zeros((_PROBES, size))
        for index in range(block):
            self.basis[index] = self._fresh_vector(index)

    def solve(self, progress: Progress) -> tuple[Floats, Floats]:
        share = 0.0
        goal = min(4 * self.count, self.limit)
        while True:
            while self.done + self.block <= goal:
                progress(share)
                self._extend()
            done = self.done
            values, vectors = np.linalg.eigh(self.projected[:done, :done])
            values, vectors = values[::-1], vectors[:, ::-1]
            residuals = self.projected[done : done + self.block, :done] @ vectors
            errors = np.abs(residuals[:, : self.count]).max(axis=0)
            allowed = max(TOLERANCE * values[0], _NOISE)
            if errors.max() <= allowed:
                return values[: self.count], vectors[:, : self.count].T @ self.basis[:done]
            digits = np.log(errors.clip(allowed, 1)) / np.log(allowed)
            share = max(share, float(digits.mean()))
            if done + self.block > self.limit:
                self._restart(values, vectors, residuals)
            stride = 12 if errors.max() < 1e5 * allowed else 40
            goal = min(self.done + max(stride, self.block), self.limit)

    def _extend(self) -> None:
        """Apply the operator to the newest block, and add what is new in the result."""
        start, end = self.done, self.done + self.block
        images = self.apply(self.basis[start:end])
        known = self.basis[self.coupled : end]
        for _ in range(2):
            overlap = images @ known.T
            images -= overlap @ known
            self.projected[start:end, start:end] += overlap[:, start - self.coupled :]
        for offset, image in enumerate(images):
            self._append(image, end, offset)
        self.done, self.coupled = end, start
        self._keep_orthogonal(start, end)

    def _keep_orthogonal(self, start: int, end: int) -> None:
        """Rounding error turns new vectors towards old ones, a little more with each step.

        Undoing that is the dearest step, so it waits until a few random sums of the old vectors
        show that it is needed.
        """
        newest = self.basis[start : end + self.block]
        if np.abs(newest[self.block :] @ self.probes.T).max() > _DRIFT:
            newest -= (newest @ self.basis[:start].T) @ self.basis[:start]
        self.probes += self.random.standard_normal((_PROBES, self.block)) @ newest[: self.block]

    def _append(self, image: Floats, end: int, offset: int) -> None:
        """Make `image` a unit vector at right angles to its block, and note the amounts."""
        index, source = end + offset, end - self.block + offset
        before = np.sqrt(image @ image)
        overlap = self.basis[end:index] @ image
        image = image - overlap @ self.basis[end:index]
        length = np.sqrt(image @ image)
        if length < 0.01 * before or length < 1e-6:
            # After so much cancellation, rounding error is a visible part of what is left.
            image = self._without_basis(image, index)
            length = np.sqrt(image @ image)
        self.projected[end:index, source] = overlap
        if length > _NOISE:
            self.projected[index, source] = length
            self.basis[index] = image / length
        else:
            self.basis[index] = self._fresh_vector(index)

    def _restart(self, values: Floats, vectors: Floats, residuals: Floats) -> None:
        """Shrink the basis to its best approximations and the block that comes next."""
        kept, done = 2 * self.count + 4, self.done
        self.basis[:kept] = vectors[:, :kept].T @ self.basis[:done]
        self.basis[kept : kept + self.block] = self.basis[done : done + self.block]
        self.projected[:] = 0
        self.projected[:kept, :kept] = np.diag(values[:kept])
        self.projected[kept : kept + self.block, :kept] = residuals[:, :kept]
        self.done, self.coupled = kept, 0
        self.probes = self.random.standard_normal((_PROBES, kept)) @ self.basis[:kept]

    def _without_basis(self, vector: Floats, end: int) -> Floats:
        for _ in range(2):
            vector = vector - (self.basis[:end] @ vector) @ self.basis[:end]
        return vector

    def _fresh_vector(self, end: int) -> Floats:
        vector = self._without_basis(self.random.standard_normal(self.basis.shape[1]), end)
        return vector / np.sqrt(vector @ vector)

"""The conditional logit, by Newton's method: chances are in proportion to exp(weights . features).

Only the one big product goes to BLAS, whose threads stall on a busy machine. The rest use einsum.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Features = NDArray[np.floating]  # marks are single precision, which halves the memory of a big import
Flags = NDArray[np.bool_]

# A standard normal prior on each weight. It keeps separating, constant and duplicate features finite.
_RIDGE = 1.0
# The fit stops once Newton's step is a thousandth of a standard error.
_CONVERGED = 1e-6
# A product in double precision copies both its sides, so it is taken over this many runners at a time.
_RUNNERS_IN_A_BLOCK = 10_000


@dataclass(frozen=True)
class Races:
    """Runners side by side, race after race. `features` has a row for each feature and a column a runner."""

    sizes: NDArray[np.intp]
    features: Features
    won: Flags

    def __len__(self) -> int:
        return len(self.sizes)

    @cached_property
    def starts(self) -> NDArray[np.intp]:
        return np.cumsum(self.sizes) - self.sizes

    @cached_property
    def win_shares(self) -> Floats:
        """1 for a winner, shared equally in a dead heat."""
        shares = self.won.astype(float)
        shares /= self.totals(shares).repeat(self.sizes)
        return shares

    def totals(self, values: Features) -> Floats:
        """The runners' values, added up race by race."""
        return np.add.reduceat(values, self.starts, axis=-1).astype(float, copy=False)

    def select(self, races: Flags) -> Self:
        runners = races.repeat(self.sizes)
        return type(self)(self.sizes[races], self.features.compress(runners, axis=1), self.won[runners])

    def with_features(self, *features: Features) -> Self:
        return replace(self, features=np.vstack(features))

    def log_chances(self, weights: Floats) -> Floats:
        ratings: Floats = np.einsum("f,fr->r", weights, self.features)
        ratings -= np.maximum.reduceat(ratings, self.starts).repeat(self.sizes)
        return ratings - np.log(self.totals(np.exp(ratings))).repeat(self.sizes)

    def log_loss(self, log_chances: Floats) -> float:
        """The mean, over races, of minus the log of the winner's chance."""
        return -float((self.win_shares * log_chances).sum()) / len(self)


class Estimate(NamedTuple):
    weights: Floats
    covariance: Floats


def conditional_logit(races: Races) -> Estimate:
    """The most probable weights. Every race must have a winner."""
    weights = np.zeros(len(races.features))
    log_chances = races.log_chances(weights)

    def cost(weights: Floats, log_chances: Floats) -> float:
        return len(races) * races.log_loss(log_chances) + _RIDGE * float(weights @ weights) / 2

    while True:
        gradient, curvature = _derivatives(races, np.exp(log_chances))
        gradient -= _RIDGE * weights
        covariance = np.linalg.inv(curvature + _RIDGE * np.eye(len(weights)))
        step, before = covariance @ gradient, cost(weights, log_chances)
        while step @ gradient > _CONVERGED:  # a full step can overshoot, so halve it until it helps
            log_chances = races.log_chances(weights + step)
            if cost(weights + step, log_chances) < before:
                break
            step /= 2
        else:
            return Estimate(weights, covariance.astype(float))
        weights = weights + step


def promise(races: Races, fitted: list[int], weights: Floats) -> Floats:
    """For each feature that a fit left out, about how many standard errors from zero its weight would be.

    This is Rao's score test, which needs no fit of its own. `weights` are those of the `fitted` features.
    """
    chances = np.exp(races.with_features(races.features[fitted]).log_chances(weights))
    gradient, curvature = _derivatives(races, chances)
    curvature += _RIDGE * np.eye(len(gradient))
    shared = curvature[fitted]
    explained = np.einsum("kf,kf->f", shared, np.linalg.solve(shared[:, fitted], shared))
    left_out = np.ones(len(gradient), bool)
    left_out[fitted] = False
    scores = np.zeros(len(gradient))
    scores[left_out] = np.abs(gradient[left_out]) / np.sqrt((np.diag(curvature) - explained)[left_out])
    return scores


def _derivatives(races: Races, chances: Floats) -> tuple[Floats, Floats]:
    """The log likelihood's gradient, and minus its Hessian."""
    weighted = races.features * chances.astype(races.features.dtype)
    means = races.totals(weighted)
    gradient = np.einsum("fr,r->f", races.features, races.win_shares - chances)
    blocks = (slice(start, start + _RUNNERS_IN_A_BLOCK) for start in range(0, len(chances), _RUNNERS_IN_A_BLOCK))
    squares = sum(np.matmul(weighted[:, block], races.features[:, block].T, dtype=float) for block in blocks)
    return gradient, squares - np.einsum("fr,gr->fg", means, means)

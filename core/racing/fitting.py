"""From past results to factor counts, a model, and its score on races that it did not see."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np
from numpy.typing import ArrayLike

from core.racing.factors import Counts
from core.racing.logit import Estimate, Features, Flags, Floats, Races, conditional_logit
from core.racing.model import Blend, Matrix, Model, Scores, market_chances

_EARLIER_SHARE = 0.7
_FEWEST_RACES = 100
_FEWEST_PRICED_RACES = 200
_RACES_PER_FACTOR = 15  # leaves the earlier races the customary ten winners for each weight
_FOLDS = 5
_BEYOND_NOISE = 2.326  # standard errors: useless factors pass one time in a hundred


@dataclass(frozen=True, slots=True)
class Fit:
    """`races` counts those with a winner and a loser. With too few, there is no model and no score."""

    races: int
    priced_races: int
    counts: dict[str, Counts]
    model: Model | None
    scores: Scores | None


def races_needed(factors: int, priced: bool = False) -> int:
    """The fewest races for a model of so many factors, or the fewest priced races for its blend."""
    return max(_FEWEST_PRICED_RACES if priced else _FEWEST_RACES, _RACES_PER_FACTOR * factors)


def fit(
    factors: Sequence[str],
    field_sizes: Sequence[int],
    marks: ArrayLike | Sequence[Sequence[bool | None]],
    won: ArrayLike,
    prices: ArrayLike | Sequence[float | None] | None = None,
) -> Fit:
    """Fit races in date order. `marks`, `won` and `prices` have a row for each runner, race after race.

    An unknown mark or price is None or NaN. A race is priced only if every runner has a price above 1.
    A factor never known for both a winner and a loser is left out.
    """
    races, market = _contested(len(factors), field_sizes, marks, won, prices)
    priced = ~np.isnan(races.totals(market))
    counted = [_counts(row, races.won) for row in races.features]
    counts = {name: each for name, each in zip(factors, counted, strict=True) if each}
    if not counts or len(races) < races_needed(len(counts)):
        return Fit(len(races), int(priced.sum()), counts, None, None)

    races = races.with_features(races.features[[each is not None for each in counted]])
    rates, unknown = np.nanmean(races.features, axis=1, dtype=float), np.isnan(races.features)
    races = races.with_features(np.where(unknown, rates.astype(np.float32)[:, None], races.features), unknown)
    if priced.sum() >= races_needed(len(counts), priced=True):
        blend, scores = _blend_and_scores(races, market, priced)
    else:
        blend, scores = None, _form_scores(races)
    form = conditional_logit(races)
    weights, unknown_weights = _plain(form.weights.reshape(2, -1))
    model = Model(tuple(counts), tuple(rates.tolist()), weights, unknown_weights, _plain(form.covariance), blend)
    return Fit(len(races), int(priced.sum()), counts, model, scores)


def _contested(
    factors: int, field_sizes: Sequence[int], marks: object, won: ArrayLike, prices: object
) -> tuple[Races, Floats]:
    """The races with a winner and a loser, and the log of each market chance: NaN if a price is missing."""
    sizes, winners = np.array(field_sizes, np.intp), np.asarray(won, bool)
    if not sizes.all() or sizes.sum() != len(winners):
        raise ValueError("the field sizes do not match the runners")
    races = Races(sizes, np.asarray(marks, np.float32).reshape(len(winners), factors).T, winners)
    wins = races.totals(winners.astype(float))
    contested = (wins > 0) & (wins < sizes)
    if not contested.any():
        raise ValueError("no race has both a winner and a loser")
    market = np.full(len(winners), np.nan)
    if prices is not None:
        quoted = np.asarray(prices, float)
        complete = contested & (np.minimum.reduceat(quoted, races.starts) > 1)
        for start, end in zip(races.starts[complete], (races.starts + sizes)[complete], strict=True):
            market[start:end] = market_chances(quoted[start:end].tolist())
    return races.select(contested), np.log(market[contested.repeat(sizes)])


def _counts(marks: Features, won: Flags) -> Counts | None:
    a, b, c, d = (int(np.sum((marks == mark) & result)) for mark in (1, 0) for result in (won, ~won))
    return Counts(a, b, c, d) if a + c and b + d else None


def _form_scores(races: Races) -> Scores:
    early = _earlier(np.ones(len(races), bool))
    later = races.select(~early)
    form = later.log_chances(conditional_logit(races.select(early)).weights)
    return Scores(int(early.sum()), len(later), _equal_loss(later), later.log_loss(form), None, None)


def _blend_and_scores(races: Races, market: Floats, priced: Flags) -> tuple[Blend, Scores]:
    early = _earlier(priced)
    earlier, tested = races.select(early), priced & ~early
    trial = _second_stage(earlier, market[early.repeat(races.sizes)], priced[early]).weights

    later = races.select(tested)
    form, fair = later.log_chances(conditional_logit(earlier).weights), market[tested.repeat(races.sizes)]
    later = later.with_features(form, fair)
    losses = [later.log_loss(line) for line in (form, fair, later.log_chances(trial))]
    scores = Scores(len(earlier), len(later), _equal_loss(later), *losses)

    # A blend can beat the market just by correcting a bias in its prices, so form must earn its own weight.
    check = conditional_logit(later)
    earned = np.sign(trial[0]) * check.weights[0] > _BEYOND_NOISE * sqrt(check.covariance[0, 0])
    final = _second_stage(races, market, priced)
    form_weight, market_weight = final.weights.tolist()
    return Blend(form_weight, market_weight, _plain(final.covariance), bool(earned and losses[2] < losses[1])), scores


def _second_stage(races: Races, market: Floats, priced: Flags) -> Estimate:
    """Form flatters itself on its own races, so each race's form comes from a fit that left it out."""
    form = np.empty(len(market))
    folds = np.arange(len(races)) * _FOLDS // len(races)
    for fold in range(_FOLDS):
        weights = conditional_logit(races.select(folds != fold)).weights
        form[(folds == fold).repeat(races.sizes)] = races.select(folds == fold).log_chances(weights)
    return conditional_logit(races.with_features(form, market).select(priced))


def _earlier(scorable: Flags) -> Flags:
    """The races to fit on, which stop where the last 30% of the scorable ones begin."""
    return np.cumsum(scorable) <= round(_EARLIER_SHARE * int(scorable.sum()))


def _equal_loss(races: Races) -> float:
    return float(np.log(races.sizes).mean())


def _plain(matrix: Floats) -> Matrix:
    return tuple(map(tuple, matrix.tolist()))

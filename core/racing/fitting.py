"""From past results to a model, and its score on races that it did not see."""

from dataclasses import replace

import numpy as np

from core.market.ranges import normal_width
from core.racing.logit import Estimate, Flags, Races, conditional_logit, promise
from core.racing.model import Blend, Model, Scores
from core.racing.past import PastResults

_EARLIER_SHARE = 0.7
_FEWEST_RACES = 100
_FEWEST_PRICED_RACES = 200
_RACES_PER_FACTOR = 15  # leaves the earlier races the customary ten winners for each weight
_FALSE_EDGES = 0.01  # how often any of the factors tried should seem to beat a market that has priced them all
_MARKET = 0  # its row among the features of a blend


def races_needed(factors: int, priced: bool = False) -> int:
    """The fewest races for a model of so many factors, or the fewest priced races for its blend."""
    return max(_FEWEST_PRICED_RACES if priced else _FEWEST_RACES, _RACES_PER_FACTOR * factors)


def fit(past: PastResults) -> tuple[Model, Scores] | None:
    """None where the races are too few. Every factor must be known for some runner."""
    factors, races = past.factors, past.races
    if not factors or len(races) < races_needed(len(factors)):
        return None
    rates, unknown = np.nanmean(races.features, axis=1, dtype=float), np.isnan(races.features)
    filled = np.where(unknown, rates.astype(np.float32)[:, None], races.features)
    can_blend = past.priced.sum() >= races_needed(len(factors), priced=True)
    scorable = past.priced if can_blend else np.ones(len(races), bool)
    # Each set of features is a copy of all the marks, so the first is let go before the second is made.
    (weights, unknown_weights), scores = _fit_form(races.with_features(filled, unknown), scorable)
    blend = None
    if can_blend:
        beside_market = races.with_features(np.log(past.market).astype(np.float32), filled).select(past.priced)
        blend, scores = _blend(factors, beside_market), _with_market_scores(scores, beside_market)
    return Model(tuple(factors), tuple(rates.tolist()), tuple(weights), tuple(unknown_weights), blend), scores


def _fit_form(races: Races, scorable: Flags) -> tuple[list[list[float]], Scores]:
    """The weights of the factors and those of their being unknown, and the score of such a fit on unseen races."""
    return conditional_logit(races).weights.reshape(2, -1).tolist(), _form_scores(races, scorable)


def _blend(factors: list[str], races: Races) -> Blend:
    rows = _rows_that_beat_the_market(races)
    # An edge that the market has since caught up with still shows in the whole, so it must hold lately too.
    lately = _fit_rows(races.select(~_earlier(np.ones(len(races), bool))), rows).weights
    holds = np.sign(lately) == np.sign(_fit_rows(races, rows).weights)
    rows = [row for row, held in zip(rows, holds, strict=True) if held or row == _MARKET]
    estimate = _fit_rows(races, rows)
    market_weight, *weights = estimate.weights.tolist()
    covariance = tuple(map(tuple, estimate.covariance.tolist()))
    return Blend(market_weight, tuple(factors[row - 1] for row in rows[1:]), tuple(weights), covariance)


def _rows_that_beat_the_market(races: Races) -> list[int]:
    """The market's row, and then each factor that clears Bonferroni's bar beside those before it.

    Taking them one at a time finds an edge that two columns share, where a fit of all would blur it.
    """
    bar = normal_width(1 - _FALSE_EDGES / (len(races.features) - 1))
    rows = [_MARKET]
    while True:
        scores = promise(races, rows, _fit_rows(races, rows).weights)
        if scores.max() < bar:
            return rows
        rows.append(int(scores.argmax()))


def _fit_rows(races: Races, rows: list[int]) -> Estimate:
    return conditional_logit(races.with_features(races.features[rows]))


def _form_scores(races: Races, scorable: Flags) -> Scores:
    early = _earlier(scorable)
    later = races.select(scorable & ~early)
    loss = later.log_loss(later.log_chances(conditional_logit(races.select(early)).weights))
    return Scores(int(early.sum()), len(later), float(np.log(later.sizes).mean()), loss, None, None)


def _with_market_scores(scores: Scores, races: Races) -> Scores:
    early = _earlier(np.ones(len(races), bool))
    earlier, later = races.select(early), races.select(~early)
    rows = _rows_that_beat_the_market(earlier)
    blended = later.with_features(later.features[rows]).log_chances(_fit_rows(earlier, rows).weights)
    market = later.features[_MARKET].astype(float)
    return replace(scores, market=later.log_loss(market), blend=later.log_loss(blended))


def _earlier(scorable: Flags) -> Flags:
    """The races to fit on, which stop where the last 30% of the scorable ones begin."""
    return np.cumsum(scorable) <= round(_EARLIER_SHARE * int(scorable.sum()))

"""A model fitted to past results, as plain data that prices a race without NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log, sqrt
from operator import mul
from typing import NamedTuple

from core.market.margins import Method, remove_margin
from core.market.value import back_value, check_price
from core.racing.line import Effect, Line, Marks, normalised, odds_line

Matrix = tuple[tuple[float, ...], ...]

# An edge must survive this many standard errors: 95% sure, one-sided.
_CAUTION = 1.645
# Placeholder prices such as 1.01 all round would otherwise leave an outsider no chance at all.
_LEAST_MARKET_CHANCE = 1e-5


@dataclass(frozen=True, slots=True)
class Blend:
    """Benter's second stage: a chance in proportion to form ** form_weight x market ** market_weight."""

    form_weight: float
    market_weight: float
    covariance: Matrix
    adds_to_price: bool  # whether the factors beat noise on races that the fit did not see


@dataclass(frozen=True, slots=True)
class Scores:
    """Log loss per race, lower being better, on `later` races after fitting on `earlier` ones.

    Where there is a blend, all four are scored on the same races: the later ones that have prices.
    """

    earlier: int
    later: int
    equal: float
    form: float
    market: float | None
    blend: float | None


class Blended(NamedTuple):
    """One runner: the market's chance, the blend's, and whether he is worth backing at his price."""

    market: float
    chance: float
    value: bool


@dataclass(frozen=True, slots=True)
class Model:
    """A conditional logit. Each factor has a weight for having it, and one for its being unknown.

    An unknown counts as `rates` of the factor, the share of past runners who had it, plus its own weight.
    `covariance` covers `weights` followed by `unknown_weights`.
    """

    factors: tuple[str, ...]
    rates: tuple[float, ...]
    weights: tuple[float, ...]
    unknown_weights: tuple[float, ...]
    covariance: Matrix
    blend: Blend | None

    def line(self, runners: Sequence[Marks]) -> Line:
        """The line from form alone. Marks for factors that the model lacks play no part."""
        terms = zip(self.factors, self.rates, self.weights, self.unknown_weights, strict=True)
        effects = [Effect(name, weight, 0, rate * weight + unknown) for name, rate, weight, unknown in terms]
        return odds_line(effects, runners)

    def blended(self, runners: Sequence[Marks], prices: Sequence[float], commission: float) -> list[Blended]:
        """Form blended with the prices of the whole field."""
        blend = self.blend
        if blend is None:
            raise ValueError("too few past races had prices to blend form with the market")
        market = market_chances(prices)
        logs = [(log(form), log(fair)) for form, fair in zip(self.line(runners).chances, market, strict=True)]
        chances = normalised([blend.form_weight * form + blend.market_weight * fair for form, fair in logs])
        if not blend.adds_to_price:
            return [Blended(fair, chance, False) for fair, chance in zip(market, chances, strict=True)]
        of_blend = _variances(logs, chances, blend.covariance)
        of_form = _variances([self._features(runner) for runner in runners], chances, self.covariance)
        blended = []
        for runner, chance in enumerate(chances):
            error = sqrt(of_blend[runner] + blend.form_weight**2 * of_form[runner])
            # A short book means a missing runner or a stale price, so its generosity earns nothing.
            price = min(prices[runner], 1 / market[runner])
            value = back_value(chance * exp(-_CAUTION * error), price, commission) > 0
            blended.append(Blended(market[runner], chance, value))
        return blended

    def _features(self, runner: Marks) -> list[float]:
        marks = [runner.get(name, False) for name in self.factors]
        filled = [rate if mark is None else mark for mark, rate in zip(marks, self.rates, strict=True)]
        return filled + [mark is None for mark in marks]


def market_chances(prices: Sequence[float]) -> list[float]:
    """A margin falls hardest on outsiders, so it comes off by the power method. A short book is scaled up."""
    for price in prices:
        check_price(price)
    if len(prices) == 1:
        return [1.0]
    overround = sum(1 / price for price in prices) > 1
    book = remove_margin(prices, Method.POWER if overround else Method.MULTIPLICATIVE)
    return normalised([log(max(chance, _LEAST_MARKET_CHANCE)) for chance in book.chances])


def _variances(features: Sequence[Sequence[float]], chances: list[float], covariance: Matrix) -> list[float]:
    """The variance of each runner's log chance that is due to error in the weights, by the delta method."""
    centre = [_dot(column, chances) for column in zip(*features, strict=True)]
    leads = ([own - mean for own, mean in zip(runner, centre, strict=True)] for runner in features)
    return [_dot(lead, [_dot(row, lead) for row in covariance]) for lead in leads]


def _dot(left: Sequence[float], right: Sequence[float]) -> float:
    return sum(map(mul, left, right), 0.0)

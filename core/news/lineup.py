"""From who may be missing to the side's chance of winning.

`full_strength` is that chance with everyone playing. Each absence shifts its log-odds.
"""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from core.odds import expit, logit, odds
from core.roots import find_root

_CLOSE_ENOUGH = 1e-11
_MARGIN = 1e-6


class Absence(NamedTuple):
    """The chance that a player is out, and what that does to the side's log-odds."""

    chance: float
    shift: float


class Impact(NamedTuple):
    """A prior that a player is out, and the chance that the side then loses: 0.06, or -0.06 for an opponent."""

    prior: float
    points: float


def shift(with_him: float, without: float) -> float:
    return logit(without) - logit(with_him)


def win_chance(full_strength: float, absences: Sequence[Absence]) -> float:
    """The average over every line-up, with absences independent of each other."""
    # Pairing the line-ups of two halves visits them all without building a list of them all.
    half = len(absences) // 2
    others = _lineups(absences[half:])
    chance = 0.0
    for weight, factor in _lineups(absences[:half]):
        ratio = odds(full_strength) * factor
        chance += weight * ratio * sum([share * other / (1 + ratio * other) for share, other in others])
    return min(1.0, chance)


def _lineups(absences: Sequence[Absence]) -> list[tuple[float, float]]:
    """The chance of each line-up, and what it multiplies the side's odds by."""
    lineups = [(1.0, 1.0)]
    for chance, change in absences:
        without_him = exp(change)
        playing = [(weight * (1 - chance), factor) for weight, factor in lineups]
        lineups = playing + [(weight * chance, factor * without_him) for weight, factor in lineups]
    return lineups


def extremes(full_strength: float, absences: Sequence[Absence]) -> tuple[float, float]:
    """The side's chance with its worst line-up, and with its best."""
    log_odds, shifts = logit(full_strength), [absence.shift for absence in absences]
    return expit(log_odds + sum(min(0, s) for s in shifts)), expit(log_odds + sum(max(0, s) for s in shifts))


def implied_absence(market: float, full_strength: float, change: float, others: Sequence[Absence] = ()) -> float:
    """The chance of one absence at which the side's chance is the market's. It may fall outside 0 to 1."""
    if not change:
        raise ValueError("a player who makes no difference leaves no trace in the price")
    playing, absent = (win_chance(full_strength, [*others, Absence(out, change)]) for out in (0, 1))
    return (playing - market) / (playing - absent)


def anchored(market: float, impacts: Sequence[Impact], others: Sequence[Absence] = ()) -> float:
    """The full strength at which the priors agree with the market's chance before the news."""

    def excess(full: float) -> tuple[float, float]:
        absences = [Absence(prior, shift(full, full - points)) for prior, points in impacts]
        return win_chance(full, [*absences, *others]) - market, 1  # the chance moves about as the full strength does

    low = max([0, *(impact.points for impact in impacts)]) + _MARGIN
    high = 1 + min([0, *(impact.points for impact in impacts)]) - _MARGIN
    start = market + sum(prior * points for prior, points in impacts)  # exact for one doubt
    if low < high:
        full = find_root(excess, low, high, min(max(start, low), high), _CLOSE_ENOUGH)
        if low + _MARGIN < full < high - _MARGIN:
            return full
    raise ValueError("the impact is too big for a side at that price")

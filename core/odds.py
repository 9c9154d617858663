"""Chances, odds and log-odds. Evidence multiplies odds, so it adds up in log-odds."""

from math import exp, log


def odds(chance: float) -> float:
    """The odds in favour: 0.25 is 1 to 3."""
    if not 0 < chance < 1:
        raise ValueError(f"a chance must lie strictly between 0 and 1, not {chance}")
    return chance / (1 - chance)


def logit(chance: float) -> float:
    """The log of the odds."""
    return log(odds(chance))


def expit(log_odds: float) -> float:
    """The chance that has these log-odds. No weight of evidence overflows it."""
    if log_odds >= 0:
        return 1 / (1 + exp(-log_odds))
    ratio = exp(log_odds)
    return ratio / (1 + ratio)

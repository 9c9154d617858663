"""Bayes' rule in odds form: new odds = old odds x likelihood ratio."""

from dataclasses import dataclass
from math import fsum, log
from typing import NamedTuple

from core.odds import expit, logit


@dataclass(frozen=True, slots=True)
class Rates:
    """How often a source says "out" when the player is out (hit), and when he is not (false alarm)."""

    hit: float
    false_alarm: float

    def __post_init__(self) -> None:
        if not (0 < self.hit < 1 and 0 < self.false_alarm < 1):
            raise ValueError(f"rates must lie strictly between 0 and 1: {self}")

    def ratio(self, says_out: bool = True) -> float:
        """How much likelier this call is when the player is out than when he is not."""
        if says_out:
            return self.hit / self.false_alarm
        return (1 - self.hit) / (1 - self.false_alarm)


def posterior(prior: float, *ratios: float) -> float:
    """The chance after independent reports with these likelihood ratios."""
    return expit(logit(prior) + fsum(map(log, ratios)))


class Frequencies(NamedTuple):
    """Bayes' rule as counts: of so many matches, those in which this news would be heard."""

    matches: int
    absent: float
    heard_when_absent: float
    heard_when_playing: float


def frequencies(prior: float, if_absent: float, if_playing: float, matches: int = 1000) -> Frequencies:
    """The counts, given the chance of hearing the news when he is absent and when he plays."""
    absent = matches * prior
    return Frequencies(matches, absent, absent * if_absent, (matches - absent) * if_playing)

"""What one source's call is worth: a normal belief on its log LR, from what was stated and what happened."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp, log
from typing import NamedTuple

from core.news.bayes import Rates
from core.odds import odds

Key = tuple[str, str]
# (s, s) is a source's record, (a, b) with a < b is a pair's, and ("", "") is the whole chat's.
Memory = Mapping[Key, tuple[float, ...]]

STATED_OUTCOMES = 8  # A typed rate is trusted as if counted over this many outcomes.
UNSTATED_VARIANCE = 0.8  # Of a log LR that nobody stated: four times in five, the LR is from 1/3 to 3.
NOISE = log(1.25)  # A smaller LR moves no chance by more than 6 points.
Z_80 = 1.2816  # Standard deviations either side of the mean that hold 80% of a normal belief.


def log_odds_variance(successes: float, failures: float) -> float:
    """Of counted log-odds. Haldane's halves keep it finite at a count of zero."""
    return 1 / (successes + 0.5) + 1 / (failures + 0.5)


@dataclass(frozen=True, slots=True)
class Claim:
    """A stated record: `right` of its "out" calls came true, where `prior` was the chance without them."""

    right: int
    calls: int
    prior: float

    def __post_init__(self) -> None:
        if self.calls < 1 or not 0 <= self.right <= self.calls:
            raise ValueError(f"a record is right calls out of all, like 7/10, not {self.right}/{self.calls}")
        odds(self.prior)  # Refuses a prior that is no chance.

    def ratio(self, says_out: bool = True) -> float:
        """The LR of a call. The record says nothing of "in" calls."""
        if not says_out:
            return 1.0
        wrong = self.calls - self.right
        if self.right and wrong:
            return self.right / wrong / odds(self.prior)
        # Nobody is always right, or always wrong: add one call that did as well as the prior.
        return (self.right + self.prior) / (wrong + 1 - self.prior) / odds(self.prior)


Stated = Rates | Claim


def stated_variance(stated: Stated, says_out: bool) -> float:
    """Of the stated log LR: the sampling error of the counts that it is taken to rest on."""
    if isinstance(stated, Claim):
        return log_odds_variance(stated.right, stated.calls - stated.right) if says_out else UNSTATED_VARIANCE
    hit, false = (stated.hit, stated.false_alarm) if says_out else (1 - stated.hit, 1 - stated.false_alarm)
    return log_odds_variance(STATED_OUTCOMES * hit, STATED_OUTCOMES * false)


class Call(NamedTuple):
    """One source's word on one doubt."""

    source: str
    stated: Stated
    says_out: bool


class Tally(NamedTuple):
    """What outcomes have taught of one kind of call, "out" or "in", from one source."""

    calls: float = 0.0
    right: float = 0.0
    shift: float = 0.0  # Added to the stated log LR.
    information: float = 0.0  # Added to the stated log LR's precision.

    def after(self, was_right: bool, step: float, information: float) -> "Tally":
        """With one more call scored."""
        return Tally(self.calls + 1, self.right + was_right, self.shift + step, self.information + information)


class Belief(NamedTuple):
    """What a call would be worth with no other beside it."""

    ratio: float
    log_ratio: float
    variance: float  # Of the log ratio.


class Record(NamedTuple):
    """One source's history."""

    outs: Tally = Tally()
    ins: Tally = Tally()

    @property
    def mistakes(self) -> float:
        return self.outs.calls - self.outs.right + self.ins.calls - self.ins.right

    def belief(self, stated: Stated, says_out: bool) -> Belief:
        """The stated LR, moved by this history."""
        tally = self.outs if says_out else self.ins
        ratio = stated.ratio(says_out) * exp(tally.shift)
        return Belief(ratio, log(ratio), 1 / (1 / stated_variance(stated, says_out) + tally.information))

    def row_after(self, says_out: bool, was_out: bool, step: float, information: float) -> tuple[float, ...]:
        """The row to store once a call is scored. The other kind of call is untouched."""
        if says_out:
            return self.outs.after(was_out, step, information) + self.ins
        return self.outs + self.ins.after(not was_out, step, information)


def recall(source: str, memory: Memory) -> Record:
    """A source's record, empty if it has none."""
    row = memory.get((source, source))
    return Record(Tally(*row[:4]), Tally(*row[4:])) if row else Record()

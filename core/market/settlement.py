"""What bets pay. Money is whole pence; sums are exact, and rounded half up where an exchange rounds."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor

from core.market.ladder import LADDER
from core.market.value import Side, check_price

SMALLEST_REDUCTION = 0.025


@dataclass(frozen=True, slots=True)
class Bet:
    """`stake` is the backer's stake in pence, for a lay too. `commission` is the rate when it was struck."""

    selection: str
    side: Side
    stake: int
    price: float
    commission: float

    def __post_init__(self) -> None:
        check_price(self.price)
        if self.stake < 1:
            raise ValueError("a stake must be at least a penny")
        if not 0 <= self.commission < 1:
            raise ValueError(f"commission must be from 0% to under 100%, not {self.commission:.0%}")


def gross_profit(bet: Bet, winners: Collection[str]) -> int:
    """A bet's profit before commission. In a dead heat, the stake is shared among the runners tied."""
    returned = bet.stake * _exact(bet.price) / len(winners) if bet.selection in winners else Fraction(0)
    backers_profit = _rounded(returned) - bet.stake
    return backers_profit if bet.side == Side.BACK else -backers_profit


def net_profit(bets: Sequence[Bet], winners: Collection[str]) -> int:
    """One market's profit, with commission on net winnings and none on a loss. Leave out void bets."""
    gross = sum(gross_profit(bet, winners) for bet in bets)
    return gross - _rounded(gross * _exact(market_rate(bets))) if gross > 0 else gross


def market_rate(bets: Sequence[Bet]) -> float:
    """A market is charged at one rate. Where its bets differ it is the highest, which never flatters."""
    return max(bet.commission for bet in bets)


def gross_outcomes(bets: Sequence[Bet]) -> dict[str | None, int]:
    """The profit before commission if each selection wins, and under None if any other does."""
    return {name: sum(gross_profit(bet, winners) for bet in bets) for name, winners in _results(bets).items()}


def net_outcomes(bets: Sequence[Bet]) -> dict[str | None, int]:
    """The profit after commission if each selection wins, and under None if any other does."""
    return {name: net_profit(bets, winners) for name, winners in _results(bets).items()}


def hedge(bets: Sequence[Bet], selection: str, price: float) -> Bet | None:
    """The bet that best levels the bets on one selection, or None if no stake would make them more level.

    `bets` is the whole market's. A penny of stake moves the gap between the outcomes by `price` pence,
    so about half of that can remain.
    """
    check_price(price)
    held = [bet for bet in bets if bet.selection == selection]
    gap = sum(gross_profit(bet, {selection}) - gross_profit(bet, ()) for bet in held)
    stake = _rounded(abs(gap) / _exact(price))
    return Bet(selection, Side.LAY if gap > 0 else Side.BACK, stake, price, market_rate(bets)) if stake else None


def reduced(price: float, reduction: float) -> float:
    """A win price after a non-runner with this reduction factor: 0.162 for 16.2%."""
    if not 0 <= reduction < 1:
        raise ValueError(f"a reduction must be from 0% to under 100%, not {reduction:.0%}")
    if reduction < SMALLEST_REDUCTION:
        return price
    return max(LADDER[0], _rounded(100 * _exact(price) * (1 - _exact(reduction))) / 100)


def closing_line_value(side: Side, price: float, close: float) -> float:
    """How far the price taken beat the closing price: 0.05 is 5% better."""
    check_price(close)
    return price / close - 1 if side == Side.BACK else 1 - price / close


def _results(bets: Sequence[Bet]) -> dict[str | None, set[str]]:
    results: dict[str | None, set[str]] = {bet.selection: {bet.selection} for bet in bets}
    results[None] = set()
    return results


def _exact(number: float) -> Fraction:
    """The fraction that was meant: 2.06 is 103/50, and a price of 4/6 is 5/3."""
    return Fraction(number).limit_denominator(10**6)


def _rounded(amount: Fraction) -> int:
    return floor(amount + Fraction(1, 2))

"""What a price is worth at a chance, and how much to stake on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.analysis.ledger import Position
from bot.analysis.viewer import DEFAULT_STAKE, DEMO_STAKE, Viewer
from bot.store.prices import Price
from core.market.kelly import Outcome, Stake, kelly, kelly_with_position
from core.market.settlement import gross_outcomes
from core.market.value import Side, back_value, lay_value, liability, limit_price

_BREAK_EVEN = 1e-12  # an edge this small is rounding


class Terms(NamedTuple):
    stake: int
    commission: float


def terms(viewer: Viewer, stake: int | None = None, commission: float | None = None, demo: bool = False) -> Terms:
    """What was typed with this command, or else the member's own."""
    usual = viewer.settings.stake or (DEMO_STAKE if demo else DEFAULT_STAKE)
    return Terms(stake or usual, viewer.settings.commission if commission is None else commission)


@dataclass(frozen=True, slots=True)
class Valuation:
    """EV and liability are in pence. `side` is the one that pays, if either does."""

    chance: float
    price: Price
    terms: Terms
    ev: dict[Side, float]
    liability: float
    limits: dict[Side, float | None]
    side: Side | None

    def price_to(self, side: Side) -> float:
        return self.price.back if side is Side.BACK else self.price.lay

    def survives(self, low: float, high: float) -> bool:
        """Whether the side that pays still does, wherever in this range the chance lies."""
        return all(_paying_side(_edges(end, self.price, self.terms)) is self.side for end in (low, high))


def _edges(chance: float, price: Price, on: Terms) -> dict[Side, float]:
    return {
        Side.LAY: lay_value(chance, price.lay, on.commission),
        Side.BACK: back_value(chance, price.back, on.commission),
    }


def _paying_side(edges: Mapping[Side, float]) -> Side | None:
    return next((side for side, edge in edges.items() if edge > _BREAK_EVEN), None)


def valuation(chance: float, price: Price, on: Terms) -> Valuation:
    edges = _edges(chance, price, on)
    return Valuation(
        chance,
        price,
        on,
        ev={side: on.stake * edge for side, edge in edges.items()},
        liability=liability(on.stake, price.lay),
        limits={side: limit_price(side, chance, on.commission) for side in Side},
        side=_paying_side(edges),
    )


class Staking(NamedTuple):
    """A fractional Kelly stake. With no bank to set it against, a position held is not allowed for."""

    fraction: float
    share: Stake
    amount: Stake | None  # in pence
    has_position: bool


class Holding(NamedTuple):
    """What the member has on the market, and each way of sharing out its chances among the selections."""

    position: Position
    selection: str
    books: list[dict[str, float]]


def staking(viewer: Viewer, worth: Valuation, side: Side, held: Holding | None = None) -> Staking:
    fraction, bank = viewer.settings.kelly, viewer.bank
    price, commission = worth.price_to(side), worth.terms.commission
    if held and not held.position.bets:
        held = None
    if held and bank:
        gross = gross_outcomes(held.position.bets)
        share = min(  # where the rest of the book is unknown, the most cautious reading of it
            kelly_with_position(
                side,
                [
                    Outcome(chance, gross.get(name, gross[None]) / bank, name == held.selection)
                    for name, chance in book.items()
                ],
                price,
                commission,
                fraction,
            )
            for book in held.books
        )
    else:
        share = kelly(side, worth.chance, price, commission, fraction)
    amount = Stake(share.stake * bank, share.risked * bank) if bank else None
    return Staking(fraction, share, amount, held is not None)

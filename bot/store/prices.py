"""The prices that members have typed."""

from collections.abc import Mapping
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import select

from bot.store.statements import Db, Query, add_many, given, table
from bot.store.tables import events
from core.market.selections import MarketType, Selection
from core.market.value import Side, middle_of

price = table(events.Price)


class Price(NamedTuple):
    """One selection's price, as it was typed or as the feed saw it."""

    back: float
    lay: float
    exponent: float = 1
    draw_share: float | None = None
    at: float = 0
    action_id: int = 0  # 0 for the feed's
    bookie: bool = False  # a bookmaker's, which can only be backed
    # Only the feed knows these.
    last_seen: float = 0  # it stood from `at` until at least then
    back_size: int | None = None  # the backer's stake on offer, in pence
    lay_size: int | None = None
    delayed: bool = False

    @property
    def middle(self) -> float:
        return middle_of(self.back, self.lay)

    @property
    def chance(self) -> float:
        """What the market thinks, with the margin off where that is known."""
        return self.chance_at(self.middle)

    @property
    def margin_is_known(self) -> bool:
        """It is part of a whole book, or followed one."""
        return self.exponent != 1

    @property
    def seen_at(self) -> float:
        return max(self.at, self.last_seen)

    @property
    def is_from_feed(self) -> bool:
        return self.last_seen > 0

    @property
    def is_withdrawn(self) -> bool:
        """The feed has since found the market suspended, one-sided or too wide."""
        return self.back_size == 0 and self.lay_size == 0

    def chance_at(self, price: float) -> float:
        return float((1 / price) ** self.exponent)

    def size_to(self, side: Side) -> int | None:
        return self.back_size if side is Side.BACK else self.lay_size


TYPED_COLUMNS = ("back", "lay", "exponent", "draw_share", "at", "action_id", "bookie")
_GIVEN_COLUMNS = tuple(name for name in TYPED_COLUMNS if name != "action_id")

_TYPED = Query(
    lambda *row: row,
    select(*price.c["selection", "market_type", "line"], *price.c[TYPED_COLUMNS])
    .where(price.c.event_id == given("event"))
    .order_by(price.c.id),
)
_SINCE = Query(
    lambda selection, *row: (selection, Price(*row)),
    select(price.c.selection, *price.c[TYPED_COLUMNS])
    .where(price.c.event_id == given("event"), price.c.action_id >= given("action"))
    .order_by(price.c.action_id),
)


def add_all(db: Db, action_id: int, event_id: int, quoted: Mapping[Selection, Price]) -> None:
    columns = ("action_id", "event_id", "selection", "market_type", "line", *_GIVEN_COLUMNS)
    given_figures = attrgetter(*_GIVEN_COLUMNS)
    rows = ((action_id, event_id, *selection, *given_figures(its_price)) for selection, its_price in quoted.items())
    add_many(db, events.Price, columns, rows)


def typed(db: Db, event_id: int) -> dict[Selection, list[Price]]:
    """Every price of each selection, oldest first. An edited one keeps its place."""
    found: dict[Selection, list[Price]] = {}
    for name, market_type, line, *columns in _TYPED.all(db, event=event_id):
        found.setdefault(Selection(name, MarketType(market_type), line), []).append(Price(*columns))
    for history in found.values():
        history.sort(key=lambda each: each.action_id)
    return found


def current(db: Db, event_id: int, selection: str | Selection) -> Price | None:
    """The last that was typed, but for a bookmaker's lone price. A name alone is that of a win market's selection."""
    wanted = Selection(selection) if isinstance(selection, str) else selection
    history = typed(db, event_id).get(wanted, [])
    return next((each for each in reversed(history) if each.margin_is_known or not each.bookie), None)


def since(db: Db, event_id: int, action_id: int) -> dict[str, Price]:
    """Each selection's latest price, from that action on."""
    return dict(_SINCE.all(db, event=event_id, action=action_id))

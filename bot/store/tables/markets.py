"""Matches and races are both markets: each has selections, prices and, in the end, winners.

A match's selections are "first", "second" and "draw", so that renaming it disturbs nothing.
A race's are its runners' keys.
"""

from sqlalchemy import CheckConstraint

from bot.store.tables.base import IDS_NEVER_REUSED, Founding, Removable, Said, index, part_of, removals


class Market(Removable, table=True):
    __table_args__ = (
        CheckConstraint("kind IN ('match', 'own', 'demo', 'race')", name="kind"),
        index("chat_id", "kind", "live_until"),
        index("chat_id", where="owed"),
        removals(),
        IDS_NEVER_REUSED,
    )
    chat_id: int = part_of("chat", index=False)
    kind: str  # "own" is the unnamed match of one player
    touched_at: float
    # Derived, so that finding what is open never reads the past.
    live_until: float
    owed: bool  # it has bets and no winner


class Fixture(Founding, table=True):
    __table_args__ = (CheckConstraint("side IN ('first', 'second')", name="side"), index("market_id", "action_id"))
    market_id: int = part_of("market", index=False)
    name: str
    first: str
    second: str | None
    side: str  # the team that is priced
    kickoff: float | None


class Price(Said, table=True):
    __table_args__ = (
        CheckConstraint("back > 1 AND lay >= back", name="spread"),
        index("market_id", "selection", "action_id"),
    )
    market_id: int = part_of("market", index=False)
    selection: str
    back: float
    lay: float
    # From the last whole book: the power that takes its margin off, and the draw's share of not winning.
    exponent: float
    draw_share: float | None
    at: float


class Closing(Said, table=True):
    __table_args__ = (CheckConstraint("price > 1", name="price"),)
    market_id: int = part_of("market")
    selection: str
    price: float


class Settlement(Said, table=True):
    __table_args__ = (index("market_id", "action_id"),)
    market_id: int = part_of("market", index=False)
    winners: str  # a JSON list of selections, empty where the market is void

"""/pending, and the morning's digest."""

from dataclasses import dataclass

from bot.analysis import ledger
from bot.commands.context import Context
from bot.commands.registry import Arguments, Family, command
from bot.commands.steps.reminders import remind_after
from bot.store import bets, doubts, markets
from bot.store.doubts import Doubt
from bot.store.markets import Market, Match

MOST_LISTED = 10


@dataclass
class Pending:
    doubts: list[tuple[Doubt, Market | None]]
    markets: list[Market]  # with unsettled bets
    unlisted: int
    is_digest: bool = False


def awaiting(ctx: Context) -> Pending:
    """What has been played comes before what is still to come."""
    found = doubts.unsettled(ctx.db, ctx.chat_id, 4 * MOST_LISTED)
    matches = {each.id: each for each in markets.by_ids(ctx.db, {d.market_id for d in found if d.market_id})}
    listed = sorted(
        ((doubt, matches.get(doubt.market_id or 0)) for doubt in found), key=lambda pair: _to_come(ctx, pair[1])
    )
    owed = [market for market in markets.owed(ctx.db, ctx.chat_id) if _has_live_bets(ctx, market)]
    waiting = doubts.count_unsettled(ctx.db, ctx.chat_id) + len(owed)
    shown = Pending(listed[:MOST_LISTED], owed[:MOST_LISTED], 0)
    shown.unlisted = waiting - len(shown.doubts) - len(shown.markets)
    return shown


def _has_live_bets(ctx: Context, market: Market) -> bool:
    held = (ledger.position(ctx.db, member_id, market) for member_id in bets.bettors(ctx.db, market.id))
    return any(position and position.profit is None for position in held)


def _to_come(ctx: Context, market: Market | None) -> bool:
    return isinstance(market, Match) and (market.fixture.kickoff or 0) > ctx.at


@command("pending", Family.OUTCOMES, "What awaits a result", "/pending", in_menu=True)
def pending(ctx: Context, args: Arguments) -> Pending:
    """Doubts, with one tap for each result, and markets with unsettled bets. With reminders on, this list
    comes at 9:00 on the morning after."""
    return awaiting(ctx)


@command("digest")
def digest(ctx: Context, args: Arguments) -> Pending | None:
    if not ctx.settings.reminders:
        return None
    due = awaiting(ctx)
    for market in [*(market for _, market in due.doubts), *due.markets]:
        if _to_come(ctx, market):  # its kick-off may have been set, or moved, since the reminder was booked
            remind_after(ctx, market)
    due.doubts = [(doubt, market) for doubt, market in due.doubts if not _to_come(ctx, market) and not _is_demo(market)]
    due.markets = [market for market in due.markets if not _to_come(ctx, market) and not _is_demo(market)]
    due.is_digest = True
    return due if due.doubts or due.markets else None


def _is_demo(market: Market | None) -> bool:
    return bool(market and market.kind == "demo")

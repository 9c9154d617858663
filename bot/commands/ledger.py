"""/bets, and deleting one of them."""

from dataclasses import dataclass

from bot.analysis import ledger
from bot.analysis.ledger import Position
from bot.commands.context import Context
from bot.commands.registry import Arguments, Family, command
from bot.errors import Refusal
from bot.language.types import Name
from bot.picks import About, Pick
from bot.request import Work
from bot.store import bets, events, tables
from bot.store.bets import LoggedBet
from bot.store.events import Event

MOST_EVENTS = 12
BETS_ON_A_PAGE = 8


class LedgerPick(Pick):
    PAGE = "?page"


class LedgerArgs(Arguments):
    positional = ("name",)
    name: Name | None = None


@dataclass
class Ledger:
    positions: list[Position]
    has_more: bool
    has_more_unsettled: bool
    member_id: int  # bets under any other were logged in another chat
    name: str | None


@command("bets", Family.BETS, "Your latest bets", "/bets", "/bets Arsenal")
def list_bets(ctx: Context, args: LedgerArgs) -> Ledger:
    """Unsettled bets first. Give a team, runner or race to find older ones. In private, your bets from groups
    are here too. A button deletes any one bet, and /export has them all."""
    positions = _positions(ctx, args.name, MOST_EVENTS + 1)
    listed, unlisted = positions[:MOST_EVENTS], positions[MOST_EVENTS:]
    return Ledger(listed, bool(unlisted), any(each.profit is None for each in unlisted), ctx.member.id, args.name)


def _positions(ctx: Context, name: str | None, most: int) -> list[Position]:
    """At least `most` from each chat that has so many, or the latest with that name. Unsettled ones come first."""
    found = []
    for account in ledger.accounts(ctx.db, ctx.member, ctx.private):
        if name:
            among = events.by_ids(ctx.db, ctx.need(Work(ledger.search, (ctx.database, account.id, name, most))))
        else:
            # Some more are read, as an event's open bets may be other members', or all on non-runners.
            awaited = events.ids_with_open_bets_of(ctx.db, account.chat_id, account.id, most + events.RECENT)
            among = events.by_ids(ctx.db, [*bets.events_of(ctx.db, account.id, most), *awaited])
        found += ledger.positions(ctx.db, account.id, among)
    return sorted(found, key=lambda position: (position.profit is not None, -position.event.id))


@dataclass
class BetsToDelete:
    bets: list[tuple[LoggedBet, Event]]
    next_page: int | None
    name: str | None


@command("choose_bet")
def choose_bet(ctx: Context, args: LedgerArgs) -> BetsToDelete:
    page = ctx.picked(LedgerPick.PAGE) or 0
    start, end = page * BETS_ON_A_PAGE, (page + 1) * BETS_ON_A_PAGE
    positions = _positions(ctx, args.name, end + 1)
    listed = [(wager.logged, position.event) for position in positions for wager in reversed(position.wagers)]
    if not listed[start:end]:
        raise Refusal("You have no such bet to delete.", "/bets")
    return BetsToDelete(listed[start:end], page + 1 if len(listed) > end else None, args.name)


@dataclass
class BetDeleted:
    bet: LoggedBet


@command("delete_bet")
def delete_bet(ctx: Context, args: Arguments) -> BetDeleted:
    bet = bets.logged_by(ctx.db, ctx.picked(About.ACTION) or 0)
    if bet is None:
        raise Refusal("That bet is deleted already.", example="")
    if bet.member_id not in {account.id for account in ledger.accounts(ctx.db, ctx.member, ctx.private)}:
        ctx.permit_owner(bet.member_id, "delete that bet")
    ctx.summary = f"/delete bet {bet.label}"
    ctx.remove(tables.bets.Bet, bet.id)
    events.refresh(ctx.db, bet.event_id)
    return BetDeleted(bet)

"""/pending, and the morning's digest."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from bot.analysis import ledger
from bot.analysis.kickoff import is_too_early_for_result, kickoff_of
from bot.commands.context import Context
from bot.commands.registry import Arguments, Family, command
from bot.commands.writes.reminders import remind_after
from bot.store import bets, doubts, events
from bot.store.doubts import Doubt
from bot.store.events import Event

MOST_LISTED = 10
MOST_READ = 200  # of the unsettled doubts, and of the events with bets; any others are only counted


class PendingDoubt(NamedTuple):
    doubt: Doubt
    match: Event | None


@dataclass
class Pending:
    doubts: list[PendingDoubt]
    events: list[Event]  # with unsettled bets
    unlisted: int  # they are due, but there is no room for them
    later: list[Event]  # the matches that are left out because they are not due yet
    is_digest: bool = False


def awaiting(ctx: Context) -> Pending:
    return _awaiting(ctx, is_later=lambda event: is_too_early_for_result(event, ctx.at))


def _awaiting(ctx: Context, is_later: Callable[[Event], bool]) -> Pending:
    """What has been played is listed before what is still to come."""
    unsettled = doubts.unsettled(ctx.db, ctx.chat_id, MOST_READ)
    matches = {each.id: each for each in events.by_ids(ctx.db, {each.event_id for each in unsettled if each.event_id})}
    awaited = events.ids_with_open_bets(ctx.db, ctx.chat_id)
    with_bets = [event for event in events.by_ids(ctx.db, awaited[:MOST_READ])[::-1] if _has_live_bets(ctx, event)]
    later = {event.id: event for event in (*matches.values(), *with_bets) if is_later(event)}

    due_doubts = [
        PendingDoubt(each, matches.get(each.event_id or 0)) for each in unsettled if each.event_id not in later
    ]
    due_doubts.sort(key=lambda each: _is_to_come(ctx, each.match))
    due_events = [event for event in with_bets if event.id not in later]
    due_events.sort(key=lambda event: _is_to_come(ctx, event))

    unread = doubts.count_unsettled(ctx.db, ctx.chat_id) - len(unsettled) + len(awaited[MOST_READ:])
    unlisted = unread + len(due_doubts[MOST_LISTED:]) + len(due_events[MOST_LISTED:])
    return Pending(due_doubts[:MOST_LISTED], due_events[:MOST_LISTED], unlisted, list(later.values()))


def _has_live_bets(ctx: Context, event: Event) -> bool:
    positions = (ledger.position(ctx.db, member_id, event) for member_id in bets.bettors(ctx.db, event.id))
    return any(position and position.profit is None for position in positions)


def _is_to_come(ctx: Context, event: Event | None) -> bool:
    return (kickoff_of(event) or 0) > ctx.at


@command("pending", Family.OUTCOMES, "What awaits a result", "/pending", in_menu=True)
def pending(ctx: Context, args: Arguments) -> Pending:
    """Doubts, with one tap for each result, and matches and races with unsettled bets. A match that is over 12 hours
    away is left out. With reminders on, this list comes at 9:00 on the morning after."""
    return awaiting(ctx)


@command("digest")
def digest(ctx: Context, args: Arguments) -> Pending | None:
    if not ctx.settings.reminders:
        return None
    due = _awaiting(ctx, is_later=lambda event: _is_to_come(ctx, event) or event.kind == "demo")
    for event in due.later:
        if _is_to_come(ctx, event):  # the feed or an undo may have moved its kick-off since this digest was booked
            remind_after(ctx, event)
    due.is_digest = True
    return due if due.doubts or due.events else None

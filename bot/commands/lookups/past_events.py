"""The events that a name may mean, however long the chat's past. A long search is done in a worker."""

from bot.analysis.event_naming import is_named, may_be_same_name, selection_called
from bot.analysis.offloading import in_worker, in_worker_if
from bot.analysis.viewer import Viewer
from bot.commands.context import Context
from bot.commands.lookups.matches import REMEMBERED
from bot.language.names import key
from bot.store import doubts, event_names, events
from bot.store.events import MATCHES, RACES, RECENT, Event

MOST_EVENTS = 100
QUICK_TO_SEARCH = 1_000  # names, which is two busy seasons'


def recent_events(ctx: Context, kinds: tuple[str, ...] = MATCHES + RACES, called: str | None = None) -> list[Event]:
    """The latest events, and the latest with unsettled bets.

    Any older one with unsettled bets is among them if it, or a team, runner or player in it, is `called` that.
    """
    recent = events.recent(ctx.db, ctx.chat_id, kinds, ctx.at - REMEMBERED, MOST_EVENTS)
    awaited = events.ids_with_open_bets(ctx.db, ctx.chat_id, kinds)
    wanted, older = awaited[:RECENT], tuple(awaited[RECENT:])
    if called and older:
        players_events = {doubt.event_id for doubt in doubts.named(ctx.db, ctx.chat_id, key(called))}
        wanted += [event_id for event_id in older if event_id in players_events]
        wanted += in_worker(_answering_to, ctx, called, older)
    with_open_bets = events.by_ids(ctx.db, wanted)[::-1]
    return list({event.id: event for event in recent + with_open_bets}.values())


def _answering_to(viewer: Viewer, name: str, event_ids: tuple[int, ...]) -> list[int]:
    among = events.by_ids(viewer.db, event_ids)
    return [event.id for event in among if selection_called(event, name) or is_named(event, name)][-RECENT:]


def named_in_full(ctx: Context, name: str, kinds: tuple[str, ...]) -> list[Event]:
    """Every event of this name, however old, newest first."""
    is_slow = event_names.has_more(ctx.db, ctx.chat_id, than=QUICK_TO_SEARCH)
    found = events.by_ids(ctx.db, in_worker_if(is_slow, _ever_named, ctx, name))[::-1]
    return [event for event in found if event.kind in kinds and is_named(event, name)]


def _ever_named(viewer: Viewer, name: str) -> set[int]:
    every = event_names.every(viewer.db, viewer.chat_id)
    return {event_id for event_id, known in every if may_be_same_name(known, name)}

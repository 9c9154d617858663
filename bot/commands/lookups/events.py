"""Finding the match or race that a command is about, and the team or runner in it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.analysis.event_naming import is_named, selection_called
from bot.commands.context import Context
from bot.commands.lookups import teams
from bot.commands.lookups.doubts import current_doubt
from bot.commands.lookups.matches import label
from bot.commands.lookups.names import MOST_CHOICES, resolve, which
from bot.commands.lookups.past_events import named_in_full, recent_events
from bot.commands.writes.doubts import assign_match, own_match
from bot.errors import Refusal
from bot.language import figures
from bot.language.names import key
from bot.picks import About
from bot.store import doubts, events
from bot.store.events import MATCHES, QUIET, RACES, Event, Match
from core.market.selections import DRAW

_NOUN = "side or runner"  # the same for finding an event and for looking within it, so that one answer serves both


class Found(NamedTuple):
    event: Event
    selection: str | None  # None where the name was the event's own, or a player's


def open_events(ctx: Context, kinds: tuple[str, ...] = MATCHES + RACES) -> list[Event]:
    return [event for event in events.recent(ctx.db, ctx.chat_id, kinds, ctx.at) if not event.settlement]


def event_in_focus(ctx: Context) -> Event | None:
    """The event of the card that was tapped or replied to, or else the one that the sender last touched."""
    picked = ctx.picked(About.EVENT)
    if picked:
        event = events.by_id(ctx.db, ctx.chat_id, picked)
        if event is None:
            raise Refusal("That match or race is no longer on record.", "/board")
        return event
    last = events.by_id(ctx.db, ctx.chat_id, ctx.member.event_id)
    # Another member may since have moved the player. That must not take the sender away from a named match.
    if last and last.kind != "own" and About.DOUBT not in ctx.picks:
        return last
    doubt = current_doubt(ctx)
    return events.by_id(ctx.db, ctx.chat_id, doubt.event_id) if doubt else last


def current_event(ctx: Context) -> Event:
    """The event of a command that names none. A player with no match yet gets one of his own."""
    event = event_in_focus(ctx)
    if event:
        return event
    doubt = current_doubt(ctx)
    if doubt:
        match = own_match(ctx, doubt)
        assign_match(ctx, doubt, match)
        return match
    candidates = open_events(ctx)
    if ctx.member.event_id and candidates:  # even one candidate is not the event that the sender had in mind
        choices = {str(event.id): name for event, name in _labelled(ctx, candidates[:MOST_CHOICES])}
        ctx.choose(About.EVENT, "What you last touched is no longer on record. Which match or race?", choices)
    return which_event(ctx, candidates)


def which_event(ctx: Context, found: Sequence[Event]) -> Event:
    if not found:
        raise Refusal("There is no match or race open.", "/match Arsenal v Spurs price=2.06")
    nouns = sorted({"match" if isinstance(event, Match) else "race" for event in found})
    prompt = f"Which {' or '.join(nouns)}?"
    return which(ctx, About.EVENT, prompt, [(event.id, name, event) for event, name in _labelled(ctx, found)])


def _labelled(ctx: Context, found: Sequence[Event]) -> list[tuple[Event, str]]:
    """Events of one name are told apart by their dates."""
    names = [label(ctx, event) for event in found]
    return [
        (event, name if names.count(name) == 1 else f"{name}, {last_heard(ctx, event)}")
        for event, name in zip(found, names, strict=True)
    ]


def last_heard(ctx: Context, event: Event) -> str:
    """The event's kick-off, or else the time of its latest news."""
    kickoff = event.fixture.kickoff if isinstance(event, Match) else None
    return figures.moment(kickoff or event.live_until - QUIET, ctx.settings.zone)


def selection_in(ctx: Context, event: Event, name: str) -> str | None:
    """The team or runner of this event that was meant. A near miss is asked about."""
    exact = selection_called(event, name)
    if exact is None and isinstance(event, Match):
        exact = teams.team_slot(ctx, event, name)
    if exact:
        return exact
    meant = resolve(ctx, name, {key(each): each for each in event.selections.values()}, _NOUN)
    return selection_called(event, meant) if meant else None


def find_event(ctx: Context, name: str, kinds: tuple[str, ...] = MATCHES + RACES, ended: bool = False) -> Found | None:
    """The event with a team, runner or player of this name, or with this name itself.

    A team's open match comes before its last one, unless the command is about an event that has `ended`.
    """
    in_focus = event_in_focus(ctx)
    if in_focus and in_focus.kind not in kinds:
        in_focus = None
    here = _called(in_focus, name) if in_focus else None
    if here and ctx.has_fixed_subject:
        return here
    if here and not ended and not here.event.settlement and not _is_team(here):
        return here

    recent = recent_events(ctx, kinds, name)
    found = _all_called(ctx, recent, name)
    if not here and all(each.event.settlement and is_named(each.event, name) for each in found):
        namesakes = named_in_full(ctx, name, kinds)
        if namesakes:
            return Found(which_event(ctx, namesakes), None)
    if not here and not found:
        meant = teams.team_also_called(ctx, name, recent, in_focus) or _nearly_called(ctx, recent, name)
        if meant is None and not ended:
            meant = teams.ask_which_team(ctx, in_focus, name)
        if meant is None:
            return None
        here = _called(in_focus, meant) if in_focus else None
        if here and (ctx.has_fixed_subject or key(name) in ("home", "away")):
            return here
        found = _all_called(ctx, recent_events(ctx, kinds, meant), meant)

    candidates = {each.event.id: each for each in _likeliest(ctx, found, here, ended)}
    return candidates[which_event(ctx, [each.event for each in candidates.values()]).id]


def _is_team(found: Found) -> bool:
    """A team can be in two open matches, so its name alone does not say that the one in focus is meant."""
    return isinstance(found.event, Match) and found.selection in found.event.teams


def _likeliest(ctx: Context, found: list[Found], here: Found | None, ended: bool) -> list[Found]:
    """The events that the sender may mean, out of all that answer to the name. `here` is the one in focus."""
    unsettled = [each for each in found if not each.event.settlement]
    likely = [each for each in unsettled if each.event.is_open(ctx.at)]
    if ended:
        with_open_bets = set(events.ids_with_open_bets(ctx.db, ctx.chat_id))
        likely += [each for each in found if each.event.id in with_open_bets]
    if here and (ended or not here.event.settlement):
        likely.insert(0, here)
    if likely or unsettled:
        return likely or unsettled
    return [here] if here else found[:1]


def _called(event: Event, name: str) -> Found | None:
    selection = selection_called(event, name)
    if selection:
        return Found(event, selection)
    return Found(event, None) if is_named(event, name) else None


def _all_called(ctx: Context, recent: list[Event], name: str) -> list[Found]:
    """The events that answer to the name, or else those that a player of that name is in."""
    answers = [_called(event, name) for event in recent]
    if any(answers):
        return [found for found in answers if found]
    players_events = {doubt.event_id for doubt in doubts.named(ctx.db, ctx.chat_id, key(name))}
    return [Found(event, None) for event in recent if event.id in players_events]


def _nearly_called(ctx: Context, recent: list[Event], name: str) -> str | None:
    known: dict[str, str] = {}
    for event in recent:
        if not event.settlement:
            known |= {key(each): each for each in (event.name, *event.selections.values())}
    known.pop(DRAW, None)
    return resolve(ctx, name, known, _NOUN)


def named_or_current(
    ctx: Context, name: str | None, kinds: tuple[str, ...] = MATCHES + RACES, ended: bool = False
) -> Found:
    if not name:
        return Found(current_event(ctx), None)
    found = find_event(ctx, name, kinds, ended)
    if found is None:
        raise Refusal(f"I know no match, race, side or runner called {name}.", "/board")
    return found


def ask_selection(ctx: Context, event: Event, among: Sequence[str], slot: str) -> str:
    if len(among) == 1:
        return among[0]
    names = {selection: event.selections.get(selection, selection) for selection in among[:20]}
    return ctx.choose(About.SELECTION, f"Which {'side' if isinstance(event, Match) else 'runner'}?", names, slot)

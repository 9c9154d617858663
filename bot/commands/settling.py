"""/close, /winner and /score: how an event ended."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile

from bot.analysis import ledger
from bot.analysis.ledger import Position
from bot.commands.context import Context, required
from bot.commands.hedge import SelectionAndPrice
from bot.commands.lookups import bets as bet_lookups
from bot.commands.lookups import events as event_lookups
from bot.commands.lookups.past_events import recent_events
from bot.commands.lookups.races import still_running
from bot.commands.lookups.results import confirm_if_early
from bot.commands.registry import Arguments, Family, command
from bot.dialogue import CANCEL, Choice, Question
from bot.errors import Refusal
from bot.language.bets import TypedScore, read_score
from bot.language.figures import excerpt
from bot.language.names import key
from bot.language.types import Name
from bot.picks import NamePick, Pick, selection_picks
from bot.store import bets, events, settlements, tables
from bot.store.events import MATCHES, RACES, Event, Match, Race
from bot.store.settlements import GivenEnding
from core.football.grading import Score
from core.market.selections import DRAW, FIRST, SECOND, Selection
from core.market.settlement import Ending

VOID = "void"
UNLISTED = "?"  # which is no runner's key


class ScorePick(Pick):
    FIRST_FIGURE = "?first figure"  # the team whose goals were typed first


@dataclass
class Closed:
    name: str
    selection: Selection
    price: float
    position: Position | None


@command("close", Family.BETS, "Log the closing price", "/close 2.26", "/close 1.85 on=over 2.5")
def close(ctx: Context, args: SelectionAndPrice) -> Closed:
    """Answers with the closing line value of each of your bets: price / close - 1 for a back, and
    1 - price / close for a lay."""
    event, selection = bet_lookups.find_target(ctx, args.on, ended=True)
    if selection is None:
        selection = _selection_closed(ctx, event, args.price)
    bet_lookups.check_running(ctx, event, selection)
    earlier = settlements.typed_closes(ctx.db, [event.id])[event.id].get(selection)
    name = bet_lookups.label_of(event, selection)
    price = required(args.price, "price", f"What was the closing price of {name}?")

    if earlier is None or earlier.price != price:
        ctx.permit(earlier.member_id if earlier else None, "correct that close")
        ctx.summary, ctx.keeps_place = f"/close {price:g} on={name}", False
        on_selection = {"selection": selection.name, "market_type": selection.market_type, "line": selection.line}
        ctx.write(tables.events.Closing, event_id=event.id, price=price, **on_selection)
    ctx.about(event.id)
    return Closed(name, selection, price, ledger.position(ctx.db, ctx.member.id, event))


def _selection_closed(ctx: Context, event: Event, price: float | None) -> Selection:
    """A close that names nothing is of what the sender has bet on, unless its price says otherwise."""
    position = ledger.position(ctx.db, ctx.member.id, event)
    if position is None or not position.held:
        return bet_lookups.choose_selection(ctx, event, bet_lookups.usual_selections(ctx, event))
    held = bet_lookups.choose_selection(ctx, event, position.held)
    other = bet_lookups.likelier_owner(ctx, position, held, price) if price else None
    if other is None:
        return held
    choices = [Choice(bet_lookups.label_of(event, each), selection_picks(each)) for each in (other, held)]
    raise Question(f"Your bet is on {choices[1].label}. Whose close is that?", [*choices, CANCEL])


@dataclass
class Settled:
    event: Event
    ending: Ending
    corrected: bool
    positions: list[tuple[str, Position]]  # under their members' names, the sender's first
    own: Position | None

    @property
    def winners(self) -> list[str]:
        return winners_names(self.event, self.ending)


def winners_names(event: Event, ending: Ending) -> list[str]:
    return [event.selections.get(winner, "A runner not listed") for winner in ending.winners]


class WinnerArgs(Arguments):
    positional = ("winners",)
    winners: str | None = None
    match: Name | None = None


@command(
    "winner",
    Family.BETS,
    "Settle a match or race",
    "/winner Arsenal",
    "/winner draw match=Arsenal v Spurs",
    "/winner Alpha, Beta",
    "/winner void",
)
def winner(ctx: Context, args: WinnerArgs) -> Settled:
    """Two or more runners are a dead heat. It settles match odds and draw no bet; the other markets need /score.
    Commission falls on your net profit in each market. A second /winner corrects the first."""
    typed_score = read_score(args.winners or "")
    if typed_score and not typed_score.before and not typed_score.after:
        return _settle_on_score(ctx, typed_score, args.match)

    names = [name.strip()[:200] for name in (args.winners or "").split(",") if key(name)]
    event = _event_won(ctx, args.match, names)
    if not names and event.settlement and event.id in events.ids_with_open_bets(ctx.db, ctx.chat_id):
        raise Question(_score_prompt(event), slots=["winners"])
    confirm_if_early(ctx, event)
    ending = Ending(_winners(ctx, event, names))
    ctx.summary = f"/winner {', '.join(winners_names(event, ending)) or VOID} match={event.name}"
    return _settle(ctx, event, ending)


class ScoreArgs(Arguments):
    positional = ("score",)
    score: str | None = None
    match: Name | None = None

    @classmethod
    def read_words(cls, words: str, options: Mapping[str, str]) -> dict[str, str]:
        is_a_name = not any(character.isdigit() for character in words)
        return {"match" if is_a_name else "score": words}


@command("score", Family.BETS, "Settle every market of a match", "/score 2-1", "/score Arsenal 2-1 Spurs")
def score(ctx: Context, args: ScoreArgs) -> Settled:
    """The score after 90 minutes, in the order of the match's name. A second /score corrects the first."""
    if args.score is None:
        match = _match_scored(ctx, args.match)
        raise Question(_score_prompt(match), slots=["score"])
    typed = read_score(args.score)
    if typed is None:
        raise Refusal(f"I cannot find a score in {excerpt(args.score)}.")
    return _settle_on_score(ctx, typed, args.match)


def _score_prompt(event: Event) -> str:
    return f"What was the score of {event.name}? For example, 2-1."


def _settle_on_score(ctx: Context, typed: TypedScore, called: str | None) -> Settled:
    match = _match_scored(ctx, called or _match_name(ctx, typed))
    confirm_if_early(ctx, match)
    goals = typed.goals if _team_typed_first(ctx, match, typed) == FIRST else typed.goals[::-1]
    final = Score(*goals)
    as_named = final if match.fixture.home == FIRST else final[::-1]
    ctx.summary = f"/score {as_named[0]}-{as_named[1]} match={match.name}"
    return _settle(ctx, match, Ending.of_score(final))


def _match_name(ctx: Context, typed: TypedScore) -> str | None:
    """With a team on either side of the score, the match may have been opened with them the other way round."""
    if not (typed.before and typed.after):
        return typed.before or typed.after or None
    for event in recent_events(ctx, MATCHES, typed.before):
        if isinstance(event, Match) and event.team(typed.before) and event.team(typed.after):
            return event.name
    return f"{typed.before} v {typed.after}"


def _team_typed_first(ctx: Context, match: Match, typed: TypedScore) -> str:
    """The slot of the team whose goals come first. "Spurs 2-1" could be either way round if Spurs were away."""
    home, away = match.fixture.home, match.fixture.away
    if typed.before and typed.after:
        return match.team(typed.before) or home
    first, second = typed.goals
    if match.team(typed.before or typed.after) != away or first == second:
        return home
    names = match.selections
    readings = {
        home: f"{names[home]} {first}-{second} {names[away]}",
        away: f"{names[home]} {second}-{first} {names[away]}",
    }
    return ctx.choose(ScorePick.FIRST_FIGURE, "Which way round?", readings)


def _settle(ctx: Context, event: Event, ending: Ending) -> Settled:
    earlier = settlements.endings(ctx.db, event.id)
    standing = earlier[0].ending if earlier else None
    corrected = standing is not None and ending.contradicts(standing)
    if standing and not corrected and ending.score in (None, standing.score):
        raise Refusal(f"{event.name} is settled that way already.", "/bets")
    if corrected:
        _permit_correction(ctx, earlier, ending)

    ctx.keeps_place, ctx.moves_prices = False, True
    settlements.store_ending(ctx.db, ctx.action, event.id, ending)
    events.refresh(ctx.db, event.id)
    ctx.about(event.id)

    (settled,) = events.by_ids(ctx.db, [event.id])
    bettors = sorted(bets.bettors(ctx.db, event.id), key=lambda member_id: member_id != ctx.member.id)
    positions = {member_id: ledger.positions(ctx.db, member_id, [settled])[0] for member_id in bettors}
    named = [(ctx.name_of(member_id), position) for member_id, position in positions.items()]
    return Settled(settled, ending, corrected, named, positions.get(ctx.member.id))


def _permit_correction(ctx: Context, earlier: list[GivenEnding], ending: Ending) -> None:
    """One member may have given the winner and another the score. Changing the winner overrules them both."""
    standing = earlier[0]
    ctx.permit(standing.member_id, "correct that settlement")
    if sorted(ending.winners) == sorted(standing.ending.winners):
        return
    for given in takewhile(lambda given: given.ending.winners == standing.ending.winners, earlier):
        ctx.permit(given.member_id, "correct that settlement")


def _event_won(ctx: Context, called: str | None, names: list[str]) -> Event:
    if called:
        return event_lookups.named_or_current(ctx, called, ended=True).event
    first = key(names[0]) if names else VOID
    found = None if first in (DRAW, VOID) else event_lookups.find_event(ctx, names[0], ended=True)
    if found:
        return found.event
    return _unnamed_event(ctx, MATCHES if first == DRAW else MATCHES + RACES)


def _match_scored(ctx: Context, called: str | None) -> Match:
    if called:
        event = event_lookups.named_or_current(ctx, called, MATCHES, ended=True).event
    else:
        event = _unnamed_event(ctx, MATCHES)
    if not isinstance(event, Match):
        raise Refusal(f"{event.name} is a race, so it has a winner and no score.", "/winner NAME")
    return event


def _unnamed_event(ctx: Context, kinds: tuple[str, ...]) -> Event:
    """A draw or a score names no event, and a guess could overwrite the result of the one that was just settled."""
    in_focus = event_lookups.event_in_focus(ctx)
    if in_focus and ctx.has_fixed_subject:
        return in_focus
    awaited_ids = events.ids_with_open_bets(ctx.db, ctx.chat_id, kinds)
    if in_focus and (not awaited_ids or in_focus.id in awaited_ids):
        return in_focus
    awaited = events.by_ids(ctx.db, awaited_ids[: events.RECENT])[::-1]
    if in_focus:
        awaited.append(in_focus)
    return event_lookups.which_event(ctx, awaited or recent_events(ctx, kinds))


def _winners(ctx: Context, event: Event, names: list[str]) -> list[str]:
    if list(map(key, names)) == [VOID]:
        return []
    running = still_running(ctx, event) if isinstance(event, Race) else [FIRST, DRAW, SECOND]
    choices = {each: event.selections[each] for each in running} | {VOID: "Void"}
    if isinstance(event, Race):
        choices[UNLISTED] = "A runner not listed"
    winners = []
    for name in names or [""]:
        prompt = f"{name} is not in {event.name}. Who won?" if name else f"Who won {event.name}?"
        found = event_lookups.selection_in(ctx, event, name) if name else None
        winners.append(found or ctx.choose(NamePick("winner", name), prompt, choices, "winners"))
    if VOID in winners and VOID not in running:
        return []
    if isinstance(event, Race):
        still_running(ctx, event, *winners)
    if len(winners) > 1 and (isinstance(event, Match) or len(set(winners)) < len(winners)):
        raise Refusal("A dead heat is between different runners. A match that is level is a draw.", "/winner draw")
    return winners

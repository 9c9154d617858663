"""Finding what a bet, a hedge or a close is on, and asking when a bet's price says that it is on something else."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf, log
from typing import NamedTuple

from bot.analysis.event_naming import selection_called
from bot.analysis.ledger import Position
from bot.analysis.price_history import load_histories
from bot.commands.context import Context
from bot.commands.lookups import events as event_lookups
from bot.commands.lookups.past_events import recent_events
from bot.commands.lookups.races import still_running
from bot.dialogue import CANCEL, Choice, Question
from bot.errors import Refusal
from bot.language import figures
from bot.language.selections import TypedSelection, read_selection, selection_label
from bot.picks import About, Pick, picked_selection, selection_picks
from bot.store.events import MATCHES, RACES, Event, Match, Race
from bot.store.prices import Price
from core.market.selections import FIRST, SECOND, MarketType, Selection

PRICE_FITS_WITHIN = 1.15  # of the odds against, so a stored 2.06 fits 1.93 to 2.21
MOST_CHOICES = 20
MOST_BETTER_FITS = 3


class BetPick(Pick):
    AS_TYPED = "?as typed"  # the sender has confirmed what the bet is on, whatever its price
    BARE_FIGURES = "?bare figures"  # nothing but their order says which is the stake and which the price


class Target(NamedTuple):
    event: Event
    selection: Selection | None  # None where the command does not say


def label_of(event: Event, selection: Selection) -> str:
    return selection_label(selection, event.selections)


def find_target(ctx: Context, text: str | None, ended: bool = False) -> Target:
    """What text such as "spurs +0.75", "over 2.5" or a runner's name means. A button may have settled it instead."""
    if not text:
        return _with_picked_selection(ctx, event_lookups.current_event(ctx))

    typed = _read(ctx, text)
    if typed.market_type is MarketType.WINNER and typed.name is None:
        event, name = event_lookups.named_or_current(ctx, typed.team, ended=ended)
        return Target(event, Selection(name)) if name else _with_picked_selection(ctx, event)

    if typed.team:
        match, team = event_lookups.named_or_current(ctx, typed.team, MATCHES, ended)
    else:
        match, team = _current_match(ctx), None
    assert isinstance(match, Match)
    if typed.name is None and team not in match.teams:
        team = ctx.choose(About.TEAM, "On which team?", {slot: match.selections[slot] for slot in (FIRST, SECOND)})
    return Target(match, typed.on(team or ""))


def _with_picked_selection(ctx: Context, event: Event) -> Target:
    """The button may be older than the race's latest card, or be for an event that has since been undone."""
    picked = picked_selection(ctx.picks)
    if picked is None:
        return Target(event, None)
    is_in_event = (
        picked.name in event.selections if picked.market_type is MarketType.WINNER else isinstance(event, Match)
    )
    if not is_in_event:
        raise Refusal(f"That selection is not in {event.name}.", example="")
    return Target(event, picked)


def _read(ctx: Context, text: str) -> TypedSelection:
    try:
        typed = read_selection(text)
    except ValueError as error:
        raise Refusal(f"I cannot take {figures.excerpt(text)}: {error}.", "/back 20 1.9 on=Spurs +0.75") from None
    as_name = TypedSelection(text)
    if typed == as_name:
        return typed
    # A runner may be called anything, such as "Lucky Draw" or "Born To Win".
    races = recent_events(ctx, RACES, text) if typed.team else [event_lookups.event_in_focus(ctx)]
    is_runner = any(isinstance(race, Race) and selection_called(race, text) for race in races)
    return as_name if is_runner else typed


def _current_match(ctx: Context) -> Event:
    event = event_lookups.current_event(ctx)
    if isinstance(event, Match):
        return event
    return event_lookups.which_event(ctx, event_lookups.open_events(ctx, MATCHES))


def choose_selection(ctx: Context, event: Event, among: Sequence[Selection]) -> Selection:
    """The only one of these, or else a question, whose answer comes back as picks or as on=."""
    if len(among) == 1:
        return among[0]
    choices = [Choice(label_of(event, selection), selection_picks(selection)) for selection in among[:MOST_CHOICES]]
    raise Question("Which runner?" if isinstance(event, Race) else "Which selection?", choices, ["on"])


def usual_selections(ctx: Context, event: Event) -> list[Selection]:
    """What a command that names nothing may be on: a match's priced side, or any runner."""
    if isinstance(event, Race):
        return [Selection(runner) for runner in still_running(ctx, event)]
    assert isinstance(event, Match)
    return [Selection(ctx.priced_side(event))]


def check_running(ctx: Context, event: Event, selection: Selection) -> None:
    if isinstance(event, Race):
        still_running(ctx, event, selection.name)


def stored_prices(ctx: Context, event: Event) -> dict[Selection, list[Price]]:
    """Each selection's latest prices, typed or from the feed: the exchange's, and then a bookmaker's."""
    histories = load_histories(ctx.db, event.id, ctx.now, MarketType)
    return defaultdict(list, {selection: history.offers for selection, history in histories.items()})


def check_figures(ctx: Context, event: Event, selection: Selection, stake: int, price: float) -> None:
    """Asks when a bet fits the stored price only with its stake and price swapped."""
    stored = stored_prices(ctx, event)[selection]
    if BetPick.BARE_FIGURES not in ctx.picks or BetPick.AS_TYPED in ctx.picks or not stored:
        return
    other_stake, other_price = round(price * 100), stake / 100
    if _fits(price, stored) or not _fits(other_price, stored):
        return

    currency = ctx.mending.currency if ctx.mending else ctx.settings.currency

    def reading(pence: int, at: float) -> Choice:
        answer = {"stake": f"{pence / 100:.2f}", "price": repr(at), BetPick.AS_TYPED: "yes"}
        return Choice(f"{figures.money(pence, currency)} at {figures.price(at)}", answer)

    prompt = f"{label_of(event, selection)} was last {figures.price(stored[0].back)}. Which bet did you make?"
    raise Question(prompt, [reading(other_stake, other_price), reading(stake, price), CANCEL])


def check_match(ctx: Context, match: Match, selection: Selection, price: float, is_named: bool) -> None:
    """Asks when the price of a bet that names no team fits something else that is open, and not what is in focus."""
    stored = stored_prices(ctx, match)[selection]
    if BetPick.AS_TYPED in ctx.picks or not stored or _fits(price, stored):
        return
    others = [] if ctx.has_fixed_subject else event_lookups.open_events(ctx, MATCHES)
    better = []
    for event in {each.id: each for each in (match, *others)}.values():
        known = stored_prices(ctx, event)
        for candidate in [selection] if is_named else map(Selection, event.selections):
            if _fits(price, known[candidate]):
                better.append((_distance(price, known[candidate]), event, candidate))
    if not better:
        return
    better.sort(key=lambda fit: fit[0])

    def choice(event: Event, candidate: Selection) -> Choice:
        answer = selection_picks(candidate) | {About.EVENT: str(event.id), BetPick.AS_TYPED: "yes"}
        return Choice(f"{label_of(event, candidate)} ({event.name})", answer)

    choices = [choice(event, candidate) for _, event, candidate in better[:MOST_BETTER_FITS]]
    known_at = f"{label_of(match, selection)} was last {figures.price(stored[0].back)}"
    prompt = f"{known_at}. What is your bet at {figures.price(price)} on?"
    raise Question(prompt, [*choices, choice(match, selection), CANCEL])


def likelier_owner(ctx: Context, position: Position, held: Selection, price: float) -> Selection | None:
    """The result of the match that a price given with no name fits, where it does not fit the selection held.

    A card shows one team's price, and that is what people type, though their bet may be on something else.
    """
    if BetPick.AS_TYPED in ctx.picks or not isinstance(position.event, Match):
        return None
    stored = stored_prices(ctx, position.event)
    taken = [Price(bet.price, bet.price) for bet in position.bets if bet.selection == held]
    if _fits(price, stored[held] + taken):
        return None
    fitting = [each for each in map(Selection, position.event.selections) if _fits(price, stored[each])]
    return min(fitting, key=lambda each: _distance(price, stored[each]), default=None)


def _fits(price: float, stored: Sequence[Price]) -> bool:
    return price > 1 and _distance(price, stored) <= log(PRICE_FITS_WITHIN)


def _distance(price: float, stored: Sequence[Price]) -> float:
    """How far a price is outside the nearest stored spread, as the log of the ratio of the odds against."""
    nearest = [min(max(price, spread.back), spread.lay) for spread in stored]
    return min((abs(log((price - 1) / (each - 1))) for each in nearest), default=inf)

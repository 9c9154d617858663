"""Finding the market, and the side or runner in it, that a price or a bet is about."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.commands.context import Context
from bot.commands.steps.doubts import current_doubt
from bot.commands.steps.matches import REMEMBERED, label
from bot.commands.steps.names import resolve, which
from bot.commands.steps.placing import own_match, place
from bot.errors import Refusal
from bot.language import figures
from bot.language.names import key
from bot.language.racecards import short_names
from bot.store import doubts, markets
from bot.store.markets import DRAW, MATCHES, QUIET, RACES, Market, Match

MOST_MARKETS = 100
_NOUN = "side or runner"  # the same for finding a market and for looking within it, so that one answer serves both


class Found(NamedTuple):
    market: Market
    selection: str | None  # None where the name was the market's own


def recent_markets(ctx: Context, kinds: tuple[str, ...] = MATCHES + RACES) -> list[Market]:
    """The latest, and however old, any whose bets are unsettled."""
    recent = markets.recent(ctx.db, ctx.chat_id, kinds, ctx.at - REMEMBERED, MOST_MARKETS)
    owed = [market for market in markets.owed(ctx.db, ctx.chat_id) if market.kind in kinds]
    return list({market.id: market for market in recent + owed}.values())


def market_in_hand(ctx: Context) -> Market | None:
    """That of the card that was tapped or replied to, or else the one that the sender last touched."""
    if picked := ctx.picked("market"):
        if not (market := markets.by_id(ctx.db, ctx.chat_id, picked)):
            raise Refusal("That market is no longer on record.", "/board")
        return market
    if doubt := current_doubt(ctx):
        return markets.by_id(ctx.db, ctx.chat_id, doubt.market_id)
    return markets.by_id(ctx.db, ctx.chat_id, ctx.member.market_id)


def current_market(ctx: Context) -> Market:
    """The market of a command that names none. A player with no match yet gets one of his own."""
    if market := market_in_hand(ctx):
        return market
    if doubt := current_doubt(ctx):
        match = own_match(ctx, doubt)
        place(ctx, doubt, match)
        return match
    return which_market(ctx, [market for market in recent_markets(ctx) if market.is_open(ctx.at)])


def which_market(ctx: Context, found: Sequence[Market], prompt: str = "Which match or race?") -> Market:
    if not found:
        raise Refusal("There is no match or race open.", "/match Arsenal v Spurs price=2.06")
    labels = [label(ctx, market) for market in found]
    choices = [
        (market.id, name if labels.count(name) == 1 else f"{name}, {last_heard(ctx, market)}", market)
        for market, name in zip(found, labels, strict=True)
    ]
    return which(ctx, "market", prompt, choices)


def last_heard(ctx: Context, market: Market) -> str:
    """Its kick-off, or else its latest news."""
    kickoff = market.fixture.kickoff if isinstance(market, Match) else None
    return figures.moment(kickoff or market.live_until - QUIET, ctx.settings.zone)


def spellings(market: Market) -> dict[str, str]:
    """Each selection by the keys that it answers to. A runner need not be given his country."""
    names = market.selections
    short = short_names(names.values())
    return {key(each): selection for selection, name in names.items() for each in (short[name], name)}


def selection_in(ctx: Context, market: Market, name: str) -> str | None:
    known = spellings(market)
    shown = {key(each): each for each in market.selections.values()}
    meant = key(name) if key(name) in known else resolve(ctx, name, shown, _NOUN)
    return known[meant] if meant else None


def find_market(ctx: Context, name: str, kinds: tuple[str, ...] = MATCHES + RACES, ended: bool = False) -> Found | None:
    """The market with a side, runner or player of this name, or with this name itself.

    A team's open match comes before its last one, unless the command is about a market that has `ended`.
    """
    wanted, in_hand = key(name), market_in_hand(ctx)
    here = _called(in_hand, wanted) if in_hand and in_hand.kind in kinds else None
    if here and ("market" in ctx.picks or not (ended or here.market.settlement)):
        return here
    recent = recent_markets(ctx, kinds)
    if not (found := _all_called(ctx, recent, wanted)) and not here:
        known = {key(each): each for m in recent if not m.settlement for each in (m.name, *m.selections.values())}
        known.pop(DRAW, None)
        if not (meant := resolve(ctx, name, known, _NOUN)):
            return None
        found = _all_called(ctx, recent, meant)
    unsettled = [each for each in found if not each.market.settlement]
    likely = [each for each in unsettled if each.market.is_open(ctx.at)]
    if ended:
        owed = {market.id for market in markets.owed(ctx.db, ctx.chat_id)}
        likely += [each for each in unsettled if each.market.id in owed]
        likely = list({each.market.id: each for each in ([here] if here else []) + likely}.values())
    found = likely or unsettled or ([here] if here else found[:1])
    market = which_market(ctx, [each.market for each in found])
    return next(each for each in found if each.market is market)


def _called(market: Market, wanted: str) -> Found | None:
    if selection := spellings(market).get(wanted):
        return Found(market, selection)
    return Found(market, None) if key(market.name) == wanted else None


def _all_called(ctx: Context, recent: list[Market], wanted: str) -> list[Found]:
    if found := list(filter(None, (_called(market, wanted) for market in recent))):
        return found
    his = {doubt.market_id for doubt in doubts.named(ctx.db, ctx.chat_id, wanted)}
    return [Found(market, None) for market in recent if market.id in his]


def named_or_current(
    ctx: Context, name: str | None, kinds: tuple[str, ...] = MATCHES + RACES, ended: bool = False
) -> Found:
    if not name:
        return Found(current_market(ctx), None)
    if not (found := find_market(ctx, name, kinds, ended)):
        raise Refusal(f"I know no match, race, side or runner called {name}.", "/board")
    return found


def ask_selection(ctx: Context, market: Market, among: Sequence[str], slot: str) -> str:
    if len(among) == 1:
        return among[0]
    names = {selection: market.selections.get(selection, selection) for selection in among[:20]}
    return ctx.choose("selection", f"Which {'side' if isinstance(market, Match) else 'runner'}?", names, slot)

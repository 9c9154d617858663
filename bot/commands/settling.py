"""/close and /winner: how a market ended."""

import json
from dataclasses import dataclass

from bot.analysis import ledger
from bot.analysis.ledger import Position
from bot.commands.context import Context, required
from bot.commands.registry import Arguments, Family, command
from bot.commands.steps import markets as finding
from bot.commands.steps.races import still_running
from bot.errors import Refusal
from bot.language.names import key
from bot.language.types import Name, Price
from bot.store import bets, markets, tables
from bot.store.markets import DRAW, MATCHES, Market, Match, Race

VOID, UNLISTED = "void", "?"  # no runner's key is the latter


class Closing(Arguments):
    positional = ("on", "price")
    on: Name | None = None
    price: Price | None = None


@dataclass
class Closed:
    name: str
    selection: str
    price: float
    position: Position | None


@command("close", Family.BETS, "Log the closing price", "/close 2.26", "/close 4.1 on=Alpha")
def close(ctx: Context, args: Closing) -> Closed:
    """Answers with the closing line value of each of your bets: price / close - 1 for a back, and
    1 - price / close for a lay."""
    market, selection = finding.named_or_current(ctx, args.on, ended=True)
    position = ledger.position(ctx.db, ctx.member.id, market)
    if not selection:
        usual = [market.fixture.side] if isinstance(market, Match) else _running(ctx, market)
        selection = finding.ask_selection(ctx, market, (position and position.held) or usual, "on")
    _running(ctx, market, selection)
    name = market.selections[selection]
    price = required(args.price, "price", f"What was the closing price of {name}?")
    ctx.write(tables.markets.Closing, market_id=market.id, selection=selection, price=price)
    ctx.about(market.id)
    return Closed(name, selection, price, ledger.position(ctx.db, ctx.member.id, market))


class Winning(Arguments):
    positional = ("winners",)
    winners: str | None = None
    match: Name | None = None


@dataclass
class Settled:
    market: Market
    winners: list[str]
    corrected: bool
    positions: list[tuple[str, Position]]  # the sender's first
    own: Position | None


@command(
    "winner",
    Family.BETS,
    "Settle a market",
    "/winner Arsenal",
    "/winner draw match=Arsenal v Spurs",
    "/winner Alpha, Beta",
    "/winner void",
)
def winner(ctx: Context, args: Winning) -> Settled:
    """Two or more runners are a dead heat. Commission falls on your net profit on the market. A second
    /winner corrects the first."""
    names = [name.strip()[:200] for name in (args.winners or "").split(",") if key(name)]
    market = _market(ctx, args.match, names)
    winners = _winners(ctx, market, names)
    if market.settlement:
        if sorted(winners) == sorted(market.settlement.winners):
            raise Refusal(f"{market.name} is settled that way already.", "/bets")
        ctx.permit(market.settlement.member_id, "correct that settlement")
    shown = [market.selections.get(each, "A runner not listed") for each in winners]
    ctx.summary = f"/winner {', '.join(shown) or VOID} match={market.name}"
    ctx.write(tables.markets.Settlement, market_id=market.id, winners=json.dumps(winners))
    markets.refresh(ctx.db, market.id)
    ctx.about(market.id)
    (settled,) = markets.by_ids(ctx.db, [market.id])
    bettors = sorted(bets.bettors(ctx.db, market.id), key=lambda member_id: member_id != ctx.member.id)
    positions = {each: held for each in bettors if (held := ledger.position(ctx.db, each, settled))}
    named = [(ctx.name_of(each), held) for each, held in positions.items()]
    return Settled(settled, shown, bool(market.settlement), named, positions.get(ctx.member.id))


def _market(ctx: Context, called: str | None, names: list[str]) -> Market:
    if called:
        return finding.named_or_current(ctx, called, ended=True).market
    if names and key(names[0]) not in (DRAW, VOID) and (found := finding.find_market(ctx, names[0], ended=True)):
        return found.market
    # "Draw" names no market, and a guess could overwrite the last one's result.
    in_hand, owed = finding.market_in_hand(ctx), markets.owed(ctx.db, ctx.chat_id)
    if names and key(names[0]) == DRAW:
        owed = [market for market in owed if market.kind in MATCHES]
    if in_hand and ("market" in ctx.picks or not owed or in_hand.id in (market.id for market in owed)):
        return in_hand
    return finding.which_market(ctx, [*owed, *filter(None, [in_hand])] or finding.recent_markets(ctx))


def _running(ctx: Context, market: Market, *must_include: str) -> list[str]:
    return still_running(ctx, market, *must_include) if isinstance(market, Race) else list(market.selections)


def _winners(ctx: Context, market: Market, names: list[str]) -> list[str]:
    if list(map(key, names)) == [VOID]:
        return []
    running = _running(ctx, market)
    choices = {each: market.selections[each] for each in running} | {VOID: "Void"}
    if isinstance(market, Race):
        choices[UNLISTED] = "A runner not listed"
    winners = []
    for name in names or [""]:
        prompt = f"{name} is not in {market.name}. Who won?" if name else f"Who won {market.name}?"
        found = name and finding.selection_in(ctx, market, name)
        winners.append(found or ctx.choose(f"winner {name}", prompt, choices, "winners"))
    if VOID in winners and VOID not in running:
        return []
    _running(ctx, market, *winners)
    if len(winners) > 1 and (isinstance(market, Match) or len(set(winners)) < len(winners)):
        raise Refusal("A dead heat is between different runners. A match that is level is a draw.", "/winner draw")
    return winners

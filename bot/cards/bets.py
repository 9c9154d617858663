"""The bet log."""

from bot.analysis.ledger import Position, Wager
from bot.cards.card import UNDO, Button, Card, Example, Heading, Style, card, paragraphs
from bot.commands.bets import BetLogged, Hedged, Ledger
from bot.commands.settling import Closed, Settled
from bot.dialogue import Command
from bot.language import figures
from bot.language.figures import money, percent, price
from bot.store.markets import DRAW, Race
from core.market.settlement import Bet
from core.market.value import Side, liability

MOST_WAGERS = 10


def _bet(bet: Bet, name: str, currency: str) -> str:
    return f"{bet.side.title()} {name} {money(bet.stake, currency)} at {price(bet.price)}"


def _wager(wager: Wager, position: Position) -> str:
    logged = wager.logged
    name = position.market.selections.get(logged.selection, logged.label)
    line = f"{logged.side.title()} {name} {money(logged.stake, logged.currency)} at {price(logged.price)}"
    if not wager.bet:
        return f"{line}: void, did not run"
    line += f", cut to {price(wager.bet.price)}" if wager.bet.price != logged.price else ""
    return line if wager.closing_value is None else f"{line}, CLV {wager.closing_value:+z.1%}"


def _wagers(position: Position) -> list[str]:
    earlier = len(position.wagers[:-MOST_WAGERS])
    lines = [_wager(wager, position) for wager in position.wagers[-MOST_WAGERS:]]
    return ([f"{figures.counted(earlier, 'earlier bet')}, then:"] if earlier else []) + lines


def _outcomes(position: Position) -> list[str]:
    """After commission."""
    if position.profit is not None:
        return ["Void" if position.is_void else f"Profit {money(position.profit, position.currency, signed=True)}"]
    names = position.market.selections
    outcomes = position.outcomes
    if len(outcomes) > len(names) and not isinstance(position.market, Race):
        del outcomes[None]  # every selection has a bet on it
    cases = {name: f"If {label} wins" for name, label in names.items()} | {DRAW: "If it is a draw"}
    return [
        f"{cases[name] if name else 'Otherwise'}: {money(profit, position.currency, signed=True)}"
        for name, profit in outcomes.items()
    ]


def _pounds(pence: int | None) -> float | None:
    return None if pence is None else pence / 100


@card.register
def _logged(result: BetLogged, style: Style) -> Card:
    position, logged = result.position, result.wager.logged
    risk = (
        f"Liability {money(liability(logged.stake, logged.price), logged.currency)}, "
        if logged.side == Side.LAY
        else ""
    )
    lines = [
        f"Logged: {_wager(result.wager, position)}",
        f"{risk}{figures.rate(logged.commission)} commission",
    ]
    if logged.chance:
        lines.append(f"Kept with it: your chance of {percent(logged.chance)}")
    held = [Heading(f"{position.market.name}, after commission"), *_outcomes(position)]
    data = {"side": logged.side, "stake": logged.stake / 100, "price": logged.price, "chance": logged.chance}
    return Card(paragraphs(lines, held), [[Button("Hedge", Command("hedge")), UNDO]], data)


@card.register
def _hedged(result: Hedged, style: Style) -> Card:
    position, hedge = result.position, result.hedge
    if not hedge:
        return Card(["You are level already.", *_outcomes(position)], data={"stake": 0})
    bet, currency = hedge.bet, position.currency
    name = position.market.selections[bet.selection]
    wins, loses = (money(profit, currency, signed=True) for profit in (hedge.if_wins, hedge.if_loses))
    lines = [f"To level it: {_bet(bet, name, currency)}"]
    lines += [f"Liability {money(liability(bet.stake, bet.price), currency)}"] if bet.side is Side.LAY else []
    others = "Otherwise" + (", at worst" if len({each.selection for each in position.bets}) > 1 else "")
    lines += [f"If {name} wins: {wins}", f"{others}: {loses}", "Both are after commission."]
    terms = {
        "stake": f"{bet.stake / 100:.2f}",
        "price": repr(bet.price),
        "commission": figures.rate(bet.commission),
    }
    log = Command(bet.side.value, terms | {"?selection": bet.selection, "?once": "yes"})
    data = {
        "side": bet.side,
        "stake": bet.stake / 100,
        "if_wins": hedge.if_wins / 100,
        "if_loses": hedge.if_loses / 100,
    }
    return Card(lines, [[Button("Log this bet", log)]], data)


@card.register
def _closed(result: Closed, style: Style) -> Card:
    position = result.position
    wagers = [each for each in position.wagers if each.logged.selection == result.selection] if position else []
    lines = [_wager(wager, position) for wager in wagers[-3 * MOST_WAGERS :] if position]
    note = "CLV is closing line value: above zero, you beat the close." if lines else "You have no bet on it."
    data = {"closing_values": [wager.closing_value for wager in wagers]}
    return Card([f"{result.name} closed at {price(result.price)}", *lines, note], [[UNDO]], data)


@card.register
def _settled(result: Settled, style: Style) -> Card:
    outcome = "void" if not result.winners else figures.listed(result.winners)
    outcome += (" (dead heat)" if len(result.winners) > 1 else "") + (" (corrected)" if result.corrected else "")
    title = f"{result.market.name}: {outcome}"
    if style.group:
        blocks = [[Heading(f"{name}: {_outcomes(held)[0]}"), *_wagers(held)] for name, held in result.positions]
        lines = paragraphs([title], *blocks)
    else:
        lines = [title, "You had no bet on it."]
        for _, held in result.positions:
            lines = [
                _outcomes(held)[0] + (" after commission" if (held.profit or 0) > 0 else ""),
                title,
                *_wagers(held),
            ]
    profit = next((held.profit for _, held in result.positions), None)
    return Card(lines, [[UNDO]], {"winners": result.winners, "profit": _pounds(profit)})


@card.register
def _ledger(ledger: Ledger, style: Style) -> Card:
    if not ledger.positions:
        return Card(
            ["No bets logged.", "Log one from a card, or like this:", Example("/lay 50 2.06")],
            data={"markets": []},
        )
    unsettled = sum(position.profit is None for position in ledger.positions)
    title = f"Your bets: {figures.counted(unsettled, 'market')} unsettled" if unsettled else "Your bets: all settled"
    blocks = [
        [
            Heading(f"{each.market.name}, {figures.day(each.wagers[0].logged.at, style.zone)}"),
            *_wagers(each),
            *_outcomes(each),
        ]
        for each in ledger.positions
    ]
    data = {"markets": [{"name": each.market.name, "profit": _pounds(each.profit)} for each in ledger.positions]}
    return Card(
        paragraphs([title], *blocks, (["/export has the earlier ones."] if ledger.has_more else [])),
        data=data,
    )

"""A bet that is logged or hedged, the list of bets, and deleting one."""

from bot.analysis.kickoff import kickoff_of
from bot.analysis.ledger import Position
from bot.cards.card import UNDO, Button, Card, Example, Heading, Style, card, paragraphs
from bot.cards.positions import describe_bet, market_name, outcome_lines, position_lines
from bot.commands.bets import BetLogged
from bot.commands.hedge import Hedged
from bot.commands.ledger import BetDeleted, BetsToDelete, Ledger, LedgerPick
from bot.dialogue import CANCEL, Command
from bot.language import figures
from bot.language.figures import money, percent, price
from bot.language.selections import selection_label
from bot.picks import About, Flag, selection_picks
from bot.store.bets import LoggedBet
from bot.store.events import Event
from core.market.selections import MarketType, Selection
from core.market.settlement import Bet, Ending, market_of, net_profit
from core.market.value import Side, liability


def pounds(pence: int | None) -> float | None:
    return None if pence is None else pence / 100


def _payout_lines(position: Position, selection: Selection, *more: Bet) -> list[str]:
    """What the selection's market stands to pay. It is named if there are bets in others, which are left out."""
    market, name = market_of(selection), position.event.name
    if len(position.markets) > 1:
        name += f", {market_name(market).lower()} only"
    return [Heading(f"{name}, after commission"), *outcome_lines(position, market, *more)]


def _dated(event: Event, logged: LoggedBet, style: Style) -> str:
    """The event with the day of its kick-off, or else that of the bet."""
    return f"{event.name}, {figures.day(kickoff_of(event) or logged.at, style.zone)}"


def _liability(bet: Bet, currency: str) -> str:
    return f"Liability {money(liability(bet.stake, bet.price), currency)}"


@card.register
def _logged(result: BetLogged, style: Style) -> Card:
    position, logged = result.position, result.wager.logged
    bet, chance = logged.struck, logged.grounds.chance
    costs = "At a bookmaker, so no commission" if bet.at_bookie else f"{figures.rate(bet.commission)} commission"
    if bet.side is Side.LAY:
        costs = f"{_liability(bet, logged.currency)}, {costs}"
    lines = [f"Logged: {describe_bet(bet, logged.label, logged.currency)}", costs]
    if chance:
        lines.append(f"Kept with your chance, {percent(chance)}")

    hedge = Button("Hedge", Command("hedge", selection_picks(bet.selection)))
    buttons = [UNDO] if position.ending else [hedge, UNDO]
    data = {"side": bet.side, "stake": bet.stake / 100, "price": bet.price, "chance": chance}
    return Card(paragraphs(lines, _payout_lines(position, bet.selection)), [buttons], data)


@card.register
def _hedged(result: Hedged, style: Style) -> Card:
    position, bet, currency = result.position, result.hedge, result.position.currency
    if bet is None:
        payouts = _payout_lines(position, result.selection)
        return Card(paragraphs(["You are level already."], payouts), data={"stake": 0})
    lines = [f"Hedge: {describe_bet(bet, selection_label(bet.selection, position.event.selections), currency)}"]
    if bet.side is Side.LAY:
        lines.append(_liability(bet, currency))
    if bet.price != result.asked_price:
        lines.append(f"The exchange has no {price(result.asked_price)}, so this is the next price.")

    terms = {"stake": f"{bet.stake / 100:.2f}", "price": repr(bet.price), "commission": figures.rate(bet.commission)}
    log = Command(bet.side.value, terms | selection_picks(bet.selection) | {Flag.LOG_ONCE: "yes"})
    data = {"side": bet.side, "stake": bet.stake / 100, "price": bet.price}
    if bet.selection.market_type is MarketType.WINNER:
        hedged = [*position.markets[market_of(bet.selection)], bet]
        data["if_wins"] = net_profit(hedged, Ending([bet.selection.name])) / 100
    return Card(paragraphs(lines, _payout_lines(position, bet.selection, bet)), [[Button("Log this bet", log)]], data)


@card.register
def _ledger(ledger: Ledger, style: Style) -> Card:
    data = {"markets": [{"name": each.event.name, "profit": pounds(each.profit)} for each in ledger.positions]}
    if ledger.name and not ledger.positions:
        return Card([f"You have no bet on {ledger.name}."], data=data)
    if not ledger.positions:
        return Card(["No bets logged.", "Log one from a card, or like this:", Example("/lay 50 2.06")], data=data)

    unsettled = sum(len(each.markets) - len(each.profits) for each in ledger.positions)
    markets = ("over " if ledger.has_more_unsettled else "") + figures.counted(unsettled, "market")
    title = f"Your bets: {markets} unsettled" if unsettled else "Your bets: all settled"
    blocks = []
    for position in ledger.positions:
        first = position.wagers[0].logged
        where = "" if first.member_id == ledger.member_id else ", in a group"
        heading = Heading(_dated(position.event, first, style) + where)
        reminder = ["Settle it in that group."] if where and position.profit is None else []
        blocks.append([heading, *position_lines(position), *reminder])
    earlier = ["For earlier bets, name a team or a race, or send /export."] if ledger.has_more else []
    delete = Button("Delete a bet", Command("choose_bet", {"name": ledger.name} if ledger.name else {}))
    return Card(paragraphs([title], *blocks, earlier), [[delete]], data)


@card.register
def _to_delete(result: BetsToDelete, style: Style) -> Card:
    lines, buttons = [], []
    for number, (logged, event) in enumerate(result.bets, 1):
        numbered = f"{number}. {describe_bet(logged.struck, logged.label, logged.currency)}"
        lines += [numbered, f"    {_dated(event, logged, style)}"]
        buttons.append([Button(numbered, Command("delete_bet", {About.ACTION: str(logged.action_id)}), in_place=True)])
    last_row = [Button(CANCEL.label, Command("cancel"), in_place=True)]
    if result.next_page:
        earlier = {LedgerPick.PAGE: str(result.next_page)} | ({"name": result.name} if result.name else {})
        last_row.insert(0, Button("Earlier bets", Command("choose_bet", earlier), in_place=True))
    return Card(["Delete which bet?", *lines], [*buttons, last_row])


@card.register
def _deleted(result: BetDeleted, style: Style) -> Card:
    logged = result.bet
    return Card([f"Deleted: {describe_bet(logged.struck, logged.label, logged.currency)}"], [[UNDO]])

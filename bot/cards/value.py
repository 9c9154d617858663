"""EV, limit prices and stakes, as every priced card shows them; and /ev and /devig."""

from bot.analysis.value import Staking, Valuation
from bot.analysis.verdict import Verdict
from bot.cards.card import Card, Style, applying, card, paragraphs
from bot.commands.value import FairBook
from bot.language import figures
from core.market.value import Side, fair_price

_KELLY = {1: "Full Kelly", 0.5: "Half Kelly", 0.25: "Quarter Kelly"}


def chance_and_price(name: str, chance: float) -> str:
    return f"{name} {figures.percent(chance)}, fair price {figures.fair(fair_price(chance))}"


def ev_line(worth: Valuation, side: Side, style: Style) -> str:
    bet = f"{side.title()} {style.money(worth.terms.stake)} at {figures.price(worth.price_to(side))}"
    return f"{bet}: EV {style.money(worth.ev[side], signed=True)}"


def verdict_lines(verdict: Verdict, style: Style, both_sides: bool = False) -> list[str]:
    worth = verdict.worth
    lay, back = (ev_line(worth, side, style) for side in (Side.LAY, Side.BACK))
    lines = [lay, f"Liability {style.money(worth.liability)}, {figures.rate(worth.terms.commission)} commission"]
    if worth.ev[Side.BACK] > worth.ev[Side.LAY]:
        lines.insert(0, back)
    elif both_sides:
        lines.append(back)
    lines.append(advice(verdict, both_sides))
    if verdict.staking and verdict.bet:
        lines += staking_lines(verdict.staking, verdict.bet, style)
    return lines + cautions(verdict)


def advice(verdict: Verdict, both_sides: bool = False) -> str:
    lay, back = (verdict.worth.limits[side] for side in (Side.LAY, Side.BACK))
    if verdict.closed:
        return "No bet: the match is under way or over."
    if verdict.unexplained:
        return "No bet: no line-up would justify this price. The market knows something else, or a number is wrong."
    limits = {Side.LAY: lay and f"up to {figures.price(lay)}", Side.BACK: back and f"from {figures.price(back)}"}
    both = f"Limits: {', '.join(f'{side} {limit}' for side, limit in limits.items() if limit)}"
    if not verdict.bet:
        return f"No bet. {both}"
    return both if both_sides else f"Worth {verdict.bet}ing {limits[verdict.bet] or 'at this price only'}"


def staking_lines(staking: Staking, side: Side, style: Style) -> list[str]:
    name = _KELLY.get(staking.fraction, f"{staking.fraction:.2g} Kelly")
    if staking.has_position and staking.amount and round(staking.amount.stake) < 1:
        return [f"{name}: you have enough on already"]
    stake, risked = (f"{share:.2%}" if share >= 0.00005 else "under 0.01%" for share in staking.share)
    lines = [f"{name}: stake {stake} of bank" + (f", liability {risked}" if side is Side.LAY else "")]
    if staking.amount:
        amount = style.money(staking.amount.stake) + (" more" if staking.has_position else "")
        lines.append(
            f"That is {amount}" + (f", liability {style.money(staking.amount.risked)}" if side is Side.LAY else "")
        )
    elif staking.has_position:
        lines.append("That includes what you have on already")
    return lines


def cautions(verdict: Verdict) -> list[str]:
    found = {
        "Fragile: the edge does not survive the range.": verdict.fragile,
        f"This price is {figures.age(verdict.age or 0)} old.": verdict.age,
        "This price is from before the line-up.": verdict.predates_lineup,
        "Kick-off is near: the teams may be out.": verdict.teams_may_be_out,
    }
    return [] if verdict.closed else applying(found)


def verdict_data(verdict: Verdict) -> dict[str, object]:
    worth = verdict.worth
    return {
        "win": worth.chance,
        "fair_price": fair_price(worth.chance),
        "lay_ev": worth.ev[Side.LAY] / 100,
        "back_ev": worth.ev[Side.BACK] / 100,
        "liability": worth.liability / 100,
        "bet": verdict.bet,
        "kelly": verdict.staking.share._asdict() if verdict.staking else None,
    }


@card.register
def _ev(verdict: Verdict, style: Style) -> Card:
    answer = chance_and_price(f"{verdict.bet.title() if verdict.bet else 'No bet'}:", verdict.worth.chance)
    return Card([answer, *verdict_lines(verdict, style, both_sides=True)], data=verdict_data(verdict))


@card.register
def _devig(result: FairBook, style: Style) -> Card:
    chances, margin = result.book
    places = f", {result.places} places" if result.places > 1 else ""
    lines = [
        f"{figures.price(price)} → {figures.percent(chance)}, fair {figures.fair(fair_price(max(chance, 1e-9)))}"
        for price, chance in zip(result.prices, chances, strict=True)
    ]
    short = (
        ["The book is under 100%. That is common on an exchange; elsewhere, a price is missing."]
        if margin < -1e-9
        else []
    )
    heading = [f"Margin {margin:z.2%} ({result.method}{places})"]
    return Card(paragraphs([*heading, *lines], short), data={"margin": margin, "chances": chances})

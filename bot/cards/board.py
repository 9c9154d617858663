"""The board, a member's own numbers, and the table."""

from bot.analysis.cases import Stance
from bot.analysis.pricing import Gap, MatchView
from bot.analysis.verdict import Verdict
from bot.cards.card import Button, Card, Example, Heading, Style, card, paragraphs, rows
from bot.cards.news import chance_out, fixture_line, headline, price_line
from bot.cards.value import advice, cautions, chance_and_price, ev_line
from bot.commands.board import Board, MyNumbers, Table, Views
from bot.dialogue import Command
from bot.language import figures
from bot.language.figures import percent
from core.market.value import Side

MOST_VIEWS = 150  # in all; past this the board would run to several messages
MOST_BUTTONS = 24
_NEEDS = {
    Gap.TEAM: "his team",
    Gap.PRICE: "a price",
    Gap.EFFECT: "his impact",
    Gap.SMALLER_IMPACT: "a smaller impact",
    Gap.PRICE_BEFORE: "the price before the news",
}


@card.register
def _board(board: Board, style: Style) -> Card:
    if not board.matches:
        return Card(
            [
                "Nothing is open.",
                "Start with a report, or try /demo.",
                Example("/news saka out source=clubwatch"),
            ]
        )
    live = [held for view, _ in board.matches for held in view.stances if not held.doubt.was]
    in_full = sum(len(views.posteriors) for views in board.views.values()) <= MOST_VIEWS or len(board.matches) == 1
    blocks = [
        [
            Heading(fixture_line(view, style) if view.match else "Match not known"),
            *(line for held in view.stances for line in _doubt(board, view, held, in_full)),
            *_verdict(view, verdict, style),
        ]
        for view, verdict in board.matches
    ]
    bets = sum(bool(verdict and verdict.bet) for _, verdict in board.matches)
    worth = figures.counted(bets, "bet") if bets else "nothing"
    title = f"{figures.counted(len(live), 'doubt')} open, {worth} worth taking"
    whose = [f"For {board.names[board.viewer_id]}."] if style.group else []
    notes = [f"{board.unlisted} more are not shown."] if board.unlisted else []
    notes += ["For each member's view of a match, send /board PLAYER."] if not in_full else []
    notes += ["Tap a player to log a report."] if live else []
    buttons = rows(
        [Button(held.doubt.name, Command("news", {"?doubt": str(held.doubt.id)})) for held in live[:MOST_BUTTONS]],
        3,
    )
    buttons += [[Button("My numbers", Command("my numbers"))]] if style.group and bool(live) else []
    data = {"doubts": [{"player": held.doubt.name, "posterior": held.posterior} for held in live]}
    return Card(paragraphs([title, *whose], *blocks, notes), buttons, data, priced=any(v for _, v in board.matches))


def _doubt(board: Board, view: MatchView, held: Stance, in_full: bool) -> list[str]:
    remarks = []
    if not held.doubt.was:
        remarks.append(figures.counted(len(held.case.testimony), "report"))
        if held.prior_of != board.viewer_id:
            remarks.append(f"{board.names[held.prior_of]}'s prior" if held.prior_of else "default prior")
    if (gap := view.gaps.get(held.doubt.id)) and not held.doubt.was:
        remarks.append(f"needs {_NEEDS[gap]}")
    views = board.views.get(held.doubt.id)
    lines = [chance_out(held) + (f" ({', '.join(remarks)})" if remarks else "")]
    return lines + (_views(views, in_full) if views and len(views.posteriors) > 1 else [])


def _views(views: Views, in_full: bool) -> list[str]:
    low, high = views.posteriors[0][0], views.posteriors[-1][0]
    summary = f"  Median {percent(views.median)}, range {percent(low)} to {percent(high)}"
    if not in_full:
        return [f"{summary}, of {len(views.posteriors)}"]
    each = [f"{name} {percent(chance)}" for chance, name in views.posteriors]
    return [summary, *(f"  {', '.join(row)}" for row in rows(each, 25))]


def _verdict(view: MatchView, verdict: Verdict | None, style: Style) -> list[str]:
    if not view.match:
        return []
    demo = ["Demo match, with made-up figures."] if view.match.kind == "demo" else []
    if not verdict:
        return ([price_line(view.match, view.price)] if view.price else []) + demo
    lines = [chance_and_price(view.match.side_name, verdict.worth.chance)]
    if verdict.bet:
        lines += [ev_line(verdict.worth, verdict.bet, style), advice(verdict)]
    elif verdict.unexplained or verdict.closed:
        lines.append(advice(verdict))
    else:
        lines.append(f"No bet at {figures.price(verdict.worth.price.lay)}")
    return lines + cautions(verdict) + demo


@card.register
def _my_numbers(result: MyNumbers, style: Style) -> Card:
    if isinstance(result.of, Board):
        lines = [chance_out(held) for view, _ in result.of.matches for held in view.stances if not held.doubt.was]
        return Card(lines or ["Nothing is open."], popup=True)
    brief = result.of
    if not brief.focus:
        return Card(["That doubt is void."], popup=True)
    lines = [headline(brief.focus)]
    if (verdict := brief.verdict) and brief.view.match:
        lines.append(chance_and_price(brief.view.match.side_name, verdict.worth.chance))
        lines.append(ev_line(verdict.worth, verdict.bet or Side.LAY, style))
        lines.append(advice(verdict) if verdict.bet else "No bet")
        lines += [f"Price {figures.age(verdict.age)} old"] if verdict.age else []
    if brief.focus.prior_of != result.member_id:
        whose = brief.names.get(brief.focus.prior_of or 0)
        lines.append(f"On {whose}'s prior" if whose else "On your default prior")
    return Card(lines, popup=True)


@card.register
def _table(table: Table, style: Style) -> Card:
    if not table.places:
        return Card(["No scores yet.", "Give a doubt your own /prior before its /result, and you are in the table."])
    lines = [
        f"{rank}. {name} {brier:.3f} ({figures.counted(doubts, 'doubt')})"
        for rank, (brier, doubts, name) in enumerate(table.places, start=1)
    ]
    note = "Brier scores: 0 is perfect, and always saying 50% scores 0.250. A few doubts prove little."
    data = {"table": [place._asdict() for place in table.places]}
    return Card(paragraphs([f"{table.places[0].name} leads", *lines], [note]), data=data)

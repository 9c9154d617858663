"""Inline queries: a card to drop into any chat. Nothing is stored."""

from bot.analysis.evidence import load_evidence
from bot.analysis.pricing import is_slow_to_price, priced_matches, unassigned
from bot.cards.card import Card
from bot.cards.news import news_card
from bot.commands.context import Context
from bot.commands.lookups.doubts import open_doubts
from bot.commands.lookups.matches import match_by_id
from bot.commands.options import StakeOptions
from bot.commands.priced_news import from_view
from bot.commands.registry import COMMANDS
from bot.dialogue import Command, Question
from bot.dispatch.dispatcher import Dispatcher, run_command, style_of
from bot.errors import Refusal
from bot.language.names import key, visible
from bot.request import Request
from bot.store import chats
from bot.store.chats import Member
from bot.store.doubts import Doubt
from bot.store.statements import Db

MOST_RESULTS = 10


class InlineContext(Context):
    can_wait = False  # Telegram gives an inline query no time for slow work


def inline_cards(dispatcher: Dispatcher, request: Request) -> list[Card]:
    """Numbers go to the calculator, and anything else is looked for among the sender's private doubts."""
    db, text = dispatcher.db, visible(request.text)
    member = chats.find_member(db, request.person, request.person) or Member(0, 0, request.person, request.name)
    # The card is for other eyes, so it is made as for a group, where no bank shows.
    ctx = InlineContext(db, member, False, dispatcher.clock(), request, dispatcher.database, {}, request.at, request.at)
    if "=" in text:
        try:
            calculated = run_command(ctx, Command("bayes", COMMANDS["bayes"].arguments.read(text)))
        except Question as question:
            raise Refusal(f"Add {question.slots[0]}=") from None
        return [calculated] if calculated else []
    matching = [doubt for doubt in open_doubts(ctx) if key(text) in doubt.key]
    listed = _quick_to_price(db, matching[:MOST_RESULTS])
    matches = filter(None, (match_by_id(ctx, event_id) for event_id in {doubt.event_id for doubt in listed}))
    views = {view.match.id: view for view in priced_matches(ctx, list(matches)) if view.match}
    found = []
    for doubt in listed:
        view = views.get(doubt.event_id or 0) or unassigned(ctx, load_evidence(ctx, [doubt]))
        priced = from_view(ctx, view, doubt, StakeOptions(), for_others=True)
        priced.needed = None
        shown = news_card(priced, style_of(ctx))
        shown.lines.append(f"As of {style_of(ctx).moment(ctx.now)}.")
        found.append(shown)
    if not found:
        raise Refusal("Type one of your doubts, or prior=25 hit=90 false=20")
    return found


def _quick_to_price(db: Db, doubts: list[Doubt]) -> list[Doubt]:
    """The first, and as many more as can be priced while others wait. Typing more of a name brings up the rest."""
    while len(doubts) > 1 and is_slow_to_price(db, [doubt.event_id for doubt in doubts if doubt.event_id]):
        doubts = doubts[: len(doubts) // 2]
    return doubts

"""The result behind every card that prices a match."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.analysis.advice import MatchAdvice, advise
from bot.analysis.effects import MissingInput, PricedDoubt
from bot.analysis.evidence import DoubtView, load_evidence
from bot.analysis.holdings import HeldBet, bet_against_news
from bot.analysis.match_view import MatchView
from bot.analysis.pricing import priced_matches, unassigned
from bot.analysis.value import Terms, terms
from bot.analysis.viewer import Viewer
from bot.commands.context import Context
from bot.commands.lookups.matches import open_matches
from bot.commands.options import DoubtOptions, StakeOptions
from bot.commands.writes.alerts import note_advised
from bot.commands.writes.doubts import AssignedDoubt
from bot.commands.writes.reports import RecordedReport
from bot.store import chats
from bot.store.doubts import Doubt
from bot.store.events import Match
from core.market.selections import Selection

MOST_MATCHES_OFFERED = 6


class Needed(NamedTuple):
    """The one thing that the card asks for next."""

    input: MissingInput
    doubt: Doubt


@dataclass
class PricedNews:
    view: MatchView
    focus: DoubtView | None  # the doubt that the card is about
    options: StakeOptions
    now: float
    advice: MatchAdvice | None = None  # None where there can be no EV yet
    needed: Needed | None = None
    matches_offered: list[Match] = field(default_factory=list)  # for the question of his team
    implied: float | None = None  # the chance of absence that a moved price stands for
    bet_at_risk: HeldBet | None = None  # one of the member's that new word goes against
    names: dict[int, str] = field(default_factory=dict)  # of the members whose numbers these are, in a group
    stored: bool = True  # False for the calculator
    # What this command did.
    heard: RecordedReport | None = None
    quoted: list[Selection] = field(default_factory=list)  # what it gave a price for
    late_prior: bool = False
    follows_another: bool = False

    @property
    def priced_doubt(self) -> PricedDoubt | None:
        return next((doubt for doubt in self.view.priced_doubts if doubt.view is self.focus), None)

    @property
    def win_chance(self) -> float | None:
        """The priced side's, where it can be shown."""
        if self.advice:
            return self.advice.side.priced.chance
        return self.view.chance_of(self.view.side) if self.priced_doubt else None

    @property
    def effect_looks_reversed(self) -> bool:
        """A team that does better without its own player more often means `with` and `without` were swapped."""
        doubt = self.priced_doubt
        return doubt is not None and doubt.view.doubt.team == doubt.team and doubt.points_lost(doubt.team, 0.5) < 0


def match_terms(viewer: Viewer, match: Match | None, options: StakeOptions) -> Terms:
    return terms(viewer, options.stake, options.commission, demo=match is not None and match.kind == "demo")


def priced_news(
    ctx: Context,
    match: Match | None,
    doubt: Doubt | None,
    options: StakeOptions | None = None,
    for_others: bool = False,
) -> PricedNews:
    """A card `for_others` says nothing of the member's own bets."""
    if match:
        (view,) = priced_matches(ctx, [match])
    else:
        view = unassigned(ctx, load_evidence(ctx, [doubt] if doubt else []))
    priced = from_view(ctx, view, doubt, options or StakeOptions(), for_others)
    ctx.about(match.id if match else None, priced.focus.doubt.id if priced.focus else None)
    return priced


def from_view(
    ctx: Context, view: MatchView, doubt: Doubt | None, options: StakeOptions, for_others: bool = False
) -> PricedNews:
    """For a match that has been priced already. With no doubt given, the card is about the one last touched."""
    return follow_up(ctx, assess(ctx, view, doubt, options, for_others), for_others)


def assess(
    viewer: Viewer, view: MatchView, doubt: Doubt | None, options: StakeOptions, for_others: bool = False
) -> PricedNews:
    """The part that only reads, and so can be done in a worker."""
    focus = _focus(view, doubt)
    priced = PricedNews(view, focus, options, viewer.now)
    if focus is None:
        return priced

    advice = (
        advise(viewer, view, match_terms(viewer, view.match, options), with_bets=not for_others)
        if view.priced_doubts
        else None
    )
    priced.needed = _needed(view, focus, advice)
    if advice:
        priced.bet_at_risk = bet_against_news(advice.position, view)
    if not priced.needed or (priced.needed.doubt.id != focus.doubt.id and not view.assumes_unmoved):
        priced.advice = advice
        priced.implied = _implied_absence(priced)

    if not viewer.private:
        owners = {owner for each in view.priced_doubts for owner in each.owners}
        priced.names = chats.names(viewer.db, owners | {focus.prior_of} if focus.prior_of else owners)
    return priced


def follow_up(ctx: Context, priced: PricedNews, for_others: bool = False) -> PricedNews:
    """Offer answers to the card's question, and note that it advises a bet."""
    if priced.needed:
        _offer_matches(ctx, priced, priced.needed)
    if priced.advice and priced.advice.best and not for_others:
        note_advised(ctx, priced.view)
    return priced


def priced_news_after(ctx: Context, assigned: AssignedDoubt, args: DoubtOptions, late_prior: bool) -> PricedNews:
    """For a command that opened or added to a doubt."""
    priced = priced_news(ctx, assigned.match, assigned.doubt, args)
    priced.late_prior = late_prior
    priced.follows_another = assigned.follows_another
    return priced


def _focus(view: MatchView, doubt: Doubt | None) -> DoubtView | None:
    for each in view.doubt_views:
        if doubt and each.doubt.id == doubt.id:
            return each
    return max(view.doubt_views, key=lambda each: (not each.doubt.was, each.doubt.touched_at), default=None)


def _needed(view: MatchView, focus: DoubtView, advice: MatchAdvice | None) -> Needed | None:
    """Every reported doubt's effect comes before the price before the news, which may then not be worth asking."""
    too_big = [each for each in view.doubt_views if view.missing.get(each.doubt.id) is MissingInput.SMALLER_IMPACT]
    for each in (focus, *view.unpriced_news, *too_big):
        if each.doubt.id in view.missing and not each.doubt.was:
            return Needed(view.missing[each.doubt.id], each.doubt)
    if advice and advice.needs_price_before and view.news:
        first = next(each for each in view.doubt_views if each.doubt.id == view.news.doubt_id)
        return Needed(MissingInput.PRICE_BEFORE, first.doubt)
    return None


def _offer_matches(ctx: Context, priced: PricedNews, needed: Needed) -> None:
    """A player in no named match may be in one of the open ones. With none open, a price is all that is lacking."""
    match = priced.view.match
    if match and match.teams:
        if needed.input is MissingInput.TEAM:
            priced.matches_offered = [match]
    elif needed.input in (MissingInput.TEAM, MissingInput.PRICE):
        soonest_first = sorted(open_matches(ctx), key=lambda each: each.live_until)
        priced.matches_offered = soonest_first[:MOST_MATCHES_OFFERED]
        if not priced.matches_offered:
            priced.needed = needed._replace(input=MissingInput.PRICE)


def _implied_absence(priced: PricedNews) -> float | None:
    """Only once the price has moved, and where that can be put down to this player."""
    view, doubt = priced.view, priced.priced_doubt
    if doubt is None or doubt.view.doubt.was or view.model is None or view.news is None:
        return None
    if view.news.starts.keys() != {doubt.view.doubt.id}:
        return None
    estimate = next(each for each in view.model.estimates.values() if doubt in each.doubts)
    selection = Selection(estimate.team)
    prices = view.history(selection).market
    if not prices:
        return None
    start = view.priced(selection).anchor or prices[0]
    if start.middle == prices[-1].middle:
        return None
    return estimate.implied_absence(doubt, prices[-1].chance)

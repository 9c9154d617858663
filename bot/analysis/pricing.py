"""The one path from what is stored to a priced match, as one member sees it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import median

from bot.analysis import baselines, match_model
from bot.analysis.effects import MissingInput, PricedDoubt, own_view, price_doubt
from bot.analysis.evidence import DoubtEvidence, DoubtView, load_evidence, view_doubt
from bot.analysis.fresh_news import FreshNews, every_report, fresh_news
from bot.analysis.kickoff import LINEUPS_OUT
from bot.analysis.match_model import MatchModel
from bot.analysis.match_view import MatchView
from bot.analysis.price_history import HEAD_START, PriceHistory, load_histories
from bot.analysis.selections import cautious_anchor, way_of
from bot.analysis.viewer import Viewer
from bot.store import doubts, reports, squads
from bot.store.events import Match
from bot.store.prices import Price
from bot.store.statements import Db
from core.football.expectancy import from_win_chance
from core.market.selections import DRAW, OTHER_TEAM, MarketType, Selection

ADVISABLE_MARKETS = (MarketType.WINNER, MarketType.DRAW_NO_BET, MarketType.HANDICAP)
# Each of these is up to about 10 ms of pricing.
QUICK_LINEUPS = 2**12
QUICK_REPORTS = 400


def priced_matches(
    viewer: Viewer,
    matches: Sequence[Match],
    market_types: Iterable[MarketType] = ADVISABLE_MARKETS,
    on_median_prior: bool = False,
) -> list[MatchView]:
    """`market_types` are those for which the feed's prices are read. A group's alerts are on its median prior."""
    live = [doubt for doubt in doubts.in_events(viewer.db, (match.id for match in matches)) if doubt.was != "void"]
    evidence = load_evidence(viewer, live)
    with_lineups = squads.with_lineups(viewer.db, [match.id for match in matches])
    views = []
    for match in matches:
        its_evidence = [each for each in evidence if each.doubt.event_id == match.id]
        view = _match_view(viewer, match, _doubt_views(viewer, its_evidence, on_median_prior))
        view.lineup_is_out = match.id in with_lineups or any(each.doubt.was for each in its_evidence)
        reported = [doubt.view for doubt in view.priced_doubts]
        view.news = every_report(reported) if view.own_team else fresh_news(viewer, reported)
        since = view.news.published - HEAD_START if view.news else viewer.now
        view.histories = load_histories(viewer.db, match.id, since, market_types)
        _build_model(view, viewer.now)
        views.append(view)
    return views


def is_slow_to_price(db: Db, match_ids: Sequence[int]) -> bool:
    """Whether pricing these matches together would keep other chats waiting."""
    found = doubts.in_events(db, match_ids)
    lineups = sum(2**count for count in Counter(doubt.event_id for doubt in found).values())
    return lineups > QUICK_LINEUPS or reports.has_more(db, (doubt.id for doubt in found), than=QUICK_REPORTS)


def team_chance(viewer: Viewer, match: Match, team: str) -> float | None:
    """What the market gives a team now: by its own price, or roughly by its opponents'."""
    histories = load_histories(viewer.db, match.id, viewer.now, [MarketType.WINNER])
    for priced_team in (team, OTHER_TEAM[team]):
        history = histories.get(Selection(priced_team))
        if history and history.current:
            chance = history.current.chance
            return chance if priced_team == team else from_win_chance(priced_team, chance).chance(Selection(team))
    return None


def unassigned(viewer: Viewer, evidence: Sequence[DoubtEvidence]) -> MatchView:
    """Doubts whose match is not known yet."""
    missing = {each.doubt.id: MissingInput.TEAM for each in evidence}
    return MatchView(None, _doubt_views(viewer, evidence), missing=missing)


def priced_example(
    viewer: Viewer, match: Match, evidence: DoubtEvidence, price: Price | None, before: float | None
) -> MatchView:
    """The calculator's match, of which nothing is stored. An impact is measured from `before`, and nothing else."""
    view = _with_effects(viewer, match, _doubt_views(viewer, [evidence]), match.fixture.side)
    starts = {evidence.doubt.id: view.doubt_views[0].prior}
    view.news = FreshNews(viewer.now, evidence.doubt.id, starts)
    if price:
        view.histories = {view.side: PriceHistory([price])}
    if before:
        view.baselines = baselines.at_current_prices({view.side: PriceHistory([Price(before, before)])})
    _solve(view)
    return view


def _doubt_views(viewer: Viewer, evidence: Sequence[DoubtEvidence], on_median_prior: bool = False) -> list[DoubtView]:
    default = viewer.settings.prior
    if on_median_prior:
        evidence = [_on_median_prior(each, viewer.member.id) for each in evidence]
    return [view_doubt(each, viewer.member.id, default) for each in evidence]


def _on_median_prior(evidence: DoubtEvidence, member_id: int) -> DoubtEvidence:
    if not evidence.priors:
        return evidence
    return replace(evidence, priors={member_id: median(evidence.priors.values())})


def _match_view(viewer: Viewer, match: Match, doubt_views: list[DoubtView]) -> MatchView:
    """Chances given for a player of the other team are an own view too, once that team has a price of its own."""
    view = _with_effects(viewer, match, doubt_views, match.fixture.side)
    other_team = OTHER_TEAM[match.fixture.side]
    its_doubts = [doubt for doubt in view.priced_doubts if doubt.view.doubt.team == other_team]
    if view.own_team or not any(doubt.effect.with_him for doubt in its_doubts):
        return view
    of_other = _with_effects(viewer, match, doubt_views, other_team)
    history = load_histories(viewer.db, match.id, viewer.now, [MarketType.WINNER]).get(Selection(other_team))
    return of_other if of_other.own_team and history and history.current else view


def _with_effects(viewer: Viewer, match: Match, doubt_views: list[DoubtView], own_team: str) -> MatchView:
    view = MatchView(match, doubt_views)
    for doubt_view in doubt_views:
        priced = price_doubt(doubt_view, match, viewer.member.id, own_team)
        if isinstance(priced, MissingInput):
            view.missing[doubt_view.doubt.id] = priced
        else:
            view.priced_doubts.append(priced)
    if own_view(view.priced_doubts) is not None:
        view.own_team = Selection(own_team)
    return view


def _build_model(view: MatchView, now: float) -> None:
    """Find what the news is measured from, and solve the match from there."""
    news = view.news
    if news:
        view.baselines = baselines.before_news(view.histories, news)
    if news and view.side not in view.baselines and not view.own_team:
        if _is_too_late_to_bet(view, now):  # so it is not worth a question
            view.baselines = baselines.before_news(view.histories, news, lead=0)
            if view.side not in view.baselines:
                view.news = None
        else:
            view.baselines = baselines.as_if_unmoved(view.histories, news)
            view.assumes_unmoved = True
    if view.news is None:
        view.baselines = baselines.at_current_prices(view.histories)
    _solve(view)


def _is_too_late_to_bet(view: MatchView, now: float) -> bool:
    assert view.match
    kickoff = view.match.fixture.kickoff
    return view.lineup_is_out or (kickoff is not None and kickoff - now <= LINEUPS_OUT)


def _solve(view: MatchView) -> None:
    try:
        view.model = _model(view)
    except ValueError:  # a team has not that much to lose
        heaviest = max(view.priced_doubts, key=lambda doubt: _share_lost(view, doubt))
        view.missing[heaviest.view.doubt.id] = MissingInput.SMALLER_IMPACT
    if view.price is None:
        for doubt_view in view.doubt_views:
            if view.missing.get(doubt_view.doubt.id) is not MissingInput.TEAM:
                view.missing[doubt_view.doubt.id] = MissingInput.PRICE


def _share_lost(view: MatchView, doubt: PricedDoubt) -> float:
    """Roughly how much of his team's chance a player's absence takes."""
    side_chance = view.price.chance if view.price else 0.5
    chance = side_chance if doubt.team == view.side.name else 1 - side_chance
    return abs(doubt.points_lost(doubt.team, chance)) / chance


def _model(view: MatchView) -> MatchModel | None:
    side = view.side.name
    starts = view.news.starts if view.news else {}
    full_strength = own_view(view.priced_doubts)
    if view.own_team and full_strength is not None:
        draw_share = _draw_share(view, view.own_team)
        return match_model.from_own_view(view.own_team.name, full_strength, draw_share, view.priced_doubts, starts)

    baseline = view.baselines.get(view.side)
    if baseline is None:
        return None
    # Which anchor is the cautious one depends on the way of the news, which a first solve gives.
    draw_share = _draw_share(view, view.side)
    model = match_model.from_market(side, baseline.before.chance, draw_share, view.priced_doubts, starts)
    before, after = model.chances(view.side)
    anchor = cautious_anchor(baseline, way_of(after - before))
    if anchor.chance == baseline.before.chance:
        return model
    return match_model.from_market(side, anchor.chance, draw_share, view.priced_doubts, starts)


def _draw_share(view: MatchView, team: Selection) -> float | None:
    """The draw's share of the team not winning, where all three prices have been given."""
    prices = []
    for selection in (Selection(DRAW), Selection(OTHER_TEAM[team.name])):
        baseline = view.baselines.get(selection)
        prices.append(baseline.before if baseline else view.history(selection).current)
    draw, other_team = prices
    if draw and other_team:
        return draw.chance / (draw.chance + other_team.chance)
    own = view.history(team).current
    return own.draw_share if own else None

"""/board, and the "My numbers" pop-up."""

from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from bot.analysis.advice import Advice
from bot.analysis.evidence import DoubtView, load_evidence
from bot.analysis.offloading import in_worker_if
from bot.analysis.pricing import is_slow_to_price, priced_matches, unassigned
from bot.analysis.racing import RaceView
from bot.analysis.viewer import Viewer
from bot.commands.context import Context
from bot.commands.lookups.doubts import doubt_on_record, open_doubts, picked_doubt
from bot.commands.lookups.matches import match_by_id, recent_matches
from bot.commands.lookups.races import days_races
from bot.commands.options import StakeOptions
from bot.commands.priced_news import PricedNews, assess, follow_up, priced_news
from bot.commands.registry import Arguments, Family, command
from bot.language.types import Name
from bot.store import chats, events
from bot.store.doubts import Doubt
from bot.store.events import NAMED, Match

MOST_MATCHES = 20


class MemberPosteriors(NamedTuple):
    """On one doubt, those of the members who have a prior of their own, lowest first."""

    posteriors: list[tuple[float, str]]
    median: float


@dataclass
class Board:
    matches: list[PricedNews]
    races: list[RaceView]  # those with value first
    unlisted: int
    posteriors: dict[int, MemberPosteriors]  # by doubt, in a group
    names: dict[int, str]
    viewer_id: int

    @property
    def live(self) -> list[DoubtView]:
        return [view for priced in self.matches for view in priced.view.doubt_views if not view.doubt.was]

    @property
    def bets(self) -> list[Advice]:
        """The best advised bet in each match that has one."""
        return [priced.advice.best for priced in self.matches if priced.advice and priced.advice.best]


class BoardArgs(StakeOptions):
    positional = ("player",)
    player: Name | None = None


@command("board", Family.NEWS, "Open matches, doubts and races", "/board", "/board saka", in_menu=True)
def board(ctx: Context, args: BoardArgs) -> Board:
    """Each doubt's chance and each match's verdict, with buttons to log a report, and then the day's races.
    In a group it adds the members' own posteriors. Name a player for his match alone."""
    if args.player:
        doubts = [doubt_on_record(ctx, args.player)]
        matches = _with_matches_of(ctx, doubts, [])
    else:
        doubts = open_doubts(ctx)
        matches = _with_matches_of(ctx, doubts, recent_matches(ctx, NAMED, ctx.at))
    shown = tuple(match.id for match in matches[:MOST_MATCHES])
    assessed = in_worker_if(is_slow_to_price(ctx.db, shown), _assess_matches, ctx, shown, args)
    without_match = [doubt for doubt in doubts if not doubt.event_id]
    if without_match:
        view = unassigned(ctx, load_evidence(ctx, without_match[:MOST_MATCHES]))
        assessed = [*assessed, assess(ctx, view, None, args)]

    views = [each for priced in assessed for each in priced.view.doubt_views]
    shared = [] if ctx.private else [each for each in views if not each.doubt.was]
    members = {member for each in shared for member in (*each.evidence.priors, *each.evidence.effects)}
    names = chats.names(ctx.db, members | {ctx.member.id})
    return Board(
        [follow_up(ctx, priced) for priced in assessed],
        [] if args.player else days_races(ctx, args),
        len(matches[MOST_MATCHES:]) + len(without_match[MOST_MATCHES:]),
        {each.doubt.id: _member_posteriors(each, names) for each in shared if each.evidence.priors},
        names,
        ctx.member.id,
    )


def _assess_matches(viewer: Viewer, match_ids: tuple[int, ...], costs: StakeOptions) -> list[PricedNews]:
    by_id = {event.id: event for event in events.by_ids(viewer.db, match_ids) if isinstance(event, Match)}
    views = priced_matches(viewer, [by_id[match_id] for match_id in match_ids])
    return [assess(viewer, view, None, costs) for view in views]


def _with_matches_of(ctx: Context, doubts: list[Doubt], matches: list[Match]) -> list[Match]:
    """Soonest first. Those with no kick-off follow, with the latest news first."""
    missing = {doubt.event_id for doubt in doubts if doubt.event_id} - {match.id for match in matches}
    found = [*matches, *(event for event in events.by_ids(ctx.db, missing) if isinstance(event, Match))]
    timed = [match for match in found if match.fixture.kickoff]
    untimed = [match for match in found if not match.fixture.kickoff]
    timed.sort(key=lambda match: (match.fixture.kickoff, match.id))
    untimed.sort(key=lambda match: match.live_until, reverse=True)
    return timed + untimed


def _member_posteriors(view: DoubtView, names: dict[int, str]) -> MemberPosteriors:
    evidence = view.evidence
    posteriors = sorted((evidence.weighed.posterior(prior), names[member]) for member, prior in evidence.priors.items())
    return MemberPosteriors(posteriors, median(chance for chance, _ in posteriors))


@dataclass
class MyNumbers:
    of: PricedNews | Board
    member_id: int


@command("my numbers")
def my_numbers(ctx: Context, args: Arguments) -> MyNumbers:
    doubt = picked_doubt(ctx)
    if doubt:
        return MyNumbers(priced_news(ctx, match_by_id(ctx, doubt.event_id), doubt), ctx.member.id)
    return MyNumbers(board(ctx, BoardArgs()), ctx.member.id)

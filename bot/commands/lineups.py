"""/lineup: an official XI settles a team's doubts, and a predicted one is a report on each."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot import limits
from bot.commands.context import Context
from bot.commands.lookups import lineups
from bot.commands.lookups.lineups import LineupFinding
from bot.commands.lookups.players import known_players
from bot.commands.lookups.posts import attribution_of_post, post_text
from bot.commands.lookups.reports import confirm_if_old, post_published
from bot.commands.lookups.results import confirm_if_early
from bot.commands.lookups.teams import meant_team
from bot.commands.options import RateOptions
from bot.commands.priced_news import PricedNews
from bot.commands.registry import Family, command
from bot.commands.reporting import NewReport, PricedMatches, report_and_price
from bot.commands.writes.doubts import AssignedDoubt, assign_match, touch
from bot.commands.writes.results import NewResult, SourceScore, record_lineup, record_results
from bot.commands.writes.squads import remember_squad
from bot.errors import Refusal
from bot.language import clubs
from bot.language.figures import listed, word
from bot.language.lineups import TeamSheet, read_sheets
from bot.language.names import visible
from bot.language.players import Roster
from bot.language.posts.words import split_words
from bot.language.types import Name
from bot.picks import Pick
from bot.store.events import Match

MOST_SUBSTITUTES = 15
_KINDS = {"official": "Official line-up", "forecast": "A prediction"}


class LineupPick(Pick):
    KIND = "?line-up kind"


class LineupArgs(RateOptions):
    positional = ("text",)
    text: str | None = None
    team: Name | None = None
    source: Name | None = None

    @classmethod
    def read_words(cls, words: str, options: Mapping[str, str]) -> dict[str, str]:
        return {"text": words}


@dataclass
class TeamLineup:
    team: str
    match: Match | None
    sheet: TeamSheet
    findings: list[LineupFinding]  # of the doubts that were open
    contradictions: list[LineupFinding]  # of those that were settled the other way
    scores: dict[int, list[SourceScore]] = field(default_factory=dict)  # by doubt


@dataclass
class Lineups:
    teams: list[TeamLineup]
    is_official: bool
    priced: PricedNews | PricedMatches | None = None  # for a prediction that was a report on any doubt


@command(
    "lineup",
    Family.OUTCOMES,
    "Settle a team's doubts from its XI",
    "/lineup Arsenal: Raya; Timber, Saliba, Gabriel, Calafiori; Zubimendi, Rice, Eze; Saka, Havertz, Trossard",
    in_menu=True,
)
def lineup(ctx: Context, args: LineupArgs) -> Lineups:
    """Paste the XI, with any substitutes after "Subs:". It settles each of that team's doubts, scores the
    sources, and teaches me the squad. Nobody is settled as out unless I read eleven starters. With source=, it is
    that source's prediction, and a report on each doubt. team= says whose it is."""
    teams, is_official = _read_teams(ctx, args)
    ctx.summary = f"/lineup {listed([each.team for each in teams])}"
    result = Lineups(teams, is_official)
    if is_official:
        _settle(ctx, teams)
    else:
        result.priced = _report(ctx, teams, args)
    for each in teams:
        names = [*each.sheet.starters, *each.sheet.substitutes[:MOST_SUBSTITUTES]]
        # In a sheet that is short of names, several may have run together.
        remember_squad(ctx, [one.name for one in names if each.sheet.is_full or one.name.count(" ") < 2], each.team)
    return result


def _read_teams(ctx: Context, args: LineupArgs) -> tuple[list[TeamLineup], bool]:
    text = visible(post_text(ctx, args.text, "Send the line-up, with commas between the names."))
    players = known_players(ctx, {each.folded for each in split_words(text)})
    recent = lineups.recent_matches(ctx)
    playing = [team for match in recent for team in match.teams.values()]
    playing_clubs = set(map(clubs.club_key, playing))
    sheets = read_sheets(text, lambda name: clubs.is_listed(name) or clubs.club_key(name) in playing_clubs, players)
    sheets = [sheet for sheet in sheets if sheet.looks_like_a_lineup] or sheets[:1]
    if not sheets:
        raise Refusal("I found no names there. Give the starters, with commas between them.")
    if len(sheets) > limits.LINEUPS_IN_A_MESSAGE or (args.team and len(sheets) > 1):
        raise Refusal("Send those line-ups one team at a time, each with its team's name before a colon.")
    for sheet in sheets:
        lineups.check_size(sheet)

    is_official = _is_official(ctx, args, sheets)
    roster = Roster(players)
    names = [lineups.team_of(ctx, sheet, args.team, roster, recent) for sheet in sheets]
    if len({clubs.club_key(name) for name in names}) < len(names):
        raise Refusal("That has two line-ups for one team. Send one.", example="")
    if not is_official:
        confirm_if_old(ctx, names)
    names = [meant_team(ctx, name, playing, may_be_new=True) or name for name in names]
    published = post_published(ctx) or ctx.at
    matches = [lineups.match_of_lineup(ctx, name, recent, published, is_official) for name in names]
    lineups.check_workload(ctx, {match.id for match in matches if match})
    teams = []
    for sheet, team, match in zip(sheets, names, matches, strict=True):
        findings = lineups.findings(ctx, sheet, team, match, players)
        still_open = [finding for finding in findings if not finding.doubt.was]
        contradictions = [finding for finding in findings if is_official and finding.contradicts_result]
        teams.append(TeamLineup(team, match, sheet, still_open, contradictions))
    return teams, is_official


def _is_official(ctx: Context, args: LineupArgs, sheets: list[TeamSheet]) -> bool:
    if args.source:
        return False
    if LineupPick.KIND in ctx.picks or any(sheet.is_forecast for sheet in sheets):
        return ctx.choose(LineupPick.KIND, "Is that the official line-up, or a prediction?", _KINDS) == "official"
    return True


def _settle(ctx: Context, teams: list[TeamLineup]) -> None:
    results, owners = [], []
    for each in teams:
        clear = [finding for finding in each.findings if finding.is_out is not None]
        if each.match and (clear or each.sheet.is_full):
            if each.match.is_open(ctx.at):
                confirm_if_old(ctx, [each.team])
            confirm_if_early(ctx, each.match, "Is that really its official line-up?")
            record_lineup(ctx, each.match, each.team)
            ctx.about(each.match.id, clear[0].doubt.id if clear else None)
        results += [NewResult(finding.doubt, word(bool(finding.is_out))) for finding in clear]
        owners += [each] * len(clear)
    for each, result, scores in zip(owners, results, record_results(ctx, results), strict=True):
        each.scores[result.doubt.id] = scores


def _report(ctx: Context, teams: list[TeamLineup], args: LineupArgs) -> PricedNews | PricedMatches | None:
    reports = []
    for each in teams:
        for finding in each.findings:
            if each.match and finding.is_out is not None:
                doubt = assign_match(ctx, finding.doubt, each.match, each.match.team(each.team))
                touch(ctx, doubt, each.match)
                reports.append(NewReport(AssignedDoubt(doubt, each.match, False), finding.is_out))
    if not reports:
        return None
    return report_and_price(ctx, reports, attribution_of_post(ctx, args.source, args))[1]

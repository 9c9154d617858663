"""Whose line-up a team sheet is, which match it is for, and what it shows of each doubt."""

from collections import Counter
from collections.abc import Container, Sequence
from typing import NamedTuple

from bot import limits
from bot.analysis.kickoff import EARLIEST_RESULT
from bot.commands.context import Context
from bot.commands.lookups import matches
from bot.commands.lookups.names import MOST_CHOICES, which
from bot.commands.lookups.teams import team_slot
from bot.dialogue import Choice, Question
from bot.errors import Refusal
from bot.language import clubs
from bot.language.figures import word
from bot.language.lineups import ELEVEN, ListedName, TeamSheet
from bot.language.names import key
from bot.language.nicknames import FIRST_NAMES
from bot.language.players import Likeness, Player, Roster, could_be, is_fuller_name, likeness, words_of
from bot.picks import NamePick
from bot.store import doubts, reports, squads
from bot.store.doubts import Doubt
from bot.store.events import NAMED, Match

SURE_OF_TEAM = 3  # this many starters from one squad say whose line-up it is


class LineupFinding(NamedTuple):
    doubt: Doubt
    is_out: bool | None  # None where the sheet leaves it open
    similar_name: str | None = None  # a starter's, which may or may not be his

    @property
    def contradicts_result(self) -> bool:
        """As after a change in the warm-up, or when the first line-up was a wrong one."""
        return self.doubt.was is not None and self.is_out is not None and word(self.is_out) != self.doubt.was


def recent_matches(ctx: Context) -> list[Match]:
    return matches.recent_matches(ctx, NAMED, ctx.at - matches.REMEMBERED)


def team_of(ctx: Context, sheet: TeamSheet, typed: str | None, roster: Roster, recent: Sequence[Match]) -> str:
    """By what was typed, by the sheet's heading, or by its players. Where the last two disagree, it is asked."""
    if typed:
        return typed
    in_matches = [team for match in recent for team in match.teams.values()]
    known = {clubs.club_key(team): team for team in [*(each.team for each in roster.players if each.team), *in_matches]}
    by_players = _team_of_players(sheet, roster)
    headed = _team_in_heading(sheet, known) or (None if by_players else sheet.titled_team())
    if headed and by_players and not clubs.same_club(headed, by_players):
        prompt = f"The heading says {headed}, but I know those players from {by_players}. Whose line-up is it?"
        return ctx.choose(NamePick("line-up of", key(headed)), prompt, {headed: headed, by_players: by_players})
    team = headed or by_players
    if team:
        return known.get(clubs.club_key(team), team)
    offered = [team for match in recent if match.is_open(ctx.at) for team in match.teams.values()]
    choices = [Choice(team, {"team": team}) for team in dict.fromkeys(offered)]
    raise Question("Whose line-up is that?", choices[:MOST_CHOICES], ["team"])


def _team_in_heading(sheet: TeamSheet, known: Container[str]) -> str | None:
    """A team that the chat or everyone knows. "Arsenal Women" is not Arsenal, though it has that name in it."""
    for name in sheet.team_candidates():
        club = clubs.club_key(name)
        if club in known or clubs.is_listed(name):
            titled = sheet.titled_team()
            return titled if titled and clubs.club_key(titled).startswith(f"{club} ") else name
    return None


def _team_of_players(sheet: TeamSheet, roster: Roster) -> str | None:
    votes: Counter[str] = Counter()
    for starter in sheet.starters:
        namesakes = roster.called(starter.name)
        votes.update({each.team for each in namesakes if each.team and _is_usual_name(starter.name, each)})
    (team, most), *others = votes.most_common(2) or [("", 0)]
    runner_up = others[0][1] if others else 0
    return team if most >= SURE_OF_TEAM and most > 2 * runner_up else None


def _is_usual_name(name: str, player: Player) -> bool:
    return likeness(name, player) in (Likeness.FULL_NAME, Likeness.USUAL_NAME)


def match_of_lineup(ctx: Context, team: str, recent: Sequence[Match], at: float, is_official: bool) -> Match | None:
    """The team's match that a line-up from that time is for. A prediction is only for one that is open."""
    his = [match for match in recent if match.team(team)]
    found = [match for match in his if match.is_open(ctx.at)]
    if is_official:
        found = [match for match in his if _is_near_kickoff(match, at)] or found
        # A doubt left over from an earlier match is never settled unasked by this week's line-up.
        unsettled = set() if found else {doubt.event_id for doubt in doubts.unsettled(ctx.db, ctx.chat_id)}
        earlier = [match for match in his if match.id in unsettled and not match.is_open(ctx.at)]
        if earlier:
            choices = {str(match.id): matches.label(ctx, match) for match in earlier[:MOST_CHOICES]}
            prompt = f"{team} have no match on today. Which is that line-up for?"
            answer = ctx.choose(NamePick("match of", key(team)), prompt, choices | {"": "Another match"})
            return next((match for match in earlier if str(match.id) == answer), None)
    if not found:
        return None
    labelled = [(match.id, matches.label(ctx, match), match) for match in found]
    return which(ctx, NamePick("match of", key(team)), "Which match is that line-up for?", labelled)


def _is_near_kickoff(match: Match, at: float) -> bool:
    kickoff = match.fixture.kickoff
    if kickoff is None:
        return match.is_open(at)
    return kickoff - EARLIEST_RESULT <= at <= kickoff + matches.JUST_PLAYED


def check_size(sheet: TeamSheet) -> None:
    if len(sheet.starters) > ELEVEN:
        extra = ", ".join(each.name for each in sheet.starters[ELEVEN : ELEVEN + 3])
        raise Refusal(
            f"I read {len(sheet.starters)} starters there, with {extra} after the eleventh. "
            'Put "Subs:" before the substitutes, and a colon after the team\'s name.',
            example="",
        )


def check_workload(ctx: Context, match_ids: set[int]) -> None:
    """The line-ups of one match are always taken."""
    if len(match_ids) < 2:
        return
    doubt_ids = [doubt.id for doubt in doubts.in_events(ctx.db, match_ids)]
    if len(doubt_ids) > limits.DOUBTS_IN_LINEUPS or reports.has_more(ctx.db, doubt_ids, limits.REPORTS_IN_LINEUPS):
        raise Refusal(
            f"Those matches have over {limits.DOUBTS_IN_LINEUPS} doubts or {limits.REPORTS_IN_LINEUPS:,} reports "
            "between them. Send their line-ups a few at a time.",
            example="",
        )


def findings(
    ctx: Context, sheet: TeamSheet, team: str, match: Match | None, players: Sequence[Player]
) -> list[LineupFinding]:
    """What the sheet shows of each of the team's doubts. One whose team is unknown counts only if he is listed."""
    teammates = [player for player in players if player.team and clubs.same_club(player.team, team)]
    slot = match.team(team) if match else None
    found = []
    for doubt in doubts.in_events(ctx.db, [match.id]) if match else []:
        if doubt.was == "void" or doubt.team not in (None, slot):
            continue
        entry = squads.only(ctx.db, ctx.chat_id, doubt.name)
        is_teammate = bool(entry and match and team_slot(ctx, match, entry.player.team or "") == slot)
        if entry and not is_teammate and not doubt.team:
            continue
        player = entry.player if entry and is_teammate else Player(doubt.name)
        found.append(_finding(doubt, player, sheet, teammates, is_in_team=is_teammate or doubt.team == slot))
    return found


def _finding(
    doubt: Doubt, player: Player, sheet: TeamSheet, teammates: Sequence[Player], is_in_team: bool
) -> LineupFinding:
    rivals = [each for each in teammates if each != player]
    starting = [each for each in sheet.starters if _is_surely(each, player, rivals)]
    benched = [each for each in sheet.substitutes if _is_surely(each, player, rivals)]
    if len(starting) == 1 and not benched:
        return LineupFinding(doubt, False)
    similar = [
        each.name for each in sheet.starters if could_be(each.name, player) and not _is_a_rival(each, player, rivals)
    ]
    if similar:
        return LineupFinding(doubt, None, similar[0])
    # Known only as "bruno", he may be in the XI under a surname that nobody has told us.
    has_no_surname = " ".join(words_of(player.name)) in FIRST_NAMES
    is_missing = bool(benched) or (is_in_team and not has_no_surname)
    return LineupFinding(doubt, True if sheet.is_full and is_missing else None)


def _is_surely(listed: ListedName, player: Player, rivals: Sequence[Player]) -> bool:
    """His usual name, and no teammate's. A first name alone could be that of a player whom we do not know."""
    fit = likeness(listed.name, player)
    if fit is Likeness.FULL_NAME:
        return True
    is_his = fit is Likeness.USUAL_NAME or is_fuller_name(listed.name, player)
    return is_his and not any(_is_usual_name(listed.name, rival) for rival in rivals)


def _is_a_rival(listed: ListedName, player: Player, rivals: Sequence[Player]) -> bool:
    """A teammate's usual name that is only spelled like his, as "Sako" is like "Saka"."""
    is_not_his = likeness(listed.name, player) is None and not is_fuller_name(listed.name, player)
    return is_not_his and any(likeness(listed.name, rival) is not None and " " in rival.name for rival in rivals)

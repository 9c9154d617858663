"""/squad: what the chat remembers of its players."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from pydantic import PlainValidator

from bot.analysis.offloading import in_worker_if
from bot.analysis.viewer import Viewer
from bot.commands.context import Context
from bot.commands.lookups.players import squad_entry
from bot.commands.registry import Arguments, Family, command
from bot.commands.writes.squads import remember_impact, store_player
from bot.errors import Refusal
from bot.files.squads import read_aliases
from bot.language import clubs, values
from bot.language.names import key
from bot.language.players import Player
from bot.language.types import Name
from bot.store import squads
from bot.store.squads import SquadEntry

NONE = "none"
QUICK_TO_COUNT = 5_000  # players


def _impact(text: str) -> float:
    """0 stands for "none", which withdraws an impact."""
    return 0 if text.lower() == NONE else values.impact(text)


class SquadArgs(Arguments):
    positional = ("name",)
    name: Name | None = None
    team: Name | None = None
    impact: Annotated[float, PlainValidator(_impact)] | None = None
    also: Annotated[tuple[str, ...], PlainValidator(read_aliases)] | None = None


class RatedPlayer(NamedTuple):
    player: Player
    impact: float | None  # the sender's, or else the chat's
    is_stale: bool = False  # his team was given over a year ago


@dataclass
class Squads:
    sizes: dict[str, int]  # by team


@dataclass
class TeamSquad:
    team: str
    players: list[RatedPlayer]


@command(
    "squad",
    Family.NEWS,
    "Players' teams and impacts",
    "/squad Bukayo Saka team=Arsenal impact=4",
    "/squad Bukayo Saka team=Arsenal also=Starboy",
    "/squad",
)
def squad(ctx: Context, args: SquadArgs) -> Squads | TeamSquad | RatedPlayer:
    """Lists the teams, or shows a team or a player. team= moves a player, and team=none removes him. impact= is
    the points that his team loses without him in an even match, or none. also= gives his other names. /import
    loads whole squads."""
    if args.team or args.impact is not None or args.also is not None:
        if not args.name:
            raise Refusal("Name the player first.")
        return _change(ctx, args.name, args)
    if not args.name:
        return in_worker_if(squads.has_more_rows(ctx.db, ctx.chat_id, than=QUICK_TO_COUNT), _sizes, ctx)
    in_team = squads.in_team(ctx.db, ctx.chat_id, args.name)
    if in_team:
        return TeamSquad(in_team[0].player.team or args.name, _rated(ctx, in_team))
    entry = squad_entry(ctx, args.name)
    if not entry:
        raise Refusal(f"I know no player or team called {args.name}.", f"/squad {args.name} team=TEAM")
    return _rated(ctx, [entry])[0]


def _sizes(viewer: Viewer) -> Squads:
    first_names: dict[str, str] = {}
    teams = [entry.player.team or "" for entry in squads.everyone(viewer.db, viewer.chat_id)]
    sizes = Counter(first_names.setdefault(clubs.club_key(team), team) for team in teams)
    return Squads(dict(sorted(sizes.items())))


def _rated(ctx: Context, entries: list[SquadEntry]) -> list[RatedPlayer]:
    stored = squads.impacts(ctx.db, ctx.chat_id, [entry.key for entry in entries], ctx.at)
    rated = [
        RatedPlayer(entry.player, squads.impact_for(stored[entry.key], ctx.member.id), not entry.team_at(ctx.at))
        for entry in entries
    ]
    return sorted(rated, key=lambda each: -(each.impact or 0))


def _change(ctx: Context, name: str, args: SquadArgs) -> RatedPlayer:
    is_removal = (args.team or "").lower() == NONE
    entry = squad_entry(ctx, name, None if is_removal else args.team)
    if not entry and (is_removal or not args.team):
        raise Refusal(f"I know no player called {name}.", f"/squad {name} team=TEAM")
    player = entry.player if entry else Player(name)
    if is_removal:
        remember_impact(ctx, player.name, None)
        store_player(ctx, player._replace(team=None))
        return RatedPlayer(player._replace(team=None), None)

    if args.also is not None:
        player = player._replace(aliases=() if args.also == (NONE,) else args.also)
    if args.team or args.also is not None:
        store_player(ctx, player._replace(team=args.team or player.team))
    if args.impact is not None:
        remember_impact(ctx, player.name, args.impact or None)
    return _rated(ctx, squads.by_keys(ctx.db, ctx.chat_id, [key(player.name)]))[0]

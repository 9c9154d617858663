"""Finding the player whom a name means, in the squads and among the doubts."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.commands.context import Context
from bot.commands.lookups.doubts import open_doubts
from bot.commands.lookups.matches import open_matches
from bot.commands.lookups.names import MOST_CHOICES, resolve
from bot.errors import Refusal
from bot.language import clubs
from bot.language.figures import listed
from bot.language.names import key, slips_for
from bot.language.players import Player, Roster, is_fuller_name, likeness, words_of
from bot.picks import NamePick
from bot.store import doubts, squads
from bot.store.doubts import Doubt
from bot.store.squads import SquadEntry

_SOMEONE_ELSE = ""


class FoundPlayer(NamedTuple):
    name: str
    team: str | None  # as the squad remembers it
    doubts: list[Doubt]  # his last few, newest first


def find_player(ctx: Context, typed: str, team: str | None = None) -> FoundPlayer:
    """The player whom a typed name means, or a new one. `team` is the team that was typed with it."""
    earlier = doubts.named(ctx.db, ctx.chat_id, key(typed))
    if any(not doubt.was for doubt in earlier):
        entry = squads.only(ctx.db, ctx.chat_id, typed)
        return FoundPlayer(earlier[0].name, entry and entry.team_at(ctx.at), earlier)
    entry = squad_entry(ctx, typed, team)
    if entry:
        return _with_doubts(ctx, entry, earlier)
    if earlier:
        return FoundPlayer(earlier[0].name, None, earlier)
    if ctx.picks.get(NamePick("squad player", key(typed))) == _SOMEONE_ELSE:
        if not team and squads.called(ctx.db, ctx.chat_id, typed):  # he would be taken for his namesake next time
            raise Refusal(
                f"To tell him from the other {typed}, send that again with his full name or team=.", example=""
            )
        return FoundPlayer(typed, None, [])
    return _near_miss(ctx, typed)


def exact_player(ctx: Context, name: str) -> FoundPlayer:
    """The player of just this name, which came from a squad or a doubt and needs no question."""
    entries = squads.by_keys(ctx.db, ctx.chat_id, [key(name)])
    if entries:
        return _with_doubts(ctx, entries[0], [])
    return FoundPlayer(name, None, doubts.named(ctx.db, ctx.chat_id, key(name)))


def squad_entry(ctx: Context, typed: str, team: str | None = None) -> SquadEntry | None:
    """The squad's player of this name. Two who share it are asked about by their full names."""
    near = squads.sharing_a_word(ctx.db, ctx.chat_id, typed)
    called = squads.going_by(typed, near)
    shorter = [entry for entry in near if is_fuller_name(typed, entry.player)]
    if " " in typed:
        called = [entry for entry in called if entry.key == key(typed)] or called
    candidates = called or shorter
    if not candidates:
        return None

    of_team = [entry for entry in candidates if team and clubs.same_club(team, entry.player.team or "")]
    if len(of_team) == 1:
        return of_team[0]
    if len(called) == 1 and (not team or called[0].key == key(typed)):
        return called[0]
    return _ask_which(ctx, typed, of_team or candidates)


def _ask_which(ctx: Context, typed: str, candidates: Sequence[SquadEntry]) -> SquadEntry | None:
    if len(candidates) > MOST_CHOICES:  # those with a match coming are the likeliest
        playing = {clubs.club_key(team) for match in open_matches(ctx) for team in match.teams.values()}
        candidates = sorted(candidates, key=lambda entry: clubs.club_key(entry.player.team or "") not in playing)
    offered = {entry.key: entry for entry in candidates[:MOST_CHOICES]}
    labels = {each: f"{entry.player.name}, {entry.player.team}" for each, entry in offered.items()}
    lines = [
        f"By {typed}, do you mean {listed([entry.player.name for entry in offered.values()], MOST_CHOICES, 'or')}?"
    ]
    if len(candidates) > len(offered):
        lines.append(f"For one of the {len(candidates) - len(offered)} others, send his full name.")
    if key(typed) not in offered:
        labels[_SOMEONE_ELSE] = "Someone else"
    return offered.get(ctx.choose(NamePick("squad player", key(typed)), "\n".join(lines), labels))


def _with_doubts(ctx: Context, entry: SquadEntry, as_typed: list[Doubt]) -> FoundPlayer:
    """His doubts include those opened under a shorter name, before the squad knew him in full."""
    found = doubts.named(ctx.db, ctx.chat_id, entry.key)
    if not any(not doubt.was for doubt in found):
        recent = as_typed + doubts.unsettled(ctx.db, ctx.chat_id)
        found += [doubt for doubt in dict.fromkeys(recent) if doubt.key != entry.key and _is_his(ctx, doubt, entry)]
        found.sort(key=lambda doubt: -doubt.id)
    return FoundPlayer(entry.player.name, entry.team_at(ctx.at), found)


def _is_his(ctx: Context, doubt: Doubt, entry: SquadEntry) -> bool:
    return likeness(doubt.name, entry.player) is not None and squads.only(ctx.db, ctx.chat_id, doubt.name) == entry


def _near_miss(ctx: Context, typed: str) -> FoundPlayer:
    """A name that nobody goes by may be a slip for that of an open doubt, or of a squad's player."""
    known = {doubt.key: doubt.name for doubt in open_doubts(ctx)}
    meant = resolve(ctx, typed, known, "player", may_be_new=True)
    if meant:
        return exact_player(ctx, known[meant])
    if NamePick("player", key(typed)) not in ctx.picks:
        similar = _similar_in_squads(ctx, typed)
        entry = _ask_which(ctx, typed, similar) if similar else None
        if entry:
            return _with_doubts(ctx, entry, [])
    return FoundPlayer(typed, None, [])


def _similar_in_squads(ctx: Context, typed: str) -> list[SquadEntry]:
    """Those whose name is one slip away, or is followed by words that were not understood, as in "saka limps"."""
    *start, surname = words_of(typed)
    before_the_last = squads.called(ctx.db, ctx.chat_id, " ".join(start)) if start else []
    found = [entry for entry in before_the_last if words_of(entry.player.name)[-1] == start[-1]]
    if found or len(surname) < 4:
        return found
    slips = slips_for(surname, squads.words_near(ctx.db, ctx.chat_id, surname))
    found = squads.with_any_word(ctx.db, ctx.chat_id, slips) if slips else []
    return [
        entry for entry in found if any(likeness(" ".join([*start, slip]), entry.player) is not None for slip in slips)
    ]


def known_players(ctx: Context, words: set[str]) -> list[Player]:
    """The squads' players who have any of these folded words in a name, and all others who are in doubt."""
    found = [entry.player for entry in squads.with_any_word(ctx.db, ctx.chat_id, words)]
    in_doubt = {doubt.key: doubt.name for doubt in open_doubts(ctx)}
    roster = Roster(found)
    return found + [Player(name) for name in in_doubt.values() if not roster.called(name)]

"""Squads: finding a player by any of his names, with his team and his impacts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import select

from bot.language import clubs, players
from bot.language.names import key
from bot.language.players import Player
from bot.store.statements import Db, Excess, Query, add_many, each, given, latest, listing, table, tables_of
from bot.store.tables import chats, squads

player, impact, lineup, action = tables_of(squads.SquadPlayer, squads.PlayerImpact, squads.Lineup, chats.Action)
word = table(squads.SquadWord)

REMEMBERED = 365 * 86_400  # after this long, a team or an impact is asked about again
_NEARBY = 150


class SquadEntry(NamedTuple):
    player: Player
    key: str
    at: float  # when his team was last given

    def team_at(self, now: float) -> str | None:
        return self.player.team if now < self.at + REMEMBERED else None


class PlayerRow(NamedTuple):
    """A player as he is stored. An import works these out in its worker."""

    key: str
    name: str
    team: str | None
    club: str
    aliases: str
    words: list[str]


class StoredImpact(NamedTuple):
    key: str
    member_id: int | None
    impact: float | None
    at: float


def _entry(name: str, team: str, aliases: str, key_: str, at: float) -> SquadEntry:
    return SquadEntry(Player(name, team, tuple(aliases.splitlines())), key_, at)


_in_chat = player.c.chat_id == given("chat")
_current = (
    select(*player.c["name", "team", "aliases", "key"], action.c.at)
    .join(action, action.c.id == player.c.action_id)
    .where(latest(player, chat_id=player.c.chat_id, key=player.c.key), player.c.team.is_not(None))
)
_ALL = Query(_entry, _current.where(_in_chat).order_by(player.c.key))
_ROWS = Excess(select(player.c.id).where(_in_chat))
_BY_KEYS = Query(_entry, _current.where(_in_chat, player.c.key.in_(each("keys"))))
_IN_CLUBS = Query(_entry, _current.where(_in_chat, player.c.club.in_(each("clubs"))))
_keys_with_words = select(word.c.key).where(word.c.chat_id == given("chat"), word.c.word.in_(each("words")))
_WITH_WORDS = Query(_entry, _current.where(_in_chat, player.c.key.in_(_keys_with_words)))
_words = select(word.c.word).where(word.c.chat_id == given("chat")).limit(_NEARBY)
_WORDS_BEFORE = Query(str, _words.where(word.c.word < given("word")).order_by(word.c.word.desc()))
_WORDS_AFTER = Query(str, _words.where(word.c.word > given("word")).order_by(word.c.word))
_impacts = (
    select(*impact.c["key", "member_id", "impact"], action.c.at)
    .join(action, action.c.id == impact.c.action_id)
    .where(impact.c.chat_id == given("chat"), action.c.at > given("since"))
    .order_by(impact.c.action_id, impact.c.id)
)
_IMPACTS = Query(StoredImpact, _impacts.where(impact.c.key.in_(each("keys"))))
_WITH_LINEUPS = Query(int, select(lineup.c.event_id).where(lineup.c.event_id.in_(each("events"))))
_RATED_BY = Query(str, select(impact.c.key).where(impact.c.member_id == given("member")))


def with_lineups(db: Db, event_ids: Iterable[int]) -> set[int]:
    """Those of the matches for which either team's official line-up has been logged."""
    return set(_WITH_LINEUPS.all(db, events=listing(event_ids)))


def everyone(db: Db, chat_id: int) -> list[SquadEntry]:
    return _ALL.all(db, chat=chat_id)


def has_more_rows(db: Db, chat_id: int, than: int) -> bool:
    """A player has a row for each time that his team was given."""
    return _ROWS.over(db, than, chat=chat_id)


def by_keys(db: Db, chat_id: int, keys: Iterable[str]) -> list[SquadEntry]:
    return _BY_KEYS.all(db, chat=chat_id, keys=listing(keys))


def in_team(db: Db, chat_id: int, team: str) -> list[SquadEntry]:
    # A name that has joined the list of clubs since a player was stored was its own key then.
    keys = {clubs.club_key(team), *map(key, clubs.usual_names(team))}
    return _IN_CLUBS.all(db, chat=chat_id, clubs=listing(keys))


def words_near(db: Db, chat_id: int, typed: str) -> list[str]:
    """The name words on either side of this one in the alphabet, among which to look for a slip."""
    found = [*_WORDS_BEFORE.all(db, chat=chat_id, word=typed), *_WORDS_AFTER.all(db, chat=chat_id, word=typed)]
    return list(dict.fromkeys(found))


def with_any_word(db: Db, chat_id: int, words: Iterable[str]) -> list[SquadEntry]:
    """The players whom a text with these folded words may name."""
    return _WITH_WORDS.all(db, chat=chat_id, words=listing(players.search_words(words)))


def sharing_a_word(db: Db, chat_id: int, name: str) -> list[SquadEntry]:
    """The players whom one name may mean. Every form of a name that is typed ends in one of its words."""
    return with_any_word(db, chat_id, players.words_of(name)[-1:])


def called(db: Db, chat_id: int, name: str) -> list[SquadEntry]:
    return going_by(name, sharing_a_word(db, chat_id, name))


def going_by(name: str, entries: Iterable[SquadEntry]) -> list[SquadEntry]:
    """Those of the players who go by this name, the likeliest first."""
    ranked = []
    for entry in entries:
        likeness = players.likeness(name, entry.player)
        if likeness is not None:
            ranked.append((likeness, entry.key, entry))
    return [entry for _, _, entry in sorted(ranked)]


def only(db: Db, chat_id: int, name: str) -> SquadEntry | None:
    """The player with exactly this name, or else the only one who goes by it."""
    called_so = called(db, chat_id, name)
    found = [entry for entry in called_so if entry.key == key(name)] or called_so
    return found[0] if len(found) == 1 else None


def impacts(db: Db, chat_id: int, keys: Iterable[str], now: float) -> dict[str, dict[int | None, StoredImpact]]:
    """For each player, each member's latest impact and, under None, the chat's. They come oldest first."""
    found: dict[str, dict[int | None, StoredImpact]] = defaultdict(dict)
    for stored in _IMPACTS.all(db, chat=chat_id, keys=listing(keys), since=now - REMEMBERED):
        found[stored.key].pop(stored.member_id, None)
        found[stored.key][stored.member_id] = stored
    return found


def rated_by(db: Db, member_id: int) -> set[str]:
    """The keys of the players for whom a member has ever given an impact."""
    return set(_RATED_BY.all(db, member=member_id))


def impact_for(stored: dict[int | None, StoredImpact], member_id: int) -> float | None:
    """A member's own, or else the imported one, or else another member's.

    One who has withdrawn his is given only what has been said since.
    """
    owners = list(stored)
    if member_id in stored:
        if stored[member_id].impact:
            return stored[member_id].impact
        owners = owners[owners.index(member_id) :]
    owners.sort(key=lambda owner: owner is not None)
    return next((stored[owner].impact for owner in owners if stored[owner].impact), None)


def row_of(one: Player) -> PlayerRow:
    club = clubs.club_key(one.team) if one.team else ""
    return PlayerRow(key(one.name), one.name, one.team, club, "\n".join(one.aliases), players.index_words(one))


def add_players(db: Db, action_id: int, chat_id: int, added: Sequence[PlayerRow]) -> None:
    rows = ((action_id, chat_id, row.key, row.name, row.team, row.club, row.aliases) for row in added)
    add_many(db, squads.SquadPlayer, ("action_id", "chat_id", "key", "name", "team", "club", "aliases"), rows)
    words = ((action_id, chat_id, each_word, row.key) for row in added if row.team for each_word in row.words)
    add_many(db, squads.SquadWord, ("action_id", "chat_id", "word", "key"), words)


def add_impacts(db: Db, action_id: int, chat_id: int, added: Iterable[tuple[str, int | None, float | None]]) -> None:
    """Each is a player's key, the member whose impact it is, and the impact."""
    rows = ((action_id, chat_id, *one) for one in added)
    add_many(db, squads.PlayerImpact, ("action_id", "chat_id", "key", "member_id", "impact"), rows)

"""Matches and races: finding them, and how long they stay open."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from sqlalchemy import exists, func, select, text, update

from bot.language.clubs import same_club
from bot.language.names import key
from bot.store.bets import unsettled_on
from bot.store.statements import Db, Query, Statement, add, each, given, latest, listing, tables_of
from bot.store.tables import bets, chats, events, racing
from core.market.selections import DRAW, FIRST, OTHER_TEAM, SECOND

event, fixture, settlement = tables_of(events.Event, events.Fixture, events.Settlement)
racecard, bet, action = tables_of(racing.Racecard, bets.Bet, chats.Action)

QUIET = 18 * 3600  # after this long, a match with no kick-off may be over
RECENT = 200
MATCHES, NAMED, RACES = ("match", "own", "demo"), ("match", "demo"), ("race",)


class Settlement(NamedTuple):
    winners: list[str]  # empty where the event is void
    member_id: int


class Fixture(NamedTuple):
    name: str
    first: str
    second: str | None = None
    side: str = FIRST  # the priced side: the team that a price or a bet means when it names none
    kickoff: float | None = None
    home: str = FIRST  # the team that the name gives first

    @property
    def away(self) -> str:
        return OTHER_TEAM[self.home]


class Runner(NamedTuple):
    name: str
    marks: dict[str, bool | None]  # by factor key; None is unknown


@dataclass(frozen=True)
class Event:
    id: int
    kind: str
    author_id: int
    live_until: float
    settlement: Settlement | None
    name: str

    def is_open(self, at: float) -> bool:
        return at < self.live_until and not self.settlement

    @property
    def selections(self) -> dict[str, str]:
        """The name of everything that can win it."""
        raise NotImplementedError


@dataclass(frozen=True)
class Match(Event):
    fixture: Fixture

    @property
    def teams(self) -> dict[str, str]:
        """The teams whose names are known."""
        if self.kind == "own":
            return {}
        return {FIRST: self.fixture.first} | ({SECOND: self.fixture.second} if self.fixture.second else {})

    @property
    def selections(self) -> dict[str, str]:
        return {FIRST: self.fixture.first, DRAW: "Draw", SECOND: self.fixture.second or "Opponents"}

    @property
    def side_name(self) -> str:
        return self.selections[self.fixture.side]

    def team(self, name: str) -> str | None:
        """The slot of the team that goes by this name, or by any other of its usual names."""
        return next((slot for slot, team in self.teams.items() if same_club(team, name)), None)


@dataclass(frozen=True)
class Race(Event):
    declared: str  # JSON, which finding a race by name need not parse
    unlisted: int
    card_action_id: int

    @cached_property
    def runners(self) -> dict[str, Runner]:
        return {key(name): Runner(name, marks) for name, marks in json.loads(self.declared)}

    @property
    def selections(self) -> dict[str, str]:
        return {selection: runner.name for selection, runner in self.runners.items()}


def _event(*row: Any) -> Event:
    """The columns are the event's and its settlement's, then a racecard's four, and then a fixture's."""
    event_id, kind, author_id, live_until, winners, settler_id = row[:6]
    settled = Settlement(json.loads(winners), settler_id) if winners else None
    if kind == "race":
        name, runners, unlisted, card_action_id = row[6:10]
        return Race(event_id, kind, author_id, live_until, settled, name, runners, unlisted, card_action_id or 0)
    teams = Fixture(*row[10:])
    return Match(event_id, kind, author_id, live_until, settled, teams.name, teams)


_made, _settling = action.alias(), action.alias()
_events = (
    select(
        *event.c["id", "kind"],
        _made.c.member_id,
        event.c.live_until,
        settlement.c.winners,
        _settling.c.member_id,
        *racecard.c["name", "runners", "unlisted", "action_id"],
        *fixture.c[Fixture._fields],
    )
    .select_from(
        event.join(_made, _made.c.id == event.c.action_id)
        .outerjoin(fixture, latest(fixture, event_id=event.c.id))
        .outerjoin(racecard, latest(racecard, event_id=event.c.id))
        .outerjoin(settlement, latest(settlement, event_id=event.c.id))
        .outerjoin(_settling, _settling.c.id == settlement.c.action_id)
    )
    .where(event.c.removed_by.is_(None))
)
_in_chat = _events.where(event.c.chat_id == given("chat"))
_BY_ID = Query(_event, _in_chat.where(event.c.id == given("id")))
_BY_IDS = Query(_event, _events.where(event.c.id.in_(each("ids"))).order_by(event.c.id))
_RECENT = Query(
    _event,
    _in_chat.where(event.c.kind == given("kind"), event.c.live_until > given("since"))
    .order_by(event.c.live_until.desc())
    .limit(given("most")),
)
# The condition is written as in the partial index, or SQLite would not use that.
_with_open_bets = (
    select(event.c.id)
    .where(event.c.chat_id == given("chat"), text("has_open_bets"), event.c.removed_by.is_(None))
    .order_by(event.c.id.desc())
)
# Joined to an empty text, the kind cannot tempt SQLite to the index that has every event of that kind.
_WITH_OPEN_BETS = Query(int, _with_open_bets.where(event.c.kind.concat("").in_(each("kinds"))))
_theirs = (bet.c.member_id == given("member"), bet.c.removed_by.is_(None))
_their_bet = exists().where(bet.c.event_id == event.c.id, *_theirs)
_WITH_THEIR_OPEN_BETS = Query(int, _with_open_bets.where(_their_bet).limit(given("most")))

_touched = func.max(event.c.touched_at, given("at"))
_kickoff = select(fixture.c.kickoff).where(latest(fixture, event_id=event.c.id)).scalar_subquery()
_REFRESH = Statement(
    update(event)
    .where(event.c.id == given("event"))
    .values(
        touched_at=_touched,
        live_until=func.coalesce(_kickoff, _touched + QUIET),
        has_open_bets=unsettled_on(event.c.id),
    )
)


def by_id(db: Db, chat_id: int, event_id: int | None) -> Event | None:
    return _BY_ID.first(db, chat=chat_id, id=event_id) if event_id else None


def by_ids(db: Db, event_ids: Iterable[int]) -> list[Event]:
    return _BY_IDS.all(db, ids=listing(event_ids))


def recent(db: Db, chat_id: int, kinds: Iterable[str], since: float, most: int = RECENT) -> list[Event]:
    """The events that were still live at `since`, latest first."""
    found = [one for kind in kinds for one in _RECENT.all(db, chat=chat_id, kind=kind, since=since, most=most)]
    return sorted(found, key=lambda one: -one.live_until)[:most]


def ids_with_open_bets(db: Db, chat_id: int, kinds: Iterable[str] = MATCHES + RACES) -> list[int]:
    """The events that have a bet that is not settled, newest first. A chat that never settles may have thousands."""
    return _WITH_OPEN_BETS.all(db, chat=chat_id, kinds=listing(kinds))


def ids_with_open_bets_of(db: Db, chat_id: int, member_id: int, most: int) -> list[int]:
    """The newest of those that this member has bet on."""
    return _WITH_THEIR_OPEN_BETS.all(db, chat=chat_id, member=member_id, most=most)


def create(db: Db, chat_id: int, action_id: int, kind: str, at: float) -> int:
    return add(
        db,
        events.Event,
        action_id=action_id,
        chat_id=chat_id,
        kind=kind,
        touched_at=at,
        live_until=at + QUIET,
        has_open_bets=False,
    )


def refresh(db: Db, event_id: int, touched_at: float = 0) -> None:
    """Derive how long it stays open and whether it has open bets. News of it keeps it open; a result does not."""
    _REFRESH.run(db, event=event_id, at=touched_at)

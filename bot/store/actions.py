"""Actions, and the one mechanism behind undo, edits and removal."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from sqlalchemy import Column, ColumnElement, Table, delete, func, null, select, union, update
from sqlmodel import SQLModel

from bot.store.chats import Member
from bot.store.statements import Db, Query, Statement, add, given, table, tables_of
from bot.store.tables import METADATA, bets, chats, events, news, racing

action, member, doubt, bet, bet_source = tables_of(chats.Action, chats.Member, news.Doubt, bets.Bet, bets.BetSource)

event = table(events.Event)
_CLOCKS_DIFFER_BY = 600  # seconds at most, between ours and Telegram's


class Action(NamedTuple):
    id: int
    member_id: int
    at: float
    command: str
    summary: str
    event_id: int | None
    doubt_id: int | None


_actions = select(*action.c[Action._fields]).order_by(action.c.id.desc()).limit(1)
_in_chat = _actions.where(action.c.chat_id == given("chat"))
_BY_ID = Query(Action, _in_chat.where(action.c.id == given("id")))
_BY_MESSAGE = Query(Action, _in_chat.where(action.c.message_id == given("message"), action.c.at > given("since")))
_LAST = Query(Action, _actions.where(action.c.member_id == given("member")))
_last_of_member = select(func.max(action.c.id)).where(action.c.member_id == member.c.id).scalar_subquery()
_LAST_IN_CHAT = Query(lambda last: last, select(func.max(_last_of_member)).where(member.c.chat_id == given("chat")))
_ABOUT = Statement(
    update(action)
    .where(action.c.id == given("action"))
    .values(command=given("command"), summary=given("summary"), event_id=given("event_id"), doubt_id=given("doubt_id"))
)
_DELETE = Statement(delete(action).where(action.c.id == given("action")))


def create(
    db: Db, member: Member, at: float, command: str, message_id: int | None = None, action_id: int | None = None
) -> int:
    made_by = {"chat_id": member.chat_id, "member_id": member.id, "message_id": message_id}
    return add(db, chats.Action, id=action_id, at=at, command=command, summary="", **made_by)


def by_id(db: Db, chat_id: int, action_id: int) -> Action | None:
    return _BY_ID.first(db, chat=chat_id, id=action_id)


def by_message(db: Db, chat_id: int, message_id: int | None, sent_at: float) -> Action | None:
    """A new bot numbers its messages afresh, so an action from before the message was sent is another message's."""
    return _BY_MESSAGE.first(db, chat=chat_id, message=message_id, since=sent_at - _CLOCKS_DIFFER_BY)


def last(db: Db, member_id: int) -> Action | None:
    return _LAST.first(db, member=member_id)


def last_in_chat(db: Db, chat_id: int) -> int:
    return _LAST_IN_CHAT.first(db, chat=chat_id) or 0


def describe(db: Db, action_id: int, command: str, summary: str, event_id: int | None, doubt_id: int | None) -> None:
    _ABOUT.run(db, action=action_id, command=command, summary=summary, event_id=event_id, doubt_id=doubt_id)


def _tables_with(*columns: str) -> list[Table]:
    return [rows for rows in METADATA.tables.values() if all(column in rows.c for column in columns)]


@cache
def _events_touched() -> Query[int]:
    selects = [
        select(rows.c.event_id).where(rows.c[by] == given("action"))
        for by in ("action_id", "removed_by")
        for rows in _tables_with("event_id", by)
    ]
    return Query(int, union(*selects))


def events_touched(db: Db, action_id: int) -> list[int]:
    """Every event that the action wrote or removed a row about."""
    return _events_touched().all(db, action=action_id)


_HID_BETS = Query(int, select(bet.c.id).join(event).where(event.c.removed_by == given("action")).limit(1))


def hid_bets(db: Db, action_id: int) -> bool:
    """Whether the action deleted an event that had bets on it."""
    return _HID_BETS.first(db, action=action_id) is not None


_SETTLED_BY = Query(int, select(doubt.c.id).where(doubt.c.chat_id == given("chat"), doubt.c.settled == given("action")))


def doubts_settled(db: Db, chat_id: int, action_id: int) -> list[int]:
    """Every doubt whose first result is, or was, this action's."""
    return _SETTLED_BY.all(db, chat=chat_id, action=action_id)


@cache
def _any_row(rows: Table) -> Query[int]:
    return Query(int, select(rows.c.action_id).where(rows.c.action_id == given("action")).limit(1))


def wrote(db: Db, action_id: int, model: type[SQLModel]) -> bool:
    return _any_row(table(model)).first(db, action=action_id) is not None


# Things that others can build on, each with the rows that it cannot do without. A doubt comes before
# an event, as sparing its placement spares its match.
_SHARED = {
    doubt: tables_of(news.Placement),
    event: tables_of(events.Fixture, racing.Racecard),
    table(news.Source): tables_of(news.Profile),
    table(racing.Factor): tables_of(racing.Tally),
}


def _action_of(rows: Table) -> ColumnElement[int]:
    """The action that a row goes with. A founding row that has lost its own takes that of the thing it founds."""
    if rows is bet_source:
        return select(bet.c.action_id).where(bet.c.id == rows.c.bet_id).correlate(rows).scalar_subquery()
    for things, founding in _SHARED.items():
        if rows in founding:
            parent = things.alias()
            inherited = select(parent.c.action_id).where(parent.c.id == rows.c[f"{things.name}_id"]).correlate(rows)
            return func.coalesce(rows.c.action_id, inherited.scalar_subquery())
    return rows.c.action_id


def _sparing(things: Table, reference: Column[int]) -> Iterator[Statement]:
    """Hands each thing that the undone action made to another action whose rows refer to it, if there is one."""
    undone, user = given("action"), _action_of(reference.table)
    heir = select(func.min(user)).where(reference == things.c.id, user != undone).correlate(things).scalar_subquery()
    wanted = (things.c.action_id == undone, heir.is_not(None))
    for kept in _SHARED[things]:
        spared = kept.c[f"{things.name}_id"].in_(select(things.c.id).where(*wanted))
        yield Statement(update(kept).where(kept.c.action_id == undone, spared).values(action_id=null()))
    yield Statement(update(things).where(*wanted).values(action_id=heir))


@cache
def _spare_all(things: Table) -> list[Statement]:
    keys = [key for rows in (*_tables_with("action_id"), bet_source) for key in rows.foreign_keys]
    return [each for key in keys if key.references(things) for each in _sparing(things, key.parent)]


def delete_action(db: Db, action_id: int) -> None:
    """Delete an action's rows, sparing whatever later actions stand on."""
    for things in _SHARED:
        if _any_row(things).first(db, action=action_id):
            for statement in _spare_all(things):
                statement.run(db, action=action_id)
    _DELETE.run(db, action=action_id)


@cache
def _removal(model: type[SQLModel]) -> Statement:
    rows = table(model)
    return Statement(update(rows).where(rows.c.id == given("row")).values(removed_by=given("action")))


def remove(db: Db, model: type[SQLModel], row_id: int, action_id: int) -> None:
    _removal(model).run(db, row=row_id, action=action_id)

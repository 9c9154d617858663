"""The name of every event in a chat, for finding one that is too old to be among the recent."""

from sqlalchemy import select, union, union_all

from bot.store.statements import Db, Excess, Query, given, table, tables_of
from bot.store.tables import events, racing

event = table(events.Event)

_names = [
    select(named.c.event_id, named.c.name).join(event).where(event.c.chat_id == given("chat"))
    for named in tables_of(events.Fixture, racing.Racecard)
]
_NAMES = Query(lambda *row: row, union(*_names))
_NAMINGS = Excess(union_all(*_names))


def every(db: Db, chat_id: int) -> list[tuple[int, str]]:
    """Each event's id with each name that it has had."""
    return _NAMES.all(db, chat=chat_id)


def has_more(db: Db, chat_id: int, than: int) -> bool:
    return _NAMINGS.over(db, than, chat=chat_id)

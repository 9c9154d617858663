"""Writes that are too big for one transaction, since every chat waits while one is open.

A handler queues them as slices, and its own commit decides the matter. The runtime then writes one slice to a
transaction, after a restart too. The chat's later requests wait for the last, so it sees the old state or the new.
"""

from collections.abc import Callable

from sqlalchemy import delete, select

from bot.store import statements
from bot.store.statements import Db, Query, Statement, given, tables_of
from bot.store.tables import chats, messages

deferred, chat = tables_of(messages.Deferred, chats.Chat)

# Given a chat's id and a payload, it writes for a few milliseconds, and returns True if it must be called again.
Writer = Callable[[Db, int, bytes], bool]
_WRITERS: dict[str, Writer] = {}


def writer(name: str) -> Callable[[Writer], Writer]:
    """Registers a writer. Its name is stored with each slice, so it never changes once it is released."""

    def register(function: Writer) -> Writer:
        _WRITERS[name] = function
        return function

    return register


def add(db: Db, chat_id: int, function: Writer, payload: bytes = b"") -> None:
    """Queue a slice. A chat's slices are written in the order in which they were added."""
    name = next(name for name, registered in _WRITERS.items() if registered is function)
    statements.add(db, messages.Deferred, chat_id=chat_id, writer=name, payload=payload)


_UNFINISHED = Query(int, select(chat.c.telegram_id).where(chat.c.id.in_(select(deferred.c.chat_id))))
_FIRST = Query(
    lambda *row: row,
    select(deferred.c.id, deferred.c.chat_id, deferred.c.writer, deferred.c.payload)
    .join(chat)
    .where(chat.c.telegram_id == given("chat"))
    .order_by(deferred.c.id)
    .limit(1),
)
_WRITTEN = Statement(delete(deferred).where(deferred.c.id == given("id")))


def unfinished_chats(db: Db) -> list[int]:
    """The Telegram ids of the chats that have slices left."""
    return _UNFINISHED.all(db)


def write_slice(db: Db, telegram_id: int) -> bool:
    """Write the chat's next slice, or return False if it has none."""
    first = _FIRST.first(db, chat=telegram_id)
    if not first:
        return False
    slice_id, chat_id, name, payload = first
    has_more = _WRITERS[name](db, chat_id, payload)
    if not has_more:
        _WRITTEN.run(db, id=slice_id)
    return True


def drop_slice(db: Db, telegram_id: int) -> int | None:
    """Drop the chat's next slice unwritten, and give our own id for the chat. None if it has no slice."""
    first = _FIRST.first(db, chat=telegram_id)
    if not first:
        return None
    slice_id, chat_id, _, _ = first
    _WRITTEN.run(db, id=slice_id)
    return int(chat_id)

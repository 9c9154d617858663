"""Replies that were sent, for the taps, answers and edits that come back to them."""

from typing import NamedTuple

from sqlalchemy import func, select, update

from bot.store.statements import Db, Query, Statement, add, given, tables_of
from bot.store.tables import chats, messages

card, card_focus = tables_of(messages.Card, chats.CardFocus)


class SentCard(NamedTuple):
    id: int
    member_id: int
    at: float
    message_id: int | None
    origin_id: int | None
    checksum: int
    event_id: int | None
    doubt_id: int | None
    buttons: str
    question: str | None


class Focus(NamedTuple):
    """The event and the doubt that a command is about if it names neither."""

    event_id: int | None
    doubt_id: int | None


NO_FOCUS = Focus(None, None)


def _by(column: str) -> Query[SentCard]:
    # Only within the chat, so that no button reaches another's data. An edited message has had several cards.
    found = select(*card.c[SentCard._fields]).where(card.c.chat_id == given("chat"), card.c[column] == given("wanted"))
    return Query(SentCard, found.order_by(card.c.id.desc()).limit(1))


_BY = {column: _by(column) for column in ("id", "token", "message_id", "origin_id")}
_LATEST_TIME = Query(float, select(card.c.at).order_by(card.c.id.desc()).limit(1))
_SENT_AS = Statement(update(card).where(card.c.id == given("card")).values(message_id=given("message")))


def find(db: Db, chat_id: int, **by: int | str | None) -> SentCard | None:
    """The latest card with this id, token, message_id or origin_id."""
    ((column, wanted),) = by.items()
    return None if wanted is None else _BY[column].first(db, chat=chat_id, wanted=wanted)


def latest_time(db: Db) -> float:
    """When the bot last replied in any chat, or 0 if it keeps no reply."""
    return _LATEST_TIME.first(db) or 0


def sent_as(db: Db, card_id: int, message_id: int) -> None:
    _SENT_AS.run(db, card=card_id, message=message_id)


_NOTE_CHECKSUM = Statement(update(card).where(card.c.id == given("card")).values(checksum=given("checksum")))
_FOCUS = Query(
    Focus,
    select(*(func.coalesce(card.c[name], card_focus.c[name]) for name in Focus._fields))
    .select_from(card.outerjoin(card_focus))
    .where(card.c.chat_id == given("chat"), card.c.origin_id == given("origin"))
    .order_by(card.c.id.desc())
    .limit(1),
)


def note_checksum(db: Db, card_id: int, checksum: int) -> None:
    """The message that this card answers has new text, though the card stands."""
    _NOTE_CHECKSUM.run(db, card=card_id, checksum=checksum)


def note_focus(db: Db, card_id: int, focus: Focus) -> None:
    if focus != NO_FOCUS:
        add(db, chats.CardFocus, card_id=card_id, event_id=focus.event_id, doubt_id=focus.doubt_id)


def focus_of(db: Db, chat_id: int, origin_id: int | None) -> Focus:
    """The event and the doubt that a message was about, or would have been had it not been refused."""
    return _FOCUS.first(db, chat=chat_id, origin=origin_id) or NO_FOCUS

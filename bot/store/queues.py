"""What keeps delivery safe across a crash: updates seen, requests waiting, replies unsent, reminders due."""

from typing import NamedTuple

from sqlalchemy import delete, func, select, tuple_, update
from sqlalchemy.dialects.sqlite import insert

from bot.store.statements import Db, Query, Statement, add, given, tables_of
from bot.store.tables import chats, messages

seen, backlog, deferred, outbox = tables_of(messages.Seen, messages.Backlog, messages.Deferred, messages.Outbox)
card, reminder, chat, member = tables_of(messages.Card, messages.Reminder, chats.Chat, chats.Member)

SEEN_FOR = 3 * 86_400  # Telegram keeps an update for one day
CARDS_FOR = 30 * 86_400
PRUNED_AT_A_TIME = 200  # after a long stop, a month's rows fall due at once
_ALBUM_REACH = 10  # in a busy group, other messages can come between the photos of an album

_SEE = Statement(
    insert(seen).values(update_id=given("update"), checksum=given("checksum"), at=given("at")).on_conflict_do_nothing()
)


def mark_seen(db: Db, update_id: int, checksum: int, at: float) -> bool:
    """Returns False if the update has been seen before."""
    return bool(_SEE.run(db, update=update_id, checksum=checksum, at=at).rowcount)


_parked = select(backlog.c.id, backlog.c.request).where(backlog.c.telegram_id == given("chat"))
_ALL_PARKED = Query(lambda *row: row, _parked.order_by(backlog.c.id))
_LAST_PARKED = Query(lambda *row: row, _parked.order_by(backlog.c.id.desc()).limit(_ALBUM_REACH))
_FIRST_PARKED = Query(lambda *row: row, _parked.order_by(backlog.c.id).limit(1))
_COUNT_PARKED = Query(int, select(func.count()).where(backlog.c.telegram_id == given("chat")))
_UNPARK = Statement(delete(backlog).where(backlog.c.id == given("id")))
_UNPARK_ALL = Statement(delete(backlog).where(backlog.c.telegram_id == given("chat")))
_REPLACE_PARKED = Statement(
    update(backlog).where(backlog.c.id == given("row")).values(telegram_id=given("chat"), request=given("request"))
)
_with_slices = select(chat.c.telegram_id).join(deferred)
_BUSY_CHATS = Query(int, select(backlog.c.telegram_id).union(_with_slices))
_IS_BUSY = Query(bool, select(_parked.exists() | _with_slices.where(chat.c.telegram_id == given("chat")).exists()))


def park(db: Db, telegram_id: int, request: str) -> int:
    return add(db, messages.Backlog, telegram_id=telegram_id, request=request)


def first_parked(db: Db, telegram_id: int) -> tuple[int, str] | None:
    return _FIRST_PARKED.first(db, chat=telegram_id)


def last_parked(db: Db, telegram_id: int) -> list[tuple[int, str]]:
    """The chat's latest few, newest first."""
    return _LAST_PARKED.all(db, chat=telegram_id)


def all_parked(db: Db, telegram_id: int) -> list[tuple[int, str]]:
    return _ALL_PARKED.all(db, chat=telegram_id)


def count_parked(db: Db, telegram_id: int) -> int:
    return _COUNT_PARKED.one(db, chat=telegram_id)


def replace_parked(db: Db, backlog_id: int, telegram_id: int, request: str) -> None:
    _REPLACE_PARKED.run(db, row=backlog_id, chat=telegram_id, request=request)


def unpark(db: Db, backlog_id: int) -> None:
    _UNPARK.run(db, id=backlog_id)


def unpark_all(db: Db, telegram_id: int) -> None:
    _UNPARK_ALL.run(db, chat=telegram_id)


def is_busy(db: Db, telegram_id: int) -> bool:
    """Whether the chat has a parked request or a deferred write, which a new request must wait behind."""
    return _IS_BUSY.one(db, chat=telegram_id)


def busy_chats(db: Db) -> list[int]:
    return _BUSY_CHATS.all(db)


_UNSENT = Query(lambda *row: row, select(outbox.c.id, outbox.c.delivery).order_by(outbox.c.id))
_SENT = Statement(delete(outbox).where(outbox.c.id == given("id")))


def post(db: Db, delivery: str) -> int:
    return add(db, messages.Outbox, delivery=delivery)


def unsent(db: Db) -> list[tuple[int, str]]:
    return _UNSENT.all(db)


def mark_sent(db: Db, outbox_id: int) -> None:
    _SENT.run(db, id=outbox_id)


class Reminder(NamedTuple):
    telegram_id: int
    person: int
    thread: int | None


_REMIND = Statement(
    insert(reminder)
    .values(member_id=given("member"), due=given("due"), thread=given("thread"))
    .on_conflict_do_nothing()
)
_DUE = Query(
    Reminder,
    select(chat.c.telegram_id, member.c.person, reminder.c.thread)
    .select_from(reminder.join(member).join(chat))
    .where(reminder.c.due <= given("now"))
    .order_by(reminder.c.due)
    .limit(1),
)
_members = select(member.c.id).join(chat).where(chat.c.telegram_id == given("chat"))
_theirs = (reminder.c.member_id.in_(_members), reminder.c.due <= given("until"))
_CANCEL = Statement(delete(reminder).where(*_theirs))
_CANCEL_ONE = Statement(
    delete(reminder).where(*_theirs, reminder.c.member_id.in_(_members.where(member.c.person == given("person"))))
)


def remind(db: Db, member_id: int, due: float, thread: int | None) -> None:
    _REMIND.run(db, member=member_id, due=due, thread=thread)


def due_reminder(db: Db, now: float) -> Reminder | None:
    return _DUE.first(db, now=now)


def cancel_reminders(db: Db, telegram_id: int, until: float, person: int | None = None) -> None:
    """Those of one person in a chat, or of everyone in it."""
    (_CANCEL if person is None else _CANCEL_ONE).run(db, chat=telegram_id, until=until, person=person)


_oldest_cards = select(card.c.id, card.c.at).order_by(card.c.id).limit(PRUNED_AT_A_TIME).subquery()
_seen_key = tuple_(seen.c.update_id, seen.c.checksum)
_old_updates = select(seen.c.update_id, seen.c.checksum).where(seen.c.at < given("updates")).limit(PRUNED_AT_A_TIME)
_PRUNE = (
    Statement(delete(seen).where(_seen_key.in_(_old_updates.correlate(None)))),
    # Cards are in order of age, so the old ones are found without an index on their time.
    Statement(delete(card).where(card.c.id.in_(select(_oldest_cards.c.id).where(_oldest_cards.c.at < given("cards"))))),
)


def prune(db: Db, now: float) -> bool:
    """Drop some of the rows that are past their time, and say whether there may be more."""
    dropped = [statement.run(db, updates=now - SEEN_FOR, cards=now - CARDS_FOR).rowcount for statement in _PRUNE]
    return PRUNED_AT_A_TIME in dropped

"""Chats, members and their settings."""

import json
from typing import Any, NamedTuple

from sqlalchemy import func, or_, select, update

from bot.store import merging
from bot.store.statements import Db, Query, Statement, add, each, given, latest, listing, table, tables_of
from bot.store.tables import chats, events, messages

chat, member, action, setting = tables_of(chats.Chat, chats.Member, chats.Action, chats.Setting)
event, fixture = tables_of(events.Event, events.Fixture)

FEED = -(2**62)  # stands for the price feed, where a member has a Telegram id

# Nothing else that is typed in one chat shows in another.
TRAVELLING_SETTINGS = ("stake", "commission", "currency", "timezone")


class Member(NamedTuple):
    id: int
    chat_id: int
    person: int
    name: str
    event_id: int | None = None
    doubt_id: int | None = None
    card_id: int | None = None
    priced_side: str | None = None


_here = or_(chat.c.telegram_id == given("telegram_id"), chat.c.former_id == given("telegram_id"))
_CHAT = Query(int, select(chat.c.id).where(_here))
_MEMBER = Query(Member, select(*member.c[Member._fields]).join(chat).where(_here, member.c.person == given("person")))
_RENAME = Statement(update(member).where(member.c.id == given("member")).values(name=given("name")))


def find_chat(db: Db, telegram_id: int) -> int | None:
    return _CHAT.first(db, telegram_id=telegram_id)


def open_chat(db: Db, telegram_id: int) -> int:
    return find_chat(db, telegram_id) or add(db, chats.Chat, telegram_id=telegram_id)


def find_member(db: Db, telegram_id: int, person: int) -> Member | None:
    return _MEMBER.first(db, telegram_id=telegram_id, person=person)


def enter(db: Db, telegram_id: int, person: int, name: str) -> Member:
    """This person in this chat, either of which may be new."""
    found = find_member(db, telegram_id, person)
    if found is None:
        chat_id = open_chat(db, telegram_id)
        return Member(add(db, chats.Member, chat_id=chat_id, person=person, name=name), chat_id, person, name)
    if name and found.name != name:
        _RENAME.run(db, member=found.id, name=name)
        return found._replace(name=name)
    return found


_MEMBERSHIPS = Query(Member, select(*member.c[Member._fields]).where(member.c.person == given("person")))
_CHAT_OF_EVENT = Query(int, select(chat.c.telegram_id).join(event).where(event.c.id == given("event")))


def memberships(db: Db, person: int) -> list[Member]:
    """This person in every chat."""
    return _MEMBERSHIPS.all(db, person=person)


def feed_member(db: Db, event_id: int) -> Member:
    """The author, in an event's chat, of what the price feed says of it."""
    return enter(db, _CHAT_OF_EVENT.one(db, event=event_id), FEED, "Betfair")


_side_now = select(fixture.c.side).where(latest(fixture, event_id=given("event_id"))).scalar_subquery()
_focus = {
    "event_id": given("event_id"),
    "doubt_id": given("doubt_id"),
    "card_id": given("card_id"),
    "priced_side": func.coalesce(given("side"), _side_now),
}
_SET_FOCUS = Statement(
    update(member)
    .where(member.c.id == given("member"), or_(*(member.c[name].is_not(value) for name, value in _focus.items())))
    .values(_focus)
)


def set_focus(db: Db, focused: Member) -> None:
    """Store what a member last touched, and the card that a typed answer would go to.

    With no `priced_side`, they have just seen the match as it now stands.
    """
    ids = {"event_id": focused.event_id, "doubt_id": focused.doubt_id, "card_id": focused.card_id}
    _SET_FOCUS.run(db, member=focused.id, side=focused.priced_side, **ids)


_PEOPLE = Query(
    lambda *row: row, select(member.c.id, member.c.name, member.c.person).where(member.c.id.in_(each("ids")))
)


def names(db: Db, member_ids: set[int]) -> dict[int, str]:
    return {id_: name or "a former member" for id_, name, _ in _PEOPLE.all(db, ids=listing(member_ids))}


def person_of(db: Db, member_id: int) -> int | None:
    return next((person for _, _, person in _PEOPLE.all(db, ids=listing([member_id]))), None)


_SETTINGS = Query(
    lambda name, value: (name, json.loads(value)),
    select(setting.c.name, setting.c.value)
    .join(member, member.c.id == setting.c.member_id)
    .where(
        member.c.person == given("person"),
        or_(member.c.id == given("member"), *(setting.c.name == name for name in TRAVELLING_SETTINGS)),
    )
    .order_by(setting.c.action_id),
)


def settings(db: Db, of: Member) -> dict[str, Any]:
    return dict(_SETTINGS.all(db, person=of.person, member=of.id))


card = table(messages.Card)
_RENUMBER = Statement(
    update(chat).where(chat.c.id == given("chat")).values(telegram_id=given("new"), former_id=given("old"))
)
# The old group's message ids are kept below zero, where the supergroup's cannot meet them. An action that is older
# than every card needs no change, as its message can no longer be edited, nor be taken for a new one.
_its_cards = card.c.chat_id == given("chat")
_RETIRE_MESSAGE_IDS = (
    Statement(
        update(action)
        .where(action.c.chat_id == given("chat"), action.c.message_id.in_(select(card.c.origin_id).where(_its_cards)))
        .values(message_id=-func.abs(action.c.message_id))
    ),
    Statement(
        update(card)
        .where(_its_cards)
        .values(message_id=-func.abs(card.c.message_id), origin_id=-func.abs(card.c.origin_id))
    ),
)


def migrate(db: Db, old: int, new: int) -> None:
    """A group has become a supergroup. Telegram says so up to three times, and numbers its messages afresh."""
    group, early = find_chat(db, old), find_chat(db, new)
    if group is None or group == early:
        return
    for statement in _RETIRE_MESSAGE_IDS:
        statement.run(db, chat=group)
    if early is not None:  # commands in the supergroup came before the news of it
        merging.merge(db, early, group)
    _RENUMBER.run(db, chat=group, new=new, old=old)

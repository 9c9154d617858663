"""Erasing a member from a group, and a whole private chat.

The person is detached at once. Their rows go in slices, so that a long history holds up no other chat.
"""

import json
from functools import cache
from statistics import median
from typing import NamedTuple

from sqlalchemy import ColumnElement, Table, delete, exists, null, select, update

from bot.store import beliefs, deferred, events
from bot.store.database import note_erasure
from bot.store.statements import Db, Query, Statement, each, given, listing, some_rows, tables_of
from bot.store.tables import METADATA, bets, chats, learning, messages, news, squads

chat, member, action, reminder = tables_of(chats.Chat, chats.Member, chats.Action, messages.Reminder)
prior, result, profile, bet = tables_of(news.Prior, news.Result, news.Profile, bets.Bet)

# Each of these is a few milliseconds' work.
ROWS_IN_A_SLICE = 200
ACTIONS_IN_A_SLICE = 40
PRIORS_OR_BETS_IN_A_SLICE = 50

OWN_DATA = tables_of(
    news.Prior,
    news.Effect,
    news.Forecast,
    squads.PlayerImpact,
    bets.Bet,
    bets.Subtotal,
    chats.Setting,
    messages.Card,
    messages.Reminder,
)

_ERASE_NAME = Statement(update(member).where(member.c.id == given("member")).values(person=null(), name=""))
_ERASE_REMINDERS = Statement(delete(reminder).where(reminder.c.member_id == given("member")))


def _detach(db: Db, member_id: int) -> None:
    _ERASE_NAME.run(db, member=member_id)
    _ERASE_REMINDERS.run(db, member=member_id)  # one that fell due between slices would have nobody to go to


def _erase_some(rows: Table, *conditions: ColumnElement[bool]) -> Statement:
    return Statement(delete(rows).where(some_rows(rows, ROWS_IN_A_SLICE, *conditions)))


def _fill_a_slice(db: Db, statements: list[Statement], **values: object) -> bool:
    """Run these in turn until a slice's worth of rows is changed. False means that none has any rows left."""
    changed = 0
    for statement in statements:
        changed += statement.run(db, **values).rowcount
        if changed >= ROWS_IN_A_SLICE:
            return True
    return False


class _Leaver(NamedTuple):
    member_id: int
    default_prior: float
    last_blanked: int = 0  # the last of their actions that has been dealt with

    def as_payload(self) -> bytes:
        return json.dumps(self).encode()


def forget_member(db: Db, member_id: int, chat_id: int, default_prior: float) -> None:
    """Erase what is a member's own. What they gave the chat stays, under no name and without their priors."""
    _detach(db, member_id)
    payload = _Leaver(member_id, default_prior).as_payload()
    deferred.add(db, chat_id, _erase_own_data, payload)
    deferred.add(db, chat_id, _blank_actions, payload)


_their_prior, _their_bet = prior.c.member_id == given("member"), bet.c.member_id == given("member")
_SOME_WITH_A_PRIOR = Query(int, select(prior.c.doubt_id).where(_their_prior).limit(PRIORS_OR_BETS_IN_A_SLICE))
_ERASE_PRIORS = Statement(delete(prior).where(_their_prior, prior.c.doubt_id.in_(each("doubts"))))
_SOME_WITH_A_BET = Query(int, select(bet.c.event_id).where(_their_bet).limit(PRIORS_OR_BETS_IN_A_SLICE))
_ERASE_BETS = Statement(delete(bet).where(_their_bet, bet.c.event_id.in_(each("events"))))
_on_their_default = (profile.c.member_id == given("member"), profile.c.prior != given("held"))
_RESET_RECORD_PRIORS = Statement(
    update(profile).where(some_rows(profile, ROWS_IN_A_SLICE, *_on_their_default)).values(prior=given("held"))
)


@cache
def _own_erasures() -> list[Statement]:
    erasures = []
    for rows in OWN_DATA:
        in_chat = [rows.c.chat_id == given("chat")] if "chat_id" in rows.c else []  # cards are indexed only by chat
        erasures.append(_erase_some(rows, rows.c.member_id == given("member"), *in_chat))
    return [*erasures, _RESET_RECORD_PRIORS]


@deferred.writer("erase member")
def _erase_own_data(db: Db, chat_id: int, payload: bytes) -> bool:
    member_id, default_prior, _ = json.loads(payload)
    doubt_ids = _SOME_WITH_A_PRIOR.all(db, member=member_id)
    if doubt_ids:
        _ERASE_PRIORS.run(db, member=member_id, doubts=listing(doubt_ids))
        _hold_remaining_priors(db, doubt_ids, default_prior)
        return True
    event_ids = _SOME_WITH_A_BET.all(db, member=member_id)
    if event_ids:
        _ERASE_BETS.run(db, member=member_id, events=listing(event_ids))
        for event_id in event_ids:
            events.refresh(db, event_id)
        return True
    return _fill_a_slice(db, _own_erasures(), member=member_id, chat=chat_id, held=default_prior)


_HOLD = Statement(
    update(result)
    .where(result.c.doubt_id == given("doubt"), result.c.prior != given("held"))
    .values(prior=given("held"))
)


def _hold_remaining_priors(db: Db, doubt_ids: list[int], default_prior: float) -> None:
    """A result keeps the prior that the chat held, which may be the leaver's own or a median with theirs in it."""
    remaining = beliefs.priors(db, doubt_ids)
    for doubt_id in doubt_ids:
        _HOLD.run(db, doubt=doubt_id, held=median(remaining[doubt_id].values() or [default_prior]))


_among_actions = action.c.id.in_(each("actions"))
_NEXT_ACTIONS = Query(
    int,
    select(action.c.id)
    .where(action.c.member_id == given("member"), action.c.id > given("after"))
    .order_by(action.c.id)
    .limit(ROWS_IN_A_SLICE),
)
_BLANK_SUMMARIES = Statement(update(action).where(_among_actions).values(summary=""))
# Where nobody had given a prior, a result holds its sender's default, or the one that they typed with it.
_SETTLED_WITH_NO_PRIOR = Query(
    int,
    select(result.c.doubt_id)
    .join(action)
    .where(_among_actions, action.c.command != "import", ~exists().where(prior.c.doubt_id == result.c.doubt_id)),
)


@deferred.writer("blank actions")
def _blank_actions(db: Db, chat_id: int, payload: bytes) -> bool:
    """These rows stay, so each slice queues the next with the place that it has reached."""
    leaver = _Leaver(*json.loads(payload))
    action_ids = _NEXT_ACTIONS.all(db, member=leaver.member_id, after=leaver.last_blanked)
    if action_ids:
        _BLANK_SUMMARIES.run(db, actions=listing(action_ids))
        _hold_remaining_priors(db, _SETTLED_WITH_NO_PRIOR.all(db, actions=listing(action_ids)), leaver.default_prior)
        deferred.add(db, chat_id, _blank_actions, leaver._replace(last_blanked=action_ids[-1]).as_payload())
    else:
        note_erasure(db)
    return False


def forget_private_chat(db: Db, member_id: int, chat_id: int) -> None:
    _detach(db, member_id)
    deferred.add(db, chat_id, _erase_chat)


# Newest first, or deleting a source would take all its reports with it in one slice.
_NEWEST_ACTIONS = Query(
    int,
    select(action.c.id)
    .where(action.c.member_id.in_(select(member.c.id).where(member.c.chat_id == given("chat"))))
    .order_by(action.c.member_id.desc(), action.c.id.desc())
    .limit(ACTIONS_IN_A_SLICE),
)
_ERASE_ACTIONS = Statement(delete(action).where(_among_actions))
_ERASE_CHAT = Statement(delete(chat).where(chat.c.id == given("chat")))


@cache
def _action_erasures() -> list[Statement]:
    """One for each table that actions write to, with those that refer to others first."""
    written = [rows for rows in reversed(METADATA.sorted_tables) if "action_id" in rows.c]
    return [_erase_some(rows, rows.c.action_id.in_(each("actions"))) for rows in written]


@cache
def _chat_erasures() -> list[Statement]:
    """One for each table whose rows a chat has many of, though no action owns them."""
    return [
        _erase_some(rows, rows.c.chat_id == given("chat")) for rows in tables_of(messages.Card, learning.RecordVersion)
    ]


@deferred.writer("erase chat")
def _erase_chat(db: Db, chat_id: int, payload: bytes) -> bool:
    action_ids = _NEWEST_ACTIONS.all(db, chat=chat_id)
    if action_ids:
        if not _fill_a_slice(db, _action_erasures(), actions=listing(action_ids)):
            _ERASE_ACTIONS.run(db, actions=listing(action_ids))
        return True
    if _fill_a_slice(db, _chat_erasures(), chat=chat_id):
        return True
    _ERASE_CHAT.run(db, chat=chat_id)
    note_erasure(db)
    return False

"""Requests that wait their turn in a chat. They are acknowledged already, so they are kept in the database."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from pydantic import TypeAdapter, ValidationError

from bot.request import Request
from bot.store import queues
from bot.store.statements import Db


@cache
def _adapter() -> TypeAdapter[Request]:
    """Built on first use, as most starts park nothing."""
    return TypeAdapter(Request)


def _encoded(request: Request) -> str:
    return _adapter().dump_json(request).decode()


def _decoded(stored: str) -> Request:
    return _adapter().validate_json(stored)


def park(db: Db, request: Request) -> int:
    """Put a request at the back of its chat's queue, and give its id. An album's photos become one request."""
    if request.album:
        for backlog_id, stored in queues.last_parked(db, request.chat):
            earlier = _decoded(stored)
            if earlier.album == request.album:
                queues.replace_parked(db, backlog_id, request.chat, _encoded(_joined(earlier, request)))
                return backlog_id
    return queues.park(db, request.chat, _encoded(request))


def _joined(earlier: Request, later: Request) -> Request:
    """Two parts of an album as one, which is known by the first message that has a caption."""
    if not earlier.text:
        return later
    if later.text in earlier.text:
        return earlier
    return replace(earlier, text=f"{earlier.text}\n{later.text}")


def first(db: Db, chat: int) -> tuple[int, Request] | None:
    parked = queues.first_parked(db, chat)
    if not parked:
        return None
    backlog_id, stored = parked
    return backlog_id, _decoded(stored)


def drop_first(db: Db, chat: int) -> Request | None:
    """Remove the chat's first request, and give it if it can be read."""
    parked = queues.first_parked(db, chat)
    if not parked:
        return None
    backlog_id, stored = parked
    queues.unpark(db, backlog_id)
    try:
        return _decoded(stored)
    except ValidationError:
        return None


def move(db: Db, chat: int, moved: Callable[[Request], Request]) -> None:
    """Give each of a chat's requests to another chat, where they keep their order of arrival."""
    for backlog_id, stored in queues.all_parked(db, chat):
        request = moved(_decoded(stored))
        queues.replace_parked(db, backlog_id, request.chat, _encoded(request))

"""What has been learned of a chat's sources and priors."""

import json
import zlib
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import delete, func, literal, select, update
from sqlalchemy.dialects.sqlite import insert

from bot.store import deferred
from bot.store.statements import (
    Db,
    Excess,
    Query,
    Statement,
    add_many,
    each,
    given,
    listing,
    some_rows,
    table,
    tables_of,
)
from bot.store.tables import chats, learning
from core.news.memory import WHOLE_CHAT, ChatRecord, Memory, Record
from core.news.overlap import PooledOverlap
from core.news.priors import PriorRecord
from core.news.record import CallRecord, SourceRecord

version, state = tables_of(learning.RecordVersion, learning.Learning)
chat = table(chats.Chat)

ROWS_IN_A_SLICE = 200
_NOW = 2**62  # later than any action


def encode(memory: Memory) -> dict[str, str]:
    return {key: json.dumps(record) for key, record in memory.items()}


def decode(encoded: Iterable[tuple[str, str]]) -> dict[str, Record]:
    memory: dict[str, Record] = {}
    for key, text in encoded:
        if key == WHOLE_CHAT:
            priors, (pairs, losses), crowds = json.loads(text)
            memory[key] = ChatRecord(PriorRecord(*priors), PooledOverlap(pairs, tuple(losses)), crowds)
        else:
            outs, ins, shared_mistakes = json.loads(text)
            memory[key] = SourceRecord(CallRecord(*outs), CallRecord(*ins), shared_mistakes)
    return memory


_in_chat = version.c.chat_id == given("chat")
_key = each("keys").subquery().c.value
_last_state = select(version.c.state).where(_in_chat, version.c.source == _key).order_by(version.c.settled.desc())
_AMONG = Query(lambda *row: row, select(_key, _last_state.limit(1).scalar_subquery()))
_BEFORE = Query(
    lambda source, text, _: (source, text),
    # Beside max(), SQLite takes the other columns from the row that has the maximum.
    select(version.c.source, version.c.state, func.max(version.c.settled))
    .where(_in_chat, version.c.settled < given("before"))
    .group_by(version.c.source),
)
_since = (_in_chat, version.c.settled >= given("since"))
_VERSIONS_SINCE = Excess(select(version.c.settled).where(*_since))
_DROP_SINCE = Statement(delete(version).where(some_rows(version, given("most"), *_since)))


def among(db: Db, chat_id: int, keys: Iterable[str]) -> dict[str, Record]:
    found = _AMONG.all(db, chat=chat_id, keys=listing(keys))
    return decode((key, text) for key, text in found if text)


def everything(db: Db, chat_id: int, before: int = _NOW) -> dict[str, Record]:
    """Every record, as it stood before that action. This reads every version, so it is for a worker."""
    return decode(_BEFORE.all(db, chat=chat_id, before=before))


def add_versions(db: Db, chat_id: int, settled: int, encoded: Mapping[str, str]) -> None:
    rows = ((chat_id, key, settled, text) for key, text in encoded.items())
    add_many(db, learning.RecordVersion, ("chat_id", "source", "settled", "state"), rows)


def has_more_versions(db: Db, chat_id: int, since: int, than: int) -> bool:
    return _VERSIONS_SINCE.over(db, than, chat=chat_id, since=since)


def rewind(db: Db, chat_id: int, since: int) -> None:
    """Put the records back as they stood before that action."""
    _DROP_SINCE.run(db, chat=chat_id, since=since, most=-1)


class Progress(NamedTuple):
    """How far a chat's stored records can be relied on."""

    revision: int = 0  # rises whenever they change or go out of date
    rewinds_to: int | None = 0  # None while they are being rewritten
    is_outdated: bool = False

    def replay_from(self, disturbed: int) -> int:
        """The action from which to learn again, where the outcomes from `disturbed` on have changed."""
        if self.is_outdated or self.rewinds_to is None or disturbed < self.rewinds_to:
            return 0
        return disturbed


_of_chat = state.c.chat_id == given("chat")
_PROGRESS = Query(Progress, select(*state.c[Progress._fields]).where(_of_chat))
_SET_PROGRESS = Statement(
    insert(state)
    .prefix_with("OR REPLACE")
    .from_select(
        ["chat_id", *Progress._fields],
        select(chat.c.id, *map(given, Progress._fields)).where(chat.c.id == given("chat")),
    )
)
_OUTDATED = Query(
    int,
    select(state.c.chat_id).where(
        state.c.is_outdated == literal(1),
        state.c.rewinds_to.is_not(None),
        state.c.chat_id.not_in(select(deferred.deferred.c.chat_id)),
    ),
)
_REWRITTEN = Statement(
    update(state).where(_of_chat, state.c.revision == given("revision")).values(rewinds_to=given("rewinds_to"))
)


def progress(db: Db, chat_id: int) -> Progress:
    return _PROGRESS.first(db, chat=chat_id) or Progress()


def set_progress(db: Db, chat_id: int, now: Progress) -> None:
    """Does nothing for a chat that has been erased."""
    _SET_PROGRESS.run(db, chat=chat_id, **now._asdict())


def mark_outdated(db: Db, chat_id: int) -> None:
    """Have the chat learn everything again when it next needs its records."""
    before = progress(db, chat_id)
    set_progress(db, chat_id, Progress(before.revision + 1, before.rewinds_to, is_outdated=True))


def outdated_chats(db: Db) -> list[int]:
    """Those whose records are out of date, and that are not part of the way through a write."""
    return _OUTDATED.all(db)


def as_slices(encoded: Mapping[str, str]) -> list[bytes]:
    """Records in the form that `rewrite` takes."""
    rows = list(encoded.items())
    slices = (rows[start : start + ROWS_IN_A_SLICE] for start in range(0, len(rows), ROWS_IN_A_SLICE))
    return [zlib.compress(json.dumps(dict(part)).encode()) for part in slices]


def rewrite(db: Db, chat_id: int, slices: Iterable[bytes], last_settled: int) -> None:
    """Replace all of a chat's records once this command is committed. They keep no earlier versions."""
    revision = progress(db, chat_id).revision + 1
    set_progress(db, chat_id, Progress(revision, rewinds_to=None))
    deferred.add(db, chat_id, _drop_slice, b"")
    for payload in slices:
        deferred.add(db, chat_id, _add_slice, payload)
    deferred.add(db, chat_id, _finish_rewrite, json.dumps([revision, last_settled + 1]).encode())


@deferred.writer("drop records")
def _drop_slice(db: Db, chat_id: int, payload: bytes) -> bool:
    return _DROP_SINCE.run(db, chat=chat_id, since=0, most=ROWS_IN_A_SLICE).rowcount == ROWS_IN_A_SLICE


@deferred.writer("add records")
def _add_slice(db: Db, chat_id: int, payload: bytes) -> bool:
    add_versions(db, chat_id, 0, json.loads(zlib.decompress(payload)))
    return False


@deferred.writer("finish records")
def _finish_rewrite(db: Db, chat_id: int, payload: bytes) -> bool:
    revision, rewinds_to = json.loads(payload)
    _REWRITTEN.run(db, chat=chat_id, revision=revision, rewinds_to=rewinds_to)
    return False

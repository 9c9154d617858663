"""The outcomes that a chat learns from: its own settled doubts, and the history that it has imported."""

import json
import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import func, select

from bot.store import reports
from bot.store.doubts import doubt, event, placed, report, result
from bot.store.reports import Report
from bot.store.statements import Db, Excess, Query, add, add_many, each, given, latest, listing, tables_of
from bot.store.tables import learning

imported_history, imported_source = tables_of(learning.ImportedHistory, learning.ImportedSource)


class SettledDoubt(NamedTuple):
    settled: int  # the action of its first result. With its id, that gives its place in the learning
    id: int
    name: str
    key: str | None
    touched_at: float
    prior: float
    was_out: bool
    reports: Sequence[Report] = ()


_settled = (
    select(*doubt.c["settled", "id", "name", "key", "touched_at"], result.c.prior, result.c.was == "out")
    .select_from(placed.join(result, latest(result, doubt_id=doubt.c.id)))
    .where(result.c.was != "void", event.c.removed_by.is_(None))
)
_since = (doubt.c.chat_id == given("chat"), doubt.c.settled >= given("since"))
_SETTLED_SINCE = Query(SettledDoubt, _settled.where(*_since))
_SETTLED_AMONG = Query(SettledDoubt, _settled.where(doubt.c.id.in_(each("doubts"))))


def settled_since(db: Db, chat_id: int, since: int) -> list[SettledDoubt]:
    return _with_reports(db, _SETTLED_SINCE.all(db, chat=chat_id, since=since))


def settled_among(db: Db, doubt_ids: Iterable[int]) -> list[SettledDoubt]:
    return _with_reports(db, _SETTLED_AMONG.all(db, doubts=listing(doubt_ids)))


def _with_reports(db: Db, found: list[SettledDoubt]) -> list[SettledDoubt]:
    said = reports.standing(db, (settled.id for settled in found))
    return [settled._replace(reports=said[settled.id]) for settled in found]


class ImportedEvent(NamedTuple):
    name: str
    prior: float
    was_out: bool
    calls: list[tuple[int, bool]]  # a source's place among those of the file, and whether it said "out"


def pack(events: Sequence[ImportedEvent]) -> bytes:
    return zlib.compress(json.dumps(events).encode())


def unpack(packed: bytes) -> list[ImportedEvent]:
    return [ImportedEvent(*fields) for fields in json.loads(zlib.decompress(packed))]


class HistoryFile(NamedTuple):
    """One import of source history."""

    settled: int  # the action that imported it
    packed_events: bytes
    source_ids: list[int]  # by place


_files = select(imported_history.c.action_id, imported_history.c.events)
_files_since = (imported_history.c.chat_id == given("chat"), imported_history.c.action_id >= given("since"))
_FILES_SINCE = Query(lambda *row: row, _files.where(*_files_since))
_FILES_AMONG = Query(lambda *row: row, _files.where(imported_history.c.action_id.in_(each("actions"))))
_FILE_SOURCES = Query(
    int,
    select(imported_source.c.source_id)
    .where(imported_source.c.action_id == given("action"))
    .order_by(imported_source.c.place),
)
_IMPORTED_CALLS = Query(int, select(func.coalesce(func.sum(imported_history.c.calls), 0)).where(*_files_since))


def add_file(db: Db, chat_id: int, file: HistoryFile, calls: int) -> None:
    add(db, learning.ImportedHistory, action_id=file.settled, chat_id=chat_id, calls=calls, events=file.packed_events)
    rows = ((file.settled, place, source_id) for place, source_id in enumerate(file.source_ids))
    add_many(db, learning.ImportedSource, ("action_id", "place", "source_id"), rows)


def files_since(db: Db, chat_id: int, since: int) -> list[HistoryFile]:
    return _with_sources(db, _FILES_SINCE.all(db, chat=chat_id, since=since))


def files_among(db: Db, action_ids: Iterable[int]) -> list[HistoryFile]:
    return _with_sources(db, _FILES_AMONG.all(db, actions=listing(action_ids)))


def _with_sources(db: Db, found: list[tuple[int, bytes]]) -> list[HistoryFile]:
    return [HistoryFile(action_id, packed, _FILE_SOURCES.all(db, action=action_id)) for action_id, packed in found]


def imported_calls(db: Db, chat_id: int, since: int = 0) -> int:
    return _IMPORTED_CALLS.one(db, chat=chat_id, since=since)


_REPORTS_SINCE = Excess(select(doubt.c.id).outerjoin(report, report.c.doubt_id == doubt.c.id).where(*_since))
_LAST_SETTLED = Query(
    lambda *actions: max(action_id or 0 for action_id in actions),
    select(
        select(func.max(doubt.c.settled)).where(doubt.c.chat_id == given("chat")).scalar_subquery(),
        select(func.max(imported_history.c.action_id))
        .where(imported_history.c.chat_id == given("chat"))
        .scalar_subquery(),
    ),
)


def has_more_calls(db: Db, chat_id: int, since: int, than: int) -> bool:
    """Whether more calls than that were settled from this action on. It counts no further than it must."""
    room = than - imported_calls(db, chat_id, since)
    return room < 0 or _REPORTS_SINCE.over(db, room, chat=chat_id, since=since)


def last_settled(db: Db, chat_id: int) -> int:
    """The last action that gave the chat an outcome."""
    last: int = _LAST_SETTLED.one(db, chat=chat_id)
    return last

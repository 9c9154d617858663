"""What sources said of doubts."""

from collections import defaultdict
from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from sqlalchemy import func, or_, select

from bot.store.doubts import doubt, event, placed, report
from bot.store.statements import Db, Excess, Query, each, given, listing, tables_of
from bot.store.tables import chats, learning

action, imported_source = tables_of(chats.Action, learning.ImportedSource)


class Report(NamedTuple):
    id: int
    doubt_id: int
    source_id: int
    via_id: int | None
    says_out: bool
    published: float
    action_id: int


_speakers = select(report.c.doubt_id, report.c.source_id).where(report.c.doubt_id.in_(each("doubts")))
_speaker, _rival = _speakers.distinct().subquery(), report.alias()
_last_report = (
    select(_rival.c.id)
    .where(
        _rival.c.doubt_id == _speaker.c.doubt_id,
        _rival.c.source_id == _speaker.c.source_id,
        _rival.c.published < given("before"),
        _rival.c.removed_by.is_(None),
    )
    .order_by(_rival.c.published.desc(), _rival.c.action_id.desc())
    .limit(1)
    .correlate(_speaker)
)
_STANDING = Query(
    Report,
    select(*report.c[Report._fields])
    .select_from(_speaker.join(report, report.c.id == _last_report.scalar_subquery()))
    .order_by(report.c.published, report.c.id),
)
_LATEST_BY = Query(
    Report,
    select(*report.c[Report._fields])
    .where(report.c.source_id == given("source"), report.c.removed_by.is_(None))
    .order_by(report.c.id.desc())
    .limit(given("most")),
)
_EVERY_REPORT = Query(
    lambda *row: row,
    select(report.c.id, action.c.member_id)
    .join(action, action.c.id == report.c.action_id)
    .where(report.c.doubt_id == given("doubt"), report.c.source_id == given("source"), report.c.removed_by.is_(None)),
)
_FIRST_SINCE = Query(
    float,
    select(report.c.published)
    .where(report.c.doubt_id == given("doubt"), report.c.published >= given("since"), report.c.removed_by.is_(None))
    .order_by(report.c.published)
    .limit(1),
)
_UNSCORED = Query(
    lambda *row: row,
    select(report.c.source_id, func.count(report.c.doubt_id.distinct()))
    .select_from(placed.join(report, report.c.doubt_id == doubt.c.id))
    .where(
        doubt.c.chat_id == given("chat"),
        doubt.c.settled.is_(None),
        event.c.removed_by.is_(None),
        report.c.removed_by.is_(None),
    )
    .group_by(report.c.source_id),
)
_ELSEWHERE = Query(
    int,
    select(report.c.id)
    .select_from(placed.join(report, report.c.doubt_id == doubt.c.id))
    .where(
        or_(report.c.source_id == given("source"), report.c.via_id == given("source")),
        event.c.kind.is_distinct_from("demo"),
    )
    .limit(1),
)
_IMPORTED = Query(int, select(imported_source.c.id).where(imported_source.c.source_id == given("source")).limit(1))


def heard_outside_demo(db: Db, source_id: int) -> bool:
    return bool(_ELSEWHERE.first(db, source=source_id) or _IMPORTED.first(db, source=source_id))


def unscored(db: Db, chat_id: int) -> dict[int, int]:
    """How many of each source's calls await a result."""
    return dict(_UNSCORED.all(db, chat=chat_id))


def standing(db: Db, doubt_ids: Iterable[int], before: float = inf) -> dict[int, list[Report]]:
    """For each doubt, each source's latest report by time of publication, oldest first."""
    found = defaultdict(list)
    for last in _STANDING.all(db, doubts=listing(doubt_ids), before=before):
        found[last.doubt_id].append(last)
    return found


def latest_by(db: Db, source_id: int, most: int) -> list[Report]:
    """A source's last reports, on any doubts."""
    return _LATEST_BY.all(db, source=source_id, most=most)


def every_report(db: Db, doubt_id: int, source_id: int) -> dict[int, int]:
    """All of one source's reports on a doubt, each with the member who logged it."""
    return dict(_EVERY_REPORT.all(db, doubt=doubt_id, source=source_id))


def first_since(db: Db, doubt_id: int, since: float) -> float | None:
    """When the first report on a doubt from that time on was published."""
    return _FIRST_SINCE.first(db, doubt=doubt_id, since=since)


_ON_DOUBTS = Excess(select(report.c.id).where(report.c.doubt_id.in_(each("doubts"))))


def has_more(db: Db, doubt_ids: Iterable[int], than: int) -> bool:
    return _ON_DOUBTS.over(db, than, doubts=listing(doubt_ids))

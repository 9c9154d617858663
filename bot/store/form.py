"""Imported races, and each horse's runs in them. Both are packed, in a worker, into few rows."""

import json
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from sqlalchemy import func, select

from bot.store.statements import Db, Query, given, tables_of
from bot.store.tables import racing
from core.racing.form import Conditions, Horse, RaceRun, Run

packed_races, records = tables_of(racing.PastRaces, racing.HorseRecords)

BUCKETS = 512
_QUICKEST = 1  # zlib's level


class PastRace(NamedTuple):
    name: str
    day: str | None  # ISO
    marks: str  # a word for each runner, with 1, 0 or ? for each of its file's own factors
    won: str  # 1 or 0 for each runner
    prices: list[float] | None  # None unless they make a whole book
    course: str | None = None
    distance: int | None = None  # metres
    types: str = ""  # such as "handicap hurdle"
    # Only where form is derived from it. Figures are None where no runner has one.
    horses: list[str] | None = None
    countries: list[str] | None = None
    placed: list[bool | None] | None = None
    speeds: list[float | None] | None = None
    ratings: list[float | None] | None = None


class RecordedRun(NamedTuple):
    horse: Horse
    conditions: Conditions
    run: Run


class Bucket(NamedTuple):
    bucket: int
    horses: str
    runs: bytes


def pack_races(races: list[PastRace]) -> bytes:
    return zlib.compress(json.dumps(races).encode(), _QUICKEST)


_RACES = Query(bytes, select(packed_races.c.races).where(packed_races.c.action_id == given("action")))


def past_races(db: Db, action_id: int) -> list[PastRace]:
    packed = _RACES.first(db, action=action_id)
    if not packed:
        return []
    # Prices and names recur, so one object is kept for each, to save memory.
    races = [PastRace(*race) for race in json.loads(zlib.decompress(packed), parse_float=cache(float))]
    for race in races:
        for names in filter(None, (race.horses, race.countries)):
            names[:] = map(sys.intern, names)
    return races


def pack_runs(races: Iterable[RaceRun]) -> list[Bucket]:
    by_name = defaultdict(list)
    for race in races:
        for horse, run in zip(race.horses, race.runs, strict=True):
            by_name[horse.name].append((horse.country, *race.conditions, *run))
    buckets = defaultdict(list)
    for name in by_name:
        buckets[_bucket(name)].append(name)
    packed = []
    for number, names in buckets.items():
        lines = "\n".join(json.dumps(by_name[name]) for name in names)
        packed.append(Bucket(number, "\n".join(["", *names, ""]), zlib.compress(lines.encode(), _QUICKEST)))
    return packed


def _bucket(name: str) -> int:
    return zlib.crc32(name.encode()) % BUCKETS


_BUCKETS_WITH = Query(
    lambda *row: row,
    select(records.c.horses, records.c.runs)
    .where(records.c.chat_id == given("chat"), records.c.bucket == given("bucket"))
    .where(func.instr(records.c.horses, given("line")) > 0)
    .order_by(records.c.id),
)


def runs_of(db: Db, chat_id: int, names: Iterable[str]) -> list[RecordedRun]:
    """Every run of the horses with these names, oldest first. A later import's word on a day's run stands."""
    found = {}
    for name in set(names):
        for horses, runs in _BUCKETS_WITH.all(db, chat=chat_id, bucket=_bucket(name), line=f"\n{name}\n"):
            line = zlib.decompress(runs).split(b"\n")[horses.split("\n").index(name) - 1]
            for country, day, course, distance, *run in json.loads(line):
                horse = Horse(name, country)
                found[day, horse] = RecordedRun(horse, Conditions(day, course, distance), Run(*run))
    return sorted(found.values(), key=lambda each: each.conditions.day)

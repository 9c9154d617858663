"""A file's results, fitted together with those that the chat has already, and packed for storing."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain
from typing import TypeVar
from zlib import crc32

from bot import limits
from bot.analysis.form import FormFit, Imported, factors_of, fit_form, on_record, race_runs
from bot.errors import Refusal
from bot.files.racing.contents import FileRace, LeftOut, RaceFile
from bot.files.racing.formats import is_after_the_race
from bot.files.racing.overlap import named_as_on_record
from bot.language.names import key
from bot.language.racecards import horse
from bot.store import form, racing
from bot.store.form import Bucket, PastRace
from bot.store.racing import Factor
from bot.store.statements import Db
from core.racing.form import FACTORS

T = TypeVar("T")

# What a race's prices add up to, as chances. Below this a runner is missing, and above it they are not prices.
WHOLE_BOOK = (0.8, 2.0)


@dataclass(frozen=True, slots=True)
class ResultsImport:
    factors: list[str]  # the keys of the file's own
    left_out: LeftOut
    new: int  # races, counting those that replace one
    repeated: int
    replaced: int
    priced: int
    not_a_book: int  # of the new races, those whose prices were all given, and could not be right
    is_dated: bool
    fit: FormFit | None = None  # None where nothing was new
    names: dict[str, str] = field(default_factory=dict)  # of factors, by key
    packed_races: bytes = b""
    packed_runs: list[Bucket] = field(default_factory=list)


def known_leaks(db: Db, chat_id: int) -> dict[str, str]:
    """By key, the factors found so far to be known only after the race, and those that are headed as such."""
    fitted, factors = racing.last_fit(db, chat_id), racing.all_factors(db, chat_id)
    imported = {name for names in racing.imports(db, chat_id).values() for name in names}
    found = fitted.findings.leaks if fitted and fitted.findings else {}
    return found | {name: factors[name].name for name in sorted(imported & factors.keys()) if is_after_the_race(name)}


def import_results(db: Db, chat_id: int, file: RaceFile) -> ResultsImport:
    if not file.races:
        raise Refusal("That file has no race with a winner and a loser.", example="")
    kept = racing.all_factors(db, chat_id)
    leaks = known_leaks(db, chat_id)
    result = _import(db, chat_id, file.without(set(leaks)), kept, leaks)
    if result.fit and not result.fit.findings.leaks.keys().isdisjoint(result.factors):
        # Without these columns the file may have no factors of its own, and so be one to derive form from.
        leaks = result.fit.findings.leaks
        result = _import(db, chat_id, file.without(set(leaks)), kept, leaks)
    return result


def _import(db: Db, chat_id: int, file: RaceFile, kept: Mapping[str, Factor], leaks: dict[str, str]) -> ResultsImport:
    # A column that is the same for a whole field, such as the surface, says nothing of any runner.
    has_own = any(len(set(race.marks)) > 1 for race in file.races)
    own, left_out = file.factors, file.left_out
    if not has_own:
        own, left_out = [], replace(left_out, columns=left_out.columns + own)
    keys = list(map(key, own))
    rows = _with_own_factors(file.races) if own else _with_horses(file.races)
    past = on_record(db, chat_id)
    rows = named_as_on_record(rows, (each.race for each in past.values()))
    pairs = zip(rows, file.races, strict=True)
    changed = [(row, race) for row, race in pairs if past.get((row.name, row.day)) != (row, keys)]
    new = [row for row, _ in changed]
    result = ResultsImport(
        keys,
        left_out,
        new=len(new),
        repeated=len(rows) - len(new),
        replaced=sum((row.name, row.day) in past for row in new),
        priced=sum(row.prices is not None for row in new),
        not_a_book=sum(row.prices is None and all(race.prices) for row, race in changed),
        is_dated=any(row.day for row in rows),
    )
    names = {key(name): name for name in own or FACTORS} | {name: factor.name for name, factor in kept.items()}
    if not new and names.keys() <= kept.keys():
        return result
    past |= {(row.name, row.day): Imported(row, keys) for row in new}
    _check_room(past.values(), names.keys() - leaks.keys())
    fit = fit_form(past.values(), names, leaks)
    if not new and fit.counts.keys() <= kept.keys():  # the same file again can only bring back a deleted factor
        return result
    if own and not fit.counts and fit.findings.leaks.keys().isdisjoint(keys):
        raise Refusal("No factor in that file is known for both a winner and a loser.", example="")
    tried = [name for name in fit.findings.tried if name in kept or name in fit.counts]
    return replace(
        result,
        left_out=replace(left_out, columns=left_out.columns + [name for name in own if key(name) not in fit.counts]),
        fit=replace(fit, findings=replace(fit.findings, tried=tried)),
        names=names,
        packed_races=form.pack_races(new),
        packed_runs=form.pack_runs(race_runs(new)),
    )


def _check_room(past: Collection[Imported], in_use: set[str]) -> None:
    runners = sum(len(each.race.won) for each in past)
    marks = runners * len(in_use.intersection(chain(*factors_of(past))))
    for what, count, most in (
        ("past races", len(past), limits.PAST_RACES),
        ("past runners", runners, limits.PAST_RUNNERS),
        ("past runners times factors", marks, limits.PAST_MARKS),
    ):
        if count > most:
            raise Refusal(f"A chat may hold {most:,} {what}, and that would be {count:,}.", example="")


def _with_own_factors(races: list[FileRace]) -> list[PastRace]:
    """Runners are put in order, and named in a checksum, so that a race is known again however a file is sorted."""
    rows, key_of = [], cache(key)
    for race in races:
        horses = list(map(key_of, race.horses))
        order = sorted(range(len(horses)), key=horses.__getitem__)
        row = _row(race, f"{key(race.written)} {_checksum(horses)}", order)
        rows.append(row._replace(marks=" ".join(race.marks[at] for at in order)))
    return rows


def _with_horses(races: list[FileRace]) -> list[PastRace]:
    """Such a race is known by its day and its horses alone, as each service names it differently."""
    rows, horse_of = [], cache(horse)
    seen = Counter[object]()
    for race in races:
        horses = list(map(horse_of, race.horses))
        order = sorted(range(len(horses)), key=horses.__getitem__)
        names = [horses[at].name for at in order]
        checksum = _checksum(names)
        seen[checksum, race.day] += 1
        row = _row(race, f"{checksum} {seen[checksum, race.day]}", order)
        if race.day:
            row = row._replace(
                horses=names,
                countries=_if_any([horses[at].country for at in order], ""),
                placed=_if_any([race.placed[at] for at in order], None),
                speeds=_if_any([race.speeds[at] for at in order], None),
                ratings=_if_any([race.ratings[at] for at in order], None),
            )
        rows.append(row)
    return rows


def _row(race: FileRace, name: str, order: list[int]) -> PastRace:
    prices = [race.prices[at] or 0 for at in order]
    is_book = all(prices) and WHOLE_BOOK[0] <= sum(1 / price for price in prices) <= WHOLE_BOOK[1]
    return PastRace(
        name,
        race.day.isoformat() if race.day else None,
        "",
        "".join("01"[race.won[at]] for at in order),
        prices if is_book else None,
        race.course,
        race.distance,
        " ".join(race.types),
    )


def _checksum(horses: Sequence[str]) -> str:
    return f"{crc32(' '.join(sorted(horses)).encode()):08x}"


def _if_any(values: list[T], nothing: T) -> list[T] | None:
    return None if values.count(nothing) == len(values) else values

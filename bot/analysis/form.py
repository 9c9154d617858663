"""What a chat's past results show. All of this reads every past race, so it is done in a worker."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from bot.language import conditions
from bot.store import form, racing
from bot.store.database import snapshot
from bot.store.form import PastRace
from bot.store.racing import Findings
from bot.store.statements import Db
from core.racing.factors import AgainstPrice, Counts
from core.racing.form import FACTORS, Conditions, Horse, RaceRun, Run, marks_before_each
from core.racing.model import Model, Scores

if TYPE_CHECKING:
    from core.racing.past import PastResults

RACES_IN_A_BLOCK = 1_000  # marks take far more memory as Python's objects than in an array

Identity = tuple[str, str | None]


class Imported(NamedTuple):
    race: PastRace
    factors: list[str]  # the keys of its file's own


@dataclass(frozen=True, slots=True)
class FormFit:
    races: int  # that the factors were counted over
    counts: dict[str, Counts]  # by key
    model: Model | None
    scores: Scores | None
    findings: Findings
    races_needed: int = 0
    priced_races_needed: int = 0


def on_record(db: Db, chat_id: int) -> dict[Identity, Imported]:
    """A race that came again, perhaps with more columns or a corrected result, has replaced itself."""
    past: dict[Identity, Imported] = {}
    for action_id, factors in racing.imports(db, chat_id).items():
        past |= {(race.name, race.day): Imported(race, factors) for race in form.past_races(db, action_id)}
    return past


def factors_of(past: Collection[Imported]) -> tuple[list[str], list[str]]:
    """The keys of the files' own factors, and of those that can be derived from the horses' runs."""
    own = dict.fromkeys(name for each in past for name in each.factors)
    return list(own), list(FACTORS) if any(each.race.horses for each in past) else []


def fit_form(past: Collection[Imported], names: Mapping[str, str], leaks: Mapping[str, str]) -> FormFit:
    """Fit those of the named factors that the races have. Names are by key, as are the leaks known so far."""
    from core.racing.fitting import fit, races_needed  # NumPy is slow to load

    own, derived = factors_of(past)
    days = [each.race.day or "" for each in past if each.race.horses]
    columns = list(dict.fromkeys([*own, *derived]))
    findings = Findings(
        columns, [name for name in columns if name in names], [], dict(leaks), {}, max(days, default=None)
    )
    results = _results(past, [name for name in findings.tried if name not in leaks])
    if results is None:
        return FormFit(0, {}, None, None, findings)
    leaks = {**leaks, **{name: names[name] for name in results.known_only_afterwards() if name not in derived}}
    counts = {
        name: each
        for name, each in results.counts().items()
        if name not in leaks and (name in own or each.with_won + each.with_lost)
    }
    results = results.only(list(counts))
    model, scores = fit(results) or (None, None)
    derived = [name for name in derived if name in counts]
    findings = replace(findings, derived=derived, leaks=dict(leaks), against_price=results.against_price())
    needed = races_needed(len(counts)), races_needed(len(counts), priced=True)
    return FormFit(len(results.races), counts, model, scores, findings, *needed)


def refit(
    database: Path, chat_id: int, as_of: int, names: tuple[tuple[str, str], ...], leaks: tuple[tuple[str, str], ...]
) -> FormFit:
    """`as_of` is the chat's last import. It is unused here: if it changes meanwhile, the work is asked for again."""
    with snapshot(database) as db:
        past = on_record(db, chat_id)
    return fit_form(past.values(), dict(names), dict(leaks))


class Narrowing(NamedTuple):
    course: str | None
    distance: int | None
    types: tuple[str, ...]

    def admits(self, race: PastRace) -> bool:
        if self.course and not conditions.is_at(race.course or race.name, self.course):
            return False
        if self.distance and not conditions.same_distance(race.distance, self.distance):
            return False
        return set(self.types) <= set(race.types.split())


class Narrowed(NamedTuple):
    races: int
    counts: dict[str, Counts]
    against_price: dict[str, AgainstPrice]


def narrowed(database: Path, chat_id: int, as_of: int, factors: tuple[str, ...], to: Narrowing) -> Narrowed:
    """The factors' records in some races alone. A horse's form still comes from all of its runs."""
    with snapshot(database) as db:
        past = on_record(db, chat_id)
    results = _results(past.values(), factors, to)
    if results is None:
        return Narrowed(0, {}, {})
    counts = {name: each for name, each in results.counts().items() if each.with_won + each.with_lost}
    return Narrowed(len(results.races), counts, results.against_price())


def race_runs(races: Iterable[PastRace]) -> Iterator[RaceRun]:
    """Those that form is derived from, as the form book takes them."""
    for race in races:
        if not (race.horses and race.day):
            continue
        nothing = [None] * len(race.horses)
        by_price = sorted(race.prices or ())
        ranks = [by_price.index(price) + 1 for price in race.prices] if race.prices else nothing
        won = [mark == "1" for mark in race.won]
        runs = map(Run, won, race.placed or nothing, ranks, race.speeds or nothing, race.ratings or nothing)
        horses = map(Horse, race.horses, race.countries or [""] * len(won))
        day = date.fromisoformat(race.day).toordinal()
        yield RaceRun(Conditions(day, race.course, race.distance), list(horses), list(runs))


def _results(past: Iterable[Imported], factors: Sequence[str], to: Narrowing | None = None) -> "PastResults | None":
    import numpy as np

    from core.racing.past import past_results

    wanted = set(factors)
    usable = [each for each in past if each.race.horses or not wanted.isdisjoint(each.factors)]
    if all(each.race.day for each in usable):
        usable.sort(key=lambda each: each.race.day or "")
    chosen = np.array([to is None or to.admits(each.race) for each in usable], bool)
    if not chosen.any() or not factors:
        return None
    sizes = np.array([len(each.race.won) for each in usable])
    starts = (np.cumsum(sizes) - sizes).tolist()
    marks = np.full((sizes.sum(), len(factors)), np.nan, np.float32)
    for places, names, cells in _blocks_of_marks(usable):
        rows = np.concatenate([np.arange(starts[at], starts[at] + sizes[at]) for at in places])
        block = np.asarray(cells, np.float32).reshape(len(rows), -1)
        for column, name in enumerate(names):
            if name in factors:
                marks[rows, factors.index(name)] = block[:, column]

    won = np.frombuffer("".join(each.race.won for each in usable).encode(), np.uint8) == ord("1")
    prices = np.fromiter(chain(*(each.race.prices or [np.nan] * len(each.race.won) for each in usable)), float)
    runners = chosen.repeat(sizes)
    return past_results(factors, sizes[chosen].tolist(), marks[runners], won[runners], prices[runners])


def _blocks_of_marks(past: Sequence[Imported]) -> Iterator[tuple[list[int], Sequence[str], object]]:
    """The places of some races that have the same factors, those factors, and their runners' marks in turn."""
    import numpy as np

    by_factors: dict[tuple[str, ...], list[int]] = {}
    for at, each in enumerate(past):
        by_factors.setdefault(tuple(each.factors), []).append(at)
    as_number = np.full(256, np.nan, np.float32)
    as_number[[ord("0"), ord("1")]] = 0, 1
    for names, places in by_factors.items():
        if names:
            text = "".join(f"{past[at].race.marks} " for at in places)
            yield places, names, as_number[np.frombuffer(text.encode(), np.uint8)]
        else:
            places.sort(key=lambda at: past[at].race.day or "")
            derived = marks_before_each(race_runs(past[at].race for at in places))
            for start in range(0, len(places), RACES_IN_A_BLOCK):
                yield places[start : start + RACES_IN_A_BLOCK], FACTORS, list(chain(*islice(derived, RACES_IN_A_BLOCK)))

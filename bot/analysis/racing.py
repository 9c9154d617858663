"""The one path from a stored race to its odds line."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from bot.analysis import ledger
from bot.analysis.race_form import LookedUp, look_up_form
from bot.analysis.race_prices import RacePrices, race_prices
from bot.analysis.value import Terms, holding_on_winner, staking, valuation
from bot.analysis.verdict import Verdict
from bot.analysis.viewer import Viewer
from bot.language import conditions
from bot.language.racecards import hour_of_off
from bot.store import racing
from bot.store.events import Race
from bot.store.prices import Price
from bot.store.racing import Factor, RaceDetails, StoredFit
from core.market.value import Side
from core.racing import places
from core.racing.factors import Usefulness
from core.racing.line import Marks, OddsLine, typed_line, unlisted
from core.racing.model import Model, market_chances

SHORT_BOOK = 0.95  # an exchange's book can be a little under 100%
PRICES_KEEP = 3600  # seconds; the blend starts from the market, so old prices make an old blend
FORM_KEEPS = 14  # days without results, after which many horses' last runs are not on record


class NoValue(Enum):
    """Why no runner is called value, with the most basic reason first."""

    NO_BLEND = auto()
    NOT_ALL_PRICED = auto()
    NO_FACTOR_BEATS_THE_PRICE = auto()
    OVER = auto()
    PRICES_IN_DOUBT = auto()
    OLD_FORM = auto()
    NO_EDGE = auto()


class RunnerView(NamedTuple):
    selection: str | None  # None for a runner who only fills out the field
    name: str
    marks: Marks
    form: float
    price: float | None = None
    market: float | None = None  # with the margin off, where the whole field is priced
    blend: float | None = None
    value: Verdict | None = None
    place: float | None = None

    @property
    def chance(self) -> float:
        """The best that is known of it."""
        return self.form if self.blend is None else self.blend


@dataclass(frozen=True, slots=True)
class RaceView:
    race: Race
    off: float | None
    runners: list[RunnerView]  # in the order declared
    line: OddsLine
    factors: dict[str, Factor]  # those that the runners are marked with
    names: dict[str, str]  # of all factors, by key
    each_way: places.EachWayTerms
    model: Model | None  # None where the line is from typed counts
    unfitted: list[str]  # the factors that kept an imported model from being used
    looked_up: LookedUp
    non_runners: list[str]
    prices: RacePrices
    no_value: NoValue | None

    @property
    def is_blended(self) -> bool:
        return self.runners[0].blend is not None

    @property
    def short_book(self) -> bool:
        return self.prices.book is not None and self.prices.book < SHORT_BOOK and not self.race.unlisted

    @property
    def doubtful_factors(self) -> list[Factor]:
        telling = [] if self.model else [self.factors[step.factor] for step in self.line.steps]
        return [each for each in telling if each.counts.verdict != Usefulness.USABLE]


@dataclass(frozen=True)
class FormInUse:
    """The factors and the fit that races are priced with. A worker is given them, as a refit may not be stored yet.

    They play no part in equality, so that a command which runs again asks for the same work.
    """

    factors: dict[str, Factor] = field(compare=False)
    fitted: StoredFit | None = field(compare=False)


def form_in_use(viewer: Viewer) -> FormInUse:
    fitted = racing.last_fit(viewer.db, viewer.chat_id)
    if fitted and not racing.is_current(viewer.db, viewer.chat_id, fitted):
        fitted = None
    return FormInUse(racing.factors(viewer.db, viewer.chat_id), fitted)


def priced_races(viewer: Viewer, races: Iterable[Race], form: FormInUse, on: Terms) -> list[RaceView]:
    return [_priced(viewer, race, form.factors, form.fitted, on) for race in races]


def _priced(viewer: Viewer, race: Race, known: dict[str, Factor], fitted: StoredFit | None, on: Terms) -> RaceView:
    details = racing.race_details(viewer.db, race.id)
    withdrawn = racing.withdrawals(viewer.db, [race.id])[race.id]
    running = {selection: runner for selection, runner in race.runners.items() if selection not in withdrawn}
    looked_up = look_up_form(viewer, race.name, running, details, fitted.findings if fitted else None)
    given = {selection: looked_up.marks.get(selection, {}) | each.marks for selection, each in race.runners.items()}
    # A non-runner's factors stay in use, or his going would move the listed runners against the unlisted.
    marked = set().union(*given.values())
    used = {name: factor for name, factor in known.items() if name in marked}
    model, unfitted = _model(fitted, used)
    marks: list[Marks] = [{name: given[selection].get(name, False) for name in used} for selection in running]
    marks += [unlisted(known)] * race.unlisted
    line = model.line(marks) if model else typed_line({name: factor.counts for name, factor in used.items()}, marks)

    prices = race_prices(viewer, race, list(running), withdrawn.values())
    runners = []
    for at, (selection, runner) in enumerate(running.items()):
        price = prices.quoted[selection].back if selection in prices.quoted else None
        implied = 1 / price if price else None
        runners.append(RunnerView(selection, runner.name, marks[at], line.chances[at], price, implied))
    for number in range(1, race.unlisted + 1):
        runners.append(RunnerView(None, f"Unlisted {number}", marks[-1], line.chances[-1]))
    no_value = _obstacle(viewer, race, details, model, prices, looked_up)
    if prices.book and not race.unlisted:
        runners = _against_market(viewer, race, runners, model, prices, None if no_value else on)
    if not no_value and not any(runner.value for runner in runners):
        no_value = NoValue.NO_EDGE
    # The exchange pays the places of the field as it was declared, whoever is withdrawn later.
    is_handicap = "handicap" in conditions.types_in(f"{details.conditions} {race.name}")
    each_way = places.each_way_terms(len(race.runners) + race.unlisted, is_handicap)

    return RaceView(
        race=race,
        off=details.off,
        runners=_with_places(runners, each_way.places),
        line=line,
        factors=used,
        names={name: factor.name for name, factor in known.items()},
        each_way=each_way,
        model=model,
        unfitted=unfitted,
        looked_up=looked_up,
        non_runners=[runner.name for selection, runner in race.runners.items() if selection in withdrawn],
        prices=prices,
        no_value=no_value,
    )


def _with_places(runners: list[RunnerView], paid: int) -> list[RunnerView]:
    if paid == 1:
        return runners
    chances = places.place_chances([runner.chance for runner in runners], min(paid, len(runners)))
    return [runner._replace(place=chance) for runner, chance in zip(runners, chances, strict=True)]


def _model(fitted: StoredFit | None, used: dict[str, Factor]) -> tuple[Model | None, list[str]]:
    """The imported model, unless the race uses counts that it knows nothing of."""
    if not fitted or not fitted.model:
        return None, []
    unfitted = [
        factor.name
        for factor in used.values()
        if factor.key not in fitted.model.factors or factor.action_id > fitted.action_id
    ]
    return (None if unfitted else fitted.model), unfitted


def _obstacle(
    viewer: Viewer, race: Race, details: RaceDetails, model: Model | None, prices: RacePrices, looked_up: LookedUp
) -> NoValue | None:
    if not model or not model.blend:
        return NoValue.NO_BLEND
    if not prices.book or race.unlisted:
        return NoValue.NOT_ALL_PRICED
    if not model.blend.factors:
        return NoValue.NO_FACTOR_BEATS_THE_PRICE
    if race.settlement or _has_been_run(viewer, race, details, prices):
        return NoValue.OVER
    if prices.book < SHORT_BOOK or prices.predate_non_runner or (prices.age or 0) > PRICES_KEEP:
        return NoValue.PRICES_IN_DOUBT
    rests_on_form = any(factor in marks for marks in looked_up.marks.values() for factor in model.blend.factors)
    if rests_on_form and looked_up.days_behind > FORM_KEEPS:
        return NoValue.OLD_FORM
    return None


def _has_been_run(viewer: Viewer, race: Race, details: RaceDetails, prices: RacePrices) -> bool:
    if details.off:
        return viewer.now >= details.off
    now = datetime.fromtimestamp(viewer.now, viewer.settings.zone)
    # The time in a name may be tomorrow's, or another country's, so prices that were sent after it say otherwise.
    hour = hour_of_off(race.name)
    if hour is not None and prices.since is not None:
        off = now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(hours=hour)
        if prices.since < off.timestamp() <= viewer.now:
            return True
    # A card that was typed last night has yesterday's date.
    return details.day is not None and details.day < (now.date() - timedelta(days=1)).isoformat()


def _against_market(
    viewer: Viewer, race: Race, runners: list[RunnerView], model: Model | None, prices: RacePrices, on: Terms | None
) -> list[RunnerView]:
    """The runners of a wholly priced field, with the market's chances and any blend. With terms, value too."""
    backs = [price.back for price in prices.quoted.values()]
    if not model or not model.blend:
        return [runner._replace(market=fair) for runner, fair in zip(runners, market_chances(backs), strict=True)]
    blend = model.blended([runner.marks for runner in runners], backs, on.commission if on else 0)
    chances = {selection: each.chance for selection, each in zip(prices.quoted, blend, strict=True)}
    found = []
    for runner, (selection, price), each in zip(runners, prices.quoted.items(), blend, strict=True):
        value = (
            _value(viewer, race, selection, chances, price, on)
            if on and each.value and not price.is_withdrawn
            else None
        )
        found.append(runner._replace(market=each.market, blend=each.chance, value=value))
    return found


def _value(viewer: Viewer, race: Race, selection: str, chances: dict[str, float], price: Price, on: Terms) -> Verdict:
    worth = valuation(chances[selection], price, on)
    position = ledger.position(viewer.db, viewer.member.id, race)
    held = holding_on_winner(position, selection, [chances]) if position else None
    return Verdict(worth, Side.BACK, staking(viewer, worth, Side.BACK, held))

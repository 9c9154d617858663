"""/race, a card sent as a file, and /nonrunner."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot import limits
from bot.analysis.racing import RaceView
from bot.commands.context import Context, required
from bot.commands.lookups.events import ask_selection, event_in_focus, last_heard, named_or_current
from bot.commands.lookups.factors import known_factor
from bot.commands.lookups.listed_races import fetch_race
from bot.commands.lookups.past_events import recent_events
from bot.commands.lookups.races import is_slow_to_price, open_races, race_view, race_views, still_running
from bot.commands.options import StakeOptions
from bot.commands.registry import Family, command
from bot.commands.writes.form import keep_fitted
from bot.commands.writes.races import Racecard, spelt_before, store_nonrunner, store_racecard
from bot.dialogue import Choice
from bot.errors import Refusal
from bot.files.racing.contents import FileRace, LeftOut, RaceFile
from bot.language import racecards
from bot.language.names import key
from bot.language.racecards import Entry
from bot.language.types import Count, Name, Reduction
from bot.picks import About, Answer
from bot.store import bets, feed, racing
from bot.store.events import RACES, Race, Runner
from bot.store.racing import Factor

_MARKS = {"1": True, "0": False, "?": None}


class RaceArgs(StakeOptions):
    positional = ("name", "field")
    name: Name | None = None
    field: str | None = None
    runners: Count | None = None

    @classmethod
    def read_words(cls, words: str, options: Mapping[str, str]) -> dict[str, str]:
        name, field = racecards.title_and_runners(words)
        return {"name": name} | ({"field": field} if field else {})


@command(
    "race",
    Family.RACING,
    "An odds line from factors",
    "/race Kempton 7.40; Alpha: speed @ 4.5; Beta: speed? @ 6; Gamma @ 11/4",
    "/race Kempton 8.10 runners=12; Alpha: speed; Beta",
)
def race(ctx: Context, args: RaceArgs) -> RaceView:
    """One runner a line, or separated by ; with a price after @, or pasted from a bookmaker. Factors are looked
    up in your imported results, and any after a colon add to them; speed? means that one is unknown. runners=
    fills out a field of which only some are listed. Sent again, it replaces the race. With a Betfair key, the
    course and time are enough."""
    tapped = event_in_focus(ctx) if About.EVENT in ctx.picks and not args.name else None
    if isinstance(tapped, Race):
        return race_view(ctx, tapped, args)
    recent = recent_events(ctx, RACES, args.name)
    running = [each for each in recent if isinstance(each, Race) and not each.settlement]
    name = required(args.name, "name", "Which race?", *(Choice(each.name, {"name": each.name}) for each in running[:8]))
    namesakes = [each for each in running if racecards.race_key(each.name) == racecards.race_key(name)]
    if not args.field and args.runners is None:
        still_open = next((each for each in namesakes if each.is_open(ctx.at)), None)
        found = fetch_race(ctx, name, still_open) or next(iter(namesakes), None)
        if found:
            return race_view(ctx, found, args)
    prompt = "Who runs? Give one runner a line, or put ; between them, like Alpha: speed @ 4.5; Beta"
    entries = racecards.entries(required(args.field, "field", prompt))
    keep_fitted(ctx)
    known = racing.factors(ctx.db, ctx.chat_id)
    field = [Runner(entry.name, _marks(ctx, known, entry)) for entry in entries]
    prices = {entry.name: entry.price for entry in entries if entry.price}
    edited = [each for each in running if ctx.replaced and each.id == ctx.replaced.event_id]
    same = _same_race(ctx, edited + namesakes, [entry.name for entry in entries])
    if same and feed.link_of(ctx.db, same.id):
        return race_view(ctx, store_racecard(ctx, _added_to(same, field, prices), same), args)
    size = len(entries) if args.runners is None else args.runners
    if not max(2, len(entries)) <= size <= limits.RUNNERS or not entries:
        raise Refusal(f"A race has from 2 to {limits.RUNNERS} runners, and no fewer than are listed.")
    return race_view(ctx, store_racecard(ctx, Racecard(name, field, prices, size - len(entries)), same), args)


def _added_to(listed: Race, field: list[Runner], prices: Mapping[str, float]) -> Racecard:
    """Betfair knows who runs in a race that it lists, so a typed card only adds factors and prices."""
    runners, spelt = dict(listed.runners), spelt_before(listed, [typed.name for typed in field])
    for typed in field:
        if typed.name not in spelt:
            raise Refusal(f"Betfair does not list {typed.name} in {listed.name}.", f"/race {listed.name}")
        runner = runners[key(spelt[typed.name])]
        runners[key(runner.name)] = runner._replace(marks=runner.marks | typed.marks)
    priced = {spelt[name]: price for name, price in prices.items()}
    return Racecard(listed.name, list(runners.values()), priced, listed.unlisted)


def _same_race(ctx: Context, namesakes: list[Race], listed: list[str]) -> Race | None:
    """The race that this card replaces. Names such as Kempton 7.40 come round again, so it must share a runner."""
    same = next((each for each in namesakes if spelt_before(each, listed)), None)
    if not same or same.is_open(ctx.at):
        return same
    prompt = f"I have a {same.name} from {last_heard(ctx, same)}. Is this the same race?"
    return same if ctx.choose(Answer.SAME_RACE, prompt, {"yes": "Same race", "no": "New race"}) == "yes" else None


def _marks(ctx: Context, known: Mapping[str, Factor], entry: Entry) -> dict[str, bool | None]:
    marks: dict[str, bool | None] = {}
    for name, mark in entry.marks:
        if key(name) not in known and all(key(word.rstrip("?")) in known for word in name.split()):
            raise Refusal(f"Put commas between {entry.name}'s factors.")
        if marks.setdefault(known_factor(ctx, known, name).key, mark) != mark:
            raise Refusal(f"{entry.name} cannot both have {name} and have it unknown.")
    return marks


@dataclass
class CardsImported:
    names: list[str]
    views: list[RaceView]  # none where the races are too many to price at once
    left_out: LeftOut


def import_racecards(ctx: Context, file: RaceFile) -> CardsImported:
    """Open each race of a file that has no results, or give it its new card."""
    if not 0 < len(file.races) <= limits.RACES_IN_A_DAY:
        raise Refusal(
            "That file has no results, so I took it for today's card. A card has from 1 to "
            f"{limits.RACES_IN_A_DAY} races of two or more runners, and that has {len(file.races):,}.",
            example="",
        )
    keep_fitted(ctx)
    known, opened = racing.factors(ctx.db, ctx.chat_id), defaultdict(list)
    for each in open_races(ctx):
        opened[racecards.race_key(each.name)].append(each)
    factors = {place: key(name) for place, name in enumerate(file.factors) if key(name) in known}
    races = []
    for listed in file.races:
        card = _card_of(listed, factors)
        namesakes = opened[racecards.race_key(card.name)]
        same = next((each for each in namesakes if spelt_before(each, listed.horses)), None)
        races.append(store_racecard(ctx, card, same))
    if len(races) == 1:
        ctx.about(races[0].id)
    unknown = [name for name in file.factors if key(name) not in known]
    left_out = replace(file.left_out, columns=file.left_out.columns + unknown, after_the_race=[])
    # A worker cannot see races that are not yet committed, so it is /board that prices a long card.
    views = [] if is_slow_to_price(races) else race_views(ctx, races, StakeOptions())
    return CardsImported([each.name for each in races], views, left_out)


def _card_of(listed: FileRace, factors: Mapping[int, str]) -> Racecard:
    runners = [
        Runner(name, {factor: _MARKS[marks[place]] for place, factor in factors.items()})
        for name, marks in zip(listed.horses, listed.marks, strict=True)
    ]
    prices = {name: price for name, price in zip(listed.horses, listed.prices, strict=True) if price}
    distance = [f"{listed.distance}m"] if listed.distance else []
    return Racecard(listed.name, runners, prices, conditions=" ".join(distance + listed.types), day=listed.day)


class NonRunnerArgs(StakeOptions):
    positional = ("name",)
    name: Name | None = None
    reduction: Reduction | None = None


@dataclass
class Withdrawn:
    name: str
    reduction: float | None
    view: RaceView


@command("nonrunner", Family.RACING, "Take a runner out", "/nonrunner Alpha", "/nonrunner Alpha reduction=16.2")
def nonrunner(ctx: Context, args: NonRunnerArgs) -> Withdrawn:
    """Prices the race again. Bets on him are void, and reduction= cuts the prices of the bets already logged
    on the others. Sent again, it corrects the reduction."""
    found, selection = named_or_current(ctx, args.name, RACES)
    if not isinstance(found, Race):
        raise Refusal(f"{found.name} is not a race.")
    selection = selection or ask_selection(ctx, found, still_running(ctx, found), "name")
    name = found.selections[selection]
    if found.settlement and selection in found.settlement.winners:
        raise Refusal(f"{name} is on record as the winner. Correct that first.", "/winner NAME")
    if found.settlement:
        ctx.permit(found.settlement.member_id, "change a settled race")
    earlier = racing.withdrawals(ctx.db, [found.id])[found.id].get(selection)
    if earlier:
        if args.reduction in (None, earlier.reduction):
            raise Refusal(f"{name} is a non-runner already.", f"/nonrunner {name} reduction=16.2")
        ctx.permit(earlier.member_id if earlier.reduction is not None else None, "correct that reduction")
    elif bets.selections(ctx.db, found.id) - {selection}:
        prompt = f"There are bets on this race. What is {name}'s reduction factor, in percent?"
        required(args.reduction, "reduction", prompt, Choice("Under 2.5%", {"reduction": "0"}))
    store_nonrunner(ctx, found, selection, args.reduction)
    return Withdrawn(name, args.reduction, race_view(ctx, found, args))

"""Storing a racecard or a non-runner, whether it was typed, sent as a file or listed by Betfair."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime

from bot.commands.context import Context
from bot.commands.writes.prices import store_prices
from bot.errors import Refusal
from bot.language.names import key
from bot.language.racecards import horse, race_key
from bot.store import bets, events, racing, tables
from bot.store.events import Race, Runner
from bot.store.prices import Price
from core.market.selections import Selection


@dataclass(frozen=True)
class Racecard:
    name: str
    runners: list[Runner]
    prices: Mapping[str, float] = field(default_factory=dict)  # by the runner's name
    unlisted: int = 0
    conditions: str = ""  # such as "1m2f Hcap"
    day: date | None = None  # by default that of the off, or else today
    off: float | None = None


def store_racecard(ctx: Context, card: Racecard, replaces: Race | None = None) -> Race:
    """Open a race, or give one a new card. A new card keeps the conditions and the off that it does not give."""
    if replaces:
        card = _named_as_before(card, replaces)
    runners, conditions, off = card.runners, card.conditions, card.off
    if replaces:
        event_id = replaces.id
        runners = runners + _non_runners_left_off(ctx, replaces, card)
        before = racing.race_details(ctx.db, replaces.id)
        conditions, off = conditions or before.conditions, off or before.off
    else:
        event_id = events.create(ctx.db, ctx.chat_id, ctx.action, "race", ctx.at)
    day = card.day or datetime.fromtimestamp(off or ctx.at, ctx.settings.zone).date()
    ctx.write(
        tables.racing.Racecard,
        event_id=event_id,
        name=card.name,
        runners=json.dumps(runners),
        unlisted=card.unlisted,
        day=day.isoformat(),
        conditions=conditions,
        off=off,
    )
    quoted = {Selection(key(name)): Price(price, price, at=ctx.at) for name, price in card.prices.items()}
    store_prices(ctx, event_id, quoted)
    events.refresh(ctx.db, event_id, max(ctx.at, off or 0))
    stored = events.by_id(ctx.db, ctx.chat_id, event_id)
    assert isinstance(stored, Race)
    _check_field(ctx, stored)
    return stored


def spelt_before(race: Race, listed: Collection[str]) -> dict[str, str]:
    """The race's name for each listed horse that is in it. One card's Als Way is another's Al's Way (IRE)."""
    listed_keys = set(map(key, listed))
    others = {horse(each.name): each.name for selection, each in race.runners.items() if selection not in listed_keys}
    found = {}
    for name in listed:
        if key(name) in race.runners:
            found[name] = name
            continue
        new = horse(name)
        same = [old for old in others if old == new or (old.name == new.name and not (old.country and new.country))]
        if len(same) == 1:
            found[name] = others.pop(same[0])
    return found


def _named_as_before(card: Racecard, old: Race) -> Racecard:
    """Bets are on runners by name, and a race's longer name may hold its distance."""
    spelt = spelt_before(old, [runner.name for runner in card.runners])
    is_shortened = key(old.name).startswith(f"{key(card.name)} ") and race_key(old.name) == race_key(card.name)
    return replace(
        card,
        name=old.name if is_shortened else card.name,
        runners=[runner._replace(name=spelt.get(runner.name, runner.name)) for runner in card.runners],
        prices={spelt.get(name, name): price for name, price in card.prices.items()},
    )


def store_nonrunner(ctx: Context, race: Race, selection: str, reduction: float | None) -> None:
    ctx.write(tables.racing.NonRunner, event_id=race.id, selection=selection, reduction=reduction)
    _check_field(ctx, race)


def _non_runners_left_off(ctx: Context, old: Race, card: Racecard) -> list[Runner]:
    """Non-runners stay on the card, as their bets and reductions do. A runner with a bet on him cannot be left off."""
    withdrawn = racing.withdrawals(ctx.db, [old.id])[old.id]
    listed = {key(runner.name) for runner in card.runners}
    left_off = {selection: runner for selection, runner in old.runners.items() if selection not in listed}
    backed = bets.selections(ctx.db, old.id)
    has_shrunk = len(listed) + card.unlisted < len(old.runners.keys() - withdrawn.keys()) + old.unlisted
    for selection, runner in left_off.items():
        if selection in withdrawn:
            continue
        withdraw = f"/nonrunner {runner.name}"
        if selection in backed:
            raise Refusal(f"There is a bet on {runner.name}, so he stays on the card. Is he a non-runner?", withdraw)
        if backed and has_shrunk:
            cause = f"There are bets on {old.name}, and a non-runner cuts their prices. Take {runner.name} out first."
            raise Refusal(cause, withdraw)
    return [runner for selection, runner in left_off.items() if selection in withdrawn]


def _check_field(ctx: Context, race: Race) -> None:
    running = race.runners.keys() - racing.withdrawals(ctx.db, [race.id])[race.id].keys()
    if len(running) + race.unlisted < 2:
        raise Refusal("That would leave fewer than two runners. If the race is off, void it.", "/winner void")

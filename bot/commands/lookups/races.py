"""What the commands about a race share."""

from collections.abc import Sequence
from math import inf

from bot import limits
from bot.analysis.offloading import in_worker
from bot.analysis.racing import FormInUse, RaceView, form_in_use, priced_races
from bot.analysis.value import Terms, terms
from bot.analysis.viewer import Viewer
from bot.commands.context import Context
from bot.commands.options import StakeOptions
from bot.commands.writes.form import keep_fitted
from bot.errors import Refusal
from bot.language.racecards import hour_of_off
from bot.store import events, racing
from bot.store.events import RACES, Race

# Pricing more than either of these would keep other chats waiting.
QUICK_RACES = 8
QUICK_RUNNERS = 120


def race_view(ctx: Context, race: Race, costs: StakeOptions) -> RaceView:
    ctx.about(race.id)
    return race_views(ctx, [race], costs)[0]


def race_views(ctx: Context, races: Sequence[Race], costs: StakeOptions) -> list[RaceView]:
    """With value first, and otherwise in the order that they are run."""
    if not races:
        return []
    on = terms(ctx, costs.stake, costs.commission)
    keep_fitted(ctx)
    if is_slow_to_price(races):
        views = in_worker(_priced_by_id, ctx, tuple(race.id for race in races), form_in_use(ctx), on)
    else:
        views = priced_races(ctx, races, form_in_use(ctx), on)
    return sorted(views, key=lambda view: (view.no_value is not None, hour_of_off(view.race.name) or inf, view.race.id))


def is_slow_to_price(races: Sequence[Race]) -> bool:
    return len(races) > QUICK_RACES or sum(len(race.runners) for race in races) > QUICK_RUNNERS


def _priced_by_id(viewer: Viewer, ids: tuple[int, ...], form: FormInUse, on: Terms) -> list[RaceView]:
    races = [each for each in events.by_ids(viewer.db, ids) if isinstance(each, Race)]
    return priced_races(viewer, races, form, on)


def open_races(ctx: Context) -> list[Race]:
    recent = events.recent(ctx.db, ctx.chat_id, RACES, ctx.at, limits.RACES_IN_A_DAY)
    return [each for each in recent if isinstance(each, Race) and not each.settlement]


def days_races(ctx: Context, costs: StakeOptions) -> list[RaceView]:
    """The open races that are not known to be off, for /board."""
    return [view for view in race_views(ctx, open_races(ctx), costs) if not view.off or view.off > ctx.at]


def still_running(ctx: Context, race: Race, *must_include: str) -> list[str]:
    withdrawn = racing.withdrawals(ctx.db, [race.id])[race.id]
    for selection in withdrawn.keys() & must_include:
        raise Refusal(f"{race.selections[selection]} is a non-runner.", example="")
    return [selection for selection in race.runners if selection not in withdrawn]

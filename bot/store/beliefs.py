"""What each member believes of a doubt: priors, effects, and forecasts frozen at the result."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Float, cast, func, select

from bot.store.doubts import doubt, event, placed
from bot.store.statements import Db, Excess, Query, each, given, latest, listing, tables_of
from bot.store.tables import chats, news

prior, effect, forecast, result = tables_of(news.Prior, news.Effect, news.Forecast, news.Result)
action, member = tables_of(chats.Action, chats.Member)


class Effect(NamedTuple):
    with_him: float | None = None
    without: float | None = None
    impact: float | None = None
    before: float | None = None
    side: str | None = None
    at_evens: bool = False
    doubt_id: int = 0
    member_id: int = 0
    action_id: int = 0


class StatedPrice(NamedTuple):
    """A price before the news that a member gave, for one team."""

    doubt_id: int
    team: str | None  # None where the player's match had no named teams
    price: float
    at: float
    action_id: int


class MemberScore(NamedTuple):
    member_id: int
    brier: float
    doubts: int


class HeldPrior(NamedTuple):
    doubt_id: int
    player: str
    chance: float
    at: float


_PRIORS = Query(
    lambda *row: row,
    select(*prior.c["doubt_id", "member_id", "chance"])
    .where(prior.c.doubt_id.in_(each("doubts")))
    .order_by(prior.c.action_id),
)
_EFFECTS = Query(
    Effect,
    select(*effect.c[Effect._fields])
    .where(effect.c.doubt_id.in_(each("doubts")))
    .order_by(effect.c.action_id, effect.c.id),
)
_STATED_PRICES = Query(
    StatedPrice,
    select(*effect.c["doubt_id", "side", "before"], action.c.at, effect.c.action_id)
    .join(action, action.c.id == effect.c.action_id)
    .where(effect.c.doubt_id.in_(each("doubts")), effect.c.before.is_not(None), action.c.at >= given("since"))
    .order_by(effect.c.action_id),
)
_HELD = Query(
    HeldPrior,
    select(doubt.c.id, doubt.c.name, prior.c.chance, action.c.at)
    .select_from(placed.join(prior, prior.c.doubt_id == doubt.c.id).join(action, action.c.id == prior.c.action_id))
    .where(prior.c.member_id == given("member"), event.c.removed_by.is_(None))
    .order_by(prior.c.id.desc()),
)
_last_held = (
    select(doubt.c.id, doubt.c.name, prior.c.chance, action.c.at)
    .select_from(
        doubt.join(prior, latest(prior, doubt_id=doubt.c.id, member_id=given("member"))).join(
            action, action.c.id == prior.c.action_id
        )
    )
    .where(doubt.c.chat_id == given("chat"), doubt.c.key == given("key"))
)
_LAST_HELD = Query(HeldPrior, _last_held.order_by(doubt.c.id.desc()).limit(1))
_earlier = doubt.alias()
_settled_before_those_scored = (
    select(_earlier.c.settled)
    .where(_earlier.c.chat_id == given("chat"), _earlier.c.settled.is_not(None), _earlier.c.key.is_not(None))
    .order_by(_earlier.c.settled.desc())
    .limit(1)
    .offset(given("most"))
    .scalar_subquery()
)
_error = forecast.c.chance - cast(result.c.was == "out", Float)
_OWN_SCORES = Query(
    MemberScore,
    select(forecast.c.member_id, func.avg(_error * _error), func.count())
    .select_from(
        placed.join(forecast, forecast.c.doubt_id == doubt.c.id).join(result, latest(result, doubt_id=doubt.c.id))
    )
    .where(doubt.c.chat_id == given("chat"), doubt.c.settled > func.coalesce(_settled_before_those_scored, 0))
    .where(forecast.c.own, result.c.was != "void", event.c.removed_by.is_(None))
    .group_by(forecast.c.member_id),
)
_FORECASTS = Excess(select(forecast.c.id).join(member).where(member.c.chat_id == given("chat")))


def priors(db: Db, doubt_ids: Iterable[int]) -> dict[int, dict[int, float]]:
    """For each doubt, each member's latest prior. Members come in the order in which they first gave one."""
    found: dict[int, dict[int, float]] = defaultdict(dict)
    for doubt_id, member_id, chance in _PRIORS.all(db, doubts=listing(doubt_ids)):
        found[doubt_id][member_id] = chance
    return found


def effects(db: Db, doubt_ids: Iterable[int]) -> dict[int, dict[int, Effect]]:
    """Likewise for effects."""
    found: dict[int, dict[int, Effect]] = defaultdict(dict)
    for given_effect in _EFFECTS.all(db, doubts=listing(doubt_ids)):
        found[given_effect.doubt_id][given_effect.member_id] = given_effect
    return found


def stated_prices(db: Db, doubt_ids: Iterable[int], since: float) -> dict[int, StatedPrice]:
    """By doubt, the latest that anyone has given since then. It is a fact about the market, so it serves everyone."""
    return {stated.doubt_id: stated for stated in _STATED_PRICES.all(db, doubts=listing(doubt_ids), since=since)}


def held(db: Db, member_id: int, most: int | None = None) -> list[HeldPrior]:
    """A member's latest prior on each doubt, newest first."""
    found: dict[int, HeldPrior] = {}
    for each_prior in _HELD.stream(db, member=member_id):
        found.setdefault(each_prior.doubt_id, each_prior)
        if len(found) == most:
            break
    return list(found.values())


def last_held(db: Db, chat_id: int, member_id: int, key: str) -> HeldPrior | None:
    """The member's last prior for this player, in any match."""
    return _LAST_HELD.first(db, chat=chat_id, member=member_id, key=key)


def own_scores(db: Db, chat_id: int, most: int) -> list[MemberScore]:
    """Each member's mean squared error, on those of the last `most` doubts where the prior was their own."""
    return _OWN_SCORES.all(db, chat=chat_id, most=most)


def has_more_forecasts(db: Db, chat_id: int, than: int) -> bool:
    return _FORECASTS.over(db, than, chat=chat_id)

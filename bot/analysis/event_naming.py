"""Whether a typed name is that of an event, or of a team or a runner in it."""

from functools import lru_cache

from bot.errors import Refusal
from bot.language.clubs import club_key
from bot.language.fixtures import teams_in
from bot.language.names import key
from bot.language.racecards import race_key, short_names
from bot.store.events import Event, Match, Race

_race_key = lru_cache(maxsize=8192)(race_key)  # a search for an old event needs that of every name


def selection_called(event: Event, name: str) -> str | None:
    """The team or runner that goes by exactly this name. A runner need not be given his country."""
    names, wanted = event.selections, key(name)
    if isinstance(event, Match):
        return next((slot for slot, team in names.items() if key(team) == wanted), None) or event.team(name)
    if wanted in names:  # a runner's selection is the key of his name
        return wanted
    if not any(wanted in selection for selection in names):
        return None
    short = short_names(names.values())
    return next((selection for selection, full_name in names.items() if key(short[full_name]) == wanted), None)


def is_named(event: Event, name: str) -> bool:
    if isinstance(event, Race):
        return _race_key(event.name) == _race_key(name)
    return _match_key(event.name) == _match_key(name)


def may_be_same_name(one: str, other: str) -> bool:
    """Whether they are one name, for either a match or a race."""
    return _match_key(one) == _match_key(other) or _race_key(one) == _race_key(other)


@lru_cache(maxsize=8192)
def _match_key(name: str) -> tuple[str, ...]:
    """What two ways of writing one match's name share, such as "Arsenal v Spurs" and "Arsenal - Tottenham"."""
    try:
        return tuple(map(club_key, teams_in(name)))
    except Refusal:  # a race's name may have any number of dashes
        return (key(name),)

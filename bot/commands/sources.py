"""/source and /sources."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.analysis.lead import Lead, lead_of
from bot.analysis.learning import memory_of
from bot.analysis.offloading import in_worker_if
from bot.analysis.viewer import Viewer
from bot.commands.context import Context
from bot.commands.lookups import sources as lookups
from bot.commands.options import RateOptions
from bot.commands.registry import Arguments, Family, command
from bot.errors import Refusal
from bot.language.types import Name
from bot.store import chats, reports, tables
from bot.store.sources import Source, SourceDirectory
from bot.store.statements import add
from core.news.memory import Memory, source_record
from core.news.overlap import FEWEST_TO_BE_NOTABLE, NOTABLE_OVERLAP, overlaps
from core.news.standing import Standing, as_it_stands, standing

MOST_LISTED = 60
QUICK_TO_READ = 500  # sources


class Profile(NamedTuple):
    source: Source
    standing: Standing | None  # None for one that only copies
    copies: str | None
    unscored: int
    overlaps: list[tuple[str, float]]
    lead: Lead | None = None  # worked out only for a source on its own


@dataclass
class Profiles:
    listed: list[Profile]
    unlisted: int


@dataclass
class Copied:
    """It names none, as that would tell the group which the sender has in private."""


class SourceArgs(RateOptions):
    positional = ("name",)
    name: Name | None = None


@command(
    "source",
    Family.NEWS,
    "Rate a source, or see its record",
    "/source clubwatch hit=90 false=20",
    "/source tipster record=7/10",
    "/source aggregator copies=clubwatch",
    "/source clubwatch",
)
def source(ctx: Context, args: SourceArgs) -> Profile:
    """hit= is how often it says "out" when the player is out, and false= how often when he is not.
    record=7/10 means that 7 of its 10 "out" calls came true. copies= marks an account that only repeats
    another. Its lead is how much of the price's move came after its reports."""
    if not args.name:
        raise lookups.ask_for_source(ctx, "name", "Which source?")
    found = lookups.source_or_new(ctx, args.name, defining=lookups.is_rating(args))
    if lookups.is_rating(args):
        found = lookups.rate(ctx, found, args)
    if not (found.stated or found.copies_id):
        raise lookups.ask_for_rates(found.name)
    (profile,) = _profiles(ctx, [found])
    return profile._replace(lead=lead_of(ctx, found.id))


def _profiles(viewer: Viewer, listed: list[Source]) -> list[Profile]:
    memory = memory_of(viewer, [each.key for each in listed])
    unscored, errs_with = reports.unscored(viewer.db, viewer.chat_id), _errs_with(viewer, listed, memory)
    profiles = []
    for each in listed:
        copied = viewer.sources.get(each.copies_id) if each.copies_id else None
        learned = standing(each.key, each.stated, memory) if each.stated else None
        copies = copied.name if copied else None
        profiles.append(Profile(each, learned, copies, unscored.get(each.id, 0), errs_with[each.key]))
    return profiles


def _errs_with(viewer: Viewer, listed: list[Source], memory: Memory) -> dict[str, list[tuple[str, float]]]:
    """For each of these sources, the names of those that it overlaps with notably, and how far, most first."""
    keys = {each.key for each in listed}
    for each in listed:
        record = source_record(each.key, memory)
        keys.update(other for other, together in record.shared_mistakes.items() if together >= FEWEST_TO_BE_NOTABLE)
    memory = memory_of(viewer, keys)
    shown = overlaps({key: source_record(key, memory) for key in keys})
    names = viewer.sources.names_of(keys)
    found = {}
    for each in listed:
        notable = [(names[key], share) for key, share in shown[each.key].items() if share >= NOTABLE_OVERLAP]
        found[each.key] = sorted(notable, key=lambda pair: (-pair[1], pair[0]))
    return found


class SourcesArgs(Arguments):
    positional = ("action",)
    action: Name | None = None


@command("sources", Family.NEWS, "Every source, most informative first", "/sources", "/sources copy", in_menu=True)
def sources(ctx: Context, args: SourcesArgs) -> Profiles | Copied:
    """Stated against learned rates, with a chart. In a group, /sources copy takes the group's profiles as
    they stand to your private chat, and overwrites none of yours."""
    if args.action and args.action.lower() != "copy":
        raise Refusal("/sources lists them all. For one of them, use /source.", f"/source {args.action}")
    is_slow = ctx.sources.has_more(than=QUICK_TO_READ)
    return _copy(ctx, is_slow) if args.action else in_worker_if(is_slow, _strongest, ctx)


def _profiled(viewer: Viewer) -> tuple[list[Source], Memory]:
    profiled = [each for each in viewer.sources.all() if each.stated or each.copies_id]
    return profiled, memory_of(viewer, [each.key for each in profiled])


def _strongest(viewer: Viewer) -> Profiles:
    profiled, memory = _profiled(viewer)
    profiled.sort(key=lambda each: _strength(each, memory), reverse=True)
    return Profiles(_profiles(viewer, profiled[:MOST_LISTED]), len(profiled[MOST_LISTED:]))


def _strength(of: Source, memory: Memory) -> float:
    """How far its "out" moves the log-odds. One that only copies comes last."""
    return abs(source_record(of.key, memory).estimate(of.stated, says_out=True).log_ratio) if of.stated else -1


def _copy(ctx: Context, is_slow: bool) -> Copied:
    if ctx.private:
        raise Refusal("Send that in a group, to copy its sources here.", example="")
    offered = in_worker_if(is_slow, _as_they_stand, ctx)
    if not offered:
        raise Refusal("This group has no sources yet.", "/source NAME hit=80 false=20")
    if ctx.request.person < 0:
        raise Refusal("You are writing anonymously, so I cannot tell whose private chat to copy to.", example="")
    me = chats.enter(ctx.db, ctx.request.person, ctx.request.person, ctx.member.name)
    home = SourceDirectory(ctx.db, me.chat_id)
    mine = {each.key: each for each in home.all()}
    rated = {key for key, each in mine.items() if each.stated or each.copies_id}
    wanted = [each for each in offered if each.key not in rated]
    if not wanted:
        return Copied()
    missing = [each for each in wanted if each.key not in mine]
    lookups.check_room(len(mine) + len(missing))

    # An action of the private chat, so that /undo there takes it back.
    action = add(ctx.db, tables.chats.Action, chat_id=me.chat_id, member_id=me.id, at=ctx.at, summary="/sources copy")
    ids_by_key = {key: each.id for key, each in mine.items()} | home.add_all(action, missing)
    home_ids: dict[int | None, int] = {each.id: ids_by_key[each.key] for each in offered}
    profiles = [each._replace(id=home_ids[each.id], copies_id=home_ids.get(each.copies_id)) for each in wanted]
    home.state_all(action, me.id, profiles)
    return Copied()


def _as_they_stand(viewer: Viewer) -> list[Source]:
    """The sources whose reports count, each stated so that it is worth what it has been learned to be."""
    profiled, memory = _profiled(viewer)
    return [
        each._replace(stated=as_it_stands(each.key, each.stated, memory)) if each.stated else each
        for each in profiled
        if lookups.original(viewer, each)
    ]

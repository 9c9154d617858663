"""Finding a source, and stating how good it is."""

from dataclasses import astuple

from bot import limits
from bot.analysis.viewer import Viewer
from bot.commands.context import Context, required
from bot.commands.lookups.names import MOST_CHOICES, resolve
from bot.commands.options import RateOptions
from bot.dialogue import Choice, Question
from bot.errors import Refusal
from bot.language.names import key
from bot.picks import FromPost, NamePick
from bot.store.sources import Source
from core.news.bayes import Rates
from core.news.learner import Stated, StatedRecord
from core.news.repeats import origin

PRESETS = (("Club insider", 90, 10), ("Good reporter", 80, 20), ("Mixed record", 70, 30), ("Rumour mill", 60, 40))


def is_rating(args: RateOptions) -> bool:
    return any(given is not None for given in (args.hit, args.false, args.record, args.copies))


def ask_for_source(ctx: Context, slot: str, prompt: str) -> Question:
    choices = [Choice(name, {slot: name}) for name in ctx.sources.lately_heard(MOST_CHOICES)]
    return Question(prompt, choices, [slot])


def publisher(ctx: Context) -> str | None:
    """A forwarded post's channel, under its handle if that is how the chat knows it."""
    handle = ctx.picks.get(FromPost.HANDLE)
    return handle if handle and ctx.sources.named(handle) else ctx.picks.get(FromPost.PUBLISHER)


def find_source(ctx: Context, name: str, may_be_new: bool = False) -> Source | None:
    found = ctx.sources.named(name)
    if found:
        return found
    meant = resolve(ctx, name, ctx.sources.names(), "source", may_be_new)
    return ctx.sources.named(meant) if meant else None


def known_source(ctx: Context, name: str) -> Source:
    found = find_source(ctx, name)
    if not found:
        raise Refusal(f"I know no source called {name}.", f"/source {name} hit=80 false=20")
    return found


def source_or_new(ctx: Context, name: str, defining: bool = False) -> Source:
    """A definition is never met with "did you mean", though it may be the answer that follows one."""
    exactly = defining and NamePick("source", key(name)) not in ctx.picks
    found = ctx.sources.named(name) if exactly else find_source(ctx, name, may_be_new=True)
    if found:
        return found
    check_room(len(ctx.sources.names()) + 1)
    return ctx.sources.add(ctx.action, name)


def check_room(sources: int) -> None:
    if sources > limits.SOURCES:
        raise Refusal(f"A chat may hold {limits.SOURCES:,} sources.", "/delete source NAME")


def original(viewer: Viewer, source: Source) -> Source | None:
    """The source that this one repeats in the end, or else itself, provided that it has rates."""
    first = viewer.sources.get(origin(source.id, viewer.sources.copied_by) or 0)
    return first if first and first.stated else None


def ask_for_rates(name: str) -> Question:
    prompt = (
        f"How good is {name}? I have no rates for it, and I make none up.\n"
        'Give how often it says "out" when the player is out, and when he is not, like 80 20. '
        "Or give its record, like record=7/10, or tap a rough preset."
    )
    presets = [
        Choice(f"{label} ({hit}, {false})", {"hit": str(hit), "false": str(false)}) for label, hit, false in PRESETS
    ]
    return Question(prompt, presets, ["hit", "false"])


def rate(ctx: Context, source: Source, args: RateOptions) -> Source:
    """Store what is stated of a source. Its record is then learned again from there."""
    if sum(map(bool, (args.hit or args.false, args.record, args.copies))) > 1:
        raise Refusal("Give one of these: hit= with false=, or record=, or copies=.")
    stated = None if args.copies else _stated(ctx, source, args)
    copies_id = _copied(ctx, source, args.copies).id if args.copies else None
    adopted = source.demo and source.author_id == ctx.member.id  # typed again, demo rates are the user's own
    if (stated, copies_id) == (source.stated, source.copies_id) and not adopted:
        return source
    ctx.permit(source.author_id, f"change {source.name}")
    restated = source._replace(stated=stated, copies_id=copies_id, demo=False)
    return ctx.sources.state(ctx.action, ctx.member.id, restated)


def _stated(ctx: Context, source: Source, args: RateOptions) -> Stated:
    if args.record:
        return StatedRecord(*args.record, ctx.settings.prior)
    hit, false = astuple(source.stated) if isinstance(source.stated, Rates) else (None, None)
    asked = f'How often does {source.name} say "out" when the player'
    return Rates(
        required(args.hit or hit, "hit", f"{asked} is out? For example, 80."),
        required(args.false or false, "false", f"{asked} starts? For example, 20."),
    )


def _copied(ctx: Context, source: Source, name: str) -> Source:
    copied = known_source(ctx, name)
    if origin(source.id, lambda each: copied.id if each == source.id else ctx.sources.copied_by(each)) is None:
        raise Refusal(f"That would be a loop: {source.name} would end up copying itself.", example="")
    if not original(ctx, copied):
        raise Refusal(f"{copied.name} has no rates yet.", f"/source {copied.name} hit=80 false=20")
    return copied

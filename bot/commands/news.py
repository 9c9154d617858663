"""/news"""

from collections.abc import Mapping

from bot import limits
from bot.commands.context import Context, required
from bot.commands.registry import Family, command, excerpt
from bot.commands.steps import sources
from bot.commands.steps.beliefs import believe
from bot.commands.steps.briefing import Briefing, Heard, briefing
from bot.commands.steps.options import Doubting, Rating
from bot.commands.steps.placing import open_doubt
from bot.commands.steps.reminders import remind_after
from bot.dialogue import Choice
from bot.errors import Refusal
from bot.language import status, tokens
from bot.language.figures import word
from bot.language.types import Name, Out, Time
from bot.store import reports, tables
from bot.store.reports import Report
from bot.store.sources import Source
from core.news.voices import origin

_LEAD_INS = ("from", "per", "says", "by", "source")


class News(Doubting, Rating):
    positional = ("player", "says")
    says: Out | None = None
    source: Name | None = None
    via: Name | None = None
    at: Time | None = None

    @classmethod
    def read_words(cls, words: str, options: Mapping[str, str]) -> dict[str, str]:
        """PLAYER STATUS, and in the short form a source and a price."""
        before, out, after = status.split(tokens.words(words))
        named = {"player": " ".join(before).rstrip(",:")} if before else {}
        if out is not None:
            named["says"] = word(out)
        if after and after[0].lower() == "via":
            raise Refusal("A repeat needs both accounts.", "/news saka out source=fanpage via=clubwatch")
        tail = tokens.name_and_numbers(
            " ".join(after[1:] if after[1:] and after[0].lower() in _LEAD_INS else after), "source", "price"
        )
        if "source" in tail and "source" in options:
            raise Refusal(f"I did not expect {excerpt(tail['source'])} after the player's status.")
        return named | tail


@command(
    "news",
    Family.NEWS,
    "What a report is worth",
    "/news saka out source=clubwatch",
    "/news saka out clubwatch 2.16",
    "/news saka out source=fanpage via=clubwatch at=13:05",
    "/news saka out source=clubwatch hit=90 false=20 prior=25 with=50 without=44 price=2.06 stake=50",
    in_menu=True,
)
def news(ctx: Context, args: News) -> Briefing:
    """Records a report, out or in, and prices it. via= marks a repeat of another's report, which counts once,
    and at= is when it was published. As a reply to a forwarded post, it takes the source and time from that.
    It also takes the options of /source, /match and /prior."""
    published = _published(ctx, args)
    placed = open_doubt(ctx, args, published)
    doubt, name = placed.doubt, args.source or sources.publisher(ctx)
    if not name:
        raise sources.ask_for_source(ctx, "source", f"Which source has news of {doubt.name}?")
    source = sources.source_or_new(ctx, name, defining=bool(args.via) or sources.is_rating(args))
    via = sources.source_or_new(ctx, args.via) if args.via else None
    choices = Choice("Out", {"says": "out"}), Choice("In", {"says": "in"})
    says_out = required(
        args.says,
        "says",
        f"Does {source.name} say that {doubt.name} is out of the starting XI, or in it?",
        *choices,
    )

    standing = {each.source_id: each for each in reports.standing(ctx.db, [doubt.id])[doubt.id]}
    earlier = standing.get(source.id)
    if not earlier and len(standing) >= limits.CALLS_ON_A_DOUBT:
        raise Refusal(f"A doubt takes reports from up to {limits.CALLS_ON_A_DOUBT} sources.", example="")
    if not via and earlier and earlier.via_id and earlier.says_out == says_out:
        via = ctx.sources.get(earlier.via_id)  # said again, a repeat is still a repeat
    _check_origin(ctx, args, source, via, standing)

    late_prior = believe(ctx, placed, args)
    at = published or ctx.at
    ctx.write(
        tables.news.Report,
        doubt_id=doubt.id,
        source_id=source.id,
        via_id=via and via.id,
        says_out=says_out,
        published=at,
    )
    remind_after(ctx, placed.match)

    brief = briefing(ctx, placed.match, doubt, args)
    outdated = bool(earlier and (earlier.published, earlier.action_id) > (at, ctx.action))
    brief.heard = Heard(source, says_out, earlier.says_out if earlier else None, outdated, published)
    brief.late_prior, brief.follows_another, brief.shows_kickoff = (
        late_prior,
        placed.follows_another,
        bool(args.kickoff),
    )
    return brief


def _published(ctx: Context, args: News) -> float | None:
    if not args.at:
        return min(float(ctx.picks["posted"]), ctx.at) if "posted" in ctx.picks else None
    if (published := args.at.recent(ctx.at, ctx.settings.zone)) > ctx.at:
        raise Refusal("at= is when the report was published, so it cannot be in the future.")
    return published


def _check_origin(ctx: Context, args: News, source: Source, via: Source | None, standing: Mapping[int, Report]) -> None:
    """The leak must lead back to a source with rates. Rates given with a repeat are for an unrated original."""
    if sources.is_rating(args):
        sources.rate(ctx, via if via and not sources.original(ctx, via) else source, args)
    vias = {each.source_id: each.via_id for each in standing.values()} | {source.id: via.id if via else None}
    first = origin(source.id, lambda each: vias.get(each) or ctx.sources.copied_by(each))
    if first is None:
        raise Refusal(f"That would be a loop: {source.name} would end up repeating itself.", example="")
    if not ((found := ctx.sources.get(first)) and found.stated):
        raise sources.ask_for_rates((via or source).name)

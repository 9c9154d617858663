"""One member's data in one chat, as CSV files."""

import gzip
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, astuple
from datetime import datetime
from decimal import Decimal
from pathlib import Path

from bot import limits
from bot.analysis import ledger
from bot.analysis.history import past_events
from bot.analysis.viewer import Viewer
from bot.files.exports import table_in_parts
from bot.language.figures import word
from bot.store import beliefs, bets, chats, doubts, racing, reports, squads, vocabulary
from bot.store.chats import Member
from bot.store.database import snapshot
from core.market.settlement import market_of
from core.news.bayes import Rates
from core.news.learner import Stated, StatedRecord

Rows = Iterator[Sequence[object]]  # the header first
PROFILE = ("hit", "false", "record", "record prior")


def export(database: Path, member: Member, private: bool) -> dict[str, bytes]:
    """Each file that would hold anything, by name and gzipped.

    A reply is stored in the transaction that makes it, and other chats would wait while many megabytes were written.
    """
    sheets = {
        "source-history": _history,
        "sources": _sources,
        "open-reports": _open_reports,
        "priors": _priors,
        "squads": _squads,
        "bets": _bets,
        "factors": _factors,
        "names": _names,
        "settings": _settings,
    }
    files = {}
    with snapshot(database) as db:
        viewer = Viewer(db, member, private, now=0)
        for name, sheet in sheets.items():
            rows = sheet(viewer)
            header = list(map(str, next(rows)))
            most_rows = limits.PLAYERS_IN_A_FILE if sheet is _squads else limits.ROWS
            for number, part in enumerate(table_in_parts(header, rows, most_rows), start=1):
                file_name = f"{name}.csv" if number == 1 else f"{name}-{number}.csv"
                files[file_name] = gzip.compress(part, compresslevel=6, mtime=0)
    return files


def _time(viewer: Viewer, at: float) -> str:
    return f"{datetime.fromtimestamp(at, viewer.settings.zone):%Y-%m-%d %H:%M}"


def _pounds(pence: int | None) -> Decimal | None:
    return None if pence is None else Decimal(pence).scaleb(-2)


def _profile(stated: Stated | None) -> tuple[object, ...]:
    if isinstance(stated, StatedRecord):  # a spreadsheet would make a date of 7/10
        return None, None, f"{stated.right} of {stated.calls}", stated.prior
    return (*astuple(stated), None, None) if isinstance(stated, Rates) else (None,) * len(PROFILE)


def _history(viewer: Viewer) -> Rows:
    """In the order learned, with repeats counted once, so that importing it gives the same record."""
    yield ("event", "source", "says", "truth", "prior", *PROFILE)
    for event in past_events(viewer.db, viewer.chat_id):
        for each in event.counted:
            said, truth = word(each.call.says_out), word(event.was_out)
            yield (event.name, each.origin.name, said, truth, event.prior, *_profile(each.call.stated))


def _sources(viewer: Viewer) -> Rows:
    yield ("source", *PROFILE, "copies")
    for source in viewer.sources.all():
        copied = viewer.sources.get(source.copies_id or 0)
        yield (source.name, *_profile(source.stated), copied and copied.name)


def _open_reports(viewer: Viewer) -> Rows:
    yield ("player", "source", "says", "via", "published")
    waiting = doubts.unsettled(viewer.db, viewer.chat_id, most=-1)
    said = reports.standing(viewer.db, (doubt.id for doubt in waiting))
    for doubt in waiting:
        for report in said[doubt.id]:
            source, via = viewer.sources.get(report.source_id), viewer.sources.get(report.via_id or 0)
            if source:
                published = _time(viewer, report.published)
                yield (doubt.name, source.name, word(report.says_out), via and via.name, published)


def _priors(viewer: Viewer) -> Rows:
    yield ("player", "last touched", "prior", "with", "without", "impact", "before")
    found = doubts.believed_in(viewer.db, viewer.member.id)
    ids = [doubt.id for doubt in found]
    priors, effects = beliefs.priors(viewer.db, ids), beliefs.effects(viewer.db, ids)
    for doubt in found:
        effect = effects[doubt.id].get(viewer.member.id, beliefs.Effect())
        numbers = (effect.with_him, effect.without, effect.impact, effect.before)
        yield (doubt.name, _time(viewer, doubt.touched_at), priors[doubt.id].get(viewer.member.id), *numbers)


def _squads(viewer: Viewer) -> Rows:
    """Impacts are in points, as an import reads them, and no other member's is shown."""
    yield ("player", "team", "impact", "also")
    entries = squads.everyone(viewer.db, viewer.chat_id)
    stored = squads.impacts(viewer.db, viewer.chat_id, [entry.key for entry in entries], viewer.now)
    for entry in entries:
        own = {owner: impact for owner, impact in stored[entry.key].items() if owner in (None, viewer.member.id)}
        impact = squads.impact_for(own, viewer.member.id)
        points = round(100 * impact, 3) if impact else None
        yield (entry.player.name, entry.player.team, points, ", ".join(entry.player.aliases))


def _bets(viewer: Viewer) -> Rows:
    """A market's profit stands on its last bet, so that the column adds up."""
    yield (
        *("time", "market", "on", "side", "stake", "currency", "price", "price after reductions", "commission"),
        *("chance", "posterior", "sources", "close", "closing value", "market profit"),
        *("market type", "placed at", "logged in"),
    )
    member_ids = [account.id for account in ledger.accounts(viewer.db, viewer.member, viewer.private)]
    sources: dict[int, list[str]] = defaultdict(list)
    for member_id in member_ids:
        sources |= bets.sources_behind(viewer.db, member_id)
    for position in ledger.history(viewer.db, member_ids):
        last_in_market = {market_of(wager.logged.struck.selection): wager for wager in position.wagers}
        for wager in position.wagers:
            logged, bet = wager.logged, wager.logged.struck
            market = market_of(bet.selection)
            profit = 0 if position.is_void else position.profits.get(market)
            yield (
                *(_time(viewer, logged.at), position.event.name, logged.label, bet.side),
                *(_pounds(bet.stake), logged.currency, bet.price, wager.bet.price if wager.bet else "void"),
                *(bet.commission, logged.grounds.chance, logged.grounds.posterior, ", ".join(sources[logged.id])),
                *(wager.close, wager.closing_value, _pounds(profit if wager is last_in_market[market] else None)),
                *(market.type, "bookmaker" if bet.at_bookie else "exchange"),
                "this chat" if logged.member_id == viewer.member.id else "a group",
            )


def _factors(viewer: Viewer) -> Rows:
    yield ("factor", "with and won", "with and lost", "without and won", "without and lost")
    for factor in racing.factors(viewer.db, viewer.chat_id).values():
        yield (factor.name, *astuple(factor.counts))


def _names(viewer: Viewer) -> Rows:
    """What the chat has said that a team's other name, or a racing file's heading, means."""
    yield ("kind", "name", "means")
    yield from (("team", *pair) for pair in vocabulary.team_aliases(viewer.db, viewer.chat_id).items())
    yield from (("heading", *pair) for pair in racing.headings(viewer.db, viewer.chat_id).items())


def _settings(viewer: Viewer) -> Rows:
    yield ("setting", "value")
    money = {"stake": _pounds(viewer.settings.stake), "bank": _pounds(viewer.bank)}
    changed = chats.settings(viewer.db, viewer.member)
    yield from ((name, value) for name, value in (asdict(viewer.settings) | money).items() if name in changed)

"""Storing factors' counts and imported results, and keeping the model fitted to the factors that are in use."""

import json
from collections.abc import Mapping
from dataclasses import astuple

from bot import limits
from bot.analysis.form import refit
from bot.commands.context import Context
from bot.errors import Refusal
from bot.files.racing.formats import Role
from bot.files.racing.results_import import ResultsImport, known_leaks
from bot.language.names import key
from bot.request import Work
from bot.store import racing, tables
from bot.store.form import Bucket
from bot.store.racing import COUNTS
from bot.store.statements import add_many
from core.racing.factors import Counts


def store_counts(ctx: Context, counted: Mapping[str, Counts]) -> None:
    """Define these factors, by name, or count them afresh."""
    known = racing.all_factors(ctx.db, ctx.chat_id)
    if len(known.keys() | set(map(key, counted))) > limits.FACTORS:
        raise Refusal(f"A chat may hold {limits.FACTORS} factors.", "/delete factor NAME")
    for name, counts in counted.items():
        old = known.get(key(name))
        if old:
            ctx.permit(old.author_id, f"change the factor {old.name}")
        factor_id = old.id if old else ctx.write(tables.racing.Factor, chat_id=ctx.chat_id, name=name, key=key(name))
        cells = dict(zip(COUNTS, astuple(counts), strict=True))
        ctx.write(tables.racing.Tally, factor_id=factor_id, member_id=ctx.member.id, **cells)


def store_results(ctx: Context, results: ResultsImport) -> ResultsImport:
    fit = results.fit
    if not fit:
        return results
    store_counts(ctx, {results.names[name]: counts for name, counts in fit.counts.items()})
    fit_columns = racing.fit_columns(fit.model, fit.findings)
    ctx.write(tables.racing.Fit, chat_id=ctx.chat_id, factors=json.dumps(results.factors), **fit_columns)
    ctx.write(tables.racing.PastRaces, races=results.packed_races)
    buckets = ((ctx.action, ctx.chat_id, *bucket) for bucket in results.packed_runs)
    add_many(ctx.db, tables.racing.HorseRecords, ("action_id", "chat_id", *Bucket._fields), buckets)
    return results


def store_headings(ctx: Context, roles: Mapping[str, Role]) -> None:
    for label, role in roles.items():
        ctx.write(tables.racing.ColumnHeading, chat_id=ctx.chat_id, label=label, role=role.value)


def keep_fitted(ctx: Context) -> None:
    """Fit the results again if the last fit is out of date. This is no action to undo."""
    fitted = racing.last_fit(ctx.db, ctx.chat_id)
    if not fitted or racing.is_current(ctx.db, ctx.chat_id, fitted):
        return
    factors = racing.all_factors(ctx.db, ctx.chat_id)
    names = tuple((name, factor.name) for name, factor in factors.items())
    leaks = tuple(known_leaks(ctx.db, ctx.chat_id).items())
    fit = ctx.need(Work(refit, (ctx.database, ctx.chat_id, fitted.action_id, names, leaks)))
    racing.replace_fit(ctx.db, fitted.action_id, fit.model, fit.findings)
    if fitted.findings is None:  # an earlier release also counted a blank beside ticks as unknown
        racing.replace_counts(ctx.db, fitted.action_id, {factors[name].id: each for name, each in fit.counts.items()})

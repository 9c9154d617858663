"""/stats"""

from bot.analysis.performance import Record, record
from bot.commands.context import Context
from bot.commands.registry import Arguments, Family, command
from bot.request import Work


@command("stats", Family.BETS, "Skill or luck", "/stats")
def stats(ctx: Context, args: Arguments) -> Record:
    """Profit against expected profit, closing line value overall and by source, and how well your posteriors
    are calibrated. It covers what was logged in this chat."""
    return ctx.need(Work(record, (ctx.database, ctx.member.id, ctx.settings.currency)))

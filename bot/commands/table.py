"""/table"""

from dataclasses import dataclass
from typing import NamedTuple

from bot.analysis.offloading import in_worker_if
from bot.analysis.viewer import Viewer
from bot.commands.context import Context
from bot.commands.registry import Arguments, Family, command
from bot.store import beliefs, chats

DOUBTS_SCORED = 2_000  # the latest, which is two busy seasons
QUICK_TO_SCORE = 20_000  # members' chances


class TableRow(NamedTuple):
    brier: float
    doubts: int
    name: str


@dataclass
class MemberTable:
    rows: list[TableRow]  # best first


@command("table", Family.OUTCOMES, "Whose numbers have been best", "/table")
def table(ctx: Context, args: Arguments) -> MemberTable:
    """Members ranked by the mean squared error of their chances on the last 2,000 settled doubts. Only a member's own
    prior counts, given before the result, and at least 75 minutes before a known kick-off."""
    return in_worker_if(beliefs.has_more_forecasts(ctx.db, ctx.chat_id, than=QUICK_TO_SCORE), _ranked, ctx)


def _ranked(viewer: Viewer) -> MemberTable:
    scores = beliefs.own_scores(viewer.db, viewer.chat_id, DOUBTS_SCORED)
    names = chats.names(viewer.db, {score.member_id for score in scores})
    return MemberTable(sorted(TableRow(score.brier, score.doubts, names[score.member_id]) for score in scores))

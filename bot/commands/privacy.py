"""/export and /forget."""

from dataclasses import dataclass

from bot.analysis import ledger
from bot.analysis.viewer import Settings
from bot.commands.context import Context
from bot.commands.registry import Arguments, Family, command
from bot.errors import Refusal
from bot.files.chat_export import export
from bot.picks import Answer
from bot.request import Work
from bot.store import erasure


@dataclass
class Exported:
    files: dict[str, bytes]


@command("export", Family.YOURS, "Your data as files", "/export")
def export_(ctx: Context, args: Arguments) -> Exported:
    """CSV files of what you have in this chat. Its source history imports again to the same record. In private,
    your bets from groups are in it too."""
    member = ctx.member._replace(event_id=None, doubt_id=None, card_id=None, priced_side=None)
    files = ctx.need(Work(export, (ctx.database, member, ctx.private)))
    if not files:
        raise Refusal("You have nothing stored in this chat.", "/demo")
    return Exported(files)


@dataclass
class Forgotten:
    everywhere: bool


@command("forget", Family.YOURS, "Erase your data", "/forget", editable=False)
def forget(ctx: Context, args: Arguments) -> Forgotten:
    """Asks first, and cannot be undone. In private it erases that chat, and your priors, bets and settings in
    every group. In a group it erases those there alone. Reports that you gave a group stay, under no name."""
    here = "everything in this chat, and your priors, bets and settings in every group"
    what = here if ctx.private else "your priors, bets and settings in this group"
    ctx.confirm(Answer.ERASE, f"Erase {what}? This cannot be undone. /export gives you a copy first.", "Erase")
    for account in ledger.accounts(ctx.db, ctx.member, ctx.private):
        if ctx.private and account.id == ctx.member.id:
            erasure.forget_private_chat(ctx.db, account.id, account.chat_id)
        else:
            erasure.forget_member(ctx.db, account.id, account.chat_id, Settings().prior)
    ctx.erased = True
    return Forgotten(ctx.private)

"""The member for whom the numbers are worked out."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, TypeVar
from zoneinfo import ZoneInfo

from bot.request import Job, NeedsJob
from bot.store import chats
from bot.store.chats import Member
from bot.store.sources import SourceDirectory
from bot.store.statements import Db

T = TypeVar("T")
DEFAULT_STAKE, DEMO_STAKE = 10_00, 50_00


@dataclass(frozen=True, slots=True)
class Settings:
    """Money is in pence."""

    stake: int | None = None
    commission: float = 0.02
    currency: str = "£"
    prior: float = 0.25
    bank: int | None = None
    kelly: float = 0.25
    timezone: str = "Europe/London"
    reminders: bool = True
    alerts: bool = True

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)


@dataclass
class Viewer:
    db: Db
    member: Member
    private: bool  # whether only they will see the reply
    now: float
    # The records that this command has relearned, which are not stored yet.
    relearned: dict[str, str] | None = field(default=None, kw_only=True)
    is_in_worker: bool = field(default=False, kw_only=True)
    can_wait: ClassVar[bool] = False

    def need(self, job: Job[T]) -> T:
        """The result of slow work. Only a command can wait for one."""
        raise NeedsJob(job)

    @property
    def chat_id(self) -> int:
        return self.member.chat_id

    @cached_property
    def settings(self) -> Settings:
        return Settings(**chats.settings(self.db, self.member))

    @cached_property
    def sources(self) -> SourceDirectory:
        return SourceDirectory(self.db, self.chat_id)

    @property
    def bank(self) -> int | None:
        return self.settings.bank if self.private else None

    def name_of(self, member_id: int) -> str:
        if member_id == self.member.id:
            return self.member.name
        return chats.names(self.db, {member_id})[member_id]

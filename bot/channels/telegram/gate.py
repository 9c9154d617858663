"""Who may use the bot, and how often."""

from collections.abc import Iterable

from bot import limits
from bot.errors import Refusal
from bot.request import Request

MINUTE = 60


class Gate:
    def __init__(self, allowed: Iterable[int], limited: bool) -> None:
        self._allowed, self._limited = set(allowed), limited
        self._recent: dict[int, dict[int, float]] = {}  # by person, then by update, so that a retry is free
        self._told: dict[int, float] = {}

    def follow(self, old: int, new: int) -> None:
        """An allowed group stays allowed as a supergroup."""
        if self.lists(old):
            self._allowed.add(new)

    def lists(self, chat: int) -> bool:
        return chat in self._allowed

    def allows(self, request: Request) -> bool:
        return not self._allowed or not self._allowed.isdisjoint((request.person, request.chat))

    def refusal(self, update_id: int, request: Request) -> Refusal | None:
        # Counted by when they were sent, so that what piled up in an outage is not held against anyone.
        if self._limited:
            recent = {id_: at for id_, at in self._recent.get(request.person, {}).items() if at > request.at - MINUTE}
            earlier = sum(at < request.at + 1 for at in recent.values())  # a message's time is in whole seconds
            if earlier >= limits.COMMANDS_A_MINUTE and update_id not in recent:
                return Refusal(
                    f"That is over {limits.COMMANDS_A_MINUTE} commands in a minute, so it was not run, "
                    "and nor will more be for now. Wait a minute, then send it again."
                )
            self._recent[request.person] = recent | {update_id: request.at}
        if self.allows(request):
            return None
        group = "" if request.chat == request.person else f", or this group's id, {request.chat}"
        return Refusal(f"This bot is private. To be let in, give its owner your id, {request.person}{group}.")

    def should_tell(self, request: Request) -> bool:
        """Someone over the limit hears of it once a minute, or the answers would be the flood."""
        if len(self._recent.get(request.person, ())) < limits.COMMANDS_A_MINUTE or request.tap:
            return True
        if request.at < self._told.get(request.person, 0) + MINUTE:
            return False
        self._told[request.person] = request.at
        return True

    def prune(self, now: float) -> None:
        self._recent = {who: recent for who, recent in self._recent.items() if max(recent.values()) > now - MINUTE}
        self._told = {who: at for who, at in self._told.items() if at > now - MINUTE}

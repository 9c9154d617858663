"""One transaction on the database thread. A request's effect and its reply commit together."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import perf_counter
from typing import Any, NamedTuple, Protocol

from bot.analysis import learning
from bot.cards.dialogue import refusal_card
from bot.dispatch.dispatcher import Dispatcher, Reply
from bot.errors import APOLOGY
from bot.request import Done, Job, NeedsJob, Request, RestOfAlbum, Work
from bot.runtime import backlog
from bot.store import deferred, queues, records

LONGEST_TURN = 0.03  # seconds of one transaction, after which a chat's other requests wait for later ones


class Channel(Protocol):
    """What the runtime needs of Telegram, the terminal or a test. It calls these on the database thread."""

    def owns(self, chat: int) -> bool:
        """Whether the chat is this channel's. `serve` and `chat` may share one database."""

    def allows(self, work: "UnitOfWork", chat: int, person: int) -> bool:
        """Whether the person may use the bot in that chat."""

    def reply(self, work: "UnitOfWork", request: Request, reply: Reply | None) -> None:
        """Arrange for the reply to be shown once `work` commits. None means that the bot stays silent."""

    def show_progress(self, work: "UnitOfWork", request: Request, text: str) -> None:
        """Arrange for a word to be shown while the request waits on slow work."""

    def is_backed_up(self, chat: int) -> bool:
        """Whether so many replies are unsent in the chat that its next request should wait."""


class Waiting(NamedTuple):
    """A parked request, the results that it has so far, and the job that it needs next."""

    backlog_id: int
    request: Request
    done: Done
    job: Job[Any]


class UnitOfWork:
    def __init__(self, dispatcher: Dispatcher, channel: Channel) -> None:
        self.dispatcher, self._channel = dispatcher, channel
        self.db, self.now = dispatcher.db, dispatcher.clock()
        self.callbacks: list[Callable[[], object]] = []
        self.chats_to_resume: set[int] = set()
        self.first_jobs: dict[int, Waiting] = {}  # by chat: what a request that was just parked needs
        self.erased = False
        self._seconds_used: dict[int, float] = defaultdict(float)  # by chat

    def after_commit(self, callback: Callable[..., object], *arguments: object) -> None:
        """Call this on the event loop if the transaction commits, and never if it is rolled back."""
        self.callbacks.append(partial(callback, *arguments))

    def receive(self, request: Request) -> Reply | None:
        """Handle a request now, or park it if it must wait. A chat's requests always keep their order."""
        request = _storable(request)
        if self._must_wait(request.chat) or request.album:
            backlog.park(self.db, request)
        else:
            try:
                return self._handle(request, {})
            except NeedsJob as needed:
                self.first_jobs[request.chat] = Waiting(backlog.park(self.db, request), request, {}, needed.job)
        self.chats_to_resume.add(request.chat)
        return None

    def submit(self, request: Request) -> Reply | None:
        """Receive a request of the bot's own, such as a reminder or an alert, unless its reader is out of reach."""
        return self.receive(request) if self.can_reach(request.chat, request.person) else None

    def can_reach(self, chat: int, person: int) -> bool:
        """Whether the chat is this process's to write to, and the person may still use the bot there."""
        return self._channel.owns(chat) and self._channel.allows(self, chat, person)

    def resume(self, chat: int, earlier: Waiting | None) -> Waiting | None:
        """Take one step in a busy chat: write one deferred slice, or else try its first parked request."""
        if deferred.write_slice(self.db, chat):
            learning.finish_slice(self.db)
            self.chats_to_resume.add(chat)
            return None
        parked = backlog.first(self.db, chat)
        if not parked:
            return None
        self.chats_to_resume.add(chat)
        backlog_id, request = parked
        # When two chats merge, another's request can come first. It must not be given this one's results.
        own = earlier if earlier and earlier.backlog_id == backlog_id else None
        done = own.done if own else {}
        if own and own.job not in done:  # `receive` met that job, and a second try would only meet it again
            return self._announce(own)
        if request.album and RestOfAlbum() not in done:
            return Waiting(backlog_id, request, done, RestOfAlbum())
        try:
            self._handle(request, done)
        except NeedsJob as needed:
            return self._announce(Waiting(backlog_id, request, done, needed.job))
        queues.unpark(self.db, backlog_id)
        return None

    def abandon(self, chat: int) -> None:
        """Give up on the step that `resume` failed at, so that a bug cannot block the chat for ever."""
        self.chats_to_resume.add(chat)
        chat_id = deferred.drop_slice(self.db, chat)
        if chat_id:
            records.mark_outdated(self.db, chat_id)  # so that records with a part missing are never used
            return
        request = backlog.drop_first(self.db, chat)
        if request:
            self.refuse(request, APOLOGY)

    def refuse(self, request: Request, why: str) -> None:
        """Answer a request without running it or keeping anything of its sender."""
        card = replace(refusal_card(why, None), popup=bool(request.tap))
        self._channel.reply(self, request, Reply(card))

    @property
    def has_run_long(self) -> bool:
        """Whether this transaction's requests together have had a chat's whole turn."""
        return sum(self._seconds_used.values()) >= LONGEST_TURN

    def _must_wait(self, chat: int) -> bool:
        has_had_its_turn = self._seconds_used[chat] >= LONGEST_TURN
        return has_had_its_turn or queues.is_busy(self.db, chat) or self._channel.is_backed_up(chat)

    def _announce(self, waiting: Waiting) -> Waiting:
        if isinstance(waiting.job, Work) and waiting.job.progress:
            self._channel.show_progress(self, waiting.request, waiting.job.progress)
        return waiting

    def _handle(self, request: Request, done: Done) -> Reply | None:
        start = perf_counter()
        reply = self.dispatcher.handle(request, done)
        self._seconds_used[request.chat] += perf_counter() - start
        if reply and reply.erased:
            self.erased = True
        self._channel.reply(self, request, reply)
        return reply


def _storable(request: Request) -> Request:
    """JSON can spell half of a surrogate pair, which UTF-8 cannot, and so nor can the database or a reply."""
    if not request.text.isascii():
        request = replace(request, text=request.text.encode(errors="replace").decode())
    if request.quoted:
        quoted_text = request.quoted.text.encode(errors="replace").decode()
        request = replace(request, quoted=replace(request.quoted, text=quoted_text))
    return request

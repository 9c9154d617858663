"""Telegram as the runtime's channel: updates in, and replies to the outbox.

An update's id, its effect and its reply commit together, and only then is the update acknowledged.
"""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import inf
from zlib import crc32

from telegram import Bot

from bot import limits
from bot.cards.card import Card
from bot.channels.telegram import calls, jobs
from bot.channels.telegram.deliveries import DELIVERY, Delivery, deliveries
from bot.channels.telegram.gate import Gate
from bot.channels.telegram.messages import Identity, Json
from bot.channels.telegram.pacing import Pacer
from bot.channels.telegram.rate_limit import TOO_FAST, RateLimit
from bot.channels.telegram.sender import Sender
from bot.channels.telegram.updates import Departure, InlineQuery, Migration, Update, read_update
from bot.commands.registry import COMMANDS
from bot.config import Config
from bot.dispatch.dispatcher import Dispatcher, Reply
from bot.dispatch.inline import inline_cards
from bot.errors import APOLOGY, Refusal
from bot.language import tokens
from bot.request import TERMINAL_CHAT, Request, attempt
from bot.runtime import backlog
from bot.runtime.outbox import Outbox, Unsent
from bot.runtime.runtime import Runtime
from bot.runtime.unit_of_work import UnitOfWork
from bot.runtime.workers import WorkerPool
from bot.store import access, chats, queues
from bot.store.database import is_storage_fault

log = logging.getLogger(__name__)
TOO_MANY_WAITING = (
    f"{limits.WAITING_IN_A_CHAT:,} commands are waiting in this chat, so that one was not run. Send it again later."
)


class TelegramChannel:
    """Methods that take a UnitOfWork run on the database thread, and the rest on the event loop."""

    def __init__(self, bot: Bot, me: Identity, dispatcher: Dispatcher, config: Config) -> None:
        self._bot, self._me = bot, me
        self._gate = Gate(config.allow)
        self._rate_limit = RateLimit() if config.pacing else None
        self._pacer = Pacer() if config.pacing else None
        self.runtime = Runtime(dispatcher, self, WorkerPool())
        self._outbox = Outbox(self.runtime)
        self._sender = Sender(bot, self._pacer, self.runtime, self._outbox, self._report)
        jobs.register(self.runtime, bot, me, self._gate)

    async def start(self) -> None:
        """Pick up where the last run stopped."""
        await self.runtime.commit_with_retry(self._recover)
        await self.runtime.recover()
        self.runtime.every_second(self._prune)

    async def close(self) -> None:
        await self.runtime.on_database_thread(lambda db: None)  # so the commit in hand has posted its replies
        await self._sender.close()
        await self.runtime.close()

    async def accept(self, raw_updates: Sequence[Json]) -> None:
        """Once this returns, the updates are safe to acknowledge. A fault of the disk is raised."""
        now = self.runtime.clock()
        updates = [read_update(raw, self._me, now) for raw in raw_updates]
        if any(updates):
            await self._commit([update for update in updates if update])

    def owns(self, chat: int) -> bool:
        return chat != TERMINAL_CHAT

    def allows(self, work: UnitOfWork, chat: int, person: int) -> bool:
        return self._gate.allows(work.db, chat, person)

    def is_backed_up(self, chat: int) -> bool:
        return self._outbox.is_backed_up(chat)

    def reply(self, work: UnitOfWork, request: Request, reply: Reply | None) -> None:
        if request.tap_id:
            popup = reply.card.text if reply and reply.card.popup else ""
            work.after_commit(self._answer_tap, request.tap_id, popup)
        if reply and not reply.card.popup:
            for delivery in deliveries(request, reply, work.now):
                stored = DELIVERY.dump_json(delivery).decode()
                self._post(work, queues.post(work.db, stored), len(stored), delivery)

    def show_progress(self, work: UnitOfWork, request: Request, text: str) -> None:
        self.reply(work, replace(request, tap_id=None), work.dispatcher.progress(request, text))

    def _post(self, work: UnitOfWork, outbox_id: int, size: int, delivery: Delivery) -> None:
        work.after_commit(self._sender.post, Unsent(outbox_id, delivery.chat, size, delivery.card_id), delivery)

    def _recover(self, work: UnitOfWork) -> None:
        access.cancel_owner_invitation(work.db)  # each start logs a new link
        for outbox_id, stored in queues.unsent(work.db):
            self._post(work, outbox_id, len(stored), DELIVERY.validate_json(stored))

    async def _prune(self) -> None:
        if self._pacer:
            self._pacer.prune()
        rate_limit = self._rate_limit
        if rate_limit:
            await self.runtime.on_database_thread(lambda db: rate_limit.prune(self.runtime.clock()))

    def _report(self, change: Migration | Departure) -> None:
        """Store what the sender has learned from an error."""
        self.runtime.start(self.runtime.commit_with_retry(partial(self._chat_changed, change)))

    async def _commit(self, updates: Sequence[Update]) -> None:
        """A batch that fails is run again singly, so that one bad update cannot hold up the rest for ever."""
        try:
            await self.runtime.commit(partial(self._receive, updates))
        except Exception as error:
            if is_storage_fault(error):
                raise
            if len(updates) > 1:
                for update in updates:
                    await self._commit([update])
            else:
                log.exception("Failed on an update")
                await self.runtime.commit(partial(self._apologise, updates[0]))

    def _receive(self, updates: Sequence[Update], work: UnitOfWork) -> None:
        queries = [update.content for update in updates if isinstance(update.content, InlineQuery)]
        last_queries = {query.request.person: query for query in queries}
        for update_id, checksum, content in updates:
            if isinstance(content, InlineQuery):  # it stores nothing, so a repeat does no harm
                is_superseded = content is not last_queries[content.request.person]
                found = self._inline_cards(work, update_id, content.request, is_superseded)
                work.after_commit(self._answer_inline, content.id, found)
            elif not queues.mark_seen(work.db, update_id, checksum, work.now):
                continue
            elif isinstance(content, Request):
                self._admit(work, update_id, content)
            else:
                self._chat_changed(content, work)

    def _apologise(self, update: Update, work: UnitOfWork) -> None:
        is_new = queues.mark_seen(work.db, update.id, update.checksum, work.now)
        if is_new and isinstance(update.content, Request) and _expects_an_answer(update.content):
            work.refuse(update.content, APOLOGY)

    def _admit(self, work: UnitOfWork, update_id: int, request: Request) -> None:
        if request.album and _adds_nothing(work, request.album, request.text):
            return
        supergroup = None if request.private else access.supergroup_of(work.db, request.chat)
        if supergroup:  # a refused reply can bring that news before the group's last updates come
            request = _in_supergroup(request, supergroup)
        if self._rate_limit and self._turns_away(work, self._rate_limit, update_id, request):
            return
        request = self._gate.redeem(work.db, request, work.now)
        if self._gate.allows(work.db, request.chat, request.person):
            work.receive(request)
        elif _expects_an_answer(request) and not request.edited:
            work.refuse(request, self._gate.refusal(request))

    def _turns_away(self, work: UnitOfWork, limit: RateLimit, update_id: int, request: Request) -> bool:
        """Refuse the request if its sender or its chat is flooding."""
        if not limit.count(update_id, request):
            who, why = request.person, TOO_FAST
        elif queues.count_parked(work.db, request.chat) >= limits.WAITING_IN_A_CHAT:
            who, why = request.chat, TOO_MANY_WAITING
        else:
            return False
        if _expects_an_answer(request) and limit.should_warn(who, request):
            work.refuse(request, why)
        return True

    def _inline_cards(
        self, work: UnitOfWork, update_id: int, request: Request, is_superseded: bool
    ) -> list[Card] | Refusal:
        if self._rate_limit and not self._rate_limit.count(update_id, request):
            return Refusal("Too many queries. Wait a minute")
        if not self._gate.allows(work.db, request.chat, request.person):
            return Refusal(self._gate.short_refusal(request.person))
        if is_superseded:  # its sender has typed on, and will not see the answer
            return []
        if queues.is_busy(work.db, request.person):
            return Refusal("I am still on your last command. Try again in a moment")
        return attempt(inline_cards, work.dispatcher, request)

    def _answer_tap(self, tap_id: str, popup: str) -> None:
        self.runtime.start(calls.answer_tap(self._bot, tap_id, popup))

    def _answer_inline(self, query_id: str, found: list[Card] | Refusal) -> None:
        self.runtime.start(calls.answer_inline(self._bot, query_id, found))

    def _chat_changed(self, change: Migration | Departure, work: UnitOfWork) -> None:
        if isinstance(change, Departure):
            queues.cancel_reminders(work.db, change.chat, until=inf)
        else:
            self._gate.follow(work.db, change.old, change.new)
            chats.migrate(work.db, change.old, change.new)
            backlog.move(work.db, change.old, partial(_in_supergroup, supergroup=change.new))
            work.chats_to_resume.add(change.new)
        work.after_commit(self._sender.note, change)


def _adds_nothing(work: UnitOfWork, album: str, caption: str) -> bool:
    """Whether this is a later photo of its album, with no words. However late it comes, it is no post of its own."""
    is_first = queues.mark_seen(work.db, 0, crc32(album.encode()), work.now)
    return not is_first and not caption


def _in_supergroup(request: Request, supergroup: int) -> Request:
    """A request from before its group became a supergroup, which numbers its messages afresh.

    The old group's message ids are negated, here and in the store, so that they match each other and no new one.
    """
    return replace(
        request,
        chat=supergroup,
        message_id=request.message_id and -request.message_id,
        reply_to=request.reply_to and -request.reply_to,
    )


def _expects_an_answer(request: Request) -> bool:
    """In a group, even a refusal is kept for what is plainly a command of ours. An album gets one, for its caption."""
    if request.album and not request.text:
        return False
    head = tokens.head(request.text)
    return bool(request.private or request.tap or request.addressed or (head and head.name in COMMANDS))

"""Joins the event loop to the database thread: it commits, and then sets off whatever was committed."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from bot.dispatch.dispatcher import Dispatcher
from bot.request import Job, Request, RestOfAlbum, Work
from bot.runtime.unit_of_work import Channel, UnitOfWork, Waiting
from bot.runtime.workers import Workers
from bot.store import database, deferred, queues
from bot.store.database import is_storage_fault
from bot.store.statements import Db

T = TypeVar("T")
J = TypeVar("J", bound=Job[Any])
log = logging.getLogger(__name__)

TICK_SECONDS = 1
LAZY_WRITE_SECONDS = 0.05
ALBUM_SECONDS = 0.5  # Telegram sends the photos of an album one straight after another
BACKED_UP_SECONDS = 0.2  # between looks at a chat whose replies are piling up
LONGEST_PAUSE = 15


async def back_off(failures: int) -> None:
    """Wait before another try, for longer each time."""
    await asyncio.sleep(min(0.1 * 2 ** min(failures, 10), LONGEST_PAUSE))


class Runtime:
    """Its methods are for the event loop. Blocking code goes through `LocalChannel`."""

    def __init__(self, dispatcher: Dispatcher, channel: Channel, workers: Workers) -> None:
        self.clock, self.workers = dispatcher.clock, workers
        self.is_storing = True
        self._dispatcher, self._channel = dispatcher, channel
        self._thread = ThreadPoolExecutor(1, "database")
        self._tasks: set[asyncio.Task[Any]] = set()
        self._lazy_writes: list[Callable[[Db], None]] = []
        self._lazy_flush: asyncio.TimerHandle | None = None
        self._resuming: dict[int, asyncio.Task[None]] = {}  # by chat
        self._chats_to_resume: set[int] = set()
        self._job_handlers: dict[type[Job[Any]], Callable[[Request, Any], Awaitable[object]]] = {
            Work: lambda request, job: workers.run(request.person, job.function, *job.arguments),
            RestOfAlbum: lambda request, job: asyncio.sleep(ALBUM_SECONDS),
        }

    def handle_job(self, kind: type[J], handler: Callable[[Request, J], Awaitable[object]]) -> None:
        """Say how one kind of job is done. The handler gives the job's result, or a Refusal.

        A job that has no handler, such as a feed's when none is running, gives None.
        """
        self._job_handlers[kind] = handler

    def every_second(self, chore: Callable[[], Awaitable[object]]) -> None:
        """Repeat a chore until the runtime closes. A slow one delays no other."""
        self.start(self._repeat(chore))

    def start(self, coroutine: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Run something in the background, until it ends or the runtime closes."""
        task = asyncio.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def recover(self) -> None:
        """Carry on with the chats that were busy when the last run stopped."""
        await self.commit_with_retry(lambda work: work.chats_to_resume.update(queues.busy_chats(work.db)))

    async def commit(self, task: Callable[[UnitOfWork], T]) -> T:
        """Run `task` in one transaction on the database thread. Every chat waits on it, so it must be short."""
        # Shielded, because what is committed must be published even if its caller has gone.
        return await asyncio.shield(self.start(self._commit(task)))

    async def commit_with_retry(self, task: Callable[[UnitOfWork], T]) -> T:
        """Commit, however long the disk takes to allow it."""
        failures = 0
        while True:
            try:
                return await self.commit(task)
            except Exception as error:
                if not is_storage_fault(error):
                    raise
            failures += 1
            await back_off(failures)

    def write_soon(self, write: Callable[[Db], None]) -> None:
        """For a write that a crash may lose. It joins the next transaction, which saves a trip to the disk."""
        self._lazy_writes.append(write)
        if not self._lazy_flush:
            self._lazy_flush = asyncio.get_running_loop().call_later(LAZY_WRITE_SECONDS, self._flush_lazy_writes)

    async def on_database_thread(self, task: Callable[[Db], T]) -> T:
        """Run `task` outside any transaction."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, task, self._dispatcher.db)

    async def until_idle(self) -> None:
        """Wait until none of the channel's chats has a parked request or a deferred write."""
        while self._resuming:
            await asyncio.wait(list(self._resuming.values()))

    async def close(self) -> None:
        if self._lazy_flush:
            self._lazy_flush.cancel()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._lazy_writes and self.is_storing:
            with suppress(sqlite3.Error):
                await self.on_database_thread(partial(self._transact, self._lazy_writes, lambda work: None))
        self._thread.shutdown()

    async def _commit(self, task: Callable[[UnitOfWork], T]) -> T:
        lazy_writes, self._lazy_writes = self._lazy_writes, []
        try:
            work, result = await self.on_database_thread(partial(self._transact, lazy_writes, task))
        except BaseException as error:
            self._lazy_writes += lazy_writes
            if self.is_storing and is_storage_fault(error):
                log.error("Cannot write to the database: %s. Nothing will change until it can.", error)
                self.is_storing = False
            raise
        if not self.is_storing:
            log.info("The database can be written again.")
        self.is_storing = True
        for callback in work.callbacks:
            callback()
        self._resume_all(work)
        return result

    def _transact(
        self, lazy_writes: list[Callable[[Db], None]], task: Callable[[UnitOfWork], T], db: Db
    ) -> tuple[UnitOfWork, T]:
        with database.transaction(db):
            work = UnitOfWork(self._dispatcher, self._channel)
            if not self.is_storing:  # a commit that changes nothing succeeds even on a full disk
                database.touch(db)
            for write in lazy_writes:
                write(db)
            result = task(work)
            work.chats_to_resume.update(deferred.unfinished_chats(db))
            if work.erased:
                database.note_erasure(db)
        if work.erased:
            database.checkpoint(db)
        return work, result

    def _flush_lazy_writes(self) -> None:
        self._lazy_flush = None
        if self._lazy_writes and self.is_storing:
            self.start(self.commit_with_retry(lambda work: None))

    def _resume_all(self, work: UnitOfWork) -> None:
        for chat in filter(self._channel.owns, work.chats_to_resume):
            self._chats_to_resume.add(chat)
            if chat not in self._resuming:
                # A job that was asked for before a long wait could be out of date after it.
                waiting = None if self._channel.is_backed_up(chat) else work.first_jobs.get(chat)
                self._resuming[chat] = self.start(self._resume(chat, waiting))

    async def _resume(self, chat: int, waiting: Waiting | None) -> None:
        """Work through a busy chat, one transaction at a time, so that other chats get their turns in between."""
        try:
            while chat in self._chats_to_resume:
                self._chats_to_resume.remove(chat)
                while self._channel.is_backed_up(chat):
                    await asyncio.sleep(BACKED_UP_SECONDS)
                try:
                    waiting = await self._step(chat, waiting)
                except Exception:
                    log.exception("Failed on a request that was waiting")
                    await self.commit_with_retry(lambda work: work.abandon(chat))
                    waiting = None
        finally:
            del self._resuming[chat]

    async def _step(self, chat: int, earlier: Waiting | None) -> Waiting | None:
        waiting = await self.commit_with_retry(lambda work: work.resume(chat, earlier))
        if waiting:
            handler = self._job_handlers.get(type(waiting.job))
            waiting.done[waiting.job] = await handler(waiting.request, waiting.job) if handler else None
        return waiting

    async def _repeat(self, chore: Callable[[], Awaitable[object]]) -> None:
        while True:
            try:
                await chore()
            except Exception as error:
                if not is_storage_fault(error):  # which has been logged
                    log.exception("A scheduled chore failed")
            await asyncio.sleep(TICK_SECONDS)

"""Worker processes for charts, imports and other slow work, so that no chat waits on another's.

They start on first use and stop when idle, so their libraries cost the idle bot no memory. Each has a pipe of its
own, where a process pool shares one, so that a worker's death can neither fail nor hang another's job.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, Protocol, TypeVar
from weakref import WeakValueDictionary

from bot.charts.specs import Chart
from bot.errors import Refusal
from bot.logs import set_up_logging
from bot.request import attempt
from bot.runtime.threads import in_thread

T = TypeVar("T")
log = logging.getLogger(__name__)
MOST_WORKERS = 4
IDLE_SECONDS = 120
JOB_SECONDS = 600
# Python keeps much of what a big job frees, and only stopping gives that back. With every library, a worker has 120 MB.
LARGEST_IDLE = 150 * 1024**2


def _work(pipe: Connection) -> None:
    set_up_logging()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the bot has gone
        while True:
            pipe.send(attempt(*pipe.recv()))


def _follow_parent() -> None:
    """A killed bot must leave no workers behind."""
    parent = multiprocessing.parent_process()
    if parent:
        parent.join()
        os._exit(1)


def draw_png(chart: Chart) -> bytes:
    """For a worker to run. Only the worker then loads matplotlib."""
    from bot.charts.draw import png

    return png(chart)


class Worker:
    def __init__(self) -> None:
        spawning = multiprocessing.get_context("spawn")
        self._pipe, theirs = spawning.Pipe()
        self.process = spawning.Process(target=_work, args=(theirs,), daemon=True)
        with theirs:
            self.process.start()

    def do(self, *job: object) -> Any:
        self._pipe.send(job)
        if not self._pipe.poll(JOB_SECONDS):
            raise TimeoutError
        return self._pipe.recv()

    @property
    def is_worth_keeping(self) -> bool:
        import psutil  # the terminal has no workers, and starts sooner without it

        with suppress(psutil.NoSuchProcess):
            return psutil.Process(self.process.pid).memory_info().rss <= LARGEST_IDLE
        return False


class Workers(Protocol):
    async def run(self, on_behalf_of: int, function: Callable[..., T], *arguments: object) -> T | Refusal:
        """The function's result. `on_behalf_of` is the person or chat that waits for it."""


class InThisProcess:
    """For the terminal, whose one user would only wait longer if a process had to start."""

    async def run(self, on_behalf_of: int, function: Callable[..., T], *arguments: object) -> T | Refusal:
        return await in_thread(attempt, function, *arguments)


class WorkerPool:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(MOST_WORKERS)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._idle: dict[Worker, asyncio.TimerHandle] = {}

    async def run(self, on_behalf_of: int, function: Callable[..., T], *arguments: object) -> T | Refusal:
        # One job at a time for each person, who could otherwise take every worker from a few groups.
        own_turn = self._turns.setdefault(on_behalf_of, asyncio.Lock())
        async with own_turn, self._places:
            for get_worker in (self._idle_or_new, Worker):  # the first may have died through no fault of this job
                try:
                    result: T | Refusal = await self._run(get_worker(), function, *arguments)
                    return result
                except (EOFError, OSError) as error:
                    log.warning("Lost a worker in %s (%s).", function.__name__, type(error).__name__)
        return Refusal("That needs more memory or time than I have, and nothing was changed.", example="")

    async def _run(self, worker: Worker, *job: object) -> Any:
        try:
            result = await in_thread(worker.do, *job)
        except BaseException:
            # If the bot is stopping, nothing is lost: the request is still parked, or the chart in the outbox.
            worker.process.kill()
            raise
        if worker.is_worth_keeping:
            self._idle[worker] = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._stop, worker)
        else:
            worker.process.kill()
        return result

    def _idle_or_new(self) -> Worker:
        if not self._idle:
            return Worker()
        worker, stopping = self._idle.popitem()
        stopping.cancel()
        return worker

    def _stop(self, worker: Worker) -> None:
        del self._idle[worker]
        worker.process.kill()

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
from typing import Any, TypeVar

from bot.charts.specs import Chart
from bot.errors import Refusal
from bot.logs import set_up_logging
from bot.request import attempt

T = TypeVar("T")
log = logging.getLogger(__name__)
MOST_WORKERS = 4
IDLE_SECONDS = 120
JOB_SECONDS = 600


def _work(pipe: Connection) -> None:
    set_up_logging(None)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the bot has gone
        while True:
            pipe.send(attempt(*pipe.recv()))


def _follow_parent() -> None:
    """A killed bot must leave no workers behind."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _png(chart: Chart) -> bytes:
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


class Workshop:
    def __init__(self) -> None:
        self._benches = asyncio.Semaphore(MOST_WORKERS)
        self._idle: dict[Worker, asyncio.TimerHandle] = {}

    async def run(self, function: Callable[..., T], *arguments: object) -> T | Refusal:
        async with self._benches:
            for hire in (self._hire, Worker):  # the first may have died through no fault of this job
                try:
                    result: T | Refusal = await self._run(hire(), function, *arguments)
                    return result
                except (EOFError, OSError) as error:
                    log.warning("Lost a worker in %s (%s).", function.__name__, type(error).__name__)
        return Refusal("That needs more memory or time than I have, and nothing was changed.", example="")

    async def _run(self, worker: Worker, *job: object) -> Any:
        try:
            result = await asyncio.to_thread(worker.do, *job)
        except BaseException:
            # If the bot is stopping, nothing is lost: the request is still parked, or the chart in the outbox.
            worker.process.kill()
            raise
        self._idle[worker] = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._dismiss, worker)
        return result

    def _hire(self) -> Worker:
        if not self._idle:
            return Worker()
        worker, dismissal = self._idle.popitem()
        dismissal.cancel()
        return worker

    def _dismiss(self, worker: Worker) -> None:
        del self._idle[worker]
        worker.process.kill()

    async def draw(self, chart: Chart) -> bytes | None:
        picture = await self.run(_png, chart)
        return None if isinstance(picture, Refusal) else picture

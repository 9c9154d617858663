"""Worker processes for charts, imports and other slow work, so that no chat waits on another's.

They start on first use and stop when idle, so their libraries cost the idle bot no memory.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from bot.charts.specs import Chart
from bot.errors import Refusal
from bot.logs import set_up_logging
from bot.request import attempt

T = TypeVar("T")
MOST_WORKERS = 4
IDLE_SECONDS = 120


def _settle_in() -> None:
    set_up_logging(None)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """A killed bot must leave no workers behind."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _png(chart: Chart) -> bytes:
    from bot.charts.draw import png

    return png(chart)


class Workshop:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._busy = 0
        self._closing: asyncio.TimerHandle | None = None

    async def run(self, function: Callable[..., T], *arguments: object) -> T | Refusal:
        self._busy += 1
        if self._closing:
            self._closing.cancel()
        try:
            for _ in range(2):  # one worker's death fails every job in the pool, the blameless too
                pool = self._pool = self._pool or ProcessPoolExecutor(
                    MOST_WORKERS, multiprocessing.get_context("spawn"), _settle_in
                )
                try:
                    return await asyncio.wrap_future(
                        await asyncio.to_thread(pool.submit, attempt, function, *arguments)
                    )
                except BrokenProcessPool:
                    self._pool = None if self._pool is pool else self._pool
            return Refusal("That was more than I could hold in memory, and nothing was changed.", example="")
        finally:
            self._busy -= 1
            if not self._busy:
                self._closing = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.close)

    async def draw(self, chart: Chart) -> bytes | None:
        picture = await self.run(_png, chart)
        return None if isinstance(picture, Refusal) else picture

    def close(self) -> None:
        """Unfinished work is not lost: its request is still parked, and its chart still in the outbox."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
            for worker in multiprocessing.active_children():
                worker.kill()

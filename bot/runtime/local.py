"""The runtime for a channel in this same process, which waits for each answer: the terminal, and the tests."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import cache
from threading import Thread
from typing import Any, TypeVar

from bot.dispatch.dispatcher import Dispatcher, Reply
from bot.request import Request
from bot.runtime.runtime import Runtime
from bot.runtime.unit_of_work import UnitOfWork
from bot.runtime.workers import InThisProcess

T = TypeVar("T")


@cache
def _background_loop() -> asyncio.AbstractEventLoop:
    """It has a thread of its own, so that a feed goes on while the main thread waits at a prompt."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="event loop", daemon=True).start()
    return loop


class LocalChannel:
    """A subclass says which chats are its own, and shows what the bot sends unasked."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self.runtime = Runtime(dispatcher, self, InThisProcess())
        self._answer: Reply | None = None

    def ask(self, request: Request) -> Reply | None:
        """The reply to a request, once its jobs are done and all that it writes is written."""
        return self.run(self._ask(request))

    def run(self, coroutine: Coroutine[Any, Any, T]) -> T:
        """Run something on the runtime's event loop, and wait for it."""
        return asyncio.run_coroutine_threadsafe(coroutine, _background_loop()).result()

    def attach(self, attach_feed: Callable[[Runtime], T]) -> T:
        async def on_the_loop() -> T:
            return attach_feed(self.runtime)

        return self.run(on_the_loop())

    def owns(self, chat: int) -> bool:
        raise NotImplementedError

    def show_unasked(self, request: Request, reply: Reply) -> None:
        """Show an alert or a reminder. This is called on the event loop."""
        raise NotImplementedError

    def show_progress(self, work: UnitOfWork, request: Request, text: str) -> None:
        """By default, nothing is shown."""

    def allows(self, work: UnitOfWork, chat: int, person: int) -> bool:
        return True

    def is_backed_up(self, chat: int) -> bool:
        return False

    def reply(self, work: UnitOfWork, request: Request, reply: Reply | None) -> None:
        work.after_commit(self._deliver, request, reply)

    def _deliver(self, request: Request, reply: Reply | None) -> None:
        if not request.command:
            self._answer = reply
        elif reply:
            self.show_unasked(request, reply)

    async def _ask(self, request: Request) -> Reply | None:
        self._answer = None
        await self.runtime.commit(lambda work: work.receive(request))
        await self.runtime.until_idle()
        return self._answer

"""The running bot, from its first call to Telegram to a clean stop."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from telegram import Bot
from telegram.error import BadRequest, InvalidToken

from bot.channels.telegram import calls
from bot.channels.telegram.clerk import Clerk
from bot.channels.telegram.gate import Gate
from bot.channels.telegram.office import Office
from bot.channels.telegram.pacing import Pacer
from bot.channels.telegram.polling import Polling
from bot.channels.telegram.transport import Transport
from bot.config import Config
from bot.dispatch.dispatcher import Dispatcher
from bot.errors import CannotRun
from bot.store.database import is_storage_fault

log = logging.getLogger(__name__)
HOUSEKEEPING_SECONDS = 1
STOPS = (signal.SIGTERM, signal.SIGINT)


class Intake(Protocol):
    @property
    def is_well(self) -> bool: ...

    async def run(self, listening: Callable[[], None]) -> None: ...


class Service:
    def __init__(self, config: Config, token: str, dispatcher: Dispatcher) -> None:
        self._config, self._token, self._dispatcher = config, token, dispatcher
        self._clerk = Clerk(dispatcher, Gate(config.allow, limited=config.pacing))
        self._pacer = Pacer() if config.pacing else None

    async def run(self) -> None:
        serving, loop = asyncio.create_task(self._serve()), asyncio.get_running_loop()
        # asyncio's own report quotes the exception, and so perhaps what a user typed.
        loop.set_exception_handler(lambda _, fault: log.error("A task failed", exc_info=fault.get("exception")))

        def stop(*_: object) -> None:
            for each in STOPS:  # a second signal must not cut the stop short
                signal.signal(each, lambda *_: None)
            loop.call_soon_threadsafe(serving.cancel)

        for each in STOPS:
            signal.signal(each, stop)
        try:
            await serving
        except asyncio.CancelledError:
            log.info("Stopped.")
        except InvalidToken:
            raise CannotRun("Telegram does not accept TELEGRAM_BOT_TOKEN. Check it with @BotFather.") from None
        except BadRequest as refusal:
            raise CannotRun(f"Telegram will not serve this bot: {refusal.message}.") from None

    async def _serve(self) -> None:
        transport, root = Transport(), self._config.api_url.rstrip("/")
        bot = Bot(self._token, f"{root}/bot", f"{root}/file/bot", request=transport, get_updates_request=transport)
        office = Office(bot, self._clerk, self._pacer, self._dispatcher.clock)
        chores: list[asyncio.Task[None]] = []
        try:
            me = await calls.until_answered(bot.get_me)
            await office.insist(partial(self._clerk.recover, self._config.allow))
            intake = self._intake(bot, office)
            chores = [asyncio.create_task(chore) for chore in (calls.set_menu(bot), self._keep_house(office, intake))]
            await intake.run(lambda: log.info("Serving as @%s, from %s", me.username, self._config.database))
        finally:
            for chore in chores:
                chore.cancel()
            await office.close()
            await transport.shutdown()

    def _intake(self, bot: Bot, office: Office) -> Intake:
        if not self._config.webhook_url:
            return Polling(bot, office)
        from bot.channels.telegram.webhook import Webhook  # its server is slow to load

        return Webhook(bot, office, self._config.webhook_url, self._config.host, self._config.port)

    async def _keep_house(self, office: Office, intake: Intake) -> None:
        while True:
            try:
                await office.keep_house()
            except Exception as error:
                if not is_storage_fault(error):
                    log.exception("Housekeeping failed")
            with suppress(OSError):  # a full disk, which has been logged
                if intake.is_well and office.is_storing:
                    self._config.pulse.touch(mode=0o600)
                else:
                    self._config.pulse.unlink(missing_ok=True)
            if self._pacer:
                self._pacer.prune()
            await asyncio.sleep(HOUSEKEEPING_SECONDS)

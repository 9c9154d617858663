"""The running bot, from its first call to Telegram to a clean stop."""

import asyncio
import logging
import os
import signal
from functools import partial
from typing import Protocol

from telegram import Bot
from telegram.error import InvalidToken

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

log = logging.getLogger(__name__)
HOUSEKEEPING_SECONDS = 10


class Intake(Protocol):
    @property
    def is_well(self) -> bool: ...

    async def run(self) -> None: ...


class Service:
    def __init__(self, config: Config, token: str, dispatcher: Dispatcher) -> None:
        self._config, self._token, self._dispatcher = config, token, dispatcher
        self._clerk = Clerk(dispatcher, Gate(config.allow, limited=config.pacing))
        self._pacer = Pacer() if config.pacing else None

    async def run(self) -> None:
        serving, loop = asyncio.create_task(self._serve()), asyncio.get_running_loop()
        for stop in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop, lambda *_: loop.call_soon_threadsafe(serving.cancel))
        try:
            await serving
        except asyncio.CancelledError:
            log.info("Stopped.")
        except InvalidToken:
            raise CannotRun("Telegram does not accept TELEGRAM_BOT_TOKEN. Check it with @BotFather.") from None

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
            log.info("Serving as @%s, with the database %s", me.username, self._config.database)
            await intake.run()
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
                await office.insist(self._clerk.keep_house)
                if intake.is_well:
                    os.utime(self._config.lock)
            except Exception:
                log.exception("Housekeeping failed")
            if self._pacer:
                self._pacer.prune()
            await asyncio.sleep(HOUSEKEEPING_SECONDS if intake.is_well else 0.5)

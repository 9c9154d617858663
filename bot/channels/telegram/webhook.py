"""Updates by webhook. The answer is 200 only once the office has committed the update."""

import asyncio
import json
import secrets
import sqlite3
from collections.abc import Callable
from functools import partial

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest

from bot import limits
from bot.channels.telegram import calls
from bot.channels.telegram.office import Office
from bot.channels.telegram.updates import KINDS
from bot.errors import CannotRun

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class Webhook:
    def __init__(self, bot: Bot, office: Office, url: str, host: str, port: int) -> None:
        self._bot, self._office, self._url, self._host, self._port = bot, office, url, host, port
        self._secret = secrets.token_urlsafe(32)  # new at each start, so there is none to configure or to leak
        self.is_well = False

    async def run(self, listening: Callable[[], None]) -> None:
        app = web.Application(client_max_size=limits.UPDATE_BYTES)
        # Any path takes updates, as a proxy in front may have rewritten it.
        app.add_routes([web.get("/health", self._health), web.post("/{path:.*}", self._update)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
        await runner.setup()
        try:
            await web.TCPSite(runner, self._host, self._port).start()
            await calls.until_answered(
                partial(self._bot.set_webhook, self._url, secret_token=self._secret, allowed_updates=KINDS)
            )
            self.is_well = True
            listening()
            await asyncio.Event().wait()
        except OSError as error:
            raise CannotRun(f"Cannot listen on {self._host}:{self._port}: {error.strerror}.") from None
        except BadRequest as refusal:
            raise CannotRun(f"Telegram refused ODDSMITH_WEBHOOK_URL: {refusal.message}.") from None
        finally:
            await runner.cleanup()

    async def _health(self, request: web.Request) -> web.Response:
        if not (self.is_well and self._office.is_storing):
            raise web.HTTPServiceUnavailable
        return web.Response(text="ok")

    async def _update(self, request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not secrets.compare_digest(given, self._secret.encode()):
            raise web.HTTPForbidden
        try:
            update = json.loads(await request.read())
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest from None
        if not isinstance(update, dict) or not isinstance(update.get("update_id"), int):
            raise web.HTTPBadRequest
        try:
            await self._office.accept([update])
        except sqlite3.Error:
            raise web.HTTPServiceUnavailable from None
        return web.Response()

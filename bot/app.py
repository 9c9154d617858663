"""The one place where the parts are wired together."""

import gc
import logging
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from bot.config import Config
from bot.errors import CannotRun
from bot.logs import set_up_logging

if TYPE_CHECKING:
    from bot.dispatch.dispatcher import Dispatcher

UNWELL_AFTER = 60  # seconds since the bot last touched its pulse


@contextmanager
def _dispatcher(config: Config) -> Iterator["Dispatcher"]:
    from bot.dispatch.dispatcher import Dispatcher
    from bot.store.database import open_database

    with closing(open_database(config.database)) as db:
        yield Dispatcher(db, config.database.absolute(), time.time)


@contextmanager
def _only_copy(config: Config) -> Iterator[None]:
    from filelock import FileLock, Timeout

    try:
        config.lock.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        held = FileLock(config.lock, mode=0o600).acquire(timeout=1)
    except Timeout:
        raise CannotRun(f"Another copy of Oddsmith is already running on {config.database}.") from None
    except OSError as error:
        raise CannotRun(
            f"Cannot use the database {config.database}: {error.strerror}. Check ODDSMITH_DATABASE."
        ) from None
    with held:
        config.pulse.unlink(missing_ok=True)  # a killed bot leaves it behind
        try:
            yield
        finally:
            config.pulse.unlink(missing_ok=True)


def serve(config: Config, token: str) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # until the service has its own way to stop
    set_up_logging(token)
    with _only_copy(config), _dispatcher(config) as dispatcher:
        import asyncio

        from bot.channels.telegram.service import Service
        from bot.store.database import check_whole

        check_whole(dispatcher.db, config.database)
        gc.freeze()  # what is loaded by now lives for good, so the collector need not keep walking it
        try:
            asyncio.run(Service(config, token, dispatcher).run())
        except CannotRun:
            raise
        except Exception:  # Python's own report could quote the token
            logging.getLogger(__name__).exception("Failed")
            raise CannotRun("Oddsmith has stopped on an unexpected error.") from None


def chat(config: Config, as_json: bool) -> None:
    gc.disable()  # while loading, of which the collector would take a fifth
    from bot.channels.terminal import Terminal

    set_up_logging(None)
    with _dispatcher(config) as dispatcher:
        gc.freeze()
        gc.enable()
        Terminal(dispatcher, as_json).run()


def back_up(config: Config, copy: Path) -> None:
    from bot.store import database

    database.back_up(config.database, copy)
    print(f"Backed up {config.database} to {copy}")


def check_health(config: Config) -> None:
    from filelock import FileLock, Timeout

    try:
        if time.time() - config.pulse.stat().st_mtime < UNWELL_AFTER:
            FileLock(config.lock, mode=0o600).acquire(blocking=False).lock.release()
    except Timeout:  # the pulse is fresh, and the bot that made it still holds the lock
        print("ok")
        return
    except OSError:
        pass
    raise CannotRun("Oddsmith is not running, or cannot reach Telegram or its database.")

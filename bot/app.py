"""The one place where the parts are wired together."""

import gc
import logging
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from bot.config import EVERYONE, Config
from bot.errors import CannotRun
from bot.feeds.settings import BetfairSettings, load_betfair_settings
from bot.logs import keep_secret, redacted, set_up_logging

if TYPE_CHECKING:
    from bot.dispatch.dispatcher import Dispatcher
    from bot.feeds.feed import Feed
    from bot.runtime.runtime import Runtime

FEED_NEEDS_PRIVACY = (
    "Betfair's prices are for personal use, so a bot that is open to everyone cannot have them. "
    "Remove ODDSMITH_ALLOW=everyone, or the ODDSMITH_BETFAIR_ settings."
)
UNWELL_AFTER = 60  # seconds since the bot last touched its pulse


@contextmanager
def _dispatcher(config: Config, long_running: bool = False) -> Iterator["Dispatcher"]:
    from bot.dispatch.dispatcher import Dispatcher
    from bot.store.database import open_database, upgrade_in_another_process

    if long_running:
        upgrade_in_another_process(config.database)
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


def _betfair_settings() -> BetfairSettings | None:
    settings = load_betfair_settings()
    for secret in settings.secrets if settings else []:
        keep_secret(secret)
    return settings


def _attach_feed(settings: BetfairSettings | None, runtime: "Runtime") -> "Feed | None":
    if not settings:
        return None
    from bot.feeds.feed import attach

    return attach(runtime, settings)


def serve(config: Config, token: str) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # until the service has its own way to stop
    set_up_logging()
    betfair = _betfair_settings()
    if betfair and config.allow == EVERYONE:
        raise CannotRun(FEED_NEEDS_PRIVACY)
    with _only_copy(config), _dispatcher(config, long_running=True) as dispatcher:
        import asyncio

        from bot.channels.telegram.service import Service
        from bot.store.database import check_whole, scrub

        check_whole(dispatcher.db, config.database)
        scrub(dispatcher.db)  # if the last run found no lull for it
        gc.freeze()  # what is loaded by now lives for good, so the collector need not keep walking it
        sys.setswitchinterval(0.001)  # so that a busy database thread holds up the network for 1 ms at a time, not 5
        try:
            asyncio.run(Service(config, token, dispatcher, partial(_attach_feed, betfair)).run())
        except CannotRun:
            raise
        except Exception:  # Python's own report could quote the token
            logging.getLogger(__name__).exception("Failed")
            raise CannotRun("Oddsmith has stopped on an unexpected error.") from None


def chat(config: Config, as_json: bool) -> None:
    gc.disable()  # while loading, of which the collector would take a fifth
    from bot.channels.terminal import Terminal

    set_up_logging()
    betfair = _betfair_settings()
    with _dispatcher(config) as dispatcher:
        gc.freeze()
        gc.enable()
        terminal = Terminal(dispatcher, as_json)
        feed = terminal.attach(partial(_attach_feed, betfair))
        if feed:  # or a first line that is piped in would find no fixture
            terminal.run(feed.wait_for_listings())
        terminal.converse()


def check(config: Config) -> bool:
    """Print a line each on Telegram and Betfair, and say whether all that is set up works."""
    set_up_logging()
    all_well = True
    for check_one in (_check_telegram, _check_betfair):
        try:
            is_well, line = check_one(config)
        except CannotRun as cause:
            is_well, line = False, str(cause)
        print(redacted(line), flush=True)
        all_well &= is_well
    return all_well


def _check_telegram(config: Config) -> tuple[bool, str]:
    if not config.token:
        return True, "Telegram is not set up. To connect it, put a token from @BotFather in TELEGRAM_BOT_TOKEN."
    import asyncio

    from bot.channels.telegram.check import check

    return asyncio.run(check(config, config.token.get_secret_value()))


def _check_betfair(config: Config) -> tuple[bool, str]:
    settings = _betfair_settings()
    if not settings:
        return True, "Betfair is not set up, so prices are typed. For live ones, see ODDSMITH_BETFAIR_APP_KEY."
    if config.token and config.allow == EVERYONE:
        return False, FEED_NEEDS_PRIVACY
    from bot.feeds.check import check

    return check(settings)


def back_up(config: Config, copy: Path) -> None:
    from bot.store import database

    database.back_up(config.database, copy)
    print(f"Backed up {config.database} to {copy}")


def reset_access(config: Config) -> None:
    from bot.store import access
    from bot.store.database import open_database, transaction

    if not config.database.is_file():
        raise CannotRun(f"There is no database at {config.database}. Check ODDSMITH_DATABASE.")
    with closing(open_database(config.database)) as db, transaction(db):
        access.reset(db)
    print("The bot has no owner, guests or invitations now. Nobody's data was changed.")
    if config.allow is None:
        print("Its log has a new owner's link, or will have when it starts.")
    else:
        print("ODDSMITH_ALLOW is set, so that still says who may use it.")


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

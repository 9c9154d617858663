"""Fixtures. Every test that uses them also proves that the bot broke no rule and leaked no token."""

import shutil

import pytest

from tests.support.telegram.fake import FakeTelegram
from tests.support.telegram.process import BotProcess


def assert_well_behaved(bot):
    log, refusals = bot.take_log(), bot.telegram.take_refusals()
    assert "Traceback" not in log, log
    assert not refusals, f"Telegram refused: {refusals}"
    # The part after the colon, because URLs may escape the colon itself.
    assert bot.telegram.token.partition(":")[2] not in bot.log, "The token is in the log"


@pytest.fixture(scope="session")
def shared_bot(tmp_path_factory):
    with FakeTelegram() as fake, BotProcess(fake, tmp_path_factory.mktemp("bot")) as process:
        yield process.start()


@pytest.fixture
def telegram(shared_bot):
    """A fake with a running bot, shared between tests: each makes its own people and groups."""
    fake = shared_bot.telegram
    if not shared_bot.is_running:
        shared_bot.start()
    yield fake
    fake.faults.clear()
    fake.api.privacy = True
    assert shared_bot.is_running, shared_bot.take_log()
    fake.wait_until_acknowledged()
    assert_well_behaved(shared_bot)


@pytest.fixture
def own_telegram():
    """A fake for one test alone."""
    with FakeTelegram() as fake:
        yield fake


@pytest.fixture
def own_bot(own_telegram, tmp_path):
    """A bot on `own_telegram`, not yet started, for a test to configure, stop or kill."""
    with BotProcess(own_telegram, tmp_path) as process:
        yield process
        assert_well_behaved(process)  # before it is killed, which a worker that is just starting would complain of


@pytest.fixture
def bot(own_bot, empty_database):
    """The same on a ready-made database, which saves a second at its start."""
    shutil.copy(empty_database, own_bot.database)
    return own_bot

import logging
import shutil

import pytest
from hypothesis import settings

from bot.store.database import open_database
from tests.support.chat import World

pytest_plugins = ["tests.support.telegram.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "oddsmith.db"
    open_database(path).close()
    return path


@pytest.fixture
def world(empty_database, tmp_path, caplog):
    """The bot on a new database. A test fails if the bot met an unexpected error."""
    world = World(shutil.copy(empty_database, tmp_path / "oddsmith.db"))
    yield world
    world.db.close()
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR], caplog.text


@pytest.fixture
def chat(world):
    return world.person("Ann")


@pytest.fixture
def demo(chat):
    chat.say("/demo")
    return chat


@pytest.fixture
def club(world):
    """Ann, who is the admin, Bob and Cat in one group."""
    return world.group(*map(world.person, ("Ann", "Bob", "Cat")))

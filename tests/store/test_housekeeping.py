"""Dropping old rows and rebuilding the file hold up nobody."""

import pytest

from bot.runtime import housekeeping
from bot.store import queues
from bot.store.database import needs_scrubbing, transaction
from tests.support.effort import transactions

MEGABYTE = 1024**2


def count(world, rows):
    return world.db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]


def test_a_months_rows_are_dropped_a_few_at_a_time_and_newer_ones_stay(world, chat):
    world.db.execute("PRAGMA synchronous=OFF")
    longest = []
    for old in (2 * queues.PRUNED_AT_A_TIME, 6 * queues.PRUNED_AT_A_TIME):
        for number in range(old):
            chat.say("/start")
            queues.mark_seen(world.db, number, old, world.now)
        world.wait(days=31)
        chat.say("/start")
        queues.mark_seen(world.db, old, old, world.now)
        with transactions(world) as steps:
            world.tick()
        assert (count(world, "card"), count(world, "seen")) == (1, 1)
        longest.append(max(steps))
    assert longest[1] < 1.3 * longest[0]


def erase_someone(world, megabytes_of_others):
    with transaction(world.db):
        world.db.execute("CREATE TABLE others AS SELECT zeroblob(?)", [megabytes_of_others * MEGABYTE])
    world.person("Bob").say("/start")
    leaver = world.person("Zelda")
    leaver.say("/demo", "/forget")
    leaver.tap("Erase")


def is_scrubbed_when_quiet(world):
    world.tick()
    world.tick()
    return not needs_scrubbing(world.db)


@pytest.mark.parametrize(("megabytes", "at_once"), [(1, True), (10, False)])
def test_a_small_file_is_rebuilt_at_once_and_a_big_one_in_a_lull(world, megabytes, at_once):
    erase_someone(world, megabytes)
    assert is_scrubbed_when_quiet(world) == at_once
    world.wait(minutes=1)
    assert is_scrubbed_when_quiet(world)


def test_a_bot_with_no_lull_rebuilds_its_file_after_a_day(world, chat):
    erase_someone(world, 10)
    scrubbed = []
    for _ in range(2):
        world.now += housekeeping.LONGEST_UNSCRUBBED - 1
        chat.say("/start")
        scrubbed.append(is_scrubbed_when_quiet(world))
    assert scrubbed == [False, True]

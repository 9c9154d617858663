"""/forget on a long history, and what a member's leaving does to the records that their prior had a part in."""

from contextlib import closing

import pytest

from bot.analysis import learning
from bot.request import Request
from bot.runtime.unit_of_work import UnitOfWork
from bot.store import chats, deferred
from bot.store.database import transaction
from bot.store.erasure import OWN_DATA
from bot.store.tables import METADATA
from tests.support.chat import Chat, World
from tests.support.effort import transactions
from tests.support.seasons import live_through
from tests.support.telegram.ledgers import history


def test_sources_are_rescored_against_the_median_of_the_priors_that_remain(world):
    members = world.group(*map(world.person, ("Ann", "Bob", "Cat", "Dan")))
    for member, prior in zip(members, (10, 30, 80, 90), strict=True):
        member.say(f"/prior saka {prior}")
    ann, dan = members[0], members[-1]
    ann.say("/news saka out source=clubwatch hit=90 false=20", "/result saka out")
    dan.tap(dan.say("/forget").buttons[0])

    alone = world.person("Eve")
    alone.say("/log clubwatch hit=90 false=20 said=out was=out prior=30")
    assert ann.say("/source clubwatch").data["out_lr"] == alone.say("/source clubwatch").data["out_lr"]


def erase(chat):
    chat.say("/forget")
    assert "Erased" in chat.tap("Erase")


def erase_until_killed(chat, slices):
    """Confirm /forget, write only so many of its slices, and start the bot again."""
    world, asked = chat.world, chat.say("/forget")
    tap = Request(chat.chat, chat.person, chat.name, chat.chat > 0, world.now, tap=f"{asked.token}:0")
    with transaction(world.db):
        work = UnitOfWork(world.dispatcher, world)
        assert work.receive(tap).erased
        for _ in range(slices):
            work.resume(chat.chat, None)
    assert deferred.unfinished_chats(world.db) == [chat.chat]
    restarted = World(world.path)
    restarted.now, restarted.ids = world.now, world.ids
    return restarted


def count(world, rows, where="true"):
    return world.db.execute(f'SELECT count(*) FROM "{rows}" WHERE {where}').fetchone()[0]


@pytest.mark.parametrize("in_a_group", [False, True])
def test_no_transaction_of_an_erasure_grows_with_the_history(world, in_a_group):
    world.db.execute("PRAGMA synchronous=OFF")
    longest = []
    for doubts in (240, 720):
        ann = world.person("Ann")
        ann = world.group(ann)[0] if in_a_group else ann
        live_through(ann, doubts)
        with transactions(world) as steps:
            erase(ann)
        longest.append(max(steps))
    assert longest[1] < 1.3 * longest[0]


@pytest.mark.parametrize("slices", [0, 1, 4, 9])
def test_a_kill_while_a_member_is_erased_leaves_the_group_with_nothing_of_theirs(world, club, slices):
    world.db.execute("PRAGMA synchronous=OFF")
    ann, bob, _ = club
    live_through(ann, doubts=120)
    ann.say("/log clubwatch said=out was=out prior=37.3", "/source tipster record=7/10")
    ann.say("/match Leeds v Hull 3", "/back 10 3")
    reports = count(world, "report")
    restarted = erase_until_killed(ann, slices)
    with closing(restarted.db):
        bob = Chat(restarted, bob.chat, bob.person, bob.name)
        assert bob.say("/pending").data["markets"] == []
        assert bob.say("/sources").ok
        hers = "member_id IN (SELECT id FROM member WHERE person IS NULL)"
        assert [rows.name for rows in OWN_DATA if count(restarted, rows.name, hers)] == []
        assert count(restarted, "action", f"{hers} AND summary != ''") == 0
        assert count(restarted, "result", "prior != 0.25") == 0
        assert count(restarted, "report") == reports
        assert learning.differences(restarted.db, chats.find_chat(restarted.db, bob.chat)) == []


def test_the_bot_starts_after_a_kill_half_way_through_erasing_an_import(world, chat):
    rows = (f"e{number},account {number},out,out" for number in range(500))
    chat.upload("\n".join(["event,source,says,truth", *rows]))
    chat.upload(history(10))
    restarted = erase_until_killed(chat, slices=3)
    with closing(restarted.db):
        restarted.tick()
        assert [name for name in METADATA.tables if count(restarted, name)] == []


def test_a_reminder_that_falls_due_during_an_erasure_is_sent_to_nobody(world, club):
    ann = club[0]
    ann.say("/news saka out source=clubwatch hit=90 false=20")
    restarted = erase_until_killed(ann, slices=0)
    with closing(restarted.db):
        restarted.wait(days=2)
        restarted.tick()
        assert not restarted.unasked

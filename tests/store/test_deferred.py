"""A write that is made in slices is finished before its chat's next request, whatever happens meanwhile."""

import logging

from bot.request import Request
from bot.store import chats, deferred
from bot.store.database import transaction
from tests.support.chat import Chat, World
from tests.support.telegram.ledgers import history


@deferred.writer("test: raise the stake by a pound")
def raise_stake(db, chat_id, payload):
    """Called until the stake, in pence, is the payload."""
    db.execute("UPDATE setting SET value = value + 100 WHERE name = 'stake'")
    return db.execute("SELECT value FROM setting WHERE name = 'stake'").fetchone() != (payload.decode(),)


@deferred.writer("test: fail")
def fail(db, chat_id, payload):
    raise ValueError


def defer(chat, *slices):
    db = chat.world.db
    with transaction(db):
        for function, payload in slices:
            deferred.add(db, chats.find_chat(db, chat.chat), function, payload)


def test_slices_left_by_a_kill_are_finished_before_the_chats_next_request(world, chat):
    chat.say("/settings stake=1")
    defer(chat, (raise_stake, b"2000"), (raise_stake, b"4200"))
    restarted = World(world.path)
    assert "£42" in Chat(restarted, chat.chat, chat.person, chat.name).say("/settings")
    restarted.db.close()


def test_another_chat_is_answered_between_the_slices(world, chat):
    async def ask_meanwhile():
        await world.runtime.recover()
        request = Request(99, 99, "Bob", True, world.now, "/demo")
        reply = await world.runtime.commit(lambda work: work.receive(request))
        unfinished = await world.runtime.on_database_thread(deferred.unfinished_chats)
        await world.runtime.until_idle()
        return reply, unfinished

    chat.say("/settings stake=1")
    defer(chat, (raise_stake, b"5000"))
    reply, unfinished = world.run(ask_meanwhile())
    assert (reply.card.ok, unfinished) == (True, [chat.chat])
    assert "£50" in chat.say("/settings")


def test_a_slice_that_always_fails_is_logged_and_does_not_block_its_chat(chat, caplog):
    chat.say("/settings stake=1")
    defer(chat, (fail, b""), (raise_stake, b"300"))
    assert "£3" in chat.say("/settings")
    assert [record.levelno for record in caplog.records] == [logging.ERROR]
    caplog.clear()


def test_records_that_lose_a_slice_to_a_bug_are_learned_again(world, chat, caplog, monkeypatch):
    def fail_once(*arguments):
        monkeypatch.undo()
        raise ValueError

    other = world.person("Bob")
    other.upload(history(300))
    monkeypatch.setattr("bot.store.records.add_versions", fail_once)
    chat.upload(history(300))
    assert [record.levelno for record in caplog.records] == [logging.ERROR]
    caplog.clear()
    assert chat.say("/sources").text == other.say("/sources").text


def test_a_chat_that_has_had_its_turn_waits_for_the_others_in_its_batch(world, demo, monkeypatch):
    def receive(work):
        lines = [(demo.chat, "/lay 1 2.06"), (demo.chat, "/lay 2 2.06"), (demo.chat, "/lay 3 2.06"), (99, "/demo")]
        return [work.receive(Request(chat, chat, "Ann", True, world.now, text)) is not None for chat, text in lines]

    monkeypatch.setattr("bot.runtime.unit_of_work.LONGEST_TURN", 1e-9)
    assert world.run(world.runtime.commit(receive)) == [True, False, False, True]
    world.run(world.runtime.until_idle())
    assert world.db.execute("SELECT stake FROM bet ORDER BY id").fetchall() == [(100,), (200,), (300,)]

"""The database cannot be written, or a command breaks. What was not stored is not acknowledged."""

import psutil
import pytest

from tests.support.telegram.ledgers import bettor, history, lay, stakes
from tests.support.telegram.process import until

REFUSE = "CREATE TRIGGER refuse_{0} BEFORE INSERT ON {0} WHEN {1} BEGIN SELECT RAISE(ABORT, 'a secret'); END"


def test_updates_wait_for_a_locked_database(bot, own_telegram):
    bot.start()
    ann = bettor(own_telegram)
    bot.wait_until_idle()
    with bot.connect() as db:
        db.execute("BEGIN IMMEDIATE")
        bet = lay(ann, 1)
        bot.wait_for_log("database is locked")
        assert list(own_telegram.updates.pending) == [bet.update]
    assert "Logged" in bet.reply.text
    assert stakes(bot, ann) == [1]


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="Needs a limit on another process's files")
def test_updates_wait_for_room_on_a_full_disk(bot, own_telegram):
    bot.start()
    ann = bettor(own_telegram)
    bot.wait_until_idle()
    usual = bot.process.rlimit(psutil.RLIMIT_FSIZE)
    bot.process.rlimit(psutil.RLIMIT_FSIZE, (4000, usual[1]))  # room for the log, but not for one page
    with own_telegram.lock:
        bets = [lay(ann, stake) for stake in (1, 2, 3)]
    bot.wait_for_log("Cannot write to the database")
    until(lambda: bot.run("health").returncode == 1, "the bot to be unwell")
    assert list(own_telegram.updates.pending) == [bet.update for bet in bets]
    assert "can be written again" not in bot.log
    bot.process.rlimit(psutil.RLIMIT_FSIZE, usual)
    bot.wait_until_idle()
    assert stakes(bot, ann) == [1, 2, 3]
    assert len(ann.chat.utterances) == 4
    assert bot.column("PRAGMA integrity_check") == ["ok"]


@pytest.mark.parametrize(
    "fault",
    [REFUSE.format("bet", "NEW.stake = 1300"), REFUSE.format("outbox", "NEW.delivery LIKE '%13.00%'")],
    ids=["in the command", "in storing its reply"],
)
def test_an_unexpected_error_is_logged_and_answered_and_the_rest_go_on(bot, own_telegram, fault):
    bot.column(fault)
    ann, bob = own_telegram.person("Ann"), own_telegram.person("Bob")
    for person in (ann, bob):
        person.send("/demo")
        if person is bob:  # so that his bets are parked
            bob.upload("history.csv", history(3), "/import")
        for stake in (1, 13, 2):
            lay(person, stake)
    bot.start().wait_until_idle()
    for person in (ann, bob):
        assert stakes(bot, person) == [1, 2]
        assert person.chat.transcript().count("went wrong on my side") == 1
    log = bot.take_log()
    assert log.count("IntegrityError") >= 2
    assert "a secret'" not in log
    assert "13 2.06" not in log


def test_a_parked_request_that_cannot_be_read_does_not_block_its_chat(bot, own_telegram):
    ann = own_telegram.person("Ann")
    bot.column("INSERT INTO backlog (telegram_id, request) VALUES (?, '{}')", ann.id)
    bot.start()
    assert "Demo loaded" in ann.say("/demo").text
    assert "Failed on a request" in bot.take_log()

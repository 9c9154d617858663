"""Telegram misbehaves. The bot waits, loses nothing, and lets no chat hold up another."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.channels.telegram.sender import UNSHOWABLE, UPLOAD_TRIES
from tests.support.telegram.ledgers import bettor, history, lay, stakes
from tests.support.telegram.process import until


@pytest.mark.parametrize("dropping", [False, True], ids=["refusing", "dropping"])
def test_commands_wait_out_an_outage_and_keep_their_order(telegram, shared_bot, dropping):
    ann, warnings = bettor(telegram), shared_bot.log.count("Cannot get updates")
    with telegram.down(dropping):
        for stake in (1, 2, 3):
            lay(ann, stake)
        until(lambda: shared_bot.log.count("Cannot get updates") > warnings, "the outage to be noticed")
    shared_bot.wait_until_idle()
    assert stakes(shared_bot, ann) == [1, 2, 3]
    assert ann.say("/bets").text.count("Lay Home") == 3


def test_a_command_that_waited_keeps_the_time_at_which_it_was_sent(telegram):
    ann = bettor(telegram)
    with telegram.down():
        price = ann.send("/price 2.1", date=datetime.now(UTC) - timedelta(minutes=25))
    assert "2.10" in price.reply.text
    assert "25 min" in ann.say("/news striker out source=clubwatch").text


@pytest.mark.parametrize("status", [409, 429, 500, 502])
def test_errors_in_polling_and_sending_are_tried_again(telegram, shared_bot, status):
    ann = bettor(telegram)
    with telegram.lock:
        for method in ("getUpdates", "sendMessage"):
            telegram.faults.fail(method, status, times=1 if status == 429 else 2)
        lay(ann, 1)
    lay(ann, 2)
    shared_bot.wait_until_idle()
    assert [said.text.splitlines()[0][:22] for said in ann.chat.utterances[1:]] == [
        "Logged: Lay Home £1.00",
        "Logged: Lay Home £2.00",
    ]
    assert stakes(shared_bot, ann) == [1, 2]


def test_the_bot_starts_in_an_outage_and_through_errors(bot, own_telegram):
    ann = own_telegram.person("Ann")
    first = ann.send("/demo")
    own_telegram.faults.fail("getMe", 502)
    own_telegram.faults.fail("deleteWebhook", 429)
    own_telegram.faults.fail("setMyCommands", 500)
    own_telegram.faults.fail("getUpdates", 409)
    with own_telegram.down():
        bot.launch().wait_for_log("Cannot reach Telegram")
    assert "Demo loaded" in first.reply.text
    assert "another program using this token" in bot.log
    own_telegram.wait(lambda: "news" in own_telegram.api.menu, "the command menu")


def test_a_slow_chat_and_one_told_to_wait_hold_up_no_other(bot, own_telegram):
    bot.start()
    slow, flooded, other = (bettor(own_telegram, name) for name in ("Ann", "Bob", "Cat"))
    own_telegram.faults.slow(600, chat=slow.chat)
    own_telegram.faults.fail("sendMessage", 429, retry_after=600)
    lay(slow, 1)
    lay(flooded, 1)
    own_telegram.wait(lambda: any(call.error for call in own_telegram.calls("sendMessage")), "the 429")
    assert "Logged" in lay(other, 1).reply.text
    assert len(slow.chat.utterances) == len(flooded.chat.utterances) == 1


def test_an_import_waits_out_an_outage_but_not_a_file_that_never_comes(telegram, shared_bot):
    ann = bettor(telegram)
    greetings = len(telegram.calls("getMe"))
    telegram.faults.fail("getFile", 502)
    telegram.faults.fail("getMe", 502, times=2)
    assert "3 " in ann.upload("history.csv", history(3), "/import").reply.text
    assert len(telegram.calls("getMe")) == greetings + 3, "It did not wait for Telegram to come back"
    telegram.faults.fail("download", 500, times=99)
    assert "would not give me that file" in ann.upload("history.csv", history(4), "/import").reply.text
    assert "Logged" in lay(ann, 1).reply.text


def test_a_repeated_update_or_tap_has_one_effect_and_one_reply(telegram, shared_bot):
    ann = bettor(telegram)
    bet = lay(ann, 1)
    assert "Logged" in bet.reply.text
    telegram.deliver_again(bet)
    lay(ann, 2)
    shared_bot.wait_until_idle()
    assert len(ann.chat.utterances) == 3
    telegram.deliver_again(ann.tap("Undo"))
    shared_bot.wait_until_idle()
    assert stakes(shared_bot, ann) == [1]


def test_update_ids_may_restart_lower_and_come_round_again(bot, own_telegram):
    bot.start()
    ann = bettor(own_telegram)
    for stake in (1, 2):
        own_telegram.restart_update_ids(at=1000)
        assert "Logged" in lay(ann, stake).reply.text
    assert stakes(bot, ann) == [1, 2]


def test_updates_that_cannot_be_read_hold_up_nothing(bot, own_telegram):
    ann = own_telegram.person("Ann")
    with own_telegram.lock:
        ann.send("/demo")
        for junk in ({"text": "/lay 9 a secret"}, {"chat": 7}, "words", [], None):
            own_telegram.updates.add("message", junk)
        own_telegram.updates.add("a_kind_yet_to_come", {})
        ann.send("/source half\ud83d hit=90 false=20")
        lay(ann, 1)
    bot.start().wait_until_idle()
    assert stakes(bot, ann) == [1]
    assert len(ann.chat.utterances) >= 2
    assert "secret" not in bot.take_log()


@pytest.mark.parametrize("too_large", [False, True], ids=["400", "413"])
def test_a_reply_that_is_always_refused_gives_way_to_a_short_word(telegram, shared_bot, too_large):
    ann = bettor(telegram)
    if too_large:
        telegram.faults.fail("sendMessage", 413)
    else:
        telegram.faults.refuse_text("£77.00")
    assert "would not take my reply" in lay(ann, 77).reply.text
    assert "Logged" in lay(ann, 1).reply.text
    assert stakes(shared_bot, ann) == [77, 1]


def test_a_chart_waits_out_an_outage_but_one_that_always_fails_does_not_block_its_chat(telegram):
    ann = bettor(telegram)
    telegram.faults.fail("sendPhoto", 502, times=UPLOAD_TRIES)
    telegram.faults.fail("getMe", 502, times=2)
    assert ann.send("/why").photo
    telegram.faults.fail("sendPhoto", 500, times=99)
    ann.send("/why")
    ann.chat.next_utterance(ann.last.heard, lambda said: said.text == UNSHOWABLE, "a word in place of the chart")
    assert "Logged" in lay(ann, 1).reply.text


def test_replies_to_someone_who_has_blocked_the_bot_are_dropped(telegram, shared_bot):
    ann = bettor(telegram)
    with telegram.lock:
        lay(ann, 1)
        ann.block()
    shared_bot.wait_until_idle()
    telegram.take_refusals()
    ann.unblock()
    assert "Lay Home £1.00" in ann.say("/bets").text

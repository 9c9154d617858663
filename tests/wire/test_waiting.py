"""What piles up in one chat stays bounded, loses nothing, and holds up nobody else."""

import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

from bot import limits
from bot.runtime.housekeeping import QUICK_TO_SCRUB
from bot.runtime.outbox import MOST_UNSENT
from bot.runtime.workers import MOST_WORKERS
from tests.support.races import raw_results
from tests.support.seasons import unique_name
from tests.support.telegram.club import open_club
from tests.support.telegram.ledgers import bettor, history, lay, stakes
from tests.support.telegram.process import has_ended, until


def test_while_replies_cannot_be_sent_the_commands_behind_them_wait_on_the_disk(bot, own_telegram):
    bot.start()
    ann, bob, bets = bettor(own_telegram), bettor(own_telegram, "Bob"), range(1, 3 * MOST_UNSENT)
    own_telegram.faults.slow(600, chat=ann.chat)
    for stake in bets:
        lay(ann, stake)
    assert "Logged" in lay(bob, 1).reply.text
    assert len(stakes(bot, ann)) <= MOST_UNSENT + 100  # one poll brings up to 100
    own_telegram.faults.clear()
    bot.restart().wait_until_idle()
    assert stakes(bot, ann) == list(bets)


def test_a_chat_makes_no_more_exports_while_a_big_one_is_unsent(bot, own_telegram):
    bot.start()
    ann = own_telegram.person("Ann")
    random = Random(1)  # names that do not compress, so that the stored export is big
    calls = (f"{random.randbytes(80).hex()},source{number % 7},out,out" for number in range(12_000))
    ann.upload("history.csv", "\n".join(["event,source,says,truth", *calls]).encode(), "/import")
    bot.wait_until_idle()
    own_telegram.faults.slow(600, "sendDocument")
    for _ in range(10):
        ann.send("/export")
    until(lambda: bot.column("SELECT count(*) FROM backlog") == [9], "the first export")
    assert bettor(own_telegram, "Bob").send("/export").reply.text
    assert bot.column("SELECT count(*) FROM backlog") == [9]


def test_a_chat_with_too_many_commands_waiting_is_told_once(bot, own_telegram):
    ann = own_telegram.person("Ann")
    stuck = {"chat": ann.id, "person": ann.id, "name": "Ann", "private": True, "at": 0, "text": "/import"}
    stuck["file"] = {"id": "slow", "size": 1}
    with bot.connect() as db:
        db.execute("BEGIN")
        rows = [(ann.id, json.dumps(stuck))] * limits.WAITING_IN_A_CHAT
        db.executemany("INSERT INTO backlog (telegram_id, request) VALUES (?, ?)", rows)
        db.execute("COMMIT")
    own_telegram.faults.slow(600, "getFile")
    bot.start(ODDSMITH_PACING="on")
    first, _ = ann.send("/demo"), ann.send("/demo")
    assert "1,000 commands are waiting" in first.reply.text
    own_telegram.wait_until_acknowledged()
    assert (bot.column("SELECT count(*) FROM backlog"), len(ann.chat.utterances)) == ([limits.WAITING_IN_A_CHAT], 1)


def test_one_person_in_many_groups_takes_one_worker(bot, own_telegram):
    bot.start()
    ann = own_telegram.person("Ann")
    groups = [own_telegram.group(f"Group {number}", ann) for number in range(MOST_WORKERS + 1)]
    uploads = [ann.inside(group).upload("history.csv", history(10_000), "/import") for group in groups]
    assert all("Reading your file" in upload.reply.text for upload in uploads)
    (hers,) = until(lambda: bot.workers, "a worker")
    hers.suspend()
    assert "Imported 3" in own_telegram.person("Bob").upload("history.csv", history(3), "/import").reply.text
    assert len(bot.workers) == 2
    hers.resume()


def test_commands_that_wait_while_a_group_becomes_a_supergroup_are_all_run(bot, own_telegram):
    bot.start()
    club = open_club(own_telegram)
    own_telegram.faults.slow(0.5, "getChatMember")
    with own_telegram.lock:
        club.ann.send("/source clubwatch hit=80 false=20")
        club.cat.send("/source clubwatch hit=70 false=20")
        lay(club.cat, 5)
        club.group.migrate()
        lay(club.cat, 6)
    bot.wait_until_idle()
    said = [utterance.text for utterance in club.group.chat.utterances[-4:]]
    assert "likelihood ratio 4.00" in said[0]
    assert "Only Bob or an admin" in said[1]
    assert stakes(bot, club.cat) == [5, 6]
    assert [each.message.replied_to for each in club.group.chat.utterances[-4:-1]] == [None] * 3
    assert all("upgraded to a supergroup" in refusal for refusal in own_telegram.take_refusals())


def test_the_terminal_and_the_bot_write_to_one_file_at_once(bot, own_telegram):
    bot.start()
    ann, bets = bettor(own_telegram), range(1, 201)
    typed = "\n".join(["/demo", *(f"/lay {stake} 2.06" for stake in bets)]).encode()
    with ThreadPoolExecutor() as pool:
        chat = pool.submit(bot.run, "chat", "--json", typed=typed)
        until(lambda: bot.column("SELECT 1 FROM chat WHERE telegram_id = 0"), "the terminal to start")
        for stake in bets:
            assert "Logged" in lay(ann, stake).reply.text
    assert all(json.loads(line)["ok"] for line in chat.result().stdout.splitlines())
    assert bot.column("SELECT count(*) FROM bet") == [2 * len(bets)]
    assert bot.column("PRAGMA integrity_check") == ["ok"]


def test_a_board_that_is_slow_to_price_waits_for_its_worker_and_nobody_waits_for_it(bot, own_telegram):
    bot.start()
    ann, bob, random = own_telegram.person("Ann"), bettor(own_telegram, "Bob"), Random(1)
    ann.upload("history.csv", history(3), "/import")
    for team in ("Arsenal", "Leeds"):
        ann.send(f"/match {team} v {unique_name(random)} 2.06")
        for _ in range(limits.DOUBTS_IN_A_MATCH):
            ann.send(f"/news {unique_name(random)} out source=source1 impact=1 before=2.06 team={team}")
    bot.wait_until_idle()
    (worker,) = bot.workers
    worker.suspend()
    board = ann.send("/board")
    assert "Logged" in lay(bob, 1).reply.text
    assert bot.column("SELECT count(*) FROM backlog") == [1]
    worker.resume()
    assert "24 doubts open, 2 bets worth taking" in board.reply.text


def test_a_file_that_was_left_to_be_rebuilt_is_rebuilt_before_the_bot_serves(bot):
    bot.start().stop()
    bot.column(f"CREATE TABLE others AS SELECT zeroblob({2 * QUICK_TO_SCRUB})")
    bot.column("PRAGMA user_version=1")
    assert bot.start().column("PRAGMA user_version") == [0]


def test_a_worker_is_kept_after_a_small_job_and_gives_its_memory_back_after_a_big_one(bot, own_telegram):
    bot.start()
    ann = own_telegram.person("Ann")
    ann.upload("history.csv", history(3), "/import")
    bot.wait_until_idle()
    (worker,) = bot.workers
    ann.upload("results.csv", raw_results(270_000).encode(), "/import")
    bot.wait_until_idle()
    assert "Imported 30,000 races" in ann.chat.utterances[-1].text
    until(lambda: has_ended(worker), "the worker to stop")

"""Who may use the bot, how often, and what it keeps of them."""

from datetime import UTC, datetime, timedelta

from bot import limits
from bot.channels.telegram.rate_limit import RateLimit
from bot.request import Request
from bot.store import queues
from tests.support.telegram.ledgers import bettor, history, lay, stakes
from tests.support.telegram.process import until

LIMIT = limits.COMMANDS_A_MINUTE
SUM = "prior=25 hit=90 false=20"


def test_only_listed_people_and_chats_are_served_and_the_rest_are_told_their_ids(bot, own_telegram):
    ann, bob, cat = map(own_telegram.person, ("Ann", "Bob", "Cat"))
    club, pub = own_telegram.group("club", bob), own_telegram.group("pub", cat)
    bot.start(ODDSMITH_ALLOW=f"{ann.id}, {club.id}")
    assert "Demo loaded" in ann.say("/demo").text
    assert "Demo loaded" in bob.inside(club).say("/demo").text
    assert str(bob.id) in bob.say("/demo").text
    refused = cat.inside(pub).say("/demo").text
    assert str(cat.id) in refused
    assert str(pub.id) in refused
    card = ann.inside(pub).say("/demo")
    assert "private" in cat.inside(pub).tap("Try it", on=card).toast
    assert "private" in cat.upload("history.csv", history(3), "/import").reply.text
    assert "60.0%" in ann.inline(SUM).texts[0]
    assert not cat.inline(SUM).texts
    assert set(bot.column("SELECT name FROM member")) == {"Ann", "Bob"}
    assert not own_telegram.calls("getFile")


def test_a_listed_group_stays_listed_as_a_supergroup_even_after_a_restart(bot, own_telegram):
    ann = own_telegram.person("Ann")
    used, unused = own_telegram.group("used", ann), own_telegram.group("unused", ann)
    bot.start(ODDSMITH_ALLOW=f"{used.id},{unused.id}")
    ann.inside(used).say("/demo")
    used.migrate()
    unused.migrate()
    assert "60.0%" in ann.inside(used).say("/news striker out source=clubwatch").text
    bot.wait_until_idle()
    bot.restart()
    assert "clubwatch" in ann.inside(used).say("/sources").text
    assert "Demo loaded" in ann.inside(unused).say("/demo").text


def test_a_flood_is_cut_off_with_one_word_and_others_are_served(bot, own_telegram):
    ann, bob = own_telegram.person("Ann"), own_telegram.person("Bob")
    ann.send("/demo")
    for stake in range(1, LIMIT + 20):
        lay(ann, stake)
    other = bob.send("/demo")
    own_telegram.faults.slow(600, chat=ann.chat)  # so that all her replies are still there to be counted
    bot.start(ODDSMITH_PACING="on")
    assert "Demo loaded" in other.reply.text
    until(lambda: not bot.column("SELECT id FROM backlog"), "her commands to have their turns")
    assert stakes(bot, ann) == list(range(1, LIMIT))
    assert bot.column("SELECT count(*) FROM outbox WHERE delivery LIKE '%commands in a minute%'") == [1]


def test_commands_are_counted_by_when_they_were_sent_even_if_their_batch_is_run_again():
    limit = RateLimit()
    backlog = [Request(1, 1, "Ann", True, at=1.01 * number) for number in range(3 * LIMIT)]
    for _ in range(2):
        assert all(limit.count(number, request) for number, request in enumerate(backlog))


def test_edits_count_when_they_are_made_and_inline_queries_count_too(bot, own_telegram):
    ann, bob = own_telegram.person("Ann"), own_telegram.person("Bob")
    ann.send("/demo")
    long_ago = datetime.now(UTC) - timedelta(hours=3)
    old = [ann.send("/ev chance=50 price=2", date=long_ago + timedelta(minutes=number)) for number in range(LIMIT + 5)]
    for message in old:
        ann.edit(message, "/ev chance=40 price=2", wait=False)
    own_telegram.faults.slow(600, chat=ann.chat)  # so that all her replies are still there to be counted
    bot.start(ODDSMITH_PACING="on")
    own_telegram.wait_until_acknowledged()
    assert bot.column("SELECT count(*) FROM outbox WHERE delivery LIKE '%commands in a minute%'") == [1]
    assert [bool(bob.inline(SUM).texts) for _ in range(LIMIT + 2)] == [True] * LIMIT + [False] * 2


def test_old_update_ids_cards_and_questions_are_pruned(bot, own_telegram):
    bot.start()
    ann = bettor(own_telegram)
    question = ann.say("/news striker out source=stranger")
    bot.wait_until_idle()
    bot.column("UPDATE seen SET at = at - ?", queues.SEEN_FOR + 1)
    bot.column("UPDATE card SET at = at - ?", queues.CARDS_FOR + 1)
    until(lambda: not bot.column("SELECT 1 FROM seen UNION ALL SELECT 1 FROM card"), "the old rows to go")
    assert ann.tap(question.buttons[0], on=question).toast
    assert "Logged" in lay(ann, 1).reply.text
    bot.wait_until_idle()
    assert (bot.column("SELECT count(*) FROM seen"), bot.column("SELECT count(*) FROM card")) == ([2], [1])


def test_the_log_holds_nothing_that_was_typed(telegram, shared_bot):
    ann = bettor(telegram, "Zebedee")
    telegram.faults.refuse_text("quagga")
    ann.say("/settings bank=87654")
    ann.say("/source quagga hit=90 false=20")
    ann.say("/news quagga \U00013000 nonsense=1")
    assert ann.upload("quagga.csv", b"quagga,\xff\n\x00", "/import").reply.text
    assert "Telegram refused a reply" in shared_bot.log
    assert not [word for word in ("Zebedee", "quagga", "87654", "87,654") if word in shared_bot.log]


def test_after_forget_no_trace_of_a_person_is_left_in_the_files(bot, own_telegram):
    def traces():
        stored = b"".join(file.read_bytes() for file in bot.folder.glob("oddsmith.db*")).lower()
        return [word for word in (b"zebedee", b"quagga", b"87654", str(ann.id).encode()) if word in stored]

    bot.start()
    ann, bob = own_telegram.person("Zebedee"), own_telegram.person("Bob")
    club = own_telegram.group("club", bob)
    ann.send("/settings bank=87654")
    for number in range(60):  # enough, and mixed with another's, for pages to split
        for person, word in ((ann, "quagga"), (bob, "other")):
            person.send(f"/source {word}{number * 37 % 60} hit=90 false=20")
            person.send(f"/news {word} {'abcdefghij'[number % 10] * (number // 2 + 1)} out source={word}0 price=2")
    ann.upload("history.csv", history(200, "quagga"), "/import")
    for person, text in ((ann, "/demo"), (ann, "/news striker out source=clubwatch"), (bob, "/board")):
        person.inside(club).send(text)
    bot.wait_until_idle()
    assert len(traces()) >= 3
    ann.say("/forget")
    with bot.connect() as reader:  # as a backup would, which keeps the log from being emptied at once
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM member").fetchall()
        ann.tap("Erase")
    until(lambda: not traces(), "every trace to go")
    until(lambda: bot.column("PRAGMA user_version") + bot.column("PRAGMA freelist_count") == [0, 0], "the rebuild")
    assert "other0" in bob.say("/source other0").text

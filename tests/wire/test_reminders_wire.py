"""The morning digest from the real process. Messages are dated yesterday, as if they had waited."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

from tests.support.telegram.process import until

CITIES = sorted(zone for zone in available_timezones() if zone.startswith(("Africa/", "America/", "Asia/", "Pacific/")))
DUE = "SELECT due FROM reminder JOIN member ON member.id = member_id WHERE person = ?"


def zone_where_it_is(*hours):
    return next(zone for zone in CITIES if datetime.now(ZoneInfo(zone)).hour in hours)


def leaves_a_doubt(person, player, zone, reminders="on"):
    yesterday = datetime.now(UTC) - timedelta(hours=20)
    person.send(f"/settings timezone={zone} reminders={reminders}", date=yesterday)
    person.send(f"/news {player} out source=clubwatch hit=90 false=20 prior=25 price=2", date=yesterday)


def digests(chat):
    return [message for message in chat.history if message.from_bot and "Void" in " ".join(message.buttons)]


def test_one_digest_comes_at_nine_in_each_persons_zone_unless_turned_off(bot, own_telegram):
    past_nine, before_nine = zone_where_it_is(10, 11), zone_where_it_is(6, 7)
    ann, early, quiet, bob, cat = map(own_telegram.person, ("Ann", "Early", "Quiet", "Bob", "Cat"))
    club = own_telegram.group("club", bob)
    leaves_a_doubt(ann, "Saka", past_nine)
    leaves_a_doubt(early, "Saka", before_nine)
    leaves_a_doubt(quiet, "Saka", past_nine, reminders="off")
    leaves_a_doubt(bob.inside(club), "Saka", past_nine)
    leaves_a_doubt(cat.inside(club), "Rice", before_nine)
    bot.start()
    own_telegram.wait(lambda: digests(ann.chat) and digests(club.chat), "the digests")
    bot.wait_until_idle()
    (due,) = bot.column(DUE, early.id)
    assert bot.column("SELECT due FROM reminder") == [due]
    nine = datetime.now(ZoneInfo(before_nine)).replace(hour=9, minute=0, second=0, microsecond=0)
    assert due == nine.timestamp()
    assert not digests(early.chat)

    bot.kill()
    bot.column("UPDATE reminder SET due = due - 4 * 3600")  # nine o'clock passes while the bot is down
    bot.start()
    until(lambda: digests(early.chat), "the digest that fell due meanwhile")
    bot.wait_until_idle()
    assert [len(digests(each.chat)) for each in (ann, early, quiet, club)] == [1, 1, 0, 1]
    assert all(player in digests(club.chat)[0].text for player in ("Saka", "Rice"))
    (digest,) = digests(ann.chat)
    ann.tap(next(label for label in digest.buttons if "Void" in label), on=digest)
    assert bot.column("SELECT was FROM result") == ["void"]

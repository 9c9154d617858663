"""Work that shows if it is lost or done twice."""

from random import Random

STAKES = "SELECT stake / 100 FROM bet JOIN member ON member.id = member_id WHERE person = ? ORDER BY bet.id"


def bettor(telegram, name="Ann"):
    """Someone new, with a match to bet on."""
    person = telegram.person(name)
    person.say("/demo")
    return person


def lay(person, stake):
    return person.send(f"/lay {stake} 2.06")


def stakes(bot, person):
    return bot.column(STAKES, person.id)


def history(events, name="Event"):
    """A file of source history with one call on each event. From 4,000 it earns a word of progress."""
    random = Random(events)
    rows = (
        f"{name} {n},source{n % 7},{random.choice(['out', 'in'])},{random.choice(['out', 'in'])}" for n in range(events)
    )
    return "\n".join(["event,source,says,truth", *rows]).encode()

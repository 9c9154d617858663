"""A group with the worked example set up, for the tests over the wire."""

from typing import NamedTuple

from tests.support.telegram.groups import Group
from tests.support.telegram.people import Person

SET_UP = ("/source clubwatch hit=90 false=20", "/match Arsenal v Spurs price=2.06", "/prior saka 25 with=50 without=44")
NEWS = "/news saka out source=clubwatch"


class Club(NamedTuple):
    """Ann is the admin and Bob set everything up. Each is as they appear in the group."""

    group: Group
    ann: Person
    bob: Person
    cat: Person


def set_up(person):
    for line in SET_UP:
        person.say(line)
    return person


def open_club(telegram, **kind):
    people = [telegram.person(name) for name in ("Ann", "Bob", "Cat")]
    group = telegram.group("Club", people[0], **kind)
    club = Club(group, *(person.inside(group) for person in people))
    set_up(club.bob)
    return club


def in_private(member):
    return Person(member.telegram, member.user, member.telegram.api.chats[member.id])


def reports(member):
    """How many reports the board counts on saka."""
    line = next(line for line in member.say("/board").text.splitlines() if line.startswith("saka out"))
    return 0 if "no reports" in line else int(line.partition("(")[2].split()[0])

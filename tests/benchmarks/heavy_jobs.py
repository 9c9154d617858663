"""The slow things that one chat can ask for, each at its stated limit or on ten busy seasons."""

import random
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from bot import limits
from tests.benchmarks.imports import history_file, races_file
from tests.support.races import raw_results
from tests.support.seasons import SOURCES, unique_name
from tests.support.telegram.people import Person

MEMORY_CAP = 1024**3
BOARD_MATCHES = 20
RUNNERS_IN_A_RACE = 9  # of the raw results


class Job(NamedTuple):
    name: str
    person: Person
    start: Callable[[], object]
    answer: str  # what its reply must say
    memory: int = 512 * 1024**2  # what the manual says to allow for it
    is_flood: bool = False  # it fills the database thread, so only the worst wait has a limit


def crowded_history(rows):
    """Each event has as many sources as it may, drawn from as many as a chat may hold."""
    rng, lines = random.Random(rows), ["event,source,says,truth"]
    for event in range(rows // limits.CALLS_ON_A_DOUBT):
        truth, callers = rng.choice(["out", "in"]), rng.sample(range(limits.SOURCES), limits.CALLS_ON_A_DOUBT)
        lines += [f"e{event},account {caller},{rng.choice(['out', 'in'])},{truth}" for caller in callers]
    return "\n".join(lines).encode()


def largest_card():
    lines = ["course,off,dist,horse,price"]
    for race in range(limits.RACES_IN_A_DAY):
        horses = range(race * limits.RUNNERS, (race + 1) * limits.RUNNERS)
        course = f"Course {'ABCDEFGHIJ'[race % 10]}"
        lines += [f"{course},{1 + race // 10}:30,1m,Horse {horse} (IRE),{57 + horse % 7}" for horse in horses]
    return "\n".join(lines).encode()


def largest_squad_file():
    rng = random.Random(1)
    teams = [unique_name(rng) for _ in range(100)]
    rows = (f"{unique_name(rng)} {unique_name(rng)},{rng.choice(teams)},2" for _ in range(limits.PLAYERS_IN_A_FILE))
    return "\n".join(["player,team,impact", *rows]).encode()


def saying(person, name, lines, answer):
    return Job(name, person, lambda: [person.send(line) for line in lines], answer)


def importing(person, what, content, answer="Imported"):
    return Job(f"Import {what}", person, partial(person.upload, "past.csv", content, "/import"), answer)


def undoing(person, what):
    return saying(person, f"  undo {what}", ["/undo"], "Undone")


def forgetting(person):
    person.say("/forget")
    return Job("  forget", person, partial(person.press, "Erase"), "Erased")


def relearning(person, source):
    return [
        saying(person, "  re-rate a source", [f"/source {source} hit=81 false=19"], "hit 81%"),
        undoing(person, "that"),
        saying(person, "  delete a source", [f"/delete source {source}", "yes"], "Deleted"),
        undoing(person, "that"),
    ]


def open_match(person, rng, sources_for_a_doubt):
    """With as many doubts as it may have. Gives their team and their players."""
    team, players = unique_name(rng), [unique_name(rng) for _ in range(limits.DOUBTS_IN_A_MATCH)]
    person.say(f"/match {team} v {unique_name(rng)} 2.06 3.6 4.1 exchange")
    for player in players:
        person.say(f"/prior {player} 25 impact=1 team={team}")
        for source in sources_for_a_doubt():
            person.say(f"/news {player} {rng.choice(['out', 'in'])} source={source}")
    return team, players


def charts(artist):
    artist.say("/demo")
    yield saying(artist, "Draw 30 charts", 30 * ["/why"], "1,000 matches")


def imported_calls(importer, rows):
    importer.say("/news saka out source=clubwatch hit=90 false=20")
    result = importer.say("/result saka out")
    yield importing(importer, f"{rows:,} calls", history_file(rows))
    yield from relearning(importer, "clubwatch")
    yield saying(importer, "  correct an earlier result", ["/result saka in"], "corrected")
    yield undoing(importer, "that")
    yield Job("  undo an earlier result", importer, partial(importer.press, "Undo", on=result), "Undone")
    yield saying(importer, "  export", ["/export"], ".csv")
    yield undoing(importer, "the import")


def full_history(collector, rows):
    """As many calls as a chat may hold."""
    for number, start in enumerate(range(0, limits.IMPORTED_CALLS, rows)):
        calls = min(rows, limits.IMPORTED_CALLS - start)
        yield importing(collector, f"calls, up to {start + calls:,}", history_file(calls, f"file {number} "))
    yield saying(collector, "  re-rate a source", ["/source clubwatch hit=81 false=19"], "hit 81%")
    yield saying(collector, "  export", ["/export"], ".csv")
    yield forgetting(collector)


def many_sources(crowd, rows):
    yield importing(crowd, f"{limits.SOURCES:,} sources, 100 to an event", crowded_history(rows))
    yield from relearning(crowd, "account 7")
    yield saying(crowd, "  list the sources", ["/sources"], "weaker ones")
    yield undoing(crowd, "the import")

    yield importing(crowd, "a tenth as many of their calls", crowded_history(rows // 10))
    rng, accounts = random.Random(1), [f"account {number}" for number in range(limits.SOURCES)]
    _, players = open_match(crowd, rng, lambda: rng.sample(accounts, limits.CALLS_ON_A_DOUBT))
    yield saying(crowd, "  price 12 doubts of 100 sources", ["/price 2.1"], "fair price")
    yield saying(crowd, "  settle one of them", [f"/result {players[0]} out"], "was out")


def racing(tipster, rows, folder):
    return (job._replace(memory=MEMORY_CAP) for job in _racing(tipster, rows, folder))


def _racing(tipster, rows, folder):
    yield importing(tipster, f"{rows:,} runners with factors", races_file(rows - 20, folder))
    yield undoing(tipster, "the import")
    for number in range(limits.PAST_RACES * RUNNERS_IN_A_RACE // rows):
        results = raw_results(rows - 400, last_day=date(2018 + 2 * number, 1, 1), seed=number)
        yield importing(tipster, f"raw results, up to {(number + 1) * rows:,} runners", results.encode())
    yield importing(tipster, "100 races of 60 runners", largest_card(), "100 races")
    yield saying(tipster, "  price them all", ["/board"], "Course A")
    yield undoing(tipster, "that card")
    yield undoing(tipster, "the last results")
    yield forgetting(tipster)


def busy_weekend(trader):
    yield importing(trader, f"{limits.PLAYERS_IN_A_FILE:,} players", largest_squad_file())
    yield undoing(trader, "the import")
    rng = random.Random(2)
    for source in SOURCES:
        trader.say(f"/source {source} hit=90 false=20")
    squads = [open_match(trader, rng, lambda: rng.sample(SOURCES, 3)) for _ in range(BOARD_MATCHES)]
    yield saying(trader, "A board of 20 matches of 12 doubts", ["/board"], "240 doubts")
    flood = saying(trader, "  a minute's commands at once", limits.COMMANDS_A_MINUTE * ["/price 2.1"], "fair price")
    yield flood._replace(is_flood=True)
    most = squads[: limits.DOUBTS_IN_LINEUPS // limits.DOUBTS_IN_A_MATCH]
    lineups = "\n".join(f"{team}: {', '.join(players[:11])}" for team, players in most)
    yield saying(trader, f"  settle {len(most)} of them from line-ups", [f"/lineup {lineups}"], " XI")


def long_history(veteran, first_player):
    yield saying(veteran, "Ten seasons: correct the first result", [f"/result {first_player} void", "yes"], "void")
    yield undoing(veteran, "that")
    yield from relearning(veteran, "clubwatch")
    yield saying(veteran, "  /stats, /table and /bets", ["/stats", "/table", "/bets"], "Your bets")
    yield saying(veteran, "  export", ["/export"], ".csv")
    yield forgetting(veteran)


def never_settled(member, first_team):
    yield saying(member, "Ten seasons of unsettled bets, in a group", ["/pending", "/bets"], "unsettled")
    yield saying(member, "  settle the oldest", [f"/winner {first_team}"], "Profit")
    yield forgetting(member)

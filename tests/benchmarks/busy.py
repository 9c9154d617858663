"""Other chats while one draws charts or imports, and a big group's board: `python -m tests.benchmarks.busy`.

A bystander sends /news every 20 ms, whether or not the last has been answered, so that a stall counts
against every command that it holds up.
"""

import random
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.imports import history_file, races_file
from tests.support.seasons import unique_name
from tests.support.telegram.fake import FakeTelegram
from tests.support.telegram.process import BotProcess

INTERVAL = 0.02
TARGET = 10
REPORTS = cycle(
    f"/news striker {says} source={source}" for says in ("out", "in") for source in ("clubwatch", "journalist")
)


def waits_while(telegram, is_going):
    """A new bystander's round trips in ms, for as long as `is_going()`."""
    bystander, sent = telegram.person("Bystander"), []
    bystander.say("/demo")
    while is_going():
        sent.append((time.perf_counter(), bystander.send(next(REPORTS))))
        time.sleep(INTERVAL)
    said = bystander.chat.utterances
    telegram.wait(lambda: len(said) > len(sent), "the bystander's replies")
    return [1000 * (reply.at - at) for (at, _), reply in zip(sent, said[1:], strict=True)]


def idle(telegram):
    end = time.monotonic() + 6
    return waits_while(telegram, lambda: time.monotonic() < end)


def drawing(telegram, charts=30):
    artist = telegram.person("Artist")
    artist.say("/demo")
    finished = len(artist.chat.history) + 3 * charts  # the command, the working and the picture
    for _ in range(charts):
        artist.send("/why")
    return waits_while(telegram, lambda: len(artist.chat.history) < finished)


def importing(telegram, content):
    importer = telegram.person("Importer")
    importer.upload("past.csv", content, "/import")
    waits = waits_while(telegram, lambda: len(importer.chat.utterances) < 2)
    assert importer.chat.utterances[-1].text.startswith("Imported"), importer.chat.transcript()
    return waits


def round_trip(person, line):
    person.telegram.wait_until_acknowledged()
    start, said = time.perf_counter(), person.chat.utterances
    assert "%" in person.say(line).text
    end = said[-1].at
    person.say("/start@oddsmith_test_bot")  # so that any further pages have come
    return 1000 * (end - start)


def board(telegram, members=50, matches=5, doubts_each=4):
    rng, people = random.Random(1), [telegram.person(f"Member {number}") for number in range(members)]
    telegram.api.privacy = False
    club = telegram.group("Club", admin=people[0])
    first, *others = (person.inside(club) for person in people)
    first.say("/source clubwatch hit=90 false=20")
    for _ in range(matches):
        first.say(f"/match {(home := unique_name(rng))} v {unique_name(rng)} price=2.06")
        for player in [unique_name(rng) for _ in range(doubts_each)]:
            first.say(f"/news {player} out source=clubwatch prior=25 with=50 without=47 team={home}")
            for member in others:
                member.say(f"/prior {player} {rng.randint(5, 80)}")
    alone = people[0]
    alone.say("/demo")
    trips = [(round_trip(first, "/board"), round_trip(alone, next(REPORTS))) for _ in range(40)]
    return (median(each) for each in zip(*trips, strict=True))


def main():
    with tempfile.TemporaryDirectory() as folder, FakeTelegram() as telegram, BotProcess(telegram, Path(folder)) as bot:
        telegram.patience = 120
        files = {f"{rows:,} calls": history_file(rows) for rows in (30_000, 300_000)}
        files["130,000 runners"] = races_file(130_000, Path(folder))
        bot.start()
        waits = {"Idle": idle(telegram), "Drawing charts": drawing(telegram)}
        waits |= {f"Importing {name}": importing(telegram, content) for name, content in files.items()}
        whole_board, news = board(telegram)
    print(f"{'Another chat, ms':28}{'median':>8}{'95th':>8}{'worst':>8}{'95th / idle':>13}")
    tails = {name: quantiles(each, n=20)[-1] for name, each in waits.items()}
    for name, each in waits.items():
        ratio = tails[name] / tails["Idle"]
        verdict = "  MISSED" if ratio > TARGET else ""
        print(f"{name:28}{median(each):8.1f}{tails[name]:8.1f}{max(each):8.1f}{ratio:13.1f}{verdict}")
    print(f"\n/board for 50 members and 20 doubts: {whole_board:.1f} ms, {whole_board / news:.1f}x one /news")


if __name__ == "__main__":
    main()

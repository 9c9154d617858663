"""Other chats while one does a big job, and a big group's board: `python -m tests.benchmarks.busy`.

A bystander sends /news every 20 ms, whether or not the last has been answered, so that a stall counts against every
command that it holds up. Each job is at its stated limit, or on ten busy seasons. Memory is the peak of the bot and
its workers together, and on Linux no one of them is allowed more than the cap. The hold is the longest that any one
task kept the database thread.
"""

import argparse
import gc
import random
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain, cycle
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

import psutil

from bot import limits
from tests.benchmarks import heavy_jobs
from tests.benchmarks.heavy_jobs import MEMORY_CAP, Job
from tests.benchmarks.history import build, copy_for
from tests.benchmarks.imports import timed
from tests.benchmarks.timed_bot import HOLDS
from tests.support.seasons import unique_name
from tests.support.telegram.fake import FakeTelegram
from tests.support.telegram.process import BotProcess

INTERVAL = 0.02
LEAST_SECONDS = 3  # for which the bystander keeps on, so that even a quick job has enough samples
MOST_AT_95TH, MOST_AT_WORST = 3, 50  # times the 95th percentile of the idle bot
LONGEST_HOLD = 75  # ms; the aim is about 50
TEN_SEASONS = 10_000  # settled doubts
REPORTS = cycle(
    f"/news striker {says} source={source}" for says in ("out", "in") for source in ("clubwatch", "journalist")
)


class Measured(NamedTuple):
    waits: list[float]  # the bystander's round trips, in ms
    seconds: float
    peak_bytes: int


def measure(bot, work):
    """Have a new bystander send commands for as long as the work goes on."""
    telegram, bystander, sent, peak = bot.telegram, bot.telegram.person("Bystander"), [], 0
    bystander.say("/demo")
    gc.freeze()  # or a collection in this process, which holds the fake, would count as the bot's pause
    with ThreadPoolExecutor(1) as thread:
        start, working = time.perf_counter(), thread.submit(timed, work)
        while not working.done() or time.perf_counter() < start + LEAST_SECONDS:
            sent.append((time.perf_counter(), bystander.send(next(REPORTS))))
            time.sleep(INTERVAL)
            if len(sent) % 5 == 0:
                with suppress(psutil.NoSuchProcess):  # a worker has just stopped
                    peak = max(peak, bot.rss)
    said = bystander.chat.utterances
    telegram.wait(lambda: len(said) > len(sent), "the bystander's replies")
    waits = [1000 * (reply.at - at) for (at, _), reply in zip(sent, said[1:], strict=True)]
    return Measured(waits, working.result(), peak)


def carry_out(job):
    """Returns once the job's reply is sent and all its slices are written."""
    utterances = job.person.chat.utterances
    before = len(utterances)
    job.start()
    job.person.send("/ev chance=50 price=77")  # a chat's commands keep their order
    job.person.telegram.wait(lambda: len(utterances) > before and "at 77" in utterances[-1].text, job.name)
    said = "\n".join(utterance.text for utterance in utterances[before:])
    assert job.answer in said, (job.name, said[:500])


def round_trip(person, line):
    person.telegram.wait_until_acknowledged()
    start, said = time.perf_counter(), person.chat.utterances
    assert "%" in person.say(line).text
    end = said[-1].at
    person.say("/start@oddsmith_test_bot")  # so that any further pages have come
    return 1000 * (end - start)


def board(telegram, members=50, matches=5, doubts_each=4):
    rng, people = random.Random(1), [telegram.person(f"Member {number}") for number in range(members)]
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


def measure_with_hold(bot, work):
    """Also gives the longest hold of the database thread meanwhile, in ms."""
    holds = bot.folder / HOLDS
    holds.write_text("")
    measured = measure(bot, work)
    return measured, max(map(float, holds.read_text().split()))


def report(job, measured, longest_hold, idle_95th):
    at_95th, worst = quantiles(measured.waits, n=20)[-1], max(measured.waits)
    waited = (at_95th > MOST_AT_95TH * idle_95th and not job.is_flood) or worst > MOST_AT_WORST * idle_95th
    missed = waited or longest_hold > LONGEST_HOLD or measured.peak_bytes > job.memory
    figures = (longest_hold, median(measured.waits), at_95th, worst, at_95th / idle_95th, worst / idle_95th)
    print(
        f"{job.name:44}{measured.seconds:8.1f}{measured.peak_bytes >> 20:8}"
        + "".join(f"{figure:8.1f}" for figure in figures)
        + ("  MISSED" if missed else ""),
        flush=True,
    )


@contextmanager
def timed_bot():
    """It is not started yet."""
    command = (sys.executable, "-m", "tests.benchmarks.timed_bot", "serve")
    with (
        tempfile.TemporaryDirectory() as folder,
        FakeTelegram() as telegram,
        BotProcess(telegram, Path(folder), command) as bot,
    ):
        telegram.patience, telegram.api.privacy = 600, False
        yield bot


def run(bot, *job_lists):
    bot.start()
    if psutil.LINUX:
        bot.process.rlimit(psutil.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    idle, idle_hold = measure_with_hold(bot, partial(time.sleep, 2 * LEAST_SECONDS))
    idle_95th = quantiles(idle.waits, n=20)[-1]
    report(Job("Idle", None, None, ""), idle, idle_hold, idle_95th)
    for job in chain(*job_lists):
        report(job, *measure_with_hold(bot, partial(carry_out, job)), idle_95th)


def in_private(past, rows):
    with timed_bot() as bot:
        person, veteran = bot.telegram.person, bot.telegram.person("Veteran")
        copy_for(veteran.id, past, bot.database)
        (first_player,) = bot.column("SELECT name FROM doubt ORDER BY id LIMIT 1")
        run(
            bot,
            heavy_jobs.charts(person("Artist")),
            heavy_jobs.imported_calls(person("Importer"), rows),
            heavy_jobs.full_history(person("Collector"), rows),
            heavy_jobs.many_sources(person("Crowd"), rows),
            heavy_jobs.busy_weekend(person("Trader")),
            heavy_jobs.long_history(veteran, first_player),
            heavy_jobs.racing(person("Tipster"), rows, bot.folder),
        )


def in_groups(past):
    with timed_bot() as bot:
        veteran = bot.telegram.person("Veteran")
        club = bot.telegram.group("Veterans", admin=veteran)
        copy_for(veteran.id, past, bot.database)
        bot.column("UPDATE chat SET telegram_id = ?", club.chat.id)
        bot.column("DELETE FROM settlement")
        bot.column("UPDATE event SET has_open_bets = id IN (SELECT event_id FROM bet)")
        (first_team,) = bot.column("SELECT first FROM fixture ORDER BY id LIMIT 1")
        run(bot, heavy_jobs.never_settled(veteran.inside(club), first_team))
        whole_board, news = board(bot.telegram)
    print(f"\n/board for 50 members and 20 doubts: {whole_board:.1f} ms, {whole_board / news:.1f}x one /news")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=limits.ROWS, help="in each file")
    parser.add_argument("--doubts", type=int, default=TEN_SEASONS, help="in the long history")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        past = build(Path(folder, "past.db"), arguments.doubts)
        print(f"{'':44}{'The job':>24}{'Another chat, ms':>24}{'Times idle':>16}")
        headings = ("s", "MB", "hold", "median", "95th", "worst", "95th", "worst")
        print(f"{'':44}" + "".join(f"{each:>8}" for each in headings))
        in_private(past, arguments.rows)
        in_groups(past)


if __name__ == "__main__":
    main()

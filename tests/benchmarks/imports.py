"""Imports, /stats and the main `core` functions, small and large: `python -m tests.benchmarks.imports`."""

import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from timeit import Timer

import psutil

from bot.analysis.learning import differences
from bot.store import chats
from bot.store.database import transaction
from core.market.kelly import kelly
from core.market.margins import remove_margin
from core.market.value import Side
from core.news.bayes import Rates, posterior
from core.news.learner import Call, learn, weigh
from core.news.lineup import Absence, win_chance
from core.racing.places import place_chances
from tests.support.chat import World
from tests.support.races import raw_results, simulate, write_csv
from tests.support.seasons import SOURCES, unique_name
from tests.support.telegram.process import ROOT


def history_file(rows, name="e"):
    rng, lines = random.Random(rows), ["event,source,says,truth,prior"]
    for event in range(rows // 3):
        truth, prior = rng.choice(["out", "in"]), rng.randint(5, 80)
        says = (truth if rng.random() < 0.6 else rng.choice(["out", "in"]) for _ in range(3))
        lines += [f"{name}{event},{source},{next(says)},{truth},{prior}" for source in rng.sample(SOURCES, 3)]
    return "\n".join(lines).encode()


def races_file(rows, folder):
    races, kept = iter(simulate(rows // 5, factors=14, unknown=0.05)), []
    while rows > 0:
        kept.append(next(races))
        rows -= len(kept[-1])
    write_csv(kept, path := folder / "races.csv")
    return path.read_bytes()


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def history(folder):
    world = World(folder / "history.db")
    chat = world.person("Ann")
    chat.upload(history_file(30))  # loads the readers
    for rows in (3_000, 30_000):
        chat, content = world.person("Ann"), history_file(rows)
        imported = timed(lambda chat=chat, content=content: chat.upload(content))
        assert chat.last.data["calls"] == rows, chat.last
        with transaction(world.db):
            rebuilt = timed(lambda chat=chat: differences(world.db, chats.find_chat(world.db, chat.chat)))
        undone = timed(lambda chat=chat: chat.say("/undo"))
        print(f"{rows:,} calls: import {imported:.2f} s, {imported / rebuilt:.1f}x one rebuild; undo {undone:.2f} s")


def racing(folder):
    """In a process of its own, to see its peak memory. Raw results have their factors derived on the way in."""
    for rows in (1_300, 32_500, 130_000):
        races_file(rows, folder)
        (folder / "raw.csv").write_text(raw_results(rows))
        (ready, ready_peak), (raw, raw_peak) = (imported_alone(folder, name, rows) for name in ("races.csv", "raw.csv"))
        print(
            f"{rows:,} runners: with 14 ready-made factors {ready:.2f} s and {ready_peak:.0f} MB; "
            f"raw {raw:.2f} s ({raw / ready:.1f}x) and {raw_peak:.0f} MB"
        )


def imported_alone(folder, name, rows):
    """The seconds taken, and the peak memory in MB of the bot and its workers."""
    settings = {"PYTHONPATH": ROOT, "ODDSMITH_DATABASE": folder / f"{name}.{rows}.db"}
    command = [sys.executable, "-m", "bot", "chat", "--json"]
    with subprocess.Popen(command, stdin=-1, stdout=-1, text=True, env=settings, cwd=folder) as process:
        for line in ("/start", f"/import {name}"):
            start = time.perf_counter()
            print(line, file=process.stdin, flush=True)
            assert '"ok": true' in process.stdout.readline()
        seconds = time.perf_counter() - start
        pids = [process.pid, *(child.pid for child in psutil.Process(process.pid).children(recursive=True))]
        peaks = [int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) for pid in pids]
    return seconds, sum(peaks) / 1000


def stats(folder):
    world, rng, seconds = World(folder / "bets.db"), random.Random(1), {}
    world.db.execute("PRAGMA synchronous=OFF")
    for bets in (1_000, 10_000):
        chat = world.person("Ann")
        for _ in range(bets // 2):
            price, name = rng.randint(150, 400) / 100, unique_name(rng)
            chat.say(f"/match {name} v {unique_name(rng)}", f"/lay 20 {price}", f"/back 5 {price}", "/close 2.5")
            assert chat.say(f"/winner {rng.choice([name, 'draw'])}").ok
            world.wait(days=2)
        seconds[bets] = min(timed(lambda chat=chat: chat.say("/stats")) for _ in range(5))
        assert chat.last.data["bets"] == bets
    print(f"/stats: {seconds[1_000]:.3f} s for 1,000 bets, and {seconds[10_000] / seconds[1_000]:.1f}x that for 10,000")


def core():
    def calls(count):
        return [Call(f"source {number}", Rates(0.9, 0.2), number % 4 > 0) for number in range(count)]

    def absences(count):
        return [Absence(0.1 + number / 20, -0.2) for number in range(count)]

    cases = {
        "posterior, 1 and 100 reports": [(posterior, 0.25, *[4.5] * count) for count in (1, 100)],
        "weigh, 1 and 100 calls": [(weigh, calls(count), {}) for count in (1, 100)],
        "learn, 1 and 100 calls": [(learn, calls(count), 0.25, True, {}) for count in (1, 100)],
        "win_chance, 1 and 12 doubts": [(win_chance, 0.5, absences(count)) for count in (1, 12)],
        "kelly, back and lay": [(kelly, side, 0.464, 2.06, 0.02) for side in Side],
        "remove_margin, 3 and 60 prices": [(remove_margin, [0.9 * count] * count) for count in (3, 60)],
        "place_chances, 8 and 60 runners": [(place_chances, [1 / count] * count, 3) for count in (8, 60)],
    }
    for name, sizes in cases.items():
        runs = [Timer(lambda call=call: call[0](*call[1:])).autorange() for call in sizes]
        print(f"{name}: {' and '.join(f'{1e6 * seconds / loops:,.1f}' for loops, seconds in runs)} µs")


def main():
    with tempfile.TemporaryDirectory() as folder:
        for benchmark in (history, racing, stats):
            benchmark(Path(folder))
    core()


if __name__ == "__main__":
    main()

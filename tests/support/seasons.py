"""A busy bettor's past, made by typing it, and a round of every command to try on top of it."""

import random
from itertools import cycle, pairwise
from typing import NamedTuple

SOURCES = ["clubwatch", "journalist", "physio room", "kitman", "tabloid", "forum", "podcast", "local paper"]
DOUBTS_A_MATCH = 4


def unique_name(rng):
    """Unlike any other, so that it raises no "did you mean"."""
    return "".join(rng.choices("bcdfghjklmnpqrstvwxz", k=12))


def live_through(chat, doubts, seed=0):
    """A match every eight hours, each with four settled doubts, a bet and a race."""
    rng = random.Random(seed)
    set_up = [f"/source {name} hit={rng.randint(60, 95)} false={rng.randint(5, 40)}" for name in SOURCES]
    chat.say(*set_up, "/factor speed 124 588 728 6425", "/settings bank=2000")
    for _ in range(doubts // DOUBTS_A_MATCH):
        home, players = unique_name(rng), [unique_name(rng) for _ in range(DOUBTS_A_MATCH)]
        lines = [f"/match {home} v {unique_name(rng)} price=2.06"]
        for player in players:
            was = rng.choice(["out", "in"])
            lines.append(f"/prior {player} {rng.randint(10, 60)} impact={rng.randint(1, 5)} team={home}")
            for source in rng.sample(SOURCES, rng.randint(1, 3)):
                lines.append(f"/news {player} {was if rng.random() < 0.7 else 'out'} source={source}")
            lines.append(f"/result {player} {was}")
        lines += ["/lay 20 2.06", f"/close {rng.choice([2.0, 2.1, 2.2])}", f"/winner {rng.choice([home, 'draw'])}"]
        lines.append(f"/race {unique_name(rng)}; Alpha: speed @ 2; Beta @ 4; Gamma @ 4")
        for line in lines:
            assert chat.say(line).ok, chat.last
        chat.world.wait(hours=8)


class Turn(NamedTuple):
    label: str
    line: str
    reads_history: bool = False  # it lists, sums or exports the past, so it may grow with that


def rounds(seed):
    """For ever: a match from its first price to its settlement, with everything else on the way."""
    rng = random.Random(seed)
    for first, second in cycle(pairwise(SOURCES)):
        home, player, other, race, source = (unique_name(rng) for _ in range(5))
        field = "; ".join(f"{unique_name(rng)}{': speed' * (at % 3 == 0)} @ {11 + at % 3}" for at in range(11))
        yield [
            Turn("/match", f"/match {home} v {unique_name(rng)} price=2.06 kickoff=tomorrow 20:00"),
            Turn("/prior", f"/prior {player} {rng.randint(10, 40)} with=50 without=44 team={home}"),
            Turn("/news", f"/news {player} out source={first}"),
            Turn("/news, new player", f"/news {other} out source={second} team={home} impact=3"),
            Turn("/price", f"/price {rng.choice([2.04, 2.08])}"),
            Turn("/undo", "/undo"),
            Turn("/why", f"/why {player}"),
            Turn("/board", "/board"),
            Turn("/pending", "/pending"),
            Turn("/prior alone", "/prior", reads_history=True),
            Turn("/lay", "/lay 20 2.06"),
            Turn("/hedge", "/hedge 2.2"),
            Turn("/close", "/close 2.2"),
            Turn("/result", f"/result {player} in"),
            Turn("/result, second", f"/result {other} out"),
            Turn("/result, corrected", f"/result {player} out"),
            Turn("/undo of that", "/undo"),
            Turn("/winner", f"/winner {home}"),
            Turn("/source, new", f"/source {source} hit=80 false=20"),
            Turn("/log", f"/log {source} said=out was=in"),
            Turn("/undo of /log", "/undo"),
            Turn("/undo of /source", "/undo"),
            Turn("/source", f"/source {first}"),
            Turn("/sources", "/sources"),
            Turn("/race", f"/race {race}; Alpha: speed @ 12; {field}"),
            Turn("/nonrunner", "/nonrunner Alpha"),
            Turn("/factor", f"/factor speed {rng.randint(100, 150)} 588 728 6425"),
            Turn("/factors", "/factors"),
            Turn("/bayes", f"/bayes prior={rng.randint(5, 60)} hit=90 false=20 with=50 without=44 price=2.06"),
            Turn("/ev", f"/ev chance={rng.randint(30, 60)} price=2.06"),
            Turn("/devig", f"/devig 2.0{rng.randint(1, 9)} 3.6 3.9"),
            Turn("/settings", f"/settings stake={rng.randint(5, 50)}"),
            Turn("/help", "/help"),
            Turn("/bets", "/bets", reads_history=True),
            Turn("/table", "/table", reads_history=True),
            Turn("/stats", "/stats", reads_history=True),
            Turn("/export", "/export", reads_history=True),
            Turn("/source, new rates", f"/source {first} hit={rng.uniform(70, 90):.2f} false=20", reads_history=True),
        ]

"""What is too long to read while others wait is read in a worker, and the reply is the same."""

from dataclasses import replace

import pytest

from bot.request import Request
from tests.support.effort import transactions
from tests.support.races import simulate, write_csv
from tests.support.seasons import live_through

THRESHOLDS = {
    "/board": "bot.analysis.pricing.QUICK_REPORTS",
    "/board stake=25": "bot.analysis.pricing.QUICK_LINEUPS",
    "/sources": "bot.commands.sources.QUICK_TO_READ",
    "/table": "bot.commands.table.QUICK_TO_SCORE",
    "/squad": "bot.commands.squads.QUICK_TO_COUNT",
    "/race Ayr 1.30": "bot.commands.lookups.races.QUICK_RUNNERS",
    "/delete match Leeds v Hull": "bot.commands.lookups.past_events.QUICK_TO_SEARCH",
}


@pytest.fixture
def ann(world, club):
    ann, bob, _ = club
    ann.say("/match Leeds v Hull 3", "/back 10 3", "/winner Hull")
    world.wait(days=30)
    live_through(ann, doubts=12)
    ann.say("/match Arsenal v Spurs 2.06", "/prior Saka 25 impact=6 team=Arsenal", "/prior Nobody 30")
    assert bob.say("/prior Saka 60", "/log tipster hit=80 false=20 said=out was=in prior=80").ok
    world.wait(minutes=20)
    ann.say("/news Saka out clubwatch", "/race Ayr 1.30; Alpha: speed @ 2; Beta @ 2")
    return ann


@pytest.mark.parametrize("line", THRESHOLDS)
def test_a_worker_gives_the_same_card(world, ann, monkeypatch, line):
    with transactions(world) as on_the_spot:
        expected = ann.say(line)
    monkeypatch.setattr(THRESHOLDS[line], 0)
    with transactions(world) as offloaded:
        shown = ann.say(line)
    assert (shown.text, shown.buttons, shown.data) == (expected.text, expected.buttons, expected.data)
    assert len(offloaded) > len(on_the_spot) == 1


def test_a_worker_does_not_use_records_that_are_out_of_date(world, club, ann, monkeypatch):
    before, bob = ann.say("/sources").data, club[1]
    bob.say("/forget")
    bob.tap("Erase")
    with monkeypatch.context() as patch:
        patch.setattr(THRESHOLDS["/sources"], 0)
        offloaded = ann.say("/sources").data
    assert offloaded == ann.say("/sources").data != before


def test_many_sources_are_copied_as_they_stand(world, club, monkeypatch):
    ann, bob, cat = club
    ann.say("/source club hit=90 false=20", "/source parrot copies=club", "/log club said=out was=in")
    bob.say("/sources copy")
    monkeypatch.setattr(THRESHOLDS["/sources"], 0)
    cat.say("/sources copy")
    monkeypatch.undo()
    at_home = [type(each)(world, each.person, each.person, each.name).say("/sources") for each in (bob, cat)]
    assert at_home[0].text == at_home[1].text
    assert "only repeats club" in at_home[1]


def test_a_board_that_comes_late_calls_no_value_in_a_race_that_is_off(world, chat, tmp_path, monkeypatch):
    write_csv(simulate(2000, edge=True), tmp_path / "races.csv")
    chat.upload((tmp_path / "races.csv").read_text())
    chat.say("/race Ayr 12.30; Alpha: speed @ 4; Beta @ 4; Gamma @ 4; Delta @ 4")
    sent = Request(chat.chat, chat.person, chat.name, True, world.now, "/board")
    in_time = world.handle(sent).card.text
    world.wait(minutes=45)
    late = world.handle(sent).card.text
    monkeypatch.setattr(THRESHOLDS["/race Ayr 1.30"], 0)
    assert world.handle(replace(sent, message_id=1)).card.text == late != in_time


def test_a_worker_prices_races_on_a_refit_that_is_not_stored_yet(chat, tmp_path, monkeypatch):
    write_csv(simulate(2000, edge=True), tmp_path / "races.csv")
    chat.upload((tmp_path / "races.csv").read_text())
    expected = chat.say("/race Ayr 1.30; Alpha: speed @ 4; Beta @ 4; Gamma @ 4; Delta @ 4")
    chat.say("/delete factor speed", "yes", "/undo")
    monkeypatch.setattr(THRESHOLDS["/race Ayr 1.30"], 0)
    assert chat.say("/race Ayr 1.30").data == expected.data
    assert chat.last.has_button("Log bet")

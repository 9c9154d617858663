"""A chat that logs bets and settles none. However many pile up, each can be found, and none slows the rest."""

import random

import pytest

from bot.store.events import RECENT
from tests.support.seasons import unique_name

LATER = RECENT + 20


@pytest.fixture
def pile_up(world, chat):
    def pile_up(matches=LATER):
        for _ in range(matches):
            world.wait(days=1)
            assert chat.say(f"/match {unique_name(rng)} v {unique_name(rng)} 2", "/back 1 2").ok

    world.db.execute("PRAGMA synchronous=OFF")
    rng = random.Random(1)
    return pile_up


@pytest.mark.parametrize(
    "settling",
    ["/winner Arsenal", "/winner arsenal fc", "/score Spurs 0-1 Arsenal", "/winner Arsenal match=Saka"],
)
def test_the_oldest_match_is_still_found_by_a_team_or_a_player(chat, pile_up, settling):
    chat.say("/match Arsenal v Spurs 3", "/prior Saka 25 team=Arsenal", "/back 10 3")
    pile_up()
    assert chat.say(settling).data["profit"] == pytest.approx(19.6)


def test_the_oldest_race_is_still_found_by_a_runner(chat, pile_up):
    chat.say("/race Ayr 1.30; Lucky Draw (IRE) @ 2; Beta @ 2", "/back 10 2 on=Lucky Draw")
    pile_up()
    assert chat.say("/winner Lucky Draw").data["profit"] == pytest.approx(9.8)


def test_a_team_with_an_old_bet_and_a_new_one_is_asked_about(chat, pile_up):
    chat.say("/match Arsenal v Spurs 3", "/back 10 3")
    pile_up()
    chat.say("/match Arsenal v Leeds 2", "/back 10 2")
    assert chat.say("/winner Arsenal").buttons[:2] == ["Arsenal v Leeds", "Arsenal v Spurs"]


def test_the_lists_say_how_much_they_leave_out(chat, pile_up):
    pile_up(12)
    assert "Your bets: 12 markets unsettled" in chat.say("/bets")
    pile_up()
    assert "Your bets: over 12 markets unsettled" in chat.say("/bets")
    assert f"and {12 + LATER - 10} more" in chat.say("/pending")


def test_a_members_old_bet_is_listed_first_behind_any_number_of_anothers(world, club):
    world.db.execute("PRAGMA synchronous=OFF")
    (ann, bob, _), rng = club, random.Random(1)
    ann.say("/match Arsenal v Spurs 3", "/back 10 3")
    for _ in range(20):
        assert ann.say(f"/match {unique_name(rng)} v {unique_name(rng)} 2", "/back 1 2", "/winner draw").ok
    for _ in range(LATER):
        world.wait(days=1)
        assert bob.say(f"/match {unique_name(rng)} v {unique_name(rng)} 2", "/back 1 2").ok
    assert ann.say("/bets").data["markets"][0] == {"name": "Arsenal v Spurs", "profit": None}

from random import Random

import pytest

from bot import limits
from bot.request import Post
from tests.support.seasons import unique_name
from tests.support.squads import open_saturday

NAMES = [
    "Raya",
    "Timber",
    "Saliba",
    "Mosquera",
    "Calafiori",
    "Zubimendi",
    "Rice",
    "Odegaard",
    "Madueke",
    "Gyökeres",
    "Eze",
]
XI = ", ".join(NAMES)


@pytest.fixture
def ann(chat):
    open_saturday(chat).say("saka and odegaard out orn", "palmer out orn")
    return chat


def found(card):
    return {each["player"]: each["says"] for each in card.data["doubts"]}


@pytest.mark.parametrize(
    "text",
    [
        f"Arsenal: {XI}",
        f"Arsenal: {XI}. Subs: Kepa, Saka",
        f"🚨 Here's how Arsenal line up today! #ARSTOT\n\n{' - '.join(NAMES)}\n\nBench Kepa, Saka\nhttps://example.com/xi",
        "Arsenal XI v Spurs (4-3-3)\n" + "\n".join(f"{number}. {name}" for number, name in enumerate(NAMES, 1)),
        "ARSENAL\n" + " | ".join(NAMES).upper().replace("RICE", "RICE (C)") + "\nManager: Mikel Arteta",
        f"Arsenal\nGK: Raya\nDefence: {', '.join(NAMES[1:5])}\nMidfield: {', '.join(NAMES[5:-1])} and Eze\nCOYG",
        "Arsenal\n" + "\n".join(f"{name} {initial}." for name, initial in zip(NAMES, "DJWCRMDMNVE", strict=True)),
        "Arsenal XI\n" + "\n".join(f"▪️ {name}" for name in NAMES) + "\n\n🔁 Kepa, Saka, Nwaneri",
        f"Arsenal XI: {XI}. Kick-off 5.30pm",
        "Arsenal\n\nRaya\n\n" + ", ".join(NAMES[1:-1]) + "\n\nEze",
        f"{XI} team=arsenal",
        XI.replace("Eze", "Lewis-Skelly"),
    ],
)
def test_a_line_up_settles_that_teams_doubts_however_it_is_laid_out(ann, text):
    card = ann.say(f"/lineup {text}")
    assert found(card) == {"Bukayo Saka": "out", "Martin Ødegaard": "in"}
    assert "orn said out: right" in card
    assert "orn said out: wrong" in card
    assert ann.say("/pending").data["doubts"] == ["Cole Palmer"]


def test_one_undo_takes_it_all_back(ann):
    before = ann.say("/sources").text, ann.say("/squad").text
    ann.say(f"/lineup Arsenal: {XI}", "/undo")
    assert (ann.say("/sources").text, ann.say("/squad").text) == before
    assert len(ann.say("/pending").data["doubts"]) == 3


def test_it_teaches_the_squad_without_doubling_anyone(ann):
    ann.say(f"/lineup Arsenal: {XI}. Subs: Kepa, Saka")
    assert ann.say("/squad").data["teams"]["Arsenal"] == 5 + 9 + 1
    assert ann.say("/squad kepa").data["team"] == "Arsenal"


def test_a_surname_in_two_line_ups_is_two_players(ann):
    ann.say("/lineup Rovers: Smith, Brown", "/lineup Wanderers: Smith, Green")
    assert "Smith or Smith (Wanderers)?" in ann.say("/news smith out orn")


def test_short_of_eleven_nobody_is_out_even_on_the_bench(ann):
    card = ann.say(f"/lineup Arsenal: {', '.join(NAMES[1:])}. Subs: Saka")
    assert found(card) == {"Bukayo Saka": None, "Martin Ødegaard": "in"}
    assert "only 10 starters" in card
    assert "right" in ann.tap("Out: Bukayo Saka")


def test_more_than_eleven_is_refused(ann):
    assert "12 starters" in ann.say(f"/lineup Arsenal: {XI}, Kepa")


@pytest.mark.parametrize(
    ("doubt", "listed"),
    [
        ("saka", "Sako"),
        ("saka", "Bukayo"),
        ("jesus", "Gabriel"),
        ("Leandro Trossard", "Trosard"),
        ("Ben White", "Benjamin"),
        ("Ethan Nwaneri-Jones", "ENJ"),
        ("bruno", "Guimaraes"),
    ],
)
def test_a_name_that_could_be_his_leaves_him_open(ann, doubt, listed):
    name = ann.say(f"/news {doubt} out orn team=arsenal").data["player"]
    assert found(ann.say(f"/lineup Arsenal: {XI.replace('Eze', listed)}"))[name] is None


def test_sharing_a_first_name_with_a_starter_is_not_enough(ann):
    ann.say("jesus out orn")
    assert found(ann.say(f"/lineup Arsenal: {XI.replace('Eze', 'Gabriel Martinelli')}"))["Gabriel Jesus"] == "out"


def test_a_doubt_whose_team_is_unknown_is_settled_only_if_he_is_listed(ann):
    for name in ("kudus", "timber"):
        ann.say(f"/prior {name} 25 with=50 without=46 match=Arsenal v Spurs")
    settled = found(ann.say(f"/lineup Arsenal: {XI}"))
    assert (settled["kudus"], settled["timber"]) == (None, "in")


def test_two_teams_in_one_paste(ann):
    chelsea = "Sanchez, James, Fofana, Colwill, Cucurella, Caicedo, Enzo, Neto, Palmer, Garnacho, Delap"
    card = ann.say(f"/lineup Arsenal XI: {XI}\nSubs: Kepa\n\nChelsea XI: {chelsea}")
    assert found(card) == {"Bukayo Saka": "out", "Martin Ødegaard": "in", "Cole Palmer": "in"}


def test_whose_it_is_is_asked_where_nothing_says_or_the_heading_and_players_disagree(ann):
    assert "Whose line-up" in ann.say(f"/lineup Arsenal v Spurs\n{XI}")
    assert found(ann.tap("Arsenal"))["Bukayo Saka"] == "out"
    ann.say("/undo")
    assert "The heading says Chelsea" in ann.say(f"/lineup Chelsea: {XI.replace('Eze', 'Lewis-Skelly')}")


def test_another_of_the_clubs_teams_settles_nothing(ann):
    assert found(ann.say(f"/lineup Arsenal Women: {XI}")) == {}


def test_it_works_after_kick_off_but_next_weeks_is_asked_about(ann, world):
    world.wait(hours=8)
    assert found(ann.say(f"/lineup Arsenal: {XI}"))["Bukayo Saka"] == "out"
    ann.say("/undo")
    world.wait(days=7)
    assert "Which is that line-up for?" in ann.say(f"/lineup Arsenal: {XI}")
    assert found(ann.tap("Another match")) == {}


def test_days_before_kick_off_it_is_asked_about(chat):
    chat.say("/match Arsenal v Inter kickoff=tue 20:00", "/prior saka 25 team=arsenal")
    assert "does not kick off until" in chat.say(f"/lineup Arsenal: {XI}")


def test_a_line_up_that_settles_nothing_still_ends_the_advice(chat):
    open_saturday(chat).say(f"/lineup Arsenal: {XI}")
    assert not chat.say("/news kudus out orn team=spurs impact=8").has_button("Log bet")
    assert chat.say("/undo", "/undo", "/news kudus out orn team=spurs impact=8").has_button("Log bet")


def test_a_forwarded_line_up_is_official_or_a_prediction_at_a_tap(ann, world):
    ann.say("/source guess hit=80 false=20")
    card = ann.say(f"Arsenal XI: {XI}", forwarded=Post("guess", None, world.now))
    assert len(ann.say("/pending").data["doubts"]) == 3
    predicted = ann.tap("Log as a prediction", on=card)
    assert "Saka out: 92.3%" in predicted
    assert "Ødegaard out: 42.9%" in predicted
    assert "guess said in: right" in ann.tap("Official", on=card)


def test_a_prediction_is_never_settled_unasked(ann):
    assert "official line-up, or a prediction?" in ann.say(f"/lineup Arsenal predicted XI: {XI}")
    assert "Which source" in ann.tap("A prediction")
    assert "Ødegaard out: 3.6%" in ann.say(f"/lineup Arsenal: {XI} source=orn")
    assert len(ann.say("/pending").data["doubts"]) == 3


def test_a_youth_teams_line_up_settles_nothing_of_the_first_team(ann):
    youth = "Ranson, Nichols, Salmon, Clarke, Sweet, Copley, Ibrahim, Dowman, Annous, Sagoe, Kabia"
    assert "No doubt is open for Arsenal U21s" in ann.say(f"/lineup Arsenal U21s: {youth}")
    assert len(ann.say("/pending").data["doubts"]) == 3


def test_a_twelfth_name_is_refused_where_the_rows_are_spaced_out(ann):
    rows = f"Arsenal\n\nMatchday\n\n{', '.join(NAMES[:-1])}\n\nSaka"
    assert "I read 12 starters" in ann.say(f"/lineup {rows}")


def test_a_second_line_up_that_contradicts_a_result_offers_to_correct_it(ann):
    assert "on record" not in ann.say(f"/lineup Arsenal: {XI}", f"/lineup Arsenal: {XI}")
    card = ann.say(f"/lineup Arsenal: {XI.replace('Odegaard', 'Saka')}")
    assert "Bukayo Saka is in this XI, but is on record as out." in card
    assert card.buttons[:2] == ["Started: Bukayo Saka", "Out: Martin Ødegaard"]
    assert "Bukayo Saka: started (corrected from out)" in ann.tap("Started")


@pytest.mark.parametrize("limit", ["DOUBTS_IN_LINEUPS", "REPORTS_IN_LINEUPS"])
def test_line_ups_with_too_much_to_settle_are_refused_together_and_taken_apart(chat, monkeypatch, limit):
    random, sheets = Random(1), []
    chat.say("/source clubwatch hit=90 false=20")
    for team in ("Leeds", "Hull"):
        starters = [unique_name(random) for _ in range(11)]
        chat.say(f"/match {team} v {unique_name(random)} 2")
        chat.say(*(f"/news {name} out source=clubwatch team={team}" for name in starters[:2]))
        sheets.append(f"{team}: {', '.join(starters)}")
    monkeypatch.setattr(limits, limit, 1)
    assert "Send their line-ups a few at a time" in chat.say("/lineup " + "\n".join(sheets))
    assert len(chat.say("/pending").data["doubts"]) == 4
    assert all(chat.say(f"/lineup {sheet}").ok for sheet in sheets)
    assert chat.say("/pending").data["doubts"] == []

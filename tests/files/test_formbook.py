from datetime import date

import pytest

from bot import limits
from bot.files.imports import read
from bot.files.results import FormBook, PastRace
from tests.files.samples import RACES, lines, refusal


def race(heading, *cells):
    """One race, won by its first runner, with these cells in one more column."""
    rows = (f"r;h{at};{int(at == 0)};{cell}" for at, cell in enumerate(cells))
    return lines(f"race;horse;won;{heading}", *rows)


def finishing(*positions):
    return lines("race,horse,pos", *(f"r,h{at},{position}" for at, position in enumerate(positions)))


def test_results_give_marks_winners_and_prices():
    kempton = PastRace(
        "Kempton 7.40", date(2024, 2, 13), ["caterina", "alnawiyah"], ["11", "?0"], [True, False], [4.5, 6.5]
    )
    assert read(RACES.encode()) == FormBook(["speed", "top_rated"], [kempton], ["jockey"], unusable=0)


def test_rows_are_grouped_by_race_and_day_wherever_they_stand():
    rows = "2024-02-01,R1,a,1", "2024-01-01,R1,a,0", "2024-02-01,r1,b,0", "2024-01-01,R1,b,1"
    races = read(lines("date,race,horse,won", *rows)).races
    assert [(past.day.month, past.won) for past in races] == [(1, [False, True]), (2, [True, False])]


@pytest.mark.parametrize("first", ["1", "=1", "1=", "DH", "1dh", "1st", "1.0"])
def test_a_dead_heat_has_two_winners(first):
    assert read(finishing(first, first, "=3", "11")).races[0].won == [True, True, False, False]


def test_non_finishers_lost_and_non_runners_never_ran():
    assert read(finishing("PU", "F", "nr", "ur", "BD", "", 1)).races[0].won == [False] * 5 + [True]


def test_a_non_runner_needs_no_price():
    content = lines("race,horse,won,pos,price", "r,a,yes,1,2", "r,b,no,NR,NR", "r,c,no,2,3")
    assert read(content).races[0].prices == [2, 3]


def test_walkovers_and_races_with_no_winner_are_counted_and_left_out():
    book = read(lines("race,horse,won", "void,a,0", "void,b,0", "alone,a,1", "r,a,1", "r,b,0"))
    assert ([past.name for past in book.races], book.unusable) == (["r"], 2)


@pytest.mark.parametrize(
    ("cells", "prices"),
    [
        (["5/2F", "Evs", "11/10JF", "$4.50"], [3.5, 2, 2.1, 4.5]),
        (["1500", "1000.5", "2000/1", "1e+03"], [1000] * 4),
        (["2.5", "1,200", "1,200.50"], [2.5, 1000, 1000]),
        (["2,5", "1,200", "1.200", "1 200,5"], [2.5, 1.2, 1000, 1000]),
        (["2.5", ""], None),
    ],
)
def test_starting_prices(cells, prices):
    assert read(race("price", *cells)).races[0].prices == prices


def test_the_usual_words_for_yes_no_and_unknown():
    cells = "Yes", "y", "TRUE", "1.0", "no", "N", "false", "0", "", "?", "NA"
    assert "".join(read(race("speed", *cells)).races[0].marks) == "11110000???"


@pytest.mark.parametrize("cells", [("good", "soft", "y"), (1, 2, 3, 4), (0, 1, 0, 2, 1, 3), ("", "")])
def test_a_column_that_is_not_yes_or_no_is_skipped(cells):
    book = read(race("Other", *cells))
    assert (book.factors, book.skipped, book.races[0].marks) == ([], ["Other"], [""] * len(cells))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (race("speed", 1, 0, "yse", 0), 'Row 4, column "speed", is "yse"'),
        (race("price", 2, 0.5), 'Row 3, column "price", is "0.5"'),
        (finishing(1, "second"), 'Row 3, column "pos", is "second"'),
        (lines("race,horse,won", "r,a,1", "r,b,2"), 'head the column "pos"'),
        (lines("race,horse,won", "r,a,1", "r,A,0"), "already in that race, in row 2"),
        (finishing(1, 1, 1, 1, 2), "4 winners"),
        (finishing(*range(1, limits.RUNNERS + 2)), "over 60 runners"),
        (race("Speed;speed", "1;1", "0;0"), 'more than one "speed"'),
        (race("x" * (limits.NAME_LENGTH + 1), 1, 0), "up to 64 characters"),
        (race(";".join(f"f{n}" for n in range(limits.FACTORS + 1)), "1;" * 101), "over 100 factors"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_bad_row_or_column_refuses_the_file(content, message):
    assert message in refusal(content)


def test_two_meetings_with_the_same_race_numbers_are_not_taken_for_dead_heats():
    rows = (f"{number},{course}{pos},{pos}" for course in "ab" for number in range(7) for pos in (1, 2))
    assert "several winners" in refusal(lines("race,horse,pos", *rows))

from datetime import date

import pytest

from bot import limits
from bot.request import File
from tests.support.races import FACTOR_RATE, raw_results, simulate, write_csv

HEADER = "race,horse,pos,speed,jockey\n"
AYR = ["Ayr,Alpha,1,yes,Doyle\n", "Ayr,Beta,PU,no,Moore\n", "Ayr,Gamma,2,true,Buick\n"]
SPEEDY = "/race Ayr; Alpha: speed @ 4; Beta @ 4; Gamma @ 4; Delta @ 4"


@pytest.fixture
def saved(tmp_path):
    def save(races):
        write_csv(races, path := tmp_path / "races.csv")
        return path.read_text()

    return save


def racecard(number, race):
    def entry(stall, runner):
        return f"Horse {stall}: {', '.join(name for name, mark in runner.marks.items() if mark)} @ {runner.price}"

    return f"/race Later {number}; " + "; ".join(entry(*each) for each in enumerate(race))


def value_bets(chat, races):
    cards = (chat.say(racecard(*each)).data["runners"] for each in enumerate(races))
    pairs = (pair for race, card in zip(races, cards, strict=True) for pair in zip(race, card, strict=True))
    return [runner for runner, shown in pairs if shown["value"]]


def test_imports_together_cannot_take_a_chat_past_its_races(chat, monkeypatch):
    monkeypatch.setattr(limits, "PAST_RACES", 1)  # the real limit takes seconds to reach
    assert chat.upload(HEADER + "".join(AYR)).ok
    assert "that would be 2" in chat.upload(HEADER + "".join(AYR).replace("Ayr", "Perth"))


@pytest.mark.parametrize(("limit", "what"), [("PAST_RUNNERS", "runners"), ("PAST_MARKS", "runners times factors")])
def test_imports_together_cannot_take_a_chat_past_its_runners_or_their_marks(chat, monkeypatch, limit, what):
    results = "race,horse,won,speed,fresh\nAyr,A,1,1,0\nAyr,B,0,0,1\nAyr,C,0,0,0"
    most = 3 if limit == "PAST_RUNNERS" else 6
    monkeypatch.setattr(limits, limit, most)
    assert chat.upload(results).ok
    assert f"may hold {most} past {what}, and that would be {2 * most}." in chat.upload(results.replace("Ayr", "York"))


def test_a_few_results_give_counts_and_name_the_skipped_columns(chat):
    card = chat.upload(HEADER + "".join(AYR))
    assert "Skipped columns: jockey" in card
    assert "A model needs 100" in card
    assert "1 won of 2" in chat.say("/factor speed")


def test_results_sorted_another_way_are_the_same_results(chat):
    chat.upload(HEADER + "".join(AYR))
    assert "Nothing new" in chat.upload(HEADER + "".join(reversed(AYR)))


def test_a_corrected_result_replaces_the_race(chat):
    chat.upload(HEADER + "".join(AYR))
    assert "replaced: 1 race" in chat.upload(HEADER + "".join(AYR).replace(",1,", ",3,").replace("PU", "1"))
    assert "0 won of 2" in chat.say("/factor speed")


def test_another_race_of_the_same_name_is_added(chat):
    chat.upload(HEADER + "".join(AYR))
    chat.upload(HEADER + "".join(AYR).replace("Beta", "Delta"))
    assert "2 won of 4" in chat.say("/factor speed")


def test_the_same_file_brings_back_a_deleted_factor(chat, saved):
    chat.upload(content := saved(simulate(20)))
    before = chat.say("/factors").data
    chat.say("/delete factor speed")
    chat.tap("Delete")
    chat.upload(content)
    assert chat.say("/factors").data == before


def test_two_imports_fit_as_one_and_undo_in_turn(world, chat, saved):
    header, *rows = saved(races := simulate(400)).splitlines(keepends=True)
    half, other = sum(map(len, races[:200])), world.person("Bob")
    other.upload("".join([header, *rows]))
    first = chat.upload("".join([header, *rows[:half]]))
    after_first = chat.say("/factors").data
    second = chat.upload("".join([header, *rows[half:]]))
    assert chat.say(SPEEDY).data == other.say(SPEEDY).data
    assert not chat.tap("Undo", on=first).ok
    chat.tap("Undo", on=second)
    assert chat.say("/factors").data == after_first
    chat.tap("Undo", on=first)
    assert chat.say("/factors").data["factors"] == []


def test_only_its_author_or_an_admin_imports_over_a_factor(club):
    ann, bob, cat = club
    bob.say("/factor speed 124 588 728 6425")
    assert "Only Bob or an admin" in cat.upload(HEADER + "".join(AYR))
    assert ann.upload(HEADER + "".join(AYR)).ok


def test_a_planted_edge_is_called_and_makes_a_profit_on_later_races(chat, saved):
    races = simulate(2300, edge=True)
    assert "add something to the price" in chat.upload(saved(races[:2000]))
    called = value_bets(chat, races[2000:])
    assert len(called) > 300
    assert sum(runner.marks["speed"] for runner in called) > 2 * FACTOR_RATE * len(called)
    assert sum(0.98 * (runner.price - 1) if runner.won else -1 for runner in called) > 0


def test_with_no_edge_no_value_is_called(chat, saved):
    races = simulate(2100)
    assert "add nothing to the price" in chat.upload(saved(races[:2000]))
    assert not value_bets(chat, races[2000:])


def test_value_needs_the_fitted_factors_and_a_whole_fresh_book(chat, saved):
    chat.upload(saved(simulate(2000, edge=True)))
    card = chat.say(SPEEDY)
    assert chat.tap("Log bet on Alpha").data["chance"] == card.data["runners"][0]["blend"]
    for lines in (
        ["/nonrunner Delta reduction=25"],
        ["/race Perth; Echo: speed @ 4; Foxtrot @ 4; Golf @ 4"],
        ["/race York runners=5; Hotel: speed @ 3; India @ 3; Juliet @ 3"],
        ["/factor hunch 20 80 10 190", "/race Bath; Kilo: speed, hunch @ 2; Lima @ 2"],
    ):
        card = chat.say(*lines)
        assert not card.has_button("Log bet")
        assert not any(runner.get("value") for runner in card.data["runners"])


def column(card, name):
    return [runner[name] for runner in card.data["runners"]]


def test_with_a_blend_the_headline_fair_price_and_places_are_the_blends(chat, saved):
    chat.upload(saved(simulate(600)))
    card = chat.say("/race Ayr; Alpha: speed @ 10; Beta @ 2; Gamma @ 5; Delta @ 10; Echo @ 10")
    assert card.text.startswith("Ayr: Beta ")
    assert column(card, "fair_price") == pytest.approx([1 / chance for chance in column(card, "blend")])
    assert max(column(card, "place")) == column(card, "place")[1]
    assert max(column(card, "chance")) == column(card, "chance")[0]


def with_leak(races, name):
    """Every winner has it, and one loser in four."""
    return [[r._replace(marks=r.marks | {name: r.won or at % 4 == 0}) for at, r in enumerate(race)] for race in races]


@pytest.mark.parametrize("name", ["placed", "good_run"])
def test_a_column_known_only_after_the_race_is_named_and_left_out(chat, saved, name):
    card = chat.upload(saved(with_leak(simulate(400), name)))
    assert f"Known only after the race, so no factor in it: {name}." in card
    assert "add nothing to the price" in card
    assert name not in [each["name"] for each in chat.say("/factors").data["factors"]]


def test_a_leak_that_a_few_races_hid_is_dropped_once_more_show_it(chat, saved):
    races = with_leak(simulate(400), "good_run")
    chat.upload(saved(races[:10]))
    assert chat.say("/factor good_run").ok
    chat.upload(saved(races))
    assert "left out: good_run" in chat.say("/factors")
    assert "known only after the race" in chat.say("/race Ayr; Alpha: good_run; Beta")


def test_deleting_a_factor_refits_as_if_it_had_never_been_imported(world, chat, saved):
    races, other, card = simulate(1500, edge=True), world.person("Bob"), "/race Ayr; Alpha: course @ 2; Beta @ 2"
    chat.upload(saved(races))
    before = chat.say(card).data
    chat.say("/delete factor speed")
    deleted = chat.tap("Delete")
    without = [[r._replace(marks={k: v for k, v in r.marks.items() if k != "speed"}) for r in race] for race in races]
    other.upload(saved(without))
    assert chat.say("/race Ayr").data == other.say(card).data != before
    chat.tap("Undo", on=deleted)
    assert chat.say("/race Ayr").data == before


TODAY = date(2027, 3, 6)
FORM = """date,course,off,dist,pos,horse,dec,rpr
2027-02-01,Kempton (AW),2:10,1m,1,O'Hara (IRE),4,90
2027-02-01,Kempton (AW),2:10,1m,2,Beta (GB),1.8,85
2027-02-01,Kempton (AW),2:10,1m,3,Gamma (GB),5,70
2027-02-01,Kempton (AW),2:10,1m,4,Delta (GB),21,60
2027-02-10,Kempton (AW),2:10,1m,1,Gamma (GB),4,75
2027-02-10,Kempton (AW),2:10,1m,2,O'Hara (IRE),1.8,88
2027-02-10,Kempton (AW),2:10,1m,3,Beta (GB),5,70
2027-02-10,Kempton (AW),2:10,1m,4,Delta (GB),21,60
2027-03-01,Ayr,3:00,6f,1,Beta (GB),2,80
2027-03-01,Ayr,3:00,6f,2,Echo (FR),2,75
"""
KEMPTON = "/race Kempton 7.40 1m; Ohara; Beta; Delta; Echo (USA)"


def test_factors_are_looked_up_by_horse(chat):
    chat.upload(FORM)
    card = chat.say(KEMPTON)
    assert list(map(set, column(card, "factors"))) == [
        {"placed last time", "favourite last time", "fancied last time", "beaten favourite", "top rated"}
        | {"course winner", "distance winner"},
        {"won last time", "placed last time", "favourite last time", "fancied last time", "ran lately"},
        set(),
        set(),
    ]
    assert "No earlier run on record: Echo (USA)." in card


def test_typed_factors_add_to_those_looked_up(chat):
    chat.upload(FORM)
    card = chat.say("/factor hunch 20 80 10 190", "/race Bath; Delta: hunch, ran lately; Beta: hunch")
    assert set(column(card, "factors")[0]) == {"hunch", "ran lately"}
    assert {"hunch", "won last time"} < set(column(card, "factors")[1])


def test_todays_results_are_no_part_of_todays_form(chat):
    chat.upload(FORM)
    before = column(chat.say(KEMPTON), "factors")
    chat.upload("date,course,off,pos,horse\n2027-03-06,Kempton,7:40,1,Delta\n2027-03-06,Kempton,7:40,2,Beta")
    assert column(chat.say("/race Kempton 7.40 1m"), "factors") == before


def test_a_race_from_a_second_service_replaces_itself(chat):
    chat.upload(FORM)
    header = "event_id,menu_hint,event_name,event_dt,selection_name,win_lose,bsp"
    rows = "9,Ayr 1st Mar,6f Hcap,01-03-2027 15:00,Beta,0,2", "9,Ayr 1st Mar,6f Hcap,01-03-2027 15:00,Echo,1,2"
    assert "replaced: 1 race" in chat.upload("\n".join([header, *rows]))
    assert "won last time" not in column(chat.say(KEMPTON), "factors")[1]
    chat.say("/undo", "/undo")
    assert "won last time" in column(chat.say(KEMPTON), "factors")[1]


def test_days_sent_in_any_order_give_one_model(world, chat):
    header, *rows = raw_results(2700, last_day=TODAY).splitlines(keepends=True)
    other, card = world.person("Bob"), "/race Ayr 7f; " + "; ".join(f"Horse {number}" for number in range(8))
    other.upload("".join([header, *rows]))
    chat.upload("".join([header, *rows[1350:]]))
    chat.upload("".join([header, *rows[:1350]]))
    assert column(chat.say(card), "chance") == pytest.approx(column(other.say(card), "chance"))


def test_nothing_is_derived_from_a_file_with_factors_of_its_own(chat):
    header, *rows = FORM.splitlines()
    chat.upload("\n".join([f"{header},blinkers", *(f"{row},{at % 2}" for at, row in enumerate(rows))]))
    assert [each["name"] for each in chat.say("/factors").data["factors"]] == ["blinkers"]


def test_a_file_whose_only_flags_follow_the_result_or_the_race_is_one_to_derive_from(chat):
    header, *rows = raw_results(3600).splitlines()
    flagged = (f"{row},{int(row.split(',')[5] in '123')},{int('Flat' in row)}" for row in rows)
    card = chat.upload("\n".join([f"{header},good_run,turf", *flagged]))
    assert "no factor in it: good_run" in card
    assert "from each horse's earlier runs" in card


def test_the_days_card_has_value_first_until_the_results_are_old(world, chat):
    results = raw_results(18_000, last_day=date(2027, 3, 5), underrated=0.9)
    assert "mispriced won last time" in chat.upload(results)
    winner, loser, *_ = (row.split(",")[6] for row in results.splitlines()[-9:])
    card = f"course,off,horse,odds\nAyr,1.30,New,2\nAyr,1.30,Newer,2\nBath,4.10,{winner},2\nBath,4.10,{loser},2"
    shown = chat.upload(card)
    assert shown.card.lines[2] == "Bath 4.10: value"
    assert shown.card.lines[3].strip().startswith(f"{winner} at 2.00, EV +")
    assert chat.tap("Bath 4.10").has_button(f"Log bet on {winner}")
    board = chat.say("/board").text
    assert board.index("Bath 4.10: value") < board.index("Ayr 1.30")
    world.wait(days=20)
    assert "none with value" in chat.upload(card)
    assert "needs the horses' latest runs" in chat.tap("Bath 4.10")


def test_a_card_sent_again_moves_its_prices_and_keeps_its_bets(chat):
    card = "race,horse,price,speed\nAyr 2.10,Alpha,3,y\nAyr 2.10,Beta,1.5,\nAyr 2.40,Gamma,2,\nAyr 2.40,Delta,2,"
    chat.say("/factor speed 124 588 728 6425")
    chat.upload(card)
    chat.say("/back 10 3 on=Alpha")
    chat.upload(card.replace(",3,", ",4,"))
    shown = chat.say("/race ayr 14:10")
    assert (column(shown, "price"), column(shown, "factors")) == ([4, 1.5], [["speed"], []])
    assert chat.say("/winner Alpha").data["profit"] == 19.60


def test_prices_that_are_no_book_are_counted_and_not_used(chat):
    rows = "Ayr,Alpha,1,2,1", "Ayr,Beta,2,2,0", "Bath,Gamma,1,9,1", "Bath,Delta,2,9,0"
    card = chat.upload("\n".join(["race,horse,pos,price,speed", *rows]))
    assert "2 races, 1 with prices" in card
    assert "whole book, so not used: 1 race" in card


def test_factors_show_actual_against_expected_winners_and_can_be_narrowed(chat):
    chat.upload(FORM)

    def record(command):
        (found,) = (each for each in chat.say(command).data["factors"] if each["name"] == "fancied last time")
        return found["actual"], found["expected"]

    assert record("/factors")[0] == 2
    at_kempton = record("/factors kempton")
    assert at_kempton == record("/factors 1m") == record("/factors distance=1600") == pytest.approx((1, 0.96), abs=0.01)
    assert "Factors in 2 races" in chat.say("/factors Kempton Park 1m")
    assert "no race like" in chat.say("/factors hurdles")


def test_factors_can_be_narrowed_to_a_type_of_race(chat):
    chat.upload(results := raw_results(1800))
    assert f"Factors in {results.count('Hurdle') // 9} races" in chat.say("/factors type=hurdle")


GERMAN = "Tag;Rennen;Pferd;Platz;Quote;Reiter\n2027-03-01;R1;Alpha;1;1,8;A\n2027-03-01;R1;Beta;2;2,2;B"


def test_unfamiliar_headings_are_asked_about_once(chat):
    assert '"Tag", "Rennen", "Pferd"' in chat.upload(GERMAN)
    for answer in ("Pferd", "Rennen", "Platz", "Tag", "No course", "Quote"):
        chat.tap(answer)
    assert "Imported 1 race, 1 with prices" in chat.say("no distance")
    assert "Imported 1 race, 1 with prices" in chat.upload(GERMAN.replace("03-01", "03-02"))
    assert not chat.world.person("Bob").upload(GERMAN).ok


@pytest.mark.parametrize(
    ("name", "encoding", "code_page"), [("Şişli", "turkish", "cp1254"), ("Łódź", "central", "cp1250")]
)
def test_a_code_page_is_named_with_a_sample_and_another_can_be_chosen(world, chat, name, encoding, code_page):
    content = f"race,horse\nAyr,Müller\nAyr,{name}".encode(code_page)
    misread = name.encode(code_page).decode("cp1252")
    assert f'Western (Windows-1252), which gives "{misread}"' in chat.upload(content)
    world.files["again"] = content
    chat.say("/undo")
    assert f'"{name}"' in chat.say(f"/import encoding={encoding}", file=File("again", len(content)))
    assert column(chat.say("/race Ayr"), "name") == ["Müller", name]
    assert "Unicode" not in chat.upload(f"race,horse\nBath,Müller\nBath,{name}")


def test_a_whole_days_card_is_priced_on_the_board_just_as_race_by_race(chat):
    chat.upload(raw_results(2700, last_day=date(2027, 3, 5)))
    rows = (f"Ayr,{1 + at // 20}.{at // 4 % 5}0,Horse {at},4" for at in reversed(range(80)))
    assert "20 races" in chat.upload("\n".join(["course,off,horse,odds", *rows]))
    races = chat.tap("Today's lines").data["races"]
    assert [race["race"] for race in races[:2]] == ["Ayr 1.00", "Ayr 1.10"]
    assert races[-1] == chat.say("/race Ayr 4.40").data


@pytest.mark.parametrize(("day", "called"), [("2027-03-06", "1 with value"), ("2027-02-27", "none with value")])
def test_an_old_card_is_no_bet(chat, saved, day, called):
    chat.upload(saved(simulate(1000, edge=True)))
    assert called in chat.upload(f"date,race,horse,price,speed\n{day},Ayr,Alpha,2,1\n{day},Ayr,Beta,2,0")

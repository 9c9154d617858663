import csv
import gzip
import io

import pytest

from bot import limits
from bot.store.erasure import OWN_DATA
from bot.store.tables import METADATA

SEASON = (
    "/source club hit=90 false=20",
    "/source parrot copies=club",
    "/source tipster record=7/10",
    '/source "=cmd" hit=60 false=30',
    "/log tipster said=out was=in prior=40",
    "/log club said=in was=in",
    "/news Saka out source=parrot prior=30",
    "/news Saka out source=aggregator via=tipster",
    "/result Saka out",
    "/news Ødegaard out source=club prior=12.5",
    '/news Ødegaard in source="=cmd"',
    "/result Ødegaard in",
)


def exported(chat):
    return {name: gzip.decompress(content) for name, content in chat.say("/export").card.files.items()}


def rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


@pytest.fixture
def veteran(chat):
    for line in SEASON:
        assert chat.say(line).ok, line
    return chat


def forecasts(chat):
    lines = (f'/news Kane out source="{source}" prior=25' for source in ("club", "tipster", "=cmd"))
    return [chat.say(line).data["posterior"] for line in lines]


def test_source_history_imports_to_the_same_record_in_a_new_chat(world, veteran):
    history, newcomer = exported(veteran)["source-history.csv"], world.person("Bob")
    assert newcomer.upload(history).data == {"events": 4, "calls": 6, "repeated": 0}
    assert exported(newcomer)["source-history.csv"] == history
    assert forecasts(newcomer) == pytest.approx(forecasts(veteran), abs=1e-12)


@pytest.mark.parametrize(("limit", "most"), [("ROWS", 3), ("FILE_BYTES", 220)])
def test_a_history_too_long_for_one_file_comes_in_parts_that_import_to_the_same_record(
    world, veteran, monkeypatch, limit, most
):
    monkeypatch.setattr(limits, limit, most)
    parts = {name: content for name, content in exported(veteran).items() if name.startswith("source-history")}
    assert list(parts)[:2] == ["source-history.csv", "source-history-2.csv"]
    newcomer = world.person("Bob")
    imported = [newcomer.upload(part).data for part in parts.values()]
    assert [sum(each[name] for each in imported) for name in ("events", "calls")] == [4, 6]
    assert forecasts(newcomer) == pytest.approx(forecasts(veteran), abs=1e-12)


def test_source_history_adds_nothing_to_the_chat_that_it_came_from(world, veteran):
    history = exported(veteran)["source-history.csv"]
    world.wait(days=3)
    assert veteran.upload(history).data == {"events": 0, "calls": 0, "repeated": 4}


def test_no_name_can_run_as_a_formula(veteran):
    veteran.say("/factor +SUM(A1) 1 2 3 4", '/race "=1+1"; -2+3; Beta', "/lay 10 3 on=-2+3", "/winner -2+3")
    files = exported(veteran)
    cells = {cell for content in files.values() for row in rows(content) for cell in row.values()}
    assert {"'=cmd", "'+SUM(A1)", "'=1+1", "'-2+3"} <= cells
    assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == ["-20.00"]


def test_a_bet_is_exported_with_what_lay_behind_it(demo):
    demo.say("/news striker out source=clubwatch", "/lay 50 2.06", "/lay 10 2.1", "/close 2.26", "/winner draw")
    first, last = rows(exported(demo)["bets.csv"])
    assert (first["stake"], first["sources"], float(first["posterior"])) == ("50.00", "clubwatch", pytest.approx(0.6))
    assert [first["market profit"], last["market profit"]] == ["", "58.80"]


def test_an_export_in_a_group_holds_no_bank_and_no_one_elses_bets(world, chat):
    chat.say("/settings bank=7654")
    ann, bob = world.group(chat, world.person("Bob"))
    ann.say("/match Leeds v Hull price=3", "/back 10 3")
    bob.say("/back 99 3 on=Leeds")
    files = exported(ann)
    assert [row["stake"] for row in rows(files["bets.csv"])] == ["10.00"]
    assert b"7654" not in b"".join(files.values())
    assert b"7654" in exported(chat)["settings.csv"]


def test_nothing_is_erased_unconfirmed(veteran):
    before = exported(veteran)
    veteran.say("/forget")
    veteran.tap("Cancel")
    assert exported(veteran) == before


def test_forgetting_in_private_leaves_no_trace_in_any_chat(world):
    zelda = world.person("Zelda")
    zelda.say("/settings bank=7654", "/source secretive hit=90 false=20", "/race Hidden; A; B", "/back 10 3 on=A")
    zelda.upload("race,horse,won,stealth\nUnseen,A,1,1\nUnseen,B,0,0")
    there, bob = world.group(zelda, world.person("Bob"))
    there.say("/match Leeds v Hull price=3", "/back 43.21 3")
    zelda.say("/forget")
    zelda.tap("Erase")
    dump = "\n".join(world.db.iterdump()).lower()
    assert [
        word for word in ("zelda", "765400", "secretive", "hidden", "stealth", "unseen", "43.21") if word in dump
    ] == []
    assert bob.say("/pending").data["markets"] == []


def test_forgetting_in_a_group_keeps_shared_reports_and_the_private_chat(world, chat):
    chat.say("/match Leeds v Hull price=3", "/back 10 3")
    ann, bob = world.group(chat, world.person("Bob"))
    ann.say("/source club hit=90 false=20", "/news Saka out source=club prior=40 with=50 without=44 price=2.06")
    ann.say("/lay 50 2.06", "/forget")
    ann.tap("Erase")
    card = bob.say("/prior Saka 25")
    assert card.data["posterior"] == pytest.approx(0.6)
    assert "Ann" not in card
    assert "Ann" not in bob.say("/why")
    assert [len(each.say("/bets").data["markets"]) for each in (ann, chat)] == [0, 1]


@pytest.mark.parametrize(
    "lines",
    [
        ["/prior saka 37.3", "/news saka out club", "/result saka out"],
        ["/settings prior=37.3", "/news saka out club", "/result saka out", "/source tipster record=7/10"],
        ["/log club said=out was=out prior=37.3"],
    ],
)
def test_a_forgotten_members_prior_is_in_nobodys_export(club, lines):
    ann, bob, _ = club
    ann.say("/source club hit=90 false=20")
    bob.say(*lines)
    assert b"0.373" in exported(ann)["source-history.csv"]
    bob.say("/forget")
    bob.tap("Erase")
    assert b"0.373" not in b"".join(exported(ann).values())
    assert [row["prior"] for row in rows(exported(ann)["source-history.csv"])] == ["0.25"]


def test_forgetting_covers_every_table_that_names_a_member():
    """A source's rates, a factor's counts and the fact of an action were given to the chat, and stay under no name."""
    with_a_member = {name for name, rows in METADATA.tables.items() if "member_id" in rows.c}
    assert with_a_member - {rows.name for rows in OWN_DATA} == {"action", "profile", "tally"}


def test_forgetting_in_private_leaves_no_row_of_that_chat(world, chat):
    chat.say(*SEASON, "/match Leeds v Hull price=3", *["/back 10 3"] * 120, "/score 1-0", "/forget")
    chat.tap("Erase")
    world.tick()
    assert not [name for name in METADATA.tables if world.db.execute(f'SELECT 1 FROM "{name}"').fetchone()]


def test_squads_and_team_names_are_exported(chat):
    chat.say("/match Arsenal v Spurs price=2.06", "/prior Saka 25 team=Arsenal impact=3", "/back 10 2.06 on=our lot")
    chat.tap("Arsenal")
    files = exported(chat)
    assert rows(files["names.csv"]) == [{"kind": "team", "name": "our lot", "means": "Arsenal"}]
    assert [(row["player"], row["team"]) for row in rows(files["squads.csv"])] == [("Saka", "Arsenal")]

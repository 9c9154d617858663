import pytest

from bot import limits
from bot.errors import Refusal
from bot.language.racecards import Entry, entries, short_names, title_and_runners


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("Alpha", Entry("Alpha", [], None)),
        (
            "O'Brien's Lad (IRE): speed, going? @ 9/2",
            Entry("O'Brien's Lad (IRE)", [("speed", True), ("going", None)], 5.5),
        ),
        ("Alpha @ 4,5: top weight", Entry("Alpha", [("top weight", True)], 4.5)),
        ("7. Catch 22 @evens", Entry("Catch 22", [], 2)),
    ],
)
def test_a_runner_has_a_name_and_perhaps_factors_and_a_price(line, entry):
    assert entries(line) == [entry]


def test_lines_and_semicolons_both_separate_runners():
    title, field = title_and_runners("Ayr 3:15; Alpha\n\nBeta;Gamma;")
    assert (title, [entry.name for entry in entries(field)]) == ("Ayr 3:15", ["Alpha", "Beta", "Gamma"])


def test_a_runner_is_not_taken_for_the_title():
    with pytest.raises(Refusal, match="name comes first"):
        title_and_runners("Alpha @ 4; Beta @ 3")


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ("Alpha; ALPHA.", "listed twice"),
        ("Alpha @ 4 Beta @ 3", "cannot read"),
        ("Alpha @ 1", "cannot read"),
        (": speed", "cannot be empty"),
        ("x" * (limits.NAME_LENGTH + 1), "64 characters"),
        (";".join(f"Horse {number}" for number in range(limits.RUNNERS + 1)), "up to 60 runners"),
    ],
)
def test_a_field_that_cannot_be_read_is_refused(field, cause):
    with pytest.raises(Refusal, match=cause):
        entries(field)


def test_a_country_is_dropped_unless_it_tells_namesakes_apart():
    field = ["Alpha (IRE)", "Beta (FR)", "Beta (GB)"]
    assert list(short_names(field).values()) == ["Alpha", "Beta (FR)", "Beta (GB)"]

from datetime import date

import pytest

from bot.files.imports import read
from tests.files.samples import lines, refusal


def dated(*cells):
    return lines("date;event;source;says;truth", *(f"{cell};e{at};a;out;in" for at, cell in enumerate(cells)))


@pytest.mark.parametrize(
    "cell",
    [
        *("2024-02-01", "2024/2/1", "20240201", "2024-02-01T19:40:00Z", "2024-02-01 19:40", "45323"),
        *("1 Feb 2024", "01-Feb-24", "February 1st, 2024", "Thu 1 February 2024, 7:40 pm"),
    ],
)
def test_a_date_that_speaks_for_itself_is_read(cell):
    assert read(dated(cell)).events[0].day == date(2024, 2, 1)


@pytest.mark.parametrize("cells", [("01/02/2024", "13/02/2024"), ("2/1/24", "2/13/24"), ("1.2.2024", "13.2.2024")])
def test_one_date_settles_the_order_for_its_column(cells):
    assert [event.day for event in read(dated(*cells)).events] == [date(2024, 2, 1), date(2024, 2, 13)]


def test_an_ambiguous_date_is_refused_with_the_fix():
    assert refusal(dated("03/03/2024", "01/02/2024", "2024-02-13")) == (
        'Row 3, column "date", is "01/02/2024". That could be 2 January 2024 or 1 February 2024. '
        "Write the dates year first, as in 2024-02-01."
    )


def test_a_short_year_between_dashes_may_come_first_or_last():
    assert "could be" in refusal(dated("24-02-13"))


def test_a_column_in_two_orders_is_refused():
    assert refusal(dated("13/02/2024", "02/14/2024")).startswith("Row 3")


@pytest.mark.parametrize("cell", ["Feb 2024", "13 Feb", "2024", "31/02/2024", "2024-13-02", "soon", "19:40"])
def test_part_of_a_date_is_never_filled_in(cell):
    assert "not a full date" in refusal(dated(cell))


def test_an_undated_event_stays_after_the_one_above_it():
    events = read(dated("2024-03-01", "", "2024-01-01")).events
    assert [(event.name, event.day) for event in events] == [
        ("e2", date(2024, 1, 1)),
        ("e0", date(2024, 3, 1)),
        ("e1", None),
    ]


def test_a_date_on_the_first_row_covers_the_rest_of_its_event():
    [event] = read(lines("date,event,source,says,truth", "2024-03-01,e,a,out,in", ",e,b,in,in")).events
    assert event.calls == [("a", True), ("b", False)]

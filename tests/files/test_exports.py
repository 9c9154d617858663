import csv
import io
import re
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.files.exports import as_typed, table_in_parts
from bot.files.history_rows import HistoryEvent
from bot.files.imports import read

AWKWARD = st.text(st.sampled_from("=+-@＝'\";,\t\r\n aé1"), max_size=8)


def table(header, rows):
    (whole,) = table_in_parts(header, rows, most_rows=len(rows))
    return whole


def test_numbers_stay_numbers_after_a_byte_order_mark():
    content = table(["a"], [[-3, -2.7, Decimal("-1.50"), 1e-05, None, date(2024, 2, 1), "-3", "'Tis"]])
    assert content == b"\xef\xbb\xbfa\r\n-3,-2.7,-1.50,0.00001,,2024-02-01,'-3,'Tis\r\n"


@given(AWKWARD)
def test_no_text_starts_a_formula_whichever_way_a_spreadsheet_splits_it(text):
    for row in csv.reader(io.StringIO(table([text], [[text]]).decode("utf-8-sig"), newline="")):
        for piece in re.split(r"[;\t\r\n]", row[0]):
            assert not piece.lstrip(' "').startswith(tuple("=+-@＝"))


@given(AWKWARD)
def test_the_guard_comes_off_exactly(text):
    [[heading], [cell]] = csv.reader(io.StringIO(table([text], [[text]]).decode("utf-8-sig"), newline=""))
    assert as_typed(heading) == as_typed(cell) == text


@pytest.mark.parametrize("name", ["=SUM(A1)", "'=x", "-itk-", "+44", "a;=b", 'say "hi", x', "'Tis", "孫興慜"])
def test_exported_history_imports_again(name):
    row = [name, name, "out", "in", 1 / 3, date(2024, 2, 1)]
    content = table(["event", "source", "says", "truth", "prior", "date"], [row])
    assert read(content).events == [HistoryEvent(name, date(2024, 2, 1), 1 / 3, False, [(name, True)])]


def test_a_tiny_prior_imports_again():
    content = table(["event", "source", "says", "truth", "prior"], [["e", "a", "out", "in", 1e-5 / 3]])
    assert read(content).events[0].prior == pytest.approx(1e-5 / 3, rel=1e-12)

"""CSV for spreadsheets, in which no text can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import chain

# Where a spreadsheet may start a cell: one set to semicolons or tabs splits on them even inside our quotes.
_CELL_START = r"(?<![^;\t\r\n])"
# Apostrophes already there count as part of the formula, so that exactly one can be taken off again.
_FORMULA = r"""(?=(?:['"]|[^\S\t\r\n])*[-=+@－＝＋＠])"""
_LIVE = re.compile(_CELL_START + _FORMULA)
_DEFUSED = re.compile(_CELL_START + "'" + _FORMULA)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Numbers stay numbers, None is an empty cell, and anything else is its text."""
    out = io.BytesIO()
    with io.TextIOWrapper(out, "utf-8-sig", newline="", write_through=True) as text:
        csv.writer(text).writerows(map(_cell, row) for row in chain([header], rows))
        return out.getvalue()


def as_typed(cell: str) -> str:
    """A cell's text without the apostrophes that `table` adds."""
    return _DEFUSED.sub("", cell)


def digits(number: float | Decimal) -> str:
    """A number in full, as a person would type it: 0.00001, not 1e-05."""
    if isinstance(number, float):
        number = round(number, 20)  # the most places that a chance may be typed with
    return format(Decimal(str(number)), "f")


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float | Decimal):
        return digits(value)
    return str(value) if isinstance(value, int) else _LIVE.sub("'", str(value))

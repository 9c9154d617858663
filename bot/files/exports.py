"""CSV for spreadsheets, in which no text can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import groupby
from operator import itemgetter

from bot import limits

# Where a spreadsheet may start a cell: one set to semicolons or tabs splits on them even inside our quotes.
_CELL_START = r"(?<![^;\t\r\n])"
# Apostrophes already there count as part of the formula, so that exactly one can be taken off again.
_FORMULA = r"""(?=(?:['"]|[^\S\t\r\n])*[-=+@－＝＋＠])"""
_LIVE = re.compile(_CELL_START + _FORMULA)
_DEFUSED = re.compile(_CELL_START + "'" + _FORMULA)


def table_in_parts(header: Sequence[str], rows: Iterable[Sequence[object]], most_rows: int) -> Iterator[bytes]:
    """As many tables as it takes for each to be small enough to import. Rows that start alike stay together.

    Numbers stay numbers, None is an empty cell, and anything else is its text.
    """
    head = _lines([header]).encode("utf-8-sig")
    part, count = bytearray(head), 0
    for _, alike in groupby(rows, key=itemgetter(0)):
        together = list(alike)
        lines = _lines(together).encode()
        if count and (count + len(together) > most_rows or len(part) + len(lines) > limits.FILE_BYTES):
            yield bytes(part)
            part, count = bytearray(head), 0
        part += lines
        count += len(together)
    if count:
        yield bytes(part)


def _lines(rows: Iterable[Sequence[object]]) -> str:
    out = io.StringIO()
    csv.writer(out).writerows(map(_cell, row) for row in rows)
    return out.getvalue()


def as_typed(cell: str) -> str:
    """A cell's text without the apostrophes that an export adds."""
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

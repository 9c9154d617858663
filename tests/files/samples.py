"""Small files, and ways to save them."""

import io
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import xlsxwriter

from bot.errors import Refusal
from bot.files.imports import read

HISTORY = """\
date,event,source,says,truth,prior
2024-02-13,Saka v Spurs,clubwatch,out,out,0.25
2024-02-13,Saka v Spurs,Müller Insider,in,out,0.25
2024-01-02,Ødegaard v Leeds,clubwatch,in,in,0.125
"""
RACES = """\
date,race,horse,pos,price,speed,top_rated,jockey
2024-02-13,Kempton 7.40,Caterina,1,4.5,1,yes,Doyle
2024-02-13,Kempton 7.40,Alnawiyah,PU,11/2,,no,Moore
"""
CELLS = [
    ["date", "event", "source", "says", "truth", "prior"],
    [date(2024, 2, 13), "Saka v Spurs", "clubwatch", True, 1, 0.25],
    [date(2024, 2, 13), "Saka v Spurs", "Müller Insider", False, 1, 0.25],
    [date(2024, 1, 2), "Ødegaard v Leeds", "clubwatch", False, 0, 0.125],
]


def lines(*rows):
    return "\n".join(rows).encode()


def refusal(content):
    with pytest.raises(Refusal) as raised:
        read(content)
    return str(raised.value)


def xlsx(*sheets, at=(0, 0), finish=lambda book: None):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"default_date_format": "dd/mm/yyyy", "in_memory": True}) as book:
        for rows in sheets:
            sheet = book.add_worksheet()
            for number, row in enumerate(rows, start=at[0]):
                sheet.write_row(number, at[1], row)
        finish(book)
    return out.getvalue()


def repacked(content, change):
    """The workbook with `change` applied to the bytes of each part."""
    out = io.BytesIO()
    with ZipFile(io.BytesIO(content)) as old, ZipFile(out, "w", ZIP_DEFLATED, compresslevel=1) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)))
    return out.getvalue()

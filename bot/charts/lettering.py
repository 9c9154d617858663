"""Users' text on a chart: only what the font draws properly, cut to the room that there is."""

import unicodedata
from functools import cache
from typing import Literal

from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.textpath import text_to_path

FAMILY = "DejaVu Sans"  # ships with Matplotlib, so a chart is the same on every machine

Weight = Literal["normal", "bold"]


def drawable(text: str) -> bool:
    """Not where a glyph is missing, nor where letters have to be joined, stacked or run right to left."""
    return all(
        ord(letter) in _glyphs()
        and unicodedata.category(letter)[0] not in "CM"
        and unicodedata.bidirectional(letter) not in ("R", "AL", "AN")
        for letter in text
    )


def fitted(text: str, inches: float, size: float, weight: Weight = "normal") -> str:
    """The text, less as much of its middle as it takes to fit: names tend to differ at their ends."""
    font = FontProperties(family=FAMILY, size=size, weight=weight)
    shown, keep = text, len(text)
    while (width := text_to_path.get_text_width_height_descent(shown, font, ismath=False)[0] / 72) > inches:
        keep = min(keep - 1, int(keep * inches / width))
        tail = keep // 3
        shown = f"{text[: keep - tail].rstrip()}…{text[len(text) - tail :].lstrip()}"
    return shown


def numbered(number: int, name: str, inches: float, size: float) -> str:
    """The reply lists every name by its number, so one that cannot be drawn can be found there."""
    return fitted(f"{number}  {name if drawable(name) else '(see the list)'}", inches, size)


@cache
def _glyphs() -> set[int]:
    regular, bold = (get_font(findfont(FontProperties(family=FAMILY, weight=w))) for w in ("normal", "bold"))
    return regular.get_charmap().keys() & bold.get_charmap().keys()

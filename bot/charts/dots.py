"""Bayes' rule as 1,000 dots: the matches with this news are set apart, and the answer is their split."""

from math import ceil

import numpy as np
from matplotlib.figure import Figure

from bot.charts.lettering import drawable, fitted
from bot.charts.specs import Dots
from bot.charts.style import BLUE, BODY, GREY, INK, MARGIN, ORANGE, TEXT_WIDTH, TITLE, WIDTH, Page

MATCHES, ACROSS = 1000, 40
PITCH = TEXT_WIDTH / ACROSS
FADED = 0.3


def draw(chart: Dots) -> Figure:
    heard = chart.heard_when_absent + chart.heard_when_playing
    missed = chart.absent - chart.heard_when_absent
    title = chart.title if drawable(chart.title) else "What the news is worth"
    page = Page(fitted(title, TEXT_WIDTH, TITLE, "bold"), height=5.65)
    page.write(MARGIN, 0.6, "1,000 matches like this one, a dot for each", color=GREY)
    answer = f"Out in {chart.heard_when_absent:,} of {heard:,}" if heard else "Under one match"
    news = chart.news if drawable(chart.news) else "this news is heard"
    page.write(MARGIN, 1.05, answer, size=22, weight="bold")
    page.write(MARGIN, 1.4, fitted(f"in which {news}", TEXT_WIDTH, BODY))
    foot = _block(page, 1.72, chart.heard_when_absent, chart.heard_when_playing, alpha=1)
    page.write(MARGIN, foot + 0.35, f"The other {MATCHES - heard:,} no longer count", color=GREY)
    _block(page, foot + 0.62, missed, MATCHES - heard - missed, alpha=FADED)
    return page.figure


def _block(page: Page, top: float, out: int, starts: int, alpha: float) -> float:
    """A key, then a filled dot for each absence and a ring for each start. Returns where it ends."""
    for left, mark, colour, words in (
        (MARGIN, "●", ORANGE, f"{out:,} out"),
        (WIDTH / 2 - 0.5, "○", BLUE, f"{starts:,} starts"),
    ):
        page.write(left, top, mark, color=colour, alpha=alpha)
        page.write(left + 0.2, top, words, color=INK if alpha == 1 else GREY)
    rows = max(1, ceil((out + starts) / ACROSS))
    axes = page.axes(MARGIN, top + 0.15, rows * PITCH, right=MARGIN)
    axes.set(xlim=(-0.5, ACROSS - 0.5), ylim=(rows - 0.5, -0.5))
    axes.set_axis_off()
    down, across = np.divmod(np.arange(out + starts), ACROSS)
    axes.plot(across[:out], down[:out], "o", color=ORANGE, markersize=5.4, alpha=alpha)
    axes.plot(across[out:], down[out:], "o", color=BLUE, markersize=5, mew=1.3, mfc="none", alpha=alpha)
    return top + 0.15 + rows * PITCH

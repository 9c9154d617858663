"""How often forecasts came true, against how likely they were said to be."""

from matplotlib.figure import Figure

from bot.charts.specs import Calibration
from bot.charts.style import BLUE, GREY, RANGE, SMALL, Page


def draw(chart: Calibration) -> Figure:
    page = Page("Do your chances come true?", height=4.9)
    axes = page.square("The chance you gave", "How often it happened", diagonal="perfect")
    forecasts, observed = [group.forecast for group in chart.bins], [group.observed for group in chart.bins]
    lows, highs = [group.low for group in chart.bins], [group.high for group in chart.bins]
    axes.plot(forecasts, observed, "o", color=BLUE, markersize=8, clip_on=False, label="yours, with count")
    axes.vlines(forecasts, lows, highs, label="range", **RANGE)
    for group in chart.bins:
        # At the end of its range that has more room, a count covers no point.
        above = 1 - group.high > group.low
        axes.annotate(
            f"{group.count:,}",
            (group.forecast, group.high if above else group.low),
            xytext=(0, 3 if above else -3),
            textcoords="offset points",
            ha="center",
            va="bottom" if above else "top",
            size=SMALL,
            color=GREY,
        )
    page.legend()
    return page.figure

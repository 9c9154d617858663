"""One look for every chart: a phone's width, large type, and colours that the colour-blind can tell apart."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from bot.charts.lettering import FAMILY

# From Okabe and Ito's palette. Shape or position always says the same as colour.
BLUE, ORANGE = "#0072B2", "#D55E00"
INK, GREY, PALE = "#1A1A1A", "#666666", "#E4E4E4"

# In inches. On a phone 380 pixels wide, a point of type comes to just over a pixel.
WIDTH, MARGIN = 4.5, 0.15
TEXT_WIDTH = WIDTH - 2 * MARGIN
# In points.
TITLE, BODY, SMALL = 15, 12, 10.5

RANGE: dict[str, Any] = {"color": BLUE, "alpha": 0.35, "linewidth": 2}
SETTINGS: dict[str, Any] = {
    "figure.dpi": 240,
    "font.family": FAMILY,
    "font.size": BODY,
    "text.color": INK,
    "text.parse_math": False,
    "axes.edgecolor": GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": PALE,
    "xtick.labelsize": SMALL,
    "ytick.labelsize": SMALL,
    "legend.fontsize": SMALL,
    "legend.frameon": False,
    "legend.borderaxespad": 0,
    "legend.borderpad": 0,
    "legend.columnspacing": 1.2,
    "legend.handlelength": 1.5,
    "legend.handletextpad": 0.5,
}


class Page:
    """A titled figure, on which things are placed in inches from the top left."""

    def __init__(self, title: str, height: float) -> None:
        self.figure = Figure(figsize=(WIDTH, height))
        self.height = height
        self.write(MARGIN, 0.3, title, size=TITLE, weight="bold")

    def write(self, left: float, top: float, text: str, **look: Any) -> None:
        self.figure.text(left / WIDTH, 1 - top / self.height, text, va="center_baseline", **look)

    def axes(self, left: float, top: float, height: float, right: float = 0.3) -> Axes:
        across, bottom = WIDTH - left - right, self.height - top - height
        return self.figure.add_axes((left / WIDTH, bottom / self.height, across / WIDTH, height / self.height))

    def legend(self) -> None:
        """The key to everything that has a label, in a line under the title."""
        self.figure.legend(loc="center left", bbox_to_anchor=(MARGIN / WIDTH, 1 - 0.62 / self.height), ncols=3)

    def square(self, across: str, up: str, diagonal: str) -> Axes:
        """One chance against another, with the line on which they are equal."""
        axes = self.axes(left=0.85, top=0.9, height=3.35)
        axes.set(xlim=(0, 1), ylim=(0, 1), xlabel=across, ylabel=up)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_ticks([0, 0.25, 0.5, 0.75, 1])
            axis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.grid()
        axes.plot([0, 1], [0, 1], "--", color=GREY, label=diagonal)
        return axes

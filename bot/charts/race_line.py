"""Each runner's chance as a bar, and the market's as a diamond on it."""

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from bot.charts.lettering import drawable, fitted, numbered
from bot.charts.specs import RaceLine
from bot.charts.style import BLUE, MARGIN, ORANGE, SMALL, TEXT_WIDTH, TITLE, Page

TOP, NAMES = 1.1, 1.85  # inches above the bars, and beside them


def draw(chart: RaceLine) -> Figure:
    field = len(chart.runners)
    line = 0.32 if field <= 12 else 0.21  # Telegram shrinks a tall picture
    title = chart.title if drawable(chart.title) else "The odds line"
    page = Page(fitted(title, TEXT_WIDTH, TITLE, "bold"), height=TOP + field * line + MARGIN)
    axes = page.axes(MARGIN + NAMES, TOP, field * line)
    chances = [runner.chance for runner in chart.runners]
    market = {at: runner.market for at, runner in enumerate(chart.runners) if runner.market is not None}
    axes.barh(range(field), chances, height=0.62, color=BLUE, label="our chance")
    if market:
        axes.plot(list(market.values()), list(market), "D", color=ORANGE, mec="white", clip_on=False, label="market")
    axes.set(xlim=(0, min(1, 1.08 * max(*chances, *market.values()))), ylim=(field - 0.5, -0.5), yticks=[])
    axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(lambda chance, _: f"{100 * chance:g}%")
    axes.tick_params(bottom=False, labelbottom=False, labeltop=True)
    axes.spines["bottom"].set_visible(False)
    axes.grid(axis="x")
    for at, runner in enumerate(chart.runners):
        name = numbered(at + 1, runner.name, NAMES - 0.1, SMALL)
        page.write(MARGIN, TOP + (at + 0.5) * line, name, size=SMALL)
    page.legend()
    return page.figure

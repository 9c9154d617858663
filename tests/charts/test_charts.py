import io
from itertools import combinations

import pytest
from matplotlib import style
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.image import imread
from pydantic import TypeAdapter

from bot.charts.draw import figure, png
from bot.charts.source_map import BADGE, badges
from bot.charts.specs import (
    Calibration,
    CalibrationBin,
    Chart,
    Dots,
    ProfitCurve,
    RaceLine,
    RunnerPoint,
    SourceMap,
    SourcePoint,
)
from bot.charts.style import SETTINGS

pytestmark = pytest.mark.filterwarnings("error")  # a missing glyph is a warning

NAMES = ["$x$ \\frac{$", "Спорт", "محمد صلاح", "孫興慜", "🔥 leaks", "W" * 64]
LEAK = Dots("Striker", 250, 225, 150, "clubwatch says out")
CHARTS = {
    "dots": LEAK,
    "no dots heard": Dots(NAMES[3], 0, 0, 0, NAMES[2]),
    "all dots heard": Dots(NAMES[5], 1000, 1000, 0, NAMES[5]),
    "sources": SourceMap(tuple(SourcePoint(name, 0.99, 0.01, (0.9, 1), (0, 0.1)) for name in NAMES * 2)),
    "match race": RaceLine(NAMES[0], (RunnerPoint("a", 0.99, None), RunnerPoint("b", 0.01, None))),
    "big field": RaceLine(NAMES[4], tuple(RunnerPoint(name, 1 / 60, 0.02) for name in NAMES * 10)),
    "one void market": ProfitCurve("$", (0,), (0,), (0,), (0,), markets=1),
    "big stakes": ProfitCurve("円", (-1e6, 3e6), (1, 2), (-2e6, -3e6), (2e6, 3e6), markets=9000),
    "calibration": Calibration((CalibrationBin(0.05, 0, 0, 0.4, 3), CalibrationBin(0.6, 1, 0.2, 1, 1))),
}
each_chart = pytest.mark.parametrize("chart", CHARTS.values(), ids=CHARTS)


def drawn(chart):
    with style.context(SETTINGS, after_reset=True):
        return figure(chart)


def words(chart):
    return [text.get_text() for text in drawn(chart).texts]


@each_chart
def test_a_chart_survives_the_outbox(chart):
    adapter = TypeAdapter(Chart)
    assert adapter.validate_json(adapter.dump_json(chart)) == chart


@each_chart
def test_a_chart_is_a_photo_that_telegram_takes(chart, capfd):
    height, width, _ = imread(io.BytesIO(png(chart))).shape
    assert width == 1080
    assert width + height <= 10_000
    assert not capfd.readouterr().err


@each_chart
def test_lettering_stays_on_the_page_and_never_overlaps(chart):
    page = drawn(chart)
    renderer = FigureCanvasAgg(page).get_renderer()
    boxes = [item.get_window_extent(renderer) for item in (*page.texts, *page.legends)]
    assert all(page.bbox.contains(*box.min) and page.bbox.contains(*box.max) for box in boxes)
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))


def test_the_dots_are_the_counts():
    assert [[len(line.get_xdata()) for line in axes.lines] for axes in drawn(LEAK).axes] == [[225, 150], [25, 600]]
    assert "Out in 225 of 375" in words(LEAK)


@pytest.mark.parametrize("name", ["sources", "big field"])
def test_a_name_that_cannot_be_drawn_points_to_the_list(name):
    assert words(CHARTS[name])[1:6] == ["1  $x$ \\frac{$", "2  Спорт", *(f"{n}  (see the list)" for n in (3, 4, 5))]


@pytest.mark.parametrize("point", [0.3 + 0.7j, 1j, 0j])
def test_sources_on_one_spot_each_get_a_number_of_their_own(point):
    spots = badges([point] * 12)
    assert all(abs(one - other) > BADGE for one, other in combinations(spots, 2))
    assert all(0 < spot.real < 1 and 0 < spot.imag < 1 for spot in spots)


def test_a_runner_with_no_price_has_no_market_mark():
    [axes] = drawn(RaceLine("r", (RunnerPoint("a", 0.7, None), RunnerPoint("b", 0.3, 0.4)))).axes
    assert [bar.get_width() for bar in axes.patches] == [0.7, 0.3]
    assert axes.lines[0].get_xydata().tolist() == [[0.4, 1]]


def test_profit_runs_from_nothing_to_the_last_market():
    [axes] = drawn(CHARTS["big stakes"]).axes
    [actual] = (line for line in axes.lines if line.get_label() == "actual")
    assert actual.get_xydata().tolist() == [[0, 0], [4500, -1e6], [9000, 3e6]]

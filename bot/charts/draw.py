"""Turns a chart into a picture. This loads Matplotlib, so only a worker process should import it."""

import io
from typing import assert_never

from matplotlib import style
from matplotlib.figure import Figure

from bot.charts import calibration, dots, profit_curve, race_line, source_map
from bot.charts.specs import Calibration, Chart, Dots, ProfitCurve, RaceLine, SourceMap
from bot.charts.style import SETTINGS


def png(chart: Chart) -> bytes:
    out = io.BytesIO()
    with style.context(SETTINGS, after_reset=True):
        figure(chart).savefig(out, format="png", pil_kwargs={"compress_level": 3})
    return out.getvalue()


def figure(chart: Chart) -> Figure:
    match chart:
        case Dots():
            return dots.draw(chart)
        case SourceMap():
            return source_map.draw(chart)
        case RaceLine():
            return race_line.draw(chart)
        case ProfitCurve():
            return profit_curve.draw(chart)
        case Calibration():
            return calibration.draw(chart)
        case _:
            assert_never(chart)

"""Racing factors."""

from bot.cards.card import UNDO, Card, Example, Heading, Style, card, paragraphs
from bot.commands.factors import Factors
from bot.language import figures
from bot.store.racing import Factor
from core.racing.factors import Verdict

_VERDICTS = {Verdict.USABLE: "worth using", Verdict.WEAK: "too weak to use", Verdict.THIN: "too thinly sampled to use"}


def _ratio(value: float) -> str:
    return figures.ratio(value, 4 if value >= 1 else 3)


def _ratios(factor: Factor) -> str:
    return f"With {_ratio(factor.counts.with_ratio)}, without {_ratio(factor.counts.without_ratio)}"


def _data(factor: Factor) -> dict[str, object]:
    counts = factor.counts
    return {"name": factor.name, "with": counts.with_ratio, "without": counts.without_ratio, "verdict": counts.verdict}


@card.register
def _factor(factor: Factor, style: Style) -> Card:
    counts = factor.counts
    lines = [f"{factor.name}: {_VERDICTS[counts.verdict]}"]
    for name, value, (low, high), won, lost in (
        ("With", counts.with_ratio, counts.with_range, counts.with_won, counts.with_lost),
        ("Without", counts.without_ratio, counts.without_range, counts.without_won, counts.without_lost),
    ):
        lines.append(f"{name} it: LR {_ratio(value)} ({figures.ratio(low)} to {figures.ratio(high)})")
        lines.append(f"    {won:,} won of {won + lost:,}")
    lines.append("Ranges are 95%." + (" A count is zero, so the ratios are smoothed." if counts.smoothed else ""))
    return Card(lines, [[UNDO]], _data(factor))


@card.register
def _factors(result: Factors, style: Style) -> Card:
    if not result.strongest_first:
        hint = ["Add one from its counts, or /import past results.", Example("/factor speed 124 588 728 6425")]
        return Card(["No factors yet.", *hint], data={"factors": []})
    lines = [
        line
        for factor in result.strongest_first
        for line in (Heading(f"{factor.name}: {_VERDICTS[factor.counts.verdict]}"), _ratios(factor))
    ]
    note = ["Races are priced by the model of your imported results, which allows for overlap."] if result.model else []
    return Card(paragraphs(lines, note), data={"factors": list(map(_data, result.strongest_first))})

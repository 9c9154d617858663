"""A group's figures worked out again from the formulae, with none of the product's code."""

from dataclasses import dataclass, field
from itertools import product
from math import prod
from statistics import median

STAKE, KEPT = 10, 0.98
# In hundredths: every price in these tests is under 4.
LADDER = [tick / 100 for tick in (*range(101, 200), *range(200, 300, 2), *range(300, 401, 5))]


def odds(chance):
    return chance / (1 - chance)


def chance_of(ratio):
    return ratio / (1 + ratio)


def money(pounds):
    sign = "" if abs(pounds) < 0.005 else "-" if pounds < 0 else "+"
    return f"{sign}£{abs(pounds):.2f}"


@dataclass
class Doubt:
    player: str
    priors: dict = field(default_factory=dict)  # By member. The first set the doubt up.
    effects: dict = field(default_factory=dict)  # By member: when it was given, with him and without.
    ratios: dict = field(default_factory=dict)  # By source.
    was_out: bool | None = None

    def prior(self, member):
        return self.priors.get(member, next(iter(self.priors.values())))

    def effect(self, member):
        return self.effects.get(member, next(iter(self.effects.values())))

    def forecast(self, member):
        return chance_of(odds(self.prior(member)) * prod(self.ratios.values()))

    def chance(self, member):
        return self.forecast(member) if self.was_out is None else float(self.was_out)

    def line(self, member):
        return f"{self.player} out: {self.chance(member):.1%}"

    def views(self):
        each = {member: self.forecast(member) for member in self.priors}
        spread = f"Median {median(each.values()):.1%}, range {min(each.values()):.1%} to {max(each.values()):.1%}"
        return [spread, *(f"{member} {chance:.1%}" for member, chance in each.items())] if len(each) > 1 else []


@dataclass
class Match:
    side: str
    price: float
    doubts: list = field(default_factory=list)

    def win(self, member, given=None):
        """Summed over every line-up. `given` fixes a player's chance of being out."""
        _, full, _ = max(doubt.effect(member) for doubt in self.doubts)
        chances = [(given or {}).get(doubt.player, doubt.chance(member)) for doubt in self.doubts]
        costs = [odds(without) / odds(with_him) for _, with_him, without in (d.effect(member) for d in self.doubts)]
        return sum(
            prod(chance if out else 1 - chance for chance, out in zip(chances, lineup, strict=True))
            * chance_of(odds(full) * prod(cost for cost, out in zip(costs, lineup, strict=True) if out))
            for lineup in product((False, True), repeat=len(self.doubts))
        )

    def implied(self, member, doubt):
        playing, absent = (self.win(member, {doubt.player: out}) for out in (0, 1))
        return (playing - 1 / self.price) / (playing - absent)

    def worth(self, member):
        return Worth(self.side, self.win(member), self.price)


@dataclass
class Worth:
    side: str
    win: float
    price: float

    def lay(self, price):
        return STAKE * ((1 - self.win) * KEPT - self.win * (price - 1))

    def back(self, price):
        return STAKE * (self.win * (price - 1) * KEPT - (1 - self.win))

    @property
    def fair(self):
        return f"{self.side} {self.win:.1%}, fair price {1 / self.win:.3f}"

    @property
    def evs(self):
        return {
            side: f"{side} £{STAKE:.2f} at {self.price:.2f}: EV {money(ev(self.price))}"
            for side, ev in (("Lay", self.lay), ("Back", self.back))
        }

    @property
    def limits(self):
        return {
            "Lay": f"laying up to {max(tick for tick in LADDER if self.lay(tick) > 0):.2f}",
            "Back": f"backing from {min(tick for tick in LADDER if self.back(tick) > 0):.2f}",
        }

    @property
    def bet(self):
        return "Lay" if self.lay(self.price) > 0 else "Back" if self.back(self.price) > 0 else None

    @property
    def verdict(self):
        return [self.fair, self.evs[self.bet], f"Worth {self.limits[self.bet]}"] if self.bet else [self.fair, "No bet"]

    @property
    def liability(self):
        return f"Liability £{STAKE * (self.price - 1):.2f}, 2% commission"

    @property
    def quarter_kelly(self):
        if self.bet == "Back":
            return f"{(self.win - (1 - self.win) / ((self.price - 1) * KEPT)) / 4:.2%}"
        liability = (1 - self.win - self.win * (self.price - 1) / KEPT) / 4
        return f"{liability / (self.price - 1):.2%} {liability:.2%}"

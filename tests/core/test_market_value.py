import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.market.ladder import LADDER, tick_above, tick_below
from core.market.value import (
    Side,
    back_break_even,
    back_value,
    fair_price,
    lay_break_even,
    lay_value,
    liability,
    limit_price,
)

chances = st.floats(0.0005, 0.9995)
commissions = st.floats(0, 0.2)


@pytest.mark.parametrize(
    ("absent", "fair", "lay", "back"),
    [(0.25, 2.062, -0.47, -0.56), (0.6, 2.155, 1.67, -2.70), (12 / 13, 2.249, 3.65, -4.68), (0.04, 2.010, -1.76, 0.73)],
)
def test_value_of_fifty_pounds_as_a_striker_is_doubted(absent, fair, lay, back):
    chance = (1 - absent) * 0.5 + absent * 0.44
    assert fair_price(chance) == pytest.approx(fair, abs=5e-4)
    assert 50 * lay_value(chance, 2.06, 0.02) == pytest.approx(lay, abs=5e-3)
    assert 50 * back_value(chance, 2.06, 0.02) == pytest.approx(back, abs=5e-3)


def test_liability_is_the_backers_winnings():
    assert liability(50, 2.06) == pytest.approx(53)


def test_no_chance_has_no_price():
    with pytest.raises(ValueError, match="no fair price"):
        fair_price(0)


@given(chances, commissions)
def test_there_is_no_value_at_break_even(chance, commission):
    assert back_value(chance, back_break_even(chance, commission), commission) == pytest.approx(0, abs=1e-9)
    assert lay_value(chance, lay_break_even(chance, commission), commission) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    ("chance", "commission", "lay", "back"),
    [
        (0.464, 0.02, 2.12, 2.18),
        (0.5, 0, 1.99, 2.02),
        (0.4, 0, 2.48, 2.52),
        (0.995, 0.02, None, 1.01),
        (0.0005, 0.02, 1000, None),
    ],
)
def test_limits_round_to_the_safe_side(chance, commission, lay, back):
    assert limit_price(Side.LAY, chance, commission) == lay
    assert limit_price(Side.BACK, chance, commission) == back


@given(chances, commissions)
def test_the_limit_is_the_worst_tick_with_value(chance, commission):
    backs = [price for price in LADDER if back_value(chance, price, commission) > 1e-12]
    lays = [price for price in LADDER if lay_value(chance, price, commission) > 1e-12]
    assert limit_price(Side.BACK, chance, commission) == min(backs, default=None)
    assert limit_price(Side.LAY, chance, commission) == max(lays, default=None)


def test_the_ladder_has_350_exact_ticks():
    assert (len(LADDER), LADDER[0], LADDER[-1]) == (350, 1.01, 1000)
    assert all(price == round(price, 2) for price in LADDER)


@pytest.mark.parametrize(
    ("below", "price", "above"),
    [
        (None, 1.01, 1.02),
        (1.99, 2, 2.02),
        (2.14, 2.155, 2.16),
        (2.98, 3, 3.05),
        (3.95, 4, 4.1),
        (5.9, 6, 6.2),
        (9.8, 10, 10.5),
        (19.5, 20, 21),
        (29, 30, 32),
        (48, 50, 55),
        (95, 100, 110),
        (990, 1000, None),
        (1000, 1500, None),
    ],
)
def test_neighbouring_ticks(below, price, above):
    assert (tick_below(price), tick_above(price)) == (below, above)

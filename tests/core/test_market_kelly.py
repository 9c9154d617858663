from math import inf, log

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.market.kelly import Outcome, kelly, kelly_with_position
from core.market.value import Side

bets = {
    "side": st.sampled_from(Side),
    "chance": st.floats(0.01, 0.99),
    "price": st.floats(1.01, 100),
    "commission": st.floats(0, 0.2),
}
fractions = st.floats(0.05, 1)


def flat(chance):
    return [Outcome(chance, 0, True), Outcome(1 - chance, 0, False)]


def after(outcomes, side, stake, price):
    backed = stake if side is Side.BACK else -stake
    return [Outcome(p, profit + backed * (price * wins - 1), wins) for p, profit, wins in outcomes]


def growth(outcomes, commission):
    banks = [(chance, 1 + profit - commission * max(profit, 0)) for chance, profit, _ in outcomes]
    return sum(chance * log(bank) if bank > 0 else -inf for chance, bank in banks)


def assert_best(stake, outcomes, side, price, commission):
    rivals = [0, stake / 2, stake * 0.99, stake * 1.01, stake * 2, stake + 1e-4, stake + 0.05]
    best = max(growth(after(outcomes, side, rival, price), commission) for rival in rivals)
    assert growth(after(outcomes, side, stake, price), commission) >= best - 1e-9


# From penaltyblog 1.13.1 without commission, and SciPy 1.17.1 maximising log wealth with it.
@pytest.mark.parametrize(
    ("bet", "stake", "risked"),
    [
        ((Side.BACK, 0.5, 2.1, 0), 0.04545455, 0.04545455),
        ((Side.BACK, 0.4, 3.0, 0, 0.25), 0.025, 0.025),
        ((Side.BACK, 0.464, 2.06, 0), 0, 0),
        ((Side.BACK, 0.95, 1.2, 0), 0.7, 0.7),
        ((Side.BACK, 0.5, 2.1, 0.05), 0.02153110, 0.02153110),
        ((Side.LAY, 0.5, 1.9, 0.05), 0.02923977, 0.02631579),
        ((Side.LAY, 0.464, 2.06, 0.02), 0.03219099, 0.03412245),
    ],
)
def test_stakes_agree_with_other_libraries(bet, stake, risked):
    assert kelly(*bet) == pytest.approx((stake, risked), abs=1e-8)


@pytest.mark.parametrize("side", Side)
def test_a_fair_price_gets_exactly_nothing(side):
    assert kelly(side, 0.4, 2.5, 0) == kelly_with_position(side, flat(0.4), 2.5, 0) == (0, 0)


@given(**bets)
def test_the_stake_maximises_log_growth(side, chance, price, commission):
    assert_best(kelly(side, chance, price, commission).stake, flat(chance), side, price, commission)


@given(**bets, profits=st.tuples(*[st.floats(-0.5, 0.5)] * 3))
def test_the_stake_maximises_log_growth_with_a_position(side, chance, price, commission, profits):
    chances = (chance, 0.3 * (1 - chance), 0.7 * (1 - chance))
    outcomes = list(map(Outcome, chances, profits, (True, False, False)))
    assert_best(kelly_with_position(side, outcomes, price, commission).stake, outcomes, side, price, commission)


@given(**bets, fraction=fractions)
def test_an_empty_position_gives_the_closed_form(side, chance, price, commission, fraction):
    searched = kelly_with_position(side, flat(chance), price, commission, fraction)
    assert searched == pytest.approx(kelly(side, chance, price, commission, fraction), abs=1e-8)


@given(**bets, fraction=fractions, taken=st.sampled_from([0.4, 1, 3, 100]))
def test_only_the_rest_of_the_advice_is_given_again(side, chance, price, commission, fraction, taken):
    advised = kelly(side, chance, price, commission, fraction).stake
    position = after(flat(chance), side, taken * advised, price)
    more = kelly_with_position(side, position, price, commission, fraction).stake
    assert more == pytest.approx(max(0, 1 - taken) * advised, abs=1e-8)


def test_a_position_beyond_the_fractional_bank_can_still_be_hedged():
    position = after(flat(0.5), Side.LAY, 0.4, 2)
    assert kelly_with_position(Side.BACK, position, 2, 0, 0.25).stake == pytest.approx(0.4)


def test_nothing_is_staked_where_no_stake_saves_the_bank():
    position = [Outcome(0.5, -3, True), Outcome(0.5, 0, False)]
    assert kelly_with_position(Side.BACK, position, 2.1, 0.02) == (0, 0)

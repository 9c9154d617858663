import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from core.market.ladder import LADDER
from core.market.margins import Method, power_exponent, remove_margin

FOOTBALL = [2.06, 3.6, 3.9]
SHORT = [2.1, 3.7, 4.2]
TWO_WAY = [1.25, 4.0]
HANDICAP = [4.5, 6, 8, 9, 11, 13, 15, 17, 21, 21, 26, 26, 34, 34, 41, 51, 67, 81, 101, 151]


# The expected figures in this file are from penaltyblog 1.13.1.
@pytest.mark.parametrize(
    ("prices", "method", "expected"),
    [
        (FOOTBALL, Method.MULTIPLICATIVE, {0: 0.476093591, 1: 0.272431333, 2: 0.251475076}),
        (FOOTBALL, Method.POWER, {0: 0.478890228, 1: 0.271172674, 2: 0.249937097}),
        (FOOTBALL, Method.SHIN, {0: 0.478186863, 1: 0.271537505, 2: 0.250275633}),
        (FOOTBALL, Method.ODDS_RATIO, {0: 0.477758982, 1: 0.271650371, 2: 0.250590647}),
        (TWO_WAY, Method.MULTIPLICATIVE, {0: 0.761904762, 1: 0.238095238}),
        (TWO_WAY, Method.POWER, {0: 0.782352132, 1: 0.217647868}),
        (TWO_WAY, Method.SHIN, {0: 0.775, 1: 0.225}),
        (TWO_WAY, Method.ODDS_RATIO, {0: 0.775990762, 1: 0.224009238}),
        (HANDICAP, Method.MULTIPLICATIVE, {0: 0.179631618, 9: 0.038492489, 19: 0.00535326}),
        (HANDICAP, Method.POWER, {0: 0.194572363, 9: 0.036389219, 19: 0.004251352}),
        (HANDICAP, Method.SHIN, {0: 0.194400565, 9: 0.03677012, 19: 0.002244785}),
        (HANDICAP, Method.ODDS_RATIO, {0: 0.183991421, 9: 0.037960658, 19: 0.005233603}),
        (SHORT, Method.POWER, {0: 0.481378172, 1: 0.275483942, 2: 0.243137886}),
    ],
)
def test_fair_chances_agree_with_penaltyblog(prices, method, expected):
    chances = remove_margin(prices, method).chances
    assert {runner: chances[runner] for runner in expected} == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize(
    ("prices", "margin", "exponent"),
    [
        (FOOTBALL, 0.019624927, 1.018787576),
        (TWO_WAY, 0.05, 1.099966104),
        (HANDICAP, 0.237099711, 1.088342358),
        (SHORT, -0.015444015, 0.985396009),
    ],
)
def test_margin_and_power_exponent(prices, margin, exponent):
    assert remove_margin(prices).margin == pytest.approx(margin, abs=1e-8)
    assert power_exponent(prices) == pytest.approx(exponent, abs=1e-8)


@pytest.mark.parametrize("method", Method)
@given(prices=st.lists(st.sampled_from(LADDER), min_size=2, max_size=60), places=st.integers(1, 5))
def test_chances_add_up_and_keep_their_order(method, prices, places):
    assume(places < len(prices))
    assume(method != Method.SHIN or sum(1 / price for price in prices) >= places)
    chances = remove_margin(sorted(prices), method, places).chances
    assert sum(chances) == pytest.approx(places, abs=1e-9)
    assert all(0 <= chance <= 1 for chance in chances)
    assert chances == pytest.approx(sorted(chances, reverse=True))


@pytest.mark.parametrize("method", Method)
def test_a_fair_book_is_left_alone(method):
    assert remove_margin([2, 3, 6], method).chances == pytest.approx([1 / 2, 1 / 3, 1 / 6])


def test_a_place_book_is_measured_against_its_places():
    book = remove_margin([1.4, 1.8, 2.1, 2.7, 3.2, 3.8, 5, 8], Method.MULTIPLICATIVE, places=3)
    assert book.chances[0] == pytest.approx(0.710, abs=5e-4)
    assert book.margin == pytest.approx(0.0057, abs=5e-5)


def test_a_short_place_book_stops_at_certainty():
    assert remove_margin([10, 1.05, 10], Method.MULTIPLICATIVE, places=2).chances == [0.5, 1, 0.5]


def test_shin_has_no_answer_under_100_percent():
    with pytest.raises(ValueError, match=r"under 100%.*98\.46%"):
        remove_margin(SHORT, Method.SHIN)


@pytest.mark.parametrize(
    ("prices", "places"),
    [([], 1), ([2], 1), ([2, 2], 2), ([2, 2], 0), ([2, 1], 1), ([2, 0], 1), ([2, float("nan")], 1)],
)
def test_what_is_not_a_book_is_refused(prices, places):
    with pytest.raises(ValueError, match="price"):
        remove_margin(prices, places=places)

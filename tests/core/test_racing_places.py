from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.racing.line import normalised
from core.racing.places import each_way_terms, place_chances


@pytest.mark.parametrize(
    ("runners", "handicap", "places", "fraction"),
    [
        (4, True, 1, "1"),
        (5, False, 2, "1/4"),
        (7, True, 2, "1/4"),
        (8, False, 3, "1/5"),
        (11, True, 3, "1/5"),
        (12, True, 3, "1/4"),
        (15, True, 3, "1/4"),
        (16, True, 4, "1/4"),
        (40, False, 3, "1/5"),
    ],
)
def test_each_way_terms(runners, handicap, places, fraction):
    assert each_way_terms(runners, handicap) == (places, Fraction(fraction))


@pytest.mark.parametrize("places", [1, 2, 3, 4])
def test_place_chances_equal_the_sum_over_every_finishing_order(places):
    chances = [0.4, 0.25, 0.15, 0.1, 0.06, 0.04]
    expected = [0] * 6
    for order in permutations(range(6), places):
        likelihood, running = 1, set(range(6))
        for runner, exponent in zip(order, (1, 0.81, 0.65, 0.65), strict=False):
            likelihood *= chances[runner] ** exponent / sum(chances[other] ** exponent for other in running)
            running.remove(runner)
        for runner in order:
            expected[runner] += likelihood
    assert place_chances(chances, places) == pytest.approx(expected)


@given(st.lists(st.floats(-40, 40), min_size=4, max_size=20), st.integers(1, 4))
def test_place_chances_add_up_to_the_places(ratings, places):
    chances = normalised(ratings)
    placed = place_chances(chances, places)
    assert sum(placed) == pytest.approx(places, abs=1e-6)
    assert all(win - 1e-6 <= place <= 1 for win, place in zip(chances, placed, strict=True))


def test_the_largest_field():
    assert place_chances([1 / 60] * 60, 4) == pytest.approx([4 / 60] * 60)


@pytest.mark.parametrize(("runners", "places"), [(2, 3), (8, 0), (20, 5)])
def test_places_that_cannot_be_priced_are_refused(runners, places):
    with pytest.raises(ValueError, match="places"):
        place_chances([1 / runners] * runners, places)

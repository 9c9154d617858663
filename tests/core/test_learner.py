"""What holds of the learner after any history at all."""

from math import exp, isfinite, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.news.bayes import Rates, posterior
from core.news.learner import Call, Claim, learn, overlap, standing, weigh

NAMES = "abcd"

chances = st.floats(1e-6, 1 - 1e-6) | st.sampled_from([1e-6, 0.25, 0.5, 1 - 1e-6])
claims = st.builds(lambda a, b, p: Claim(min(a, b), b, p), st.integers(0, 50), st.integers(1, 50), chances)
profiles = st.fixed_dictionaries(dict.fromkeys(NAMES, st.builds(Rates, chances, chances) | claims))
words = st.dictionaries(st.sampled_from(NAMES), st.booleans(), min_size=1)
histories = st.lists(st.tuples(words, chances, st.booleans(), st.sampled_from([1, 1, 10])), max_size=8)


def calls_of(said, stated):
    return [Call(source, stated[source], says_out) for source, says_out in said.items()]


def remember(history, stated):
    memory = {}
    for said, prior, was_out, times in history:
        for _ in range(times):
            memory |= learn(calls_of(said, stated), prior, was_out, memory)
    return memory


@given(profiles, words, chances)
def test_with_no_history_it_is_plain_bayes(stated, said, prior):
    calls = calls_of(said, stated)
    ratios = [call.stated.ratio(call.says_out) for call in calls]
    evidence = weigh(calls, {})
    assert evidence.posterior(prior) == pytest.approx(posterior(prior, *ratios), rel=1e-12)
    assert [(w.stated_ratio, w.own_ratio, w.ratio, w.overlaps) for w in evidence.weights] == [
        (ratio, ratio, ratio, ()) for ratio in ratios
    ]


@given(profiles, histories, chances, st.booleans(), st.booleans())
def test_a_lone_call_moves_towards_the_outcome_and_moves_nothing_else(stated, history, prior, says_out, was_out):
    memory = remember(history, stated)
    call, opposite = Call("a", stated["a"], says_out), Call("a", stated["a"], not says_out)
    changes = learn([call], prior, was_out, memory)
    before, after = weigh([call], memory).log_ratio, weigh([call], memory | changes).log_ratio
    assert after >= before if was_out else after <= before
    assert weigh([opposite], memory | changes) == weigh([opposite], memory)
    assert list(changes) == [("a", "a")]


@given(profiles, histories, words, chances)
def test_the_effective_ratios_are_the_whole_update(stated, history, said, prior):
    calls = calls_of(said, stated)
    evidence = weigh(calls, remember(history, stated))
    assert [weight.call for weight in evidence.weights] == calls
    assert prod(weight.ratio for weight in evidence.weights) == pytest.approx(exp(evidence.log_ratio), rel=1e-12, abs=0)
    low, high = evidence.range(prior)
    assert 0 <= low <= evidence.posterior(prior) <= high <= 1


@given(profiles, histories, words)
def test_a_discount_only_moves_a_ratio_towards_one_and_names_its_cause(stated, history, said):
    for weight in weigh(calls_of(said, stated), remember(history, stated)).weights:
        assert min(1, weight.own_ratio) <= weight.ratio <= max(1, weight.own_ratio)
        assert set(weight.overlaps) <= said.keys() - {weight.call.source}
        assert weight.overlaps or weight.ratio == weight.own_ratio


@given(profiles, histories, words, chances, st.booleans())
def test_learning_needs_only_the_callers_rows_in_any_order(stated, history, said, prior, was_out):
    memory, calls = remember(history, stated), calls_of(said, stated)
    loaded = {key: row for key, row in memory.items() if set(key) <= {"", *said}}
    changes = learn(calls, prior, was_out, memory)
    assert learn(calls[::-1], prior, was_out, loaded) == changes
    assert weigh(calls, loaded) == weigh(calls, memory)
    assert memory == remember(history, stated)
    assert all(a <= b and {a, b} <= {"", *said} for a, b in changes)
    assert all(isfinite(number) for row in changes.values() for number in row)


@given(profiles, histories)
def test_a_standing_agrees_with_what_a_lone_call_gets(stated, history):
    memory = remember(history, stated)
    now = standing("a", stated["a"], memory)
    assert now.out_ratio == weigh([Call("a", stated["a"], True)], memory).weights[0].ratio
    assert now.in_ratio == weigh([Call("a", stated["a"], False)], memory).weights[0].ratio
    assert 0 < now.out_range[0] < now.out_ratio < now.out_range[1]
    if now.rates:
        assert now.rates.ratio(True) == pytest.approx(now.out_ratio)
        assert now.hit_range[0] <= now.rates.hit <= now.hit_range[1]
        assert now.false_range[0] <= now.rates.false_alarm <= now.false_range[1]
    else:
        assert now.hit_range is now.false_range is None
    assert 0 <= overlap("a", "b", memory) == overlap("b", "a", memory) < 1


def test_no_calls_leave_the_prior_and_teach_nothing():
    evidence = weigh([], {})
    assert (evidence.posterior(0.25), *evidence.range(0.25)) == pytest.approx((0.25, 0.25, 0.25))
    assert learn([], 0.25, True, {}) == {}


def test_a_hundred_extreme_calls_proved_wrong_do_not_overflow():
    calls = [Call(f"s{number}", Rates(1 - 1e-6, 1e-6), True) for number in range(100)]
    before, after = weigh(calls, {}), weigh(calls, learn(calls, 1 - 1e-6, False, {}))
    assert before.posterior(1e-6) == 1
    assert 0 < after.log_ratio < before.log_ratio / 10


@pytest.mark.parametrize(
    ("claim", "chance"), [(Claim(7, 10, 0.25), 0.7), (Claim(10, 10, 0.25), 10.25 / 11), (Claim(0, 1, 0.12), 0.06)]
)
def test_a_claimed_record_is_the_chance_at_its_own_prior(claim, chance):
    assert weigh([Call("a", claim, True)], {}).posterior(claim.prior) == pytest.approx(chance)


def test_a_claimed_record_says_nothing_of_in_calls_or_rates():
    claim = Claim(7, 10, 0.25)
    (weight,) = weigh([Call("a", claim, False)], {}).weights
    assert (weight.ratio, weight.is_noise) == (1, True)
    now = standing("a", claim, {})
    assert (now.rates, now.one_sided, now.is_noise) == (None, True, False)


def test_a_longer_claimed_record_is_surer():
    short, long = (standing("a", Claim(7 * n, 10 * n, 0.25), {}).out_range for n in (1, 10))
    assert short[0] < long[0] < 7 < long[1] < short[1]


@pytest.mark.parametrize("claim", [(11, 10, 0.25), (-1, 10, 0.25), (0, 0, 0.25), (7, 10, 1.0)])
def test_an_impossible_record_is_refused(claim):
    with pytest.raises(ValueError, match=r"record|chance"):
        Claim(*claim)

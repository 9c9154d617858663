"""Removing the margin, against penaltyblog: `python -m tests.benchmarks.margins`."""

import sys
from functools import partial
from math import isclose
from timeit import timeit

from penaltyblog.implied import calculate_implied

from core.market.margins import Method, remove_margin

BOOKS = ([2.06, 3.6, 3.9], [4.5, 6, 8, 9, 11, 13, 15, 17, 21, 21, 26, 26, 34, 34, 41, 51, 67, 81, 101, 151])
TARGET = 2
CALLS, ROUNDS = 200, 15


def speed_up(prices, method):
    ours = partial(remove_margin, prices, method)
    theirs = partial(calculate_implied, prices, method=method.replace("-", "_"))
    pairs = zip(ours().chances, theirs().probabilities, strict=True)
    if not all(isclose(own, other, abs_tol=1e-8) for own, other in pairs):
        sys.exit(f"the chances differ for {method} on {prices}")
    rounds = [(timeit(ours, number=CALLS), timeit(theirs, number=CALLS)) for _ in range(ROUNDS)]
    own, other = map(min, zip(*rounds, strict=True))
    print(f"{len(prices):2} runners, {method:14} {own / CALLS * 1e6:5.1f} µs, {other / own:4.1f}x as fast")
    return other / own


if __name__ == "__main__":
    ratios = [speed_up(prices, method) for prices in BOOKS for method in Method]
    sys.exit(min(ratios) < TARGET)

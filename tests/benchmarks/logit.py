"""One conditional logit, with its standard errors, against xlogit: `python -m tests.benchmarks.logit`."""

import sys
from timeit import timeit

import numpy as np
from xlogit import MultinomialLogit

from core.racing.logit import Races, conditional_logit
from tests.support.races import columns, simulate

RACES, FACTORS = 5000, 14
TARGET = 5
ROUNDS = 5
# The ridge pulls each weight in by about a thousandth of itself; a standard error here is about 0.03.
TOLERANCE = 0.002


def main():
    data = columns(simulate(RACES, factors=FACTORS))
    sizes, marks, won = np.array(data["field_sizes"]), np.array(data["marks"], float), np.array(data["won"])

    # xlogit needs every race to have the same stalls, with the empty ones marked as unavailable.
    running = (np.arange(sizes.max()) < sizes[:, None]).ravel()
    padded_marks, padded_won = np.zeros((len(running), FACTORS)), np.zeros(len(running))
    padded_marks[running], padded_won[running] = marks, won
    ids, stalls = np.divmod(np.arange(len(running)), sizes.max())

    def ours():
        return conditional_logit(Races(sizes, marks.T.copy(), won)).weights

    def theirs():
        model = MultinomialLogit()
        model.fit(padded_marks, padded_won, data["factors"], stalls, ids, avail=running, verbose=0)
        return model.coeff_

    gap = np.abs(ours() - theirs()).max()
    rounds = [(timeit(ours, number=1), timeit(theirs, number=1)) for _ in range(ROUNDS)]
    own, other = map(min, zip(*rounds, strict=True))
    print(f"{RACES} races, {FACTORS} factors: {own:.3f} s against {other:.3f} s, {other / own:.1f}x as fast")
    print(f"largest difference in a coefficient: {gap:.5f}")
    return bool(other / own < TARGET or gap > TOLERANCE)


if __name__ == "__main__":
    sys.exit(main())

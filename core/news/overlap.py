"""How far sources repeat one another, and the share of each call that is therefore new."""

from collections.abc import Sequence
from itertools import combinations
from math import comb, exp, log1p
from operator import mul

from core.news.record import Key, Memory, recall

NOTABLE_OVERLAP = 0.4  # First passed by three mistakes made together and none apart.

POOL: Key = ("", "")
POOLED_OVERLAPS = (0.0, 0.25, 0.5, 1.0)  # The candidates, closer together where the discount is steepest.
POOL_PAIRS = 10  # Pairs of calls scored, at which the pooled overlap is half believed.
POOL_MISTAKES = 10  # Mistakes by each of a pair, at which its own record has half displaced the pool.

_EMPTY_PAIR = (0.0,)  # Mistakes made together.
_EMPTY_POOL = (0.0,) * (1 + len(POOLED_OVERLAPS))  # Pairs scored, then each candidate's log loss.


def overlap(a: str, b: str, memory: Memory) -> float:
    """From 0 to 1, how far these two sources err together."""
    return _shown_overlap(a, b, min(recall(a, memory).mistakes, recall(b, memory).mistakes), memory)


def _shown_overlap(a: str, b: str, fewer_mistakes: float, memory: Memory) -> float:
    (together,) = memory.get((a, b) if a < b else (b, a), _EMPTY_PAIR)
    # Of the shorter list of mistakes, as a copier may repeat only some posts. The 1 forgives a coincidence.
    shared = together / (fewer_mistakes + 1)
    # Even a coin would share half of them.
    return max(0.0, 2 * shared - 1)


def pooled_overlap(memory: Memory) -> float:
    """The overlap assumed of two untried sources: the candidates, weighted by how well each has forecast."""
    pairs, *losses = memory.get(POOL, _EMPTY_POOL)
    least = min(losses)
    likelihoods = [exp(least - loss) for loss in losses]
    mean: float = sum(map(mul, POOLED_OVERLAPS, likelihoods)) / sum(likelihoods)
    return mean * pairs / (pairs + POOL_PAIRS)


class Crowd:
    """The sources that spoke on one doubt, each with the log LR that its call would have alone."""

    def __init__(self, sources: Sequence[str], log_ratios: Sequence[float], memory: Memory) -> None:
        self._sources, self._log_ratios, self._memory = sources, log_ratios, memory
        self._strengths = [abs(log_ratio) for log_ratio in log_ratios]
        # A pair's overlap is what its own mistakes have shown, plus the pooled overlap times what is open.
        self._shown = [[0.0] * len(sources) for _ in sources]
        self._open = [[0.0] * len(sources) for _ in sources]
        mistakes = [recall(source, memory).mistakes for source in sources]
        for (i, a), (j, b) in combinations(enumerate(sources), 2):
            fewer = min(mistakes[i], mistakes[j])
            self._shown[i][j] = self._shown[j][i] = shown = _shown_overlap(a, b, fewer, memory)
            self._open[i][j] = self._open[j][i] = (1 - shown) * POOL_MISTAKES / (POOL_MISTAKES + fewer)
        self._echoes: list[tuple[float, float]] = [
            (sum(map(mul, shown_, self._strengths)), sum(map(mul, open_, self._strengths)))
            for shown_, open_ in zip(self._shown, self._open, strict=True)
        ]

    def shares(self, pooled: float) -> list[float]:
        """Each call's strength over the strength of all that overlaps it, itself included."""
        return [
            own / (own + shown + pooled * open_) if own else 1.0
            for own, (shown, open_) in zip(self._strengths, self._echoes, strict=True)
        ]

    def overlapping(self, index: int, pooled: float) -> tuple[str, ...]:
        """Who discounts this call: the source that does so most, then any that do half as much."""
        others = zip(self._sources, self._shown[index], self._open[index], self._strengths, strict=True)
        echoes = {source: (shown + pooled * open_) * strength for source, shown, open_, strength in others}
        most = max(echoes.values())
        return tuple(sorted((s for s in echoes if echoes[s] >= most / 2), key=lambda s: (-echoes[s], s)))

    def pool_after(self, prior_log_odds: float, was_out: bool) -> tuple[float, ...]:
        """The pool's row, once each candidate is charged the log loss of the forecast it would have made."""
        pairs, *losses = self._memory.get(POOL, _EMPTY_POOL)
        row = [pairs + comb(len(self._sources), 2)]
        for pooled, loss in zip(POOLED_OVERLAPS, losses, strict=True):
            log_odds = prior_log_odds + sum(map(mul, self.shares(pooled), self._log_ratios))
            against = -log_odds if was_out else log_odds
            row.append(loss + max(against, 0) + log1p(exp(-abs(against))))
        return tuple(row)


def pairs_after(mistaken: Sequence[str], memory: Memory) -> dict[Key, tuple[float, ...]]:
    """The rows of the pairs that have just made one more mistake together."""
    return {pair: (memory.get(pair, _EMPTY_PAIR)[0] + 1,) for pair in combinations(sorted(mistaken), 2)}

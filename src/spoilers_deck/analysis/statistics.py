"""Figures with their 95% confidence intervals."""

import math
from collections import Counter
from typing import NamedTuple

_Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return max(self.high - self.value, self.value - self.low)

    def differs_from(self, other: float) -> bool:
        return not self.low <= other <= self.high


def share(hits: float, trials: float) -> Estimate:
    """Wilson's interval, which stays honest for few trials and for shares near 0 or 1."""
    if not trials:
        return Estimate(0, 0, 1)
    seen, pull = hits / trials, _Z**2 / trials
    centre = (seen + pull / 2) / (1 + pull)
    reach = _Z * math.sqrt(max(seen * (1 - seen), 0) / trials + pull / trials / 4) / (1 + pull)
    return Estimate(seen, max(min(centre - reach, seen), 0), min(max(centre + reach, seen), 1))


def mean(counts: Counter[int], scale: float = 1) -> Estimate:
    total = counts.total()
    average = sum(value * count for value, count in counts.items()) / total
    squares = sum((value - average) ** 2 * count for value, count in counts.items())
    reach = _Z * math.sqrt(squares / max(total - 1, 1) / total)
    return Estimate(average * scale, (average - reach) * scale, (average + reach) * scale)


def difference(one: Estimate, other: Estimate) -> Estimate:
    """Of two means from separate games."""
    gap, reach = one.value - other.value, math.hypot(one.margin, other.margin)
    return Estimate(gap, gap - reach, gap + reach)


def percentile(counts: Counter[int], part: float) -> int:
    wanted, passed = part * counts.total(), 0
    for value in sorted(counts):
        passed += counts[value]
        if passed >= wanted:
            break
    return value

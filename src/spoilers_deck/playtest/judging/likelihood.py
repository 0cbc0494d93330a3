"""Weighs every theory of every card against people's picks.

A table's habits show in all its turns together. So they are estimated first, and each card is then
judged with those habits allowed for: five picks that follow one voice count as one.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from spoilers_deck.playtest.judging.habits import Habit, Observation, chance_of
from spoilers_deck.playtest.judging.theories import THEORIES, Theory, as_labelled, kinds_of_card

# While habits are estimated, this share of cards may be of any kind, so that bad ones do not count.
_ODD_CARDS = 0.1
_MOST_HABITS = 6
_LEAST_SHARE = 0.01


class Source(NamedTuple):
    """One sheet, or all the games of one table. `seen` counts picks by their card's position."""

    habits: Sequence[Habit]
    seen: Counter[tuple[int, Observation]]


def log_likelihoods(
    sources: Iterable[Source], difficulties: Mapping[int, str | None]
) -> dict[int, list[float]]:
    """Return, for each card that was answered, the log of each theory's chance of its picks."""
    totals = {position: [0.0] * len(THEORIES) for position in difficulties}
    for source in sources:
        habits, logs = _likely_habits(source, difficulties), dict[Observation, list[float]]()
        for (position, seen), times in source.seen.items():
            if seen not in logs:
                columns = zip(*(_by_theory(seen, habit) for habit in habits), strict=True)
                logs[seen] = [math.log(_weighted(column, habits)) for column in columns]
            pairs = zip(totals[position], logs[seen], strict=True)
            totals[position] = [total + times * log for total, log in pairs]
    return totals


def support_by_kind(logs: Sequence[float], difficulty: str | None) -> dict[str, float]:
    """Return the log of the chance of a card's picks, if it is honest and for each finding."""
    return {
        kind: log_of_sum([logs[number] + math.log(weight) for number, weight in weights.items()])
        for kind, weights in kinds_of_card(difficulty).items()
    }


def best_theory(logs: Sequence[float], difficulty: str | None, kind: str) -> Theory:
    weights = kinds_of_card(difficulty)[kind]
    return THEORIES[max(weights, key=lambda number: logs[number] + math.log(weights[number]))]


def log_of_sum(logs: Sequence[float]) -> float:
    """Add numbers that are given as logs, and may be too small for a float."""
    largest = max(logs)
    return largest + math.log(sum(math.exp(log - largest) for log in logs))


def _likely_habits(source: Source, difficulties: Mapping[int, str | None]) -> dict[Habit, float]:
    """Return the few habits that best explain all the source's picks, with their shares."""
    counts = Counter[tuple[Observation, str | None]]()
    for (position, seen), times in source.seen.items():
        counts[seen, difficulties[position]] += times
    logs = {
        habit: sum(
            times * _log_chance(seen, level, habit) for (seen, level), times in counts.items()
        )
        for habit in source.habits
    }
    total = log_of_sum(list(logs.values()))
    best = sorted(logs, key=logs.__getitem__, reverse=True)[:_MOST_HABITS]
    shares = {habit: math.exp(logs[habit] - total) for habit in best}
    least = _LEAST_SHARE * shares[best[0]]
    return {habit: share for habit, share in shares.items() if share >= least}


def _weighted(chances: Sequence[float], habits: dict[Habit, float]) -> float:
    return sum(chance * share for chance, share in zip(chances, habits.values(), strict=True))


@lru_cache(maxsize=200_000)
def _log_chance(seen: Observation, difficulty: str | None, habit: Habit) -> float:
    usual = as_labelled(difficulty)
    odd = [usual._replace(true_answer=1), usual._replace(true_answer=2)]
    odd += [usual._replace(share_who_know=share) for share in (0.02, 0.97)]
    odd_chance = sum(chance_of(seen, theory, habit) for theory in odd) / len(odd)
    return math.log((1 - _ODD_CARDS) * chance_of(seen, usual, habit) + _ODD_CARDS * odd_chance)


@lru_cache(maxsize=20_000)
def _by_theory(seen: Observation, habit: Habit) -> list[float]:
    return [chance_of(seen, theory, habit) for theory in THEORIES]

"""Sums games up as they are played, in memory that does not grow with their number."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from spoilers_deck.game.referee import EXTRA_CAP, leaders
from spoilers_deck.playtest.bots.runner import Played

_BATCH = 500


class Tally:
    def __init__(self, players: int, games: Iterable[Played]) -> None:
        self.players, self.games = players, 0
        self.points = [0] * players
        self.scores: Counter[int] = Counter()
        self.margins: Counter[int] = Counter()
        self.winners: Counter[tuple[int, ...]] = Counter()
        self.capped = self.clear_leads = self.lost_leads = 0
        remaining = iter(games)
        while batch := [played[:3] for played in islice(remaining, _BATCH)]:
            self._add(batch)

    def _add(self, batch: list[tuple[bytes, bytes, list[int]]]) -> None:
        self.games += len(batch)
        all_scores = b"".join([scores for scores, _, _ in batch])
        self.scores.update(all_scores)
        for seat in range(self.players):
            self.points[seat] += sum(all_scores[seat :: self.players])
        for scores, earlier, extra in batch:
            ranked, lead = sorted(scores), max(earlier)
            winners = leaders(scores) if ranked[-1] == ranked[-2] else (scores.index(ranked[-1]),)
            self.winners[winners] += 1
            self.margins[ranked[-1] - ranked[-2]] += 1
            self.capped += extra.count(EXTRA_CAP)
            if earlier.count(lead) == 1:
                self.clear_leads += 1
                self.lost_leads += earlier.index(lead) not in winners

    @property
    def ties(self) -> int:
        return self.margins[0]

    def mean_scores(self) -> tuple[float, ...]:
        return tuple(points / self.games for points in self.points)

    def wins(self, seat: int) -> float:
        """A shared win is split equally."""
        return sum(count / len(seats) for seats, count in self.winners.items() if seat in seats)

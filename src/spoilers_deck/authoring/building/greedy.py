"""Picks cards one at a time, each the one that keeps the deck best balanced."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from spoilers_deck.authoring.building.candidates import Candidate, Constraints, Traits
from spoilers_deck.deck import tells
from spoilers_deck.support import progress

# How often the movie was taken when last looked at, a lot to break ties, and the movie's cards.
_MovieGroup = tuple[int, float, list[Candidate]]


def pick(
    candidates: Sequence[Candidate],
    constraints: Constraints,
    picked: Sequence[Candidate],
    rng: Random,
) -> list[Candidate]:
    """Add cards to `picked`, within the constraints. It may stop early: see `completion.py`."""
    deck = _Deck(constraints)
    for candidate in picked:
        deck.take(candidate)
    heaps = _group_by_movie(candidates, rng)
    while len(deck.picked) < constraints.wanted:
        if len(deck.picked) % 500 == 499:
            progress.advance("Choosing cards", len(deck.picked), constraints.wanted)
        heaps = {traits: heap for traits, heap in heaps.items() if deck.settle(traits, heap)}
        if not heaps:
            break
        best = min(heaps, key=lambda traits: deck.cost(traits, heaps[traits][0]))
        count, _, cards = heaps[best][0]
        deck.take(cards.pop())
        if cards:
            heapq.heapreplace(heaps[best], (count, rng.random(), cards))
    return deck.picked


def _group_by_movie(
    candidates: Sequence[Candidate], rng: Random
) -> dict[Traits, list[_MovieGroup]]:
    groups: dict[tuple[Traits, object], list[Candidate]] = defaultdict(list)
    for candidate in rng.sample(candidates, len(candidates)):
        groups[candidate.traits, candidate.movie or candidate.position].append(candidate)
    heaps: dict[Traits, list[_MovieGroup]] = defaultdict(list)
    for (traits, _), cards in groups.items():
        heapq.heappush(heaps[traits], (0, rng.random(), cards))
    return heaps


class _Deck:
    def __init__(self, constraints: Constraints) -> None:
        self.constraints, self.room = constraints, constraints.quotas
        self.picked: list[Candidate] = []
        self.questions: set[int] = set()
        kept = constraints.kept
        self.movies = constraints.kept_by_movie.copy()
        self.difficulties: Counter[str | None] = Counter(card.difficulty for card in kept)
        self.pinned: Counter[int | None] = Counter(card.right for card in kept)
        self.extremes = [Counter(tells.extremes(card)[end] for card in kept) for end in (0, 1)]

    def settle(self, traits: Traits, heap: list[_MovieGroup]) -> bool:
        """Bring a card that may be taken to the top of a heap, if it has one."""
        while heap and self.room[traits.quota]:
            seen, tie_break, cards = heap[0]
            taken = self.movies[cards[-1].movie] if cards and cards[-1].movie else 0
            if not cards or taken >= (self.constraints.max_per_movie or math.inf):
                heapq.heappop(heap)
            elif cards[-1].duplicate_group in self.questions:
                cards.pop()
            elif taken != seen:
                heapq.heapreplace(heap, (taken, tie_break, cards))
            else:
                return True
        return False

    def cost(self, traits: Traits, group: _MovieGroup) -> tuple[object, ...]:
        """Return a key that sorts the best next card first."""
        nears_a_tell = any(
            is_right and _is_many(counts[True] + 1, counts[True] + counts[False] + 1)
            for is_right, counts in zip(traits.extremes, self.extremes, strict=True)
        )
        held = self.pinned[traits.pinned]
        crowds = traits.pinned is not None and held >= self.constraints.size // 3
        crowding = held if crowds else -1
        movie_count, tie_break, _ = group
        difficulty_count = self.difficulties[traits.difficulty]
        return traits.flaw, nears_a_tell, crowding, movie_count, difficulty_count, tie_break

    def take(self, candidate: Candidate) -> None:
        traits = candidate.traits
        self.picked.append(candidate)
        self.questions.add(candidate.duplicate_group)
        self.room[traits.quota] -= 1
        self.movies[candidate.movie] += 1
        self.difficulties[traits.difficulty] += 1
        self.pinned[traits.pinned] += 1
        for is_right, counts in zip(traits.extremes, self.extremes, strict=True):
            counts[is_right] += 1


def _is_many(hits: int, among: int) -> bool:
    """About one and a half standard deviations over a third: well short of a warning."""
    return hits > among / 3 + 0.7 * math.sqrt(among)

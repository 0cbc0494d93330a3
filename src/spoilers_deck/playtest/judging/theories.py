"""What may be true of a card. Each theory says how one player, alone, would answer it.

Answers are counted from the marked one: 0 is that, and 1 and 2 are the two after it.
"""

from functools import cache
from typing import NamedTuple

from spoilers_deck.deck.model import DIFFICULTIES
from spoilers_deck.playtest.difficulty import KNOWLEDGE_BY_DIFFICULTY, expected_right

HONEST = "honest"
GAP_THAT_MATTERS = 0.15

Shares = tuple[float, float, float]

_BLIND: Shares = (1 / 3, 1 / 3, 1 / 3)
# How guesses fall, with how common each is among cards that have nothing wrong with them.
_USUAL_GUESSES: dict[Shares, float] = {
    _BLIND: 0.7,
    (0.25, 0.55, 0.2): 0.1,
    (0.25, 0.2, 0.55): 0.1,
    (0.5, 0.25, 0.25): 0.1,
}
_TELLING_GUESSES: list[Shares] = [(0.78, 0.11, 0.11), (0.92, 0.04, 0.04)]
_GUESSES_BETWEEN_TWO: list[Shares] = [(0.4, 0.59, 0.01), (0.4, 0.01, 0.59)]
_SHARES_WHO_KNOW = (0.02, 0.1, 0.2, 0.32, 0.45, 0.58, 0.7, 0.8, 0.9, 0.97)
# How far from its label a card's share of knowers usually is.
_SPREAD = 0.12


class Theory(NamedTuple):
    # The answer that those who know the film pick.
    true_answer: int
    share_who_know: float
    guesses: Shares

    @property
    def share_right(self) -> float:
        knowing = self.share_who_know * (self.true_answer == 0)
        return knowing + (1 - self.share_who_know) * self.guesses[0]


def _all_theories() -> list[Theory]:
    labelled = sorted(set(KNOWLEDGE_BY_DIFFICULTY.values()))
    return [
        *(Theory(0, share, guesses) for share in _SHARES_WHO_KNOW for guesses in _USUAL_GUESSES),
        *(Theory(answer, share, _BLIND) for answer in (1, 2) for share in (*labelled, 0.9)),
        *(
            Theory(0, share, guesses)
            for share in labelled
            for guesses in (*_TELLING_GUESSES, *_GUESSES_BETWEEN_TWO)
        ),
    ]


THEORIES = _all_theories()


def as_labelled(difficulty: str | None) -> Theory:
    return Theory(0, KNOWLEDGE_BY_DIFFICULTY[difficulty], _BLIND)


def expected_range(difficulty: str | None) -> tuple[float, float]:
    """Return the least and the most that should be right. An unrated card may be of any level."""
    return expected_right(difficulty or "hard"), expected_right(difficulty or "easy")


@cache
def kinds_of_card(difficulty: str | None) -> dict[str, dict[int, float]]:
    """Return, for an honest card and each finding, its theories by number, with their weights."""
    kinds: dict[str, dict[int, float]] = {}
    labelled = [
        as_labelled(level).share_who_know
        for level in ([difficulty] if difficulty else DIFFICULTIES)
    ]
    for number, theory in enumerate(THEORIES):
        kind = _kind(theory, difficulty)
        distance = min(abs(theory.share_who_know - share) for share in labelled)
        weight = _USUAL_GUESSES.get(theory.guesses, 1) / (1 + (distance / _SPREAD) ** 2)
        kinds.setdefault(kind, {})[number] = weight
    return {
        kind: {number: weight / sum(weights.values()) for number, weight in weights.items()}
        for kind, weights in kinds.items()
    }


def _kind(theory: Theory, difficulty: str | None) -> str:
    least, most = expected_range(difficulty)
    if theory.true_answer:
        return "mis-marked"
    if theory.guesses in _TELLING_GUESSES:
        return "guessable"
    if theory.guesses in _GUESSES_BETWEEN_TWO:
        return "unpicked-answer"
    if theory.share_right >= most + GAP_THAT_MATTERS:
        return "too-easy"
    return "too-hard" if theory.share_right <= least - GAP_THAT_MATTERS else HONEST

"""How often players are expected to know a card of each difficulty."""

from spoilers_deck.game.referee import ANSWERS

KNOWLEDGE_BY_DIFFICULTY = {"easy": 0.7, "medium": 0.45, "hard": 0.2, None: 0.45}


def expected_right(difficulty: str | None) -> float:
    known = KNOWLEDGE_BY_DIFFICULTY[difficulty]
    return known + (1 - known) / len(ANSWERS)

"""Which cards real players found too easy, too hard, or wrongly marked.

A verdict needs both a gap that matters and one that luck does not explain, with all the cards'
tests together held to one significance.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from spoilers_deck.analysis import statistics
from spoilers_deck.analysis.statistics import Estimate, at_least, at_most
from spoilers_deck.game.referee import ANSWERS, LETTERS
from spoilers_deck.messages import quoted
from spoilers_deck.model.deck import DIFFICULTIES, Card
from spoilers_deck.playtest.difficulty import expected_right
from spoilers_deck.playtest.findings import Finding

MIN_ANSWERS = 15
MIN_TURNS = 3
_SIGNIFICANCE = 0.01
_GAP_THAT_MATTERS = 0.15
_UNPICKED_SHARE = 0.05
# Friends at one table know the same movies and see each other's hands, so their picks are not
# separate evidence. This is the correlation assumed between two of them.
_SAME_TABLE = 0.15
_SIMULATED = " This comes from simulated games."


@dataclass(frozen=True, kw_only=True)
class CardResult:
    """How one card was answered. A turn with no picks counts the group's answer once."""

    id: str
    card: Card
    turns: int
    picks: tuple[int, ...]
    simulated: bool

    @property
    def answered(self) -> int:
        return sum(self.picks)

    @property
    def right(self) -> int:
        return self.picks[self.card.right]

    @property
    def is_judged(self) -> bool:
        return self.answered >= MIN_ANSWERS and self.turns >= MIN_TURNS

    @property
    def right_share(self) -> Estimate:
        return statistics.share(self.right * self.weight, self.answered * self.weight)

    @property
    def weight(self) -> float:
        """What one pick counts for as evidence."""
        return 1 / (1 + (self.answered / self.turns - 1) * _SAME_TABLE)

    def to_json(self) -> dict[str, Any]:
        """Return the card's figures as `playtest` writes them in JSON."""
        return {
            "id": self.id,
            "answered": self.answered,
            "right": self.right,
            "picks": list(self.picks),
        }


def verdicts(cards: Sequence[CardResult]) -> Iterator[Finding]:
    """Yield the findings for the cards that have enough answers, the most serious kind first."""
    judged = [card for card in cards if card.is_judged]
    level = _SIGNIFICANCE / max(len(judged), 1)
    mis_marked = {card.id: finding for card in judged if (finding := _mis_marked(card, level))}
    yield from mis_marked.values()
    for judge in (_wrong_difficulty, _unpicked_answer):
        others = (card for card in judged if card.id not in mis_marked)
        yield from filter(None, (judge(card, level) for card in others))


def _is_high(result: CardResult, hits: int, trials: int, chance: float, level: float) -> bool:
    return at_least(round(hits * result.weight), round(trials * result.weight), chance) < level


def _is_low(result: CardResult, hits: int, trials: int, chance: float, level: float) -> bool:
    return at_most(round(hits * result.weight), round(trials * result.weight), chance) < level


def _mis_marked(result: CardResult, level: float) -> Finding | None:
    card, answered = result.card, result.answered
    favourite = max(ANSWERS, key=result.picks.__getitem__)
    picks = result.picks[favourite]
    is_most = favourite != card.right and 2 * picks > answered
    if not is_most or not _is_high(result, picks, answered, 1 / 3, level):
        return None
    if not _is_high(result, picks, picks + result.right, 1 / 2, _SIGNIFICANCE):
        return None  # A close race between two answers is only a hard card.
    return _finding(
        "mis-marked",
        result,
        "may be mis-marked",
        f"{picks} of {answered} picks went to {_named(card, favourite)}, and {result.right} to "
        f"the marked answer, {_named(card, card.right)}.",
        "Check the fact. If the marker is right, make sure that the favourite is plainly wrong.",
    )


def _wrong_difficulty(result: CardResult, level: float) -> Finding | None:
    stated, right, answered = result.card.difficulty, result.right, result.answered
    # A card with no difficulty is off only if it would be for every one.
    easiest, hardest = expected_right(stated or "easy"), expected_right(stated or "hard")
    seen = right / answered
    if seen >= easiest + _GAP_THAT_MATTERS - 1e-9 and _is_high(
        result, right, answered, easiest, level
    ):
        way, rewrite, expected = "easy", "make the wrong answers more tempting", easiest
    elif seen <= hardest - _GAP_THAT_MATTERS and _is_low(result, right, answered, hardest, level):
        way, rewrite, expected = "hard", "add a clue to the question", hardest
    else:
        return None
    fitting = min(DIFFICULTIES, key=lambda name: abs(expected_right(name) - seen))
    relabel = stated and fitting != stated
    return _finding(
        f"too-{way}",
        result,
        f"is too {way}" + (f" for `{stated}`" if stated else ""),
        f"{right} of {answered} picks were right ({seen:.0%}), against about {expected:.0%}.",
        f"Call it `{fitting}`, or {rewrite}." if relabel else f"{rewrite.capitalize()}.",
    )


def _unpicked_answer(result: CardResult, level: float) -> Finding | None:
    card, misses = result.card, result.answered - result.right
    unpicked = min(
        (answer for answer in ANSWERS if answer != card.right), key=result.picks.__getitem__
    )
    picks = result.picks[unpicked]
    if picks >= _UNPICKED_SHARE * result.answered or not _is_low(
        result, picks, misses, 1 / 2, level
    ):
        return None
    return _finding(
        "unpicked-answer",
        result,
        "has a wrong answer that tempts nobody",
        f"{_named(card, unpicked)} got {picks} of the {misses} wrong picks.",
        "Replace it with a more plausible one.",
    )


def _named(card: Card, answer: int) -> str:
    return f"{LETTERS[answer]} ({quoted(card.answers[answer].text, 40)})"


def _finding(name: str, result: CardResult, verdict: str, evidence: str, fix: str) -> Finding:
    return Finding(
        id=name,
        headline=f"Card {result.id} {verdict}.",
        evidence=evidence + _SIMULATED if result.simulated else evidence,
        fix=fix,
        cards=(result.id,),
        figures={"card": result.id, "simulated": result.simulated},
    )

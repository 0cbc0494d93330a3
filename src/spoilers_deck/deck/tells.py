"""Finds tells: patterns of position or length that give a deck's right answers away."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from spoilers_deck.deck.marker import Answer
from spoilers_deck.deck.model import Card
from spoilers_deck.deck.statistics import at_least, at_most
from spoilers_deck.deck.typography import without_italics
from spoilers_deck.game.referee import ANSWERS, LETTERS

# For the whole deck: each test is held to this, divided by the number of tests.
SIGNIFICANCE = 0.01
EXTREMES = ("longest", "shortest")


class Tell(NamedTuple):
    """`what` is a letter, "longest" or "shortest". It is right on `hits` of `among` cards."""

    what: str
    hits: tuple[Card, ...]
    among: int

    @property
    def is_excess(self) -> bool:
        return len(self.hits) * 3 > self.among

    @property
    def surplus(self) -> int:
        return abs(len(self.hits) - round(self.among / 3))

    @property
    def statement(self) -> str:
        """The evidence, as a sentence."""
        being = self.what if self.what in LETTERS else f"the {self.what}"
        cards = "cards" if self.what in LETTERS else f"cards that have one {self.what} answer"
        return (
            f"The right answer is {being} on {'' if self.is_excess else 'only '}{len(self.hits):,} "
            f"of {self.among:,} {cards}, where chance would give about {round(self.among / 3):,}."
        )

    @property
    def fix(self) -> str:
        """What the designer should change, as a sentence."""
        if self.what in LETTERS:
            move = f"away from {self.what}" if self.is_excess else f"to {self.what}"
            return f"Move it {move} on about {self.surplus:,} cards; `build` does that for you."
        other = "longer" if self.what == "longest" else "shorter"
        return f"On about {self.surplus:,} of them, make a wrong answer {other} than the right one."


def position_tell(cards: Sequence[Card]) -> Tell | None:
    """Return a tell if A, B or C is right too often or too seldom."""
    counts, total = Counter(card.right for card in cards), len(cards)
    most, least = max(ANSWERS, key=counts.__getitem__), min(ANSWERS, key=counts.__getitem__)
    for place, tail in ((most, at_least), (least, at_most)):
        if tail(counts[place], total, 1 / 3) < SIGNIFICANCE / 6:
            hits = tuple(card for card in cards if card.right == place)
            return Tell(LETTERS[place], hits, total)
    return None


def answer_length(answer: Answer) -> int:
    """Return an answer's length as it is heard, without the marks of italics."""
    return len(without_italics(answer.text))


def extremes(card: Card) -> tuple[bool | None, bool | None]:
    """Return whether the longest answer is right, and the shortest. A tie gives None."""
    a, b, c = sorted([(answer_length(answer), answer.right) for answer in card.answers])
    return c[1] if c[0] > b[0] else None, a[1] if a[0] < b[0] else None


def length_tell(cards: Sequence[Card]) -> Tell | None:
    """Return a tell if the longest or the shortest answer is right too often."""
    all_extremes = [extremes(card) for card in cards]
    for index, what in enumerate(EXTREMES):
        hits = tuple(
            card
            for card, card_extremes in zip(cards, all_extremes, strict=True)
            if card_extremes[index]
        )
        among = sum(card_extremes[index] is not None for card_extremes in all_extremes)
        if at_least(len(hits), among, 1 / 3) < SIGNIFICANCE / len(EXTREMES):
            return Tell(what, hits, among)
    return None

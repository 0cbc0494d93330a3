"""The cards that a deck may be built from, and the constraints that it must meet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from spoilers_deck.analysis import markup, tells, wording
from spoilers_deck.analysis.duplicates import find_repeats
from spoilers_deck.analysis.entities import find_entities
from spoilers_deck.model.deck import Card

# The share of the deck for which no difficulty was asked.
REST = "other"


@dataclass(frozen=True)
class Constraints:
    size: int
    difficulty: Mapping[str, int]
    max_per_movie: int | None

    @property
    def quotas(self) -> dict[str, int]:
        return {**self.difficulty, REST: self.size - sum(self.difficulty.values())}


class Traits(NamedTuple):
    """Cards with the same traits are interchangeable, except for their movie."""

    quota: str
    difficulty: str | None
    # Whether the longest answer is right, and the shortest.
    extremes: tuple[bool | None, bool | None]
    # Where the right answer must stay, if the order of the answers matters.
    pinned: int | None
    # The card would get a warning of its own.
    has_warning: bool


class Candidate(NamedTuple):
    position: int
    card: Card
    # Near-duplicates share a group, which has the number of its first card.
    duplicate_group: int
    movie: str | None
    traits: Traits


def make_candidates(
    cards: Sequence[Card], excluded: Sequence[Card], constraints: Constraints
) -> list[Candidate]:
    """Return a candidate for each card that does not repeat an excluded one."""
    duplicates = find_repeats([*excluded, *cards])
    question = list(range(len(excluded) + len(cards)))
    for later, earlier in sorted(duplicates.items()):
        question[later] = question[earlier]
    return [
        Candidate(index, card, question[place], _movie(card), _traits(card, constraints))
        for index, (place, card) in enumerate(enumerate(cards, len(excluded)))
        if question[place] >= len(excluded)
    ]


def _movie(card: Card) -> str | None:
    return " ".join(card.movie.casefold().split()) if card.movie else None


def _traits(card: Card, constraints: Constraints) -> Traits:
    answers = [answer.text for answer in card.answers]
    words = card.printed_words()
    warnings = {
        "all-or-none": any(wording.is_catch_all(answer, card.question) for answer in answers),
        "html-entity": bool(find_entities(words)),
        "markup": bool(
            markup.find_italics(words, with_underscores=False) or markup.find_bold(words)
        ),
    }
    return Traits(
        card.difficulty if card.difficulty in constraints.difficulty and card.difficulty else REST,
        card.difficulty,
        tells.extremes(card),
        card.right if wording.order_matters(card.answers, card.question) else None,
        any(found and name not in card.ignore for name, found in warnings.items()),
    )

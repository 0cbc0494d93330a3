"""The parts of the game that can be printed."""

from typing import NamedTuple

from spoilers_deck.game.referee import PLAYER_COUNTS


class GamePart(NamedTuple):
    # Whether it is printed unless others are asked for.
    is_default: bool
    # Whether it is made of cards, and not of full pages.
    is_cards: bool


PARTS = {
    "cards": GamePart(is_default=True, is_cards=True),
    "extra": GamePart(is_default=True, is_cards=True),
    "scores": GamePart(is_default=True, is_cards=False),
    "rules": GamePart(is_default=True, is_cards=False),
    "tuckbox": GamePart(is_default=False, is_cards=False),
    "rule-cards": GamePart(is_default=False, is_cards=True),
}
DEFAULT_PARTS = tuple(name for name, part in PARTS.items() if part.is_default)
OPTIONAL_PARTS = tuple(name for name, part in PARTS.items() if not part.is_default)
CARD_PARTS = frozenset(name for name, part in PARTS.items() if part.is_cards)

EXTRA_CARDS = max(PLAYER_COUNTS)
USUAL_THICKNESS_MM = 0.32

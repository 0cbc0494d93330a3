"""The cards that pools offer to a new deck."""

from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from spoilers_deck.checking.run_rules import check_for_errors, require_no_errors
from spoilers_deck.deck import typography
from spoilers_deck.deck.model import CARD_PICTURES, Card, Deck
from spoilers_deck.deck_files.deck_reader import DeckFile
from spoilers_deck.deck_files.deck_writer import rebase_pictures
from spoilers_deck.design.picture_files import find_damage
from spoilers_deck.layout.design import DoesNotFitError
from spoilers_deck.layout.faces.cards import CardFaces
from spoilers_deck.layout.faces.content import card_picture_path
from spoilers_deck.support.diagnostics import ContentError, PictureError


def offered_cards(file: DeckFile, deck: Deck, folder: Path) -> list[Card]:
    """Return a pool's valid cards, as they would be written in that deck, in that folder."""
    cards = [rebase_pictures(card, file.folder, folder) for card in _valid_cards(file)]
    if deck.typography == file.deck.typography:
        return cards
    spell = typography.escape if deck.typography else typography.without_italics
    return [typography.respelt(card, spell) for card in cards]


def excluded_cards(file: DeckFile) -> Sequence[Card]:
    """Return the cards of an excluded deck. It is refused only if a question cannot be read."""
    if not all(card.question and any(a.right for a in card.answers) for card in file.deck.cards):
        require_no_errors(check_for_errors(file))
    return file.deck.cards or _valid_cards(file)


def will_print(faces: CardFaces, card: Card) -> bool:
    """Return whether the card has all its glyphs and pictures, and fits with any short id."""
    numbered = card.model_copy(update={"id": "1"})
    fields = [field for field in CARD_PICTURES if getattr(card, field)]
    with suppress(DoesNotFitError, PictureError):
        paths = [card_picture_path(faces.deck, getattr(card, field)) for field in fields]
        return not (
            faces.missing_glyphs(numbered)
            or faces.lines_over(numbered)
            or find_damage(faces.design.pictures[path] for path in paths)
            or not all(faces.has_place_for(card, field) for field in fields)
        )
    return False


def _valid_cards(file: DeckFile) -> list[Card]:
    """Return a pool's cards that have no error. An error outside the cards refuses it."""
    report = check_for_errors(file)
    errors = [error for error in report.errors if error.rule != "duplicate-id"]
    if any(error.card is None for error in errors):
        raise ContentError(report)
    starts = file.card_starts() if errors else []
    invalid = {bisect_right(starts, error.order) - 1 for error in errors}
    return [card for index, card in enumerate(file.deck.cards) if index not in invalid]

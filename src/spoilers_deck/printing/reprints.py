"""Finds the cards that would print differently from those of an earlier edition."""

from collections.abc import Sequence
from contextlib import suppress

from spoilers_deck.deck.model import Card
from spoilers_deck.layout.design import DoesNotFitError
from spoilers_deck.layout.faces.appearance import Appearances
from spoilers_deck.layout.faces.cards import CardFaces
from spoilers_deck.support import progress
from spoilers_deck.support.diagnostics import PictureError


def changed_cards(
    old: CardFaces, new: CardFaces, among: Sequence[int], *, with_backs: bool
) -> list[int]:
    """Return the positions of the new cards that look like no old one.

    A card's own picture on its back counts even if no backs are printed.
    """
    appearances = Appearances()

    def look(faces: CardFaces, card: Card) -> bytes | None:
        with suppress(DoesNotFitError, PictureError):
            if card.is_complete and not faces.missing_glyphs(card):
                back = faces.back(card) if with_backs or card.back_image else []
                return appearances.digest([*faces.front(card), *back])
        return None  # It cannot be printed.

    printed = {look(old, card) for card in progress.tracked("Comparing cards", old.deck.cards)}
    printed.discard(None)
    return [
        at
        for at in progress.tracked("Comparing cards", among)
        if look(new, new.deck.cards[at]) not in printed
    ]

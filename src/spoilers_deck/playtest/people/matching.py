"""Finds the card that an entry of a record or an answer sheet is about."""

from spoilers_deck.deck_files.tree import KeyPath
from spoilers_deck.playtest.pile import Pile
from spoilers_deck.support.messages import listed, quoted


class BadEntryError(Exception):
    """`keys` lead from the entry to the field that is wrong."""

    def __init__(self, keys: KeyPath, message: str, hint: str) -> None:
        super().__init__(message)
        self.keys, self.message, self.hint = keys, message, hint


def find_card(pile: Pile, name: str, wording: str | None) -> int | None:
    """Return the card's place in the pile, or None if no card has that wording any more."""
    if wording:
        return pile.find_by_wording(wording, name)
    matches = pile.find_by_name(name) or pile.find_by_name(name.removeprefix("#"))
    if not matches:
        hint = "Write the id as it is printed on the card, and name every deck that was played."
        raise BadEntryError(("card",), f"There is no card {quoted(name)}.", hint)
    if len(matches) > 1:
        names = listed([pile.name(index) for index in matches], "or")
        message = f"More than one deck has a card {quoted(name)}."
        raise BadEntryError(("card",), message, f"Write {names}.")
    return matches[0]

"""The rules of `validate`. Importing a module here registers its rules."""

from spoilers_deck.checking.rules import (
    answers,
    card_pictures,
    fairness,
    printable,
    reading,
    whole_deck,
    writing,
)

__all__ = ["answers", "card_pictures", "fairness", "printable", "reading", "whole_deck", "writing"]

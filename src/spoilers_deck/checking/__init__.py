"""`validate`: its rules, its advice and its fixes."""

from spoilers_deck.checking import rules

__all__ = ["rules"]

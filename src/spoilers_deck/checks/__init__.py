"""The rules of `validate`. Importing a module here registers its rules."""

from spoilers_deck.checks import advice, answers, fairness, pictures, printing, reading, whole_deck

__all__ = ["advice", "answers", "fairness", "pictures", "printing", "reading", "whole_deck"]

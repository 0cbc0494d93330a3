"""Listing the cards of decks."""

from collections.abc import Sequence

from spoilers_deck.diagnostics import Report
from spoilers_deck.jobs.editions.word_filter import WordFilter
from spoilers_deck.jobs.inputs import expand_folders
from spoilers_deck.jobs.validating import load_without_warnings
from spoilers_deck.model.deck import Deck


def list_cards(
    names: Sequence[str], words: WordFilter, encoding: str | None
) -> tuple[list[Deck], list[Report]]:
    """Return each deck with only the cards that pass the filter, which may be none."""
    files, reports = load_without_warnings(expand_folders(names), encoding)
    decks = [
        file.deck.model_copy(update={"cards": tuple(filter(words.keeps, file.deck.cards))})
        for file in files
    ]
    return decks, reports

"""Finds the cards that the entries of a record or an answer sheet are about."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from spoilers_deck.deck_files.tree import Document, KeyPath
from spoilers_deck.playtest.people.answer_sheet import AnswerSheet
from spoilers_deck.playtest.pile import Pile
from spoilers_deck.support.diagnostics import refusal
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


@dataclass(frozen=True)
class MatchedSheet:
    path: str
    sheet: AnswerSheet
    # For each answer, its card's place in the pile. None if that has been rewritten or retired.
    positions: tuple[int | None, ...]

    @cached_property
    def picks(self) -> frozenset[tuple[object, ...]]:
        return frozenset(
            (answer.wording if position is None else position, answer.pick, answer.sure)
            for answer, position in zip(self.sheet.answers, self.positions, strict=True)
        )


def match_sheet(sheet: AnswerSheet, document: Document, path: Path, pile: Pile) -> MatchedSheet:
    """Find the card of each answer. An unknown or repeated card raises ContentError."""
    positions, first_at, problems = [], dict[int, int](), []
    for number, answer in enumerate(sheet.answers):
        try:
            position = find_card(pile, answer.card, answer.wording)
            first = number if position is None else first_at.setdefault(position, number)
            if first != number and answer.wording and answer.card != sheet.answers[first].card:
                position = None  # Two cards were alike, and the deck has lost one since.
            elif first != number:
                place = document.source.place(document.offset(("answers", first)))
                message = f"Card {quoted(answer.card)} has been answered already, on {place}."
                raise BadEntryError(("card",), message, "Keep one of the two answers.")
            positions.append(position)
        except BadEntryError as error:
            keys = ("answers", number, *error.keys)
            problems.append(document.problem(keys, "illegal-play", error.message, error.hint))
    if problems:
        raise refusal(path, problems)
    return MatchedSheet(str(path), sheet, tuple(positions))


def without_copies(sheets: Iterable[MatchedSheet]) -> list[MatchedSheet]:
    """Keep only the fullest of the times that one sheet was saved. The order stays."""
    sheets = list(sheets)
    kept: dict[object, list[MatchedSheet]] = {}
    for each in sorted(sheets, key=_fullness, reverse=True):
        sheet = each.sheet
        # With no name of any kind, only a sheet that is the same throughout is a copy.
        content = (each.picks, sheet.date, _remarks(sheet))
        fuller = kept.setdefault(sheet.sitting or sheet.tester or content, [])
        if not any(each.picks <= other.picks for other in fuller):
            fuller.append(each)
    paths = {each.path for group in kept.values() for each in group}
    return [each for each in sheets if each.path in paths]


def _remarks(sheet: AnswerSheet) -> tuple[str | None, ...]:
    on_cards = (text for answer in sheet.answers for text in (answer.flag, answer.comment))
    return sheet.tester, sheet.comment, *on_cards


def _fullness(each: MatchedSheet) -> tuple[int, int]:
    return len(each.sheet.answers), sum(len(text or "") for text in _remarks(each.sheet))

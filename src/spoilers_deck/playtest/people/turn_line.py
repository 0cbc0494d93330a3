"""Reads the line that `play` takes for a turn, such as `7 312 AB B # everyone groaned`."""

import re
import unicodedata
from typing import NamedTuple

from spoilers_deck.game.referee import LETTERS, Version
from spoilers_deck.playtest.people.matching import BadEntryError
from spoilers_deck.support.messages import counted, quoted

_COMMENT = re.compile(r"\s#")
# A card's id may have spaces, so the prices are the last thing in digits.
_TURN = re.compile(r"(?P<card>.+)\s+(?P<prices>\d+)(?P<letters>(\s+\D+)?)")


class TurnLine(NamedTuple):
    card: str
    prices: tuple[int, ...]
    # Clockwise from the Spoiler's left.
    picks: tuple[int, ...]
    group: int | None
    comment: str | None


def example_line(version: Version, hunters: int) -> str:
    picks = (LETTERS * 2)[:hunters]
    return f"7 312 {picks}" if version is Version.FULL_THROTTLE else f"7 312 {picks} B"


def read_turn_line(line: str, version: Version, hunters: int) -> TurnLine:
    """Return what a line says, or raise BadEntryError. The referee judges whether it is legal."""
    example = (
        f"Type the card, the prices of A, B and C, and the picks: {example_line(version, hunters)}"
    )
    typed, *comment = _COMMENT.split(line.strip(), maxsplit=1)
    parts = _TURN.fullmatch(typed.strip())
    if not parts:
        raise BadEntryError((), f"{quoted(line)} is not a turn.", example)
    prices = tuple(map(int, parts["prices"]))
    if len(prices) != len(LETTERS):
        raise BadEntryError((), f"{quoted(parts['prices'])} is not three prices.", example)
    words = unicodedata.normalize("NFKC", parts["letters"]).upper().split()
    if wrong := [letter for letter in "".join(words) if letter not in LETTERS]:
        raise BadEntryError((), f"{quoted(wrong[0])} is not A, B or C.", example)
    has_group = version is not Version.FULL_THROTTLE and bool(words) and len(words[-1]) == 1
    group = LETTERS.index(words.pop()) if has_group else None
    if len(words) > 1:
        message = "Type the picks as one word, with no spaces."
        if version is Version.FULL_THROTTLE:
            message += " Full Throttle has no group answer."
        raise BadEntryError((), message, example)
    picks = tuple(map(LETTERS.index, "".join(words)))
    if len(picks) != hunters and (picks or not has_group):
        message = f"That is {counted(len(picks), 'pick')} for {hunters} Hunters."
        raise BadEntryError((), message, example)
    return TurnLine(parts["card"].strip(), prices, picks, group, "".join(comment).strip() or None)

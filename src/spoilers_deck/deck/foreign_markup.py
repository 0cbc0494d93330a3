"""Finds the markup of other programs in a card's text, and spells its italics as a deck does."""

import re

from spoilers_deck.deck import typography
from spoilers_deck.deck.punctuation import IN_A_WORD

_EDGE = rf"(?<!{IN_A_WORD})(?<![\\*])"
BOLD = re.compile(rf"{_EDGE}\*\*(\*?[^\s*].*?)(?<![\s\\])\*\*(?!\*)")
ITALIC = re.compile(rf"{_EDGE}\*([^\s*][^*]*+)(?<![\s\\])\*(?!{IN_A_WORD}|\*)")
_ITALIC_TAGS = r"(?i:<(?:i|em)>([^<>]++)</(?:i|em)>)"
_BOLD_TAGS = re.compile(r"<(b|strong|u)>[^<>]++</\1>", re.IGNORECASE)
_ANY_ITALICS = re.compile(f"{ITALIC.pattern}|{_ITALIC_TAGS}")
SIGNS = "*<_"


def find_italics(text: str, *, with_underscores: bool) -> str | None:
    """Return the first italics that are marked by asterisks or tags, or also by underscores."""
    found = _ANY_ITALICS.search(text) or (
        typography.ITALICS.search(text) if with_underscores else None
    )
    return found[0] if found and any(map(str.isalnum, found[0])) else None


def find_bold(text: str) -> str | None:
    found = BOLD.search(text) or _BOLD_TAGS.search(text)
    return found[0] if found else None


def spelt_with_underscores(text: str, *, has_typography: bool) -> str:
    """Return text as a deck with `typography` spells it. Italics inside a word stay as typed."""
    # Without typography, a backslash was text.
    text = text if has_typography else text.replace("\\_", "\\\\_")
    spans, at = [], 0
    for match in _ANY_ITALICS.finditer(text):
        spans += typography.read_italics(text[at : match.start()])
        spans.append((typography.without_italics(match[1] or match[2]), True))
        at = match.end()
    spans += typography.read_italics(text[at:])
    return typography.write_italics(spans) if at and typography.keeps_italics(spans) else text

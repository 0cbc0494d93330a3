"""The numbers that are typed before questions."""

import re
from typing import NamedTuple

from spoilers_deck.deck_files.table import vocabulary
from spoilers_deck.deck_files.table.headings import words_of

_NUMBERING = re.compile(
    r"""
    (?:(?P<word>[^\W\d]{1,12})\.?\ ?(?:n[o°º]\.?\ ?)?)? [\#(]?(?P<number>\d{1,6})?
    (?P<end>\ ?(?:\.-|\.\)|[.:)：、]|[-–—](?=\s))(?:\s+|$|(?=[^\d.]))|\t\s*|$|\s+)
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Numbering(NamedTuple):
    number: int | None
    end: int
    # Whether it has a word such as "Question", which shows that it is not part of the text.
    has_word: bool


def read_numbering(text: str) -> Numbering | None:
    """Read what numbers a question: `12.`, `Q12:`, `Question 12` or just `Q:`."""
    match = _NUMBERING.match(text)
    if not match:
        return None
    word, number, end = match.groups()
    has_sign = bool(end.strip(" "))
    if word:
        is_question_word = vocabulary.QUESTION.issuperset(words_of(word) or [""])
        is_numbering = is_question_word and (number or has_sign)
    else:
        is_numbering = number and (has_sign or text[0] == "#")
    if not is_numbering:
        return None
    return Numbering(int(number) if number else None, match.end(), bool(word))

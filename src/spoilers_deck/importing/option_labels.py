"""The letters and numbers that are typed before options and questions."""

import re
from typing import NamedTuple

from spoilers_deck.importing import vocabulary
from spoilers_deck.importing.field_names import words_of

_ALPHABETS = ("abcdefghij", "абвгдеж", "αβγδεζ")
_LETTER = f"[{''.join(_ALPHABETS)}]"
_LABEL = re.compile(
    rf"""
    (?:(?:option|choice|opci[oó]n)\ )?
    (?: [(\[（](?P<enclosed>{_LETTER}|\d\d?)[)\]）][.:]?\s*
      | (?P<letter>{_LETTER})
        (?: \.?\ ?[)）][.:]?\s* | [、．：\t]\s*
          | (?:\.-|\ ?[.:]|\ [-–]|-(?=\s)) (?:\s+|$|(?=[^.](?!\.)))  # but not "E.T."
        )
      | (?P<number>\d\d?)(?:\.?\)\s*|(?:\.-|[.:]|\ [-–](?=\s\D))\s+)
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_NUMBERING = re.compile(
    r"""
    (?:(?P<word>[^\W\d]{1,12})\.?\ ?(?:n[o°º]\.?\ ?)?)? [\#(]?(?P<number>\d{1,6})?
    (?P<end>\ ?(?:\.-|\.\)|[.:)：、]|[-–—](?=\s))(?:\s+|$|(?=[^\d.]))|\t\s*|$|\s+)
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Label(NamedTuple):
    text: str
    # Its place in its alphabet, or its number, from 0.
    place: int
    # Where the text after it starts.
    end: int

    @property
    def is_letter(self) -> bool:
        return not self.text.isdigit()


def read_label(text: str, start: int = 0) -> Label | None:
    """Read a label such as `B.`, `(b)` or `2)` at the start of a text."""
    match = _LABEL.match(text, start)
    if not match:
        return None
    label = match["enclosed"] or match["letter"] or match["number"]
    if label.isdigit():
        return Label(label, int(label) - 1, match.end())
    return Label(label, max(letters.find(label.lower()) for letters in _ALPHABETS), match.end())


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
        is_numbering = vocabulary.QUESTION.issuperset(words_of(word) or [""]) and (
            number or has_sign
        )
    else:
        is_numbering = number and (has_sign or text[0] == "#")
    return (
        Numbering(int(number) if number else None, match.end(), bool(word))
        if is_numbering
        else None
    )

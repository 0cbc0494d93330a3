"""What a field's name or a column's heading says that it holds."""

import re
from functools import lru_cache
from typing import NamedTuple

from spoilers_deck.deck_files.table import vocabulary as known
from spoilers_deck.deck_files.table.header import column_role, plain_words

_RIGHT = known.RIGHT | known.TRUE | known.KEY
_ALL = known.QUESTION | known.TEXT | known.ANSWER | _RIGHT | known.WRONG | known.POSITION
_WORD_EDGE = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)|(?<=\d)(?=[^\W\d])")
_LABEL = re.compile(r"[a-j]|\d")


class Heading(NamedTuple):
    # One of the roles of a table's columns, "text" for a vague name, or "" for an unknown one.
    role: str
    # The name without its letter or number, and that as a number: "option" and 1 for `option_B`.
    stem: str = ""
    order: int | None = None
    # Whether it says that it holds a position, as `answerIndex` does.
    is_position: bool = False


@lru_cache(maxsize=4096)
def words_of(name: str) -> tuple[str, ...]:
    """Split `correctAnswer`, `correct_answer` and `CORRECTANSWER` into the same plain words."""
    words = plain_words(_WORD_EDGE.sub(" ", name[:200])).strip("¿¡").split()
    return tuple(part for word in words for part in _split_compound(known.NUMBERS.get(word, word)))


def _split_compound(word: str) -> list[str]:
    if word not in _ALL:
        for at in range(2, min(len(word), 24)):
            first, second = word[:at], word[at:]
            is_known = first in _ALL and (second in _ALL or (at > 3 and second in "abcd"))
            if is_known or (first == "is" and second in _RIGHT):
                return [first, second]
    return [word]


@lru_cache(maxsize=4096)
def read_heading(name: str) -> Heading:
    """Return what a name says. It knows every heading of a deck, and many more."""
    words, order = list(words_of(name)), None
    if words and _LABEL.fullmatch(words[-1]):
        label = words.pop()
        order = int(label) - 1 if label.isdigit() else ord(label) - ord("a")
    role = _role(words, has_label=order is not None)
    if role == "answer" and (remark := re.search(r"\(([^\W\d]{4,})\)", name[:200])):
        role = _role([*words, *words_of(remark[1])], has_label=False) or role  # "Answer (wrong)"
    if not role and words:
        deck_role, deck_order, _ = column_role(_WORD_EDGE.sub(" ", name[:200]))
        role, order = deck_role or "", order if deck_order is None else deck_order
    is_position = "#" in name or not known.POSITION.isdisjoint(words_of(name.replace("(", " ")))
    return Heading(role, " ".join(words), order, is_position)


def _role(all_words: list[str], *, has_label: bool) -> str:
    words = set(all_words) - known.FILLER
    if not all_words:
        return "answer" if has_label else ""
    if words and words <= known.TEXT:
        return "text"
    words -= known.TEXT
    if words and words <= known.QUESTION:
        return "question"
    for role, names in known.FIELD_WORDS.items():
        if words and words <= names:
            return role
    words -= known.QUESTION
    rest = words - known.ANSWER
    if rest and rest <= known.WRONG | {"other"}:
        return "wrong"
    if rest & _RIGHT and rest <= _RIGHT | known.POSITION:
        return "correct"
    if words & known.ANSWER and rest <= known.POSITION:
        if not rest or has_label:
            return "answer"
        # `numAnswers` is a count, and `answerNumber` is a position.
        return "" if any(word.endswith("s") for word in words - rest) else "correct"
    return ""

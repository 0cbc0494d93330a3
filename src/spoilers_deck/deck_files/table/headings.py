"""What a column's heading, or a field's name in a quiz file, says that it holds."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from spoilers_deck.deck.model import OPTIONAL_FIELDS
from spoilers_deck.deck_files.table import vocabulary as known
from spoilers_deck.support.messages import closest_match

ROLES = ("question", "answer", "correct", "wrong", "category", *OPTIONAL_FIELDS)

_QUESTION = "|".join(known.USUAL_QUESTION)
_ANSWER = "|".join(known.USUAL_ANSWER)
_RIGHT = "|".join(known.USUAL_RIGHT)
_WRONG = "|".join(known.USUAL_WRONG)
_USUAL_HEADINGS = {
    "question": rf"{_QUESTION}|(the )?questions?( text| title)?",
    "answer": rf"{_ANSWER}|(({_ANSWER})( option| choice)? ?)?(?P<letter>[a-j])"
    rf"|({_ANSWER}|a)( option| choice)? ?(?P<number>[1-9])|(?P<digit>[1-6])",
    "correct": rf"({_RIGHT})( ?({_ANSWER}))?( letter| number| text| no)?|({_ANSWER}) ({_RIGHT}|key)"
    rf"|{'|'.join(known.USUAL_KEY)}",
    "wrong": rf"(({_WRONG})( ?({_ANSWER}))?|({_ANSWER}) ({_WRONG}))( ?[1-9]| [a-j])?",
    **known.USUAL_FIELD_NAMES,
}
_SPELT_OUT = ("question", "correct", "correct answer", *(n for n in OPTIONAL_FIELDS if n != "id"))
_MISSPELLING_CUTOFF = 0.8
_MEANS_RIGHT = known.RIGHT | known.TRUE | known.KEY
_ALL = known.QUESTION | known.TEXT | known.ANSWER | _MEANS_RIGHT | known.WRONG | known.POSITION
_WORD_EDGE = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)|(?<=\d)(?=[^\W\d])")
_LABEL = re.compile(r"[a-j]|\d")
_PUNCTUATION = str.maketrans(dict.fromkeys("_-–.:*?()#/", " "))


class Heading(NamedTuple):
    # One of `ROLES`, "text" for a vague heading, or "" for an unknown one.
    role: str
    # The heading without its letter or number, and that as a number: "option" and 1 for `option_B`.
    stem: str = ""
    order: int | None = None
    # Whether it says that it holds a position, as `answerIndex` does.
    is_position: bool = False
    # Its role as one of the usual headings, which count in every deck. For `A (correct)`, that is
    # only "answer".
    usual_role: str = ""
    # Whether it only comes close to a heading with this role.
    is_guess: bool = False

    @property
    def is_usual(self) -> bool:
        return bool(self.role) and self.role == self.usual_role


@lru_cache(maxsize=4096)
def read_heading(text: str) -> Heading:
    """Return what a heading says, and how plainly it says so."""
    text = text[:200]
    words, order = list(words_of(text)), None
    if words and _LABEL.fullmatch(words[-1]):
        order = _order(words.pop())
    role = _role(words, has_label=order is not None)
    if role == "answer" and (remark := re.search(r"\(([^\W\d]{4,})\)", text)):
        role = _role([*words, *words_of(remark[1])], has_label=False) or role  # "Answer (wrong)"
    usual_role, usual_order = _usual(text)
    role, is_guess = role or usual_role, not (role or usual_role)
    if usual_role == "answer":
        order = usual_order
    elif is_guess:
        spaced = _WORD_EDGE.sub(" ", text)
        role, guessed_order = _usual(nearly_spelt(spaced) or spaced)
        order = order if guessed_order is None else guessed_order
    is_position = "#" in text or not known.POSITION.isdisjoint(words_of(text.replace("(", " ")))
    return Heading(role, " ".join(words), order, is_position, usual_role, is_guess)


@lru_cache(maxsize=4096)
def nearly_spelt(text: str) -> str | None:
    """Return the usual heading that a text seems to be a misspelling of, if any."""
    words = plain_words(text)
    is_about_a_field = words.endswith((" number", " no", " id", " type", " nr"))
    if len(words) > 16 or is_about_a_field or _usual(text)[0]:
        return None
    name, _, label = words.rpartition(" ")
    if re.fullmatch("[1-9a-j]", label) and (
        meant := closest_match(name, ("answer", "option", "choice"), _MISSPELLING_CUTOFF)
    ):
        return f"{meant} {label}"
    return closest_match(words, _SPELT_OUT, _MISSPELLING_CUTOFF)


def plain_words(heading: str) -> str:
    """Return a heading in lower case, without accents, punctuation or advice in brackets."""
    letters = unicodedata.normalize("NFKD", heading[:200].casefold()).replace("(s)", "")
    letters = re.split(r"\s[-–—]\s+\w\w|\((?![a-j1-9]\))", letters)[0]
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return " ".join(re.sub(r"#(?!\s*\d)", " number", bare).translate(_PUNCTUATION).split())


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
            if is_known or (first == "is" and second in _MEANS_RIGHT):
                return [first, second]
    return [word]


def _order(label: str) -> int:
    return int(label) - 1 if label.isdigit() else ord(label) - ord("a")


def _usual(text: str) -> tuple[str, int | None]:
    """Return a usual heading's role, and its place among the answers."""
    words = plain_words(text)
    verdict = re.search(rf"\((?:({_RIGHT})|{_WRONG})\)", text[:200].lower())
    if verdict and re.match(_ANSWER, words):
        return "correct" if verdict[1] else "wrong", None
    if (field_name := words.replace(" ", "_")) in OPTIONAL_FIELDS:
        return field_name, None
    for role, pattern in _USUAL_HEADINGS.items():
        if match := re.fullmatch(pattern, words):
            return role, _order(match[match.lastgroup]) if match.lastgroup else None
    return "", None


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
    if rest & _MEANS_RIGHT and rest <= _MEANS_RIGHT | known.POSITION:
        return "correct"
    if words & known.ANSWER and rest <= known.POSITION:
        if not rest or has_label:
            return "answer"
        # `numAnswers` is a count, and `answerNumber` is a position.
        return "" if any(word.endswith("s") for word in words - rest) else "correct"
    return ""

"""Decides whether a `correct` column holds letters, numbers or texts. One reading holds for all."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

_LABEL = r"(?:(?:answer|option|choice)[ _]*)?\(?{}[.):]?"
_LETTER = re.compile(_LABEL.format("([a-j])"), re.IGNORECASE)
_NUMBER = re.compile(_LABEL.format(r"([0-9])(?:[.,]0+)?(?:e\+?0+)?"), re.IGNORECASE)
_SEVERAL = re.compile(r"\s*(?:[,;&/+]|\band\b)\s*")


class Entry(NamedTuple):
    """One row: its `correct` cell, and its answer cells in order, the empty ones too."""

    cell: str
    answers: Sequence[str]


class UnclearColumnError(Exception):
    def __init__(self, index: int, message: str, hint: str) -> None:
        self.index, self.message, self.hint = index, message, hint


Reading = Callable[[Entry], tuple[int, ...]]


def _labels(pattern: re.Pattern[str], cell: str) -> list[str]:
    cell = unicodedata.normalize("NFKC", cell[:80])
    if whole := pattern.fullmatch(cell):
        return [whole[1]]
    found = [pattern.fullmatch(part) for part in _SEVERAL.split(cell)]
    return [match[1] for match in found if match] if all(found) else []


def _present(places: list[int], entry: Entry) -> tuple[int, ...]:
    if len(places) > 1 and entry.cell in entry.answers:
        return ()  # "A & B" is that answer's text.
    exist = all(0 <= place < len(entry.answers) and entry.answers[place] for place in places)
    return tuple(dict.fromkeys(places)) if exist else ()


def by_letter(entry: Entry) -> tuple[int, ...]:
    return _present(
        [ord(label.lower()) - ord("a") for label in _labels(_LETTER, entry.cell)], entry
    )


def numbers_in(cell: str) -> list[int]:
    return [int(label) for label in _labels(_NUMBER, cell)]


def by_number(entry: Entry, start: int = 1) -> tuple[int, ...]:
    return _present([number - start for number in numbers_in(entry.cell)], entry)


def by_text(entry: Entry) -> tuple[int, ...]:
    if entry.cell in entry.answers:
        return (entry.answers.index(entry.cell),)
    loosely = [_loose(answer) for answer in entry.answers]
    return (loosely.index(_loose(entry.cell)),) if _loose(entry.cell) in loosely else ()


def _loose(text: str) -> str:
    return " ".join(text.casefold().replace("’", "'").removesuffix(" *").split())


_READINGS: dict[str, Reading] = {"letter": by_letter, "number": by_number, "text": by_text}


def read_column(entries: Sequence[Entry]) -> list[tuple[int, ...]]:
    """Return the answers that the column names in each row: none, one or several."""
    named = {
        how: [reading(entry) if entry.cell else () for entry in entries]
        for how, reading in _READINGS.items()
    }
    counts = {how: sum(map(bool, places)) for how, places in named.items()}
    best = max(counts, key=counts.__getitem__)
    filled = [index for index, entry in enumerate(entries) if entry.cell]
    alternatives = [how for how in named if how != best and counts[how] == counts[best] > 0]
    # Among answers that are all digits, one typo is enough to put the texts behind the numbers.
    all_digits = all(re.fullmatch("[0-9]?", text) for entry in entries for text in entry.answers)
    if best == "number" and all_digits and counts["text"] * 2 > len(filled):
        alternatives.append("text")
    for alternative in alternatives:
        for index in filled:
            if named[best][index] and named[alternative][index] not in ((), named[best][index]):
                message = (
                    f"The `correct` column can be read in two ways: `{entries[index].cell[:40]}` "
                    f"may be an answer's {best} or an answer's {alternative}."
                )
                other = "numbers" if "letter" in (best, alternative) else "letters"
                hint = f"Name the right answers by their {other} all down the column."
                raise UnclearColumnError(index, message, hint)
    if best == "number":
        _refuse_counting_from_zero(entries, filled)
    unread = [index for index in filled if not named[best][index]]
    is_mixed = any(named[alternative][index] for alternative in alternatives for index in unread)
    if is_mixed or 0 < counts[best] < len(unread):
        message = "The `correct` column does not name the answers in one way."
        raise UnclearColumnError(unread[0], message, "Use letters, numbers or texts, all down it.")
    return named[best]


def _refuse_counting_from_zero(entries: Sequence[Entry], filled: list[int]) -> None:
    for index in filled:
        if numbers_in(entries[index].cell) == [0]:
            message = "The `correct` column has a 0, so it may count the answers from 0."
            raise UnclearColumnError(index, message, "Count from 1, or use the letters A, B and C.")

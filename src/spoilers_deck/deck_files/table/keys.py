"""Reads a field that names the right option by its label, letter, position or text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from spoilers_deck.deck_files.table import correct_column
from spoilers_deck.deck_files.table.correct_column import Entry, UnclearColumnError
from spoilers_deck.deck_files.table.headings import Heading, read_heading
from spoilers_deck.deck_files.table.option_labels import read_label
from spoilers_deck.support.arguments import option
from spoilers_deck.support.messages import quoted

Places = tuple[int, ...]
_LETTER_THEN_REMARK = re.compile(r"([A-Ja-j])(?:,\s+|\s+(?=[(—]))(.+)", re.DOTALL)
_ANOTHER_LABEL = re.compile(r"(?:^|[,;&]\s*|\band )\(?[A-Ja-j](?:[.)]|$)")
_AROUND_A_TEXT = " .!\"'“”«»"


class KeyedOptions(NamedTuple):
    key: str
    # The options' texts in order, the empty ones too.
    options: Sequence[str]
    # Each option's own letter, id or heading, or "".
    labels: Sequence[str]

    @property
    def entry(self) -> Entry:
        return Entry(self.key, self.options)


@dataclass
class KeyReading:
    # For each question, the options that its key names.
    places: list[Places]
    # Such as "letter", or "number, counting from 0".
    way: str
    # Whether counting from 1 is only the usual thing, with nothing in the file to show it.
    is_assumed: bool = False


def read_keys(
    rows: Sequence[KeyedOptions], name: Heading, count_from: int | None, *, may_assume: bool
) -> KeyReading:
    """Read a field's keys in the way that fits most of them, or refuse if two ways fit."""
    entries = [row.entry for row in rows]
    by_text = [_by_text(entry) for entry in entries]
    by_label = [_by_label(row, entry) for row, entry in zip(rows, entries, strict=True)]
    texts, labels = sum(map(bool, by_text)), sum(map(bool, by_label))
    numbers = sum(_is_position(entry) for entry in entries)
    beats_labels = numbers > labels or (numbers == labels and "index" in name.stem)
    if numbers and beats_labels and _are_positions(entries, by_text, name, count_from):
        start, is_assumed = count_from, False
        if start is None:
            start, is_assumed = _first_position(entries, may_assume)
        places = [
            correct_column.by_number(entry, start)
            if correct_column.numbers_in(entry.cell)
            else other
            for entry, other in zip(entries, _either(by_label, by_text), strict=True)
        ]
        return KeyReading(places, f"number, counting from {start},", is_assumed)
    if texts == labels:
        for index, (row, text, label) in enumerate(zip(rows, by_text, by_label, strict=True)):
            if text and label and text != label and not row.labels[0][:1].isalnum():
                message = f"{quoted(row.key)} may be an answer's letter or an answer's text."
                raise UnclearColumnError(index, message, "Name the right answers by their numbers.")
    if texts > labels or not labels:
        return KeyReading(_either(by_text, by_label), "their text")
    is_number = any(row.key.isdigit() for row in rows)
    return KeyReading(_either(by_label, by_text), "their number or id" if is_number else "letter")


def _either(first: list[Places], second: list[Places]) -> list[Places]:
    return [one or other for one, other in zip(first, second, strict=True)]


def _count(entry: Entry) -> int:
    return max((place for place, text in enumerate(entry.answers, 1) if text), default=0)


def _is_position(entry: Entry) -> bool:
    numbers = correct_column.numbers_in(entry.cell)
    return bool(numbers) and max(numbers) <= _count(entry) > 1


def _are_positions(
    entries: list[Entry], by_text: list[Places], name: Heading, count_from: int | None
) -> bool:
    """Decide between positions and texts, for keys that are digits."""
    texts, numbers = sum(map(bool, by_text)), sum(map(_is_position, entries))
    if name.is_position:
        return True
    start = 1 if count_from is None else count_from
    by_number = [correct_column.by_number(entry, start) for entry in entries]
    if texts > numbers or (texts == numbers and sum(map(bool, by_number)) < texts):
        return False
    # Among options that are all digits, one typo is enough to put the texts behind the numbers.
    all_digits = all(re.fullmatch("[0-9]?", text) for entry in entries for text in entry.answers)
    if count_from is None and (texts == numbers or (all_digits and 2 * texts > numbers)):
        for index, (text, number) in enumerate(zip(by_text, by_number, strict=True)):
            if text and number and text != number:
                raise UnclearColumnError(
                    index,
                    f"The keys can be read in two ways: {quoted(entries[index].cell)} may be the "
                    "right answer's position, or its text.",
                    f"If they are positions, add {option('count_from', '1')}. If not, use letters.",
                )
        return texts < numbers
    return True


def _first_position(entries: list[Entry], may_assume: bool) -> tuple[int, bool]:
    """Return the number of the first option, and whether that is only assumed."""
    keys = {n: correct_column.numbers_in(e.cell) for n, e in enumerate(entries) if _is_position(e)}
    zeros = [index for index, numbers in keys.items() if 0 in numbers]
    lasts = [index for index, numbers in keys.items() if _count(entries[index]) in numbers]
    hint = f"Add {option('count_from', '0')} or {option('count_from', '1')}."
    if zeros and lasts:
        message = "One right answer is number 0, and another has the number of the last option."
        raise UnclearColumnError(min(zeros, lasts, key=len)[0], message, hint)
    if zeros:
        return 0, False
    # A lone 4 beside the option "4%" may be the answer itself, typed by mistake.
    if lasts[1:] or (lasts and not _is_in_an_option(entries[lasts[0]])):
        return 1, False
    if may_assume:
        return 1, True
    message = "The right answers are given as numbers, and it is unclear where those start."
    for index, (number, *_) in keys.items():
        if index not in lasts:
            one, zero = (
                quoted(text, 30) for text in entries[index].answers[number - 1 : number + 1]
            )
            message += f" Here {number} means {zero} from 0, but {one} from 1."
            raise UnclearColumnError(index, message, hint)
    return 1, False


def _is_in_an_option(entry: Entry) -> bool:
    return any(re.findall(r"\d+", text) == [entry.cell] for text in entry.answers)


def _by_text(entry: Entry) -> Places:
    if not entry.cell:
        return ()
    if places := correct_column.by_text(entry):
        return places
    bare = [bare_text(answer) for answer in entry.answers]
    key = bare_text(entry.cell)
    return (bare.index(key),) if key and bare.count(key) == 1 else ()


def bare_text(text: str) -> str:
    return " ".join(text.casefold().replace("’", "'").split()).strip(_AROUND_A_TEXT)


def _by_label(row: KeyedOptions, entry: Entry) -> Places:
    """Read `B`, an option's own id, `Respuesta B`, `B) Nostromo` or `B, because ...`."""
    if not row.key:
        return ()
    if places := _labelled(row.key, row, entry):
        return places
    if label := read_label(row.key):
        letter, rest = label.text, row.key[label.end :]
    elif remark := _LETTER_THEN_REMARK.fullmatch(row.key):
        letter, rest = remark.groups()
    elif len(row.key) < 20 and (name := read_heading(row.key)).role == "answer":
        return _labelled(row.key[-1], row, entry) if name.order is not None else ()
    else:
        return ()
    places = _labelled(letter, row, entry)
    if not places or _by_text(entry):
        return ()
    return places if _goes_with(rest, entry.answers, places[0]) else ()


def _labelled(label: str, row: KeyedOptions, entry: Entry) -> Places:
    labels = [own.casefold() for own in row.labels]
    label = label.casefold().strip("().")
    if label and label in labels:
        return (labels.index(label),)
    return correct_column.by_letter(Entry(label, entry.answers))


def _goes_with(rest: str, options: Sequence[str], place: int) -> bool:
    """Return whether the text after a letter repeats that option, or is a remark."""
    words, own = bare_text(rest.strip("()")), bare_text(options[place])
    if words in ("", own):
        return True
    others = [bare for bare in map(bare_text, options) if bare and bare != own]
    if _ANOTHER_LABEL.search(rest) or any(
        words.startswith(other) and not (words.startswith(own) and own.startswith(other))
        for other in others
    ):
        return False
    return words.startswith(own) or own.startswith(words) or len(words.split()) >= 4

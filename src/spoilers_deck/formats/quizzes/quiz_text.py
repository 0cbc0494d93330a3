"""Questions with lettered options, the right one asterisked or named by an ANSWER line (Aiken)."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from spoilers_deck import limits, progress
from spoilers_deck.formats.quizzes.question import Question, QuestionBank
from spoilers_deck.formats.table import correct_column
from spoilers_deck.formats.tree import TextSource
from spoilers_deck.messages import quoted
from spoilers_deck.model.fields import FieldError
from spoilers_deck.model.marker import read_answer

OPTION = re.compile(
    r"(\*\s*)?(?:\(?([A-Ja-j])\)\s*|([A-Ja-j])(?:[.:]|\s-)(?:\s+|$|(?=\w[^.])))(.*)"
)
_ANSWER_LINE = re.compile(
    r"(?:(?:correct|right)\s+answer|answer|correct|ans)\s*(?:[:=]|[-–]\s)\s*(.*)", re.IGNORECASE
)
_FIELD_LINE = re.compile(r"(explanation|feedback|note|source|difficulty)\s*:\s*(.*)", re.IGNORECASE)
_NUMBERING = re.compile(
    r"(\d{1,3})[.)]\s+|Q(?:uestion)?\s*(\d*)(?:[.:)]\s+|(?<=\d)[.:]?(?:\s+|$))", re.I
)
_NEXT_OPTION = re.compile(r"\s\(?[B-Eb-e]\)\s")
_LINE = re.compile(r"^[^\S\n]*+\S[^\n]*+", re.MULTILINE)


class _Line(NamedTuple):
    number: int
    words: str
    after_gap: bool
    # Indented, or starting in lower case: plainly more of the line above.
    runs_on: bool


@dataclass
class _Entry:
    line: int
    asked: list[str]
    options: list[str] = field(default_factory=list)
    starred: list[int] = field(default_factory=list)
    named: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)
    # Whether blank lines separate its options.
    is_spaced: bool = False
    # Lines after an option: more of it, or the next question. What follows them tells which.
    loose: list[_Line] = field(default_factory=list)
    skip_reason: str = ""

    @property
    def number(self) -> int | None:
        return _number_of(self.asked[0])

    def attach_loose_lines(self) -> None:
        for line in self.loose:
            if line.runs_on:
                self.options[-1] += f" {line.words}"
            else:
                self.skip_reason = (
                    f"has a line, {line.number}, that may or may not be part of an option"
                )
        self.loose = []


def read_quiz_text(source: TextSource) -> QuestionBank:
    """Read the questions of a typed quiz, line by line."""
    entries: list[_Entry] = []
    last_number = 0
    for count, match in enumerate(_LINE.finditer(source.text)):
        if count % 2000 == 0:
            progress.advance("Reading", match.start(), len(source.text))
        number, words = source.position(match.start())[0], match[0].strip()
        runs_on = match[0][0].isspace() or words[0].islower()
        _take(entries, _Line(number, words, number > last_number + 1, runs_on))
        last_number = number
        if len(entries) > limits.CARDS or count > 10 * limits.CARDS:
            raise source.too_many(match.start())
    bank = QuestionBank([])
    for entry in entries:
        asked = " ".join(entry.asked)
        if entry.options or entry.named or "?" in asked or entry.number is not None:
            bank.questions.append(_question(entry, asked))
        else:
            bank.notices.append(f"Line {entry.line} is not a question: {quoted(asked)}")
    return bank


def _number_of(words: str) -> int | None:
    numbering = _NUMBERING.match(words)
    return int((numbering[1] or numbering[2] or "0")[:9]) if numbering else None


def _take(entries: list[_Entry], line: _Line) -> None:
    words, entry = line.words, entries[-1] if entries else None
    if entry is None or _is_next_number(entry, line):
        entries.append(_Entry(line.number, [words]))
    elif (option := OPTION.match(words)) and not entry.named and _is_option(entries, option, line):
        entry = entries[-1]
        entry.attach_loose_lines()
        entry.is_spaced = line.after_gap and bool(entry.options)
        if option[1]:
            entry.starred.append(len(entry.options))
        entry.options.append(option[4])
    elif named := _ANSWER_LINE.match(words):
        entry.attach_loose_lines()
        entry.named.append(named[1])
    elif entry.options and (extra := _FIELD_LINE.match(words)):
        name = extra[1].lower()
        entry.fields[name if name in ("source", "difficulty") else "note"] = extra[2]
    elif entry.fields and line.runs_on and not line.after_gap:
        entry.fields[next(reversed(entry.fields))] += f" {words}"
    elif words.lower() in ("true", "false") and not entry.named:
        entry.options.append(words)
    elif entry.named or (line.after_gap and not _goes_on(entry, line)):
        entries.append(_Entry(line.number, [words]))
    elif entry.options:
        entry.loose.append(line)
    else:
        entry.asked.append(words)


def _is_next_number(entry: _Entry, line: _Line) -> bool:
    """A numbered line starts a question, unless it is a list inside a numbered one."""
    number = _number_of(line.words)
    if number is None:
        return False
    is_inside = entry.number and not (entry.options or line.after_gap) and number <= entry.number
    return not is_inside


def _goes_on(entry: _Entry, line: _Line) -> bool:
    """Whether a question goes on after a blank line, as with a quotation under it."""
    return not entry.options and (entry.number is not None or line.words[0] in "\"“«„'‘")


def _is_option(entries: list[_Entry], option: re.Match[str], line: _Line) -> bool:
    """An option A after loose lines starts a new entry, with those lines as its question."""
    entry, place = entries[-1], ord((option[2] or option[3]).lower()) - ord("a")
    if place == len(entry.options):
        # After a gap, "D. W. Griffith directed what?" is the next question.
        return not line.after_gap or place < 2 or entry.is_spaced
    if place == 0 and entry.loose:
        entries.append(_Entry(entry.loose[0].number, [each.words for each in entry.loose]))
        entry.loose = []
        return True
    if entry.options and not line.after_gap:
        entry.skip_reason = "has options whose letters are out of order"
        return True
    return False


def _question(entry: _Entry, asked: str) -> Question:
    entry.attach_loose_lines()
    numbering = _NUMBERING.match(asked)
    asked = asked[numbering.end() :] if numbering else asked
    options, right, skip_reason = entry.options, list(entry.starred), entry.skip_reason
    if any(map(_NEXT_OPTION.search, options)):
        skip_reason = "has several options on one line"
    if entry.named:
        for named in entry.named:
            places = _named(named, options)
            if not places and not skip_reason:
                skip_reason = "has an ANSWER line that names none of its options"
            right += places
    elif not right:
        try:
            answers = [read_answer(option) if option else None for option in options]
        except FieldError as error:
            return Question(entry.line, asked, skip_reason=f"has an option that {error}")
        options = [answer.text if answer else "" for answer in answers]
        right = [place for place, answer in enumerate(answers) if answer and answer.right]
    if entry.named or entry.starred:
        # A lone asterisk after a space is a second mark, not part of a title.
        right += [place for place, option in enumerate(options) if option.endswith(" *")]
        options = [option.removesuffix(" *") for option in options]
    return Question(
        entry.line, asked, options, sorted(set(right)), "", dict(entry.fields), skip_reason
    )


def _named(named: str, options: list[str]) -> tuple[int, ...]:
    """The options that an ANSWER line names: `B`, `B) Nostromo` or `Nostromo`."""
    entry = correct_column.Entry(named, options)
    if (option := OPTION.match(named)) and option[4] and not correct_column.by_text(entry):
        by_letter = correct_column.by_letter(correct_column.Entry(option[2] or option[3], options))
        return (
            by_letter
            if by_letter == correct_column.by_text(correct_column.Entry(option[4], options))
            else ()
        )
    return correct_column.by_letter(entry) or correct_column.by_text(entry)

"""Tells which format a file of questions is in, and reads it."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from spoilers_deck import files
from spoilers_deck.arguments import option
from spoilers_deck.diagnostics import Problem, UnreadableError, refusal
from spoilers_deck.formats.encoding import decode
from spoilers_deck.formats.quizzes.opentdb import read_opentdb
from spoilers_deck.formats.quizzes.opentriviaqa import QUESTION_START, read_opentriviaqa
from spoilers_deck.formats.quizzes.question import QuestionBank
from spoilers_deck.formats.quizzes.quiz_text import OPTION, read_quiz_text
from spoilers_deck.formats.quizzes.tables import read_table_bank
from spoilers_deck.formats.table import rows
from spoilers_deck.formats.tree import TextSource

_TEXT_READERS: dict[str, Callable[[TextSource], QuestionBank]] = {
    "opentdb": read_opentdb,
    "opentriviaqa": read_opentriviaqa,
    "text": read_quiz_text,
}
FORMATS = ("table", *_TEXT_READERS)


def read_bank(
    path: Path, kind: str | None, encoding: str | None, roles: Sequence[str]
) -> QuestionBank:
    """Read a file of questions, detecting its format unless `kind` names it."""
    try:
        bank = _read(path, kind, encoding, roles)
        if not bank.questions:
            hint = f"The formats are {', '.join(FORMATS)}; choose one with {option('kind')}."
            raise UnreadableError(
                Problem(rule="schema", message="There is no question in it.", hint=hint)
            )
    except UnreadableError as error:
        raise refusal(path, [error.problem]) from None
    return bank


def _read(path: Path, kind: str | None, encoding: str | None, roles: Sequence[str]) -> QuestionBank:
    suffix = path.suffix.lower()
    if kind == "table" or (kind is None and suffix in rows.SUFFIXES):
        return read_table_bank(path, encoding, roles)
    decoded = decode(files.read_bytes(path), encoding)
    source = TextSource(decoded.text)
    kind = kind or _detected(source.text[:100_000], suffix, bool(roles))
    if kind == "table":
        return read_table_bank(path, encoding, roles)
    bank = _TEXT_READERS[kind](source)
    bank.warnings += [decoded.warning] if decoded.warning else []
    return bank


def _detected(opening: str, suffix: str, has_roles: bool) -> str:
    if suffix == ".json" or re.match(r'\s*(\{\s*"|\[\s*\{)', opening):
        return "opentdb"
    if QUESTION_START.search(opening):
        return "opentriviaqa"
    if re.search("^cards:", opening, re.MULTILINE):
        hint = "Use `build` to pick cards from it, or `export` to change its format."
        raise UnreadableError(Problem(rule="schema", message="This is a deck already.", hint=hint))
    lines = opening.split("\n")
    has_options = sum(bool(OPTION.match(line.strip())) for line in lines) >= 2
    is_delimited = any(re.search(r"([\t;,]).*\1.*\1", line[:2000]) for line in lines[:20])
    return "table" if not has_options and (has_roles or is_delimited) else "text"

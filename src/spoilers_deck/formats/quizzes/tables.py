"""A table of questions with any number of options, such as Kahoot's or Blooket's."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from spoilers_deck import files
from spoilers_deck.arguments import check_choice, option
from spoilers_deck.diagnostics import UnreadableError, UsageError
from spoilers_deck.formats.quizzes.question import Question, QuestionBank
from spoilers_deck.formats.table.deck_reader import named_answers
from spoilers_deck.formats.table.header import OPTIONAL, ROLES
from spoilers_deck.formats.table.rows import NoHeaderError, Row, Table, split_list
from spoilers_deck.formats.tree import Source
from spoilers_deck.messages import quoted
from spoilers_deck.model.fields import FieldError
from spoilers_deck.model.marker import MARKED_PATTERN, read_answer


def column_roles(raw: str) -> list[str]:
    """Read a list of column roles, such as `_,question,correct,wrong,wrong`."""
    roles = [check_choice("a column's role", role or "_", [*ROLES, "_"]) for role in raw.split(",")]
    has_answers = "answer" in roles or {"correct", "wrong"} <= set(roles)
    if "question" not in roles or not has_answers or {"answer", "wrong"} <= set(roles):
        raise UsageError(
            f"{option('columns')} needs `question`, and either `answer` columns, or `correct` and "
            "`wrong` columns."
        )
    for role in set(roles) - {"answer", "wrong", "_"}:
        if roles.count(role) > 1:
            raise UsageError(f"{option('columns')} names `{role}` more than once.")
    return roles


def read_table_bank(path: Path, encoding: str | None, roles: Sequence[str]) -> QuestionBank:
    """Read a table of questions. `roles` are for a table without a header."""
    try:
        table = Table(path, files.read_bytes(path), encoding, roles)
    except NoHeaderError as error:
        first = error.rows[0]
        shown = " | ".join(
            quoted(first.get(column, ""), 40) for column in range(1, min(max(first), 20) + 1)
        )
        hint = (
            f"Its first row is: {shown}. Give each column a role. Check this guess, and add: "
            f"{option('columns', ','.join(_guessed_roles(error.rows)))}"
        )
        message = "The table has no header."
        raise UnreadableError(replace(error.problem, message=message, hint=hint)) from None
    about = {
        name: cell.text
        for name, cell in table.deck_fields.items()
        if name in ("title", "language", "code", "credit")
    }
    notices = table.notices + [problem.explanation for problem in table.misspellings if not roles]
    warnings = table.problems + [
        problem for row in table.rows for problem in row.problems if problem.severity == "warning"
    ]
    return QuestionBank(
        [_question(row, table.source) for row in table.rows], about, notices, warnings
    )


def _question(row: Row, source: Source) -> Question:
    cells = {name: cell.text for name, cell in row.cells.items()}
    line, problems = source.position(row.offset)[0], row.problems
    if row.named is None:
        try:
            answers = [read_answer(cell.text) for cell in row.answers if cell.text]
        except FieldError as error:
            return Question(line, "", skip_reason=f"has an option that {error}")
    else:
        answers, conflicts = named_answers(row, source)
        problems = problems + conflicts
    errors = [problem.message for problem in problems if problem.severity == "error"]
    fields: dict[str, object] = {
        name: cells[name] for name in OPTIONAL if name in cells and name != "id"
    }
    fields |= {name: split_list(cells[name]) for name in ("tags", "ignore") if name in cells}
    return Question(
        line,
        cells.get("question", ""),
        [answer.text for answer in answers],
        [place for place, answer in enumerate(answers) if answer.right],
        cells.get("category", ""),
        fields,
        f"cannot be read. {errors[0].rstrip('.')}" if errors else "",
        row.right_first,
    )


def _guessed_roles(rows: list[dict[int, str]]) -> list[str]:
    """The question is the column that asks most. The short, varied ones after it are answers."""
    columns = [[row.get(n, "") for row in rows] for n in range(1, min(max(rows[0]), 20) + 1)]

    def length(column: list[str]) -> float:
        return sum(map(len, column)) / len(column)

    asked = max(
        columns, key=lambda column: (sum(cell.endswith("?") for cell in column), length(column))
    )
    before = columns.index(asked)
    options: list[list[str]] = []
    for column in columns[before + 1 :]:
        is_key = all(re.fullmatch("[A-Da-d1-4]", cell) for cell in column) or all(
            any(cell == other[n] for other in options) for n, cell in enumerate(column)
        )
        if len(options) >= 3 and is_key:
            return ["_"] * before + ["question", *["answer"] * len(options), "correct"]
        if len(options) >= 3 and (len(set(column)) * 3 < len(column) or length(column) > 50):
            break
        options.append(column)
    if any(re.search(MARKED_PATTERN, column[0]) for column in options):
        return ["_"] * before + ["question", *["answer"] * len(options)]
    return ["_"] * before + ["question", "correct", *["wrong"] * max(len(options[:4]) - 1, 2)]

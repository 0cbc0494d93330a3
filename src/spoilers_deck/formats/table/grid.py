"""Rows and cells, and their places."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from spoilers_deck.diagnostics import Problem, Severity
from spoilers_deck.formats.tree import Source

MAX_COLUMNS = 1 << 15
MAX_ROWS = 1 << 21


class Oddity(NamedTuple):
    """Something about a cell that matters only if the cell is used."""

    rule: str
    severity: Severity
    message: str
    hint: str


@dataclass
class Sheet:
    """Only filled rows and cells are kept, by their numbers from 1."""

    name: str = ""
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    oddities: dict[tuple[int, int], Oddity] = field(default_factory=dict)
    # In a text file: how many cells each row has, empty ones too.
    widths: dict[int, int] = field(default_factory=dict)


def cell_offset(sheet: int, row: int, column: int) -> int:
    return (sheet * MAX_ROWS + row) * MAX_COLUMNS + column


def column_letters(column: int) -> str:
    rest, letter = divmod(column - 1, 26)
    return (column_letters(rest) if rest else "") + chr(ord("A") + letter)


def date_oddity(shown: str) -> Oddity:
    return Oddity(
        "converted-cell",
        "warning",
        f'The spreadsheet has made a date of this cell, and it will print as "{shown}".',
        "If you typed something else, such as 9/11, format the cell as Text and type it again.",
    )


def error_oddity(shown: str) -> Oddity:
    hint = "Format the cell as Text, and type it again."
    return Oddity("schema", "error", f"This cell shows the error {shown}.", hint)


class TableSource(Source):
    """A spot is a sheet, a row and a column."""

    def __init__(self, sheets: list[Sheet]) -> None:
        self.sheets = sheets

    def position(self, offset: int) -> tuple[int, int]:
        return max(offset // MAX_COLUMNS % MAX_ROWS, 1), max(offset % MAX_COLUMNS, 1)

    def sheet_number(self, offset: int) -> int:
        return offset // MAX_COLUMNS // MAX_ROWS

    def place(self, offset: int) -> str:
        sheet = self._sheet_name(offset)
        return f"row {self.position(offset)[0]}" + (f' of the sheet "{sheet}"' if sheet else "")

    def shown(self, offset: int) -> str:
        row, column = self.position(offset)
        cells = self.sheets[self.sheet_number(offset)].rows.get(row, {}) if self.sheets else {}
        return cells.get(column) or " | ".join(cell[:80] for cell in list(cells.values())[:12])

    def problem(
        self, offset: int, rule: str, message: str, hint: str = "", severity: Severity = "error"
    ) -> Problem:
        problem = super().problem(offset, rule, message, hint, severity)
        cell = f"{column_letters(problem.column)}{problem.line}"
        sheet = self._sheet_name(offset)
        return replace(problem, cell=f"{sheet}!{cell}" if sheet else cell)

    def _sheet_name(self, offset: int) -> str:
        return self.sheets[self.sheet_number(offset)].name if len(self.sheets) > 1 else ""

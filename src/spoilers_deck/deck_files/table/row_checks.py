"""What a row may hide: merged, hidden and struck-out cells."""

from collections.abc import Collection, Iterator

from spoilers_deck.deck_files.table.grid import Worksheet, column_letters
from spoilers_deck.support.diagnostics import Problem
from spoilers_deck.support.messages import listed, quoted


def is_card(sheet: Worksheet, row: int, columns: Collection[int]) -> bool:
    """Return whether a row has a cell of its own in any of these columns."""
    cells = sheet.rows[row]
    has_own_cell = any(column in cells and (row, column) not in sheet.merged for column in columns)
    return has_own_cell and row not in sheet.title_rows


def row_problems(
    sheet: Worksheet, row: int, columns: Collection[int]
) -> Iterator[tuple[int, Problem]]:
    """Yield the problems of a row's cells, with their columns. A struck-out row has only one."""
    is_struck = False
    for column in columns if sheet.cell_problems else ():
        problem = sheet.cell_problems.get((row, column))
        if problem and not (is_struck and problem.rule == "struck-out"):
            is_struck = is_struck or problem.rule == "struck-out"
            yield column, problem


def unseen_cells(sheet: Worksheet, header_row: int, columns: Collection[int]) -> list[str]:
    """Return notices for what is read although it is hidden, and for skipped titles."""
    hidden_rows = [str(row) for row in sheet.rows if row > header_row and row in sheet.hidden_rows]
    hidden_columns = [
        column_letters(column) for column in columns if column in sheet.hidden_columns
    ]
    titles = [str(row) for row in sorted(sheet.title_rows) if row > header_row]
    notices = (
        ("Hidden or filtered rows are read too", hidden_rows),
        ("Hidden columns are read too", hidden_columns),
        ("Rows that are one merged cell are skipped", titles),
    )
    return [
        f"{notice}: {listed(places)} in the sheet {quoted(sheet.name)}."
        for notice, places in notices
        if places
    ]

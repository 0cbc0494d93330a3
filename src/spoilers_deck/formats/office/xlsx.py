"""Reads XLSX."""

import re
import zipfile
from collections.abc import Iterator
from contextlib import closing, nullcontext
from io import BytesIO
from typing import Any

import openpyxl
from openpyxl.cell.read_only import EMPTY_CELL

from spoilers_deck import limits, progress
from spoilers_deck.diagnostics import Problem, UnreadableError
from spoilers_deck.formats.office import number_formats
from spoilers_deck.formats.table.grid import (
    MAX_ROWS,
    Sheet,
    TableSource,
    cell_offset,
    date_problem,
    error_problem,
)

_ESCAPE = re.compile(r"_x(?![dD][89a-fA-F])([0-9a-fA-F]{4})_")
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_ENTRY_END = re.compile(rb"row>|si>|<row ")
_NEVER_READ = re.compile("media|embeddings|calcChain|pivot|drawings|charts/|comments|externalLinks")
_CHUNK = 1 << 16
# openpyxl holds a whole row, or a whole part that has no rows, in memory at once.
_TAGS_PER_ENTRY = 120_000
_TAGS = 5 * limits.VALUES
_CELLS_PASSED = 8 * limits.VALUES
_UNSAVED = Problem(
    rule="schema",
    message="This cell holds a formula, and the file does not hold its result.",
    hint="Open the workbook in a spreadsheet program and save it, or type the text itself.",
)


def read_workbook(data: bytes) -> tuple[list[Sheet], list[str]]:
    """Return the visible sheets, and a notice for each hidden one."""
    try:
        return _read(data, _survey(data))
    except (UnreadableError, MemoryError):
        raise
    except Exception:
        # A damaged workbook can fail anywhere in zipfile, the XML parser or openpyxl.
        message = "This is not an XLSX workbook, or it is damaged or locked with a password."
        hint = "Open it in a spreadsheet program, and save it as Excel Workbook (.xlsx)."
        raise UnreadableError(Problem(rule="syntax", message=message, hint=hint)) from None


def _survey(data: bytes) -> bool:
    """Refuse what would fill the memory before openpyxl sees it. Say whether it has formulas."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
            raise _too_large(f"unpacks to more than the limit of {limits.UNPACKED_BYTES >> 20} MB")
        has_formulas, tags = False, 0
        for part in archive.infolist():
            if _NEVER_READ.search(part.filename) and "worksheets" not in part.filename:
                continue
            with archive.open(part) as file:
                unbroken, before = 0, b""
                while chunk := file.read(_CHUNK):
                    tags += chunk.count(b"<")
                    unbroken = 0 if _ENTRY_END.search(chunk) else unbroken + chunk.count(b"<")
                    if tags > _TAGS or unbroken > _TAGS_PER_ENTRY:
                        raise _too_large(f"holds far more than the limit of {limits.CARDS:,} cards")
                    has_formulas = has_formulas or bool(_FORMULA.search(before + chunk))
                    before = chunk[-16:]
        return has_formulas


def _too_large(how: str) -> UnreadableError:
    hint = "Copy the cards into a new workbook."
    return UnreadableError(Problem(rule="limit", message=f"The workbook {how}.", hint=hint))


def _read(data: bytes, has_formulas: bool) -> tuple[list[Sheet], list[str]]:
    sheets, notices, rows = [], [], 0
    with (
        closing(_open(data, values=True)) as book,
        closing(_open(data, values=False)) if has_formulas else nullcontext() as formulas,
    ):
        for worksheet in book.worksheets:
            if worksheet.sheet_state != "visible":
                notices.append(f'The hidden sheet "{worksheet.title}" is skipped.')
                continue
            sheet = Sheet(worksheet.title)
            sheets.append(sheet)
            cells = _cells(formulas[worksheet.title]) if formulas else ()
            computed = {(cell.row, cell.column) for cell in cells if cell.data_type == "f"}
            for cell in _cells(worksheet):
                _keep(sheet, cell, computed)
                if rows + len(sheet.rows) > limits.ROWS:
                    raise TableSource(sheets).too_many(cell_offset(len(sheets) - 1, cell.row, 1))
            rows += len(sheet.rows)
    return sheets, notices


def _open(data: bytes, *, values: bool) -> Any:
    return openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=values, keep_links=False)


def _cells(worksheet: Any) -> Iterator[Any]:
    stated_rows, passed = worksheet.max_row or limits.CARDS, 0
    worksheet.reset_dimensions()  # The stated size is often wrong, and can be vast.
    for number, row in enumerate(worksheet.iter_rows(), 1):
        passed += len(row)
        if passed > _CELLS_PASSED or number >= MAX_ROWS:
            raise _too_large(f"spreads far beyond the limit of {limits.CARDS:,} cards")
        if number % 500 == 0:
            progress.advance("Reading", number, max(stated_rows, number))
        if row:
            yield from [cell for cell in row if cell is not EMPTY_CELL]


def _keep(sheet: Sheet, cell: Any, computed: set[tuple[int, int]]) -> None:
    value, place = cell.value, (cell.row, cell.column)
    if value is None:
        # A formula whose saved result is empty text has the type "str".
        if place not in computed or cell.data_type == "str":
            return
        text, sheet.cell_problems[place] = "=...", _UNSAVED
    elif isinstance(value, str):
        text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), value).strip()
        if cell.data_type == "e":
            sheet.cell_problems[place] = error_problem(text)
    elif isinstance(value, bool):
        text = str(value).upper()
    elif isinstance(value, int | float):
        text = number_formats.displayed_number(value, cell.number_format or "General")
    else:
        text = number_formats.displayed_moment(value, cell.number_format)
        if number_formats.shows_a_date(cell.number_format):
            sheet.cell_problems[place] = date_problem(text)
    if text:
        sheet.rows.setdefault(cell.row, {})[cell.column] = text

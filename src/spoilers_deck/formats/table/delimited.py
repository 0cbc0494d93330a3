"""CSV and TSV.

The standard `csv` module drops the quotation marks of a hand-typed `"Rosebud" is what?`, and
cannot say where a cell is. Here a cell is quoted only if its quotes enclose all of it.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from spoilers_deck import limits, progress
from spoilers_deck.diagnostics import Problem
from spoilers_deck.formats.table import header
from spoilers_deck.formats.table.grid import (
    MAX_COLUMNS,
    MAX_ROWS,
    Sheet,
    TableSource,
    cell_offset,
    date_problem,
    error_problem,
)

_DELIMITERS = ",;\t|"
_NAMED_DELIMITER = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
# An export puts this apostrophe before what a spreadsheet would run as a formula.
_GUARDED = re.compile(r"'+[=+@-]")
_NEEDS_GUARD = re.compile(r"'*[=+@-]")
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_AS_EXCEL_SAVES_A_DATE = re.compile(rf"\d{{1,2}}-{_MONTH}(?:-\d\d)?|{_MONTH}-\d\d")
_ERRORS = frozenset({"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!"})
_CUT_OFF = Problem(
    rule="syntax",
    message="This looks like the second half of the question, cut off at a comma.",
    hint="Put the whole question in double quotes.",
)
_SAMPLE_CHARACTERS = 60_000


def guarded(text: str) -> str:
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def read_delimited(text: str, suffix: str) -> Sheet:
    """Read CSV or TSV text, in which every line end is a line feed."""
    return _sheet(text, find_delimiter(text, suffix))


def find_delimiter(text: str, suffix: str) -> str:
    """Return the delimiter that gives a header, or else the most rows of equal length."""
    if named := _NAMED_DELIMITER.match(text):
        return named[1]
    sample = "\n".join(line[:8000] for line in text[:_SAMPLE_CHARACTERS].split("\n")[:120])

    def score(delimiter: str) -> tuple[int, int, bool]:
        sheet = _sheet(sample, delimiter)
        found = header.find_header(sheet)
        widths = Counter(sheet.widths[row] for row in sheet.rows if sheet.widths[row] >= 3)
        is_usual = (delimiter == "\t") == (suffix == ".tsv")
        return len(found.roles) if found else 0, max(widths.values(), default=0), is_usual

    return max(
        (delimiter for delimiter in _DELIMITERS if delimiter in sample), key=score, default=","
    )


def cells(text: str, delimiter: str) -> Iterator[tuple[int, int, re.Match[str]]]:
    """Yield each cell's row, column and match. Group 1 is a quoted cell, and 2 an unquoted one."""
    stop = re.escape(delimiter)
    pattern = re.compile(rf'(?: *+"((?:[^"]++|""){{0,4000}}+)" *+|([^{stop}\n]*+))({stop}|\n++|\Z)')
    row, column = 1, 1
    for match in pattern.finditer(text):
        yield row, column, match
        end = match[3]
        row, column = (row, column + 1) if end == delimiter else (row + len(end), 1)
        if not end:
            return


def cell_text(match: re.Match[str]) -> str:
    cell = (match[2] if match[1] is None else match[1].replace('""', '"')).strip()
    return cell[1:] if cell[:1] == "'" and _GUARDED.match(cell) else cell


def _sheet(text: str, delimiter: str) -> Sheet:
    sheet = Sheet()
    rows, found = sheet.rows, cells(text, delimiter)
    for row, column, match in islice(found, 2 * limits.VALUES):
        if column == 1 and row % 2000 == 0:
            progress.advance("Reading", match.start(), len(text))
        if column >= MAX_COLUMNS or row >= MAX_ROWS or len(rows) > limits.ROWS:
            break
        if cell := cell_text(match):
            if cell in _ERRORS and match[1] is None:
                sheet.cell_problems[row, column] = error_problem(cell)
            elif "-" in cell and match[1] is None and _AS_EXCEL_SAVES_A_DATE.fullmatch(cell):
                sheet.cell_problems[row, column] = date_problem(cell)
            elif cell[-1] == "?" and column > 1 and _is_cut_off(match, text):
                sheet.cell_problems[row, column] = _CUT_OFF
            rows.setdefault(row, {})[column] = cell
        if match[3] != delimiter and row in rows:
            sheet.widths[row] = column
        if not match[3]:
            return sheet
    raise TableSource([sheet]).too_many(cell_offset(0, min(row, MAX_ROWS - 1), 1))


def _is_cut_off(match: re.Match[str], text: str) -> bool:
    """`In Jaws, who dies?,Quint`: the only cell with a space before it is half a question."""
    around = text[match.start() - 2] + text[match.end() : match.end() + 1]
    return bool(re.match(" [^A-Z]", match[2] or "")) and bool(re.fullmatch('[^"?]\\S', around))


def csv_cell(text: str) -> str:
    """Return a cell for a CSV file. Quotes also show that a date or an error code is text."""
    text = guarded(text)
    is_odd = text in _ERRORS or _AS_EXCEL_SAVES_A_DATE.fullmatch(text)
    return '"' + text.replace('"', '""') + '"' if is_odd or re.search('[",;\t|\n]', text) else text

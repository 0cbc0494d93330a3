"""Tables in a Markdown file."""

import re

from spoilers_deck.deck_files.table.grid import Worksheet
from spoilers_deck.deck_files.tree import TextSource
from spoilers_deck.support import limits

_RULE = re.compile(r"^(?=[^\n]*\|)[ \t|:]*+-[ \t|:-]*+$", re.MULTILINE)
_ROW = re.compile(r"\n([^\n|]*+\|[^\n]*+)")
_BAR = re.compile(r"(?<!\\)\|")
_MOST_COLUMNS = 25
_MOST_TABLES = 1_000


def markdown_tables(source: TextSource) -> list[Worksheet]:
    """Return each table as a sheet. A row's number is that of its line."""
    text, at, rows = source.text, 0, 0
    sheets: list[Worksheet] = []
    while (rule := _RULE.search(text, at)) and len(sheets) < _MOST_TABLES:
        number, at = source.position(rule.start())[0], rule.end()
        header = text[text.rfind("\n", 0, max(rule.start() - 1, 0)) + 1 : rule.start()]
        lines = {number - 1: header.replace("**", "")}
        while row := _ROW.match(text, at):
            number, at, rows = number + 1, row.end(), rows + 1
            lines[number] = row[1]
            if rows > limits.ROWS:
                raise source.too_many(at)
        sheets.append(
            Worksheet(rows={n: cells for n, line in lines.items() if (cells := _cells(line))})
        )
    return sheets


def _cells(line: str) -> dict[int, str]:
    cells = _BAR.split(line.strip().removeprefix("|"), _MOST_COLUMNS)
    return {n: cell.strip().replace("\\|", "|") for n, cell in enumerate(cells, 1) if cell.strip()}

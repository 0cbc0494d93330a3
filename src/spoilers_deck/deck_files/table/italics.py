"""The italics in a workbook's cells."""

import re

from spoilers_deck.deck import typography
from spoilers_deck.deck_files.rich_text import ITALIC
from spoilers_deck.deck_files.table.grid import TableSource
from spoilers_deck.deck_files.table.rows import Cell, Row

TYPOGRAPHY_ROW = "a row above the header with `typography` and `true`"
_BETWEEN_MARKERS = re.compile(r"(?:\*(?!\*)\s*)?(.*?)(?:\s*(?<![*\\])\*)?", re.DOTALL)


def read_cell_italics(row: Row, source: TableSource, *, has_typography: bool) -> None:
    """Spell a row's italics with underscores, or report them if the deck would not print them."""

    def warn(cell: Cell, hint: str) -> None:
        message = "Italics in this cell will not be printed."
        row.problems.append(source.problem(cell.offset, "markup", message, hint, "warning"))

    def read(cell: Cell, *, is_answer: bool = False) -> Cell:
        rich = source.rich_text(cell.offset)
        if not rich.has_style(ITALIC):
            return cell
        if not has_typography:
            warn(cell, f"To print them, add {TYPOGRAPHY_ROW}.")
            return cell
        words = _BETWEEN_MARKERS.fullmatch(rich.text) if is_answer else None
        start, end = words.span(1) if words else (0, len(rich.text))
        spans = [
            span
            for text, is_italic in rich.slice(start, end).runs(ITALIC)
            for span in (
                [(typography.without_italics(text), True)]
                if is_italic
                else typography.read_italics(text)
            )
        ]
        if not typography.keeps_italics(spans):
            warn(cell, "Only whole words can be in italics.")
        return cell._replace(
            text=rich.text[:start] + typography.write_italics(spans) + rich.text[end:]
        )

    row.cells |= {name: read(row.cells[name]) for name in ("question", "note") if name in row.cells}
    row.answers = [read(cell, is_answer=True) for cell in row.answers]

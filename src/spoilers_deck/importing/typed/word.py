"""A Word document as the lines of a typed quiz, and as tables."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from spoilers_deck.deck_files import rich_text
from spoilers_deck.deck_files.office.archive import Archive, refusing_damage
from spoilers_deck.deck_files.office.docx import Paragraph, TableRow, read_docx
from spoilers_deck.deck_files.rich_text import RichText
from spoilers_deck.deck_files.table.grid import Worksheet
from spoilers_deck.deck_files.tree import TextSource
from spoilers_deck.importing.markup import read_markup
from spoilers_deck.importing.readers.tables import header_row
from spoilers_deck.importing.typed.lines import Kind, Line
from spoilers_deck.importing.typed.plain_text import MOST_LINES, split_lines
from spoilers_deck.support import limits

_SPACES_PER_DEPTH = 4
_LONGEST_LABEL = 4


def read_word(archive: Archive) -> tuple[list[Line], list[Worksheet]]:
    """Return the lines, and the tables that have a header. Paragraphs and rows are numbered."""
    lines: list[Line] = []
    sheets = []
    with refusing_damage():
        parts = enumerate(_within_limits(read_docx(archive)), 1)
        for table, group in groupby(parts, lambda part: getattr(part[1], "table", 0)):
            numbered = list(group)
            rows = {n: part for n, part in numbered if isinstance(part, TableRow)}
            if table and header_row(sheet := _as_sheet(rows)):
                sheets.append(sheet)
                continue
            for number, part in numbered:
                for paragraph in _paragraphs(part):
                    after_gap = not lines or number > lines[-1].number + 1
                    lines += _lines(paragraph, number, after_gap=after_gap)
    return lines, sheets


def _within_limits(parts: Iterator[Paragraph | TableRow]) -> Iterator[Paragraph | TableRow]:
    lines = spans = 0
    for part in parts:
        for paragraph in [part] if isinstance(part, Paragraph) else chain(*part.cells):
            lines += 1 + paragraph.text.text.count("\n")
            spans += len(paragraph.text.spans)
        if lines > MOST_LINES or spans > limits.VALUES:
            raise TextSource("").too_many(0)
        yield part


def _as_sheet(rows: dict[int, TableRow]) -> Worksheet:
    sheet = Worksheet()
    for number, row in rows.items():
        for column, paragraphs in enumerate(row.cells, 1):
            text = rich_text.join((each.text for each in paragraphs), "\n").part()
            if text.text:
                sheet.rows.setdefault(number, {})[column] = text.text
                sheet.styles.setdefault(number, {})[column] = text.spans
    return sheet


def _paragraphs(part: Paragraph | TableRow) -> Sequence[Paragraph]:
    """A table without a header only arranges the text. A label joins the cell beside it."""
    if isinstance(part, Paragraph):
        return [part]
    found = [paragraph for cell in part.cells for paragraph in cell if paragraph.text.text]
    if len(part.cells) > 1 and len(found) > 1 and len(found[0].text.text) <= _LONGEST_LABEL:
        found[:2] = [found[1]._replace(text=rich_text.join([found[0].text, found[1].text], "\t"))]
    return found


def _lines(paragraph: Paragraph, number: int, *, after_gap: bool) -> Iterator[Line]:
    indent = _SPACES_PER_DEPTH * paragraph.depth
    for place, text in enumerate(split_lines(read_markup(paragraph.text))):
        if paragraph.label and not place:
            text = rich_text.join([RichText(paragraph.label), text], " ")
        kind: Kind = "heading" if paragraph.is_heading else "text"
        yield Line(number, text, indent, after_gap and not place, kind)

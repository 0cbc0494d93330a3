"""Changes the text of some cells, and leaves the rest of the file as it was."""

import re
import zipfile
from collections.abc import Collection, Mapping
from html import escape, unescape
from io import BytesIO

from spoilers_deck.deck_files.office.archive import zipped
from spoilers_deck.deck_files.table import delimited
from spoilers_deck.deck_files.text_files import Edit, TextFile
from spoilers_deck.deck_files.tree import Document

_CELL_TEXT = re.compile(r"(<(?:t|text:p)(?: [^>]*)?>)([^<]+)(?=</(?:t|text:p)>)")


def delimited_edits(
    file: TextFile, rows: Collection[int], changes: Mapping[str, str]
) -> list[Edit]:
    """Return the edits that change these cells of a CSV file, in these rows."""
    text = file.source.text
    cells = delimited.cells(text, delimited.find_delimiter(text, file.path.suffix.lower()))
    return [
        Edit(match.start(), match.start("end"), delimited.csv_cell(changes[old]))
        for row, _, match in cells
        if row in rows and (old := delimited.cell_text(match)) in changes
    ]


def field_row_edit(document: Document, file: TextFile, name: str, value: str) -> Edit:
    """Return the edit that adds a row for one of the deck's fields, above a CSV file's header."""
    text, (header_row, _) = file.source.text, document.source.position(document.root_offset)
    delimiter = delimited.find_delimiter(text, file.path.suffix.lower())
    at = next(
        match.start() for row, _, match in delimited.cells(text, delimiter) if row == header_row
    )
    return Edit(at, at, f"{name}{delimiter}{value}\n")


def edited_workbook(data: bytes, changes: Mapping[str, str]) -> tuple[bytes, set[str]]:
    """Return the edited workbook, and the texts that were found.

    The XML is edited directly, because saving with openpyxl would drop charts.
    """
    done = set()

    def changed(match: re.Match[str]) -> str:
        old = unescape(match[2]).strip()
        if old not in changes:
            return match[0]
        done.add(old)
        return match[1] + escape(changes[old], quote=False)

    with zipfile.ZipFile(BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    for name in parts:
        if re.search(r"(sharedStrings|worksheets/[^/]*|^content)\.xml$", name):
            xml = parts[name].decode("utf-8", "surrogateescape")
            parts[name] = _CELL_TEXT.sub(changed, xml).encode("utf-8", "surrogateescape")
    return zipped(parts), done

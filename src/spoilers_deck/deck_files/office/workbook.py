"""Reads a workbook of any kind, which it recognises by its content."""

from spoilers_deck.deck_files.office.archive import Archive, refusing_damage
from spoilers_deck.deck_files.office.ods import read_ods
from spoilers_deck.deck_files.office.signatures import OLD_OFFICE
from spoilers_deck.deck_files.office.worksheet_builder import WorksheetBuilder
from spoilers_deck.deck_files.office.xlsx import read_xlsx
from spoilers_deck.deck_files.table.grid import Worksheet
from spoilers_deck.support.diagnostics import Problem, UnreadableError


def read_workbook(data: bytes) -> tuple[list[Worksheet], list[str]]:
    """Return the visible sheets, and a notice for each hidden one."""
    builder = WorksheetBuilder()
    with refusing_damage():
        if data.startswith(OLD_OFFICE):
            from spoilers_deck.deck_files.office.xls import read_xls

            read_xls(data, builder)
        else:
            archive = Archive(data)
            kind = archive.kind()
            if kind not in ("xlsx", "ods"):
                raise _not_a_workbook(kind)
            (read_xlsx if kind == "xlsx" else read_ods)(archive, builder)
    return builder.sheets, builder.notices


def _not_a_workbook(kind: str) -> UnreadableError:
    message = "This is an archive or a document of a kind that cannot be read."
    hint = "Save a spreadsheet as .xlsx or .ods, and a text as .docx. Unpack a ZIP archive first."
    if kind == "docx":
        message = "This is a Word document, not a workbook."
        hint = "Use `import` to make a deck of it."
    return UnreadableError(Problem(rule="syntax", message=message, hint=hint))

"""Reads a file of questions in any format."""

from collections.abc import Sequence
from pathlib import Path

from spoilers_deck.deck_files.office.archive import Archive, refusing_damage
from spoilers_deck.deck_files.office.signatures import ZIP, is_office_file
from spoilers_deck.deck_files.office.workbook import read_workbook
from spoilers_deck.deck_files.text_files import decode
from spoilers_deck.deck_files.tree import TextSource
from spoilers_deck.importing import detection
from spoilers_deck.importing.entries import QuizFile
from spoilers_deck.importing.finding.questions import find_questions
from spoilers_deck.importing.finding.right_answers import KeyOptions
from spoilers_deck.importing.format_names import FORMATS
from spoilers_deck.importing.markup import read_markdown
from spoilers_deck.importing.question import QuestionBank
from spoilers_deck.importing.readers.data_files import parse_data, read_data
from spoilers_deck.importing.readers.gift import read_gift
from spoilers_deck.importing.readers.markdown_tables import markdown_tables
from spoilers_deck.importing.readers.moodle_xml import read_moodle_xml
from spoilers_deck.importing.readers.opentdb import is_opentdb, read_opentdb
from spoilers_deck.importing.readers.opentriviaqa import read_opentriviaqa
from spoilers_deck.importing.readers.tables import delimited_sheet, header_row, read_tables
from spoilers_deck.importing.typed.plain_text import text_lines
from spoilers_deck.importing.typed.typed_quiz import read_lines
from spoilers_deck.importing.typed.word import read_word
from spoilers_deck.support import files, limits
from spoilers_deck.support.arguments import option
from spoilers_deck.support.diagnostics import Problem, UnreadableError, refusal

# Each of these may start an option, a cell or a style, and so take memory.
_SIGNS = "~|*_<"


def read_bank(
    path: Path, kind: str | None, encoding: str | None, roles: Sequence[str], given: KeyOptions
) -> QuestionBank:
    """Read a file of questions, detecting its format unless `kind` names it."""
    try:
        kind, file = _read(files.read_bytes(path), path.suffix.lower(), kind, encoding, roles)
        bank = QuestionBank(about=file.about, notices=file.notices, warnings=file.warnings)
        for entry_set in file.sets:
            found = find_questions(entry_set, given)
            bank.questions += found.questions
            bank.methods += found.methods
            bank.notices += found.notices
        if not bank.questions:
            message = f"This file was read as {FORMATS[kind]}, and no question was found in it."
            hint = (
                f"If it is another format, name that with {option('kind')}: {', '.join(FORMATS)}."
            )
            raise UnreadableError(Problem(rule="schema", message=message, hint=hint))
    except UnreadableError as error:
        raise refusal(path, [error.problem]) from None
    return bank


def _read(
    data: bytes, suffix: str, kind: str | None, encoding: str | None, roles: Sequence[str]
) -> tuple[str, QuizFile]:
    detection.refuse_other_files(data)
    if is_office_file(data):
        return _read_office_file(data, roles)
    decoded = decode(data, encoding)
    source = TextSource(detection.without_code_fence(decoded.text))
    if not source.text.strip():
        raise UnreadableError(Problem(rule="schema", message="The file is empty."))
    detected = kind or detection.detect_format(source.text, suffix, has_roles=bool(roles))
    if sum(map(source.text.count, _SIGNS)) > limits.VALUES:
        raise source.too_many(0)
    if detected in ("data", "opentdb"):
        document = parse_data(source, suffix)
        from_opentdb = kind == "opentdb" or is_opentdb(document)
        file = read_opentdb(document) if from_opentdb else read_data(document, source)
    elif detected in ("table", "text"):
        file = _read_table_or_text(source, suffix, detected, roles)
    else:
        readers = {
            "gift": read_gift,
            "moodle-xml": read_moodle_xml,
            "opentriviaqa": read_opentriviaqa,
        }
        file = readers[detected](source)
    if decoded.warning:
        file.warnings.append(decoded.warning)
    return detected, file


def _read_office_file(data: bytes, roles: Sequence[str]) -> tuple[str, QuizFile]:
    with refusing_damage():
        archive = Archive(data) if data.startswith(ZIP) else None
        is_word = archive and archive.kind() == "docx"
    if not (archive and is_word):
        sheets, notices = read_workbook(data)
        file = read_tables(sheets, roles)
        file.notices += notices
        return "table", file
    lines, sheets = read_word(archive)
    return "text", _together(read_lines(lines), read_tables(sheets, roles))


def _read_table_or_text(
    source: TextSource, suffix: str, kind: str, roles: Sequence[str]
) -> QuizFile:
    found = markdown_tables(source) if suffix not in (".csv", ".tsv") else []
    sheets = [sheet for sheet in found if roles or kind == "table" or header_row(sheet)]
    if kind == "table" and not sheets:
        return read_tables([delimited_sheet(source.text, suffix)], roles)
    tables = read_tables(sheets, roles)
    for entry_set in tables.sets:
        entry_set.markup = read_markdown
    in_tables = {row for sheet in sheets for row in sheet.rows}
    lines = text_lines(source, is_markdown=detection.is_markdown(source.text, suffix))
    return _together(read_lines([line for line in lines if line.number not in in_tables]), tables)


def _together(text: QuizFile, tables: QuizFile) -> QuizFile:
    return QuizFile(
        text.sets + tables.sets, tables.about, text.notices + tables.notices, tables.warnings
    )

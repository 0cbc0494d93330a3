"""Reads answer sheets."""

from pathlib import Path

from spoilers_deck.deck_files import schema_errors
from spoilers_deck.deck_files.documents import load_model
from spoilers_deck.deck_files.text_files import decode
from spoilers_deck.deck_files.tree import Document
from spoilers_deck.deck_files.yaml.quoting import FieldKinds
from spoilers_deck.playtest.people.answer_sheet import AnswerSheet, SheetAnswer
from spoilers_deck.playtest.people.pasted import as_before_pasting
from spoilers_deck.support import files
from spoilers_deck.support.diagnostics import UnreadableError, refusal

_NAMES = frozenset({*AnswerSheet.model_fields, *SheetAnswer.model_fields})
_FIELD_KINDS = FieldKinds(
    names=_NAMES,
    collections=frozenset({"answers"}),
    text_lists=frozenset(),
    words=_NAMES - {"answers", "comment", "tester", "date"},
    entries="answers",
)
_HINTS = schema_errors.FileHints(
    kind="answer sheet",
    start="`answers:`, with each under it as `- card: 7` and `pick: A`",
    examples={"answers": "answers:", "card": "card: 7", "pick": "pick: A"},
    misplaced={"name": "Did you mean `tester`?", "answer": "Did you mean `pick`?"},
    entry="answer",
)


def read_sheet(path: Path, encoding: str | None = None) -> tuple[AnswerSheet, Document]:
    """Read an answer sheet. Any error in it raises ContentError."""
    try:
        decoded = decode(files.read_bytes(path), encoding)
    except UnreadableError as error:
        raise refusal(path, [error.problem]) from None
    text = decoded.text if path.suffix.lower() == ".json" else as_before_pasting(decoded.text)
    data = text.encode("utf-8", "replace")
    sheet, document = load_model(path, AnswerSheet, _FIELD_KINDS, _HINTS, "utf-8", data=data)
    document.problems += [decoded.warning] if decoded.warning else []
    return sheet, document

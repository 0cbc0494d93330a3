"""Reads a data file in whichever syntax it has."""

import re
from bisect import bisect_right

from spoilers_deck.deck.model import Card, Deck
from spoilers_deck.deck_files.documents import YAML_SUFFIXES
from spoilers_deck.deck_files.json_reader import read_json
from spoilers_deck.deck_files.tree import Document, TextSource
from spoilers_deck.deck_files.yaml.yaml_reader import read_foreign_yaml
from spoilers_deck.importing.entries import QuizFile, Record, RecordSet, unnamed_field
from spoilers_deck.importing.readers.data_search import find_records
from spoilers_deck.importing.readers.javascript import read_literals
from spoilers_deck.support.diagnostics import Problem, UnreadableError

SUFFIXES = (
    *YAML_SUFFIXES,
    *(".json", ".jsonl", ".ndjson", ".json5", ".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py"),
)
_YAML_ENTRY = re.compile(
    r"^ *- +[\w\"']+: |\A(?:\s*#[^\n]*+)*+\s*(?:---|[\w\"']+:\s*\n)", re.MULTILINE
)


def parse_data(source: TextSource, suffix: str) -> Document:
    """Return the tree of a JSON, YAML or JavaScript file."""
    starts_as_json = re.match(r"\s*[\[{]", source.text)
    is_yaml = suffix in YAML_SUFFIXES or (
        suffix not in SUFFIXES and _YAML_ENTRY.search(source.text)
    )
    if is_yaml and (suffix in YAML_SUFFIXES or not starts_as_json):
        return read_foreign_yaml(source)
    if not starts_as_json:
        return Document(source, read_literals(source))
    try:
        return read_json(source)
    except UnreadableError as error:
        if error.problem.rule != "syntax":
            raise
        json_error = error
    # It may be JSON Lines, or have comments. If nothing comes of that, JSON's message is the best.
    document = Document(source, read_literals(source))
    if not find_records(document.root, source):
        raise json_error
    return document


def read_data(document: Document, source: TextSource) -> QuizFile:
    """Return the questions in a tree."""
    _refuse_a_deck(document)
    records = find_records(document.root, source)
    lines = [record.line for record in records]
    for problem in document.problems:
        if problem.severity == "error" and (count := bisect_right(lines, problem.line)):
            records[count - 1].skip_reason = f"cannot be read. {problem.message.rstrip('.')}"
    return QuizFile(_by_shape(records))


def _by_shape(records: list[Record]) -> list[RecordSet]:
    """Return the records as one set. Lists of values are like a table without a header."""
    in_lists = [record for record in records if unnamed_field(1) in record.fields]
    if 2 * len(in_lists) <= len(records):
        named = [record for record in records if unnamed_field(1) not in record.fields]
        return [RecordSet(named, "field")] if named else []
    width = max(len(record.fields) for record in in_lists)
    return [RecordSet(records, "field", names=[unnamed_field(n + 1) for n in range(width)])]


def _refuse_a_deck(document: Document) -> None:
    root, first = document.root, document.value(("cards", 0))
    if (
        isinstance(first, dict)
        and isinstance(root, dict)
        and root.keys() <= {*Deck.model_fields, "$schema"}
        and {"question", "answers"} <= first.keys() <= Card.model_fields.keys()
        and "*" in str(first["answers"])
    ):
        hint = "Use `build` to pick cards from it, or `export` to change its format."
        raise UnreadableError(Problem(rule="schema", message="This is a deck already.", hint=hint))

"""Fixes the problems that have one safe fix, and changes nothing else in the file."""

import codecs
import json
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from spoilers_deck.analysis.entities import decode_entities, find_entities
from spoilers_deck.diagnostics import Fix
from spoilers_deck.formats.decks import FIELD_KINDS, DeckFile, read_deck
from spoilers_deck.formats.edits import Edit, TextFile
from spoilers_deck.formats.office.signatures import ZIP, is_office_file
from spoilers_deck.formats.table.editing import delimited_edits, edited_workbook
from spoilers_deck.formats.tree import UNREADABLE, KeyPath, TextSource
from spoilers_deck.formats.yaml import quoting
from spoilers_deck.formats.yaml.reader import find_unquoted_text
from spoilers_deck.jobs.editing import editing
from spoilers_deck.messages import quoted
from spoilers_deck.model.marker import MARKED_PATTERN


class _Decoding(NamedTuple):
    offset: int
    old: str
    new: str


def fix_deck(
    path: Path, encoding: str | None, ignore: Collection[str]
) -> tuple[list[Fix], list[str]]:
    """Fix a deck file in place. Return what was changed, and a notice if that was not safe."""
    with editing(path) as edited:
        file = read_deck(path, encoding, data=edited.data, with_ends=True)
        if not (edited.data and file.deck.cards):
            return [], []
        data, fixes = _fixed(file, path, edited.data, encoding, ignore)
        if not fixes:
            return [], []
        if not _says_the_same(file, read_deck(path, encoding, data=data)):
            return [], ["Nothing was fixed, as the fixed file would not read back the same."]
        edited.save(data)
    return sorted(fixes, key=lambda each: (each.line, each.column)), []


def _fixed(
    file: DeckFile, path: Path, data: bytes, encoding: str | None, ignore: Collection[str]
) -> tuple[bytes, list[Fix]]:
    decodings = [] if "html-entity" in ignore else list(_decodings(file))
    if is_office_file(data):
        return _fixed_workbook(data, file, decodings)
    text_file = TextFile(path, data, encoding)
    own = text_file.decoded
    is_unicode = codecs.lookup(own.encoding).name.startswith("utf") and not own.verbatim
    converts = bool(encoding) and not is_unicode and own.text.encode() != data
    decodings = [each for each in decodings if converts or text_file.can_hold(each.new)]
    if file.is_yaml_or_json:
        edits, fixes = _tree_edits(file, text_file, decodings, ignore)
    else:
        edits, fixes = _cell_edits(file, text_file, decodings)
    if converts:
        fixes.insert(0, Fix("encoding", 1, 1, f"Saved the file as UTF-8, from {encoding}."))
    return text_file.edited(edits, as_utf8=converts), fixes


def _says_the_same(old: DeckFile, new: DeckFile) -> bool:
    """Return whether the two differ only in spelling, and have the same right answers."""

    def meaning(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: meaning(item) for name, item in value.items()}
        if isinstance(value, list):
            return [meaning(item) for item in value]
        return decode_entities(value).strip() if isinstance(value, str) else value

    def markers(file: DeckFile) -> list[bool]:
        return [answer.right for card in file.deck.cards for answer in card.answers]

    return meaning(old.document.root) == meaning(new.document.root) and markers(old) == markers(new)


def _decodings(file: DeckFile) -> Iterator[_Decoding]:
    for keys, _ in file.texts_with("&"):
        card = file.card_at(keys)
        old = file.document.value(keys)
        if (
            not isinstance(old, str)
            or not find_entities(old)
            or (card and "html-entity" in card.ignore)
        ):
            continue
        new = decode_entities(old)
        if _is_safe(keys, old, new):
            yield _Decoding(file.document.offset(keys), old, new)


def _is_safe(keys: KeyPath, old: str, new: str) -> bool:
    """Decoding must not empty a field, or make an asterisk that could mark an answer."""
    if "answers" not in keys:
        return bool(new.strip())
    same_marker = bool(re.search(MARKED_PATTERN, old)) == bool(re.search(MARKED_PATTERN, new))
    return same_marker and old.count("*") == new.count("*") and bool(new.replace("*", "").strip())


def _decoding_fix(file: DeckFile, decoding: _Decoding) -> Fix:
    message = (
        f"Decoded {', '.join(dict.fromkeys(find_entities(decoding.old)))}: {quoted(decoding.new)}"
    )
    return Fix("html-entity", *file.document.source.position(decoding.offset), message)


def _tree_edits(
    file: DeckFile, text_file: TextFile, decodings: list[_Decoding], ignore: Collection[str]
) -> tuple[list[Edit], list[Fix]]:
    source, is_json = text_file.source, text_file.path.suffix.lower() == ".json"
    edits, fixes = {}, []
    for raw in () if is_json else _fixable_quotes(file, text_file, ignore):
        edits[raw.start] = _replacement(source, raw.start, raw.end, quoting.in_quotes(raw.text))
        message = f"Quoted {quoted(raw.text)}"
        fixes.append(Fix(raw.error_rule or "needs-quotes", *source.position(raw.start), message))
    for decoding in decodings:
        start, end = decoding.offset, file.document.ends[decoding.offset]
        old = source.text[start:end]
        if is_json:
            new = json.dumps(decoding.new, ensure_ascii=False)
        elif old[0] in "|>" and "\n" in old:
            new = _decoded_block(old, decoding.new)
        else:
            # After a bracket or comma, the value may be inside a list on one line.
            inline = source.text[max(start - 80, 0) : start].rstrip().endswith(("[", ","))
            inline = inline or source.text[end : end + 80].lstrip().startswith((",", "]", "}"))
            was_quoted = old[0] in "\"'" or start in edits
            new = (
                quoting.in_quotes(decoding.new)
                if was_quoted
                else quoting.as_yaml(decoding.new, inline=inline)
            )
        edits[start] = _replacement(source, start, end, new)
        fixes.append(_decoding_fix(file, decoding))
    return list(edits.values()), fixes


def _decoded_block(block: str, text: str) -> str:
    """Decode a block of text in place, or quote it if new spaces would upset its indentation."""
    if any(decode_entities(entity).isspace() for entity in find_entities(block)):
        return quoting.in_quotes(text.strip()) + block[len(block.rstrip()) :]
    return decode_entities(block)


def _replacement(source: TextSource, start: int, end: int, text: str) -> Edit:
    is_before_comment = source.text.startswith("#", end)
    return Edit(start, end, f"{text} " if is_before_comment else text)


def _fixable_quotes(
    file: DeckFile, text_file: TextFile, ignore: Collection[str]
) -> Iterator[quoting.RawText]:
    """Yield the texts to put in quotes. Cards that cannot be read are left alone."""
    cards = {card.id: (card, index) for index, card in enumerate(file.deck.cards)}
    owners = {(problem.line, problem.column): problem.card for problem in file.problems}
    raw_cards: list[Any] = file.document.root["cards"]
    for raw in find_unquoted_text(text_file.source, FIELD_KINDS):
        card, index = cards.get(owners.get(text_file.source.position(raw.start)) or "", (None, 0))
        is_readable = raw_cards[index] is not UNREADABLE if card else not file.document.partial
        is_ignored = "needs-quotes" in (*ignore, *(card.ignore if card else ()))
        if is_readable and (raw.error_rule or not is_ignored):
            yield raw


def _cell_changes(file: DeckFile, decodings: list[_Decoding]) -> dict[str, str]:
    """Map old cell texts to new ones. A `correct` cell that repeats an answer changes too."""
    cells = (file.document.source.shown(decoding.offset) for decoding in decodings)
    return {cell: decode_entities(cell) for cell in cells}


def _cell_edits(
    file: DeckFile, text_file: TextFile, decodings: list[_Decoding]
) -> tuple[list[Edit], list[Fix]]:
    rows = {file.document.source.position(decoding.offset)[0] for decoding in decodings}
    edits = delimited_edits(text_file, rows, _cell_changes(file, decodings))
    return edits, [_decoding_fix(file, decoding) for decoding in decodings]


def _fixed_workbook(
    data: bytes, file: DeckFile, decodings: list[_Decoding]
) -> tuple[bytes, list[Fix]]:
    if not (decodings and data.startswith(ZIP)):
        return data, []
    data, done = edited_workbook(data, _cell_changes(file, decodings))
    shown = file.document.source.shown
    return data, [_decoding_fix(file, each) for each in decodings if shown(each.offset) in done]

"""`validate --fix`: mends what has one safe mending, and touches nothing else."""

import codecs
import json
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from spoilers_deck import files
from spoilers_deck.analysis.wording import entities_in, without_entities
from spoilers_deck.diagnostics import Mend, quoted
from spoilers_deck.formats.decks import DIALECT, DeckFile, read_deck
from spoilers_deck.formats.edits import Edit, TextFile
from spoilers_deck.formats.table import editing
from spoilers_deck.formats.tree import UNREADABLE, Route
from spoilers_deck.formats.yaml import quoting
from spoilers_deck.formats.yaml.reader import find_traps
from spoilers_deck.model.marker import MARKED_PATTERN


class _Decoding(NamedTuple):
    spot: int
    old: str
    new: str


def mend(path: Path, encoding: str | None, ignore: Collection[str]) -> list[Mend]:
    file = read_deck(path, encoding, with_ends=True)
    if not file.deck.cards:
        return []
    decodings = [] if "html-entity" in ignore else list(_decodings(file))
    if path.suffix.lower() == ".xlsx":
        return _mend_workbook(path, file, decodings)
    text_file = TextFile(path, encoding)
    own = text_file.decoded
    is_unicode = codecs.lookup(own.encoding).name.startswith("utf") and not own.verbatim
    converts = bool(encoding) and not is_unicode and own.text.encode() != text_file.data
    decodings = [each for each in decodings if converts or text_file.can_hold(each.new)]
    if file.is_text:
        edits, mends = _tree_edits(file, text_file, decodings, ignore)
    else:
        edits, mends = _cell_edits(file, text_file, decodings)
    if converts:
        mends.insert(0, Mend("encoding", 1, 1, f"Saved the file as UTF-8, from {encoding}."))
    if mends:
        files.write_whole(path, text_file.edited(edits, as_utf8=converts))
    return sorted(mends, key=lambda each: (each.line, each.column))


def _decodings(file: DeckFile) -> Iterator[_Decoding]:
    for route, _ in file.texts_with("&"):
        card = file.deck.cards[route[1]] if len(route) > 1 and isinstance(route[1], int) else None
        old = file.document.value(route)
        if (
            not isinstance(old, str)
            or not entities_in(old)
            or (card and "html-entity" in card.ignore)
        ):
            continue
        new = without_entities(old)
        if _is_safe(route, old, new):
            yield _Decoding(file.document.spot(route), old, new)


def _is_safe(route: Route, old: str, new: str) -> bool:
    """Decoding must not empty a field, or make an asterisk that could mark an answer."""
    if "answers" not in route:
        return bool(new.strip())
    same_marker = bool(re.search(MARKED_PATTERN, old)) == bool(re.search(MARKED_PATTERN, new))
    return same_marker and old.count("*") == new.count("*") and bool(new.replace("*", "").strip())


def _told(file: DeckFile, decoding: _Decoding) -> Mend:
    message = (
        f"Decoded {', '.join(dict.fromkeys(entities_in(decoding.old)))}: {quoted(decoding.new)}"
    )
    return Mend("html-entity", *file.document.source.position(decoding.spot), message)


def _tree_edits(
    file: DeckFile, text_file: TextFile, decodings: list[_Decoding], ignore: Collection[str]
) -> tuple[list[Edit], list[Mend]]:
    source, is_json = text_file.source, text_file.path.suffix.lower() == ".json"
    edits, mends = {}, []
    for typed in () if is_json else _mendable_traps(file, text_file, ignore):
        before_comment = " " * source.text.startswith("#", typed.end)
        edits[typed.start] = Edit(
            typed.start, typed.end, quoting.in_quotes(typed.text) + before_comment
        )
        message = f"Quoted {quoted(typed.text)}"
        mends.append(
            Mend(typed.refused_as or "needs-quotes", *source.position(typed.start), message)
        )
    for decoding in decodings:
        start, end = decoding.spot, file.document.ends[decoding.spot]
        old = source.text[start:end]
        if is_json:
            new = json.dumps(decoding.new, ensure_ascii=False)
        elif old[0] in "|>" and "\n" in old:
            new = without_entities(old)
            if new.count("\n") != old.count("\n"):
                continue
        else:
            # After a bracket or comma, the value may stand inside a list on one line.
            inline = source.text[max(start - 80, 0) : start].rstrip().endswith(("[", ","))
            inline = inline or source.text[end : end + 80].lstrip().startswith((",", "]", "}"))
            was_quoted = old[0] in "\"'" or start in edits
            new = (
                quoting.in_quotes(decoding.new)
                if was_quoted
                else quoting.spelt(decoding.new, inline=inline)
            )
        edits[start] = Edit(start, end, new + " " * source.text.startswith("#", end))
        mends.append(_told(file, decoding))
    return list(edits.values()), mends


def _mendable_traps(
    file: DeckFile, text_file: TextFile, ignore: Collection[str]
) -> Iterator[quoting.Typed]:
    """In a card that cannot be read, what looks like a trap may be something else."""
    cards = {card.id: (card, index) for index, card in enumerate(file.deck.cards)}
    owners = {(problem.line, problem.column): problem.card for problem in file.document.problems}
    typed_cards: list[Any] = file.document.root["cards"]
    for typed in find_traps(text_file.source, DIALECT):
        card, index = cards.get(owners.get(text_file.source.position(typed.start)) or "", (None, 0))
        is_readable = typed_cards[index] is not UNREADABLE if card else not file.document.partial
        is_ignored = "needs-quotes" in (*ignore, *(card.ignore if card else ()))
        if is_readable and (typed.refused_as or not is_ignored):
            yield typed


def _cell_changes(file: DeckFile, decodings: list[_Decoding]) -> dict[str, str]:
    """A `correct` cell may repeat an answer's text, so cells that say the same change alike."""
    cells = (file.document.source.shown(decoding.spot) for decoding in decodings)
    return {cell: without_entities(cell) for cell in cells}


def _cell_edits(
    file: DeckFile, text_file: TextFile, decodings: list[_Decoding]
) -> tuple[list[Edit], list[Mend]]:
    rows = {file.document.source.position(decoding.spot)[0] for decoding in decodings}
    edits = editing.delimited_edits(text_file, rows, _cell_changes(file, decodings))
    return edits, [_told(file, decoding) for decoding in decodings]


def _mend_workbook(path: Path, file: DeckFile, decodings: list[_Decoding]) -> list[Mend]:
    if not decodings:
        return []
    data, done = editing.edited_workbook(files.read_bytes(path), _cell_changes(file, decodings))
    if done:
        files.write_whole(path, data)
    shown = file.document.source.shown
    return [_told(file, decoding) for decoding in decodings if shown(decoding.spot) in done]

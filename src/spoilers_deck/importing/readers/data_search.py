"""Finds the questions in a tree of lists and objects, at any depth."""

from collections.abc import Iterator
from typing import Any

from spoilers_deck.deck_files.tree import UNREADABLE, Fields, Items, TextSource
from spoilers_deck.importing import vocabulary
from spoilers_deck.importing.entries import Record, unnamed_field
from spoilers_deck.importing.field_names import difficulty_named, read_name
from spoilers_deck.support import limits

_INHERITED = ("category", "difficulty", "movie")


def find_records(root: Any, source: TextSource) -> list[Record]:
    """Return a record for each question, and for whatever else is listed among questions."""
    records = []
    outer = Items()
    outer.append(root)
    outer.offsets.append(0)
    for offset, fields in _search(outer, {}):
        reason = "" if fields else "is not written out as plain values"
        records.append(Record(source.position(offset)[0], fields, reason))
        if len(records) > limits.CARDS:
            raise source.too_many(offset)
    return sorted(records, key=lambda record: record.line)


def _search(
    node: Fields | Items, inherited: dict[str, Any]
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yield each question below a node, with its offset. The deepest that has options wins."""
    if isinstance(node, Fields):
        inherited = inherited | {
            name: value
            for name, value in node.items()
            if isinstance(value, str) and read_name(name).role in _INHERITED
        }
    found, leftovers, has_questions = [], [], False
    for name, child, offset in _children(node):
        below = []
        if isinstance(child, Fields | Items):
            level = difficulty_named(name) if len(name) < 20 else None
            below = list(_search(child, inherited | {"difficulty": level} if level else inherited))
        fields = _as_fields(name, child)
        is_question = _is_question(fields)
        # A quiz has a title and a list too, but its list holds several questions.
        if is_question and (not below or _asks(fields)):
            found.append((offset, inherited | fields))
            has_questions = True
        elif below:
            found += below
        elif _asks(fields) and not isinstance(child, list):
            found.append((offset, inherited | fields))
        elif isinstance(node, Items) and (child is UNREADABLE or isinstance(child, dict)):
            leftovers.append((offset, fields))
    yield from found + leftovers if has_questions else found


def _children(node: Fields | Items) -> Iterator[tuple[str, Any, int]]:
    if isinstance(node, Items):
        return (("", child, offset) for child, offset in zip(node, node.offsets, strict=True))
    return ((name, child, node.offsets[name][0]) for name, child in node.items())


def _as_fields(name: str, node: Any) -> dict[str, Any]:
    """Return a node's values by name, with the parts of a question all on one level."""
    is_named_by_question = "?" in name and " " in name
    if isinstance(node, list):
        if is_named_by_question:
            return {"question": name, "options": node}
        return {unnamed_field(n): item for n, item in enumerate(node[:30], 1)}
    if not isinstance(node, dict):
        return {}
    fields: dict[str, Any] = {"question": name} if is_named_by_question else {}
    for own_name, value in node.items():
        value = _in_one_language(value)
        if isinstance(value, dict) and _holds_parts(value):
            fields |= {inner: _in_one_language(item) for inner, item in value.items()}
        elif isinstance(value, list):
            fields[own_name] = [_in_one_language(item) for item in value]
        else:
            fields[own_name] = value
    return fields


def _in_one_language(value: Any) -> Any:
    if isinstance(value, dict) and value and vocabulary.LANGUAGES.issuperset(value):
        return value.get("en", next(iter(value.values())))
    return value


def _holds_parts(group: dict[str, Any]) -> bool:
    """Return whether a group is like `answers: {correct: ..., wrong: [...]}`."""
    names = [read_name(name) for name in list(group)[:30]]
    roles = {name.role for name in names if name.order is None}
    return len(group) > 1 and "question" not in roles and bool(roles & {"correct", "wrong"})


def _asks(fields: dict[str, Any]) -> bool:
    """Return whether a field has a question's name, and one text in it."""
    return any(
        read_name(name).role == "question"
        and (isinstance(value, str) or (isinstance(value, dict) and "text" in value))
        and not str(value).isdigit()
        for name, value in fields.items()
    )


def _is_question(fields: dict[str, Any]) -> bool:
    """Return whether the fields hold a question and something like options."""
    if not 1 < len(fields) < 100:
        return False
    texts = {name: value for name, value in fields.items() if isinstance(value, str)}
    asking = sum("?" in text and " " in text for text in texts.values())
    several = [
        name for name, value in fields.items() if isinstance(value, list | dict) and len(value) > 1
    ]
    if unnamed_field(1) in fields:
        is_sentence = " " in next(iter(texts.values()), "")
        return (bool(several) and is_sentence) or (asking == 1 and len(texts) > 3)
    options = [name for name in fields if read_name(name).role in ("answer", "wrong")]
    has_options = len(options) > 1 or any(name in several for name in options)
    if _asks(fields):
        return bool(options or several)
    has_text = any(read_name(name).role in ("text", "question") for name in fields)
    return (has_options and (has_text or asking > 0)) or (asking > 0 and bool(several))

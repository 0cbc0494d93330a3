"""Reads and writes game records."""

from pathlib import Path

from spoilers_deck.formats import schema_errors
from spoilers_deck.formats.documents import load_model
from spoilers_deck.formats.tree import Document
from spoilers_deck.formats.yaml.quoting import FieldKinds, as_yaml
from spoilers_deck.model.record import GameRecord, RecordedTurn

_NAMES = frozenset({*GameRecord.model_fields, *RecordedTurn.model_fields})
_FIELD_KINDS = FieldKinds(
    names=_NAMES,
    collections=frozenset({"players", "turns", "points", "picks"}),
    text_lists=frozenset({"players"}),
    words=_NAMES - {"players", "turns"},
    entries="turns",
)
_HINTS = schema_errors.FileHints(
    kind="game record",
    start="`mode:`, `players:` and `turns:`",
    examples={
        "mode": "mode: full-throttle",
        "players": "players: [Red, Blue, Green]",
        "turns": "turns:, and under it each turn as `- card: 7`",
        "card": "card: 7",
        "points": "points: [3, 1, 2]",
    },
    misplaced={"prices": "Did you mean `points`?", "version": "Did you mean `mode`?"},
)


def read_record(path: Path, encoding: str | None = None) -> tuple[GameRecord, Document]:
    return load_model(path, GameRecord, _FIELD_KINDS, _HINTS, encoding)


def record_yaml(record: GameRecord) -> str:
    """Return a game record as YAML."""
    lines = [f"format: {record.format}"]
    if record.simulated:
        lines.append("simulated: true")
    lines.append(f"mode: {record.mode}")
    if record.captain:
        lines.append("captain: true")
    names = {name: as_yaml(name, inline=True) for name in record.players}
    lines += [f"players: [{', '.join(names.values())}]", "turns:"]
    for turn in record.turns:
        is_number = turn.card.isascii() and turn.card.isdigit() and turn.card[0] != "0"
        lines.append(f"  - card: {turn.card if is_number else as_yaml(turn.card)}")
        if turn.right:
            lines.append(f"    right: {turn.right}")
        lines.append(f"    points: {list(turn.points)}")
        if turn.picks:
            picks = ", ".join(f"{names[name]}: {pick}" for name, pick in turn.picks.items())
            lines.append(f"    picks: {{{picks}}}")
        if turn.group:
            lines.append(f"    group: {turn.group}")
    return "\n".join(lines) + "\n"

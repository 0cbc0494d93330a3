"""Reads and writes game records."""

from pathlib import Path

from spoilers_deck.deck_files import schema_errors
from spoilers_deck.deck_files.documents import load_model
from spoilers_deck.deck_files.tree import Document
from spoilers_deck.deck_files.yaml.quoting import FieldKinds, as_yaml
from spoilers_deck.design.translations import version_names
from spoilers_deck.playtest.game_record import GameRecord, RecordedTurn

_NAMES = frozenset({*GameRecord.model_fields, *RecordedTurn.model_fields, "prices"})
_FIELD_KINDS = FieldKinds(
    names=_NAMES,
    collections=frozenset({"players", "turns", "points", "prices", "picks"}),
    text_lists=frozenset({"players"}),
    words=_NAMES - {"players", "turns", "comment", "date"},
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
    misplaced={"version": "Did you mean `mode`?"},
)


def read_record(
    path: Path, encoding: str | None = None, data: bytes | None = None
) -> tuple[GameRecord, Document]:
    """Read a game record, or `data` as if it were that file. Any error raises ContentError."""
    return load_model(
        path, GameRecord, _FIELD_KINDS, _HINTS, encoding, {"other_names": version_names}, data
    )


def record_yaml(record: GameRecord) -> str:
    """Return a game record as YAML."""
    lines = [f"format: {record.format}"]
    if record.simulated:
        lines.append("simulated: true")
    for name, text in (("date", record.date), ("comment", record.comment)):
        if text:
            lines.append(f"{name}: {as_yaml(text)}")
    lines.append(f"mode: {record.mode}")
    if record.captain:
        lines.append("captain: true")
    players = ", ".join(as_yaml(name, inline=True) for name in record.players)
    lines += [f"players: [{players}]", "turns:"]
    return "\n".join(lines) + "\n" + "".join(turn_yaml(turn, "  ") for turn in record.turns)


def turn_yaml(turn: RecordedTurn, indent: str) -> str:
    """Return a turn as an item of the list of turns."""
    is_number = turn.card.isascii() and turn.card.isdigit() and turn.card[0] != "0"
    picks = ", ".join(f"{as_yaml(name, inline=True)}: {pick}" for name, pick in turn.picks.items())
    values = {
        "card": turn.card if is_number else as_yaml(turn.card),
        "right": turn.right,
        "points": list(turn.points),
        "picks": picks and f"{{{picks}}}",
        "group": turn.group,
        "comment": turn.comment and as_yaml(turn.comment),
        "wording": turn.wording and as_yaml(turn.wording),
    }
    lines = [f"{name}: {value}\n" for name, value in values.items() if value]
    return f"{indent}- " + f"{indent}  ".join(lines)

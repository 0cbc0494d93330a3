"""Writes a deck as tidy YAML that any tool reads as the same text."""

from typing import Any

from spoilers_deck.deck_files.yaml.quoting import as_yaml


def deck_yaml(deck: dict[str, Any]) -> str:
    top = [field_line(name, value) for name, value in deck.items() if name != "cards"]
    cards = ["\n".join(card_lines(card, "  ")) for card in deck["cards"]]
    return "\n".join([*top, "cards:", "\n\n".join(cards)]) + "\n"


def card_lines(card: dict[str, Any], indent: str) -> list[str]:
    """Return a card's lines, as an item of a list."""
    lines = []
    for name, value in card.items():
        if name == "answers":
            lines += ["answers:", *(f"  - {as_yaml(answer)}" for answer in value)]
        else:
            lines.append(field_line(name, value))
    return [f"{indent}{'  ' if index else '- '}{line}" for index, line in enumerate(lines)]


def field_line(name: str, value: object) -> str:
    if isinstance(value, list):
        return f"{name}: [{', '.join(as_yaml(item, inline=True) for item in value)}]"
    return f"{name}: {as_yaml(value) if isinstance(value, str) else str(value).lower()}"

"""Something that a designer should change."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Finding:
    """`cards` names the cards behind it, as a game record would."""

    id: str
    headline: str
    evidence: str
    fix: str
    cards: tuple[str, ...]
    figures: dict[str, Any] = field(default_factory=dict)

    @property
    def message(self) -> str:
        return f"{self.headline} {self.evidence} {self.fix}"

    def to_json(self) -> dict[str, Any]:
        return {"id": self.id, "message": self.message, "cards": list(self.cards), **self.figures}

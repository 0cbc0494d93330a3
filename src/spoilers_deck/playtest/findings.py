"""Something that a designer should change."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from spoilers_deck.checking.advice.review import review
from spoilers_deck.playtest.pile import Pile
from spoilers_deck.support.messages import quoted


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


def writing_findings(pile: Pile) -> Iterator[Finding]:
    """Yield the advice that `validate` would give on the pile's cards."""
    for advice in review([(card, pile.deck_of(at)) for at, card in enumerate(pile.cards)]):
        names = [pile.name(at) for at in (advice.position, advice.other) if at is not None]
        yield Finding(
            id=advice.rule,
            headline=f"Card {names[0]}: {quoted(pile.shown(advice.position).question)}",
            evidence=advice.naming(f"card {names[-1]}"),
            fix=advice.fix,
            cards=tuple(names),
        )

"""What recorded games show, card by card."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from spoilers_deck.diagnostics import Report
from spoilers_deck.game.referee import LETTERS
from spoilers_deck.messages import counted
from spoilers_deck.model.deck import DIFFICULTIES
from spoilers_deck.playtest.difficulty import expected_right
from spoilers_deck.playtest.findings import Finding
from spoilers_deck.playtest.people.verdicts import MIN_ANSWERS, MIN_TURNS, CardResult, verdicts
from spoilers_deck.playtest.pile import Pile
from spoilers_deck.playtest.scorekeeper import GameResult


@dataclass(frozen=True, kw_only=True)
class Replay:
    """Recorded games, and the cards that came up in them, in deck order."""

    title: str
    games: tuple[GameResult, ...]
    cards: tuple[CardResult, ...]
    findings: tuple[Finding, ...]
    advice: tuple[str, ...]
    assumptions: str
    reports: tuple[Report, ...] = ()

    def to_json(self) -> dict[str, Any]:
        """Return the results as `playtest` writes them in JSON."""
        return {
            "games": [game.to_json() for game in self.games],
            "cards": [card.to_json() for card in self.cards],
            "findings": [finding.to_json() for finding in self.findings],
            "advice": list(self.advice),
            "assumptions": self.assumptions,
        }


def analyse_games(pile: Pile, games: Sequence[GameResult]) -> Replay:
    """Count each card's picks in the games, and judge the cards by them."""
    picks: dict[str, Counter[str | None]] = {}
    turns, simulated = Counter[str](), set()
    for game in games:
        for turn in game.turns:
            picks.setdefault(turn.card_name, Counter()).update(turn.picks.values() or [turn.group])
            turns[turn.card_name] += 1
        simulated |= {turn.card_name for turn in game.turns if game.simulated}
    cards = tuple(
        CardResult(
            id=name,
            card=pile.shown(index),
            turns=turns[name],
            picks=tuple(picks[name][letter] for letter in LETTERS),
            simulated=name in simulated,
        )
        for index, name in sorted((pile.find_by_name(name)[0], name) for name in turns)
    )
    findings = tuple(verdicts(cards))
    return Replay(
        title=pile.title,
        games=tuple(games),
        cards=cards,
        findings=findings,
        advice=tuple(_advice(len(pile.cards), cards, findings)),
        assumptions=_assumptions(games),
    )


def _assumptions(games: Sequence[GameResult]) -> str:
    simulated = sum(game.simulated for game in games)
    bots = ""
    if simulated:
        bots = f" {simulated:,} of the games are simulated: they show bots, not people."
    easy, medium, hard = (f"{expected_right(level):.0%}" for level in DIFFICULTIES)
    return (
        f"Players should get {easy} of easy cards right, {medium} of medium, {hard} of hard.{bots}"
    )


def _advice(total: int, cards: Sequence[CardResult], findings: Sequence[Finding]) -> Iterator[str]:
    judged = sum(card.is_judged for card in cards)
    for name, kind in (("too-easy", "stronger"), ("too-hard", "weaker")):
        if judged >= 6 and 2 * sum(finding.id == name for finding in findings) > judged:
            yield f"Most cards are off in one direction: these players may be {kind} than most."
    if findings:
        yield "Fix these cards, and record new games: the old picks describe the old cards."
    if judged < total:
        which = f"{total - judged:,} of the {counted(total, 'card')}" if judged else "any card"
        yield (
            f"Too few answers to judge {which}. A card needs at least {MIN_ANSWERS} answers "
            f"from {MIN_TURNS} games, and 30 or more to show smaller problems. "
            "Record more games."
        )
    elif not findings:
        yield "Every card has been judged, and none stands out. More games may show more."

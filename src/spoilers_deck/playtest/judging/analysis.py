"""What recorded games and answer sheets show, card by card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from spoilers_deck.deck.model import DIFFICULTIES
from spoilers_deck.playtest.difficulty import expected_right
from spoilers_deck.playtest.findings import Finding
from spoilers_deck.playtest.judging.card_result import (
    MIN_ANSWERS,
    MIN_SITTINGS,
    SHEET_WORTH,
    CardResult,
)
from spoilers_deck.playtest.judging.evidence import Evidence, Remark
from spoilers_deck.playtest.judging.likelihood import log_likelihoods, support_by_kind
from spoilers_deck.playtest.judging.verdicts import verdicts
from spoilers_deck.playtest.judging.watch import MOST_SHEETS, Watched, sheets_to_settle, watch_list
from spoilers_deck.playtest.people.matching import MatchedSheet
from spoilers_deck.playtest.pile import Pile
from spoilers_deck.playtest.scorekeeper import GameResult
from spoilers_deck.support.diagnostics import Report
from spoilers_deck.support.messages import counted


@dataclass(frozen=True, kw_only=True)
class Replay:
    """Recorded games and answer sheets, and the cards that came up in them, in deck order."""

    title: str
    games: tuple[GameResult, ...]
    cards: tuple[CardResult, ...]
    findings: tuple[Finding, ...]
    advice: tuple[str, ...]
    assumptions: str
    reports: tuple[Report, ...] = ()
    sheets: int = 0
    watch: tuple[Watched, ...] = ()
    remarks: tuple[Remark, ...] = ()
    # How many turns and answers were left out, because their card has been rewritten or retired.
    set_aside: int = 0

    def to_json(self) -> dict[str, Any]:
        """Return the results as `playtest` writes them in JSON."""
        return {
            "games": [game.to_json() for game in self.games],
            "cards": [card.to_json() for card in self.cards],
            "findings": [finding.to_json() for finding in self.findings],
            "advice": list(self.advice),
            "assumptions": self.assumptions,
            "sheets": self.sheets,
            "watch": [each.to_json() for each in self.watch],
            "remarks": [remark.to_json() for remark in self.remarks],
            "set_aside": self.set_aside,
        }


def analyse(pile: Pile, games: Sequence[GameResult], sheets: Sequence[MatchedSheet]) -> Replay:
    """Count each card's picks in the games and sheets, and judge the cards by them."""
    evidence = Evidence(pile, games, sheets)
    difficulties = {at: pile.cards[at].difficulty for at in sorted(evidence.counts)}
    logs = log_likelihoods(evidence.sources.values(), difficulties)
    cards = tuple(
        CardResult(
            id=pile.name(at),
            card=pile.shown(at),
            counts=evidence.counts[at],
            logs=logs[at],
            support=support_by_kind(logs[at], difficulty),
        )
        for at, difficulty in difficulties.items()
    )
    findings = verdicts(cards)
    watch = watch_list(cards, findings)
    in_deck_order = {card.id: number for number, card in enumerate(cards)}
    remarks = sorted(evidence.remarks, key=lambda each: in_deck_order.get(each.card or "", -1))
    return Replay(
        title=pile.title,
        games=tuple(games),
        cards=cards,
        findings=tuple(findings),
        advice=tuple(_advice(len(pile.cards), cards, findings, sheets_to_settle(watch))),
        assumptions=_assumptions(games),
        sheets=len(sheets),
        watch=tuple(watch),
        remarks=tuple(remarks),
        set_aside=evidence.set_aside,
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


def _advice(
    total: int, cards: Sequence[CardResult], findings: Sequence[Finding], more_sheets: int
) -> Iterator[str]:
    judged = sum(card.is_judged for card in cards)
    for name, kind in (("too-easy", "stronger"), ("too-hard", "weaker")):
        if judged >= 6 and 2 * sum(finding.id == name for finding in findings) > judged:
            yield f"Most cards are off in one direction: these players may be {kind} than most."
    if findings:
        yield (
            "Fix the cards with a finding. "
            "Once you rewrite a card, its old answers no longer count."
        )
    if more_sheets:
        about = f"Over {MOST_SHEETS}" if more_sheets >= MOST_SHEETS else f"About {more_sheets}"
        sheets = "sheet" if more_sheets == 1 else "sheets"
        yield f"{about} more answer {sheets} would settle most of the cards that are in doubt."
    if judged < total:
        which = f"{total - judged:,} of the {counted(total, 'card')}" if judged else "any card"
        yield (
            f"Too few answers for a verdict on {which}: that takes {MIN_ANSWERS // SHEET_WORTH} "
            f"sheets, or {MIN_ANSWERS} picks from {MIN_SITTINGS} games."
        )
    elif not findings:
        yield "Every card has been judged, and no fault is beyond luck."

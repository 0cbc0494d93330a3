"""The cards most worth a second look. This is a ranking, and needs no more than one answer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from statistics import median_high
from typing import Any

from spoilers_deck.game.referee import ANSWERS
from spoilers_deck.playtest.findings import Finding
from spoilers_deck.playtest.judging.card_result import CardResult
from spoilers_deck.playtest.judging.habits import SHEET_HABITS, SheetPick, chance_of
from spoilers_deck.playtest.judging.likelihood import best_theory
from spoilers_deck.playtest.judging.suspicions import suspicions
from spoilers_deck.playtest.judging.theories import HONEST
from spoilers_deck.playtest.judging.verdicts import support_needed

MOST_CARDS = 5
MOST_SHEETS = 50

# How much each fault matters, beside a wrong marker.
_WEIGHTS = {
    "mis-marked": 1,
    "guessable": 0.7,
    "too-easy": 0.15,
    "too-hard": 0.15,
    "unpicked-answer": 0.1,
}
# Each such flag multiplies the odds that the card needs work.
_FLAG_ODDS = {"wrong": 8, "unclear": 4}


@dataclass(frozen=True, kw_only=True)
class Watched:
    """`more_sheets` is about how many would settle it: 0 if they have, and None if none can."""

    card: str
    reason: str
    more_sheets: int | None

    def to_json(self) -> dict[str, Any]:
        return {"card": self.card, "reason": self.reason}


def watch_list(cards: Sequence[CardResult], findings: Sequence[Finding]) -> list[Watched]:
    """Return up to five cards, the most doubtful first."""
    settled = {(finding.cards[0], finding.id) for finding in findings}
    needed, ranked = support_needed(cards), []
    for result in cards:
        leanings = [
            (odds + math.log(_WEIGHTS[each.kind]), each)
            for each in suspicions(result)
            if (odds := result.support.get(each.kind, -math.inf) - result.support[HONEST]) > 0
        ]
        flags = {flag: count for flag in _FLAG_ODDS if (count := result.counts.flags[flag])}
        if not (leanings or flags):
            continue
        flagged = " and ".join(f"{count} flagged it as {flag}" for flag, count in flags.items())
        doubt, reason, more = 0.0, f"{flagged}.", None
        if leanings:
            doubt, suspicion = max(
                leanings, key=lambda pair: ((result.id, pair[1].kind) in settled, pair[0])
            )
            reason = f"It {suspicion.verdict}: {suspicion.evidence}"
            reason = f"{reason.removesuffix('.')}; {flagged}." if flags else reason
            is_settled = (result.id, suspicion.kind) in settled
            more = 0 if is_settled else _sheets_to_settle(result, suspicion.kind, needed)
        if flags:
            doubt = max(doubt, 0) + sum(math.log(_FLAG_ODDS[flag]) * n for flag, n in flags.items())
        ranked.append((doubt, Watched(card=result.id, reason=reason, more_sheets=more)))
    ranked.sort(key=lambda pair: pair[0], reverse=True)
    return [watched for _, watched in ranked[:MOST_CARDS]]


def sheets_to_settle(watch: Sequence[Watched]) -> int:
    """Return about how many more sheets would settle most of the cards that are still in doubt."""
    open_ones = [each.more_sheets for each in watch if each.more_sheets]
    return median_high(open_ones) if open_ones else 0


def _sheets_to_settle(result: CardResult, kind: str, needed: float) -> int:
    """If the suspicion is right, each sheet adds to its odds by a known amount, on average."""
    suspected, honest = (
        best_theory(result.logs, result.card.difficulty, each) for each in (kind, HONEST)
    )
    gain = 0.0
    for pick, sure in product(ANSWERS, (True, False)):
        seen = SheetPick(pick, sure, had_met_it=False)
        chance, otherwise = (
            chance_of(seen, theory, SHEET_HABITS[0]) for theory in (suspected, honest)
        )
        gain += chance * math.log(chance / otherwise)
    lacking = needed - (result.support[kind] - result.support[HONEST])
    sheets = math.ceil(lacking / gain) if gain > 0 else MOST_SHEETS
    return min(max(sheets, result.sheets_until_judged, 1), MOST_SHEETS)

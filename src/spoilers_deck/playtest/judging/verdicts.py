"""The findings about cards: suspicions that matter, and that luck does not explain."""

import math
from collections.abc import Sequence

from spoilers_deck.playtest.findings import Finding
from spoilers_deck.playtest.judging.card_result import CardResult
from spoilers_deck.playtest.judging.suspicions import Suspicion, suspicions
from spoilers_deck.playtest.judging.theories import HONEST

_KINDS = ("mis-marked", "guessable", "too-easy", "too-hard", "unpicked-answer")
# A verdict must explain the picks this many times better than an honest card does, for each card
# that is judged: the more cards, the more chances for luck. benchmarks/people.py measures it.
_ODDS_FOR_EACH_CARD = 10
_FEWEST_CARDS = 10
# These would also explain such picks, and are the milder conclusion.
_RIVALS = {"mis-marked": ("too-hard", "unpicked-answer"), "guessable": ("too-easy",)}
_ODDS_OVER_A_RIVAL = 3
_SIMULATED = " This comes from simulated games."


def support_needed(cards: Sequence[CardResult]) -> float:
    """Return the log of the odds that a verdict needs."""
    return math.log(_ODDS_FOR_EACH_CARD * max(len(cards), _FEWEST_CARDS))


def verdicts(cards: Sequence[CardResult]) -> list[Finding]:
    """Return the findings for the cards that have enough answers, the most serious kind first."""
    judged = [card for card in cards if card.is_judged]
    needed, findings = support_needed(judged), []
    for result in judged:
        for suspicion in suspicions(result):
            if suspicion.is_far_off and _is_beyond_luck(result, suspicion.kind, needed):
                findings.append(_finding(result, suspicion))
                if suspicion.kind in ("mis-marked", "guessable"):
                    break  # That accounts for whatever else is off.
    return sorted(findings, key=lambda finding: _KINDS.index(finding.id))


def _is_beyond_luck(result: CardResult, kind: str, needed: float) -> bool:
    support = result.support.get(kind, -math.inf)
    rivals = [result.support[rival] for rival in _RIVALS.get(kind, ()) if rival in result.support]
    # How the wrong picks divide has nothing to do with how many there are.
    usual = (HONEST, "too-easy", "too-hard") if kind == "unpicked-answer" else (HONEST,)
    best_usual = max(result.support.get(each, -math.inf) for each in usual)
    return support - best_usual >= needed and all(
        support - rival >= math.log(_ODDS_OVER_A_RIVAL) for rival in rivals
    )


def _finding(result: CardResult, suspicion: Suspicion) -> Finding:
    return Finding(
        id=suspicion.kind,
        headline=f"Card {result.id} {suspicion.verdict}.",
        evidence=suspicion.evidence + (_SIMULATED if result.simulated else ""),
        fix=suspicion.fix,
        cards=(result.id,),
        figures={"card": result.id, "simulated": result.simulated},
    )

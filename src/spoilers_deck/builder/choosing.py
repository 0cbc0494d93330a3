"""Chooses a deck's cards and orders their answers, or says which constraint cannot be met."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from random import Random

from spoilers_deck.analysis import tells
from spoilers_deck.analysis.duplicates import find_repeats
from spoilers_deck.arguments import option
from spoilers_deck.builder import greedy
from spoilers_deck.builder.candidates import REST, Candidate, Constraints
from spoilers_deck.builder.completion import complete
from spoilers_deck.game.referee import ANSWERS
from spoilers_deck.messages import counted
from spoilers_deck.model.deck import Card

# A small pool is tried many times over for a deck without warnings; a large one needs one try.
_CARDS_TRIED = 20_000
_MAX_TRIES = 40
_LONGEST_RUN = 4


class ShortfallError(Exception):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


def choose_deck(
    candidates: Sequence[Candidate], constraints: Constraints, rng: Random
) -> list[tuple[Candidate, Card]]:
    """Return each chosen candidate, with its card as it is in the new deck."""
    tries = []
    for _ in range(max(min(_CARDS_TRIED // max(len(candidates), 1), _MAX_TRIES), 1)):
        dealt = _arrange_answers(_chosen(candidates, constraints, rng), rng)
        tries.append((_weaknesses(dealt), dealt))
        if not any(tries[-1][0]):
            break
    return min(tries, key=lambda attempt: attempt[0])[1]


def _chosen(
    candidates: Sequence[Candidate], constraints: Constraints, rng: Random
) -> list[Candidate]:
    """Cards with a warning of their own are a last resort."""
    _check_counts(candidates, constraints)
    without_warnings = [candidate for candidate in candidates if not candidate.traits.has_warning]
    chosen = complete(
        without_warnings, constraints, greedy.pick(without_warnings, constraints, rng)
    )
    chosen = (
        complete(candidates, constraints, chosen)
        if len(without_warnings) < len(candidates)
        else chosen
    )
    if short := constraints.size - len(chosen):
        limit = option("max_per_movie") if constraints.max_per_movie else "repeated questions"
        raise ShortfallError(
            f"Together, {option('difficulty')} and {limit} allow at most {len(chosen):,} of the "
            f"{constraints.size:,} cards: {short:,} short.",
            "Relax one of them, or add a pool.",
        )
    return chosen


def _check_counts(candidates: Sequence[Candidate], constraints: Constraints) -> None:
    if constraints.quotas[REST] < 0:
        surplus = -constraints.quotas[REST]
        message = f"{option('difficulty')} asks for {surplus:,} more cards than {option('size')}."
        raise ShortfallError(message, "Let the counts add up to the size.")
    questions = len({candidate.duplicate_group for candidate in candidates})
    if questions < constraints.size:
        raise ShortfallError(
            f"{option('size')} asks for {counted(constraints.size, 'card')}, and the pool has "
            f"{questions:,} usable, different questions: {constraints.size - questions:,} short.",
            f"Lower {option('size')}, or add a pool.",
        )
    held = Counter(
        quota for quota, _ in {(each.traits.quota, each.duplicate_group) for each in candidates}
    )
    if shortages := [
        f"{wanted:,} {quota} cards, of {held[quota]:,} in the pool: {wanted - held[quota]:,} short"
        for quota, wanted in constraints.quotas.items()
        if held[quota] < wanted
    ]:
        raise ShortfallError(
            f"{option('difficulty')} asks for {'; and for '.join(shortages)}.",
            "Change the mix, or add a pool.",
        )
    if most := constraints.max_per_movie:
        by_movie = Counter(
            movie for movie, _ in {(each.movie, each.duplicate_group) for each in candidates}
        )
        allowed = sum(min(count, most) if movie else count for movie, count in by_movie.items())
        if allowed < constraints.size:
            raise ShortfallError(
                f"{option('max_per_movie', str(most))} allows only {allowed:,} of the "
                f"{constraints.size:,} cards: {constraints.size - allowed:,} short.",
                "Raise it, or add cards about other movies.",
            )


def _arrange_answers(chosen: list[Candidate], rng: Random) -> list[tuple[Candidate, Card]]:
    """Move each right answer to whichever of A, B and C has had the fewest."""
    counts = Counter(candidate.traits.pinned for candidate in chosen)
    dealt = []
    for candidate in rng.sample(chosen, len(chosen)):
        card = candidate.card
        if candidate.traits.pinned is None:
            place = min(rng.sample(ANSWERS, len(ANSWERS)), key=counts.__getitem__)
            counts[place] += 1
            answers = [answer for answer in card.answers if not answer.right]
            answers.insert(place, card.answers[card.right])
            card = card.model_copy(update={"answers": tuple(answers)})
        dealt.append((candidate, card))
    for _ in range(_MAX_TRIES if len(dealt) < 300 else 1):
        rng.shuffle(dealt)
        runs = groupby(card.right for _, card in dealt)
        if max(len(list(run)) for _, run in runs) <= _LONGEST_RUN:
            break
    return dealt


def _weaknesses(dealt: list[tuple[Candidate, Card]]) -> tuple[int, int]:
    """How many warnings the deck would get, and how far its right answers are from even."""
    cards = [card for _, card in dealt]
    warnings = sum(candidate.traits.has_warning for candidate, _ in dealt) + len(
        find_repeats(cards)
    )
    warnings += bool(tells.position_tell(cards)) + bool(tells.length_tell(cards))
    counts = [sum(card.right == place for card in cards) for place in ANSWERS]
    return warnings, max(max(counts) - min(counts) - 1, 0)

"""How people's habits turn what they know into picks, and so how likely any picks are.

Answers are counted from the marked one, as in `theories.py`.
"""

from itertools import product
from math import prod
from typing import NamedTuple

from spoilers_deck.game.referee import ANSWERS
from spoilers_deck.playtest.judging.theories import Theory


class TablePicks(NamedTuple):
    """One turn. `picks` has each Hunter's answer, and whether they had met the card before.

    Where only the group's answer was written down, every Hunter is given that one.
    """

    picks: tuple[tuple[int, bool], ...]
    # The answer that was priced at 3 points.
    dearest: int
    is_group_answer: bool


class SheetPick(NamedTuple):
    pick: int
    sure: bool | None
    had_met_it: bool


Observation = TablePicks | SheetPick


class TableHabit(NamedTuple):
    # The share of turns in which anyone who knows speaks up.
    speaks_up: float
    # The chance that a Hunter goes along with whoever speaks first.
    follows: float
    # The share of guesses that go to the 3-point answer for its price.
    greed: float
    remembers: float


class SheetHabit(NamedTuple):
    sure_when_knowing: float
    sure_when_guessing: float
    # The share of guesses that are really half remembered, and so are true.
    hunches: float
    remembers: float


Habit = TableHabit | SheetHabit

_MEMORIES = (0, 0.5, 0.95)
TABLE_HABITS = [
    TableHabit(*habit) for habit in product((0, 0.5, 1), (0, 0.5, 0.97), (0, 0.4, 0.95), _MEMORIES)
]
SHEET_HABITS = [
    SheetHabit(*sureness, hunches, memory)
    for sureness in ((0.95, 0.05), (0.95, 0.3), (0.95, 0.9), (0.6, 0.05), (0.1, 0.05))
    for hunches in (0, 0.4)
    for memory in _MEMORIES
]
# Someone who knows is believed, even at a table that ignores mere guesses.
_BELIEVED = 0.97
# A slip of the hand or of the pen.
_SLIP = 0.002


def chance_of(seen: Observation, theory: Theory, habit: Habit) -> float:
    """Return the probability of exactly these picks."""
    if isinstance(seen, SheetPick):
        assert isinstance(habit, SheetHabit)
        return _on_a_sheet(seen, theory, habit) + _SLIP
    assert isinstance(habit, TableHabit)
    return _at_a_table(seen, theory, habit)


def _on_a_sheet(seen: SheetPick, theory: Theory, habit: SheetHabit) -> float:
    remembers = habit.remembers * seen.had_met_it
    knows = remembers * (seen.pick == 0)
    knows += (1 - remembers) * theory.share_who_know * (seen.pick == theory.true_answer)
    guess = (1 - habit.hunches) * theory.guesses[seen.pick]
    guess += habit.hunches * (seen.pick == theory.true_answer)
    guesses = (1 - remembers) * (1 - theory.share_who_know) * guess
    if seen.sure is None:
        return knows + guesses
    sure = knows * habit.sure_when_knowing + guesses * habit.sure_when_guessing
    return sure if seen.sure else knows + guesses - sure


def _at_a_table(seen: TablePicks, theory: Theory, habit: TableHabit) -> float:
    known, picks = theory.share_who_know, [pick for pick, _ in seen.picks]
    guess = [
        (1 - habit.greed) * theory.guesses[answer] + habit.greed * (answer == seen.dearest)
        for answer in ANSWERS
    ]
    fresh = [
        known * (answer == theory.true_answer) + (1 - known) * guess[answer] for answer in ANSWERS
    ]
    again = [
        habit.remembers * (answer == 0) + (1 - habit.remembers) * fresh[answer]
        for answer in ANSWERS
    ]
    alone = [again if had_met_it else fresh for _, had_met_it in seen.picks]
    guessing = [guess] * len(picks)

    def after(lead: int, follows: float, own: list[list[float]]) -> float:
        """The chance of the picks once one voice has named an answer."""
        if seen.is_group_answer:
            return (lead == picks[0]) + _SLIP
        return prod(
            follows * (pick == lead) + (1 - follows) * chances[pick] + _SLIP
            for pick, chances in zip(picks, own, strict=True)
        )

    def after_any_voice(own: list[list[float]]) -> float:
        return sum(
            sum(chances[lead] for chances in own) / len(own) * after(lead, habit.follows, own)
            for lead in ANSWERS
        )

    nobody_remembers = (1 - habit.remembers) ** sum(had_met_it for _, had_met_it in seen.picks)
    nobody_knows = (1 - known) ** len(picks)
    with_talk = (1 - nobody_remembers) * after(0, _BELIEVED, guessing) + nobody_remembers * (
        (1 - nobody_knows) * after(theory.true_answer, _BELIEVED, guessing)
        + nobody_knows * after_any_voice(guessing)
    )
    return habit.speaks_up * with_talk + (1 - habit.speaks_up) * after_any_voice(alone)

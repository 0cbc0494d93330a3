"""What a rule is, what it is given, and how all of them are run."""

import inspect
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from textwrap import dedent
from typing import NamedTuple

from spoilers_deck.analysis.duplicates import find_repeats
from spoilers_deck.diagnostics import Problem, Severity
from spoilers_deck.formats.decks import DeckFile
from spoilers_deck.formats.tree import KeyPath
from spoilers_deck.layout.design import Design
from spoilers_deck.model.deck import Card, Deck

# For each card that repeats an earlier one: that one's deck and its position there.
Duplicates = dict[int, tuple[DeckFile, int]]


def find_duplicates(files: Sequence[DeckFile]) -> list[Duplicates]:
    places = [(n, index) for n, file in enumerate(files) for index in range(len(file.deck.cards))]
    found: list[Duplicates] = [{} for _ in files]
    for later, earlier in find_repeats([card for f in files for card in f.deck.cards]).items():
        (number, index), (earlier_number, earlier_index) = places[later], places[earlier]
        found[number][index] = files[earlier_number], earlier_index
    return found


class Flaw(NamedTuple):
    """What a rule finds, at a route such as ("cards", 3, "answers", 1)."""

    keys: KeyPath
    message: str
    hint: str


@dataclass
class Context:
    """A deck under examination. Its cards may have holes: see `DeckFile`."""

    file: DeckFile
    # Without a design, nothing is to be drawn.
    design: Design | None = None
    # The positions of the cards to be drawn, where not all are.
    drawn: Collection[int] | None = None
    # Where the deck was compared with others.
    known_duplicates: Duplicates | None = None

    @property
    def deck(self) -> Deck:
        return self.file.deck

    def cards(self) -> Iterator[tuple[KeyPath, Card]]:
        return ((("cards", index), card) for index, card in enumerate(self.deck.cards))

    def met_in_reading(self, rule: str) -> Iterator[Problem]:
        return (problem for problem in self.file.document.problems if problem.rule == rule)

    @cached_property
    def complete_cards(self) -> list[Card]:
        """Those with three answers, one of them right."""
        return [
            card
            for card in self.deck.cards
            if sorted([answer.right for answer in card.answers]) == [False, False, True]
        ]

    @cached_property
    def duplicates(self) -> Duplicates:
        return (
            find_duplicates([self.file])[0]
            if self.known_duplicates is None
            else self.known_duplicates
        )


Check = Callable[[Context], Iterable[Flaw | Problem]]


@dataclass(frozen=True)
class Rule:
    """The docstring of `check` gives a summary, the reason, then `Bad:` and `Good:` examples."""

    name: str
    severity: Severity
    check: Check

    @property
    def summary(self) -> str:
        return self._section("", "\n")

    @property
    def reason(self) -> str:
        return " ".join(self._section("\n", "\nBad:").split())

    @property
    def bad(self) -> str:
        return self._section("\nBad:\n", "\nGood:")

    @property
    def good(self) -> str:
        return self._section("\nGood:\n", "\0")

    def _section(self, after: str, before: str) -> str:
        text = inspect.getdoc(self.check) or ""
        return dedent(text[text.find(after) + len(after) :].partition(before)[0]).strip("\n")


RULES: dict[str, Rule] = {}


def rule(name: str, severity: Severity) -> Callable[[Check], Check]:
    def register(check: Check) -> Check:
        RULES[name] = Rule(name, severity, check)
        return check

    return register


def sorted_rules() -> list[Rule]:
    return sorted(RULES.values(), key=lambda rule: (rule.severity, rule.name))

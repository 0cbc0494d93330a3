"""A question as another format has it: with any number of options."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from spoilers_deck.diagnostics import Problem


@dataclass(frozen=True, slots=True)
class Question:
    """`right` has the place of each option that the source calls right."""

    line: int
    text: str
    options: Sequence[str] = ()
    right: Sequence[int] = ()
    category: str = ""
    # Optional fields of a card, as typed.
    fields: dict[str, object] = field(default_factory=dict)
    # Why it cannot be used, where the reader can tell.
    skip_reason: str = ""
    right_first: bool = False


@dataclass
class QuestionBank:
    questions: list[Question]
    # Fields of the deck that the source gives, such as its credit.
    about: dict[str, str] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

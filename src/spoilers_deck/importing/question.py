"""A question as another format has it: with any number of options."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from spoilers_deck.deck_files.rich_text import RichText
from spoilers_deck.support.diagnostics import Problem


@dataclass(slots=True)
class Question:
    line: int
    text: RichText
    options: Sequence[RichText] = ()
    # The place of each option that the file calls right.
    right: Sequence[int] = ()
    category: str = ""
    # Those that keep their italics, such as the note.
    typeset_fields: dict[str, RichText] = field(default_factory=dict)
    # The card's other optional fields, as typed.
    fields: dict[str, object] = field(default_factory=dict)
    # Why it cannot be used, where that is known already.
    skip_reason: str = ""
    # The right answer has a field of its own, so its place among the options means nothing.
    right_first: bool = False
    sheet_name: str = ""


@dataclass
class QuestionBank:
    questions: list[Question] = field(default_factory=list)
    # How the right answers were found. Each completes "The right answers are".
    methods: list[str] = field(default_factory=list)
    # Fields of the deck that the file gives, such as its credit.
    about: dict[str, str] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

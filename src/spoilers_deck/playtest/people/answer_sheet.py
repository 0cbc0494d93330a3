"""Answer sheet format 1: how one person answered a deck alone."""

from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema

from spoilers_deck.deck import fields
from spoilers_deck.deck.fields import Format, Model, OptionalText, Text
from spoilers_deck.deck.fingerprint import Wording
from spoilers_deck.game.referee import LETTERS
from spoilers_deck.playtest.game_record import WORDING_HELP

FLAGS = ("unclear", "wrong", "fun")

_Pick = Annotated[
    str,
    BeforeValidator(fields.one_of(tuple(LETTERS), required=True)),
    WithJsonSchema(fields.one_of_schema(tuple(LETTERS), required=True)),
]
_Sure = Annotated[
    bool | None,
    BeforeValidator(lambda value: None if fields.is_blank(value) else fields.flag(value)),
]
_Flag = Annotated[
    str | None, BeforeValidator(fields.one_of(FLAGS)), WithJsonSchema(fields.one_of_schema(FLAGS))
]


class SheetAnswer(Model):
    """One card's answer."""

    card: Text = Field(description="The card's id, or the id as printed: HN-7.")
    pick: _Pick = Field(description="The letter in the deck, whatever order the page showed.")
    sure: _Sure = Field(default=None, description="Whether they knew it, or guessed.")
    flag: _Flag = Field(default=None, description="unclear, wrong or fun.")
    comment: OptionalText = None
    wording: Wording = Field(default=None, description=WORDING_HELP)


class AnswerSheet(Model):
    """One person's answers to a deck, as the quiz page writes them."""

    format: Format = Field(default=fields.FORMAT, description="The version of this file format.")
    tester: OptionalText = None
    date: OptionalText = None
    sitting: OptionalText = Field(
        default=None, description="A random name, the same each time that one sheet is saved."
    )
    comment: OptionalText = Field(default=None, description="Anything about the whole deck.")
    answers: Annotated[tuple[SheetAnswer, ...], BeforeValidator(fields.items)]

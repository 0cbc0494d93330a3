"""Makes a card of an imported question, or says why it cannot be done."""

from random import Random

from pydantic import ValidationError

from spoilers_deck.deck import fields, typography
from spoilers_deck.deck.dependent_answers import names_other_options, needs_every_option
from spoilers_deck.deck.marker import Answer, normalize_answer
from spoilers_deck.deck.model import Card
from spoilers_deck.deck_files.rich_text import ITALIC, RichText
from spoilers_deck.importing.entries import UnusableError
from spoilers_deck.importing.question import Question
from spoilers_deck.support import limits
from spoilers_deck.support.diagnostics import FieldError
from spoilers_deck.support.messages import counted

NOT_MARKED = "has no right answer marked"


def make_card(question: Question, rng: Random, *, shuffle: bool) -> tuple[Card, list[str]]:
    """Return the card, and the names of the optional fields that it could not keep.

    Its text is spelt for a deck that has `typography`.
    """
    if question.skip_reason:
        raise UnusableError(question.skip_reason)
    try:
        text = fields.optional_text(_spelt(question.text))
        options = [fields.optional_text(_spelt(option)) or "" for option in question.options]
    except FieldError as error:
        raise UnusableError(str(error)) from None
    if not text:
        raise UnusableError("is empty")
    answers = _three_answers(text, options, question, rng)
    if shuffle and not any(names_other_options(answer.text) for answer in answers):
        rng.shuffle(answers)
        answers.sort(key=lambda answer: needs_every_option(answer.text, text))
    optional = question.fields | {
        name: _spelt(own) for name, own in question.typeset_fields.items()
    }
    if question.category and not optional.get("tags"):
        optional["tags"] = [question.category.rpartition(": ")[2].lower()]
    try:
        return Card.model_validate({"question": text, "answers": answers, **optional}), []
    except ValidationError as error:
        dropped_fields = list(dict.fromkeys(str(detail["loc"][0]) for detail in error.errors()))
    kept = {name: value for name, value in optional.items() if name not in dropped_fields}
    return Card.model_validate({"question": text, "answers": answers, **kept}), dropped_fields


def _spelt(text: RichText) -> str:
    if len(text.text) <= limits.FIELD_CHARACTERS and text.has_style(ITALIC):
        return typography.write_italics(text.runs(ITALIC))
    return typography.escape(text.text)


def _three_answers(text: str, options: list[str], question: Question, rng: Random) -> list[Answer]:
    """Return the right option and two wrong ones, in their own order."""
    filled = [place for place, option in enumerate(options) if option]
    if len(filled) < 3:
        count = f"only {counted(len(filled), 'option')}" if filled else "no options"
        raise UnusableError(f"has {count}")
    if len(question.right) != 1 or question.right[0] not in filled:
        raise UnusableError("has more than one right answer" if question.right[1:] else NOT_MARKED)
    right = question.right[0]
    plain = [typography.without_italics(option) for option in options]
    distinct = {normalize_answer(plain[place]): place for place in reversed(filled)}
    del distinct[normalize_answer(plain[right])]
    wrong = sorted(distinct.values())
    if len(wrong) < 2:
        raise UnusableError("has fewer than three different options")
    if len(filled) > 3:
        if needs_every_option(plain[right], text):
            raise UnusableError('has a right answer like "All of these", which needs every option')
        wrong = [place for place in wrong if not names_other_options(plain[place])]
        if len(wrong) < 2:
            raise UnusableError("has too many options that name others by their letters")
    rng.shuffle(wrong)
    wrong.sort(key=lambda place: needs_every_option(plain[place], text))
    return [Answer(options[place], place == right) for place in sorted([right, *wrong[:2]])]

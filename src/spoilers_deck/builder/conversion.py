"""Makes a card of an imported question, or says why it cannot be done."""

from random import Random

from pydantic import ValidationError

from spoilers_deck.analysis.wording import is_catch_all
from spoilers_deck.formats.quizzes.question import Question
from spoilers_deck.messages import counted
from spoilers_deck.model import fields
from spoilers_deck.model.deck import Card
from spoilers_deck.model.marker import Answer, normalize_answer


class UnusableError(Exception):
    """The message completes a sentence that starts with "The question"."""


def make_card(question: Question, rng: Random, *, shuffle: bool) -> tuple[Card, list[str]]:
    """Return the card, and the names of the optional fields that it could not keep."""
    if question.skip_reason:
        raise UnusableError(question.skip_reason)
    try:
        text = fields.optional_text(question.text)
        options = [fields.optional_text(option) or "" for option in question.options]
    except fields.FieldError as error:
        raise UnusableError(str(error)) from None
    if not text:
        raise UnusableError("is empty")
    answers = _three_answers(text, options, question, rng)
    if shuffle:
        rng.shuffle(answers)
        answers.sort(key=lambda answer: is_catch_all(answer.text, text))
    optional = dict(question.fields)
    if question.category and not optional.get("tags"):
        optional["tags"] = [question.category.rpartition(": ")[2].lower()]
    try:
        return Card.model_validate({"question": text, "answers": answers, **optional}), []
    except ValidationError as error:
        dropped_fields = list(dict.fromkeys(str(detail["loc"][0]) for detail in error.errors()))
    kept = {name: value for name, value in optional.items() if name not in dropped_fields}
    return Card.model_validate({"question": text, "answers": answers, **kept}), dropped_fields


def _three_answers(text: str, options: list[str], question: Question, rng: Random) -> list[Answer]:
    """The right option and two wrong ones, in their own order."""
    filled = [place for place, option in enumerate(options) if option]
    if len(filled) < 3:
        raise UnusableError(
            f"has only {counted(len(filled), 'option')}" if filled else "has no options"
        )
    if len(question.right) != 1 or not options[question.right[0]]:
        raise UnusableError(
            "has more than one right answer" if question.right[1:] else "has no right answer marked"
        )
    right = question.right[0]
    distinct = {normalize_answer(options[place]): place for place in reversed(filled)}
    wrong = sorted(
        place for heard, place in distinct.items() if heard != normalize_answer(options[right])
    )
    if len(wrong) < 2:
        raise UnusableError("has fewer than three different options")
    if len(filled) > 3 and is_catch_all(options[right], text):
        raise UnusableError('has a right answer like "All of these", which needs every option')
    rng.shuffle(wrong)
    wrong.sort(key=lambda place: is_catch_all(options[place], text))
    return [Answer(options[place], place == right) for place in sorted([right, *wrong[:2]])]

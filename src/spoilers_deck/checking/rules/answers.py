"""Rules for the answers of one card."""

import re
from collections.abc import Iterator

from spoilers_deck.checking.registry import Context, describe_rule, rule
from spoilers_deck.deck.marker import normalize_answer
from spoilers_deck.deck.typography import shown_text
from spoilers_deck.support.diagnostics import Problem
from spoilers_deck.support.messages import counted, listed, quoted


@rule("answer-count")
def answer_count(context: Context) -> Iterator[Problem]:
    """A card does not have three answers.

    The Spoiler prices the answers at 1, 2 and 3 points, so there must be exactly three.

    Bad:
        - question: Does the top fall?
          answers: [We never see *, It falls]
    Good:
        - question: Does the top fall?
          answers: [We never see *, It falls, Cobb grabs it]
    """
    for index, card in enumerate(context.deck.cards):
        count = len(card.answers)
        if count == 3 or not context.file.has_answer_list(index):
            continue
        keys = ("cards", index, "answers")
        hint = f"Add {3 - count} more."
        if count > 3:
            hint = f"Remove {count - 3} of the wrong ones."
            if context.file.is_yaml_or_json and context.file.place(
                (*keys, 1)
            ) == context.file.place(keys):
                hint += " Inside [brackets], an answer with a comma in it needs quotes."
        yield context.problem(
            keys, f"This card has {counted(count, 'answer')}, and needs three.", hint
        )


@rule("no-correct")
def no_correct(context: Context) -> Iterator[Problem]:
    """No answer is marked as right.

    The marker is one asterisk at the very end or the very start of an answer. An asterisk inside
    a word, or beside another, is text.

    Bad:
        - question: What is Rosebud?
          answers: [A sled, A horse, A yacht]
    Good:
        - question: What is Rosebud?
          answers: [A sled *, A horse, A yacht]
    """
    # A table's `correct` column has its own message for this.
    reported = {problem.card for problem in context.file.problems if problem.rule == "no-correct"}
    for keys, card in context.cards():
        answers = card.answers
        if not answers or card.id in reported or any(a.right or not a.text for a in answers):
            continue
        hint = "Put a space and an asterisk after the right one."
        if near := next((a.text for a in answers if re.search("[*∗＊✱]", a.text)), None):
            hint += f" The one in {quoted(near)} is text: a marker is a single `*` at either end."
        yield context.problem((*keys, "answers"), "No answer is marked as right.", hint)


@rule("many-correct")
def many_correct(context: Context) -> Iterator[Problem]:
    r"""More than one answer is marked as right.

    The stake is the price of the one right answer. Where a title starts or ends with an asterisk
    of its own, put a backslash before it.

    Bad:
        - question: Which team turns out to be the New Avengers?
          answers: [Thunderbolts*, Eternals *, Guardians]
    Good:
        - question: Which team turns out to be the New Avengers?
          answers: [Thunderbolts\* *, Eternals, Guardians]
    """
    for keys, card in context.cards():
        marked = [index for index, answer in enumerate(card.answers) if answer.right]
        if len(marked) > 1:
            texts = listed([quoted(card.answers[index].text, 30) for index in marked[:9]])
            message = f"{len(marked)} answers are marked as right: {texts}."
            hint = "Keep one marker. An asterisk that belongs to a title is written `\\*`."
            yield context.problem((*keys, "answers", marked[1]), message, hint)


describe_rule(
    "ambiguous-marker",
    r"""An asterisk at the edge of an answer may or may not be the marker.

    In `*curious*` and `In *Jaws*`, it may be one of a pair for italics, and a guess could print
    the wrong answer as right. Write `curious *` to mark it, or `\*curious\*` to print both.

    Bad:
        - question: How is Benjamin Button's case described?
          answers: ["*curious*", strange, sad]
    Good:
        - question: How is Benjamin Button's case described?
          answers: [curious *, strange, sad]
    """,
)


@rule("duplicate-answers")
def duplicate_answers(context: Context) -> Iterator[Problem]:
    """Two answers of a card are the same.

    The Hunters hear the answers, so capitals and spacing do not tell them apart.

    Bad:
        - question: What is Rosebud?
          answers: [A sled *, A horse, a horse]
    Good:
        - question: What is Rosebud?
          answers: [A sled *, A horse, A yacht]
    """
    for keys, card in context.cards():
        seen = set()
        for index, answer in enumerate(card.answers):
            if (normalized := normalize_answer(shown_text(answer.text, context.deck))) in seen:
                message = f"The answer {quoted(answer.text)} appears twice on this card."
                yield context.problem((*keys, "answers", index), message, "Change one of them.")
            elif normalized:
                seen.add(normalized)

"""Warnings about what makes a deck less fair, or less fun."""

from collections.abc import Iterator

from spoilers_deck.checking.registry import Context, rule
from spoilers_deck.deck import tells
from spoilers_deck.deck.dependent_answers import is_catch_all
from spoilers_deck.support.diagnostics import Problem
from spoilers_deck.support.messages import quoted


@rule("duplicate-question")
def duplicate_question(context: Context) -> Iterator[Problem]:
    """A question appears twice, in the same or similar words, with the same right answer.

    The second time it comes up, everyone knows it. Decks that are validated in one call are
    compared with each other too, as they would be shuffled together.

    Bad:
        - question: Who directed the film "Jaws"?
          answers: [Spielberg *, Lucas, Scott]
        - question: Who directed Jaws (1975)?
          answers: [Cameron, Spielberg *, Nolan]
    Good:
        - question: Who directed the film "Jaws"?
          answers: [Spielberg *, Lucas, Scott]
        - question: Who directed Hook (1991)?
          answers: [Cameron, Spielberg *, Nolan]
    """
    for index, (file, earlier) in context.duplicates.items():
        original = file.deck.cards[earlier]
        where = file.place(("cards", earlier, "question"))
        where += "" if file is context.file else f" of {file.name}"
        message = f"This repeats card {original.id[:40]}, on {where}: {quoted(original.question)}"
        hint = "Remove one, or add `ignore: [duplicate-question]` if they do differ."
        if "duplicate-question" not in original.ignore:
            yield context.problem(("cards", index, "question"), message, hint)


@rule("all-or-none")
def all_or_none(context: Context) -> Iterator[Problem]:
    """An answer refers to the other answers, as "All of these" does.

    In Full Throttle the answers are called by price, so "the above" loses its meaning. And
    players know that "All of these" is right far more often than one time in three.

    Bad:
        - question: Who shoots first?
          answers: [Han *, Greedo, None of these]
    Good:
        - question: Who shoots first?
          answers: [Han *, Greedo, Chewbacca]
    """
    for keys, card in context.cards():
        for index, answer in enumerate(card.answers):
            if is_catch_all(answer.text, card.question):
                message = f"{quoted(answer.text)} depends on the other answers."
                yield context.problem(
                    (*keys, "answers", index), message, "Write an answer that makes sense alone."
                )


@rule("position-bias")
def position_bias(context: Context) -> Iterator[Problem]:
    """The right answer is at one letter too often, or too rarely.

    Players notice, and then guess well without knowing the movie. It is judged for the whole
    deck by a binomial test: a fair deck is flagged less than one time in a hundred.

    Bad:
        # 54 cards, with the right answer at A on 35
    Good:
        # 54 cards, with the right answer at A, B and C on about 18 each
    """
    if tell := tells.position_tell(context.complete_cards):
        yield context.problem(("cards",), tell.statement, tell.fix)


@rule("length-bias")
def length_bias(context: Context) -> Iterator[Problem]:
    """The right answer is the longest, or the shortest, too often.

    Writers take more care over the true answer, and it shows. On one card that means nothing, so
    it is judged for the whole deck by a binomial test, like `position-bias`.

    Bad:
        # 54 cards, with the right answer the longest on 35
    Good:
        # 54 cards, with the right answer the longest on about 18
    """
    if tell := tells.length_tell(context.complete_cards):
        yield context.problem(("cards",), tell.statement, tell.fix)

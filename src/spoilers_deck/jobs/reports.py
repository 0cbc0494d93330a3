"""Runs the rules on a deck, and merges the problems of every stage into one report."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from spoilers_deck.checks.registry import RULES, Context, Flaw, Rule
from spoilers_deck.diagnostics import PRINT_RULES, Problem, Report, Summary, make_report
from spoilers_deck.game.referee import ANSWERS, tables_seated
from spoilers_deck.model.deck import DIFFICULTIES


def run_checks(
    context: Context, ignore: Collection[str] = (), *, errors_only: bool = False
) -> Report:
    cards = context.deck.cards
    silenced = {(card.id, name) for card in cards for name in card.ignore}
    problems = (
        _located(context, rule, found)
        for rule in RULES.values()
        # `encoding` is an error too, where the text cannot be trusted.
        if not errors_only or rule.severity == "error" or rule.name == "encoding"
        for found in rule.check(context)
    )
    kept = [
        problem
        for problem in problems
        if _cannot_be_silenced(problem)
        or not (problem.rule in ignore or (problem.card, problem.rule) in silenced)
    ]
    report = make_report(context.file.name, kept, len(cards), context.file.document.notices)
    return replace(report, summary=_summary(context)) if cards else report


def _summary(context: Context) -> Summary:
    cards = context.deck.cards
    levels = Counter(card.difficulty or "unrated" for card in cards)
    rights = Counter(card.right for card in context.complete_cards)
    return Summary(
        {level: levels[level] for level in (*DIFFICULTIES, "unrated")},
        tuple(rights[place] for place in ANSWERS),
        tuple(tables_seated(len(cards))),
    )


def _cannot_be_silenced(problem: Problem) -> bool:
    return problem.severity == "error" and problem.rule not in PRINT_RULES


def _located(context: Context, rule: Rule, found: Flaw | Problem) -> Problem:
    if isinstance(found, Problem):
        return found
    keys, message, hint = found
    problem = context.file.document.problem(keys, rule.name, message, hint, rule.severity)
    if len(keys) > 1 and keys[0] == "cards" and isinstance(keys[1], int):
        return replace(problem, card=context.deck.cards[keys[1]].id)
    return problem

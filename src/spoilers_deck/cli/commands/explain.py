"""The `explain` command."""

from textwrap import indent
from typing import Annotated

import typer

from spoilers_deck.cli.running import running
from spoilers_deck.cli.terminal import out
from spoilers_deck.support.arguments import check_choice


def explain(
    name: Annotated[
        str | None, typer.Argument(metavar="[RULE]", help="By default, all are listed.")
    ] = None,
) -> None:
    """List the checks, or give one check's reason with examples."""
    from spoilers_deck.checking.registry import RULES, sorted_rules

    with running():
        if name is None:
            rows = [[rule.name, rule.severity, rule.summary] for rule in sorted_rules()]
            out.table([["Rule", "Severity", "Meaning"], *rows], "<<<")
            out.line("\nFor a rule's reason and examples: spoilers-deck explain RULE")
            return
        rule = RULES[check_choice("a rule", name, list(RULES))]
        out.line((rule.name, "bold"), " (", (rule.severity, rule.severity), f"): {rule.summary}\n")
        out.paragraph(rule.reason)
        out.line(("\nBad:\n", "error"), indent(rule.bad, "  "))
        out.line(("\nGood:\n", "good"), indent(rule.good, "  "))

"""Writes the files that are made from the code."""

from pathlib import Path

from spoilers_deck.arguments import naming_options
from spoilers_deck.checks.registry import sorted_rules
from spoilers_deck.cli.options import as_flag
from spoilers_deck.model.schemas import MODELS, schema_text

ROOT = Path(__file__).parent.parent
MARK = "<!-- `make generated` writes the rest from the rules' docstrings. -->"


def generated():
    """Each file's path in the checkout, with the text that it should have."""
    schemas = {f"schemas/{name}.schema.json": schema_text(name) for name in MODELS}
    with naming_options(lambda name, value: f"`{as_flag(name, value)}`"):
        return schemas | {"docs/checks.md": checks_page()}


def checks_page():
    """The page's own opening, and then the rules as their docstrings give them."""
    opening = (ROOT / "docs" / "checks.md").read_text("utf-8").partition(MARK)[0]
    rules = sorted_rules()
    rows = [
        f"| [`{each.name}`](#{each.name}) | {each.severity} | {each.summary} |" for each in rules
    ]
    sections = [
        f"### {each.name}\n\n{each.summary} {each.reason}\n\n"
        f"Bad:\n\n```yaml\n{each.bad}\n```\n\nGood:\n\n```yaml\n{each.good}\n```\n"
        for each in rules
    ]
    table = ["| Rule | Severity | Meaning |", "| --- | --- | --- |", *rows]
    return "\n".join([opening + MARK, "", "## The rules", "", *table, "", *sections])


if __name__ == "__main__":
    for name, text in generated().items():
        (ROOT / name).write_text(text, encoding="utf-8", newline="\n")

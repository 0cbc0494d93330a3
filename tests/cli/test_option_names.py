import re

import pytest
from typer.main import get_command

from spoilers_deck import UsageError, print_deck
from spoilers_deck.checking.registry import RULES
from spoilers_deck.cli.app import app
from spoilers_deck.cli.options import as_flag

from helpers import DECK, ROOT, run

FLAGS = {
    flag
    for command in get_command(app).commands.values()
    for parameter in command.params
    for flag in parameter.opts
}
SOURCES = [
    path for path in (ROOT / "src").rglob("*.py") if "cli" not in path.relative_to(ROOT).parts
]


def test_only_the_command_line_spells_a_flag():
    spelt = {
        (path.name, flag)
        for path in SOURCES
        for flag in re.findall(r"--[a-z][a-z-]*", path.read_text("utf-8"))
        if flag in FLAGS
    }
    assert spelt == set()


def test_every_option_that_a_message_names_is_a_real_flag():
    code = "".join(path.read_text("utf-8") for path in SOURCES)
    names = set(re.findall(r"""\boption(?:_text)?\(["'](\w+)""", code))
    names |= {name for rule in RULES.values() for name in re.findall(r"\{(\w+)\}", rule.text)}
    assert {"card_size", "fonts", "fix"} <= names
    assert {as_flag(name) for name in names} <= FLAGS


def test_a_message_names_an_option_as_its_caller_would_write_it():
    assert "--backs long-edge" in run("print", DECK, "--offset", "1,1", code=2).stderr
    with pytest.raises(UsageError, match="`backs=long-edge`"):
        print_deck(DECK, offset=(1, 1))

import ast
import inspect
import subprocess
import sys

import pytest

import spoilers_deck
from spoilers_deck import Card, ContentError, Deck, UsageError, load_deck, print_deck, validate_deck

from helpers import DECK, ROOT, SAMPLES, read_pdf, run


@pytest.mark.parametrize("name", spoilers_deck.__all__)
def test_every_public_name_has_a_written_docstring(name):
    # __doc__ would not do: Python makes one up for a dataclass.
    (definition,) = ast.parse(inspect.getsource(getattr(spoilers_deck, name))).body
    assert ast.get_docstring(definition)


def test_importing_the_package_loads_no_library():
    code = "import sys, spoilers_deck; print({'pydantic', 'typer', 'reportlab'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_deck_has_its_words_its_ids_and_its_right_answers():
    deck = load_deck(DECK)
    assert [(card.id, card.right) for card in deck.cards[:3]] == [("1", 0), ("2", 1), ("3", 2)]
    assert deck.cards[4].answers[1].text == "007"


def test_errors_carry_their_reports():
    with pytest.raises(ContentError, match=r"broken\.yaml:4:5: no-correct") as refusal:
        load_deck(SAMPLES / "broken.yaml")
    assert refusal.value.reports[0].errors == validate_deck(SAMPLES / "broken.yaml").errors
    with pytest.raises(UsageError, match="no file"):
        load_deck("gone.yaml")


def test_a_deck_made_in_python_is_checked_and_printed():
    card = Card(question="Who?", answers=["Me *", "You", "You"])
    (error,) = validate_deck(Deck(title="T", cards=[card])).errors
    assert (error.rule, error.card) == ("duplicate-answers", "1")
    deck = Deck(title="T", cards=[Card(question="Who?", answers=["Me *", "You", "Them"])])
    assert "Them" in read_pdf(print_deck(deck).path)[0].text


def test_the_command_tells_its_version():
    assert run("--version").stdout == f"spoilers-deck {spoilers_deck.__version__}\n"


def test_every_public_function_of_more_than_five_lines_says_what_it_does():
    undocumented = []
    for path in (ROOT / "src").rglob("*.py"):
        module = ast.parse(path.read_text("utf-8"))
        classes = [node for node in module.body if isinstance(node, ast.ClassDef)]
        for scope in [module, *(each for each in classes if not each.name.startswith("_"))]:
            undocumented += [
                f"{path.name}: {node.name}"
                for node in scope.body
                if isinstance(node, ast.FunctionDef)
                and not node.name.startswith("_")
                and node.end_lineno - node.lineno >= 5
                and not ast.get_docstring(node)
            ]
    assert undocumented == []

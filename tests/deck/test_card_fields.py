"""Adds a field to `Card` alone, in a copy of the package, and looks for it everywhere."""

import json
import os
import shutil
import subprocess
import sys

import openpyxl
import pytest
from PIL import Image

from helpers import ROOT, card, read_pdf

LAST_FIELD = "    ignore: _Warnings = Field("
NEW_FIELD = """\
    best_line: Annotated[OptionalText, Use(printed="footer", typeset=True, searched=True)] = None
"""
LINE = "_Nobody's_ perfect"
PRINTED = "Nobody’s perfect"
FORMATS = ("yaml", "json", "csv", "xlsx", "ods")
ON_THE_BACK = "back: {line: {text: best_line, box: {left: 6, right: 6, bottom: 6, height: 6}}}"
COMMANDS = [
    *(f"export deck.json --to {kind} -o saved.{kind}" for kind in FORMATS),
    *(f"export saved.{kind} --to json -o from-{kind}.json" for kind in FORMATS),
    "import saved.csv -o imported.json",
    "build deck.json --size 3 -o built.json",
    "list deck.json --match nobody",
    "diff plain.json deck.json",
    "validate faulty.json --format json",
    "print deck.json --only cards -o cards.pdf",
    "print deck.json --only cards --backs long-edge --template t.yaml -o backs.pdf",
    "export deck.json --to proof -o proof.pdf",
    "export deck.json --to quiz -o quiz.html",
    "export deck.json --to png --dpi 72 -o with",
    "export plain.json --to png --dpi 72 -o without",
]
RUN_THEM = """
import json, sys
from typer.testing import CliRunner
from spoilers_deck.cli.app import app
print(json.dumps([CliRunner().invoke(app, line.split()).output for line in sys.argv[1:]]))
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("new-field")


@pytest.fixture(scope="module")
def said(folder):
    """What each command said."""
    for name in ("src", "templates", "decks"):
        shutil.copytree(ROOT / name, folder / name)
    model = folder / "src" / "spoilers_deck" / "deck" / "model.py"
    code = model.read_text("utf-8")
    model.write_text(code.replace(LAST_FIELD, NEW_FIELD + LAST_FIELD), "utf-8")
    decks = {
        "plain": [card(0), card(1), card(2)],
        "deck": [card(0), card(1, best_line=LINE), card(2)],
        "faulty": [card(0, best_line="七 &amp; *eight*"), card(1, best_line="So long. " * 200)],
    }
    for name, cards in decks.items():
        deck = {"title": "Test Reel", "typography": True, "cards": cards}
        (folder / f"{name}.json").write_text(json.dumps(deck, indent=1), "utf-8")
    (folder / "t.yaml").write_text(ON_THE_BACK, "utf-8")
    output = subprocess.check_output(
        [sys.executable, "-c", RUN_THEM, *COMMANDS],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder / "src")},
    )
    names = [line.split()[0] for line in COMMANDS]
    return dict(zip(names, json.loads(output), strict=True))


@pytest.mark.parametrize("name", [*(f"from-{kind}" for kind in FORMATS), "imported", "built"])
def test_it_survives_every_format_and_every_command_that_writes_a_deck(said, folder, name):
    cards = json.loads((folder / f"{name}.json").read_text("utf-8"))["cards"]
    assert [each["best_line"] for each in cards if "best_line" in each] == [LINE]


def test_it_is_a_column_under_its_own_name(said, folder):
    columns = openpyxl.load_workbook(folder / "saved.xlsx").active.iter_cols(values_only=True)
    assert any("best_line" in column and LINE in column for column in columns)


def test_it_is_searched_listed_and_compared(said):
    assert PRINTED in said["list"]
    assert "reel 0" not in said["list"]
    assert f"best_line: {{+{LINE}+}}" in said["diff"]


def test_it_is_checked_like_any_printed_text(said, folder):
    lines = (folder / "faulty.json").read_text("utf-8").splitlines()
    problems = json.loads(said["validate"])["files"][0]["problems"]
    rules = {each["rule"] for each in problems if "best_line" in lines[each["line"] - 1]}
    assert rules == {"missing-glyph", "html-entity", "markup", "does-not-fit"}


@pytest.mark.parametrize(("name", "page"), [("cards", 0), ("backs", 1), ("proof", 0)])
def test_it_is_typeset_in_the_footer_in_a_templates_own_place_and_in_the_proof(
    said, folder, name, page
):
    printed = read_pdf(folder / f"{name}.pdf")[page]
    assert PRINTED in printed.text
    assert "Italic" in printed.font_of("Nobody")


def test_it_is_in_the_quiz_page_and_the_images(said, folder):
    assert " perfect" in (folder / "quiz.html").read_text("utf-8")
    changed = [
        number
        for number in (1, 2, 3)
        if Image.open(folder / "with" / f"front-{number}.png").tobytes()
        != Image.open(folder / "without" / f"front-{number}.png").tobytes()
    ]
    assert changed == [2]

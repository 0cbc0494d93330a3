"""The `markup` warning, its fix, and italics in a workbook's cells."""

import json
from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from spoilers_deck import load_deck

from helpers import card, deck_of, places, problems, run, workbook, write


def rules(question, **fields):
    return [problem["rule"] for problem in problems(deck_of([card(question=question)], **fields))]


@pytest.mark.parametrize(
    "typed", ["*The Thing*", "**bold**", "<i>Up</i>", "<B>x</b>", "_The Shining_"]
)
def test_markup_is_a_warning(typed):
    assert rules(f"Who is in {typed}?") == ["markup"]
    assert rules(f"Who is in {typed}?", typography=True) == ["markup"] * ("_" not in typed)


@pytest.mark.parametrize(
    "typed", ["M*A*S*H", "2 * 3 * 4", "F*** and s***", "snake_case _____", "<i>", "*!*"]
)
def test_these_are_not_markup(typed):
    assert rules(f"What is {typed} here?") == []


def test_asterisks_beside_korean_are_markup():
    assert "markup" in rules("*옥자*를?")


def test_an_answers_marker_and_escapes_are_not_markup():
    answers = ["*Jaws", r"\*curious\*", r"Thunderbolts\*"]
    assert problems(deck_of([card(answers=answers)])) == []


YAML = r"""title: T  # Mine
cards:
  - question: Who is in *The Thing* &amp; <i>Up</i>?
    answers: ["_Jaws_ *", a\_b, "**No**"]
    movie: _Not this_
    note: |
      See <em>Heat</em>.
  - question: What is _this_ or *that*?
    answers: [a, b *, c]
    ignore: [markup]
"""


def test_fix_rewrites_italics_adds_the_field_and_keeps_literal_underscores():
    deck = write("deck.yaml", YAML)
    run("validate", deck, "--fix")
    expected = YAML.replace("cards:", "typography: true\ncards:")
    for old, new in {
        "*The Thing* &amp; <i>Up</i>": "_The Thing_ & _Up_",
        r"a\_b": r"a\\_b",
        "<em>Heat</em>": "_Heat_",
        "_this_": r"\_this\_",
    }.items():
        expected = expected.replace(old, new)
    assert deck.read_text("utf-8") == expected
    assert places(deck) == [("markup", 5)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("d.json", json.dumps({"title": "T", "cards": [card(question="In *Up*?")]})),
        ("d.csv", "sep=;\r\ntitle;T\r\nquestion;A;B;C\r\nIn *Up*?;a *;b;c\r\n"),
        ("d.csv", "question,A,B,C,correct\nIn _Up_?,<i>a</i>,b,c,<i>a</i>\n"),
        ("d.yaml", "title: T\ntypography:\ncards:\n- question: In *Up*?\n  answers: [a *, b, c]\n"),
    ],
)
def test_fix_adds_the_field_in_each_text_format(name, text):
    run("validate", write(name, text), "--fix")
    deck = load_deck(name)
    assert (deck.typography, deck.cards[0].question, deck.cards[0].right) == (True, "In _Up_?", 0)
    assert problems(name) == []


def test_fix_leaves_what_it_cannot_be_sure_of():
    cards = [card(question="Un<i>believ</i>able?", answers=["In *Jaws*", "b *", "c"])]
    for deck in (deck_of(cards), deck_of([card(question="*Up*?")], "no.json", typography=False)):
        before = deck.read_bytes()
        problems(deck, "--fix")
        assert deck.read_bytes() == before


def italic_workbook(*fields):
    path = workbook(Cards=[*fields, ["question", "A", "B", "C"], ["", "Up *", "*Heat", "c"]])
    book = openpyxl.load_workbook(path)
    question, right, other, _ = book.active[len(fields) + 2]
    question.value = CellRichText("Is ", TextBlock(InlineFont(i=True), "Jaws "), "like _Up_?")
    right.font, other.value = Font(italic=True), "<i>Heat</i>"
    book.save(path)
    return path


def test_a_workbooks_italics_are_read_under_the_field():
    path = italic_workbook(["typography", "TRUE"])
    run("validate", path, "--fix")
    (only,) = load_deck(path).cards
    assert [only.question, *map(str, only.answers)] == [
        "Is _Jaws_ like _Up_?",
        "_Up_ *",
        "_Heat_",
        "c",
    ]


def test_without_the_field_they_are_reported():
    found = problems(italic_workbook())
    assert {(each["rule"], each["cell"]) for each in found} == {
        ("markup", c) for c in ("A2", "B2", "C2")
    }
    assert all("a row above the header" in each["message"] for each in found)


def test_import_keeps_them_too():
    run("import", italic_workbook(["typography", "true"]), "-o", "out.yaml")
    assert load_deck("out.yaml").cards[0].question == "Is _Jaws_ like _Up_?"


def test_italics_on_part_of_a_word_are_reported():
    book = openpyxl.load_workbook(
        workbook(Cards=[["typography", "true"], ["question", "A", "B", "C"], ["", "a *", "b", "c"]])
    )
    italic = InlineFont(i=True)
    book.active["A3"] = CellRichText(TextBlock(italic, "Alien"), "s or ", TextBlock(italic, "Up"))
    book.save("deck.xlsx")
    assert places("deck.xlsx") == [("markup", 3)]
    assert load_deck("deck.xlsx").cards[0].question == "Aliens or _Up_"


def test_a_syntax_error_does_not_make_every_title_a_warning():
    run("new", "deck.yaml")
    text = Path("deck.yaml").read_text("utf-8").replace("    year:", "\tyear:")
    assert [rule for rule, _ in places(write("deck.yaml", text))] == ["syntax"]

"""`import --append` and `validate --fix` never lose another program's change."""

import os
import subprocess
from pathlib import Path

import pytest

from spoilers_deck import load_deck

from helpers import COMMAND, SAMPLES, one_card, places, run, workbook, write

AIKEN = SAMPLES / "imports" / "aiken.txt"


@pytest.mark.slow
@pytest.mark.parametrize("old_cards", [0, 1])
def test_appends_at_the_same_time_take_turns(old_cards):
    if old_cards:
        write("d.yaml", one_card())
    quizzes = [
        write(f"{name}.txt", f"Who is {name}?\nA) The {name} *\nB) Tom\nC) Ian\n")
        for name in ("baker", "judge", "nurse", "pilot")
    ]
    running = [
        subprocess.Popen([*COMMAND, "import", quiz, "-o", "d.yaml", "--append"]) for quiz in quizzes
    ]
    assert [process.wait() for process in running] == [0, 0, 0, 0]
    assert len(load_deck("d.yaml").cards) == old_cards + 4
    assert {path.suffix for path in Path().iterdir()} == {".txt", ".yaml"}


@pytest.mark.parametrize(
    "command", [["import", AIKEN, "-o", "d.yaml", "--append"], ["validate", "d.yaml", "--fix"]]
)
def test_a_deck_that_is_saved_meanwhile_is_not_written_over(command, monkeypatch):
    write("d.yaml", one_card("*Jaws"))
    saved = one_card("*Jams")
    monkeypatch.setattr(os, "fsync", lambda _: write("d.yaml", saved))
    assert "changed by another program" in run(*command, code=2).stderr
    assert [path.read_text("utf-8") for path in Path().iterdir()] == [saved]


@pytest.mark.parametrize("text", ["&#32;Who\n      else?", "Who\n      &#9;else?", "Who&#10;else?"])
def test_a_space_that_is_decoded_in_a_block_does_not_break_the_deck(text):
    path = write("d.yaml", one_card(question=f"|\n      {text}"))
    run("validate", path, "--fix")
    assert (load_deck(path).cards[0].question.split(), places(path)) == (["Who", "else?"], [])


def test_a_fix_that_would_change_a_card_is_not_written():
    # The tags have the same text as the movie, and a comma would split them.
    rows = [["question", "A", "B", "C", "movie", "tags"], ["Q", "a *", "b", "c", *["x&#44;y"] * 2]]
    before = workbook(Cards=rows).read_bytes()
    assert "Nothing was fixed" in run("validate", "deck.xlsx", "--fix").stderr
    assert Path("deck.xlsx").read_bytes() == before

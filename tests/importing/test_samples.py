"""Quiz files in the shapes that people keep give their right results with no flags."""

import json

import pytest

from spoilers_deck import load_deck

from helpers import SAMPLES, run_json

EXPECTED = json.loads((SAMPLES / "quizzes" / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_exactly_its_questions_and_right_answers(name):
    result = run_json("import", SAMPLES / "quizzes" / name, "-o", "out.yaml")
    cards = load_deck("out.yaml").cards
    assert [[card.question, card.answers[card.right].text] for card in cards] == EXPECTED[name]
    assert all(skip["reason"] and skip["line"] for skip in result["skipped"])

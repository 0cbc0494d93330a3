import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spoilers_deck import load_deck
from spoilers_deck.deck.typography import escape, read_italics, without_italics, write_italics

from helpers import card, deck_of, run


@pytest.mark.parametrize("text", ["snake_case", "_____", "a _ b _ c", "__init__"])
def test_these_underscores_are_text(text):
    assert read_italics(text) == [(text, False)]


def test_underscores_at_the_edges_of_words_are_italics():
    assert read_italics(r"In _The Shining_'s \_x\_") == [
        ("In ", False),
        ("The Shining", True),
        ("'s _x_", False),
    ]


@pytest.mark.slow
@settings(max_examples=500)
@given(st.lists(st.tuples(st.text("a_\\ .", max_size=5), st.booleans()), max_size=3))
def test_no_character_is_lost_in_spelling(runs):
    text = "".join(text for text, _ in runs)
    assert without_italics(write_italics(runs)) == text
    assert read_italics(escape(text)) == ([(text, False)] if text else [])


@pytest.mark.parametrize("suffix", ["yaml", "json", "csv", "xlsx"])
def test_build_keeps_the_field_and_escapes_the_underscores_of_plain_pools(suffix):
    deck_of([card(0, question="Who is in _Jaws_?")], "rich.json", typography=True)
    deck_of([card(1, question="What is _this_ called?")], "plain.json")
    run("build", "rich.json", "plain.json", "--size", 2, "-o", f"out.{suffix}")
    deck = load_deck(f"out.{suffix}")
    assert deck.typography
    assert {each.question for each in deck.cards} == {
        "Who is in _Jaws_?",
        r"What is \_this\_ called?",
    }

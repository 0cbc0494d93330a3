import pytest

from spoilers_deck import load_deck

from helpers import card, deck_of, problems, write


def test_json_numbers_keep_their_spelling():
    text = '{"title": 1984, "cards": [{"question": "Q", "answers": [1.10, "b *", true]}]}'
    deck = load_deck(write("d.json", text))
    assert [deck.title, *map(str, deck.cards[0].answers)] == ["1984", "1.10", "b *", "true"]


def test_json_problems_have_their_line_and_column():
    text = '{"title": "T",\n "cards": [{"question": "Q",\n  "answers": ["a *", "b", "b"]}]}'
    (problem,) = problems(write("d.json", text))
    assert (problem["rule"], problem["line"], problem["column"]) == ("duplicate-answers", 3, 27)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('{\n"title": "T",}', "comma"),
        ('{"title": "T"\n"cards": []}', "comma"),
        ('{\n"title": "a\\*"}', "backslash"),
        ('{\n"title": "\\ud800"}', "half of a character"),
    ],
)
def test_broken_json_is_explained_in_plain_words(text, says):
    (problem,) = problems(write("d.json", text))
    assert (problem["rule"], problem["line"]) == ("syntax", 2)
    assert says in problem["message"]


def test_a_json_deck_may_name_its_schema():
    assert problems(deck_of([card()], **{"$schema": "deck.schema.json"})) == []

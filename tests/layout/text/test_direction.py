import pytest

from spoilers_deck.layout.text.direction import embedding_levels


@pytest.mark.parametrize(
    ("text", "levels"),
    [
        ("אב Jaws", "1112222"),
        # Brackets take the direction of the words that they belong to.
        ("אב Jaws (cut)", "1112222222222"),
        ("Who is אב?", "0000000110"),
    ],
)
def test_each_character_gets_its_level(text, levels):
    assert "".join(map(str, embedding_levels(text))) == levels

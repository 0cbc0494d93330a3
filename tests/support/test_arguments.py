import cProfile
import inspect
import pstats
from contextlib import suppress

import pytest

from spoilers_deck import (
    SpoilersDeckError,
    UsageError,
    load_deck,
    print_deck,
    replay,
    simulate,
    validate_deck,
)

from helpers import deck_of, read_pdf

ODD_VALUES = [
    None,
    4.0,
    2,
    2.5,
    float("nan"),
    True,
    (63, 88),
    [None],
    {"a": 1},
    b"x",
    "\0",
    object(),
]
USUAL = {
    load_deck: {"source": "deck.json"},
    validate_deck: {"deck": "deck.json"},
    print_deck: {"deck": "deck.json", "cards": "1"},
    simulate: {"decks": "deck.json", "games": 1, "players": 3, "captain": True},
    replay: {"decks": "deck.json", "records": "game.yaml"},
}


@pytest.mark.slow
@pytest.mark.parametrize("function", USUAL)
def test_any_value_of_any_argument_is_accepted_or_refused_with_our_own_error(function):
    simulate(deck_of(12), players=3, captain=True, record="game.yaml")
    assert function(**USUAL[function])
    for name in inspect.signature(function).parameters:
        for value in ODD_VALUES:
            if (name, value) != ("games", None):  # That is a full run.
                with suppress(SpoilersDeckError):
                    function(**USUAL[function] | {name: value})


def test_natural_python_values_are_accepted():
    result = print_deck(deck_of(12), card_size=(70, 100.5), cards=2, fonts=None, layout="single")
    (page,) = read_pdf(result.path)
    assert (round(page.width, 1), round(page.height, 1)) == (70, 100.5)
    assert "reel 1?" in page.text
    assert simulate("deck.json", players=4.0, games=2.0).setups[0].players == 4
    with pytest.raises(UsageError, match="`players` should be a whole number"):
        print_deck("deck.json", players=4.5)


def test_many_ranges_cost_little_more_than_one():
    deck = load_deck(deck_of(600))

    def calls(cards):
        with cProfile.Profile() as profile:
            assert print_deck(deck, cards=cards).cards == 3
        return pstats.Stats(profile).total_calls

    calls("1-3")  # The first call also loads the fonts.
    assert calls(["1-2", "2-3"] * 300) - calls("1-3") < 600 * 50

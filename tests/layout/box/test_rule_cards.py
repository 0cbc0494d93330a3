import json
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from spoilers_deck import load_deck
from spoilers_deck.cli.options import TEMPLATES

from helpers import ROOT, card, deck_of, printed, run, squeezed, write

pytestmark = pytest.mark.slow

SINGLE = ("--only", "rule-cards", "--layout", "single")


def bodies(pages):
    """The text under each card's heading."""
    return [squeezed(page.text_in(0, 10.4, page.width, page.height)) for page in pages]


@pytest.mark.parametrize("look", TEMPLATES)
def test_the_rules_and_then_the_films_print_whole_inside_the_safe_area(look):
    pages = printed("the-beginning", *SINGLE, "--template", look)
    texts = [squeezed(page.text) for page in pages]
    first_warning = next(at for at, text in enumerate(texts) if "Spoilerwarning" in text)
    assert all("Therules" in text for text in texts[:first_warning])
    for each in load_deck("the-beginning").cards:
        assert any(squeezed(each.movie) in text for text in texts[first_warning:])
    for page in pages:
        assert all(4 < char.x < 59 and 4 < char.y < 84 for char in page.chars())
        assert min(char.size for char in page.chars()) >= (12 if look == "large-print" else 8)


@pytest.mark.parametrize("language", ["en", "es", "fr", "de", "it", "pt"])
def test_no_word_of_the_rules_is_lost_in_any_language(language):
    labels = YAML(typ="safe").load(ROOT / "templates" / "labels" / f"{language}.yaml")
    text = "".join(bodies(printed(deck_of([card(movie="Up")], language=language), *SINGLE)))
    rules = [labels[name] for name in ("rules_intro", "full_throttle_rule", "captain_rule")]
    for words in (*rules, *labels["turn_steps"], *labels["rulings"], labels["box"]["warning"]):
        assert squeezed(words) in text


@pytest.mark.parametrize("size", ["30x30", "tarot", "100x50"])
def test_any_card_size_has_rule_cards(size):
    pages = printed(deck_of([card(movie="Jaws")]), *SINGLE, "--card-size", size)
    assert any("Jaws" in page.text for page in pages)


def test_they_are_asked_for_use_both_sides_and_follow_the_word_filter():
    deck = deck_of([card(0, movie="Up"), card(1, movie="Jaws"), card(2)])
    assert "Spoiler warning" not in " ".join(page.text for page in printed(deck))
    pages = printed(deck, *SINGLE, "--backs", "long-edge", "--without", "jaws")
    assert ["2/4" in pages[1].text, "Up" in pages[4].text, "Jaws" in pages[4].text] == [1, 1, 0]
    assert (len(pages), "Test Reel" in pages[5].text) == (6, True)
    assert "1 of the cards have none" in run("print", deck, *SINGLE).stderr


def test_a_film_that_no_font_has_is_an_error_at_its_card():
    stderr = run("print", deck_of([card(movie="七人の侍")]), *SINGLE, code=1).stderr
    assert "missing-glyph" in stderr


def test_a_template_frames_them_and_must_leave_them_room():
    write(
        "t.yaml",
        "panel:\n  all: remove\n  body: {text: body, box: {left: 20, right: 5, top: 5, bottom: 5}}",
    )
    pages = printed(deck_of(1), *SINGLE, "--template", "t.yaml")
    assert min(char.x for char in pages[0].chars()) > 20
    write("t.yaml", "panel: {body: remove}")
    assert (
        "one place for the rules"
        in run("print", "deck.json", "--template", "t.yaml", code=1).stderr
    )


def test_the_image_exports_add_them_on_request():
    deck = deck_of(2)
    run("export", deck, "--to", "png", "--dpi", 40, "-o", "png", "--rule-cards")
    assert sorted(path.name for path in Path("png").glob("rules*")) == [
        f"rules-{n}.png" for n in range(1, 6)
    ]
    run("export", deck, "--to", "tabletop", "--dpi", 40, "-o", "table", "--rule-cards")
    piles = json.loads(Path("table/deck.json").read_text("utf-8"))["ObjectStates"]
    assert [len(pile["DeckIDs"]) for pile in piles] == [2, 6, 5]
    run("export", deck, "--to", "yaml", "--rule-cards", code=2)

from itertools import cycle, pairwise

import pytest

from spoilers_deck import Card, ContentError, Deck, print_deck, validate_deck

from helpers import card, deck_of, printed, read_pdf, squeezed

pytestmark = pytest.mark.slow

WORDS = ["who", "finally", "betrays", "Rick", "at", "the", "aerodrome", "in", "Casablanca"]
SAFE_MM = 3.175


def growing(field):
    """Yield a deck of one card, and the text that is one word longer each time."""
    text = "Start"
    for word in cycle(WORDS):
        text += f" {word}"
        fields = {"question": "Who?", "answers": ["Ilsa *", "Sam", "Louis"]}
        fields |= {"answers": ["Ilsa *", text, "Louis"]} if field == "answer" else {field: text}
        yield Deck(title="T", cards=[Card(**fields)]), text


@pytest.mark.parametrize(
    ("field", "template", "size"),
    [
        ("question", "classic", "standard"),
        ("answer", "large-print", "standard"),
        ("note", "ink-saver", "50x65"),
    ],
)
def test_validate_and_print_agree_at_every_word_as_a_card_grows_past_the_limit(
    field, template, size
):
    design = {"template": template, "card_size": size}
    smallest = 12 if template == "large-print" else 8
    type_sizes, refusals = [], 0
    for deck, text in growing(field):
        errors = validate_deck(deck, **design).errors
        if errors:
            assert [error.rule for error in errors] == ["does-not-fit"]
            assert refusals or "about 1 line too long" in errors[0].message
            with pytest.raises(ContentError, match="does-not-fit"):
                print_deck(deck, only="cards", **design)
            refusals += 1
            if refusals == 10:
                break
            continue
        assert not refusals
        (page,) = read_pdf(print_deck(deck, only="cards", layout="single", **design).path)
        assert squeezed(text) in squeezed(page.text)
        assert all(SAFE_MM < char.y < page.height - SAFE_MM for char in page.chars())
        type_sizes.append(page.find("Ilsa")[0].size)
    assert all(later <= earlier for earlier, later in pairwise(type_sizes))
    assert type_sizes[0] > type_sizes[-1] >= smallest


def test_a_short_card_prints_at_the_templates_full_sizes():
    (page,) = printed(deck_of([card(note="Later")]), "--only", "cards")
    assert [page.find(word)[0].size for word in ("What", "Alpha", "Later")] == [12, 11, 8]

import pytest
from PIL import Image

from helpers import DECK, ROOT, deck_of, places, printed, problems, run, write

pytestmark = pytest.mark.slow


def test_a_template_changes_only_what_it_names():
    write("looks/base.yaml", "extends: large-print\ncolors:\n  border: #00f\n")
    write("looks/own.yaml", "extends: base.yaml\nlabels:\n  en:\n    game: Night: Two\n")
    deck = deck_of(1, "decks/deck.json", template="..\\looks\\own.yaml")
    (page,) = printed(deck, "--only", "cards", "--layout", "single")
    assert "Night: Two" in page.text
    assert page.image().getpixel((2, 2)) == (0, 0, 255)
    assert min(char.size for char in page.chars()) == 12
    assert "SPOILERS" in printed(deck, "--template", "classic")[0].text


def test_a_logo_and_a_back_image_are_drawn():
    Image.new("RGBA", (40, 10), "lime").save("logo.png")
    Image.new("RGB", (50, 50), "blue").save("back.jpg")
    write("t.yaml", "images: {logo: logo.png, back: back.jpg}\n")
    options = ("--template", "t.yaml", "--layout", "single", "--backs", "long-edge", "--bleed", 3)
    front, back = printed(deck_of(1), "--only", "cards", *options)
    assert front.image().getpixel((72, 34)) == (0, 255, 0)
    assert back.image().getpixel((2, 2)) == pytest.approx((0, 0, 255), abs=3)
    assert "Test Reel" in back.text


@pytest.mark.parametrize(
    ("text", "rule", "says"),
    [
        ("solid: true\ncolours: {}\n", "schema", "Did you mean `colors`?"),
        ("colors:\n  accent: redish\n", "schema", "#8c1c2b"),
        ("colors:\n  acent: '#fff'\n", "schema", "Did you mean `accent`?"),
        ("sizes:\n  smallest: 5\n", "schema", "from 8"),
        ("fonts:\n  bold: gone.ttf\n", "schema", "no font file"),
        ("images:\n  logo: t.yaml\n", "missing-image", "PNG or JPEG"),
        ("solid: true\nextends: t.yaml\n", "schema", "circle"),
        ("solid: true\nextends: gone\n", "schema", "no template"),
        ("labels:\n  en: {totl: Sum}\n", "schema", "Did you mean `total`?"),
        ("labels:\n  en: {total: \U000f0000}\n", "missing-glyph", "U+F0000"),
        (f"labels:\n  en: {{total: {'sum ' * 400}}}\n", "does-not-fit", "Score page"),
    ],
)
def test_a_mistake_in_a_template_is_reported_with_its_line(text, rule, says):
    write("t.yaml", text)
    (problem,) = problems(DECK, "--template", "t.yaml")
    assert (problem["rule"], problem["line"]) == (rule, 2)
    assert says in problem["message"]
    assert "t.yaml:2:" in run("print", DECK, "--template", "t.yaml", code=1).stderr


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("deck", [path.stem for path in ROOT.glob("decks/*.yaml")])
def test_large_print_is_never_under_12_pt(deck, paper):
    pages = printed(deck, "--template", "large-print", "--backs", "long-edge", "--paper", paper)
    assert min(char.size for page in pages for char in page.chars()) >= 12


def test_ink_saver_takes_under_half_the_ink():
    def ink(template):
        pages = printed(DECK, "--template", template, "--backs", "long-edge")
        return sum(page.ink() for page in pages)

    assert ink("ink-saver") < ink("classic") / 2


def test_validate_fits_cards_to_the_template_and_size():
    deck = deck_of([{"question": "A long question? " * 22, "answers": ["a *", "b", "c"]}])
    assert places(deck) == []
    assert places(deck, "--template", "large-print") == [("does-not-fit", 5)]
    assert places(deck, "--template", "large-print", "--card-size", "tarot") == []


def test_a_dark_template_keeps_its_pages_legible():
    write("t.yaml", "colors: {paper: '#111', border: '#000', text: '#fff', muted: '#ddd'}")
    (dark,), (plain,) = (
        printed(DECK, "--only", "rules", "--template", t) for t in ("t.yaml", "classic")
    )
    assert dark.ink() > 0.8 * plain.ink()


def test_a_sixteen_bit_image_keeps_its_grey():
    Image.new("I;16", (9, 9), 80 * 256).save("back.png")
    options = ("--template", write("t.yaml", "images: {back: back.png}"), "--layout", "single")
    back = printed(deck_of(1), "--only", "cards", "--backs", "long-edge", *options)[1]
    assert back.image().getpixel((2, 2)) == (80, 80, 80)

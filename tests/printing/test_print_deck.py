import re
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spoilers_deck import ContentError, load_deck, print_deck, validate_deck

from helpers import DECK, card, deck_of, printed, read_pdf, run, squeezed

MARGINS = {"a4": (10.5, 16.5), "letter": (13.45, 7.7)}


def slot(index, paper="a4"):
    left, top = MARGINS[paper]
    return left + index % 3 * 63, top + index % 9 // 3 * 88, 63, 88


def test_the_whole_box_goes_to_a_file_named_after_the_deck():
    run("print", "the-beginning")
    pages = read_pdf("the-beginning.pdf")
    assert len(pages) == 10
    for page, heading in zip(pages[6:], ("Extra", "Score", "Playtest log", "rulings"), strict=True):
        assert heading in page.text


@pytest.mark.parametrize("paper", MARGINS)
def test_every_word_of_every_card_is_in_its_own_slot(paper):
    deck = load_deck("the-beginning")
    pages = printed("the-beginning", "--only", "cards", "--paper", paper)
    for index, each in enumerate(deck.cards):
        text = pages[index // 9].text_in(*slot(index, paper))
        words = [each.question, *(answer.text for answer in each.answers), each.note]
        for part in [*words, f"{each.movie} ({each.year})", f"TB-{each.id}", "After the reveal"]:
            assert squeezed(part.replace("_", "")) in squeezed(text)
    assert all(deck.credit in page.text and "50 mm" in page.text for page in pages)


@pytest.mark.parametrize("paper", MARGINS)
def test_a_part_filled_page_keeps_the_grid_of_63_by_88(paper):
    boxes = printed(deck_of(13), "--only", "cards", "--paper", paper)[1].placed()
    assert [*sum(boxes, ())] == pytest.approx(
        [n for i in range(4) for n in slot(i, paper)], abs=0.1
    )


@pytest.mark.parametrize("right", range(3))
def test_the_marker_is_small_and_in_a_gutter_beside_the_first_line(right):
    answers = [f"{word} is an answer that runs over two lines" for word in ("Xa", "Ya", "Za")]
    answers[right] += " *"
    (page,) = printed(deck_of([card(answers=answers)]), "--only", "cards")
    (marker,) = page.find("*")
    starts = [page.find(word)[0] for word in ("Xa", "Ya", "Za")]
    assert marker.x < starts[right].x - 5
    assert marker.y == pytest.approx(starts[right].y, abs=1.5)
    assert {marker.size} == {start.size for start in starts}


def test_markup_and_asterisks_print_as_text():
    answers = ["M*A*S*H *", "Thunderbolts\\*", "<b>(x)</b> \\ &amp; {{ 7*7 }}"]
    (page,) = printed(deck_of([card(answers=answers)]), "--only", "cards")
    assert "M*A*S*H" in page.text
    assert "Thunderbolts*" in page.text
    assert "<b>(x)</b> \\ &amp; {{ 7*7 }}" in page.text


words = st.lists(st.text("aW-é", min_size=1, max_size=45), min_size=1, max_size=25).map(" ".join)


@pytest.mark.slow
@settings(max_examples=40)
@given(words, words.map(lambda text: text[:150].strip()), st.sampled_from(["standard", "45x60"]))
def test_a_deck_that_validates_prints_whole_and_inside_the_safe_area(question, answer, size):
    path = deck_of([card(question=question, answers=["x *", "y", answer], id="7" * len(answer))])
    if not validate_deck(path, card_size=size).ok:
        with pytest.raises(ContentError, match="does-not-fit"):
            print_deck(path, card_size=size)
        return
    (page,) = read_pdf(print_deck(path, card_size=size, only="cards", layout="single").path)
    for text in (question, answer, "7" * len(answer)):
        assert squeezed(text) in squeezed(page.text)
    for char in page.chars():
        assert 3.2 < char.x < page.width - 3.2
        assert 3.2 < char.y < page.height - 3.2
        assert char.size >= 8


def test_a_card_that_does_not_fit_stops_the_print_unless_it_is_left_out():
    deck = deck_of([card(0), card(1, question="Very long words. " * 90)])
    assert "does-not-fit" in run("print", deck, code=1).stderr
    assert not Path("deck.pdf").exists()
    assert len(printed(deck, "--cards", "1")) == 1
    assert len(printed(deck, "--only", "scores,rules")) == 3


def test_a_reprint_takes_ids_and_ranges():
    (page,) = printed("the-beginning", "--cards", "7,3,TB-10-TB-11,53-54")
    assert [word for word in page.text.split() if word.startswith("TB-")] == [
        f"TB-{number}" for number in (3, 7, 10, 11, 53, 54)
    ]


def test_a_range_is_printed_whole_and_once_though_another_lies_inside_it():
    (page,) = printed(deck_of(9, code="HN"), "--cards", "2-6,3-4,3")
    ids = [word for word in page.text.split() if word.startswith("HN-")]
    assert ids == ["HN-2", "HN-3", "HN-4", "HN-5", "HN-6"]


def test_six_extra_cards_show_two_one_way_up_and_four_the_other():
    (page,) = printed(DECK, "--only", "extra")
    assert [char.turn for char in page.find("2")] == [0] * 6
    assert [char.turn for char in page.find("4")] == [180] * 6


@pytest.mark.parametrize("players", [3, 6])
def test_the_notebook_has_a_row_for_every_turn(players):
    scores, log = printed(DECK, "--only", "scores", "--players", players)
    assert scores.text.count("· Turn") == 3 * players
    assert f"3.{players}" in log.text
    assert f"3.{players + 1}" not in log.text
    for label in ("Full Throttle", "Captain", "clockwise", "Card", "Prices", "Picks", "Group"):
        assert label in log.text
    # The columns are in the order of the line that `play` takes.
    assert "Card Prices A B C Picks Group answer #" in log.text


def test_a_credit_too_long_for_the_margin_is_whole_on_the_rules_page():
    credit = "Many people, CC BY-SA 4.0; " * 70
    sheet, rules = printed(deck_of(1, credit=credit), "--only", "cards")
    assert "see the rules page" in sheet.text
    assert squeezed(credit) in squeezed(rules.text)


def test_the_same_deck_gives_the_same_bytes():
    assert (
        print_deck(DECK, "a.pdf").path.read_bytes() == print_deck(DECK, "b.pdf").path.read_bytes()
    )


def test_every_font_is_embedded(poppler):
    print_deck(DECK, "a.pdf")
    listing = subprocess.check_output([poppler / "pdffonts", "a.pdf"], text=True).splitlines()[2:]
    assert len(listing) == 2
    assert all("FiraGO" in row and "yes yes yes" in row for row in listing)


@pytest.mark.parametrize(
    "args",
    [
        "--paper a33",
        "--only card,rulez",
        "--cards 99",
        "--cards 5-2",
        "--players 2",
        "--font gone.ttf",
        "--font deck.json",
        "--card-size 300x300",
        "--card-size 5x5",
        "--card-size 190x260 --backs fold",
        "--bleed -1",
        "--offset 1 --backs long-edge",
        "--offset 1,1",
        "--template gone",
        "-o deck.json",
        "-o gone/out.pdf",
        "-o .",
    ],
)
def test_a_call_that_cannot_be_carried_out(args):
    before = deck_of(9).read_bytes()
    assert run("print", "deck.json", *args.split(), code=2).stderr.startswith("error: ")
    assert [path.read_bytes() for path in Path().iterdir()] == [before]


def test_a_harder_card_has_more_stars_lit():
    cards = [card(n, difficulty=level) for n, level in enumerate(("easy", "medium", "hard"))]
    gold = []
    for page in printed(deck_of(cards), "--only", "cards", "--layout", "single"):
        colours = page.image(10).crop((0, 0, 630, 80)).getcolors(100_000)
        gold.append(sum(count for count, colour in colours if colour == (0xD9, 0xA9, 0x3F)))
    one_star = gold[1] - gold[0]
    assert one_star > 50
    assert gold[2] - gold[1] == pytest.approx(one_star, rel=0.25)


@pytest.mark.parametrize(
    ("language", "tag"), [(None, b"en"), ("es", b"es"), ("pt_BR", b"pt-BR"), ("Klingon!", None)]
)
def test_the_pdf_states_its_language(language, tag):
    printed(deck_of(1, language=language), "--only", "cards")
    found = re.search(rb"/Lang \((.*?)\)", Path("out.pdf").read_bytes())
    assert (found and found[1]) == tag


@pytest.mark.parametrize("template", ["classic", "large-print"])
@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["announces the prices"]),
        ("es", ["anuncia esos valores", "Baraja las cartas de película", "el capitán elige"]),
    ],
)
def test_the_rules_page_says_who_does_what(template, language, phrases):
    deck = deck_of(1, language=language, template=template)
    (page,) = printed(deck, "--only", "rules", "--paper", "letter")
    assert [phrase for phrase in phrases if phrase not in page.text] == []

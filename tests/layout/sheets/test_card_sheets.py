import re
from itertools import product
from pathlib import Path

import pytest
from PIL import Image, ImageStat

from helpers import MM, card, deck_of, printed, read_pdf, run, write

pytestmark = pytest.mark.slow

PAPERS, EDGES = ("a4", "letter"), ("long-edge", "short-edge")
SHEETS = [("standard", 0), ("standard", 3), ("poker", 0), ("bridge", 0), ("tarot", 0), ("88x63", 0)]


def turned_over(box, page, edge):
    """Where a box on the front lies on the back page, and whether the back is then upended."""
    x, y, width, height = box
    is_upright_edge = (edge == "long-edge") == (page.height > page.width)
    if is_upright_edge:
        return (page.width - x - width, y, width, height), 0
    return (x, page.height - y - height, width, height), 180


@pytest.mark.parametrize(("paper", "edge", "sheet"), list(product(PAPERS, EDGES, SHEETS)))
def test_every_back_lands_behind_its_front_the_right_way_up(paper, edge, sheet):
    options = ("--paper", paper, "--backs", edge, "--card-size", sheet[0], "--bleed", sheet[1])
    pages = printed(deck_of(11), "--only", "cards", *options)
    assert sum(len(page.placed()) for page in pages) == 22
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for face, behind in zip(front.placed(), back.placed(), strict=True):
            place, turn = turned_over(face, front, edge)
            assert behind == pytest.approx(place, abs=0.15)
        titles = [char for char in back.chars() if char.text == "T"]
        assert [char.turn for char in titles] == [turn] * len(front.placed())


@pytest.mark.parametrize("edge", EDGES)
def test_an_offset_moves_the_backs_right_and_down_as_seen_on_their_page(edge):
    args = (deck_of(1), "--only", "cards", "--backs", edge)
    plain, moved = printed(*args), printed(*args, "--offset", "1.5,-2")
    assert moved[0].placed() == plain[0].placed()
    x, y, *_ = plain[1].placed()[0]
    assert moved[1].placed()[0][:2] == pytest.approx((x + 1.5, y - 2), abs=0.1)


def test_extra_cards_have_two_and_four_and_no_page_lands_behind_a_sheet():
    pages = printed(deck_of(1), "--backs", "long-edge")
    assert [len(page.placed()) for page in pages[:4]] == [1, 1, 6, 6]
    assert [(len(page.find("2")), len(page.find("4"))) for page in pages[2:4]] == [(6, 0), (0, 6)]
    assert "Score page" in pages[4].text


def test_a_fold_sets_the_back_beside_the_front():
    (page,) = printed(deck_of(1), "--only", "cards", "--backs", "fold")
    front, back = page.placed()
    assert back == pytest.approx((front[0] + 63, *front[1:]), abs=0.1)
    assert "Test Reel" in page.text_in(*back)


@pytest.mark.parametrize(
    ("paper", "size", "bleed", "count", "landscape"),
    [
        ("a4", "standard", 3, 8, True),
        ("letter", "standard", 3, 6, True),
        ("letter", "poker", 0, 9, False),
        ("a4", "tarot", 0, 4, False),
        ("a4", "88x63", 0, 9, True),
    ],
)
def test_the_grid_holds_the_most_cards_that_fit(paper, size, bleed, count, landscape):
    page = printed(deck_of(12), "--paper", paper, "--card-size", size, "--bleed", bleed)[0]
    assert (len(page.placed()), page.width > page.height) == (count, landscape)


@pytest.mark.parametrize(("paper", "sheet"), list(product(PAPERS, SHEETS)))
def test_marks_and_words_are_in_reach_and_off_the_faces(paper, sheet):
    size, bleed = sheet
    options = ("--paper", paper, "--card-size", size, "--bleed", bleed, "--only", "cards")
    page = printed(deck_of(9, credit="Some Writers, CC BY 4.0"), *options)[0]
    assert "Some Writers" in page.text
    assert "50 mm" in page.text
    for x, y in [*page.marks(), *((char.x, char.y) for char in page.chars())]:
        assert 6.34 <= x <= page.width - 6.34
        assert 6.34 <= y <= page.height - 6.34
    for left, top, width, height in page.placed():
        cut_xs, cut_ys = (left + bleed, left + width - bleed), (top + bleed, top + height - bleed)
        assert all(any(abs(x - cut) < 0.11 for x, _ in page.marks()) for cut in cut_xs)
        assert all(any(abs(y - cut) < 0.11 for _, y in page.marks()) for cut in cut_ys)
        for x, y in page.marks():
            inside = cut_xs[0] + 0.2 < x < cut_xs[1] - 0.2 and cut_ys[0] + 0.2 < y < cut_ys[1] - 0.2
            assert not inside


def test_marks_can_be_left_out():
    assert printed(deck_of(1), "--marks", "none")[0].marks() == []


def test_a_single_face_has_exact_boxes_and_artwork_in_its_bleed():
    options = ("--layout", "single", "--bleed", 3, "--backs", "short-edge", "--only", "cards")
    pages = printed(deck_of(2), *options)
    assert len(pages) == 4
    for page in pages:
        assert [n / MM for n in page.page.get_trimbox()] == pytest.approx([3, 3, 66, 91], abs=0.01)
        assert [n / MM for n in page.page.get_bleedbox()] == pytest.approx([0, 0, 69, 94], abs=0.01)
        assert page.image().getpixel((1, 1)) != (255, 255, 255)
        assert {char.turn for char in page.chars()} == {0}


@pytest.mark.parametrize("template", ["classic", "ink-saver", "large-print"])
@pytest.mark.parametrize("question", ["Who?", "מי?"])
def test_the_back_has_a_pattern_behind_the_marker(template, question):
    options = ("--layout", "single", "--backs", "long-edge", "--template", template)
    front, back = printed(deck_of([card(question=question)]), "--only", "cards", *options)
    (marker,) = front.find("*")
    x, y = (front.width - marker.x) * 10, marker.y * 10
    behind = back.image(10).convert("L").crop((x - 15, y - 15, x + 15, y + 15))
    assert ImageStat.Stat(behind).stddev[0] > 25


@pytest.mark.parametrize(("edge", "bleed"), list(product(EDGES, (0, 3))))
def test_the_calibration_tick_on_the_cross_names_the_offset_that_cancels_a_shift(edge, bleed):
    # A printer that puts backs 2 mm right and 1.5 mm up draws what this offset draws.
    run("calibrate", "--backs", edge, "--bleed", bleed, "--offset", "2,-1.5")
    front, back = read_pdf("calibration.pdf")
    assert (front.width > front.height) == bool(bleed)
    assert f"--backs {edge} --offset X,Y" in front.text
    x, y = front.width / 2, front.height / 2
    ticks = list(zip(back.marks()[:84:2], back.marks()[1:84:2], strict=True))
    (upright,) = [a for a, b in ticks if a[0] == b[0] == pytest.approx(x, abs=0.05)]
    (level,) = [a for a, b in ticks if a[1] == b[1] == pytest.approx(y, abs=0.05)]
    assert back.text_in(x - 10, upright[1] + 0.6, 20, 2) == "-2"
    assert back.text_in(level[0] + 0.5, y - 6, 6.2, 12) == "1.5"


@pytest.mark.parametrize(
    ("edge", "setting"),
    [("long-edge", b"/DuplexFlipLongEdge"), ("short-edge", b"/DuplexFlipShortEdge")],
)
def test_the_printer_and_the_user_are_told_which_edge_to_flip_on(edge, setting):
    said = run("print", deck_of(1), "--backs", edge).stdout
    assert f"flipped on the {edge.replace('-', ' ')}" in said
    run("calibrate", "--backs", edge)
    for name in ("deck.pdf", "calibration.pdf"):
        assert re.findall(rb"/Duplex (/\w+)", Path(name).read_bytes()) == [setting]


@pytest.mark.parametrize(("edge", "bleed"), list(product(EDGES, (0, 3))))
def test_the_calibration_ring_lands_behind_the_star(edge, bleed):
    run("calibrate", "--backs", edge, "--bleed", bleed)
    front, back = read_pdf("calibration.pdf")
    (star,) = [box for box in front.paths() if 8 < box[2] < 11 and 8 < box[3] < 11]
    (ring,) = [box for box in back.paths() if min(box[2:]) > 15]
    (x, y, width, height), _ = turned_over(star, front, edge)
    ring_centre = ring[0] + ring[2] / 2, ring[1] + ring[3] / 2
    assert (x + width / 2, y + height / 2) == pytest.approx(ring_centre, abs=1)


@pytest.mark.parametrize(("back", "seen"), [("#0000ffff", (0, 0, 255)), ("#0000", (255,) * 3)])
def test_neither_face_bleeds_across_the_fold(back, seen):
    Image.new("RGBA", (9, 9), back).save("back.png")
    write("t.yaml", "colors: {border: '#ff0000'}\nimages: {back: back.png}\n")
    options = ("--backs", "fold", "--bleed", 3, "--template", "t.yaml", "--only", "cards")
    (page,) = printed(deck_of(1), *options)
    left, top, *_ = page.placed()[0]
    fold, y = left + 3 + 63, top + 3 + 1
    beside = [page.image(4).getpixel((round(4 * x), round(4 * y))) for x in (fold - 1, fold + 1)]
    assert beside == [(255, 0, 0), seen]

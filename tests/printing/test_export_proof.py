"""The proof, and the workbook on paper."""

import zipfile

import openpyxl
from PIL import Image

from spoilers_deck import load_deck

from helpers import SAMPLES, card, deck_of, read_pdf, run, squeezed


def proof(deck, *args):
    run("export", deck, "--to", "proof", "-o", "proof.pdf", *args)
    return read_pdf("proof.pdf")


def test_a_proof_has_every_field_with_the_advice_beside_its_card(check_pdf):
    Image.new("RGB", (900, 900), "blue").save("clue.png")
    fields = {"movie": "Jaws", "year": 1975, "difficulty": "hard", "tags": ["sea"], "id": "X7"}
    fields |= {"note": "He didnt swim.", "source": "Page 12", "back_image": "clue.png"}
    (page,) = proof(deck_of([card(0), card(1, **fields)], credit="By us"), "--paper", "letter")
    for words in ("By us", "reel 1?", "Bravo 1 *", "1975", "hard", "sea", "Page 12", "clue.png"):
        assert words in page.text
    (name,), (remark,) = page.find("X7"), page.find("lost-apostrophe")
    assert abs(name.y - remark.y) < 2
    assert remark.x > 0.6 * page.width > 125
    assert (0, 0, 255) in {color for _, color in page.image().getcolors(100_000)}
    check_pdf("proof.pdf")


def test_a_deck_of_54_takes_a_few_pages_and_no_card_is_split():
    pages = [page.text for page in proof("the-beginning")]
    assert len(pages) <= 7
    for each in load_deck("the-beginning").cards:
        (page,) = (text for text in pages if f"movie: {each.movie} ·" in text)
        assert each.answers[0].text in page


def test_a_card_too_long_to_print_runs_over_pages_and_loses_no_word():
    words = [f"w{number}x" for number in range(1500)]
    question, *answers, note = (" ".join(words[at::5]) for at in range(5))
    answers[0] += " *"
    long_card = card(question=question, answers=answers, note=note, front_image="gone.png")
    pages = proof(deck_of([long_card | {"tags": ["七"]}]))
    found = " ".join(page.text for page in pages)
    assert len(pages) > 1
    assert set(words) <= set(found.split())
    assert all(each in found for each in ("does-not-fit", "missing-image", "[U+4E03]"))


def test_any_script_that_prints_is_in_the_proof(noto_cjk):
    deck = SAMPLES / "scripts.yaml"
    assert "missing-glyph" in run("export", deck, "--to", "proof", code=1).stderr
    text = squeezed(proof(deck, "--font", noto_cjk)[0].text)
    assert all(name in text for name in ("Kieślowski", "Тарковский", "黒澤明"))


def test_a_workbook_wraps_fits_the_pages_width_and_repeats_its_header():
    deck = deck_of([card(question="Long words " * 20), card(1)])
    run("export", deck, "--to", "xlsx")
    sheet = openpyxl.load_workbook("deck.xlsx").active
    assert sheet.sheet_properties.pageSetUpPr.fitToPage
    assert (sheet.page_setup.fitToWidth, sheet.page_setup.fitToHeight) == (1, 0)
    assert (sheet.print_title_rows, sheet["B2"].value) == ("$2:$2", "question")
    assert sheet["B3"].alignment.wrap_text
    assert sheet.row_dimensions[3].height >= 5 * sheet.row_dimensions[4].height
    run("export", deck, "--to", "ods")
    with zipfile.ZipFile("deck.ods") as archive:
        assert b'scale-to-X="1"' in archive.read("styles.xml")
        assert b"<table:table-header-rows>" in archive.read("content.xml")

import subprocess
import sys
import unicodedata

import pymupdf_fonts
import pytest

from spoilers_deck import load_deck
from spoilers_deck.layout.text.blocks import set_block
from spoilers_deck.layout.text.fonts import FontStack, bundled_font, load_font
from spoilers_deck.layout.text.typeface import Typeface, reads_right_to_left

from support import DECK, SAMPLES, card, deck_of, printed, run, write

SCRIPTS = SAMPLES / "scripts.yaml"
FIRA = bundled_font("firago")


def lines(text, ems, *fonts):
    return list(Typeface(FontStack([FIRA, *fonts])).paragraph(text).wrap(ems).texts)


def drawn(text):
    return set_block(Typeface(FontStack([FIRA])).paragraph(text), 10, 1000).at(0, 0, "#000000")


def test_every_script_can_be_searched_for(cjk_font, poppler):
    printed(SCRIPTS, "--font", cjk_font, "--only", "cards", "--layout", "single")
    text = subprocess.check_output([poppler / "pdftotext", "out.pdf", "-"]).decode()
    for each, page in zip(load_deck(SCRIPTS).cards, text.split("\f"), strict=False):
        for part in (each.question, *(answer.text for answer in each.answers)):
            for word in part.split():
                assert word.strip("?؟") in page.replace("\n", "")


def test_arabic_runs_from_the_right_with_its_latin_and_numbers_unreversed():
    shapes = drawn("من أخرج Star Wars (1977) يا 2024؟")
    texts = [shape.lines[0] if hasattr(shape, "lines") else shape.text for shape in shapes]
    assert [text.strip() for text in texts if text.strip()] == [
        "؟",
        "2024",
        "يا",
        "Star Wars (1977)",
        "من أخرج",
    ]


def test_arabic_letters_join_and_a_devanagari_vowel_moves_before_its_consonant():
    assert len({glyph.number for glyph in drawn("ببب")[0].glyphs}) == 3
    assert drawn("कि")[0].glyphs[1].number == FIRA.glyph("क")


def test_a_right_to_left_card_has_its_gutter_on_the_right():
    (page,) = printed(SCRIPTS, "--cards", "6", "--layout", "single")
    assert page.find("*")[0].x > page.find("C")[0].x > 50


@pytest.mark.parametrize(
    ("text", "leftward"),
    [
        ("Star Wars من أخرج؟", True),
        ("מי ביים את The Big Red One?", True),
        ('Is "שלום" a film?', False),
    ],
)
def test_a_title_in_another_script_does_not_turn_the_sentence(text, leftward):
    assert reads_right_to_left(text) is leftward


@pytest.mark.parametrize("ems", [2, 5, 9])
@pytest.mark.parametrize("text", ["ใครเป็นผู้กำกับภาพยนตร์เรื่องลุงบุญมี", "निर्देशकसत्यजितसिप्पी"])
def test_a_line_never_ends_inside_a_cluster(text, ems):
    wrapped = lines(text, ems)
    assert "".join(wrapped) == text
    for line in wrapped:
        assert unicodedata.category(line[0])[0] != "M"
        assert line[-1] not in "เแโใไ्"


@pytest.mark.parametrize("ems", range(3, 12))
def test_japanese_wraps_without_stranding_punctuation(ems, cjk_font, tmp_path):
    text = "映画『七人の侍』を監督したのは、次のうち誰ですか。"
    wrapped = lines(text, ems, load_font(tmp_path / cjk_font))
    assert "".join(wrapped) == text
    assert all(
        len(line) <= ems and line[0] not in "、。』" and line[-1] != "『" for line in wrapped
    )


def test_french_punctuation_stays_with_its_word():
    assert lines("Qui est « Léon » ?", 5.5) == ["Qui est", "« Léon » ?"]


def test_odd_spaces_and_invisible_marks_need_no_glyph():
    (page,) = printed(deck_of([card(question="Qui\u202f?\tA\u2009b\xadc")]), "--only", "cards")
    assert "Qui ? A bc" in page.text


def test_a_font_cut_short_is_refused_plainly():
    write("half.ttf", pymupdf_fonts.myfont("figo")[:200_000])
    assert "Cannot use the font half.ttf" in run("print", DECK, "--font", "half.ttf", code=2).stderr


def test_a_latin_deck_loads_nothing_for_other_scripts():
    code = (
        "import sys, spoilers_deck; spoilers_deck.print_deck('the-beginning');"
        "print({'bidi', 'regex', 'budoux'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"

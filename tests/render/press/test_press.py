"""PDF/X for print shops. qpdf reads its structure, and Ghostscript its ink."""

import json
import shutil
import subprocess
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageMath, ImageStat

from spoilers_deck import print_deck
from spoilers_deck.cli.options import TEMPLATES

from helpers import card, deck_of, printed, read_pdf, run, write

pytestmark = pytest.mark.slow

SHOP = ("--shop", "drivethrucards")
CARDS = [card(n, movie="Jaws", note="A note.", difficulty="hard") for n in range(2)]


def objects(path):
    """Every dictionary in the file."""
    listing = json.loads(subprocess.check_output(["qpdf", "--json=2", "--json-key=qpdf", path]))
    found = (each.get("value") or each["stream"]["dict"] for each in listing["qpdf"][1].values())
    return [each for each in found if isinstance(each, dict)]


def plates(path, dpi=100):
    """Each page in CMYK, with the file's own amounts of ink."""
    command = ["gs", "-q", "-sDEVICE=tiff32nc", f"-r{dpi}", "-o", "plate-%03d.tif", path]
    subprocess.run(command, check=True)
    pages = []
    for file in sorted(Path().glob("plate-*.tif")):
        with Image.open(file) as image:
            pages.append(image.copy())
        file.unlink()
    return pages


def most_ink(page):
    inks = dict(zip("CMYK", page.split(), strict=True))
    total = ImageMath.lambda_eval(lambda ink: ink["C"] + ink["M"] + ink["Y"] + ink["K"], **inks)
    return total.getextrema()[1] / 2.55


def assert_is_pdf_x(path):
    found = objects(path)
    text = json.dumps(found)
    assert Path(path).read_bytes().startswith(b"%PDF-1.4")
    assert not [word for word in ("RGB", "/SMask", "/Group", "/ca", "/OpenType") if word in text]
    (info,) = (each for each in found if "/GTS_PDFXVersion" in each)
    assert (info["/GTS_PDFXVersion"], info["/Trapped"]) == ("u:PDF/X-1a:2003", "/False")
    assert {"/Title", "/CreationDate", "/ModDate"} <= set(info)
    (catalog,) = (each for each in found if each.get("/Type") == "/Catalog")
    assert catalog["/OutputIntents"][0]["/S"] == "/GTS_PDFX"
    assert any("/ID" in each for each in found)
    assert all("/TrimBox" in each for each in found if each.get("/Type") == "/Page")
    fonts = [each for each in found if each.get("/Type") == "/FontDescriptor"]
    assert all({"/FontFile2", "/FontFile3"} & set(each) for each in fonts)
    content = subprocess.check_output(["qpdf", "--qdf", "--decode-level=generalized", path, "-"])
    pages = b"".join(
        part.partition(b"endstream")[0] for part in content.split(b"%% Contents for")[1:]
    )
    assert b" k" in pages
    assert b" rg" not in pages
    return catalog["/OutputIntents"][0]


@pytest.mark.parametrize("look", TEMPLATES)
def test_every_look_is_pdf_x_within_the_shops_ink_limit(look, check_pdf):
    pages = printed(deck_of(CARDS), *SHOP, "--only", "all,rule-cards", "--template", look)
    check_pdf("out.pdf")
    assert assert_is_pdf_x("out.pdf")["/OutputConditionIdentifier"] == "u:CGATS TR 001"
    assert max(map(most_ink, plates("out.pdf"))) <= 240
    assert {(round(page.width, 2), round(page.height, 2)) for page in pages} == {(69.85, 95.25)}
    assert pages[0].page.get_trimbox() == pytest.approx((9, 9, 189, 261))
    # Each card's back, and then its front.
    assert ["What happens" in page.text for page in pages[:4]] == [False, True] * 2
    assert [bool(page.find("4")) for page in pages[4:16]] == [True, False] * 6
    assert "rules 1/" in pages[17].text


def test_dark_text_prints_in_black_ink_alone(check_pdf):
    printed(deck_of([card(question="MMMM WWWW " * 6)]), *SHOP, "--only", "cards")
    question = plates("out.pdf", 300)[1].crop((150, 250, 650, 500))
    assert {inks for _, inks in question.getcolors()} == {(0, 0, 0, 0), (0, 0, 0, 255)}


def see_through_logo():
    logo = Image.new("RGBA", (900, 900))
    ImageDraw.Draw(logo).ellipse((100, 100, 800, 800), fill=(0, 0, 255, 128))
    ImageDraw.Draw(logo).rectangle((400, 400, 500, 500), fill="black")
    logo.save("logo.png")


def test_pictures_and_emoji_are_converted_and_flattened_over_what_is_below(check_pdf, emoji_font):
    see_through_logo()
    Image.effect_noise((900, 1200), 90).convert("RGB").save("photo.jpg")
    write(
        "t.yaml",
        "back:\n  all: remove\n  ground: {shape: rect, fill: '#ffd000'}\n"
        "  half: {shape: rect, box: {left: 0, width: 50%}, fill: '#c00000'}\n"
        "  mark: {picture: logo.png, box: 8, rotate: 30}\n  clue: {picture: back_image, box: 5}",
    )
    deck = deck_of([card(question="Shark? 🦈"), card(1, back_image="photo.jpg")])
    options = ("--template", "t.yaml", "--font", emoji_font, "--only", "cards", *SHOP)
    back, front, *_ = printed(deck, *options)
    check_pdf("out.pdf")
    assert_is_pdf_x("out.pdf")
    assert max(map(most_ink, plates("out.pdf"))) <= 240
    assert "🦈" in front.text
    same = ("--layout", "single", "--backs", "long-edge", "--card-size", "poker", "--bleed", 3.175)
    rgb_front, rgb_back, *_ = printed(deck, *options[:-2], *same)
    for ours, original in ((back, rgb_back), (front, rgb_front)):
        difference = ImageChops.difference(ours.image(), original.image()).convert("L")
        assert ImageStat.Stat(difference).mean[0] < 12
        assert sum(difference.histogram()[60:]) < 100


def test_home_sheets_and_pages_can_be_cmyk_too_and_give_the_same_bytes(check_pdf):
    deck = deck_of(CARDS)
    options = {"color": "cmyk", "only": "all,tuckbox", "backs": "long-edge"}
    first = print_deck(deck, "a.pdf", **options).path.read_bytes()
    assert_is_pdf_x("a.pdf")
    assert print_deck(deck, "b.pdf", **options).path.read_bytes() == first
    assert b"OutputIntent" not in print_deck(deck, "c.pdf").path.read_bytes()


def test_a_shops_own_profile_is_used_and_embedded(check_pdf, cmyk_profile):
    deck = deck_of(CARDS)
    printed(deck, *SHOP, "--template", "vhs")
    built_in = plates("out.pdf")[0]
    printed(deck, *SHOP, "--template", "vhs", "--icc", shutil.copy(cmyk_profile, "shop.icc"))
    assert "/DestOutputProfile" in assert_is_pdf_x("out.pdf")
    pages = plates("out.pdf")
    assert pages[0].tobytes() != built_in.tobytes()
    assert max(map(most_ink, pages)) <= 240


@pytest.mark.parametrize(
    ("args", "says"),
    [
        ([*SHOP, "--card-size", "tarot", "--color", "rgb"], "--card-size and --color"),
        ([*SHOP, "--only", "tuckbox"], "at home"),
        (["--shop", "gamecrafter"], "export --to png"),
        ([*SHOP, "--page-order", "fronts-first"], "Leave out --page-order"),
        (["--icc", "deck.json"], "not a colour profile"),
        (["--icc", "srgb.icc"], "CMYK profile"),
        (["--icc", "gone.icc"], "gone.icc"),
    ],
)
def test_a_bad_call_for_a_shop_is_explained(args, says):
    write("srgb.icc", ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    assert says in run("print", deck_of(CARDS), *args, code=2).stderr


def test_notices_for_a_shop():
    Image.new("RGB", (450, 600), "blue").save("clue.png")
    deck = deck_of([card(back_image="clue.png")])
    notices = run("print", deck, *SHOP, "--only", "all,tuckbox").stderr
    assert all(words in notices for words in ("low-resolution", "print tuckbox at home"))
    assert len(read_pdf("deck.pdf")) == 14
    assert "Full-size pages" in run("print", deck, "--layout", "single").stderr
    assert "Full-size" not in run("print", deck, "--layout", "single", "--only", "cards").stderr


def test_a_black_area_is_rich_black_and_no_paler_than_a_nearly_black_one(check_pdf):
    write("t.yaml", "colors: {border: '#000000'}")
    printed(deck_of(1), *SHOP, "--only", "cards", "--template", "t.yaml")
    *colored, black = plates("out.pdf")[0].getpixel((3, 3))
    assert (black, min(colored) > 80) == (255, True)


def inks_of_a_picture(colors, *args):
    """The percentages of cyan, magenta, yellow and black in which each colour is printed."""
    stripes = Image.new("RGB", (len(colors), 1))
    stripes.putdata(colors)
    stripes.resize((900, 1200), Image.Resampling.NEAREST).save("stripes.png")
    write("t.yaml", "back: {all: remove, art: {picture: stripes.png, fit: cover}}")
    printed(deck_of(1), *SHOP, "--only", "cards", "--template", "t.yaml", *args)
    back = plates("out.pdf")[0]
    middles = ((n + 0.5) * back.width / len(colors) for n in range(len(colors)))
    return [[level / 2.55 for level in back.getpixel((x, back.height / 2))] for x in middles]


@pytest.mark.parametrize("has_profile", [False, True])
def test_a_picture_is_printed_in_the_inks_of_its_colours(has_profile, check_pdf, cmyk_profile):
    mixes = {(255, 0, 0): "MY", (0, 255, 0): "CY", (0, 0, 255): "CM", (255, 255, 0): "Y"}
    found = inks_of_a_picture(list(mixes), *["--icc", cmyk_profile] * has_profile)
    assert [
        "".join(ink for ink, amount in zip("CMYK", inks, strict=True) if amount > 30)
        for inks in found
    ] == list(mixes.values())


def test_shadows_that_are_darker_than_a_press_can_print_stay_apart(check_pdf, cmyk_profile):
    """Without black-point compensation, they would all get the same, darkest mix."""
    greys = [(level,) * 3 for level in (0, 16, 32, 48)]
    blacks = [inks[3] for inks in inks_of_a_picture(greys, "--icc", cmyk_profile)]
    assert all(darker - lighter > 3 for darker, lighter in pairwise(blacks)), blacks

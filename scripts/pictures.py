"""Draws the pictures in the docs from the base deck, and measures each template's ink."""

import tempfile
from pathlib import Path
from statistics import mean

import pypdfium2 as pdfium
from PIL import Image, ImageStat

from spoilers_deck import print_deck

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
GAP = 18


def faces(template, cards):
    """Each card's front and back, and then the extra-points cards'."""
    with tempfile.TemporaryDirectory() as folder:
        options = {"only": "cards,extra", "layout": "single", "backs": "long-edge"}
        printed = print_deck(
            "the-beginning", Path(folder, "a.pdf"), template=template, cards=cards, **options
        )
        pages = pdfium.PdfDocument(printed.path.read_bytes())
    return [page.render(scale=150 / 72).to_pil() for page in pages]


def ink(template):
    """The mean darkness of the base deck's A4 sheets: the fronts, and the backs."""
    with tempfile.TemporaryDirectory() as folder:
        options = {"only": "cards", "backs": "long-edge", "template": template}
        printed = print_deck("the-beginning", Path(folder, "a.pdf"), **options)
        pages = pdfium.PdfDocument(printed.path.read_bytes())
    images = [page.render(scale=4 * 25.4 / 72).to_pil().convert("L") for page in pages]
    darkness = [1 - ImageStat.Stat(image).mean[0] / 255 for image in images]
    return mean(darkness[0::2]), mean(darkness[1::2])


def save_row(name, images):
    width, height = images[0].size
    row = Image.new("RGB", (len(images) * (width + GAP) + GAP, height + 2 * GAP), "#2b2426")
    for index, image in enumerate(images):
        row.paste(image, (GAP + index * (width + GAP), GAP))
    row.save(PICTURES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    first, back, second, _, third, *_ = faces("classic", "1,13,33")
    save_row("cards", [first, second, third, back])
    for template in ("classic", "ink-saver", "large-print"):
        save_row(template, faces(template, "9")[:3])
        print("{}: ink {:.1%} on the fronts, {:.1%} on the backs".format(template, *ink(template)))

"""Compares each template with its picture. SPOILERS_DECK_SNAPSHOTS=update draws them again."""

import os

import pytest
from PIL import Image, ImageChops

from helpers import ROOT, deck_of, printed

pytestmark = pytest.mark.slow

SNAPSHOTS = ROOT / "tests" / "snapshots"
TEMPLATES = sorted(path.stem for path in ROOT.glob("templates/*.yaml"))
PIXELS_PER_MM = 5
# Out of 255, over any square millimetre. It allows for differences in anti-aliasing.
TOLERANCE = 24
CARD = {
    "question": "Which ship answers the signal from the moon LV-426?",
    "answers": ["The Sulaco", "The Nostromo, a tug that is towing a refinery *", "The Covenant"],
    "movie": "Alien",
    "year": 1979,
    "difficulty": "easy",
    "note": "Only Ripley and the cat get away.",
}


def picture_of(template):
    """A front, a back and the extra-points faces, side by side."""
    options = (deck_of([CARD], code="TR"), "--template", template, "--layout", "single")
    pages = printed(*options, "--only", "cards,extra", "--backs", "long-edge")[:4]
    pages.append(printed(*options, "--only", "extra")[0])
    faces = [page.image(PIXELS_PER_MM) for page in pages]
    width, height = 63 * PIXELS_PER_MM, 88 * PIXELS_PER_MM
    row = Image.new("RGB", (len(faces) * width, height))
    for index, face in enumerate(faces):
        row.paste(face, (index * width, 0))
    return row


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_template_looks_like_its_snapshot(template):
    drawn, path = picture_of(template), SNAPSHOTS / f"{template}.png"
    if os.environ.get("SPOILERS_DECK_SNAPSHOTS") == "update":
        drawn.save(path, optimize=True)
    with Image.open(path) as snapshot:
        difference = ImageChops.difference(
            snapshot.reduce(PIXELS_PER_MM), drawn.reduce(PIXELS_PER_MM)
        )
    drawn.save("drawn.png")
    worst = max(high for _, high in difference.getextrema())
    assert worst <= TOLERANCE, f"compare {path} with {os.path.realpath('drawn.png')}"

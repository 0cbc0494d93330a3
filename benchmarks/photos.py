"""Makes a deck of 12-megapixel photos. Run as a program, it is the bare loop that shrinks them."""

import io
import json
import random
import sys
from pathlib import Path

from PIL import Image

SIZE = (4000, 3000)
CARD_PIXELS = (750, 1050)


def write_deck(path: Path, cards: list[dict]) -> None:
    """Each photo is soft patches of colour under grain, and about as large as a phone's."""
    rng = random.Random(1)
    grain = Image.frombytes("L", (2000, 1500), rng.randbytes(2000 * 1500)).resize(SIZE)
    Path("photos").mkdir(exist_ok=True)
    with_photos = []
    for number, card in enumerate(cards):
        patches = Image.frombytes("RGB", (80, 60), rng.randbytes(80 * 60 * 3)).resize(SIZE)
        name = f"photos/{number}.jpg"
        Image.blend(patches, grain.convert("RGB"), 0.12).save(name, quality=90)
        with_photos.append(card | {"back_image": name})
    path.write_text(json.dumps({"title": "Photos", "cards": with_photos}), "utf-8")


if __name__ == "__main__":
    for photo in Path(sys.argv[1]).iterdir():
        with Image.open(photo) as image:
            image.thumbnail(CARD_PIXELS)
            image.save(io.BytesIO(), "JPEG", quality=88)

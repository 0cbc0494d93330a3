"""Contrast ratios between images, as WCAG defines them."""

import math
from array import array
from collections.abc import Iterator

from PIL import Image, ImageMath

from spoilers_deck.layout.colors import CHANNEL_SHARES, LINEAR

LEAST_CONTRAST = 3
PIXELS_PER_MM = 6

# Contrast is judged in squares of about one letter, so that a single lost word is seen.
_CELL = 2 * PIXELS_PER_MM
_LEAST_INK_IN_A_CELL = 4 / _CELL**2
_SHARE_OF_A_LOST_LETTER = 0.6


def solid(image: Image.Image) -> Image.Image:
    """Return a mask of what is drawn on a clear image."""
    return image.getchannel("A").point(lambda opacity: 255 * (opacity >= 100))


def luminance(image: Image.Image) -> Image.Image:
    """Return the brightness of each pixel, from 0 to 1."""
    red, green, blue = (
        channel.point([level * share for level in LINEAR], "F")
        for channel, share in zip(image.split(), CHANNEL_SHARES, strict=False)
    )
    weighted: Image.Image = ImageMath.lambda_eval(
        lambda given: given["r"] + given["g"] + given["b"], r=red, g=green, b=blue
    )
    return weighted


def faint_cells(
    letters: Image.Image, backdrop: Image.Image
) -> Iterator[tuple[float, float, float]]:
    """Yield the centre and the mean ratio of each cell in which most of the ink is too faint."""
    ink = solid(letters).convert("F").point(lambda level: level / 255)
    ratios = ImageMath.lambda_eval(
        lambda given: (
            (given["max"](given["a"], given["b"]) + 0.05)
            / (given["min"](given["a"], given["b"]) + 0.05)
        ),
        a=luminance(letters),
        b=luminance(backdrop),
    )
    faint = ImageMath.lambda_eval(
        lambda given: given["ink"] * (given["ratios"] < LEAST_CONTRAST), ink=ink, ratios=ratios
    )
    if not faint.getbbox():
        return
    weighted = ImageMath.lambda_eval(lambda given: given["a"] * given["b"], a=faint, b=ratios)
    columns = math.ceil(letters.width / _CELL)
    means = (array("f", image.reduce(_CELL).tobytes()) for image in (ink, faint, weighted))
    for cell, (all_ink, lost, total) in enumerate(zip(*means, strict=True)):
        if lost >= max(_LEAST_INK_IN_A_CELL, _SHARE_OF_A_LOST_LETTER * all_ink):
            row, column = divmod(cell, columns)
            yield (column + 0.5) * _CELL, (row + 0.5) * _CELL, total / lost

"""Makes a picture of a glyph of a colour font, since a PDF's own fonts have only one colour."""

from io import BytesIO
from typing import NamedTuple

import uharfbuzz as hb
from PIL import Image

from spoilers_deck.layout.shapes import Box
from spoilers_deck.layout.text.fonts import Font
from spoilers_deck.support.diagnostics import UsageError

# At least 600 dpi, for type of up to 30 points.
_PIXELS_PER_EM = 256
_LARGEST_EMS = 8


class GlyphPicture(NamedTuple):
    image: Image.Image
    # In ems, from the glyph's origin on the baseline.
    box: Box


def glyph_picture(font: Font, glyph: int, color: str) -> GlyphPicture | None:
    """Return None for a blank glyph. `color` is for the parts that take the text's colour."""
    extents = font.harfbuzz.get_glyph_extents(glyph)
    if not (extents and extents.width and extents.height):
        return None
    left, top, width, height = (length / font.units for length in extents)
    try:
        if max(width, -height) > _LARGEST_EMS:
            raise ValueError
        if png := font.harfbuzz.get_glyph_color_png(glyph).data:
            image = Image.open(BytesIO(png), formats=["PNG"]).convert("RGBA")
            return GlyphPicture(image, Box(left, -top, width, -height))
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise UsageError(f"Cannot use the font {font.path}: it is damaged.") from None
    return _painted(font, glyph, color)


def _painted(font: Font, glyph: int, color: str) -> GlyphPicture | None:
    """Paint the layers and gradients of a COLR glyph."""
    painter, scale = hb.RasterPaint(), _PIXELS_PER_EM / font.units
    painter.transform = (scale, 0, 0, scale, 0, 0)
    red, green, blue = bytes.fromhex(color[1:])
    painter.foreground = hb.Color(red, green, blue, 255)
    painter.set_glyph_extents(font.harfbuzz.get_glyph_extents(glyph))
    painter.paint_glyph(font.harfbuzz, glyph)
    if (raster := painter.render()) is None:
        return None
    x, y, width, height, stride = raster.extents
    # Its rows run upward, and its colours are multiplied by their opacity.
    image = Image.frombytes(
        "RGBA", (width, height), bytes(raster.buffer), "raw", "BGRa", stride, -1
    )
    return GlyphPicture(
        image, Box(*(pixels / _PIXELS_PER_EM for pixels in (x, -y - height, width, height)))
    )

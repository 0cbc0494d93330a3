"""Makes small fonts of the kinds that no package has."""

from io import BytesIO
from pathlib import Path

import fontpkg_montserrat
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image

MONTSERRAT = Path(fontpkg_montserrat.__file__).parent / "files" / "Montserrat[wght].ttf"
MONTSERRAT_ITALIC = MONTSERRAT.with_name("Montserrat-Italic[wght].ttf")
# The bottom and top of each glyph, which is a bar one em wide.
_BARS = {".notdef": None, "whole": (-200, 800), "top": (300, 800), "blank": None}
_CHARACTERS = {ord("七"): "whole", ord("🦈"): "whole", ord("八"): "top", ord("é"): "blank"}


def _drawn(pen, bar):
    if bar:
        pen.moveTo((0, bar[0]))
        for point in ((0, bar[1]), (1000, bar[1]), (1000, bar[0])):
            pen.lineTo(point)
        pen.closePath()
    return pen


def made_font(name, *, fs_type=0, kind="glyf"):
    """In a colour font, the glyphs are red above and blue below."""
    builder = FontBuilder(1000, isTTF=kind != "CFF2")
    builder.setupGlyphOrder(list(_BARS))
    builder.setupCharacterMap(_CHARACTERS)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    if kind == "CFF2":
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        pens = {n: _drawn(T2CharStringPen(None, None, CFF2=True), bar) for n, bar in _BARS.items()}
        strings = {n: pen.getCharString() for n, pen in pens.items()}
        builder.setupCFF2(strings, regions=[{"wght": (0, 1, 1)}])
    else:
        builder.setupGlyf({n: _drawn(TTGlyphPen(None), bar).glyph() for n, bar in _BARS.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(_BARS, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2(fsType=fs_type)
    builder.setupPost()
    if kind.startswith("COLR"):
        builder.setupCPAL([[(0, 0, 1, 1), (1, 0, 0, 1)]])
        layers = [("whole", 0), ("top", 1)]
        paints = [(10, (2, color, 1.0), glyph) for glyph, color in layers]
        builder.setupCOLR({"whole": layers if kind == "COLRv0" else (1, paints)})
    elif kind == "sbix":
        builder.font["sbix"] = _bitmaps()
    builder.save(name)
    return name


def _bitmaps():
    image, png = Image.new("RGB", (100, 100), "blue"), BytesIO()
    image.paste("red", (0, 0, 100, 50))
    image.save(png, "PNG")
    table, strike = newTable("sbix"), Strike(ppem=100)
    strike.glyphs["whole"] = Glyph(
        "whole", graphicType="png ", imageData=png.getvalue(), originOffsetY=-20
    )
    table.strikes[100] = strike
    return table

"""Font files, and the font that each gives for a weight, a slant and a language."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from spoilers_deck.design.font_files import has_colors, has_ink, open_bundled_font, open_font

REGULAR, BOLD = 400, 700
# How far a font without italics leans in their place, for each unit of height.
_SLANT = 0.2
_SLANT_DEGREES = -12
_NAMES = hb.OTNameIdPredefined
# For each language, the word in a face's name and the bit of its code page. The first match counts.
_REGIONS = (
    (r"ja\b", "JP|J|Japanese", 17),
    (r"ko\b", "KR|K|Korean", 19),
    (r"zh\b.*-(hk|mo)\b|yue\b", "HK|HC", 20),
    (r"zh-(hant|tw)\b", "TC|TW", 20),
    (r"zh\b", "SC|CN", 18),
)


class Font:
    """One face, with its axes fixed if it is variable."""

    def __init__(
        self, face: Any, path: Path | None, axes: dict[str, float], upright: "Font | None" = None
    ) -> None:
        self.face, self.path, self.axes = face, path, axes
        self.upright, self.slant = upright or self, _SLANT if upright else 0
        self.harfbuzz = hb.Font(face)
        self.harfbuzz.set_variations(axes)
        self.units: int = face.upem
        self.has_colors = has_colors(face)

    @cached_property
    def slanted(self) -> "Font":
        """This font, made to lean if it has no italics of its own."""
        return (
            self
            if self.is_italic or self.has_colors
            else Font(self.face, self.path, self.axes, self)
        )

    @property
    def is_italic(self) -> bool:
        style = self.harfbuzz.get_style_value
        return bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE))

    @property
    def weight(self) -> float:
        return float(self.harfbuzz.get_style_value(hb.StyleTag.WEIGHT))

    @property
    def family(self) -> str:
        name = self.face.get_name
        return name(_NAMES.TYPOGRAPHIC_FAMILY) or name(_NAMES.FONT_FAMILY) or ""

    def has(self, char: str) -> bool:
        """Return whether it can print a character. Many free fonts leave some letters blank."""
        glyph = self.harfbuzz.get_nominal_glyph(ord(char))
        may_be_blank = self.has_colors or unicodedata.category(char)[0] not in "LNP"
        return bool(glyph) and (may_be_blank or has_ink(self.harfbuzz, glyph))

    def advance(self, glyph: int) -> float:
        """Return a glyph's width in ems, before kerning."""
        return float(self.harfbuzz.get_glyph_h_advance(glyph) / self.units)

    def distance_from(self, weight: int, is_italic: bool) -> tuple[bool, float]:
        """Return how unlike a style this font is, for sorting."""
        return self.is_italic != is_italic, abs(self.weight - weight)


class FontFile:
    """One font, a variable font, or a collection."""

    def __init__(self, faces: Sequence[Any], path: Path | None = None) -> None:
        self.faces, self.path = faces, path
        self._fonts: dict[tuple[int, tuple[float, ...]], Font] = {}

    def font(self, weight: int = REGULAR, is_italic: bool = False, language: str = "") -> Font:
        """Return the nearest that the file has to a style, in the face that suits the language."""
        fonts = [self._instance(face, weight, is_italic) for face in self.faces]
        return min(
            fonts,
            key=lambda font: (-suitability(font, language), font.distance_from(weight, is_italic)),
        )

    def _instance(self, face: Any, weight: int, is_italic: bool) -> Font:
        wanted = {"wght": weight} | ({"ital": 1, "slnt": _SLANT_DEGREES} if is_italic else {})
        axes = {
            axis.tag: min(
                max(wanted.get(axis.tag, axis.default_value), axis.min_value), axis.max_value
            )
            for axis in face.axis_infos
        }
        # Styles that come to the same share a font, so that a PDF holds it once.
        key = (face.index, tuple(axes.values()))
        return self._fonts.setdefault(key, Font(face, self.path, axes))


def suitability(font: Font, language: str) -> int:
    """Return how well a font suits a language. Han characters differ from country to country."""
    for pattern, words, code_page in _REGIONS:
        if re.match(pattern, language):
            code_pages = int.from_bytes(font.face.reference_table("OS/2").data[78:82])
            is_named = bool(re.search(rf"\b({words})\b", font.family))
            return 2 * is_named + (code_pages >> code_page & 1)
    return 0


@cache
def bundled_font(name: str) -> FontFile:
    return FontFile([open_bundled_font(name)])


def load_font(path: Path) -> FontFile:
    return FontFile(open_font(path), path)

"""Fonts: which characters they have, and how wide those are."""

import unicodedata
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from spoilers_deck.formats.font_files import open_bundled_font, open_font


class Font:
    """One TrueType face. Widths are in ems."""

    def __init__(self, face: Any, path: Path | None = None) -> None:
        self.face, self.path = face, path
        self.shaper = hb.Font(face)
        self.units: int = face.upem
        self._widths: dict[str, float] = {}

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(chr(code) for code in self.face.unicodes if code >= ord(" "))

    def glyph(self, char: str) -> int:
        return self.shaper.get_nominal_glyph(ord(char)) or 0

    def advance(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph) / self.units)

    def width(self, text: str) -> float:
        """Return the width of text that needs no shaping."""
        widths = self._widths
        try:
            return sum(map(widths.__getitem__, text))
        except KeyError:
            widths.update({char: self.advance(self.glyph(char)) for char in text})
            return self.width(text)


@cache
def bundled_font(name: str) -> Font:
    return Font(open_bundled_font(name))


def load_font(path: Path) -> Font:
    return Font(open_font(path), path)


def is_invisible(char: str) -> bool:
    """Return whether a character needs no glyph, like a joiner or a direction mark."""
    is_selector = "\ufe00" <= char <= "\ufe0f" or "\U000e0100" <= char <= "\U000e01ef"
    is_format = unicodedata.category(char) == "Cf" and not "\u0600" <= char <= "\u08ff"
    return is_selector or is_format or char == "\u034f"


class FontStack:
    """Fonts in the order in which each character is looked for."""

    def __init__(self, fonts: Sequence[Font]) -> None:
        self.fonts = tuple(dict.fromkeys(fonts))
        self.first = self.fonts[0]

    def font_for(self, cluster: str) -> Font | None:
        needed = {char for char in cluster if not is_invisible(char)}
        return next((font for font in self.fonts if needed <= font.characters), None)

    def missing(self, text: str) -> list[str]:
        """Return the characters of the text that no font has."""
        if self.first.characters.issuperset(text):
            return []
        return [
            char
            for char in dict.fromkeys(text)
            if not (char.isspace() and not "\x1c" <= char <= "\x1f") and not self.font_for(char)
        ]

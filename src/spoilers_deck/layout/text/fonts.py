"""Fonts: which characters they have, and how wide those are."""

import unicodedata
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from spoilers_deck import files
from spoilers_deck.diagnostics import UsageError

BUNDLED = {"firago": "figo", "firago-bold": "figbo"}
_NO_EMBEDDING = 0x2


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
        """The width of text that needs no shaping."""
        widths = self._widths
        try:
            return sum(map(widths.__getitem__, text))
        except KeyError:
            widths.update({char: self.advance(self.glyph(char)) for char in text})
            return self.width(text)


@cache
def bundled_font(name: str) -> Font:
    import pymupdf_fonts

    return Font(hb.Face(pymupdf_fonts.myfont(BUNDLED[name])))


def load_font(path: Path) -> Font:
    """A font file, or the first face of a collection."""
    if not files.is_file(path):
        raise UsageError(f"There is no font file {path}.")
    try:
        face = hb.Face(hb.Blob.from_file_path(str(path.absolute())))
    except (hb.HarfBuzzError, UnicodeError):
        raise UsageError(f"Cannot read the font file {path}.") from None
    if reason := _why_unusable(face):
        raise UsageError(f"Cannot use the font {path}: {reason}.")
    return Font(face, path)


def _why_unusable(face: Any) -> str | None:
    tables = set(face.table_tags)
    if tables & {"CFF ", "CFF2"}:
        return "it has PostScript (CFF) outlines. Use the TrueType build of it, usually a .ttf file"
    if tables & {"CBDT", "sbix", "COLR"}:
        return "it is a colour font. Use a one-colour TrueType font, such as Noto Emoji"
    if not tables >= {"glyf", "loca", "cmap", "hmtx", "hhea", "head", "maxp"}:
        return "it is not a TrueType font (.ttf or .ttc)"
    if not face.unicodes or _is_cut_short(face):
        return "the file is damaged, or has no letters in it"
    permissions = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if permissions & 0xF == _NO_EMBEDDING:
        return "its licence forbids embedding it in a PDF"
    return None


def _is_cut_short(face: Any) -> bool:
    locations = face.reference_table("loca").data
    is_long = face.reference_table("head").data[50:52] != b"\0\0"
    end = int.from_bytes(locations[-4:]) if is_long else 2 * int.from_bytes(locations[-2:])
    sizes = [len(face.reference_table(tag)) for tag in ("loca", "hmtx", "hhea", "head", "maxp")]
    return 0 in sizes or len(face.reference_table("glyf")) < end


def is_invisible(char: str) -> bool:
    """Joiners, direction marks and variation selectors steer other letters, and need no glyph."""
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
        if self.first.characters.issuperset(text):
            return []
        return [
            char
            for char in dict.fromkeys(text)
            if not (char.isspace() and not "\x1c" <= char <= "\x1f") and not self.font_for(char)
        ]

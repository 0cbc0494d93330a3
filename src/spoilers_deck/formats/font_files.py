"""Opens font files, and refuses those that cannot go into a PDF."""

from pathlib import Path
from typing import Any

import uharfbuzz as hb

from spoilers_deck import files
from spoilers_deck.diagnostics import UsageError

# The names that a template may use, with each one's name in the pymupdf-fonts package.
BUNDLED_FONTS = {"firago": "figo", "firago-bold": "figbo"}
_NO_EMBEDDING = 0x2


def open_bundled_font(name: str) -> Any:
    import pymupdf_fonts

    return hb.Face(pymupdf_fonts.myfont(BUNDLED_FONTS[name]))


def open_font(path: Path) -> Any:
    """Return the HarfBuzz face of a font file, or the first face of a collection."""
    if not files.is_file(path):
        raise UsageError(f"There is no font file {path}.")
    try:
        face = hb.Face(hb.Blob.from_file_path(str(path.absolute())))
    except (hb.HarfBuzzError, UnicodeError):
        raise UsageError(f"Cannot read the font file {path}.") from None
    if reason := _why_unusable(face):
        raise UsageError(f"Cannot use the font {path}: {reason}.")
    return face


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

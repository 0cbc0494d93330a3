"""Embeds the glyphs that a PDF uses, each with the text that a search should find for it.

ReportLab's own fonts map one character to one glyph, garble those beyond U+FFFF, and cannot be
OpenType. Here a glyph's code is its number in the font.
"""

import hashlib
import re
from typing import Any

import uharfbuzz as hb
from reportlab.pdfbase import pdfdoc

from spoilers_deck.design.font_files import UNUSED_TABLES, may_be_subset
from spoilers_deck.layout.text.fonts import Font
from spoilers_deck.render.pdf_objects import dictionary, stream
from spoilers_deck.support.diagnostics import UsageError

_SUBSET_FLAGS = (
    hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.CFF_IDENTITY_CHARSET | hb.SubsetFlags.DOWNGRADE_CFF2
)
_SYMBOLIC = 4
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end
"""
_MAPPINGS_PER_BLOCK = 100


class EmbeddedFont:
    """A glyph that spells two texts, as a mirrored bracket does, is under a second name."""

    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        # Each name's glyphs, with their texts.
        self._spellings: dict[str, dict[int, str]] = {name: {}}

    def name_for(self, glyph: int, text: str) -> str:
        """Return the name of the PDF font in which this glyph spells this text."""
        for name, spellings in self._spellings.items():
            if spellings.setdefault(glyph, text) == text:
                return name
        name = f"{self.name}-{len(self._spellings)}"
        self._spellings[name] = {glyph: text}
        return name

    def embed(self, document: Any) -> None:
        """Add the font to the document, with only the glyphs that were used if it allows that."""
        glyphs = sorted(self._spellings[self.name])
        face = self._subset(glyphs)
        outlines = face.reference_table("CFF ").data
        program = outlines or face.blob.data
        if outlines:
            file = {"FontFile3": document.Reference(stream(program, Subtype="/CIDFontType0C"))}
            kind = {"Subtype": "/CIDFontType0"}
        else:
            file = {"FontFile2": document.Reference(stream(program, Length1=len(program)))}
            kind = {"Subtype": "/CIDFontType2", "CIDToGIDMap": "/Identity"}
        base_name = pdfdoc.PDFName(self._base_name(program))
        widths = " ".join(f"{glyph} [{self.font.advance(glyph) * 1000:.2f}]" for glyph in glyphs)
        descendant = dictionary(
            Type="/Font",
            BaseFont=base_name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=document.Reference(self._descriptor(base_name, file)),
            W=f"[{widths}]",
            **kind,
        )
        for name, spellings in self._spellings.items():
            font = dictionary(
                Type="/Font",
                Subtype="/Type0",
                BaseFont=base_name,
                Encoding="/Identity-H",
                DescendantFonts=pdfdoc.PDFArray([document.Reference(descendant)]),
                ToUnicode=document.Reference(stream(_unicode_map(spellings))),
            )
            document.idToObject["BasicFonts"].dict[name] = document.Reference(font)

    def _subset(self, glyphs: list[int]) -> Any:
        """Return a face that is neither variable nor part of a collection."""
        face, wanted = self.font.face, hb.SubsetInput()
        wanted.flags = _SUBSET_FLAGS
        wanted.glyph_set.update(hb.Set(glyphs if may_be_subset(face) else range(face.glyph_count)))
        wanted.drop_table_tag_set.update(hb.Set(int.from_bytes(tag) for tag in UNUSED_TABLES))
        for tag, value in self.font.axes.items():
            wanted.pin_axis_location(face, tag, value)
        try:
            return hb.SubsetPlan(face, wanted).execute()
        except RuntimeError:
            raise UsageError(f"Cannot use the font {self.font.path}: it is damaged.") from None

    def _base_name(self, program: bytes) -> str:
        font = self.font
        own = font.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        if font.axes:
            # A variable font's own name is that of its default, such as Montserrat-Thin.
            own = f"{font.family}-{font.weight:.0f}{'-Italic' if font.is_italic else ''}"
        name = re.sub("[^A-Za-z0-9-]", "", own) or self.name
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        return f"{tag}+{name}" if may_be_subset(font.face) else name

    def _descriptor(self, name: str, file: dict[str, Any]) -> Any:
        font = self.font
        extents, head = (
            font.harfbuzz.get_font_extents("ltr"),
            font.face.reference_table("head").data,
        )
        corners = [int.from_bytes(head[at : at + 2], signed=True) for at in range(36, 44, 2)]
        return dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=pdfdoc.PDFArray([corner * 1000 // font.units for corner in corners]),
            ItalicAngle=round(font.harfbuzz.get_style_value(hb.StyleTag.SLANT_ANGLE)),
            Ascent=extents.ascender * 1000 // font.units,
            Descent=extents.descender * 1000 // font.units,
            CapHeight=700,
            StemV=80,
            **file,
        )


def _unicode_map(spellings: dict[int, str]) -> bytes:
    pairs = [
        f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>"
        for glyph, text in spellings.items()
        if text
    ]
    blocks = [
        pairs[at : at + _MAPPINGS_PER_BLOCK] for at in range(0, len(pairs), _MAPPINGS_PER_BLOCK)
    ]
    sections = ("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
    return _CMAP.format("\n".join(sections)).encode()

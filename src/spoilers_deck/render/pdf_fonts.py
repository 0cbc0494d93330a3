"""Embeds the glyphs that a PDF uses, each with the text that a search should find for it.

ReportLab's own fonts map one character to one glyph, and garble those beyond U+FFFF.
"""

import hashlib
import re
from typing import Any

import uharfbuzz as hb
from reportlab.pdfbase import pdfdoc

from spoilers_deck.diagnostics import UsageError
from spoilers_deck.layout.text.fonts import Font
from spoilers_deck.render.pdf_objects import dictionary, stream

_UNUSED_TABLES = ("GSUB", "GPOS", "GDEF", "BASE", "MATH", "gvar", "fvar", "avar", "HVAR", "STAT")
_SYMBOLIC = 4
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end
"""
_MAPPINGS_PER_BLOCK = 100


class EmbeddedFont(dict[int, str]):
    """Gives each glyph in use a code. As a table for `str.translate`, it spells text in them."""

    def __init__(self, font: Font, name: str) -> None:
        # A line feed ends one string and shows the next on a new line.
        super().__init__({ord("\n"): ">Tj T*<"})
        self.font, self.name = font, name
        self._codes: dict[tuple[int, str], int] = {(0, ""): 0}

    def __missing__(self, character: int) -> str:
        char = chr(character)
        code = self[character] = self.code(self.font.glyph(char), char)
        return code

    def code(self, glyph: int, text: str) -> str:
        return f"{self._codes.setdefault((glyph, text), len(self._codes)):04x}"

    def embed(self, document: Any) -> None:
        """Add the font to the document, with only the glyphs that were used."""
        glyphs = [glyph for glyph, _ in self._codes]
        program, renumbered = self._subset(glyphs)
        name = pdfdoc.PDFName(self._subset_name(program))
        widths = [round(self.font.advance(glyph) * 1000, 2) for glyph in glyphs]
        glyph_map = b"".join(renumbered[glyph].to_bytes(2) for glyph in glyphs)
        descendant = dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=document.Reference(self._descriptor(document, name, program)),
            W=pdfdoc.PDFArray([0, pdfdoc.PDFArray(widths)]),
            CIDToGIDMap=document.Reference(stream(glyph_map)),
        )
        font = dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=pdfdoc.PDFArray([document.Reference(descendant)]),
            ToUnicode=document.Reference(stream(self._unicode_map())),
        )
        document.idToObject["BasicFonts"].dict[self.name] = document.Reference(font)

    def _subset(self, glyphs: list[int]) -> tuple[bytes, Any]:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(hb.Set(glyphs))
        wanted.drop_table_tag_set.update(
            hb.Set(int.from_bytes(tag.encode()) for tag in _UNUSED_TABLES)
        )
        try:
            plan = hb.SubsetPlan(self.font.face, wanted)
            return plan.execute().blob.data, plan.old_to_new_glyph_mapping
        except RuntimeError:
            raise UsageError(f"Cannot use the font {self.font.path}: it is damaged.") from None

    def _subset_name(self, program: bytes) -> str:
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        own = self.font.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        return f"{tag}+{re.sub('[^A-Za-z0-9-]', '', own) or self.name}"

    def _descriptor(self, document: Any, name: str, program: bytes) -> Any:
        font = self.font
        extents, head = font.shaper.get_font_extents("ltr"), font.face.reference_table("head").data
        corners = [int.from_bytes(head[at : at + 2], signed=True) for at in range(36, 44, 2)]
        return dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=pdfdoc.PDFArray([corner * 1000 // font.units for corner in corners]),
            ItalicAngle=0,
            Ascent=extents.ascender * 1000 // font.units,
            Descent=extents.descender * 1000 // font.units,
            CapHeight=700,
            StemV=80,
            FontFile2=document.Reference(stream(program, Length1=len(program))),
        )

    def _unicode_map(self) -> bytes:
        pairs = [
            f"<{code:04x}> <{text.encode('utf-16-be').hex()}>"
            for (_, text), code in self._codes.items()
            if text
        ]
        blocks = [
            pairs[at : at + _MAPPINGS_PER_BLOCK] for at in range(0, len(pairs), _MAPPINGS_PER_BLOCK)
        ]
        sections = (
            "\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks
        )
        return _CMAP.format("\n".join(sections)).encode()

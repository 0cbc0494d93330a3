"""Small helpers for the PDF objects that we write ourselves: fonts and pictures.

ReportLab has no public way to add these. Check this list of its private names, which are all that
`render/` uses, before allowing a newer version:

- of a canvas: `_doc`, `_make_preamble` and `_preamble`
- of its document: `addForm`, `Catalog`, `defaultStreamFilters`, `idToObject` (for its entry
  `BasicFonts`, and that entry's `dict`), `info` and `Reference`
- of the catalog: `__NoDefault__`
- of the module `pdfdoc`: `PDFArray`, `PDFDictionary`, `PDFInfo` (with its `format` and `__dict__`),
  `PDFName`, `PDFStream`, `PDFStreamFilterZCompress` (with its `encode`), `PDFString` and
  `xObjectName`
"""

import zlib
from typing import Any

from reportlab.pdfbase import pdfdoc


class QuickDeflate(pdfdoc.PDFStreamFilterZCompress):  # type: ignore[misc]
    """zlib's usual level takes twice as long, for a file that is a few percent smaller."""

    def encode(self, content: str | bytes) -> bytes:
        return zlib.compress(content.encode() if isinstance(content, str) else content, 4)


def dictionary(**entries: object) -> Any:
    return pdfdoc.PDFDictionary(entries)


def stream(content: bytes, **entries: object) -> Any:
    """Return a stream. It is compressed, unless `entries` name a filter of its own."""
    return pdfdoc.PDFStream(dictionary(**entries), content, [QuickDeflate()])

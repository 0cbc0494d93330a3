"""Small helpers for the PDF objects that we write ourselves: fonts and pictures."""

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

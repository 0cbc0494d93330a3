"""Small helpers for the PDF objects that we write ourselves: fonts and pictures."""

from typing import Any

from reportlab.pdfbase import pdfdoc


def dictionary(**entries: object) -> Any:
    return pdfdoc.PDFDictionary(entries)


def stream(content: bytes, **entries: object) -> Any:
    """Return a stream. It is compressed, unless `entries` name a filter of its own."""
    return pdfdoc.PDFStream(dictionary(**entries), content, [pdfdoc.PDFZCompress])

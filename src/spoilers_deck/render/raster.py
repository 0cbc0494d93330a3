"""Pages as PNG images, by way of the PDF."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import closing
from io import BytesIO
from itertools import islice, tee
from typing import Any

import pypdfium2 as pdfium
from PIL.Image import Image
from PIL.PngImagePlugin import PngInfo

from spoilers_deck.formats.media.pictures import Pixels
from spoilers_deck.layout.shapes import Page
from spoilers_deck.render.pdf import render_pdf

_PAGES_AT_ONCE = 100
# PDFium crashes if two threads use it at once.
_PDFIUM = threading.RLock()


def to_pixels(width: float, height: float, dpi: float) -> Pixels:
    """Convert points to pixels. A half is rounded up, as print shops do."""
    return int(width / 72 * dpi + 0.501), int(height / 72 * dpi + 0.501)


def render_pngs(pages: Iterable[Page], pixels: Pixels, credit: str | None) -> Iterator[bytes]:
    """Yield each page as a PNG of exactly that size, with the credit in its metadata."""
    notes = PngInfo()
    if credit:
        notes.add_text("Copyright", credit)
    pages, measured = tee(pages)
    for page, image in zip(measured, render_images(pages, pixels), strict=True):
        dpi, png = round(pixels[0] * 72 / page.width), BytesIO()
        image.save(png, "PNG", dpi=(dpi, dpi), pnginfo=notes, compress_level=3)
        yield png.getvalue()


def render_images(
    pages: Iterable[Page], pixels: Pixels, *, is_clear: bool = False
) -> Iterator[Image]:
    """Yield each page as an image of exactly that size, on white or on nothing."""
    remaining = iter(pages)
    while batch := list(islice(remaining, _PAGES_AT_ONCE)):
        pdf = render_pdf(batch, "", dpi=pixels[0] * 72 / batch[0].width)
        with _PDFIUM:
            document = pdfium.PdfDocument(pdf.data)
        try:
            for index in range(len(batch)):
                yield _drawn(document, index, pixels, is_clear)
        finally:
            with _PDFIUM:
                document.close()


def _drawn(document: Any, index: int, pixels: Pixels, is_clear: bool) -> Image:
    kind = pdfium.raw.FPDFBitmap_BGRA if is_clear else pdfium.raw.FPDFBitmap_BGR
    with (
        _PDFIUM,
        closing(pdfium.PdfBitmap.new_native(*pixels, kind)) as bitmap,
        closing(document[index]) as page,
    ):
        bitmap.fill_rect((255, 255, 255, 0 if is_clear else 255), 0, 0, *pixels)
        # The helper `render` takes a scale, and its rounding can add a pixel.
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, 0)
        image: Image = bitmap.to_pil()
    return image

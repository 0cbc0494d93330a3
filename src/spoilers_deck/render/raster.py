"""Pages as images, by way of the PDF."""

import ctypes
import threading
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice, tee
from typing import Any

import pypdfium2 as pdfium
from PIL import Image

from spoilers_deck.design.picture_files import Pixels
from spoilers_deck.layout.shapes import Page
from spoilers_deck.render.pdf import render_pdf
from spoilers_deck.render.png import compress_strip, png_of
from spoilers_deck.support.background import in_threads

_PAGES_AT_ONCE = 100
# This is fixed, so that the bytes do not depend on the number of cores.
_PIXELS_PER_STRIP = 1 << 21
# PDFium crashes if two threads use it at once.
_PDFIUM = threading.RLock()


def to_pixels(width: float, height: float, dpi: float) -> Pixels:
    """Convert points to pixels. A half is rounded up, as print shops do."""
    return int(width / 72 * dpi + 0.501), int(height / 72 * dpi + 0.501)


def render_pngs(pages: Iterable[Page], pixels: Pixels, credit: str | None) -> Iterator[bytes]:
    """Yield each page as a PNG of exactly that size, with the credit in its metadata.

    This thread draws strips of the pages, while every core compresses those already drawn.
    """
    width, height = pixels
    tops = range(0, height, max(_PIXELS_PER_STRIP // width, 1))
    pages, measured = tee(pages)
    drawn = (
        _rows(page, pixels, top, min(tops.step, height - top))
        for page in _pdfium_pages(pages, pixels)
        for top in tops
    )
    strips = in_threads(compress_strip, drawn)
    for page in measured:
        yield png_of(
            list(islice(strips, len(tops))), pixels, round(width * 72 / page.width), credit
        )


def render_images(
    pages: Iterable[Page], pixels: Pixels, *, is_clear: bool = False
) -> Iterator[Image.Image]:
    """Yield each page as an image of exactly that size, on white or on nothing."""
    mode = "RGBA" if is_clear else "RGB"
    for page in _pdfium_pages(pages, pixels):
        kind = pdfium.raw.FPDFBitmap_BGRA if is_clear else pdfium.raw.FPDFBitmap_BGR
        with _PDFIUM, closing(pdfium.PdfBitmap.new_native(*pixels, kind)) as bitmap:
            _draw(page, bitmap, pixels, 0, is_clear=is_clear)
            image = Image.frombytes(mode, pixels, bitmap.buffer, "raw", mode, bitmap.stride)
        yield image


def _pdfium_pages(pages: Iterable[Page], pixels: Pixels) -> Iterator[Any]:
    """Yield each page, which stays open until the next is asked for."""
    remaining = iter(pages)
    while batch := list(islice(remaining, _PAGES_AT_ONCE)):
        pdf = render_pdf(batch, "", dpi=pixels[0] * 72 / batch[0].width)
        with _PDFIUM:
            document = pdfium.PdfDocument(pdf.data)
        try:
            for index in range(len(batch)):
                with _PDFIUM:
                    page = document[index]
                yield page
                with _PDFIUM:
                    page.close()
        finally:
            with _PDFIUM:
                document.close()


def _rows(page: Any, pixels: Pixels, top: int, count: int) -> bytes:
    """Return some rows of a page, each after a zero byte, as a PNG holds them."""
    kind = pdfium.raw.FPDFBitmap_BGR
    with _PDFIUM, closing(pdfium.PdfBitmap.new_native(pixels[0], count, kind)) as bitmap:
        _draw(page, bitmap, pixels, top, is_clear=False)
        drawn, starts = memoryview(bitmap.buffer), range(0, count * bitmap.stride, bitmap.stride)
        return b"\0".join([b"", *(drawn[start : start + 3 * pixels[0]] for start in starts)])


def _draw(page: Any, bitmap: Any, pixels: Pixels, top: int, *, is_clear: bool) -> None:
    """Draw in RGB order. The helper `render` takes a scale, and its rounding can add a pixel."""
    if not is_clear:
        ctypes.memset(bitmap.buffer, 255, len(bitmap.buffer))
    flags = pdfium.raw.FPDF_REVERSE_BYTE_ORDER
    pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, -top, *pixels, 0, flags)

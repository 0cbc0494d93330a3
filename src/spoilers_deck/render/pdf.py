"""Writes pages as a PDF."""

import re
from collections.abc import Iterable
from io import BytesIO
from typing import TYPE_CHECKING, Any, NamedTuple

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from spoilers_deck.layout.shapes import Box, Page
from spoilers_deck.render.painter import Painter
from spoilers_deck.render.pdf_images import PRINT_DPI
from spoilers_deck.render.pdf_objects import QuickDeflate, dictionary, stream

if TYPE_CHECKING:
    from spoilers_deck.render.press.separation import Separation

_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_LANGUAGE_TAG = re.compile("[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*")
_VERSION = "PDF/X-1a:2003"
# SWOP on coated paper. A registered condition needs no profile in the file.
_USUAL_CONDITION = "CGATS TR 001"


class Pdf(NamedTuple):
    data: bytes
    pages: int


class _Canvas(Canvas):  # type: ignore[misc]
    def _make_preamble(self) -> None:
        # ReportLab would start each page with Helvetica, a font that is not embedded.
        self._preamble = ""


def render_pdf(
    pages: Iterable[Page],
    title: str,
    backs: str = "none",
    credit: str | None = None,
    language: str | None = None,
    dpi: float = PRINT_DPI,
    separation: "Separation | None" = None,
) -> Pdf:
    """Paint the pages. The same pages always give the same bytes.

    With a `separation`, the result is PDF/X, and the pages must have been flattened.
    """
    tag = (language or "en").replace("_", "-")
    canvas = _Canvas(
        BytesIO(),
        invariant=1,
        pageCompression=0,
        pdfVersion=(1, 4) if separation else (1, 7),
        lang=tag if _LANGUAGE_TAG.fullmatch(tag) else None,
    )
    # `pageCompression` depends on a global setting, which other threads may change.
    canvas._doc.defaultStreamFilters = [QuickDeflate()]
    canvas.setTitle(title)
    canvas.setCreator("spoilers-deck")
    canvas.setAuthor(credit or "")
    canvas.setSubject("")
    if separation:
        _mark_as_pdf_x(canvas._doc, separation)
    else:  # These are newer than PDF 1.4.
        canvas.setViewerPreference("PrintScaling", "None")
        if backs in _DUPLEX:
            canvas.setViewerPreference("Duplex", _DUPLEX[backs])
    painter, count = Painter(canvas, dpi, separation), 0
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        trim = page.trim or (Box(0, 0, page.width, page.height) if separation else None)
        canvas.setTrimBox(trim and (trim.x, trim.y, trim.right, trim.bottom))
        canvas.setBleedBox(trim and (0, 0, page.width, page.height))
        canvas.addLiteral(f"1 0 0 1 0 {page.height:.4f} cm")
        painter.paint(page.shapes)
        canvas.showPage()
        count += 1
    painter.finish()
    return Pdf(canvas.getpdfdata(), count)


class _Info(pdfdoc.PDFInfo):  # type: ignore[misc]
    def format(self, document: Any) -> bytes:
        usual: bytes = super().format(document)
        return usual.replace(b"<<", f"<< /GTS_PDFXVersion ({_VERSION})".encode(), 1)


def _mark_as_pdf_x(document: Any, separation: "Separation") -> None:
    """State the version, and the press for which the inks were mixed."""
    info = _Info()
    info.__dict__ |= document.info.__dict__
    document.info = info
    name = separation.profile_name or _USUAL_CONDITION
    entries = {"OutputConditionIdentifier": pdfdoc.PDFString(name), "Info": pdfdoc.PDFString(name)}
    if separation.profile:
        entries["DestOutputProfile"] = document.Reference(stream(separation.profile, N=4))
    else:
        entries["RegistryName"] = pdfdoc.PDFString("http://www.color.org")
    intent = dictionary(Type="/OutputIntent", S="/GTS_PDFX", **entries)
    catalog = document.Catalog
    # ReportLab writes only the entries that it lists. This list is the one document's own.
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
    catalog.OutputIntents = pdfdoc.PDFArray([intent])

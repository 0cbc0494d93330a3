"""Marks a document as PDF/X-1a:2003."""

from typing import Any

from reportlab.pdfbase import pdfdoc

from spoilers_deck.render.pdf_objects import dictionary, stream
from spoilers_deck.render.press.separation import Separation

_VERSION = "PDF/X-1a:2003"
# SWOP on coated paper. A registered condition needs no profile in the file.
_USUAL_CONDITION = "CGATS TR 001"


class _Info(pdfdoc.PDFInfo):  # type: ignore[misc]
    def format(self, document: Any) -> bytes:
        usual: bytes = super().format(document)
        return usual.replace(b"<<", f"<< /GTS_PDFXVersion ({_VERSION})".encode(), 1)


def mark_as_pdf_x(document: Any, separation: Separation) -> None:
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

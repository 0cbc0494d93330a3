"""Papers and card sizes, in millimetres."""

import re
from typing import NamedTuple

from spoilers_deck.support.diagnostics import FieldError
from spoilers_deck.support.messages import listed, quoted

CardSize = str | tuple[float, float]


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:g}x{self.height:g} mm"


PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "a3": Size(297, 420),
    "tabloid": Size(279.4, 431.8),
}
# Home printers cannot reach this close to the paper's edge.
USUAL_MARGIN_MM = 6.35
CARD_SIZES = {
    "standard": Size(63, 88),
    "poker": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "tarot": Size(69.9, 120.7),
}
MEASURED_PATTERN = r"([0-9]{1,4}(?:[.,][0-9]+)?) ?[xX×] ?([0-9]{1,4}(?:[.,][0-9]+)?)(?: ?mm)?"


def read_card_size(raw: str) -> Size:
    """Return the size for a name such as `poker`, or for millimetres such as 70x100."""
    return _read_size(raw, CARD_SIZES, "70x100")


def read_paper(raw: str) -> Size:
    """Return the upright size for a name such as `a4`, or for millimetres such as 148x210."""
    return Size(*sorted(_read_size(raw.strip(), PAPERS, "148x210")))


def paper_name(paper: Size) -> str:
    return next((name.capitalize() for name, size in PAPERS.items() if size == paper), str(paper))


def _read_size(raw: str, named: dict[str, Size], example: str) -> Size:
    if size := named.get(raw.lower()):
        return size
    if measured := re.fullmatch(MEASURED_PATTERN, raw):
        return Size(*(float(side.replace(",", ".")) for side in measured.groups()))
    names = listed(list(named), "or")
    raise FieldError(f"is {quoted(raw)}", f"It can be {names}, or millimetres such as {example}.")

"""Papers and card sizes, in millimetres."""

import re
from typing import NamedTuple

from spoilers_deck.messages import listed, quoted
from spoilers_deck.model.fields import FieldError


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:g}x{self.height:g} mm"


PAPERS = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}
CARD_SIZES = {
    "standard": Size(63, 88),
    "poker": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "tarot": Size(69.9, 120.7),
}
MEASURED_PATTERN = r"([0-9]{1,4}(?:[.,][0-9]+)?) ?[xX×] ?([0-9]{1,4}(?:[.,][0-9]+)?)(?: ?mm)?"


def read_card_size(raw: str) -> Size:
    """Return the size for a name such as `poker`, or for millimetres such as 70x100."""
    if named := CARD_SIZES.get(raw.lower()):
        return named
    if measured := re.fullmatch(MEASURED_PATTERN, raw):
        return Size(*(float(side.replace(",", ".")) for side in measured.groups()))
    names = listed(list(CARD_SIZES), "or")
    raise FieldError(f"is {quoted(raw)}", f"It can be {names}, or millimetres such as 70x100.")

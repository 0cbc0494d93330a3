"""The ways in which faces can go onto paper."""

from dataclasses import dataclass

from spoilers_deck.deck.sizes import PAPERS, USUAL_MARGIN_MM, Size

DUPLEX = ("long-edge", "short-edge")
BACKS = ("none", *DUPLEX, "fold")
MARKS = ("crop", "lines", "none")
PAGE_ORDERS = ("paired", "fronts-first", "backs-reversed")
# Each card's back before its front, which only a shop asks for.
BACK_FIRST = "back-first"
LAYOUTS = ("sheet", "single")


@dataclass(frozen=True)
class SheetOptions:
    """How faces go onto paper."""

    paper: Size = PAPERS["a4"]
    layout: str = "sheet"
    backs: str = "none"
    marks: str = "crop"
    offset_mm: tuple[float, float] = (0, 0)
    margin_mm: float = USUAL_MARGIN_MM
    page_order: str = "paired"

    @property
    def is_for_a_duplex_printer(self) -> bool:
        return self.backs in DUPLEX and self.page_order == "paired"
